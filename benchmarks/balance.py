"""Does the workshop's Balance flag a broken card, and pass a twin of a standard one?

Each run is a fresh `Balance`, played in this process until its cards are settled or its processor time is up.
`outcomes` checks the short forks, which the bots score, against the same forks played to the end.

Run it from the top of the repository: python -m benchmarks.balance --help
"""

import argparse
import math
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from statistics import linear_regression, median
from typing import Any

from game.bots.odds import outcome
from game.core.dice import seed_from
from game.games import GAMES
from game.lab.balance import SECONDS, Balance
from game.lab.estimates import Z95, Ratio
from game.lab.forks import MOST_ROUNDS, Bench, spaced_out
from game.lab.verdicts import points

BROKEN = {
    "suet": ("instants", "Quick Break", "steal-component 2"),
    "event-master": ("actions", "Blown Fuse", "take-piece 2"),
}
"""The section, a card to copy the rest from, and the effects. The deck gets one."""
TWINS = {
    "suet": (
        *("Steal a Part", "Extra Draw", "Mail Order", "Take 3 Actions", "Free Repair"),
        *("Block an Action", "Repair", "Destroy", "Free Sample", "Breakdown"),
    ),
    "event-master": (
        *("Wrong Truck", "Mixed-Up Cases", "Rush Order", "Overtime", "Buyer"),
        *("Tinkerer", "Blown Fuse", "Delay", "Security", "Second Thoughts"),
    ),
}


def with_broken_card(game: str) -> Any:
    box: Any = GAMES[game].box()
    section, model, effects = BROKEN[game]
    cards = getattr(box, section)
    card = next(each for each in cards if each.name == model)
    card = replace(card, name="Grand Theft", effects=effects, text="", copies=1)
    return replace(box, **{section: (*cards, card)})


def with_twin(game: str, name: str) -> Any:
    box: Any = GAMES[game].box()
    loan = next(each for each in GAMES[game].rules.loans(box) if each.name == name)
    card = loan.design
    if hasattr(card, "enhancement"):
        twin = replace(card, enhancement=replace(card.enhancement, name="Twin"), copies=1)
    else:
        twin = replace(card, name="Twin", copies=1)
    kept = (replace(it, copies=it.copies - 1) if it is card else it for it in getattr(box, loan.section))
    return replace(box, **{loan.section: (*kept, twin)})


def run(game: str, pack: Any, label: str, seed: int) -> float | None:
    """The processor time at which a card was flagged, if one ever was."""
    started = time.process_time()
    balance = Balance(GAMES[game], replace(pack, name=str(seed)), GAMES[game].box(), seed)  # new to the bots
    while balance.in_doubt and time.process_time() - started < SECONDS:
        balance.play_one()
    (weight,), seconds = balance.weights.values(), time.process_time() - started
    figure = f"{points(weight.gain.value):>4} ±{100 * weight.reach:2.0f} of {weight.trials:<4}"
    print(f"  {game:13}{label:17}{figure}{seconds:5.1f} s  {weight.verdict.name}", flush=True)
    return seconds if weight.verdict.is_flag and seconds <= SECONDS else None


def broken(flags: argparse.Namespace, seeds: Iterator[int]) -> None:
    for game in flags.games:
        times = [run(game, with_broken_card(game), "broken", next(seeds)) for _ in range(flags.runs)]
        found = [each for each in times if each is not None]
        pace = f"median {median(found):.1f} s, longest {max(found):.1f} s" if found else "never"
        print(f" {game}: flagged in {len(found)} of {flags.runs} (aim: 16 of 20); {pace}")


def twins(flags: argparse.Namespace, seeds: Iterator[int]) -> None:
    times = [run(game, with_twin(game, it), it, next(seeds)) for game in flags.games for it in TWINS[game]]
    print(f" flagged in {len(times) - times.count(None)} of {len(times)} (aim: at most 2 of 20)")


def outcomes(flags: argparse.Namespace, seeds: Iterator[int]) -> None:
    for game in flags.games:
        bench, names = Bench(GAMES[game], with_broken_card(game)), ("Grand Theft", TWINS[game][0])
        loans = [each for each in bench.loans.values() if each.name in names]
        totals, pairs = {each.name: (Ratio(), Ratio()) for each in loans}, list[tuple[float, float]]()
        for seed in (next(seeds) for _ in range(flags.deals)):
            for position in spaced_out(bench.whole_game(seed)[1], seed):
                luck = seed_from(seed, position.turns)
                without = _soon_and_in_the_end(bench, position, luck, loans[0].ROUNDS)
                for loan in loans:
                    if fork := loan.fork(position):
                        having = _soon_and_in_the_end(bench, fork.having, luck, loan.ROUNDS)
                        soon, real = (having[when][fork.seat] - without[when][fork.seat] for when in (0, 1))
                        pairs.append((soon, real))
                        totals[loan.name][0].add(soon)
                        totals[loan.name][1].add(real)
        for name, both in totals.items():
            soon, real = (f"{100 * it.value:+.1f} ±{100 * Z95 * it.error:.1f}" for it in both)
            print(f"  {game:13}{name:14} scored {soon}, real {real}, of {both[0].games}")
        print(f" {game}: a point that is scored is {_slope(pairs)} of a real one")


def _soon_and_in_the_end(bench: Bench, position: Any, luck: int, rounds: int) -> list[Any]:
    bench.play_on(state := position.copy(), luck, rounds)
    soon = bench.game.bots.chances(state)
    bench.play_on(state, luck + 1, MOST_ROUNDS)
    return [soon, outcome(state.players, state.winners)]


def _slope(pairs: list[tuple[float, float]]) -> str:
    slope = linear_regression(*zip(*pairs, strict=True), proportional=True).slope
    error = math.hypot(*(x * (y - slope * x) for x, y in pairs)) / sum(x * x for x, _ in pairs)
    return f"{slope:.2f} ±{Z95 * error:.2f}"


def main() -> None:
    parts = {each.__name__: each for each in (broken, twins, outcomes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=[*parts])
    parser.add_argument("--games", nargs="+", choices=BROKEN, default=[*BROKEN])
    parser.add_argument("--runs", type=int, default=20, help="with the broken card, in each game")
    parser.add_argument("--deals", type=int, default=30, help="for `outcomes`, in each game")
    parser.add_argument("--seed", type=int, default=1_000_000)
    flags = parser.parse_args()
    for part in flags.parts:
        print(part.title())
        started = time.process_time()
        parts[part](flags, count(flags.seed, 10_000))
        print(f" {time.process_time() - started:.0f} s of processor")


if __name__ == "__main__":
    main()
