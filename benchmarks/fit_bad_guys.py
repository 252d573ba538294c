"""Fit the weights of Bad Guys' hard bot to games in which it experiments, and rewrite its weights.py.

Two such bots and two normal ones play each game. The hard ones choose partly by chance, so a choice's
features differ from those expected by luck alone, and whatever follows from the difference is caused
by it. What follows is measured by the final points foreseen in the next few rounds (TD-lambda), which
are fitted first. Run it several times: each run adds its lessons to `--store`. Needs numpy.
"""

import argparse
import math
import pickle
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game import new_game
from game.bots.search import Candidate
from game.games.bad_guys.bots.hard import weights as fitted
from game.games.bad_guys.bots.hard.expected_points import assets, banked
from game.games.bad_guys.bots.hard.judgement import Judgement
from game.games.bad_guys.bots.player import NormalBot
from game.games.bad_guys.rules.table import Phase
from game.lab.simulation import usable_cores
from game.match.workers import worker_pool

SEATS = 4
DARING = {"CONDUCTS": 1.5, "MARCHES": 0.65, "ORDERS": 0.8}
"""Points. A choice that seems so much worse than another is made 1/e times as often."""
HINDSIGHT = 0.6
"""Lambda: the share of a target that is handed back from one round to the round before."""
RIVALRY = 25.0
"""Points. A rival who is so far ahead of another counts e times as much."""
LIKELY_EFFECT = 0.12
"""Points, for a feature's usual swing. It draws weights towards nothing, the more for less evidence."""


class Trial(NamedTuple):
    kind: str
    seat: int
    round: int
    surprise: dict[str, float]
    """The features of the choice, less those expected."""


class Ledger(NamedTuple):
    """By round and seat, at the same moment of each round."""

    banked: np.ndarray
    """The last row is the final score."""
    assets: np.ndarray


class Record(NamedTuple):
    trials: list[Trial]
    before_orders: Ledger
    after_orders: Ledger
    """Where the bot's search stops."""


class Explorer(Judgement):
    def __init__(self, seed, trials):
        super().__init__(seed)
        self.trials, self.luck = trials, random.Random(seed)

    def decide(self, view):
        self.when = view.seat, view.table.round
        return super().decide(view)

    def price(self, choices, weights):
        kind = next(name for name in DARING if getattr(fitted, name) is weights)
        priced = super().price(choices, weights)
        best = max(each.head_start for each in priced)
        odds = [math.exp((each.head_start - best) / DARING[kind]) for each in priced]
        (chosen,) = self.luck.choices(list(choices), odds)
        surprise, total = dict(choices[chosen]), sum(odds)
        for features, share in zip(choices.values(), odds, strict=True):
            for name, amount in features.items():
                surprise[name] = surprise.get(name, 0.0) - amount * share / total
        self.trials.append(Trial(kind, *self.when, surprise))
        return [Candidate(chosen)]


def play(seed):
    state, trials = new_game("bad-guys", SEATS, seed, options={"timer": 25}), []
    explorers, before, after = random.Random(seed).sample(range(SEATS), 2), [], []
    bots = [
        (Explorer(seed * SEATS + seat, trials) if seat in explorers else NormalBot(seed + seat))
        for seat in range(SEATS)
    ]
    while not state.over:
        for rows, phase in (before, Phase.ORDERS), (after, Phase.HEROES):
            if state.phase >= phase and len(rows) < state.round:
                rows.append([[banked(state, seat), *assets(state, seat).values()] for seat in state.seats])
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    tables = np.array(before, np.float32), np.array(after, np.float32)
    return Record(
        trials, *(Ledger(np.vstack([each[..., 0], state.points]), each[..., 1:]) for each in tables)
    )


def beside_rivals(by_seat):
    """Each seat's figures, less the mean of all: only a lead matters."""
    return by_seat - by_seat.mean(axis=1, keepdims=True)


def foresee(ledger, weights, hindsight):
    """Each seat's final lead by round: as estimated then, and with the hindsight of later rounds."""
    estimates = beside_rivals(ledger.banked)
    estimates[:-1] += beside_rivals(ledger.assets) @ weights
    targets = estimates.copy()
    for row in reversed(range(len(targets) - 1)):
        targets[row] = hindsight * targets[row + 1] + (1 - hindsight) * estimates[row + 1]
    return estimates, targets


def fit_assets(ledgers):
    owned = np.concatenate([beside_rivals(each.assets) for each in ledgers]).astype(float)
    owned = owned.reshape(-1, owned.shape[-1])
    points = np.concatenate([beside_rivals(each.banked[:-1]) for each in ledgers]).ravel()
    weights, curve = np.zeros(owned.shape[1]), owned.T @ owned + 30 * np.eye(owned.shape[1])
    for hindsight in 1, HINDSIGHT, HINDSIGHT, HINDSIGHT:
        targets = np.concatenate([foresee(each, weights, hindsight)[1][:-1] for each in ledgers]).ravel()
        weights = np.linalg.solve(curve, owned.T @ (targets - points))
    return weights


def margins(leads):
    """Over the rivals, of whom the foremost count most."""
    odds = np.exp(leads / RIVALRY)
    return leads - RIVALRY * np.log(odds.sum(axis=1, keepdims=True) - odds)


def lessons_of(records):
    """Each trial's kind, its surprise, and how much better than foreseen its game then went."""
    asset_weights = fit_assets([each.before_orders for each in records])
    for record in records:
        estimates, targets = foresee(record.before_orders, asset_weights, HINDSIGHT)
        gains = margins(targets) - margins(estimates)
        for trial in record.trials:
            yield trial.kind, trial.surprise, float(gains[trial.round - 1, trial.seat])


def regress(surprises, gains):
    names = sorted(set().union(*surprises))
    amounts, gains = (
        np.array([[each.get(name, 0.0) for name in names] for each in surprises]),
        np.array(gains),
    )
    swings = amounts.std(axis=0) + 1e-9
    ridge = [0 if name == "judged" else gains.var() / LIKELY_EFFECT**2 for name in names]
    scaled = amounts / swings
    weights = np.linalg.solve(scaled.T @ scaled + np.diag(ridge), scaled.T @ (gains - gains.mean())) / swings
    return dict(zip(names, weights, strict=True))


def write(tables):
    text = '"""What each feature is worth, in points. Written by benchmarks/fit_bad_guys.py."""\n'
    for kind, weights in tables.items():
        lines = "".join(
            f'    "{name}": {weight:.3f},\n' for name, weight in weights.items() if round(weight, 3)
        )
        text += f"\n{kind} = {{\n{lines}}}\n"
    Path(fitted.__file__).write_text(text, encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--store", type=Path, default=Path("build/bad-guys-trials.pickle"))
    arguments = parser.parse_args()
    store, played, lessons = arguments.store, 0, {kind: [] for kind in DARING}
    if store.exists():
        played, lessons = pickle.loads(store.read_bytes())
    with worker_pool(usable_cores()) as pool:
        records = list(pool.map(play, range(played, played + arguments.games), chunksize=20))
    for kind, surprise, gain in lessons_of(records):
        lessons[kind].append((surprise, gain))
    store.parent.mkdir(exist_ok=True)
    store.write_bytes(pickle.dumps((played + arguments.games, lessons)))
    names = assets(new_game("bad-guys", SEATS, 0), 0)
    worths = dict(zip(names, fit_assets([each.after_orders for each in records]), strict=True))
    write({"ASSETS": worths} | {kind: regress(*zip(*rows, strict=True)) for kind, rows in lessons.items()})


if __name__ == "__main__":
    main()
