"""How long a thing has the table to itself, by how much it matters to the people there (TM09, TM10).

These are the seconds until the next thing starts. A card's flight is longer than most, so flights overlap.
"""

from collections.abc import Iterable

from game.ui.tables.roster import Roster

BLINK = 0.12
"""Housekeeping, such as a rival's draw or a spent card going to its pile."""
GLANCE = 0.3
"""Something that stays in sight afterwards, such as a piece being built."""
LOOK = 0.6
"""Something that happens to a person's own cards."""
SKIM = 1.2
"""Long enough to see a card's name, and where its arrow points."""
READ = 2.4
"""Long enough to read a card."""


def touches_a_person(roster: Roster, seats: Iterable[int | None]) -> bool:
    return any(seat is not None and not roster.players[seat].is_bot for seat in seats)


def time_to_show(roster: Roster, player: int, targets: Iterable[int | None]) -> float:
    """For a card that is played on these seats. Nobody needs to read their own."""
    if player == roster.you:
        return GLANCE
    is_aimed_at_a_person = touches_a_person(roster, (seat for seat in targets if seat != player))
    return READ if is_aimed_at_a_person or roster.is_watched else SKIM
