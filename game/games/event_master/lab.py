"""What the lab counts in Event Master."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core import Event
from game.games.event_master.rules.events import Idled, Why
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import FULL_HAND, WAREHOUSE_SIZE
from game.lab.record import Item, Measures, Record, Recorder, record_of_hands
from game.rules.cards import Moved

_USES = Why.BUILT, Why.HIRED, Why.PLAYED


class EventMasterRecorder(Recorder):
    def __init__(self, pack: Pack) -> None:
        super().__init__(
            [Item("Objective", each.name, each.picture) for each in pack.objectives]
            + [Item("Manager", each.name, each.picture) for each in pack.managers],
            [Item("Equipment", each.name, each.picture) for each in pack.equipment]
            + [Item("Actions and Employees", each.name, each.picture) for each in pack.actions]
            + [Item("Actions and Employees", each.name, each.picture) for each in pack.employees],
        )

    def record(self, end: EventMaster, events: Sequence[Event]) -> Record:
        record, objectives = record_of_hands(events), end.pack.objective_cards
        for seat, objective in enumerate(end.objectives):
            assert objective is not None
            record.roles += (seat, objectives.index(objective)), (seat, len(objectives) + end.managers[seat])
        for event in events:
            if isinstance(event, Moved) and event.why in _USES:
                assert event.source.seat is not None
                assert event.card is not None
                record.used.append((event.source.seat, event.card))
        record.figures = {
            "Cards played, hired or built": len(record.used),
            "Idle turns": Counter(map(type, events))[Idled],
        }
        return record


def flaws(pack: Pack) -> Iterator[str]:
    """An Objective that needs more than the deck holds is refused by the schema."""
    needed = max(pack.event_sizes[4].values()) + 4 * FULL_HAND + WAREHOUSE_SIZE
    if len(pack.draw_pile) < needed:
        yield f"four players need {needed} cards, and the deck has {len(pack.draw_pile)}; add `copies`"


def doubts(pack: Pack) -> Iterator[str]:
    for design in *pack.actions, *pack.employees:
        if design.script.is_blank:
            yield f"{design.name} has only a `text`, so it is printed but not dealt on screen"


MEASURES = Measures(EventMasterRecorder, flaws, doubts)
