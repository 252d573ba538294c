"""When a game of Event Master stops for a person (TM15, TM16)."""

from collections.abc import Sequence

from game.core import Move
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.view import EventMasterView
from game.rules.language.resolving import Skip
from game.ui.tables.kit import AnswerRound, Stops
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import needs_no_secret

BEAT = 1.6


class EventMasterStops(Stops):
    def round_of(self, view: EventMasterView) -> AnswerRound | None:
        is_round = isinstance(view.question, Answer)
        return AnswerRound((view.turns, view.announced), BEAT, Skip()) if is_round else None

    def round_alone(self, roster: Roster, view: EventMasterView) -> AnswerRound | None:
        """Answers are few, so the game simply stops whenever one could be played."""
        return None

    def is_open(self, view: EventMasterView) -> bool:
        return isinstance(view.question, ChooseObjective) or needs_no_secret(view)

    def blind_moves(self, view: EventMasterView) -> Sequence[Move]:
        return (Skip(),) if isinstance(view.question, Answer) else ()
