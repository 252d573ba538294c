"""Opening the right scene for a game that is to begin, or to go on."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.words import _
from game.core import PlainError
from game.match import Header, Match, Replay, Sitting
from game.net.guest import Guest
from game.net.host import Host, invitation_to, invite
from game.rules import rulebook
from game.storage import journal, packs
from game.ui.scene import Scene
from game.ui.scenes.lobby import LobbyScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import TableScene

if TYPE_CHECKING:
    from game.ui.app import App


def scene_for(app: "App", sitting: Sitting | Guest) -> Scene:
    if isinstance(sitting, Guest):
        return LobbyScene(app, sitting)
    return ReplayScene(app, sitting) if isinstance(sitting, Replay) else TableScene(app, sitting)


def host(plan: Header) -> Guest:
    """On the usual port, or on any if that is taken: the lobby shows which."""
    try:
        return Guest.of(Host(plan, invite()))
    except PlainError:
        return Guest.of(Host(plan, invite(port=0)))


def resume(app: "App", path: Path) -> None:
    try:
        app.push(scene_for(app, _going_on(journal.read(path))))
    except PlainError as error:
        app.notices.add(str(error))


def _going_on(saved: journal.Saved) -> Sitting | Guest:
    return Guest.of(Host(saved, invitation_to(saved))) if saved.header.is_hosted else Match.resume(saved)


def open_file(app: "App", path: Path) -> None:
    """One that was dropped on the window. Any game that it replaces is saved already."""
    try:
        if path.is_dir() or path.suffix.lower() in packs.SUFFIXES:
            _install(app, path)
            return
        match = _going_on(journal.read(path))
    except PlainError as error:
        app.notices.add(str(error))
        return
    app.switch_to(MenuScene(app))
    app.push(scene_for(app, match))


def _install(app: "App", path: Path) -> None:
    listed = packs.install(path)
    if listed.pack and listed.game:
        news = _("{name} is installed. Choose it under “Pack” when you set up {game}.")
        app.notices.add(news.format(name=listed.pack.name, game=rulebook(listed.game).title))
    else:
        app.notices.add(
            _("It is installed, but broken: {reason}").format(reason=listed.reason.partition("\n")[0])
        )
    app.stack[-1].uncovered()
