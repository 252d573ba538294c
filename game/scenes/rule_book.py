"""The rule book: a game's rules by topic, with its cards in a gallery and a search over both."""

from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game.art import card_poses
from game.art.cards import ASPECT, SMALLEST_FULL, Face
from game.art.fonts import aside, heading, plain, searchable
from game.art.painter import around
from game.art.palette import GOLD, MIST
from game.content.words import _, translated
from game.definition import Game
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import Topic
from game.ui.widgets.browser import Browser, BrowserCard
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.credits import bylines
from game.ui.widgets.panels import cloth, panel
from game.ui.widgets.text_field import TextField

GALLERY = "cards"
_ROW = 38
_PICTURES = SMALLEST_FULL * ASPECT + 32
"""The least room that words leave for a topic's cards."""


class RuleBookScene(Scene):
    name = "book"

    def __init__(self, app: SceneManager, game: Game, pack: Any, topic: str = "goal") -> None:
        super().__init__(app)
        self._game, self._kit, self.topic = game, game.table(), topic
        self._search, self._browser, self._typing = TextField(), Browser(), False
        self._leaf = 0
        """Of a topic that takes more than one; -1 for the first on which the search finds something."""
        shown = translated(pack)
        self._credits = bylines(pack.credits)
        self._topics = [*self._kit.topics(shown), _keys()]
        self._printed = {card.face: card for card in self._game.art.cards_of(shown)}
        self._faces = [*self._printed]

    def takes_key(self, event: pygame.Event) -> bool:
        """These edit the search from when it is typed in until the focus is moved on."""
        self._typing &= event.key not in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
        is_editing = self._typing or (self._search.text and self.app.pointer.focused is None)
        return bool(is_editing) and event.key in (pygame.K_SPACE, pygame.K_LEFT, pygame.K_RIGHT)

    def handle(self, event: pygame.Event) -> None:
        """Typing goes to the search box, wherever the focus is."""
        if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self.app.pop()
        before = self._search.text
        self._search.handle(event)
        if self._search.text != before:
            self._typing, self._browser.page, self._leaf = bool(self._search.text), 0, -1
            found = self._found_topics()
            self.topic = found[0].key if found else GALLERY

    def draw(self, canvas: Canvas) -> None:
        theme = self._kit.theme
        cloth(canvas, theme)
        area = around(canvas.rect.center, 1240, 704)
        canvas.text(self._game.title, (area.x, area.y + 22), heading(34, GOLD), "midleft")
        search = FRect(area.x, area.y + 52, 270, 40)
        self._search.draw(canvas, search, _("Type to search"), True, lambda: None)
        topics, faces = self._found_topics(), [face for face in self._faces if self._finds(*_words_on(face))]
        entries = [(each.key, each.title) for each in topics]
        entries.append((GALLERY, _("Cards ({count})").format(count=len(faces))))
        row = min(_ROW, (area.bottom - 56 - search.bottom) // len(entries))
        for index, (key, title) in enumerate(entries):
            rect = FRect(area.x, search.bottom + 8 + index * row, search.w, row - 4)
            button(canvas, rect, title, partial(self._open, key), primary=key == self.topic, theme=theme)
        button(canvas, FRect(area.x, area.bottom - 46, search.w, 46), _("Back"), self.app.pop, theme=theme)
        page = FRect(search.right + 16, area.y, area.w - search.w - 16, area.h)
        if topic := next((each for each in topics if each.key == self.topic), None):
            self._draw_topic(canvas, page, topic)
        else:
            if self._credits:
                page.h -= 28
                line = FRect(page.x, page.bottom + 4, page.w, 24)
                canvas.add(Control("credits", self._credits, line))
                canvas.text(self._credits, line.center, aside(18, MIST), width=line.w)
            cards = [each for face in faces for each in self._entries(face)]
            self._browser.draw(canvas, page, _("Card gallery"), cards, theme, smallest=150)

    def _entries(self, face: Face) -> list[BrowserCard]:
        """A pack's own text could mislead, so what the card really does lies beside it."""
        card = self._printed[face]
        if not card.is_dealt:
            return [BrowserCard((face,), _("Only for printing"))]
        if card.does:
            true_face = replace(face, text=card.does, flavour="")
            return [
                BrowserCard((face,), _("The pack's own text")),
                BrowserCard((true_face,), _("What it does")),
            ]
        return [BrowserCard((face,))]

    def _draw_topic(self, canvas: Canvas, page: FRect, topic: Topic) -> None:
        panel(canvas, page, self._kit.theme)
        canvas.text(topic.title, (page.x + 32, page.y + 42), heading(34, GOLD), "midleft", page.w - 260)
        y, style, width = page.y + 78, canvas.reading(plain(19)), page.w - 64
        heights = {each: canvas.height_of(each, style, width) + 12 for each in topic.on_screen.split("\n")}
        leaves = _leaves(heights, page.bottom - y - _PICTURES * bool(topic.faces))
        if self._leaf < 0:
            self._leaf = next((at for at, leaf in enumerate(leaves) if self._finds(*leaf)), 0)
        self._leaf %= len(leaves)
        if len(leaves) > 1:
            rect, turn = FRect(page.right - 212, page.y + 22, 180, 40), partial(self._turn, len(leaves))
            stepper(canvas, rect, _("Page"), f"{self._leaf + 1} / {len(leaves)}", turn)
        for index, paragraph in enumerate(leaves[self._leaf]):
            canvas.add(
                Control(("words", index), paragraph, FRect(page.x + 28, y, width, heights[paragraph] - 8))
            )
            y = canvas.paragraph(paragraph, (page.x + 32, y), style, width, "topleft") + 12
        room = FRect(page.x + 20, y, page.w - 40, page.bottom - y - 14)
        width = int(min(220, (room.h - 16) / ASPECT, room.w / max(1, len(topic.faces)) - 16))
        for index, face in enumerate(topic.faces):
            at = room.centerx + (index - (len(topic.faces) - 1) / 2) * (width + 16), room.centery
            canvas.add(
                Control(("figure", index), face.label, around(at, width, width * ASPECT), zoom=(face,))
            )
            canvas.image(card_poses.upright(face, width, canvas.scale), at)
        if not topic.faces:
            canvas.text(_("F1 opens this book at any table."), room.midbottom, aside(16, MIST), "midbottom")

    def _found_topics(self) -> list[Topic]:
        """Those that have it in their title come first."""
        found = [each for each in self._topics if self._finds(each.title, each.on_screen)]
        return sorted(found, key=lambda each: not self._finds(each.title))

    def _finds(self, *texts: str) -> bool:
        return all(word in searchable(" ".join(texts)) for word in searchable(self._search.text).split())

    def _open(self, topic: str) -> None:
        self.topic, self._typing, self._leaf = topic, False, -1

    def _turn(self, leaves: int, step: int) -> None:
        self._leaf = (self._leaf + step) % leaves


def _leaves(heights: dict[str, float], room: float) -> list[list[str]]:
    """As many whole paragraphs on each as fit."""
    leaves: list[list[str]] = []
    for paragraph, height in heights.items():
        if not leaves or sum(heights[each] for each in leaves[-1]) + height > room:
            leaves.append([])
        leaves[-1].append(paragraph)
    return leaves


def _words_on(face: Face) -> tuple[str, ...]:
    return face.name, face.kind, face.banner, face.text


def _keys() -> Topic:
    text = _(
        "Drag a thing to where it should go, or click it and then click the place. What glows green can be "
        "used now. Rest on anything to read it, and click a pile to look through it.\n"
        "Tab goes through what you can use now, and the arrow keys through everything. Enter uses it, picks "
        "it up or puts it down. Escape cancels, or pauses.\n"
        "H gives a hint, Ctrl+Z and Ctrl+Y undo and redo, and Space says “Hold on!”. F2 switches speech, F3 "
        "sound, and F11 full screen."
    )
    return Topic("keys", _("Mouse and keyboard"), text)
