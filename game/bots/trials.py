"""Finding out what a pack's cards and lasting powers do, by trying each in a few dozen positions."""

import math
from collections.abc import Hashable, Sequence
from functools import cache, cached_property, lru_cache
from statistics import fmean
from typing import Any

from game.bots.network import fitted_network
from game.bots.tactics import Measures, Tactics
from game.core import Dice, Move
from game.rules.cards import Card
from game.rules.hands import CardState

_GAMES, _MOST_MOVES, _MOVES_TRIED = 4, 500, 6
_POSITIONS, _THREATS, _CARDS_LENT = 32, 8, 8
_ODDS_KEPT = 20_000
_STRONGEST = 5.0
"""In log-odds. It keeps a pack with huge hands from counting as won."""


class Trials:
    """Each card is tried when it is first met. The seeds are fixed, so only the pack affects the results."""

    def __init__(self, tactics: Tactics[Any], pack: Any) -> None:
        self.tactics, self.pack, self.network = tactics, pack, fitted_network(tactics.game)
        self.of_card, self.of_power = cache(self._try_card), cache(self._try_power)
        self.odds = lru_cache(_ODDS_KEPT)(self._odds)

    def _odds(self, standing: Hashable) -> float:
        strength = self.network.strength(self.tactics.features(standing, self.pack, self))
        return math.exp(max(-_STRONGEST, min(_STRONGEST, strength)))

    def _try_card(self, card: Card) -> Measures:
        """What it gains at a good moment; and as `defence`, the progress that it saves as an answer."""
        turns, threats = self._positions
        gains = [gain for state in turns if (gain := self._gain(_started(state), card))]
        found = self._at_best(gains)
        saved = self._at_best([gain for state in threats if (gain := self._gain(state.copy(), card))])
        defence = max(0, saved["progress"] - max(0, found["progress"]))
        return found | {"defence": defence, "free": float(bool(gains) and found["plays"] >= 0)}

    def _gain(self, state: CardState, card: Card) -> Measures | None:
        """The most that any use of the card adds to each measure. Only cards that are seen coming count."""
        tactics, seat = self.tactics, state.to_move
        if not (question := tactics.question(state)):
            return None
        state.hands[seat].append(card)
        state.show_hand(seat, -1)
        ask = question[0]
        if not (uses := [move for move in ask.options(state) if tactics.uses(move, card)]):
            return None
        before = tactics.measure(tactics.after(state, ask.SILENCE) if ask.SILENCE else state, seat)
        outcomes = [tactics.measure(tactics.after(state, move), seat) for move in _spread(uses, 12)]
        return {name: max(each[name] for each in outcomes) - before[name] for name in before}

    def _try_power(self, power: Hashable) -> Measures:
        """How much more one move can reach with it; and as `defence`, the share of a rival's moves barred."""
        gains, barred = [], []
        for start in self._positions[0]:
            mover = _started(start).turn
            if pair := self._with_and_without(start, mover, power):
                more, less = map(self._reach, pair)
                gains.append({name: more[name] - less[name] for name in more})
            start = start.copy()
            start.hands[mover] += start.deck[:_CARDS_LENT]
            if pair := self._with_and_without(start, (mover + 1) % start.players, power):
                barred.append(1 - len(pair[0].moves) / len(pair[1].moves))
        return self._at_best(gains) | {"defence": fmean(barred or [0])}

    def _with_and_without(self, start: CardState, seat: int, power: Hashable) -> list[CardState]:
        pair = [start.copy(), start.copy()]
        if not (self.tactics.equip(pair[0], seat, power) and self.tactics.equip(pair[1], seat, None)):
            return []
        pair = [*map(_started, pair)]
        return pair if all(not each.over and self.tactics.plays_left(each) for each in pair) else []

    def _reach(self, state: CardState) -> Measures:
        """Halfway between the most that any move reaches, and any that costs no play."""
        tactics, seat = self.tactics, state.to_move
        state.show_hand(seat, -1)
        now, moves = (
            tactics.measure(state, seat),
            _spread(tactics.shortlist(state, seat, state.moves, 12), 40),
        )
        outcomes = [now, *(tactics.measure(tactics.after(state, move), seat) for move in moves)]
        free = [each for each in outcomes if each["plays"] >= now["plays"]]
        return {name: fmean(max(each[name] for each in some) for some in (outcomes, free)) for name in now}

    def _at_best(self, gains: list[Measures]) -> Measures:
        """The mean of the best quarter: a card is kept for the moment when it is of use."""
        columns = {name: sorted(gain[name] for gain in gains) for name in self._names}
        return {name: fmean(column[len(column) * 3 // 4 :] or [0]) for name, column in columns.items()}

    @cached_property
    def _names(self) -> list[str]:
        return list(self.tactics.measure(self.tactics.deal(self.pack, 0), 0))

    @cached_property
    def _positions(self) -> tuple[Sequence[CardState], Sequence[CardState]]:
        """From careless games: some just before a turn, and some with a seat asked while under attack."""
        tactics, turns, threats = self.tactics, [], []
        for seed in range(_GAMES):
            state, dice = tactics.deal(self.pack, seed), Dice(seed)
            state.advance()
            for _ in range(_MOST_MOVES):
                if not (question := tactics.question(state)):
                    if state.over:
                        break
                    turns.append(state.copy())
                    state.advance()
                    continue
                ask, moves = question
                if ask.SILENCE:
                    move = ask.SILENCE
                    if self._progress(state, move) < tactics.measure(state, ask.seat)["progress"]:
                        threats.append(state.copy())
                else:
                    tried = [dice.pick(moves) for _ in range(_MOVES_TRIED)]
                    move = max(tried, key=lambda each: self._progress(state, each))
                state.stack.pop().answer(state, move)
        return _spread(turns, _POSITIONS), _spread(threats, _THREATS)

    def _progress(self, state: CardState, move: Move) -> float:
        return self.tactics.measure(self.tactics.after(state, move), state.to_move)["progress"]


def _started(state: CardState) -> CardState:
    state = state.copy()
    state.advance()
    return state


def _spread(things: Sequence[Any], most: int) -> Sequence[Any]:
    return things if len(things) <= most else [things[index * len(things) // most] for index in range(most)]


_PACKS_KEPT = 4
_known: list[Trials] = []


def trials_of(tactics: Tactics[Any], pack: Any) -> Trials:
    """Found once for each pack. Comparing is far quicker than hashing when it is the very same one."""
    for trials in _known:
        if trials.pack is pack or trials.pack == pack:
            return trials
    _known[:] = Trials(tactics, pack), *_known[: _PACKS_KEPT - 1]
    return _known[0]
