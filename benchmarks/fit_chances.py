"""Fits the network with which a card game's bots judge a position, and writes it to data/bots/.

Needs the `bench` extra. Run it from the top of the repository: python -m benchmarks.fit_chances --help

Bots play with the network as it is, and their games are added to a store. Each seat's view at the end of
each turn is then fitted by TD(λ): towards a blend of later estimates and the game's result.
"""

import argparse
import json
import pickle
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game import new_game
from game.bots.judge import Judge
from game.bots.trials import trials_of
from game.content import DATA
from game.core import Dice
from game.games import find_game

SEATS = 4
LEAST_GOOD = 0.005
HIDDEN, LAMBDA, DECAY, EPOCHS, BATCH = 12, 0.85, 3e-4, 24, 512


def play(game: str, kinds: list[str], seed: int) -> tuple[int, int, list[int]] | None:
    """One game in eight has fewer seats."""
    players = SEATS if seed % 8 else 2 + seed // 8 % 2
    state, made = new_game(game, players, seed), []
    bots = [
        find_game(game).make_bot(kinds[(seed + seat) % len(kinds)], seed + seat) for seat in range(players)
    ]
    while not state.over and len(made) < 5000:
        move = (
            state.moves[0] if len(state.moves) == 1 else bots[state.to_move].choose(state.view(state.to_move))
        )
        made.append(state.moves.index(move))
        state.apply(move)
    return (players, seed, made) if state.over else None


def turn_ends(game: str, players: int, seed: int, made: list[int]) -> tuple[list[list[list[dict]]], int]:
    """For each seat, the features of all seats as it saw them at the end of each turn; and the winner."""
    state, tactics = new_game(game, players, seed), find_game(game).bots.kinds["normal"].tactics
    trials, dice, seen = trials_of(tactics, state.pack), Dice(seed), [[] for _ in range(players)]
    features = cache(lambda standing: tactics.features(standing, state.pack, trials))
    held = [set(hand) for hand in state.hands]
    for index in made:
        move, last = state.moves[index], state.copy()
        state.apply(move)
        if last.turns and state.turns != last.turns:
            end = tactics.after(last, move)
        elif isinstance(move, tactics.idle_moves) and tactics.is_settled(last) and not last.stack[-1].SILENCE:
            end = last
        else:
            continue
        for seat in range(players):
            world = end.copy()
            world.memories[-1] = end.memory_of(seat)
            judge = Judge(trials, world, seat)
            if seat == end.turn and dice.below(3) == 0:  # as a search meets it: what was drawn is unseen
                judge.seen, world.memories[-1] = held[seat], end.memory_of(None)
            seen[seat].append([*map(features, judge.standings(world))])
        if state.turns != last.turns:
            held = [set(hand) for hand in end.hands]
    return seen, state.winners[0]


class Positions(NamedTuple):
    names: list[str]
    inputs: np.ndarray
    """By position, viewer, seat and feature."""
    players: np.ndarray
    winners: np.ndarray
    is_last: np.ndarray


def positions_of(game: str, games: list) -> Positions:
    blocks, players, winners, is_last = [], [], [], []
    for record in games:
        seen, winner = turn_ends(game, *record)
        block = np.array(
            [[[list(seat.values()) for seat in end] for end in track] for track in seen], np.float32
        )
        empty, count = (0, SEATS - len(seen)), len(seen[0])
        blocks.append(np.pad(block.swapaxes(0, 1), ((0, 0), empty, empty, (0, 0))))
        players += [len(seen)] * count
        winners += [winner] * count
        is_last += [False] * (count - 1) + [True]
    return Positions(list(seen[0][0][0]), np.concatenate(blocks), *map(np.array, (players, winners, is_last)))


def estimate(
    weights: list[np.ndarray], inputs: np.ndarray, players: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each seat's chance, and the hidden units' levels."""
    direct, inner, bias, outer = weights
    flat = inputs.reshape(-1, inputs.shape[-1])
    levels = np.maximum(0, flat[:, : len(inner)] @ inner + bias)
    odds = np.exp(flat @ direct + levels @ outer).reshape(-1, SEATS) * (np.arange(SEATS) < players[:, None])
    return odds / odds.sum(1, keepdims=True), levels


def targets_of(positions: Positions, estimates: np.ndarray, blend: float) -> np.ndarray:
    """Worked back from every game's end at once."""
    targets, at = np.eye(SEATS, dtype=np.float32)[positions.winners], np.flatnonzero(positions.is_last)
    while len(at := at[~positions.is_last[at - 1]] - 1):
        targets[at] = (1 - blend) * estimates[at + 1] + blend * targets[at + 1]
    return targets


def fit(positions: Positions, hidden: int = HIDDEN, blend: float = LAMBDA, decay: float = DECAY) -> dict:
    """By Adam, on the cross-entropy. Later positions are estimated with every hand open, which is surer."""
    chance, (names, inputs, players, _, _) = np.random.default_rng(0), positions
    shared = sum(not name.startswith("+") for name in names)
    shapes = ((len(names),), 0), ((shared, hidden), 0.1), ((hidden,), 0), ((hidden,), 0.1)
    weights = [chance.normal(0, spread, shape).astype(np.float32) for shape, spread in shapes]
    means, squares = [0 * each for each in weights], [0 * each for each in weights]
    open_hands = inputs[:, range(SEATS), range(SEATS)]
    targets = np.eye(SEATS, dtype=np.float32)[positions.winners]
    for epoch in range(EPOCHS):
        rate = 0.004 * (1 - epoch / EPOCHS) ** 2
        for batch in np.array_split(chance.permutation(len(targets)), len(targets) // BATCH):
            seen = inputs[batch, chance.integers(players[batch])]
            estimates, levels = estimate(weights, seen, players[batch])
            error, flat = (estimates - targets[batch]).ravel() / len(batch), seen.reshape(-1, len(names))
            inner = np.outer(error, weights[3]) * (levels > 0)
            slopes = error @ flat, flat[:, :shared].T @ inner, inner.sum(0), error @ levels
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                slope += decay * weight * (0.1 if weight is weights[0] else 1)
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-8)
            weights[0][shared:] = weights[0][shared:].clip(LEAST_GOOD)
        targets = targets_of(positions, estimate(weights, open_hands, players)[0], blend)
    direct, inner, bias, outer = (np.round(each.T.astype(float), 3).tolist() for each in weights)
    units = [unit for unit in zip(inner, bias, outer, strict=True) if abs(unit[2]) > 0.01]
    return {"features": names, "direct": direct, "hidden": units}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=("suet", "event-master"))
    parser.add_argument("--games", type=int, default=4000, help="to add to the store")
    parser.add_argument("--seats", default="normal")
    parser.add_argument("--store", type=Path, default=Path("build"), help="a folder")
    arguments = parser.parse_args()
    game, store = arguments.game, arguments.store / f"{arguments.game}-games.pickle"
    games = pickle.loads(store.read_bytes()) if store.exists() else []
    first = max((seed for _, seed, _ in games), default=-1) + 1
    games += filter(None, (play(game, arguments.seats.split(","), first + n) for n in range(arguments.games)))
    store.parent.mkdir(exist_ok=True)
    store.write_bytes(pickle.dumps(games))
    (DATA / "bots" / f"{game}.json").write_text(json.dumps(fit(positions_of(game, games))) + "\n", "utf-8")


if __name__ == "__main__":
    main()
