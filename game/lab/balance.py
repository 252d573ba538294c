"""Weighing a pack against what it is based on: which game to play next, and what is known so far."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.lab.estimates import Ratio, z_for_any_time
from game.lab.forks import Bench, Played
from game.lab.yardstick import Mark, marks_of, workings
from game.playable import Playable
from game.rules.loans import Loan
from game.rules.rulebook import BasePack

SECONDS = 120
"""Of processor, after which whatever is still in doubt is left so."""
FEWEST_GAMES, FEWEST_TO_PASS = 8, 40
"""The second counts trials. A card that wins a game now and then looks harmless until it first does."""
FAIR_ROLES = 0.05
"""How far from a fair share a character's or an Objective's wins may be."""
WORTH_SAYING, TOLERANCE = 0.025, 0.05
"""Beyond the standard range: the least that is flagged, and the most that is passed."""
LENGTH_WORTH_SAYING, LENGTH_TOLERANCE = 0.1, 0.2
"""The same for the length of games, as parts of what it was."""
_FEWEST_TO_SHOW, _FORKED_AT_ONCE = 3, 4
_LEAST_SCATTER = {True: 0.1, False: math.sqrt(3) / 4}
"""Of a fork, and of a whole game. A few trials that happen to agree must not pass for certainty."""


class Verdict(Enum):
    TOO_STRONG = auto()
    TOO_WEAK = auto()
    IN_DOUBT = auto()
    FAIR = auto()

    @property
    def is_flag(self) -> bool:
        return self in (Verdict.TOO_STRONG, Verdict.TOO_WEAK)


@dataclass
class Weight:
    """Of one new or changed thing: what it adds to its seat's chance of winning, or to its lead."""

    loan: Loan
    marks: Sequence[Mark]
    """The standard ones of its kind."""
    gain: Ratio = field(default_factory=Ratio)
    games_begun: int = 0
    reach: float = math.inf
    """How far luck may have moved its value, either way."""
    verdict: Verdict = Verdict.IN_DOUBT

    @property
    def trials(self) -> int:
        return round(self.gain.bottom)

    @property
    def ends(self) -> tuple[Mark, Mark]:
        """Of the standard range."""
        if self.marks:
            return self.marks[0], self.marks[-1]
        return Mark(self.loan, -FAIR_ROLES, 0), Mark(self.loan, FAIR_ROLES, 0)

    def judge(self, comparisons: int, tolerance: float) -> None:
        if self.gain.games < _FEWEST_TO_SHOW:
            return
        value, z, (low, high) = self.gain.value, z_for_any_time(self.gain.games, comparisons), self.ends
        error = max(self.gain.error, _LEAST_SCATTER[bool(self.loan.ROUNDS)] / math.sqrt(self.trials))
        self.reach = z * error
        if self.gain.games < FEWEST_GAMES:  # so few tell little even of their own scatter
            self.reach *= math.sqrt(FEWEST_GAMES / self.gain.games)
        elif value - high.worth > max(WORTH_SAYING, z * math.hypot(error, high.error)):
            self.verdict = Verdict.TOO_STRONG
        elif low.worth - value > max(WORTH_SAYING, z * math.hypot(error, low.error)):
            self.verdict = Verdict.TOO_WEAK
        elif low.worth - tolerance < value - self.reach and value + self.reach < high.worth + tolerance:
            self.verdict = Verdict.FAIR if self.trials >= FEWEST_TO_PASS else Verdict.IN_DOUBT
        else:
            self.verdict = Verdict.IN_DOUBT


@dataclass
class Lengths:
    """Of one pack's whole games, in rounds."""

    rounds: list[float] = field(default_factory=list)
    mean: Ratio = field(default_factory=Ratio)
    unfinished: int = 0
    games_begun: int = 0


