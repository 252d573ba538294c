"""Bad Guys' table."""

from game.art.bad_guys.legend import THEME
from game.art.portraits import Character
from game.content.words import _
from game.rules.bad_guys.contests import Propose, Raise
from game.rules.bad_guys.orders import ChooseOrders
from game.rules.bad_guys.view import BadGuysView
from game.ui.tables.bad_guys.board import BadGuysBoard
from game.ui.tables.bad_guys.ending import ending
from game.ui.tables.bad_guys.routes import routes
from game.ui.tables.bad_guys.voice import BadGuysVoice
from game.ui.tables.kit import HouseRule, Kit, Manners, Opener


class BadGuysManners(Manners):
    def is_open(self, view: BadGuysView) -> bool:
        return not isinstance(view.question, ChooseOrders)

    def bot_pause(self, view: BadGuysView) -> float:
        """A round holds dozens of small moves, so bots linger only over a dispute."""
        return 0.9 if isinstance(view.question, Propose | Raise) else 0.1


def _length() -> HouseRule:
    return HouseRule(
        "timer",
        _("Length"),
        _("Each hero who is awake lowers the timer by one a round. The game ends when it reaches 1."),
        (("100", _("Full: timer 100")), ("50", _("Half: timer 50")), ("25", _("Short: timer 25"))),
    )


_HOW_TO_PLAY = (
    (
        _("The goal"),
        _(
            "Have the most points when the timer runs out. Each of your terror cubes scores 1 every "
            "round, and a finished scheme 6."
        ),
    ),
    (
        _("Orders"),
        _(
            "Everyone secretly gives their villain and three gangs an order each: Move, Collect tiles, "
            "Terrorize to place a cube, or Lure a hero. Then each player carries theirs out."
        ),
    ),
    (
        _("Moving"),
        _(
            "Go next door, or home. From your hideout or a place with your cube, go anywhere in or beside "
            "that connected territory."
        ),
    ),
    (
        _("Fights and auctions"),
        _(
            "Moving onto a rival starts a fight, or an auction if both agree. A gang rolls a D6 plus its "
            "goons, a villain a D6 plus 5. The loser goes home."
        ),
    ),
    (
        _("Heroes"),
        _(
            "They land where the dice say, fight whoever is there, clear cubes, and sweep units off the "
            "trucks that they pass. Beating one scores 5 for everyone, and its token is 5 more for you at "
            "the end."
        ),
    ),
    (
        _("Schemes and skills"),
        _(
            "In step 5, fix tiles so that edges of the right colour face a scheme. Once finished, conduct "
            "it on any location: rivals go home, and its squares and tiles are yours. Edges facing a "
            "placed skill raise its level."
        ),
    ),
    (
        _("Supply"),
        _(
            "Power, Respect and Connections pay for things. A spent token needs three steps to be active "
            "again. Cubes earn steps in their district's colour; Green steps go anywhere."
        ),
    ),
)


def kit() -> Kit:
    return Kit(
        theme=THEME,
        tagline=_("Terrorize a city. Mind the heroes."),
        characters=lambda pack: [Character.of("bad-guys", villain) for villain in pack.villains],
        characters_option="villains",
        seated=lambda view: [
            Character.of("bad-guys", view.table.pack.villains[each]) for each in view.table.villains
        ],
        opener=Opener("first", _("Who is baddest"), _("Roll for it")),
        house_rules=(_length(),),
        how_to_play=_HOW_TO_PLAY,
        board=BadGuysBoard,
        manners=BadGuysManners,
        voice=BadGuysVoice,
        routes=routes,
        ending=ending,
    )
