"""What a thing is worth to a seat: bots play one position on with it and without, and with the same luck."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from game.bots.odds import outcome
from game.core import Dice, State
from game.core.dice import seed_from
from game.playable import Playable
from game.rules.challenges import PLAYER
from game.rules.hands import CardState
from game.rules.loans import Fork, Loan
from game.rules.rulebook import BasePack

BOT, PLAYERS = "normal", 4
MOST_ROUNDS, _MOST_MOVES = 60, 4_000
"""A game that lasts longer is unfinished."""
_MOST_POSITIONS, _TURNS_APART = 10, 7
"""Between the positions of one game that are forked: far enough for them to differ, and at each seat."""


class Played(NamedTuple):
    rounds: float | None
    """None if it was unfinished."""
    gains: dict[str, list[float]]
    """For each thing, what it added to its seat's score, each time that it was tried."""


@dataclass(frozen=True)
class Bench:
    game: Playable
    pack: BasePack

    @cached_property
    def loans(self) -> dict[str, Loan]:
        return {each.key: each for each in self.game.rules.loans(self.pack)}

    def play(self, seed: int, keys: Sequence[str] = ()) -> Played:
        """One whole game, and forks from it. The first role that is named is sure of a seat."""
        loans = [self.loans[key] for key in keys]
        roles = [each for each in loans if not each.ROUNDS]
        end, pauses = self.whole_game(seed, *roles[:1])
        gains: dict[str, list[float]] = {each.key: [] for each in loans}
        seated = end.view(None).character_names
        for role in (each for each in roles if end.over and (each is roles[0] or each.name in seated)):
            seat = PLAYER if role is roles[0] else seated.index(role.name)
            gains[role.key].append(outcome(end.players, end.winners)[seat] - 1 / end.players)
        for position in spaced_out(pauses, seed):
            for key, gain in self._gains(position, loans, seed_from(seed, position.turns)).items():
                gains[key].append(gain)
        return Played(end.turns / end.players if end.over else None, gains)

    def whole_game(self, seed: int, role: Loan | None = None) -> tuple[State, list[State]]:
        """Its end, and the positions between its turns."""
        options = (*self.game.rules.workshop_options, *(role.options if role else ()))
        state = self.game.set_up(min(PLAYERS, self.game.players[-1]), seed, self.pack, dict(options))
        if role:
            role.lay(state)
        if isinstance(state, CardState):
            state.quiet = True
        return state, self.play_on(state, seed, MOST_ROUNDS)

    def _gains(self, position: State, loans: Sequence[Loan], seed: int) -> dict[str, float]:
        gains, usual = {}, dict[int, Sequence[float]]()
        for loan in loans:
            if loan.ROUNDS and (fork := loan.fork(position)):
                if fork.lacking is not position:
                    without = self.scores(fork.lacking, seed, loan.ROUNDS, fork)
                elif not (without := usual.get(loan.ROUNDS, ())):
                    without = usual[loan.ROUNDS] = self.scores(position, seed, loan.ROUNDS)
                gains[loan.key] = self.scores(fork.having, seed, loan.ROUNDS)[fork.seat] - without[fork.seat]
        return gains

    def scores(self, position: State, seed: int, rounds: int, fork: Fork | None = None) -> Sequence[float]:
        """Each seat's lead or chance of winning, as the bots reckon it so many rounds later."""
        self.play_on(state := position.copy(), seed, rounds, fork)
        return (self.game.bots.leads or self.game.bots.chances)(state)

    def play_on(self, state: State, seed: int, rounds: int, fork: Fork | None = None) -> list[State]:
        """Luck goes by the occasion, so two forks that have parted still draw and roll much the same."""
        bot, horizon = self.game.make_bot(BOT), state.turns + rounds * state.players
        pauses, occasions = list[State](), Counter[Any]()
        _begin_turn(state, seed)
        for _ in range(_MOST_MOVES):
            if state.over or state.turns > horizon:
                break
            seat, moves = state.to_move, state.moves
            occasions[occasion := (state.turns, seat, type(state.stack[-1]).__name__)] += 1
            state.luck = seed_from(seed, zlib.crc32(repr(occasion).encode()), occasions[occasion])
            if fork and fork.is_barred and seat == fork.seat:
                moves = tuple(each for each in moves if not fork.is_barred(each))
            move, bot.dice.luck = moves[0], ~state.luck
            if len(moves) > 1:
                view = state.view(seat)
                move = bot.choose(view if moves is state.moves else replace(view, moves=moves))
            next_turn = state.stack.pop(0)  # held back, as a challenge's referee does
            state.apply(move)
            if not state.winners:
                state.stack.insert(0, next_turn)
                if len(state.stack) == 1:
                    pauses.append(state.copy())
                    _begin_turn(state, seed)
        return pauses


def spaced_out(pauses: Sequence[State], seed: int) -> Sequence[State]:
    """Any is as likely to be taken as any other, but for those that drag a long game out."""
    offset = Dice(~seed).below(_TURNS_APART)
    return [each for each in pauses if each.turns % _TURNS_APART == offset and each.turns][:_MOST_POSITIONS]


def _begin_turn(state: State, seed: int) -> None:
    state.luck = seed_from(seed, state.turns)
    if isinstance(state, CardState) and state.turns and not state.foresight:
        copies, luck = Counter[int](), state.luck

        def depth(card: int) -> int:
            """A shuffle in which no card's place depends on what else is in the deck."""
            copies[card] += 1
            return Dice(luck + (card << 8) + copies[card]).below(1 << 60)

        state.deck.sort(key=depth)
    state.advance()
