"""Where the menu's buttons lead. The menu imports this only once it is on the screen."""

from collections.abc import Callable
from pathlib import Path

from game.definition import Game
from game.games import GAMES
from game.scenes.career import CareerScene
from game.scenes.daily import DailyScene
from game.scenes.online import HostScene, JoinScene
from game.scenes.open_game import resume
from game.scenes.record import RecordScene
from game.scenes.saves import SavesScene
from game.scenes.set_up import SetUpScene
from game.scenes.settings import SettingsScene
from game.scenes.suggestions import Suggestion, suggest
from game.scenes.tutorial import TutorialScene
from game.scenes.workshop.entrance import EntranceScene
from game.storage import people, saves
from game.storage.record import Record
from game.ui.scene import Scene, SceneManager

_SCENES: dict[str, Callable[[SceneManager], Scene]] = {
    scene.name: scene
    for scene in (SavesScene, DailyScene, RecordScene, SettingsScene, JoinScene, EntranceScene)
}


class MenuActions:
    def __init__(self, app: SceneManager) -> None:
        self._app = app
        self.look_around()

    def look_around(self) -> None:
        self.saved = saves.game_to_continue(GAMES)
        self.player = people.current()
        record = Record.of(self.player, GAMES)
        self.suggestion, self.streak = suggest(self.player, record), record.daily_streak.current

    def follow(self, suggestion: Suggestion) -> None:
        match suggestion.kind:
            case "tutorial":
                self.learn(suggestion.game)
            case "challenge":
                self.career(suggestion.game)
            case "daily":
                self.open(DailyScene.name)

    def open(self, name: str) -> None:
        self._app.push(_SCENES[name](self._app))

    def set_up(self, game: Game) -> None:
        self._app.push(SetUpScene(self._app, game))

    def host(self) -> None:
        self._app.push(
            HostScene(self._app, lambda game: self._app.push(SetUpScene(self._app, game, hosting=True)))
        )

    def career(self, game: Game) -> None:
        self._app.push(CareerScene(self._app, game))

    def learn(self, game: Game) -> None:
        self._app.push(TutorialScene(self._app, game))

    def resume(self, path: Path) -> None:
        resume(self._app, path)
