"""The search for plays that win together in one turn, though none of them would alone."""

from collections import Counter
from collections.abc import Hashable, Iterator

from game.core import Move
from game.games.event_master.bots.forecast import forecast
from game.games.event_master.bots.gap import Gap
from game.games.event_master.bots.judge import Judge
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.turn_reach import is_within_reach
from game.games.event_master.rules.moves import Build, Hire, Play, Remove
from game.games.event_master.rules.pack import Ability, Action, Employee, Equipment, Verb
from game.games.event_master.rules.pieces import AtCard, AtPiece, AtSeat, Swap, Target
from game.games.event_master.rules.turn import MOST_EMPLOYEES
from game.rules.cards import Card, distinct

LONGEST_FINISH = 5
"""Plays. It bounds the search in a pack that is all extra work."""
EACH_PLAY = 0.99
"""What is left of a win for each play that it is away, so that the shortest way is taken."""
FINISHING_ABILITIES = (Ability.WILD, Ability.FREE_REMOVAL)


class FinishSearch:
    """For the moves of one view. Plays in another order lead to the same place, which is searched once."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._chances: dict[Hashable, float] = {}

    def chance(self, sketch: Sketch, plays: int = LONGEST_FINISH - 1) -> float:
        """Of winning in this turn with the cards in sight. It is less if a rival might match on the way."""
        gap = sketch.gap()
        if gap.steps == 0:
            return 1.0  # EM18: on our turn we win any tie
        if plays == 0 or not is_within_reach(sketch, gap):
            return 0.0
        if (key := (plays, _essence(sketch))) not in self._chances:
            onward = (self.chance(forecast(sketch, move), plays - 1) for move in next_plays(sketch, gap))
            best = max(onward, default=0.0)
            self._chances[key] = best * EACH_PLAY * (1 - self._judge.risk(sketch)) if best else 0.0
        return self._chances[key]


def _essence(sketch: Sketch) -> Hashable:
    """What a finish depends on, without the pieces' numbers, names and order."""
    events = tuple(
        frozenset(Counter((sketch.pack.kind_of(each.card), each.employee) for each in event).items())
        for event in sketch.events
    )
    cards = tuple(sorted(sketch.hand)), tuple(sketch.warehouse)
    return events, cards, sketch.work, sketch.removed_for_free, sketch.is_delayed


def next_plays(sketch: Sketch, gap: Gap) -> Iterator[Move]:
    """The legal moves that might bring our own Event nearer."""
    for card in distinct(sketch.hand):
        match design := sketch.pack.designs[card]:
            case Equipment() if gap.missing and sketch.work and not sketch.is_delayed:
                yield Build(card)  # even a wrong one, which may then be swapped or made wild
            case Action():
                yield from (Play(card, target) for target in _targets(sketch, gap, design.main_verb))
            case Employee(ability=ability) if ability in FINISHING_ABILITIES:
                yield from _hires(sketch, card)
    if sketch.work or sketch.has_free_removal:
        yield from (Remove(at.number) for at in _surplus(sketch, gap))


def _targets(sketch: Sketch, gap: Gap, verb: Verb) -> list[Target]:
    pack = sketch.pack
    match verb:
        case Verb.TAKE_PIECE if gap.missing:
            return [*_loot(sketch)]
        case Verb.SWAP_PIECES:
            return [
                Swap(mine, theirs)
                for mine in _surplus(sketch, gap)
                for theirs in _loot(sketch)
                if gap.short[pack.kind_of(sketch.piece(theirs).card)]
                and not sketch.employs(theirs.seat, Ability.GATEKEEPER)
            ]
        case Verb.CLEAR:
            return [*_surplus(sketch, gap), *([AtSeat(sketch.me)] if sketch.is_delayed else [])]
        case Verb.SALVAGE if gap.missing:
            by_kind = {pack.kind_of(card): card for card in sketch.discards if pack.is_equipment(card)}
            return [*map(AtCard, by_kind.values())]
        case Verb.TAKE_FROM_WAREHOUSE:
            return [*map(AtCard, distinct(sketch.warehouse))]
        case Verb.EXTRA_WORK:
            return [AtSeat(sketch.me)]
    return []


def _hires(sketch: Sketch, card: Card) -> list[Hire]:
    staffed = [piece.number for piece in sketch.events[sketch.me] if piece.employee is not None]
    dismissals = [None] if len(staffed) < MOST_EMPLOYEES else staffed
    return [
        Hire(card, at.number, dismiss)
        for at in _one_of_each(sketch, sketch.me)
        for dismiss in ([at.number] if at.number in staffed else dismissals)
    ]


def _surplus(sketch: Sketch, gap: Gap) -> list[AtPiece]:
    if not gap.surplus:
        return []
    mine = _one_of_each(sketch, sketch.me)
    # With no type over, it is a wild piece that is too many, and it can stand in for any other.
    return [at for at in mine if gap.over[sketch.pack.kind_of(sketch.piece(at).card)]] or mine


def _loot(sketch: Sketch) -> list[AtPiece]:
    rivals = (seat for seat in range(len(sketch.events)) if seat != sketch.me)
    pieces = (at for rival in rivals for at in _one_of_each(sketch, rival))
    return [at for at in pieces if sketch.ability_on(sketch.piece(at)) is not Ability.GUARD]


def _one_of_each(sketch: Sketch, seat: int) -> list[AtPiece]:
    """Pieces of one type and with the same Employee are alike, so only one need be tried."""
    numbers = {(sketch.pack.kind_of(each.card), each.employee): each.number for each in sketch.events[seat]}
    return [AtPiece(seat, number) for number in numbers.values()]
