"""SUET's table."""

from collections.abc import Sequence

from game.art.portraits import Character
from game.content.words import _
from game.games.suet import art
from game.games.suet.table import rule_book
from game.games.suet.table.bench import bench
from game.games.suet.table.board import SuetBoard
from game.games.suet.table.ending import ending
from game.games.suet.table.hint_reasons import reason
from game.games.suet.table.narrator import SuetNarrator
from game.games.suet.table.routes import routes
from game.games.suet.table.sounds import sound
from game.games.suet.table.stops import SuetStops
from game.ui.tables.kit import HouseRule, Kit, StarterChoice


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


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        characters=lambda pack: [Character.of("suet", genius) for genius in pack.geniuses],
        characters_option="geniuses",
        seated=lambda view: [Character.of("suet", view.pack.geniuses[genius]) for genius in view.geniuses],
        opener=StarterChoice("first", _("Who starts"), _("Laugh-off")),
        house_rules=lambda _pack, _people: _house_rules(),
        topics=rule_book.topics,
        topic_of=rule_book.topic_of,
        reason=reason,
        sound=sound,
        board=SuetBoard,
        stops=SuetStops,
        narrator=SuetNarrator,
        routes=routes,
        ending=ending,
        bench=bench(),
    )
