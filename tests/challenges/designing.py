"""A designer's pack with one puzzle, to be varied."""

from game.games import GAMES
from game.storage.careers import CareerReader

PACK = """\
game: suet
name: Homework
based-on: standard
challenges:
  - id: mend-it
    title: Mend It
    kind: puzzle
    seats:
      - {character: Doctor Drizzle}
      - {character: Admiral Honk, bot: normal}
    turns: 1
    stars: [win, at least 3 cards]
    position:
      seats:
        - lab: [red, blue, green]
          broken: [purple]
          hand: [Repair All, Block an Action, Break, Send Back]
        - {lab: [red, blue], dealt: 1}
      deck: [Steal a Card]
      unseen: [Block an Action, Cheat]
"""


def written(folder, *changes):
    """Each change is the old text and the new."""
    text = PACK
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.yaml").write_text(text, encoding="utf-8")
    return folder


def stage_of(folder, *changes):
    return CareerReader(written(folder, *changes), GAMES["suet"]).career().stages[0]
