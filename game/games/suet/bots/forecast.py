"""The table as it will be after a move, if nobody answers.

Announced cards are resolved too, newest first. So a Block needs no judgement of its own: it is
as good as the forecast with it is better than the forecast without.
"""

from game.core import Move
from game.games.suet.bots.effects import imagine
from game.games.suet.bots.sketch import Sketch
from game.games.suet.rules.answers import ChooseLoss, OfferCheat, OfferShield
from game.games.suet.rules.choices import ChooseFromHand
from game.games.suet.rules.moves import (
    Build,
    Buy,
    Choose,
    Decline,
    Discard,
    FreeRepair,
    Play,
    Shield,
    UseCheat,
)
from game.games.suet.rules.pack import AIMS, Aim, Colour, Component, Effect, Enhancement, Setback, Trick, Verb
from game.games.suet.rules.pieces import Announcement, AtComponent, AtSeat, Part, Target, Upgrade
from game.rules.cards import Card


def forecast(before: Sketch, move: Move | None = None) -> Sketch:
    """With no move, what is coming anyway."""
    sketch = before.copy()
    if move is not None:
        _make(sketch, move)
    _look_for_winner(sketch)
    # A card that is resolving has had its effect, except for a Setback that may yet be shielded.
    shieldable = isinstance(sketch.view.question, OfferShield)
    while sketch.pending and sketch.winner is None:
        newest, sketch.pending = sketch.pending[-1], sketch.pending[:-1]
        if shieldable or not newest.resolving:
            _resolve(sketch, newest)
            _look_for_winner(sketch)
    return sketch


def _make(sketch: Sketch, move: Move) -> None:
    me, question = sketch.me, sketch.view.question
    match move:
        case Play(card, target, pay):
            _announce(sketch, card, target, None, pay)
        case Build(card, cheat, pay):
            _announce(sketch, card, AtSeat(me), cheat, pay)
        case Buy(give, take):
            sketch.discard(me, give)
            sketch.give(me, take)
        case Discard(card):
            sketch.discard(me, card)
        case FreeRepair(colour) if part := sketch.mine.lab.parts[colour]:
            sketch.set_part(me, colour, Part(part.card, cheat=part.cheat))
        case Shield():
            sketch.update(sketch.mine.with_upgrade(None))
            sketch.pending = sketch.pending[:-1]
        case Choose(card) if isinstance(question, ChooseLoss):
            imagine(sketch, question.effect, me, AtComponent(me, sketch.view.pack.colour_of(card), card))
        case Choose(card) if isinstance(question, ChooseFromHand):
            sketch.take(question.holder, card)
            if question.keep:
                sketch.give(me, card)
        case UseCheat(cheat) if isinstance(question, OfferCheat):
            loot = _lift(sketch, question.loot)
            sketch.take(me, cheat)
            sketch.set_part(me, question.loot.colour, Part(loot.card, loot.broken, cheat))
        case Decline() if isinstance(question, OfferCheat):
            sketch.give(me, _lift(sketch, question.loot).card)


def _announce(sketch: Sketch, card: Card, target: Target, cheat: Card | None, pay: Card | None) -> None:
    announcement = Announcement(sketch.view.announcements, sketch.me, card, target, cheat)
    sketch.pending += (announcement,)
    for spent in announcement.cards:
        sketch.take(sketch.me, spent)
    if pay is not None:
        sketch.discard(sketch.me, pay)


def _lift(sketch: Sketch, at: AtComponent) -> Part:
    part = sketch.holdings[at.seat].lab.parts[at.colour]
    assert part
    sketch.set_part(at.seat, at.colour, None)
    return part


def _resolve(sketch: Sketch, announcement: Announcement) -> None:
    seat, card, target = announcement.seat, announcement.card, announcement.target
    match design := sketch.view.pack.designs[card]:
        case Component(colour=colour) if sketch.holdings[seat].lab.has_room(colour, announcement.broken):
            sketch.set_part(seat, colour, Part(card, announcement.broken, announcement.cheat))
        case Component():
            sketch.give(seat, card)
        case Enhancement() if isinstance(target, AtSeat):
            sketch.update(sketch.holdings[target.seat].with_upgrade(Upgrade(card, target.seat != seat)))
        case Setback() if isinstance(target, AtSeat):
            if announcement.drawn:  # SU08
                sketch.add_plays(seat, -1)
            for effect in design.effects:
                if not (announcement.drawn and effect.verb is Verb.LOSE_PLAY):  # that very play
                    _strike(sketch, effect, seat, target.seat)
        case Trick():
            for effect in design.effects:
                imagine(sketch, effect, seat, AtSeat(seat) if AIMS[effect.verb] is Aim.SELF else target)


def _strike(sketch: Sketch, effect: Effect, seat: int, victim: int) -> None:
    """SU09: the victim picks the Component, and would rather lose a broken one."""
    if AIMS[effect.verb] is not Aim.RIVAL_COMPONENT:
        imagine(sketch, effect, seat, AtSeat(victim))
        return
    parts = [part for part in sketch.holdings[victim].lab.parts if part]
    if effect.verb is Verb.BREAK:
        parts = [part for part in parts if not part.broken]
    if parts:
        card = max(parts, key=lambda part: part.broken).card
        imagine(sketch, effect, seat, AtComponent(victim, sketch.view.pack.colour_of(card), card))


def _look_for_winner(sketch: Sketch) -> None:
    for holding in sketch.holdings:
        if all(holding.lab.parts) and holding.lab.working == len(Colour):
            sketch.winner = holding.seat
