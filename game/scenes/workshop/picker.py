"""Choosing one of many by its picture or its name: our pictures, the symbols, or files on this computer."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pygame
from pygame import FRect

from game.art import pictures, shapes
from game.art.fonts import aside, narrow, plain, searchable
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, Theme, faded
from game.content import ASSETS
from game.content.words import _
from game.scenes.workshop.labels import shortened
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, arrows, button
from game.ui.widgets.panels import dialog
from game.ui.widgets.scroller import turn_of
from game.ui.widgets.text_field import TextField
from game.workshop.draft import Draft

PICTURE_FILES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".tga",
    ".psd",
    ".svg",
)
_COLUMNS, _ROWS = 8, 3
_NOT_FOR_CARDS = "box", "back", "objective-back"


class Option(NamedTuple):
    name: str
    take: Click
    picture: str = ""
    icon: str = ""
    stays: bool = False
    """The picker stays open when it is taken."""


class Picker(Scene):
    """Typing goes to the search, wherever the focus is."""

    name, see_through = "picker", True

    def __init__(self, app: SceneManager, title: str, theme: Theme, options: Sequence[Option] = ()) -> None:
        super().__init__(app)
        self._title, self._theme, self._search, self._opener = (
            title,
            theme,
            TextField(60),
            app.pointer.focused,
        )
        self.hint = ""
        self.buttons: dict[str, Click] = {}
        self.take_file: Callable[[Path], None] | None = None
        self.offer(options)

    def offer(self, options: Sequence[Option]) -> None:
        self._options = self._found = options
        self._search.text, self._page = "", 0

    def close(self) -> None:
        if self.app.pointer.focused is not None:
            self.app.pointer.focused = self._opener

    def takes_file(self, path: Path) -> bool:
        if self.take_file:
            self._take(Option("", partial(self.take_file, path)))
        return bool(self.take_file)

    def takes_key(self, event: pygame.Event) -> bool:
        is_in_search = self.app.pointer.focused in (None, self._search)
        return is_in_search and event.key in (pygame.K_SPACE, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RETURN)

    def handle(self, event: pygame.Event) -> None:
        key, before = event.key if event.type == pygame.KEYDOWN else 0, self._search.text
        self._page += turn_of(event)
        self._search.handle(event)
        if self._search.text != before:
            words, self._page = searchable(self._search.text).split(), 0
            self._found = [
                each for each in self._options if all(word in searchable(each.name) for word in words)
            ]
            self.app.pointer.focused = self.app.pointer.focused and self._search
        elif key == pygame.K_RETURN and before and self._found:
            self._take(self._found[0])

    def draw(self, canvas: Canvas) -> None:
        area = dialog(canvas, 1120, 664, self._title, self._theme)
        self._search.draw(canvas, FRect(area.topleft, (300, 40)), _("Type to search"), True, lambda: None)
        canvas.text(self.hint, (area.x + 318, area.y + 20), aside(18, MIST), "midleft", area.w - 530)
        pages = max(1, -(-len(self._found) // (_COLUMNS * _ROWS)))
        self._page = max(0, min(self._page, pages - 1))
        grid = FRect(area.x, area.y + 52, area.w, area.h - 108)
        width, height = grid.w / _COLUMNS, grid.h / _ROWS
        for place, option in enumerate(self._found[self._page * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]):
            row, column = divmod(place, _COLUMNS)
            self._draw_option(
                canvas, FRect(grid.x + column * width, grid.y + row * height, width, height), option, place
            )
        if not self._found:
            canvas.text(_("Nothing is found."), grid.center, plain(20, MIST))
        if pages > 1:
            pager = FRect(area.right - 190, area.y, 190, 40)
            arrows(canvas, pager, _("Page"), self._turn)
            canvas.text(f"{self._page + 1} / {pages}", pager.center, narrow(18))
        button(canvas, FRect(area.x, area.bottom - 44, 170, 46), _("Cancel"), self.app.pop, theme=self._theme)
        for place, (label, click) in enumerate(self.buttons.items(), 1):
            button(
                canvas,
                FRect(area.right - place * 280 + 10, area.bottom - 44, 270, 46),
                label,
                click,
                theme=self._theme,
            )

    def _draw_option(self, canvas: Canvas, cell: FRect, option: Option, place: int) -> None:
        rect, key = cell.inflate(-8, -8), ("option", place)
        canvas.add(Control(key, option.name, rect, partial(self._take, option)))
        is_lit, middle = canvas.hovers(key), (rect.centerx, rect.y + 55)
        canvas.box(rect, faded(self._theme.button, 1 if is_lit else 0.4), 12, GOLD if is_lit else None, 2)
        if option.picture:
            glow = canvas.pixel_size(around(middle, 110, 110))
            canvas.image(shapes.sunburst(glow, self._theme.edge, fading=True), middle)
            canvas.picture(option.picture, middle, 96)
        else:
            canvas.icon(option.icon, middle, 68, GOLD if option.stays else PAPER)
        canvas.text(option.name, (rect.centerx, rect.bottom - 17), narrow(15), width=rect.w - 8)

    def _turn(self, step: int) -> None:
        self._page += step

    def _take(self, option: Option) -> None:
        if not option.stays:
            self.app.pop()
        option.take()


def picture_picker(
    app: SceneManager, draft: Draft, theme: Theme, name: Callable[[str], None], bring: Callable[[Path], None]
) -> Picker:
    """The pack's own come first, then the game's. Another game's is copied into the pack."""
    game = draft.game.id
    options = [
        Option(Path(file).stem, partial(name, file), f"{game}/{picture.name}")
        for file, picture in draft.reading.pictures.items()
    ]
    for file in sorted(
        (ASSETS / "pictures").glob("*/*.svg"), key=lambda each: (each.parent.name != game, each)
    ):
        if file.stem not in _NOT_FOR_CARDS:
            take = partial(name, file.stem) if file.parent.name == game else partial(bring, file)
            options.append(Option(file.stem.replace("-", " "), take, f"{file.parent.name}/{file.stem}"))

    def browse() -> None:
        app.pop()
        app.push(
            file_picker(
                app, _("Choose a picture"), theme, platformdirs.user_pictures_path(), PICTURE_FILES, bring
            )
        )

    picker = Picker(app, _("Choose a picture"), theme, options)
    picker.hint, picker.take_file = _("Or drop a picture of your own on this window."), bring
    picker.buttons = {_("From my computer…"): browse}
    return picker


