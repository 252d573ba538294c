"""Opening the right scene for a game that is to begin, or to go on."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.core import BadFile
from game.match import Match, Replay, Sitting
from game.storage import journal
from game.ui.scene import Scene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import TableScene

if TYPE_CHECKING:
    from game.ui.app import App


def scene_for(app: "App", sitting: Sitting) -> Scene:
    return ReplayScene(app, sitting) if isinstance(sitting, Replay) else TableScene(app, sitting)


def resume(app: "App", path: Path) -> None:
    try:
        app.push(TableScene(app, Match.resume(journal.read(path))))
    except BadFile as error:
        app.notices.add(str(error))


def open_file(app: "App", path: Path) -> None:
    """One that was dropped on the window. Any game that it replaces is saved already."""
    try:
        match = Match.resume(journal.read(path))
    except BadFile as error:
        app.notices.add(str(error))
        return
    app.switch_to(MenuScene(app))
    app.push(scene_for(app, match))
