"""What the lab counts in SUET."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core import Event
from game.games.suet.rules.events import Announced, Blocked
from game.games.suet.rules.pack import Component, Enhancement, Pack, Setback
from game.games.suet.rules.state import Suet
from game.lab.record import Item, Measures, Record, Recorder, record_of_hands
from game.rules.cards import Card

_PLAYS = "Instants, Actions and Enhancements"


class SuetRecorder(Recorder):
    def __init__(self, pack: Pack) -> None:
        cards = (_item(pack, card) for card in range(len(pack.designs)))
        super().__init__((Item("Genius", genius.name, genius.picture) for genius in pack.geniuses), cards)

    def record(self, end: Suet, events: Sequence[Event]) -> Record:
        record = record_of_hands(events)
        record.roles += enumerate(end.geniuses)
        for played in (event.announcement for event in events if isinstance(event, Announced)):
            if played.drawn:  # a Setback that struck its drawer
                record.drawn.append((played.seat, played.card))
            elif not (played.stolen or played.repair):
                record.used.append((played.seat, played.card))
            if played.cheat is not None:
                record.used.append((played.seat, played.cheat))
        record.figures = {
            "Cards played or built": len(record.used),
            "Cards blocked": Counter(map(type, events))[Blocked],
            "Components left in the Black Market": len(end.market),
        }
        return record


def _item(pack: Pack, card: Card) -> Item:
    match design := pack.designs[card]:
        case Component():
            group = "Universal Components" if pack.genius_of(card) is None else "Geniuses’ Components"
            return Item(group, design.flavour_name, design.picture)
        case Enhancement(enhancement=up, hindrance=down):
            return Item(_PLAYS, f"{up.name} / {down.name}", up.picture)
        case _:
            return Item("Setbacks" if isinstance(design, Setback) else _PLAYS, design.name, design.picture)


def flaws(pack: Pack) -> Iterator[str]:
    """A colour that nobody can build is refused by the schema: every set has one of each."""
    if all(map(pack.is_component, pack.cards_in_play(()))):
        yield "the deck holds nothing but Components, so hands can't be dealt; add some `actions`"


def doubts(pack: Pack) -> Iterator[str]:
    for design in pack.designs:
        if not isinstance(design, Component) and design.is_blank:
            yield f"{design.name} has only a `text`, so it is printed, but not dealt on screen"
    for genius in pack.geniuses:
        if genius.text and genius.script.is_blank:
            yield f"{genius.name} has only a `text`, so has no power on screen"


MEASURES = Measures(SuetRecorder, flaws, doubts=doubts)
