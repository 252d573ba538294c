"""What an Event Master move is good for, in a few words."""

from game.content.words import _
from game.core import Move
from game.games.event_master.rules.moves import (
    Build,
    DrawBlind,
    Hire,
    NewHand,
    PickObjective,
    Play,
    Remove,
    Take,
)
from game.games.event_master.rules.pack import Verb
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table.checklist import is_wanted


def reason(view: EventMasterView, move: Move) -> str:
    match move:
        case PickObjective():
            return _("they lie face down, so any will do.")
        case Build(card) | Take(card) if _is_needed(view, card):
            return _("your Objective needs it.")
        case Build():
            return _("you don't need it, but it can be swapped, or mislead your rivals.")
        case Take():
            return _("it is better than a blind draw.")
        case DrawBlind():
            return _("a blind draw is better than what the Warehouse has.")
        case Remove():
            return _("your Event must match exactly.")
        case Hire():
            return _("Employees cost nothing, and make room in your hand.")
        case NewHand():
            return _("this hand does too little for you.")
        case Play(card):
            return _of_verb(view.pack.action(card).main_verb)
    return _("keep the rest for later.")


def _is_needed(view: EventMasterView, card: int) -> bool:
    assert view.seat is not None
    needs, pack = view.needs_of(view.seat), view.pack
    return bool(
        needs and pack.is_equipment(card) and is_wanted(needs, view.tally(view.seat), pack.kind_of(card))
    )


def _of_verb(verb: Verb) -> str:
    match verb:
        case Verb.DISCARD_PIECE | Verb.GIVE_PIECE | Verb.DISCARD_EMPLOYEE | Verb.DELAY:
            return _("it sets a rival back.")
        case Verb.SEE_OBJECTIVE:
            return _("you will know how near that rival is.")
        case Verb.SALVAGE | Verb.TAKE_FROM_WAREHOUSE | Verb.DRAW:
            return _("it improves your hand.")
    return _("it gets more done this turn.")
