"""Opening the window, and closing it in good order whatever happens.

Tables are imported only where they are wanted, so that the menu shows sooner.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.art.cache import forget_pictures
from game.core import PlainError
from game.scenes.crash_notice import CrashNoticeScene
from game.scenes.menu import MenuScene
from game.storage import crashes
from game.storage.settings import load_settings
from game.ui.app import App
from game.ui.inspector import Inspector
from game.ui.window import Window

if TYPE_CHECKING:
    from game.match import Session
    from game.net.guest import Guest


def open_app(size: tuple[int, int] | None, fast: bool, inspect: Path | None) -> App:
    """A window that shows the menu."""
    settings, warning = load_settings()
    window = Window(size or (settings.window_width, settings.window_height), remembered=size is None)
    if settings.full_screen and size is None:
        window.set_full_screen(True)
    app = App(window, settings, fast, Inspector(inspect) if inspect else None)
    if warning:
        print(warning, file=sys.stderr)
        app.notices.add(warning)
    app.open_file = partial(_open_file, app)
    app.push(MenuScene(app))
    return app


def _open_file(app: App, file: str) -> None:
    if sys.platform == "darwin" and file in sys.argv:  # Cocoa takes our own arguments for documents
        return
    from game.scenes.open_game import open_file

    open_file(app, Path(file))


def launch(
    open_session: Callable[[], "Session | Guest"] | None,
    size: tuple[int, int] | None,
    fast: bool,
    inspect: Path | None,
    pack_notices: Sequence[str] = (),
) -> int:
    app = open_app(size, fast, inspect)
    opened_at = app.window.system.size
    try:
        if open_session:
            from game.scenes.open_game import scene_for, tell_of_packs

            app.push(scene_for(app, open_session()))
            tell_of_packs(app, pack_notices)
        status = run_guarded(app)
        width, height = app.window.system.size
        if (width, height) != opened_at and not app.settings.full_screen:
            app.change_settings(window_width=width, window_height=height)
        return status
    finally:
        app.quit()
        forget_pictures()
        pygame.quit()


def run_guarded(app: App) -> int:
    """TM23: an unexpected error is logged and explained, and the player can go back to the menu."""
    status = 0
    while app.stack:
        try:
            app.run()
        except PlainError:
            raise
        except Exception as error:
            if app.stack and isinstance(app.stack[-1], CrashNoticeScene):
                raise
            message, status = crashes.report(error), 1
            print(message, file=sys.stderr)
            app.switch_to(MenuScene(app))
            app.push(CrashNoticeScene(app, message))
    return status
