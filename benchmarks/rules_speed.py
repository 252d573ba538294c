"""How quickly our rules play and copy, beside RLCard's bare Uno game and Catanatron.

Needs the `bench` extra. Run it from the top of the repository: python -m benchmarks.rules_speed --help

Everyone seats four, picks among the legal moves at random, and pays for their own setting up. Only
a decision with two or more legal moves counts as a choice. The contestants take short turns, and
each ratio is the median over the rounds, so a busy machine slows all alike.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from catanatron import Color, Game, RandomPlayer
from rlcard.games.uno.game import UnoGame

from game import new_game
from game.core import State
from game.games import GAMES
from game.rules.hands import CardState

SEATS = 4
MOST_DECISIONS = 2_000
"""Random players may never finish, so any game is left after this many."""
MID_GAME = 200
"""The decisions made before a state is copied."""
STATES_COPIED = 10
TURN_SECONDS = 0.2

UNO, CATAN = "RLCard Uno", "Catanatron"
TARGETS = {"suet": (UNO, 1, 0.25), "event-master": (UNO, 1.5, 0.25), "bad-guys": (CATAN, 2, 1)}
"""Whose choices a second to beat, by how many times, and the most of Catanatron's time that a copy takes."""
IMAGINED_TARGETS = {"suet": 3, "event-master": 3}
"""Against Uno, in a quiet state without memories, such as those in which `hard` plays a round out."""

Job = Callable[[int], int]
"""Does some work from a seed, and says how many things it did."""


def play_ours(game: str, seed: int, decisions: int = MOST_DECISIONS) -> tuple[State, int]:
    return play_on(new_game(game, SEATS, seed), seed, decisions)


def imagine_ours(game: str, seed: int) -> tuple[State, int]:
    state = new_game(game, SEATS, seed)
    assert isinstance(state, CardState)
    state.quiet, state.memories = True, []
    return play_on(state, seed, MOST_DECISIONS)


def play_on(state: State, seed: int, decisions: int) -> tuple[State, int]:
    chance, choices = random.Random(seed).random, 0
    for _ in range(decisions):
        if state.over:
            break
        moves = state.moves
        choices += len(moves) > 1
        state.apply(moves[int(chance() * len(moves))])
    return state, choices


def play_uno(uno: UnoGame, seed: int) -> tuple[UnoGame, int]:
    chance, choices = random.Random(seed).random, 0
    seen, _ = uno.init_game()
    for _ in range(MOST_DECISIONS):
        if uno.is_over():
            break
        moves = seen["legal_actions"]  # `step` has listed them already
        choices += len(moves) > 1
        seen, _ = uno.step(moves[int(chance() * len(moves))])
    return uno, choices


def play_catan(seed: int, decisions: int = MOST_DECISIONS) -> tuple[Game, int]:
    catan = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    chance, choices = random.Random(seed).random, 0
    for _ in range(decisions):
        if catan.winning_color() is not None:
            break
        moves = catan.state.playable_actions
        choices += len(moves) > 1
        catan.execute(moves[int(chance() * len(moves))])
    return catan, choices


def playing(play: Callable[[int], tuple[Any, int]]) -> Job:
    return lambda seed: play(seed)[1]


def copying(states: list[Any]) -> Job:
    batch = states * 20

    def job(seed: int) -> int:
        for state in batch:
            state.copy()
        return len(batch)

    return job


def rate(job: Job, seeds: Iterator[int]) -> float:
    """Things done in a second of processor time."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < TURN_SECONDS:
        done += job(next(seeds))
    return done / spent


def race(jobs: dict[str, Job], rounds: int) -> dict[str, list[float]]:
    """Each job's rate in each round, after one round to warm up."""
    seeds = {name: count(1) for name in jobs}
    results = [{name: rate(job, seeds[name]) for name, job in jobs.items()} for _ in range(rounds + 1)]
    return {name: [result[name] for result in results[1:]] for name in jobs}


def ratio(these: list[float], those: list[float]) -> float:
    return median(this / that for this, that in zip(these, those, strict=True))


def report_choices(games: list[str], rounds: int) -> None:
    uno = UnoGame(num_players=SEATS)
    uno.np_random.seed(0)  # once: it is slow, and no part of a game
    rivals = {UNO: playing(partial(play_uno, uno)), CATAN: playing(play_catan)}
    wanted = {TARGETS[game][0]: rivals[TARGETS[game][0]] for game in games}
    jobs = {game: playing(partial(play_ours, game)) for game in games}
    aims = {game: TARGETS[game][:2] for game in games}
    for game in filter(IMAGINED_TARGETS.get, games):
        jobs[f"{game}, imagined"] = playing(partial(imagine_ours, game))
        aims[f"{game}, imagined"] = UNO, IMAGINED_TARGETS[game]
    rates = race(wanted | jobs, rounds)
    print("Choices a second")
    for name, rated in rates.items():
        line = f"  {name:24}{median(rated):9,.0f}"
        if name in aims:
            rival, target = aims[name]
            times = ratio(rated, rates[rival])
            line += f"  {times:5.2f} × {rival}; at least {target}: {'met' if times >= target else 'MISSED'}"
        print(line)


def report_copies(games: list[str], rounds: int) -> None:
    seeds = range(1, STATES_COPIED + 1)
    jobs = {CATAN: copying([play_catan(seed, MID_GAME)[0].state for seed in seeds])}
    jobs |= {game: copying([play_ours(game, seed, MID_GAME)[0] for seed in seeds]) for game in games}
    rates = race(jobs, rounds)
    print("Microseconds to copy a mid-game state")
    for name, rated in rates.items():
        line = f"  {name:14}{1e6 / median(rated):9.1f}"
        if name in TARGETS:
            share, target = ratio(rates[CATAN], rated), TARGETS[name][2]
            line += f"  {share:5.2f} × {CATAN}; at most {target}: {'met' if share <= target else 'MISSED'}"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    report_choices(arguments.games, arguments.rounds)
    report_copies(arguments.games, arguments.rounds)


if __name__ == "__main__":
    main()
