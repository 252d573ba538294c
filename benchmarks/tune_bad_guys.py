"""Tune the Bad Guys bots' weights by their results in play, and write them to data/bots.

In each game every seat has each weight raised or lowered at random. Each weight then moves the way that
went with a better score. Needs numpy.

Run it from the top of the repository: python -m benchmarks.tune_bad_guys --help
"""

import argparse
import json
from dataclasses import replace
from statistics import fmean
from typing import Any

import numpy as np

from benchmarks.bad_guys_seats import GAME, OPTIONS, Seat, play
from game.games.bad_guys.bots.mats import Skills
from game.games.bad_guys.bots.players import judge_for
from game.games.bad_guys.bots.weights import FILE, Weights, weights_of
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.view import BadGuysView

SHARES = {"decay", "spare_tile", "patience", "caution", "levelling"}
"""These stay below 1."""
NUDGE, STEP, WIDEST_MARGIN = 0.4, 0.1, 45
SKILL_WORTH = 18
"""Points, for one placed in the first round at timer 50."""


def scaled(name: str, value: float, by: float) -> float:
    """By `exp(by)`. A share's odds are scaled, by twice as much."""
    factor = float(np.exp(by))
    if name in SHARES:
        return value * factor**2 / (1 - value + value * factor**2)
    return value * factor


def first_shops(pack: Pack, games: int) -> list[BadGuysView]:
    views = []
    for seed in range(games):
        state, bot = GAME.set_up(4, seed, pack, OPTIONS), Seat().bot(seed)
        state.advance()
        while state.turns <= state.players:
            view = state.view(state.to_move)
            assert isinstance(view, BadGuysView)
            if isinstance(view.question, Spend) and set(view.table.skills[state.to_move]) == {None}:
                views.append(view)
            state.apply(bot.choose(view))
    return views


def level_rates(pack: Pack, weights: Weights) -> dict[str, float]:
    """The nearest rates at which every skill promises an average seat `SKILL_WORTH`."""
    views, deeds, logs = first_shops(pack, 3), list(weights.rates), np.log([*weights.rates.values()])

    def promises(logs: np.ndarray) -> np.ndarray:
        tried = replace(weights, rates=dict(zip(deeds, np.exp(logs), strict=True)))
        seats = [Skills(judge_for(view.table, view.seat or 0, tried)) for view in views]
        return np.log(
            [max(1, fmean(each.to_place([skill])[0] for each in seats)) for skill in pack.skill_pool]
        )

    for _ in range(4):
        now = promises(logs)
        slopes = np.array([(promises(logs + nudge / 10) - now) * 10 for nudge in np.eye(len(deeds))])
        logs += np.linalg.solve(
            slopes @ slopes.T + np.eye(len(deeds)) / 20, slopes @ (np.log(SKILL_WORTH) - now)
        )
    return {deed: round(float(rate), 2) for deed, rate in zip(deeds, np.exp(logs), strict=True)}


def save(kind: str, changes: dict[str, Any]) -> None:
    kinds = json.loads(FILE.read_bytes())
    kinds[kind] |= changes
    FILE.write_text(json.dumps(kinds, indent=1) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", default="normal", choices=("normal", "hard"))
    parser.add_argument("--games", type=int, default=150, help="in each pass")
    parser.add_argument("--passes", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rates", action="store_true", help="fit only how often each deed comes up")
    flags = parser.parse_args()
    pack, weights, chance = GAME.load_pack(), weights_of(flags.kind), np.random.default_rng(flags.seed)
    assert isinstance(pack, Pack)
    if flags.rates:
        save("normal", {"rates": level_rates(pack, weights_of("normal"))})
        return
    names = [name for name, value in vars(weights).items() if isinstance(value, float) and value]
    for first in range(flags.seed, flags.seed + flags.games * flags.passes, flags.games):
        rows, margins, values = [], [], vars(weights)
        for seed in range(first, first + flags.games):
            signs = chance.choice([-1, 1], (4, len(names)))
            nudged = (
                {
                    name: scaled(name, values[name], NUDGE * sign)
                    for name, sign in zip(names, row, strict=True)
                }
                for row in signs
            )
            played = play([Seat(weights=replace(weights, **each)) for each in nudged], seed, pack)
            features = np.hstack([signs, np.eye(len(pack.villains))[list(played.end.villains)]])
            rows += list(features - features.mean(axis=0))
            margins += [
                np.clip(played.margin(seat), -WIDEST_MARGIN, WIDEST_MARGIN) * 0.75 for seat in range(4)
            ]
        slopes = np.linalg.lstsq(np.array(rows), np.array(margins), rcond=None)[0]
        error = np.std(margins) / np.sqrt(0.75 * len(margins))
        print(
            f"Points for a nudge up, each ±{error:.1f}:",
            *(f"{a} {b:+.1f}" for a, b in zip(names, slopes, strict=False)),
            flush=True,
        )
        moved = {
            name: round(scaled(name, values[name], np.clip(STEP * slope, -NUDGE, NUDGE)), 3)
            for name, slope in zip(names, slopes, strict=False)
        }
        weights = replace(weights, **moved)
        save(flags.kind, moved)


if __name__ == "__main__":
    main()
