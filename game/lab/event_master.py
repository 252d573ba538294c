"""What the lab counts in Event Master."""

from collections import Counter
from collections.abc import Sequence

from game.core import Event
from game.lab.record import Census, Item, Record, record_of_hands
from game.rules.cards import Moved
from game.rules.event_master.events import Idled, Why
from game.rules.event_master.pack import Pack
from game.rules.event_master.state import EventMaster

_USES = Why.BUILT, Why.HIRED, Why.PLAYED


class EventMasterCensus(Census):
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


CENSUS = EventMasterCensus
