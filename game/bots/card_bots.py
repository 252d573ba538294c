"""The three opponents of any card game. They differ in how far they look, and in how much they care."""

from collections.abc import Sequence
from typing import Any, ClassVar

from game.bots.bot import A_TIE, Bot, Bots
from game.bots.judge import WIN, Judge, Style, imagine, open_chances
from game.bots.odds import shares
from game.bots.planning import Line, plan
from game.bots.search import ANY_SEED, Candidate, SearchBot
from game.bots.tactics import Tactics
from game.bots.trials import Trials, trials_of
from game.core import Move, State
from game.rules.hands import CardState

STYLES = {"builder": Style(0.4, 0.3, 0), "bully": Style(2.2, 0, -0.03), "hoarder": Style(1, 0, 0.14)}
"""Against a bot's own: its spite is multiplied, and its haste and thrift are added to."""


class CardBot(Bot):
    tactics: ClassVar[Tactics[Any]]
    MANNER = Style()
    STEPS = 0

    def choose(self, view: Any) -> Move:
        return view.moves[-1] if view.moves and self.tactics.is_obvious(view) else super().choose(view)

    def lines(self, view: Any, manner: Style | None = None) -> list[Line]:
        """Best first. Chance orders equals, or the lowest seat would take every blow meant for any."""
        own, more = manner or self.MANNER, STYLES.get(self.style_name, Style(1, 0, 0))
        style = Style(own.spite * more.spite, own.haste + more.haste, own.thrift + more.thrift, own.breadth)
        trials, moves = self.trials(view), list(view.moves[:-1])
        state = imagine(trials, view, self.dice.below(ANY_SEED))
        self.judge = Judge(trials, state, view.seat, style)
        self.dice.shuffle(moves)
        moves = [*self.tactics.shortlist(state, view.seat, [*moves, view.moves[-1]], style.breadth)]
        return plan(self.judge, state, moves, self.steps(), self.goes_on)

    def trials(self, view: Any) -> Trials:
        return trials_of(self.tactics, view.pack)

    def steps(self) -> int:
        return self.STEPS

    def goes_on(self, line: Line, before: CardState) -> bool:
        """Only where a move opens something up: more plays, a hand that it has seen, or a win."""
        tactics, end, seat = self.tactics, line.end, self.judge.seat
        plays = tactics.plays_left(end)
        if plays > tactics.plays_left(before):
            return True
        if tactics.is_attack(line.moves[-1], seat) and tactics.progress(end, seat) == tactics.progress(
            before, seat
        ):
            rival_cards = [
                sum(map(len, each.memory_of(seat))) - len(each.hands[seat]) for each in (end, before)
            ]
            return bool(plays) and rival_cards[0] > rival_cards[1]
        return tactics.could_win(end, self.judge.own_cards(end), self.judge.trials)


class EasyBot(CardBot):
    """It minds its own game, attacks on a whim, and seldom thinks of answering a card."""

    MANNER = Style(spite=0, haste=0, breadth=12)
    ATTACK_PERCENT, ANSWER_PERCENT = 35, 15

    def decide(self, view: Any) -> Move:
        is_answering = view.question.SILENCE is not None
        if is_answering and self.chance(self.ANSWER_PERCENT):
            return self.lines(view, Style())[0].moves[0]
        lines = self.lines(view)
        lines.sort(key=lambda line: (line.worth > WIN / 2, self._work(line), not line.is_idle), reverse=True)
        if lines[0].end.winners == (view.seat,):
            return lines[0].moves[0]
        if is_answering:
            silence: Move = view.question.SILENCE
            return silence
        attacks = [line for line in lines if self.tactics.is_attack(line.moves[0], view.seat)]
        quiet = next((line for line in lines if line not in attacks), lines[0])
        harmless = [line for line in attacks if self._work(line) >= self._work(quiet)]
        percent = self.ATTACK_PERCENT * STYLES.get(self.style_name, Style(1)).spite
        return (self.dice.pick(harmless) if harmless and self.chance(round(percent)) else quiet).moves[0]

    def _work(self, line: Line) -> float:
        """Its own, which comes before any card that it might like to keep."""
        measures = self.tactics.measure(line.end, self.judge.seat)
        return 3 * measures["progress"] + measures["supplies"]


class NormalBot(CardBot):
    """It makes each move once, and likes to get on with its own game."""

    MANNER = Style(spite=0.65, haste=0.4, breadth=2)
    STEPS = 6

    def decide(self, view: Any) -> Move:
        lines = self.lines(view)
        free = (line for line in lines if lines[0].worth < WIN / 2 and self.tactics.plays_left(line.end))
        free_draws = (line for line in free if line.cost < 0 and not line.is_idle)
        return next(free_draws, lines[0]).moves[0]  # what is drawn may change the play


class HardBot(CardBot, SearchBot):
    """It plans its whole turn, and plays its close calls out for a round in likely deals."""

    MANNER = Style(breadth=12)
    SIMULATIONS = 160
    SURE_AT = 200
    CLOSE, MOST_CANDIDATES = 0.2, 4

    def steps(self) -> int:
        return max(NormalBot.STEPS, self.simulations // 16)

    def goes_on(self, line: Line, before: CardState) -> bool:
        return True

    def candidates(self, view: Any) -> Sequence[Candidate]:
        lines, self.planned = self.lines(view), dict[Move, Line]()
        for line in lines:
            is_close = not line.is_idle and (
                line.worth > lines[0].worth - self.CLOSE or lines[0].worth > WIN - 1
            )
            is_new = all(abs(line.worth - other.worth) > A_TIE for other in self.planned.values())
            if not self.planned or (is_close and is_new and len(self.planned) < self.MOST_CANDIDATES):
                self.planned[line.moves[0]] = line
        chance = 0.5 if lines[0].end.over else shares(self.judge.odds(lines[0].end))[view.seat]
        trust = 1 + self.SURE_AT / max(1, self.budget(view))  # a few deals are mostly luck
        behind = {move: max(-self.CLOSE, line.worth - lines[0].worth) for move, line in self.planned.items()}
        return [Candidate(move, gap * chance * (1 - chance) * trust) for move, gap in behind.items()]

    def budget(self, view: Any) -> int:
        """An answer gets less, so that it is ready within the beat (TM15)."""
        return self.simulations // 4 if view.question.SILENCE else self.simulations

    def imagine(self, view: Any, seed: int) -> State:
        state = imagine(self.judge.trials, view, seed)
        self.tactics.fill_in(state, self.judge.guesses)
        state.memories = []  # rules of thumb go by none
        return state

    def try_out(self, deal: Any, move: Move, seat: int, seed: int) -> float:
        state, trials = deal.copy(), self.judge.trials
        self.tactics.play_round(state, self.planned[move].moves, trials)
        return open_chances(trials, state)[seat]


def card_bots(tactics: Tactics[Any]) -> Bots:
    def chances(state: Any) -> tuple[float, ...]:
        while state.stack and state.stack[-1].SILENCE and not tactics.is_settled(state):
            state = tactics.after(state, state.stack[-1].SILENCE)
        return open_chances(trials_of(tactics, state.pack), state)

    kinds = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
    bots = {name: type(kind.__name__, (kind,), {"tactics": tactics}) for name, kind in kinds.items()}
    return Bots(bots, chances, tuple(STYLES))
