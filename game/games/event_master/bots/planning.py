"""Judging a move by our chance of winning, once the rest of the turn has been played as well as it can be."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import chain

from game.bots.odds import POINTS_PER_LOG_ODDS, odds_of
from game.core import Move
from game.games.event_master.bots.features import Standing, features, leads
from game.games.event_master.bots.finish import next_plays
from game.games.event_master.bots.forecast import forecast
from game.games.event_master.bots.guess import guess_with_hand
from game.games.event_master.bots.judge import Judge
from game.games.event_master.bots.scoring import FUSS, VICTORY, is_stuck
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.weights import WEIGHTS
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove
from game.games.event_master.rules.pack import Ability, Verb
from game.games.event_master.rules.pieces import Swap
from game.games.event_master.rules.turn import Manage
from game.games.event_master.rules.view import FULL_HAND, EventMasterView
from game.rules.cards import Card, unseen

TRUST = 0.85
"""The fitted chances' share of a judgement. `worth` has the rest, for what they can't tell apart."""
FURTHER_PLAYS = 2
SAVES_THE_WORK = 0.02
"""Taken off a build or removal, so that what draws a card or clears the way comes first."""


class Planner:
    """For the moves of one view."""

    def __init__(self, view: EventMasterView) -> None:
        self.view = view
        self._judge = Judge(view)
        self._now = self._judge.now
        rivals = (seat for seat in range(view.players) if seat != view.seat)
        self.guesses = {rival: guess_with_hand(view, rival) for rival in rivals}
        self._rivals_odds: dict[Hashable, float] = {}
        self._points: dict[Hashable, float] = {}

    @property
    def chance(self) -> float:
        """Ours, if the turn ended here."""
        return 1 / (1 + math.exp(-self._log_odds(self._now)))

    def score(self, move: Move) -> float:
        """In the points of `worth`, but from no zero: only the differences between moves mean anything."""
        if isinstance(move, EndTurn):
            is_jammed = NewHand() in self.view.moves and is_stuck(self._now)
            return -VICTORY if is_jammed else self._at_rest(self._now)
        if isinstance(move, DrawBlind):
            return self._after_blind_draw()
        after = forecast(self._now, move)
        if isinstance(move, NewHand):
            return self._at_rest(after, new_cards=max(FULL_HAND, after.drawn))
        fuss = FUSS + SAVES_THE_WORK * isinstance(move, Build | Remove)
        return self._at_best(after, FURTHER_PLAYS, move) - fuss

    def _at_best(self, sketch: Sketch, plays: int, last: Move) -> float:
        best = self._at_rest(sketch)
        if plays and sketch.gap().steps and isinstance(self.view.question, Manage):
            for move in self._sequels(sketch, last):
                best = max(best, self._at_best(forecast(sketch, move), plays - 1, move) - FUSS)
        return best

    def _sequels(self, sketch: Sketch, last: Move) -> Iterator[Move]:
        """The turn's work, and what puts a wrong build right. Other cards are as good played first."""
        pack = sketch.pack
        for move in next_plays(sketch, sketch.gap()):
            match move:
                case Build(card) if sketch.gap().short[pack.kind_of(card)]:
                    yield move
                case Remove():
                    yield move
                case Play(_, Swap()) if isinstance(last, Build):
                    yield move
                case Hire(card) if isinstance(last, Build) and pack.ability_of(card) is Ability.WILD:
                    yield move
                case Play(card) if pack.action(card).main_verb is Verb.EXTRA_WORK and not sketch.work:
                    yield move

    def _after_blind_draw(self) -> float:
        view = self.view
        pile = unseen(view.pack.draw_pile, chain(*view.known, view.open_cards())) or view.discards
        total = 0.0
        for card, copies in Counter(pile).items():
            sketch = self._now.copy()
            sketch.hand.append(card)
            total += copies * self._at_rest(sketch)
        return total / len(pile)

    def _at_rest(self, sketch: Sketch, new_cards: int = 0) -> float:
        """With the turn ended there. Only cards' types matter, so most sketches were seen before."""
        events = tuple(self._outline(sketch, seat) for seat in range(self.view.players))
        hand = tuple(sorted(self._type_of(card) for card in sketch.hand))
        key = events, hand, tuple(sketch.warehouse), sketch.drawn + new_cards, sketch.peeked_at
        if key not in self._points:
            rest = sketch.copy()
            rest.work, rest.removed_for_free = 0, True
            by_chance = POINTS_PER_LOG_ODDS * self._log_odds(rest, new_cards)
            by_chance -= VICTORY * self._judge.risk(rest) / POINTS_PER_LOG_ODDS
            self._points[key] = TRUST * by_chance + (1 - TRUST) * self._judge.gain(rest)
        return self._points[key]

    def _log_odds(self, sketch: Sketch, new_cards: int = 0) -> float:
        me, lead = sketch.me, leads(sketch)
        served = sketch.copy()
        served.delays[me] = None  # EM20
        wait = self.view.players - 1
        ours = Standing(me, tuple(sketch.hand), sketch.drawn + new_cards, wait, lead[me], not new_cards)
        theirs = sum(self._odds_of_rival(sketch, rival, lead[rival]) for rival in self.guesses)
        return math.log(odds_of(features(served, ours, sketch.needs), WEIGHTS) / theirs)

    def _odds_of_rival(self, sketch: Sketch, rival: int, lead: int) -> float:
        view, key = self.view, (rival, lead, self._outline(sketch, rival))
        if key not in self._rivals_odds:
            known, wait = view.known[rival], (rival - sketch.me - 1) % view.players
            standing = Standing(rival, known, view.hand_sizes[rival] - len(known), wait, lead, False)
            self._rivals_odds[key] = sum(
                chance * odds_of(features(sketch, standing, needs), WEIGHTS)
                for needs, chance in self.guesses[rival]
            )
        return self._rivals_odds[key]

    def _outline(self, sketch: Sketch, seat: int) -> Hashable:
        pieces = [(self._type_of(piece.card), piece.employee or 0) for piece in sketch.events[seat]]
        return tuple(sorted(pieces)), sketch.delays[seat] is None

    def _type_of(self, card: Card) -> int:
        """Equipment's type, below zero; any other card stands for itself."""
        pack = self.view.pack
        return -1 - pack.kind_of(card) if pack.is_equipment(card) else card