class Job(NamedTuple):
    is_base: bool
    seed: int
    keys: tuple[str, ...] = ()
    is_plain: bool = True
    """Nobody is given a role, so its length is that of any game."""

    def do(self, benches: Sequence[Bench]) -> tuple[Played, float]:
        """With the processor time that it took."""
        started = time.process_time()
        return benches[self.is_base].play(self.seed, self.keys), time.process_time() - started


class Balance:
    def __init__(self, game: Playable, pack: BasePack, base: BasePack, seed: int) -> None:
        self.benches = ours, theirs = Bench(game, pack), Bench(game, base)
        known = {key: workings(each.design) for key, each in theirs.loans.items() if each.is_dealt}
        changed = [each for key, each in ours.loans.items() if known.get(key) != workings(each.design)]
        self.weights = {
            each.key: Weight(each, marks_of(game, each.KIND))
            for each in changed
            if each.is_dealt and each.KIND
        }
        self.unweighed = [each for each in changed if each.key not in self.weights]
        self.lengths = Lengths(), Lengths()
        """With the pack, and with its base."""
        self.seconds, self.games = 0.0, 0
        self._seed, self._begun, self._patience = seed, 0, 1

    @property
    def in_doubt(self) -> list[Weight]:
        return [each for each in self.weights.values() if each.verdict is Verdict.IN_DOUBT]

    @property
    def length_reach(self) -> float:
        """How far luck may have moved the difference in length, in rounds."""
        now, was = (each.mean for each in self.lengths)
        if (games := min(now.games, was.games)) < 2 * FEWEST_GAMES:
            return math.inf
        return z_for_any_time(games, 1) * math.hypot(now.error, was.error)

    @property
    def has_length_changed(self) -> bool:
        now, was = (each.mean.value for each in self.lengths)
        return abs(now - was) > max(self.length_reach, LENGTH_WORTH_SAYING * was)

    @property
    def is_settled(self) -> bool:
        close_enough = LENGTH_TOLERANCE * self.lengths[1].mean.value / self._patience
        return (self.has_length_changed or self.length_reach < close_enough) and not self.in_doubt

    @property
    def progress(self) -> float:
        return 1.0 if self.is_settled else min(1.0, self.seconds / (SECONDS * self._patience**2))

    def look_closer(self) -> None:
        """Ask for more certainty, and allow the time that it takes."""
        self._patience += 1
        for weight in self.weights.values():
            weight.judge(len(self.weights), TOLERANCE / self._patience)

    def next_job(self) -> Job:
        """Things in doubt come first, the least tried of them before the rest."""
        self._begun += 1
        waiting = sorted(self.in_doubt, key=lambda each: each.games_begun)
        roles = [each for each in waiting if not each.loan.ROUNDS]
        forked = [each for each in waiting if each.loan.ROUNDS][:_FORKED_AT_ONCE]
        if not waiting or self._begun % 8 == 0:
            is_base = self.lengths[1].games_begun < self.lengths[0].games_begun
            return Job(is_base, self._next_seed(self.lengths[is_base]))
        for weight in roles[:1] + forked:
            weight.games_begun += 1
        seed = self._seed - self._begun if roles else self._next_seed(self.lengths[0])
        return Job(False, seed, tuple(each.loan.key for each in roles + forked), is_plain=not roles)

    def _next_seed(self, lengths: Lengths) -> int:
        lengths.games_begun += 1
        return self._seed + lengths.games_begun

    def add(self, job: Job, played: Played, seconds: float) -> None:
        self.seconds += seconds
        self.games += 1
        lengths = self.lengths[job.is_base]
        if played.rounds is None:
            lengths.unfinished += 1
        elif job.is_plain:
            lengths.rounds.append(played.rounds)
            lengths.mean.add(played.rounds)
        for key, gains in played.gains.items():
            if gains:
                self.weights[key].gain.add(sum(gains), len(gains))
                self.weights[key].judge(len(self.weights), TOLERANCE / self._patience)

    def play_one(self) -> None:
        """In this process."""
        job = self.next_job()
        self.add(job, *job.do(self.benches))
