"""What one of our own moves does to a sketch."""

from game.core import Move
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.rules.moves import Build, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pack import Effect, Verb
from game.games.event_master.rules.pieces import AtCard, AtPiece, AtSeat, Gift, Swap, Target
from game.rules.cards import Card


def forecast(before: Sketch, move: Move) -> Sketch:
    sketch, me = before.copy(), before.me
    match move:
        case Play(card, target):
            sketch.hand.remove(card)
            for effect in sketch.pack.action(card).effects:
                _imagine(sketch, card, effect, target)
        case Build(card):
            sketch.hand.remove(card)
            sketch.install(me, card)
            sketch.work -= 1
        case Remove(piece):
            if sketch.has_free_removal:
                sketch.removed_for_free = True
            else:
                sketch.work -= 1
            sketch.discards.append(sketch.lift(AtPiece(me, piece)))
        case Hire(card, piece, dismiss):
            sketch.hand.remove(card)
            if dismiss is not None:
                sketch.staff(AtPiece(me, dismiss), None)
            sketch.staff(AtPiece(me, piece), card)
        case Take(card):
            sketch.warehouse.remove(card)
            sketch.hand.append(card)
        case NewHand():
            sketch.hand.clear()
            sketch.work, sketch.removed_for_free = 0, True
    return sketch


def _imagine(sketch: Sketch, action: Card, effect: Effect, target: Target) -> None:
    me = sketch.me
    match effect.verb, target:
        case Verb.DISCARD_PIECE | Verb.CLEAR, AtPiece() as piece:
            sketch.discards.append(sketch.lift(piece))
        case Verb.CLEAR, AtSeat():
            sketch.delays[me] = None
        case Verb.TAKE_PIECE, AtPiece() as piece:
            sketch.install(me, sketch.lift(piece))
        case Verb.SWAP_PIECES, Swap(mine, theirs):
            sketch.install(me, sketch.lift(theirs))
            sketch.install(theirs.seat, sketch.lift(mine))
        case Verb.GIVE_PIECE, Gift(rival, card):
            sketch.hand.remove(card)
            sketch.install(rival, card)
        case Verb.DISCARD_EMPLOYEE, AtPiece() as piece:
            sketch.staff(piece, None)
        case Verb.DELAY, AtSeat(rival):
            sketch.delays[rival] = action
        case Verb.SEE_OBJECTIVE, AtSeat(rival):
            sketch.peeked_at = rival
        case Verb.SALVAGE, AtCard(card):
            sketch.discards.remove(card)
            sketch.hand.append(card)
        case Verb.TAKE_FROM_WAREHOUSE, AtCard(card):
            sketch.warehouse.remove(card)
            sketch.hand.append(card)
        case Verb.EXTRA_WORK, _:
            sketch.work += effect.amount
        case Verb.DRAW, _ if effect.amount <= sketch.deck_size:
            # Counting on a reshuffle could have two drawing cards fetch each other for ever.
            sketch.drawn += effect.amount
