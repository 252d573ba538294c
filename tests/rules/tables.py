"""What the card games' hand-laid tables, and the tests on them, have in common."""

from collections import Counter

from game.content import DATA
from game.core import seen_by
from game.rules.cards import Gathered, Moved


class CardTable:
    """`state` is the real thing, and `events` all that it has told, whatever the audience."""

    def __init__(self, state):
        self.state = state
        self.events = []

    def name(self, card, seat=None):
        raise NotImplementedError

    def names(self, cards, seat=None):
        return [self.name(card, seat) for card in cards]

    @property
    def question(self):
        return self.state.stack[-1] if self.state.stack else None

    def hand(self, seat):
        """In alphabetical order."""
        return sorted(self.names(self.state.hands[seat], seat))

    @property
    def deck(self):
        return self.names(reversed(self.state.deck))

    @property
    def discards(self):
        return self.names(self.state.discards)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def seen(self, viewer, kind):
        return list(seen_by(viewer, self.told(kind)))

    def known(self, viewer, holder):
        """What a viewer remembers to be in a hand, in alphabetical order."""
        return sorted(self.names(self.state.view(viewer).known[holder], holder))

    def faces(self, why):
        """For each seat and last the onlooker, the cards seen to move for one reason; None for a back."""
        return [
            [None if move.card is None else self.name(move.card) for move in moves if move.why == why]
            for moves in (self.seen(viewer, Moved) for viewer in viewers(self.state))
        ]


def viewers(state):
    return [*range(state.players), None]


def check_memories(state):
    """Every seat knows its own hand, and nobody remembers wrongly."""
    for seat, hand in enumerate(state.hands):
        assert state.memory_of(seat)[seat] == tuple(sorted(hand))
        assert all(Counter(memory[seat]) <= Counter(hand) for memory in state.memories)


def follow(counts, events):
    """Keep count, by events alone, of the cards in each place."""
    for event in events:
        if isinstance(event, Moved | Gathered):
            count = event.count if isinstance(event, Gathered) else 1
            counts[event.source] -= count
            counts[event.destination] += count
            assert counts[event.source] >= 0


def edit_pack(game, folder, old, new):
    """Write a game's standard pack into a folder, with its first `old` replaced."""
    standard = (DATA / game / "pack.yaml").read_text(encoding="utf-8")
    assert old in standard
    (folder / "pack.yaml").write_text(standard.replace(old, new, 1), encoding="utf-8")
    return folder