def symbol_picker(app: SceneManager, theme: Theme, name: Callable[[str], None]) -> Picker:
    options = [
        Option(each.replace("-", " "), partial(name, each), icon=each) for each in pictures.icon_names()
    ]
    return Picker(app, _("Choose a symbol"), theme, options)


def file_picker(
    app: SceneManager,
    title: str,
    theme: Theme,
    start: Path,
    endings: tuple[str, ...],
    take: Callable[[Path], None],
) -> Picker:
    picker = Picker(app, title, theme)

    def enter(folder: Path) -> None:
        folders, files = contents_of(folder)
        icon = "file-image" if endings == PICTURE_FILES else "package-variant"
        picker.offer(
            [Option(each.name, partial(enter, each), icon="folder", stays=True) for each in folders]
            + [
                Option(each.name, partial(take, each), icon=icon)
                for each in files
                if each.suffix.lower() in endings
            ]
        )
        picker.hint = shortened(folder)
        picker.buttons = {_("Up one folder"): partial(enter, folder.parent)}

    picker.take_file = take
    enter(start if start.is_dir() else Path.home())
    return picker


def contents_of(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its folders and its files, but for hidden ones. One that may not be read looks empty."""
    _top, *kinds = next(os.walk(folder), ("", [], []))
    folders, files = (
        [folder / name for name in sorted(each, key=str.casefold) if name[0] != "."] for each in kinds
    )
    return folders, files
