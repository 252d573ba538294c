"""Who says what, and how seldom. The lines are in assets/voices, by game, portrait and occasion."""

from collections.abc import Sequence
from functools import cache

import yaml

from game.art.portraits import Character
from game.content.shipped import ASSETS
from game.content.words import ENGLISH, language
from game.core.dice import seed_from
from game.ui.deeds import Deed, Doing
from game.ui.widgets.log import Line

QUIET_TURNS = 5
"""After a remark, nobody makes another for so many."""
_ONE_IN = {
    Doing.PROGRESS: 5,
    Doing.ATTACK: 3,
    Doing.REMOVAL: 2,
    Doing.LOSS: 2,
    Doing.MISHAP: 2,
    Doing.FOILED: 1,
}

Voice = dict[str, list[dict[str, str]]]
"""For each occasion its lines, each in every language."""


@cache
def voices() -> dict[str, Voice]:
    """By portrait, so a pack needs no key for it, and a character with a picture of their own is silent."""
    return {
        f"{file.stem}/{picture}": voice
        for file in (ASSETS / "voices").glob("*.yaml")
        for picture, voice in yaml.safe_load(file.read_bytes()).items()
    }


class Remarks:
    """It goes by deeds and turns alone, which are public, so a remark gives nothing away (TM14)."""

    def __init__(self, characters: Sequence[Character]) -> None:
        self._voices = [voices().get(each.picture, {}) for each in characters]
        self._used: set[str] = set()
        self._luck, self._quiet = 0, 1

    def on(self, line: Line) -> tuple[int, str] | None:
        """The seat that has something to say about this line of the log, and its words."""
        self._quiet -= bool(line.opens)
        if not (deed := line.deed):
            return None
        self._luck = seed_from(self._luck, deed.doing.value * 5 + (deed.by or deed.victim or 0))
        seat, is_last = _speaker(deed), deed.doing is Doing.WIN
        is_due = self._quiet <= 0 and deed.doing in _ONE_IN and self._luck % _ONE_IN[deed.doing] == 0
        if seat is None or not (is_due or is_last):
            return None
        lines = self._voices[seat].get(deed.doing.name.lower(), [])
        if not (fresh := [each for each in lines if each[ENGLISH] not in self._used]):
            return None
        said = fresh[self._luck // 30 % len(fresh)]
        self._used.add(said[ENGLISH])
        self._quiet = QUIET_TURNS
        return seat, said.get(language(), said[ENGLISH])


def _speaker(deed: Deed) -> int | None:
    return deed.victim if deed.by is None else deed.by
