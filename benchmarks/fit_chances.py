"""Fit the weights behind a card game's `chances` to games between bots, and rewrite its weights.py.

Who won says little about any one position, so each position is also drawn towards the estimates for
those that followed it (TD-lambda). Each is shown whole and as each seat saw it, since the hard bots
judge from a view. Needs numpy.
"""

import argparse
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game import make_bot, new_game
from game.bots.odds import Features
from game.games.event_master.bots import features as event_master
from game.games.event_master.bots.chances import needs_of, standings
from game.games.event_master.rules.turn import Manage, Refill
from game.games.suet.bots import features as suet
from game.games.suet.bots.chances import next_up
from game.games.suet.bots.holding import Holding
from game.games.suet.rules.answers import Answer

MOVE_CAP = 4_000
SEATS = 4
RIDGE = 30.0
HINDSIGHT = 0.75
"""Lambda: the share of a target that is handed back from one turn to the turn before."""
PASSES = 6

Seen = list[tuple[Features, Features]]
"""For each seat: with its hand shown, and with only what everyone knows of it."""


class Position(NamedTuple):
    turn: int
    seats: Seen


Record = tuple[list[Position], int]
"""A game's positions, and who won."""


def read_suet(state: Any) -> Seen:
    shown = [Holding(seat, state.labs[seat], tuple(hand), 0) for seat, hand in enumerate(state.hands)]
    hidden = [
        each._replace(cards=known, unseen=len(each.cards) - len(known))
        for each, known in zip(shown, state.memory_of(None), strict=True)
    ]
    seats = zip(shown, hidden, suet.standings(state, shown, state.market, next_up(state)), strict=True)
    return [
        (suet.features(state, one, place), suet.features(state, other, place)) for one, other, place in seats
    ]


def read_event_master(state: Any) -> Seen:
    seen = []
    for shown, known in zip(standings(state), state.memory_of(None), strict=True):
        hidden = shown._replace(cards=known, unseen=len(shown.cards) - len(known))
        needs = needs_of(state, shown.seat)
        seen.append((event_master.features(state, shown, needs), event_master.features(state, hidden, needs)))
    return seen


READERS: dict[str, Callable[[Any], Seen]] = {"suet": read_suet, "event-master": read_event_master}


def play(game: str, kinds: list[str], seed: int) -> Iterator[Record]:
    """Positions are taken between turns, where bots ask about them. Nothing if it hits the cap."""
    state, positions, last = new_game(game, len(kinds), seed), [], 0
    bots = [make_bot(game, kind, seed + seat) for seat, kind in enumerate(kinds)]
    for _ in range(MOVE_CAP):
        if state.over:
            yield positions, state.winners[0]
            return
        question = state.stack[-1]
        is_between = isinstance(question, Manage) or (
            isinstance(question, Answer) and question.number is None
        )
        if isinstance(question, Refill) or (is_between and state.turns > last):
            positions.append(Position(last := state.turns, READERS[game](state)))
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))


class Games:
    """Records as arrays: `features[position, seat, shown or hidden, feature]`."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.names: dict[str, int] = {}
        blocks, self.turns, self.winners, players = [], [], [], []
        for positions, winner in records:
            cells = [
                (row, seat, form, self.names.setdefault(name, len(self.names)), amount)
                for row, position in enumerate(positions)
                for seat, forms in enumerate(position.seats)
                for form, features in enumerate(forms)
                for name, amount in features.items()
                if amount
            ]
            blocks.append((len(self.turns), np.array(cells, np.float32)))
            self.turns += [position.turn for position in positions]
            self.winners += [None] * (len(positions) - 1) + [winner]
            players += [len(position.seats) for position in positions]
        self.features = np.zeros((len(players), SEATS, 2, len(self.names)), np.float32)
        for start, block in blocks:
            row, seat, form, name = block[:, :4].astype(int).T
            self.features[start + row, seat, form, name] = block[:, 4]
        self.seated = np.arange(SEATS) < np.array(players)[:, None]

    def chances(self, features: Any, weights: Any, rows: Any = slice(None)) -> Any:
        odds = np.exp(features @ weights) * self.seated[rows]
        return odds / odds.sum(axis=1, keepdims=True)

    def targets(self, weights: Any, hindsight: float) -> Any:
        estimates = self.chances(self.features[:, :, 0], weights)
        targets = np.zeros_like(estimates)
        for row in reversed(range(len(targets))):
            if (winner := self.winners[row]) is not None:
                targets[row, winner] = 1
            else:
                share = hindsight ** (self.turns[row + 1] - self.turns[row])
                targets[row] = share * targets[row + 1] + (1 - share) * estimates[row + 1]
        return targets

    def newton_step(self, weights: Any, targets: Any) -> Any:
        slope, curve = RIDGE * weights, RIDGE * np.eye(len(weights))
        for viewer in range(SEATS + 1):  # the last sees every hand; each takes its share of the positions
            rows = slice(viewer % 2, None, 2)
            forms = [int(viewer not in (seat, SEATS)) for seat in range(SEATS)]
            features = self.features[rows][:, range(SEATS), forms]
            chances = self.chances(features, weights, rows)
            slope = slope + np.einsum("ps,psf->f", chances - targets[rows], features)
            centred = features - np.einsum("ps,psf->pf", chances, features)[:, None]
            spread = (centred * np.sqrt(chances)[:, :, None]).reshape(-1, len(weights))
            curve += spread.T @ spread
        return (weights - np.linalg.solve(curve, slope)).astype(np.float32)


def fit(games: Games) -> dict[str, float]:
    weights = np.zeros(len(games.names), np.float32)
    results = games.targets(weights, hindsight=1)
    for hindsight in [1.0] * 3 + [HINDSIGHT] * PASSES:
        weights = games.newton_step(weights, results if hindsight == 1 else games.targets(weights, hindsight))
    foreseen = (games.chances(games.features[:, :, 0], weights) * results).sum(axis=1)
    blind = np.log(games.seated.sum(axis=1)).mean()
    print(f"{len(results):,} positions: log loss {-np.log(foreseen).mean():.4f}, against {blind:.4f} blind")
    return {name: float(weights[index]) for name, index in sorted(games.names.items())}


def write(game: str, weights: dict[str, float]) -> None:
    file = Path("game/games", game.replace("-", "_"), "bots/weights.py")
    lines = "".join(f'    "{name}": {weight:.3f},\n' for name, weight in weights.items())
    heading = '"""What each feature adds to a seat\'s log-odds. Written by benchmarks/fit_chances.py."""'
    file.write_text(f"{heading}\n\nWEIGHTS = {{\n{lines}}}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=READERS)
    parser.add_argument("--games", type=int, default=2200)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    records = (
        record
        for seed in range(arguments.seed, arguments.seed + arguments.games)
        for record in play(arguments.game, ["normal"] * (SEATS if seed % 10 else 2 + seed // 10 % 2), seed)
    )
    write(arguments.game, fit(Games(records)))


if __name__ == "__main__":
    main()
