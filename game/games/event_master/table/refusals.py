"""Why a card can't go where it was dropped (TM03). These only explain; the rules have already decided."""

from game.content.words import _
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.moves import Hire, Play
from game.games.event_master.rules.nouns import EMPLOYEE, PIECE, PILES, noun_of
from game.games.event_master.rules.pack import Action, Employee
from game.games.event_master.rules.pieces import WAREHOUSE, AtPiece, Gift, Swap
from game.games.event_master.rules.turn import Refill
from game.games.event_master.rules.view import EventMasterView
from game.rules.cards import Card, Place
from game.rules.hands import HAND_ZONE
from game.rules.language.selecting import power
from game.rules.language.syntax import AtCard, AtSeat
from game.ui.tables.script_words import protection, why_not_now, why_unplayable
from game.ui.tables.sites import Sites


def refusal(
    sites: Sites, view: EventMasterView, card: Card | None, source: Place, place: Place | None
) -> str:
    if card is None:
        return _("Drop it in your hand.")
    seat, design = view.seat, view.pack.designs[card]
    if not view.moves or seat is None:
        return _("Cards are played only on your own turn.")
    if reason := why_not_now(view):
        return reason
    is_answer = isinstance(design, Action) and design.answer
    if is_answer != isinstance(view.question, Answer):
        return (
            _("An answer is played against a rival's Action.")
            if is_answer
            else _("Only an answer can be played just now.")
        )
    if isinstance(view.question, Refill):
        return (
            _("Drop it in your hand.") if source == WAREHOUSE else _("Your turn is over: refill your hand.")
        )
    if source.zone == "crew":
        if not any(isinstance(move, Hire) for move in view.moves):
            return _("An Employee leaves only in exchange for one from your hand.")
        return _("An Employee never moves. To exchange one, drop it on the disposal pile.")
    if isinstance(design, Employee):
        return (
            _("Drop it right on one of your own pieces.")
            if view.events[seat]
            else _("An Employee needs a piece to work on: build one first.")
        )
    if isinstance(design, Action):
        return _of_action(sites, view, card, design, place)
    if not view.work and not (
        source.zone != HAND_ZONE and view.has_free_removal(seat) and not view.removed_for_free
    ):
        return _("You have already built or removed a piece this turn.")
    if source.zone != HAND_ZONE:
        return _("To remove a piece, drop it on the disposal pile.")
    if view.is_delayed(seat):
        return _("You are Delayed, so you can't build this turn.")
    if not view.may_build(seat, card):
        return _("A power keeps you from building that type.")
    return _("Equipment is built in your own Event.")


def _of_action(sites: Sites, view: EventMasterView, card: Card, action: Action, place: Place | None) -> str:
    targets = [move.target for move in view.moves if isinstance(move, Play) and move.card == card]
    if reason := protection(sites, view, card, place.seat if place else None):
        return reason
    if not targets:
        return why_unplayable(sites, view, card)
    noun = noun_of(action.script.lead)
    rival = place.seat if place and place.seat != view.seat else None
    match targets[-1]:
        case Gift() | Swap() if rival is not None and power(view, rival, "gatekeeper"):
            return _("Their Employee lets nothing into that Event.")
        case Swap():
            return _("Drop it right on the rival's piece that you want.")
        case AtPiece(view.seat) if noun not in (PIECE, EMPLOYEE):
            return _("Drop it on one of your pieces, or on a Delay that lies on you.")
        case AtPiece(view.seat):
            return _("Drop it right on one of your own pieces.")
        case AtPiece() if noun is EMPLOYEE:
            return _("Drop it right on a rival's piece that has an Employee.")
        case AtPiece():
            return _("Drop it right on a rival's piece that isn't guarded.")
        case AtCard() if PILES[noun] == WAREHOUSE:
            return _("Drop it right on the Warehouse card that you want.")
        case AtCard():
            return _("Drop it on the disposal pile.")
        case AtSeat(view.seat):
            return _("Drop it on your own Event.")
    return _("Drop it on a rival's Event.") if rival is None else _("It wouldn't work on that rival.")
