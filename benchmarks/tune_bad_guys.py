"""Tune the Bad Guys bots' weights by their results in play, and write them to data/bots.

In each game every seat has each weight raised or lowered at random. Each weight then moves the way that
went with a better score. Needs numpy.

Run it from the top of the repository: python -m benchmarks.tune_bad_guys --help
"""

import argparse
import json
from dataclasses import replace

import numpy as np

from benchmarks.bad_guys_seats import GAME, Seat, play
from game.games.bad_guys.bots.weights import FILE, weights_of
from game.games.bad_guys.rules.pack import Pack

SHARES = {"decay", "spare_tile", "patience", "caution", "levelling"}
"""These stay below 1."""
NUDGE, STEP, WIDEST_MARGIN = 0.4, 0.1, 45


def scaled(name: str, value: float, by: float) -> float:
    """By `exp(by)`. A share's odds are scaled, by twice as much."""
    factor = float(np.exp(by))
    if name in SHARES:
        return value * factor**2 / (1 - value + value * factor**2)
    return value * factor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", default="normal", choices=("normal", "hard"))
    parser.add_argument("--games", type=int, default=150, help="in each pass")
    parser.add_argument("--passes", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    flags = parser.parse_args()
    pack, weights, chance = GAME.load_pack(), weights_of(flags.kind), np.random.default_rng(flags.seed)
    assert isinstance(pack, Pack)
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
            played = play([Seat(weights=replace(weights, **each)) for each in nudged], seed, pack)  # type: ignore[arg-type]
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
        weights, kinds = replace(weights, **moved), json.loads(FILE.read_bytes())  # type: ignore[arg-type]
        kinds[flags.kind] |= moved
        FILE.write_text(json.dumps(kinds, indent=1) + "\n")


if __name__ == "__main__":
    main()
