"""Bad Guys with one ruling at a time read another way, on the same seeds.

Run it from the top of the repository: python -m benchmarks.bad_guys_rulings --help
"""

import argparse
import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from statistics import correlation, fmean, stdev
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.bad_guys_balance import BANS, UNTUNED_SEEDS
from benchmarks.bad_guys_seats import GAME, Played, Seat, play
from game.core import Move
from game.games.bad_guys.bots import fighting
from game.games.bad_guys.bots import orders as bots
from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.rules import orders, supply
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.moves import Done, Lure
from game.games.bad_guys.rules.nouns import occasion_of
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Order


class Reading(NamedTuple):
    patches: tuple[AbstractContextManager[Any], ...] = ()
    seat: Seat = Seat()
    box: Callable[[Pack], Pack] = replace


def _gentle_white(pack: Pack) -> Pack:
    return replace(pack, heroes=(*pack.heroes[:-1], replace(pack.heroes[-1], effects="clear-around")))


def _absorbed_sweep(state: BadGuys, cast: Any, at: Any, amount: int) -> None:
    here = occasion_of(state, cast).space
    for space in here, *state.pack.neighbours[here]:
        if not state.foil_scheme(space):
            state.set_cubes(space, (), None, Why.HERO)


def _merely_spent(track: supply.Track) -> supply.Track:
    return supply.shifted(track, supply.ACTIVE, 0, min(1, track[supply.ACTIVE]))


_must_pay, _carry_out = orders.CarryOut.options, bots.carry_out


def _may_waive(question: orders.CarryOut, state: BadGuys) -> list[Move]:
    return list(dict.fromkeys([*offered, Done()])) if (offered := _must_pay(question, state)) else []


def _waiving(judge: Judge, moves: Sequence[Move]) -> Move:
    """It waives a Lure that no longer pays."""
    move = _carry_out(judge, moves)
    if isinstance(move, Lure) and fighting.lure(judge, [move])[0] <= 0:
        return _carry_out(judge, [each for each in moves if not isinstance(each, Lure)])
    return move


def _need_goons(*needy: Order) -> Reading:
    return Reading((patch.object(orders, "NEED_GOONS", frozenset(needy)),))


_SWEEP = replace(LANGUAGE.verbs["clear-around"], do=_absorbed_sweep)
READINGS = {
    "ours": Reading(),
    "no-joint-attacks": Reading(seat=BANS["attack jointly"]),
    "white-takes-no-goons": Reading(box=_gentle_white),
    "schemes-absorb-sweeps": Reading((patch.dict(LANGUAGE.verbs, {"clear-around": _SWEEP}),)),
    "tokens-only-spent": Reading(
        (patch.object(supply, "FEWEST_TOKENS", 0), patch.object(supply, "after_loss", _merely_spent))
    ),
    "floor-of-one": Reading((patch.object(supply, "FEWEST_TOKENS", 1),)),
    "lures-can-be-waived": Reading(
        (patch.object(orders.CarryOut, "options", _may_waive), patch.object(bots, "carry_out", _waiving))
    ),
    "empty-gangs-work": _need_goons(),
    "empty-gangs-collect": _need_goons(Order.TERRORIZE),
    "empty-gangs-terrorize": _need_goons(Order.COLLECT),
}
COUNTED = (
    "BuyGoon",
    "BuyTiles",
    "BuyToken",
    "Conduct",
    "Fight",
    "hero beaten",
    "Lure",
    "auction won with a bid",
)


def summary(games: list[Played]) -> str:
    gaps = [max(game.end.points) - min(game.end.points) for game in games]
    halves = [game.scores[game.end.round // 2] for game in games]
    early = [points - fmean(half) for half in halves for points in half]
    late = [game.margin(seat) for game in games for seat in game.end.seats]
    counts = (
        f"{name} {fmean(sum(each[name] for each in game.counts) for game in games):.1f}" for name in COUNTED
    )
    return (
        f"first to last {fmean(gaps):.0f} ±{1.96 * stdev(gaps) / math.sqrt(len(gaps)):.0f}, "
        f"half-time and final leads correlate {correlation(early, late):.2f}, {', '.join(counts)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readings", nargs="+", choices=list(READINGS), default=list(READINGS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=UNTUNED_SEEDS)
    flags, standard = parser.parse_args(), GAME.load_pack()
    assert isinstance(standard, Pack)
    for name in flags.readings:
        reading = READINGS[name]
        pack = replace(reading.box(standard), name=name)  # so that the bots try their cards afresh
        with ExitStack() as stack:
            for each in reading.patches:
                stack.enter_context(each)
            games = [play([reading.seat] * 4, flags.seed + game, pack) for game in range(flags.games)]
        print(f"{name}: {summary(games)}", flush=True)


if __name__ == "__main__":
    main()
