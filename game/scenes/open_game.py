"""Opening the right scene for a game that is to begin, or to go on."""

from collections.abc import Sequence
from pathlib import Path

from game.content.words import _
from game.core import PlainError
from game.games import GAMES
from game.match import Header, Match, Replay, Session
from game.net.guest import Guest
from game.net.host import invite, on_any_port, reopen
from game.scenes.career import table_of
from game.scenes.lobby import LobbyScene
from game.scenes.local_table import LocalTableScene
from game.scenes.replay import ReplayScene
from game.storage import journal, packs
from game.ui.scene import Scene, SceneManager


def scene_for(app: SceneManager, session: Session | Guest) -> Scene:
    if isinstance(session, Guest):
        return LobbyScene(app, session)
    if isinstance(session, Match) and session.header.challenge:
        return table_of(app, session)
    return ReplayScene(app, session) if isinstance(session, Replay) else LocalTableScene(app, session)


def host(plan: Header, turn_clock: int) -> Guest:
    return Guest.of(on_any_port(plan, invite(turn_clock=turn_clock)))


def resume(app: SceneManager, path: Path) -> None:
    try:
        app.push(scene_for(app, _going_on(journal.read(path, GAMES))))
    except PlainError as error:
        app.notices.add(str(error))


def _going_on(saved: journal.Saved) -> Session | Guest:
    return Guest.of(reopen(saved)) if saved.header.is_hosted else Match.resume(saved)


def open_file(app: SceneManager, path: Path) -> None:
    """One that was dropped on the window. Any game that it replaces is saved already."""
    try:
        if path.is_dir() or path.suffix.lower() in packs.SUFFIXES:
            _install(app, path)
            return
        match = _going_on(journal.read(path, GAMES))
    except PlainError as error:
        app.notices.add(str(error))
        return
    app.back_to_first()
    app.push(scene_for(app, match))


def tell_of_packs(app: SceneManager, notices: Sequence[str]) -> None:
    """As one notice, since two packs may clash on every card."""
    more = [_("And {count} more.").format(count=len(notices) - 2)] * (len(notices) > 2)
    if notices and (news := " ".join([*notices[:2], *more])) not in app.notices.waiting:
        app.notices.add(news)


def _install(app: SceneManager, path: Path) -> None:
    listed = packs.install(path, GAMES)
    if listed.pack and listed.game:
        news = _("{name} is installed. Choose it under “Pack” when you set up {game}.")
        news = news.format(name=listed.pack.name, game=GAMES[listed.game].title)
        app.notices.add(f"{news} {listed.notice}".strip())
    else:
        app.notices.add(
            _("It is installed, but broken: {reason}").format(reason=listed.reason.partition("\n")[0])
        )
    app.stack[-1].uncovered()
