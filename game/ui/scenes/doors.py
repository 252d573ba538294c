"""Where the menu's buttons lead. The menu imports this only once it is on the screen."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage import saves
from game.ui.scene import Scene
from game.ui.scenes.online import HostScene, JoinScene
from game.ui.scenes.saves import SavesScene
from game.ui.scenes.set_up import SetUpScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.sitting_down import resume
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.tutorial import TutorialScene

if TYPE_CHECKING:
    from game.ui.app import App

_SCENES: dict[str, Callable[["App"], Scene]] = {
    scene.name: scene for scene in (SavesScene, StatisticsScene, SettingsScene, JoinScene)
}


class Doors:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._set_ups: dict[str, SetUpScene] = {}
        self.look_for_a_save()

    def look_for_a_save(self) -> None:
        self.saved = saves.game_to_continue()

    def open(self, name: str) -> None:
        self._app.push(_SCENES[name](self._app))

    def set_up(self, game: str) -> None:
        """Each game's set-up is kept, so that names need typing only once."""
        if game not in self._set_ups:
            self._set_ups[game] = SetUpScene(self._app, game)
        self._app.push(self._set_ups[game])

    def host(self) -> None:
        self._app.push(
            HostScene(self._app, lambda game: self._app.push(SetUpScene(self._app, game, hosting=True)))
        )

    def learn(self, game: str) -> None:
        self._app.push(TutorialScene(self._app, game))

    def resume(self, path: Path) -> None:
        resume(self._app, path)
