"""Why a card can't go where it was dropped (TM03). These only explain; the rules have already decided."""

from game.content.words import _
from game.games.event_master.rules.moves import Hire, Play
from game.games.event_master.rules.pack import Ability, Action, Employee, Verb
from game.games.event_master.rules.pieces import WAREHOUSE
from game.games.event_master.rules.turn import Refill
from game.games.event_master.rules.view import EventMasterView
from game.rules.cards import Card, Place
from game.rules.hands import HAND_ZONE


def refusal(view: EventMasterView, card: Card | None, source: Place, place: Place | None) -> str:
    if card is None:
        return _("Drop it in your hand.")
    seat, design = view.seat, view.pack.designs[card]
    if not view.moves or seat is None:
        return _("Cards are played only on your own turn.")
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
        return _of_action(view, card, design, place)
    if not view.work and not (
        source.zone != HAND_ZONE and view.employs(seat, Ability.FREE_REMOVAL) and not view.removed_for_free
    ):
        return _("You have already built or removed a piece this turn.")
    if source.zone != HAND_ZONE:
        return _("To remove a piece, drop it on the disposal pile.")
    if view.delays[seat] is not None:
        return _("You are Delayed, so you can't build this turn.")
    return _("Equipment is built in your own Event.")


def _of_action(view: EventMasterView, card: Card, action: Action, place: Place | None) -> str:
    verb = action.main_verb
    if place and place.seat is not None and place.seat != view.seat:
        if verb in (Verb.GIVE_PIECE, Verb.SWAP_PIECES) and view.employs(place.seat, Ability.GATEKEEPER):
            return _("Their Employee lets nothing into that Event.")
        if verb is Verb.DELAY:
            return _("They are Delayed already, or have an Employee who prevents it.")
    where, lack = {
        Verb.DISCARD_PIECE: (
            _("Drop it right on a rival's piece that isn't guarded."),
            _("No rival has an unguarded piece."),
        ),
        Verb.TAKE_PIECE: (
            _("Drop it right on a rival's piece that isn't guarded."),
            _("No rival has an unguarded piece."),
        ),
        Verb.SWAP_PIECES: (
            _("Drop it right on the rival's piece that you want."),
            _("A swap needs a piece of yours and an unguarded one of theirs."),
        ),
        Verb.GIVE_PIECE: (
            _("Drop it on a rival's Event."),
            _("It needs equipment in your hand, and a rival who can be given it."),
        ),
        Verb.DISCARD_EMPLOYEE: (
            _("Drop it right on a rival's piece that has an Employee."),
            _("No rival has an Employee."),
        ),
        Verb.DELAY: (_("Drop it on a rival's Event."), _("No rival can be Delayed just now.")),
        Verb.SEE_OBJECTIVE: (
            _("Drop it on a rival whose Objective you haven't seen."),
            _("You have seen every Objective already."),
        ),
        Verb.SALVAGE: (_("Drop it on the disposal pile."), _("There is no equipment in the disposal pile.")),
        Verb.TAKE_FROM_WAREHOUSE: (
            _("Drop it right on the Warehouse card that you want."),
            _("The Warehouse is empty."),
        ),
        Verb.CLEAR: (
            _("Drop it on one of your pieces, or on a Delay that lies on you."),
            _("You have no piece and no Delay."),
        ),
    }.get(verb, (_("Drop it on your own Event."), ""))
    return where if any(isinstance(move, Play) and move.card == card for move in view.moves) else lack
