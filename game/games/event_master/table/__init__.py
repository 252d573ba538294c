"""Event Master's table."""

from game.art.portraits import Character
from game.content.words import _
from game.games.event_master import art
from game.games.event_master.table import rule_book
from game.games.event_master.table.bench import bench
from game.games.event_master.table.board import EventMasterBoard
from game.games.event_master.table.ending import ending
from game.games.event_master.table.hint_reasons import reason
from game.games.event_master.table.narrator import EventMasterNarrator
from game.games.event_master.table.routes import routes
from game.games.event_master.table.sounds import sound
from game.games.event_master.table.stops import EventMasterStops
from game.ui.tables.kit import HouseRule, Kit, StarterChoice


def _catch_up() -> HouseRule:
    return HouseRule(
        "catch-up",
        _("Catch-up"),
        _("With two players, the starter is dealt one card instead of four."),
        only_with=2,
    )


def _strict_new_hand() -> HouseRule:
    return HouseRule(
        "strict-new-hand", _("Strict new hand"), _("Only a player who can play no card may take a new hand.")
    )


def kit() -> Kit:
    return Kit(
        theme=art.THEME,
        characters=lambda pack: [Character.of("event-master", manager) for manager in pack.managers],
        characters_option="managers",
        seated=lambda view: [Character.of("event-master", view.pack.managers[one]) for one in view.managers],
        opener=StarterChoice("dealer", _("Who deals"), _("Cut the cards")),
        house_rules=lambda _pack, _people: (_catch_up(), _strict_new_hand()),
        topics=rule_book.topics,
        topic_of=rule_book.topic_of,
        reason=reason,
        sound=sound,
        board=EventMasterBoard,
        stops=EventMasterStops,
        narrator=EventMasterNarrator,
        routes=routes,
        ending=ending,
        bench=bench(),
    )
