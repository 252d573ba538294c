"""`--inspect FILE`: what is on the screen, as JSON, for programs that play through the window."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pygame import FRect, Vector2

from game.core import BadFile
from game.core.errors import cause_of
from game.storage.folders import write_whole
from game.ui.pointer import Pointer
from game.ui.scene import Progress, Scene


def describe(stack: Sequence[Scene], pointer: Pointer, inputs: int, scale: float) -> dict[str, Any]:
    """`scale` turns table units into the window's points."""

    def at(rect: FRect) -> list[int]:
        return [round(rect.centerx * scale), round(rect.centery * scale)]

    top = stack[-1]
    progress = next((found for scene in reversed(stack) if (found := scene.progress)), Progress())
    listed = [control for control in pointer.controls if top.lists(control)]
    idle = top.idle and all(pointer.would_take(Vector2(control.rect.center)) for control in listed)
    targets = [
        {
            "label": control.label,
            "at": at(control.rect),
            "drops": [
                {"label": drop.label, "at": at(drop.rect)}
                for drop in (control.carry.drops if control.carry and control.carry.is_listed else ())
            ],
        }
        for control in listed
    ]
    account = {"scene": top.name, "idle": idle, "inputs": inputs}
    return account | {
        "moves": progress.moves,
        "over": progress.over,
        "prompt": progress.prompt,
        "targets": targets,
    }


class Inspector:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._written: dict[str, Any] | None = None

    def write(self, account: dict[str, Any]) -> None:
        if account == self._written:
            return
        try:
            write_whole(self._path, json.dumps(account).encode(), sync=False)
        except OSError as error:
            if self._written is None:
                raise BadFile(f"Can't write {self._path}: {cause_of(error)}.") from error
            return  # Windows refuses while a reader has the file open; the next frame tries again
        self._written = account
