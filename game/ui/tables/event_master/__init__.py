"""Event Master's table."""

from game.art import event_master as art
from game.art.portraits import Character
from game.content.words import _
from game.rules.event_master.opening import ChooseObjective
from game.rules.event_master.view import EventMasterView
from game.ui.tables.event_master.board import EventMasterBoard
from game.ui.tables.event_master.ending import ending
from game.ui.tables.event_master.routes import routes
from game.ui.tables.event_master.voice import EventMasterVoice
from game.ui.tables.kit import HouseRule, Kit, Manners, Opener


class EventMasterManners(Manners):
    def is_open(self, view: EventMasterView) -> bool:
        return isinstance(view.question, ChooseObjective)


def _catch_up() -> HouseRule:
    return HouseRule(
        "catch-up", _("Catch-up"), _("With two players, the starter is dealt one card instead of four.")
    )


_HOW_TO_PLAY = (
    (
        _("The goal"),
        _(
            "Your secret Objective lists the Video, Sound, Light and Branding that your event needs. The "
            "first Event to match its Objective exactly wins. One piece too many is no match."
        ),
    ),
    (
        _("Your turn"),
        _(
            "Build one piece of equipment, or remove one of your own. Also play as many Actions and "
            "Employees as you like, in any order. Then refill to four cards."
        ),
    ),
    (
        _("The mouse"),
        _(
            "Drag equipment onto your stage, or from it to the disposal pile. Drag an Employee onto one of "
            "your pieces, and an Action onto its target. Rest on any card to read it."
        ),
    ),
    (
        _("The refill"),
        _("Take each card from the Warehouse, where everyone sees it, or blind from the draw pile."),
    ),
    (
        _("Employees"),
        _(
            "Each works on one piece, and is discarded if that piece leaves. You may have three, and may "
            "exchange one for another from your hand."
        ),
    ),
    (
        _("A useless hand"),
        _("If you have done nothing yet this turn, “New hand” swaps it for four cards and ends the turn."),
    ),
    (
        _("Take care"),
        _(
            "Every Event is checked after every card, so a careless gift or discard can make a rival win. "
            "Watch what they build, and bluff if you dare."
        ),
    ),
)


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        tagline=_("Stage a secret event before they do."),
        characters=lambda pack: [Character.of("event-master", manager) for manager in pack.managers],
        characters_option="managers",
        seated=lambda view: [Character.of("event-master", view.pack.managers[one]) for one in view.managers],
        opener=Opener("dealer", _("Who deals"), _("Cut the cards")),
        house_rules=(_catch_up(),),
        how_to_play=_HOW_TO_PLAY,
        board=EventMasterBoard,
        manners=EventMasterManners,
        voice=EventMasterVoice,
        routes=routes,
        ending=ending,
    )
