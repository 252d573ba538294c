"""SUET's table."""

from collections.abc import Sequence

from game.art import suet as art
from game.art.portraits import Character
from game.content.words import _
from game.ui.tables.kit import HouseRule, Kit, Opener
from game.ui.tables.suet.board import SuetBoard
from game.ui.tables.suet.ending import ending
from game.ui.tables.suet.manners import SuetManners
from game.ui.tables.suet.routes import routes
from game.ui.tables.suet.voice import SuetVoice


def _house_rules() -> Sequence[HouseRule]:
    return (
        HouseRule(
            "catch-up",
            _("Catch-up"),
            _("The last to play is dealt five cards, which evens out the starter's lead."),
        ),
        HouseRule(
            "restock",
            _("Restock"),
            _("When the Deck is reshuffled, the Black Market's older cards go back into it."),
        ),
    )


_HOW_TO_PLAY = (
    (
        _("The goal"),
        _(
            "Be first to have four unbroken Components in your Lab: Red, Blue, Green and Purple. You may "
            "build those with your genius's symbol, and Universal ones, which show a globe."
        ),
    ),
    (
        _("Your turn"),
        _(
            "You draw a card, then make one play: build a Component, play a card, trade a Component at "
            "the Black Market, or discard. With three cards or fewer you may pass. Then discard down to "
            "five."
        ),
    ),
    (
        _("The mouse"),
        _(
            "Drag a card to where it should go, or click it and then click the place. Cards that glow "
            "green can be played now. Rest on any card to read it, and click a pile to look through it."
        ),
    ),
    (
        _("Broken Components"),
        _("A broken one lies upside down and doesn't count. Repair it, or build the same colour over it."),
    ),
    (
        _("Instant Actions"),
        _(
            "These cost no play, and can answer anyone's card while it waits in the middle. Press “Hold "
            "on!” to stop the countdown. A Block cancels an Action or an Instant, even another Block."
        ),
    ),
    (
        _("Setbacks"),
        _(
            "One drawn at the start of your turn strikes you, and you lose the turn. One that you get in "
            "any other way can be played on a rival."
        ),
    ),
    (
        _("Enhancements"),
        _(
            "Lay one in your Lab for its power, or in a rival's, upside down, as a Hindrance. You can "
            "give up your Enhancement to block a Setback."
        ),
    ),
    (
        _("Cheats"),
        _("A Cheat lets you build another genius's Component, or keep a stolen one in your Lab."),
    ),
)


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        tagline=_("Build a doomsday device. Break theirs."),
        characters=lambda pack: [Character.of("suet", genius) for genius in pack.geniuses],
        characters_option="geniuses",
        seated=lambda view: [Character.of("suet", view.pack.geniuses[genius]) for genius in view.geniuses],
        opener=Opener("first", _("Who starts"), _("Laugh-off")),
        house_rules=_house_rules(),
        how_to_play=_HOW_TO_PLAY,
        board=SuetBoard,
        manners=SuetManners,
        voice=SuetVoice,
        routes=routes,
        ending=ending,
    )
