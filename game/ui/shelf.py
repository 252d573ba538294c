"""What is printed on each game's box. It stands apart so that the menu can show before any game is loaded."""

from typing import NamedTuple

from game.content.words import later


class Box(NamedTuple):
    title: str
    players: range
    tagline: str


BOXES = {
    "suet": Box("SUET", range(2, 5), later("Build a doomsday device. Break theirs.")),
    "event-master": Box("Event Master", range(2, 5), later("Stage a secret event before they do.")),
    "bad-guys": Box("Bad Guys", range(2, 5), later("Terrorize a city. Mind the heroes.")),
}
