"""Share: a pack as a zip, a spreadsheet, pictures for a print shop, or decks for Tabletop Simulator."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, product
from pathlib import Path

from pygame import FRect

from game.art import card_poses
from game.art.cards import ASPECT, edge_of
from game.art.fonts import aside, heading, narrow, plain
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PALE_RED, PAPER, WHITE
from game.art.printed import Printed
from game.content.words import _, translated
from game.core import BadFile
from game.definition import Game
from game.lab.card_pictures import deck_files, picture_files
from game.lab.sharing import zip_of
from game.rules.rulebook import BasePack
from game.scenes.workshop.exporter import Exporter, Product
from game.storage.exports import write_file, write_files
from game.storage.packs import without_folders
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button, switch
from game.ui.widgets.panels import cloth, panel


@dataclass(frozen=True)
class _Order:
    """What is to be shared. Its methods run in the worker, and read the pack afresh."""

    game: Game
    path: Path
    bleed: bool = False
    only_new: bool = False

    def zip(self) -> Product:
        return Product(self.game.load_pack(self.path).name, ".zip", self._write_zip)

    def spreadsheet(self) -> Product:
        from game.lab.card_list import card_list_files  # which is slow to import

        write = partial(write_files, files=card_list_files(self.game, self.path))
        return Product(f"{self.game.load_pack(self.path).name} spreadsheet", "", write)

    def pictures(self) -> Product:
        pack, standard = self._packs()
        files = picture_files(self.game.art, pack, self.bleed, standard)
        return Product(f"{pack.name} pictures", "", partial(write_files, files=files))

    def decks(self) -> Product:
        pack, standard = self._packs()
        files = deck_files(self.game.art, pack, standard)
        return Product(f"{pack.name} Tabletop Simulator", "", partial(write_files, files=files))

    def _packs(self) -> tuple[BasePack, BasePack | None]:
        pack = self.game.load_pack(self.path)
        return pack, self.game.box(pack.format) if self.only_new else None

    def _write_zip(self, file: Path) -> Iterator[float]:
        yield 0.0
        write_file(file, zip_of(self.game, self.path))


class ShareScene(Scene):
    name = "share"

    def __init__(self, app: SceneManager, game: Game, path: Path) -> None:
        super().__init__(app)
        self._order, self._theme = _Order(game, path), game.table().theme
        self._exporter, self._error = Exporter(app, self._theme), ""
        try:
            pack = game.load_pack(path)
        except BadFile as error:
            pack, self._error = game.box(), without_folders(str(error), [path / "_"]).partition("\n")[0]
        self._name, standard = _(pack.name), set(game.art.cards_of(translated(game.box(pack.format))))
        cards = (each for each in game.art.cards_of(translated(pack)) if each.copies)
        self._cards: list[Printed] = sorted(cards, key=standard.__contains__)[:11]
        """For the pictures: its own first."""

    @property
    def idle(self) -> bool:
        return not self._exporter.is_busy

    @property
    def moving(self) -> bool:
        return False

    def listen(self) -> None:
        self._exporter.listen()

    def close(self) -> None:
        self._exporter.close()

    def draw(self, canvas: Canvas) -> None:
        area, order = around(canvas.rect.center, 1240, 696), self._order
        cloth(canvas, self._theme)
        title = canvas.text(_("Share"), (area.x, area.y + 24), heading(40, GOLD), "midleft")
        style = plain(17, PALE_RED) if self._error else aside(22, MIST)
        canvas.text(
            self._error or self._name,
            (title.right + 20, area.y + 29),
            style,
            "midleft",
            area.right - title.right - 20,
        )
        ways: list[tuple[str, str, str, Callable[[], Product], Callable[[Canvas, FRect], None]]] = [
            (
                _("For a friend"),
                _(
                    "The whole pack in one zip, with its pictures. Your friend drops it on their window "
                    "to install it."
                ),
                _("Save the zip"),
                order.zip,
                self._draw_zip,
            ),
            (
                _("As a spreadsheet"),
                _(
                    "Every card is a row of a workbook. Edit it, and drop its folder on this window to "
                    "play with it."
                ),
                _("Save the spreadsheet"),
                order.spreadsheet,
                self._draw_rows,
            ),
            (
                _("For a print shop"),
                _("A PNG of each card and each back, at 305 dpi, and a list of how many copies to order."),
                _("Save the pictures"),
                order.pictures,
                self._draw_card,
            ),
            (
                "Tabletop Simulator",
                _("Sheets of cards for its Custom Deck, and a note of what to enter when you import them."),
                _("Save the decks"),
                order.decks,
                self._draw_deck,
            ),
        ]
        width = (area.w - 3 * 12) / 4
        for column, (name, about, deed, make, illustrate) in enumerate(ways):
            rect = FRect(area.x + column * (width + 12), area.y + 58, width, 474 + 94 * (column < 2))
            panel(canvas, rect, self._theme)
            canvas.text(name, (rect.centerx, rect.y + 32), heading(26, GOLD), width=rect.w - 24)
            words = FRect(rect.x + 18, rect.bottom - 176, rect.w - 36, 102)
            if self._cards:
                illustrate(canvas, FRect(rect.x + 18, rect.y + 60, rect.w - 36, words.y - rect.y - 72))
            canvas.add(Control(name, f"{name}. {about}", words))
            canvas.paragraph(
                about, words.midtop, canvas.fitted(about, canvas.reading(plain(17)), *words.size), words.w
            )
            save = partial(self._exporter.start, make)
            button(
                canvas,
                FRect(words.x, rect.bottom - 68, words.w, 52),
                deed,
                save,
                primary=not column,
                theme=self._theme,
            )
        self._draw_switches(canvas, FRect(area.right - 2 * width - 12, area.y + 542, 2 * width + 12, 84))
        button(canvas, FRect(area.x, area.bottom - 58, 150, 58), _("Back"), self.app.pop, theme=self._theme)
        self._exporter.draw(canvas, FRect(area.x + 162, area.bottom - 58, area.w - 162, 58))

    def _draw_switches(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect, self._theme)
        order, left = self._order, FRect(rect.x + 18, rect.y + 12, rect.w / 2 - 28, rect.h - 18)
        about = _("A margin of 1/8 inch that the print shop cuts off.")
        switch(
            canvas,
            left,
            _("Bleed"),
            about,
            order.bleed,
            partial(self._change, replace(order, bleed=not order.bleed)),
        )
        about, flip = (
            _("No standard cards in the pictures or the decks."),
            partial(self._change, replace(order, only_new=not order.only_new)),
        )
        switch(canvas, left.move(rect.w / 2, 0), _("Only what is new"), about, order.only_new, flip)

    def _change(self, order: _Order) -> None:
        self._order = order

    def _draw_zip(self, canvas: Canvas, rect: FRect) -> None:
        for (x, y), card in zip(((-62, -36), (62, -36), (0, -54)), self._cards[2::-1], strict=False):
            canvas.image(
                card_poses.upright(card.face, 130, canvas.scale), (rect.centerx + x, rect.centery + y)
            )
        box = around((rect.centerx, rect.centery + 84), 262, 120)
        canvas.box(box, GOLD, 14, INK, 2, fill_below="#eda324")
        canvas.icon("folder-zip", (box.centerx, box.y + 44), 64, INK)
        canvas.text(self._name, (box.centerx, box.bottom - 26), heading(20, INK), width=box.w - 24)

    def _draw_rows(self, canvas: Canvas, rect: FRect) -> None:
        table = around(rect.center, rect.w, 30 * 10)
        canvas.box(table, PAPER, 6)
        canvas.box(table.move_to(h=30), "#1c7a46", 6)
        cards = [(card.face.caption or card.face.banner, str(card.copies)) for card in self._cards[:9]]
        for row, (name, copies) in enumerate([("name", "copies"), *cards]):
            y, style = table.y + 30 * row + 15, narrow(16, INK if row else WHITE)
            canvas.text(name, (table.x + 10, y), style, "midleft", table.w - 84)
            canvas.text(copies, (table.right - 32, y), style)
            canvas.box(FRect(table.x, y - 15, table.w, 1), "#00000030" if row else None)
        canvas.box(FRect(table.right - 66, table.y, 1, table.h), "#00000030")

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        face, cut = self._cards[0].face, around(rect.center, 150, 150 * ASPECT)
        if self._order.bleed:
            canvas.box(cut.inflate(18, 18), edge_of(face))
        canvas.image(card_poses.upright(face, 140 if self._order.bleed else 150, canvas.scale), rect.center)
        if self._order.bleed:
            canvas.box(cut, None, 8, WHITE, 1, dash=5)

    def _draw_deck(self, canvas: Canvas, rect: FRect) -> None:
        grid = around(rect.center, 4 * 49, 3 * 49 * ASPECT)
        for (row, column), card in zip(product(range(3), range(4)), cycle(self._cards)):
            side = card.back if (row, column) == (2, 3) else card.face
            at = grid.x + 49 * (column + 0.5), grid.y + 49 * ASPECT * (row + 0.5)
            canvas.image(card_poses.upright(side, 48, canvas.scale), at)
