"""A card game's board that shows whatever any card does: powers, dice, options, skips and what is seen."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect
from pygame.typing import Point

from game.art.cards import Face
from game.art.dice import Die
from game.art.fonts import strong
from game.art.painter import around
from game.art.palette import GOLD, GREEN, INK, MIST, PAPER, RED, WHITE, Theme, darker, faded
from game.content.words import _, ngettext
from game.core import Event
from game.rules.cards import Card, Place
from game.rules.hands import DECK, HAND_ZONE
from game.rules.language import piles
from game.rules.language.limits import DIE_FACES
from game.rules.language.resolving import ChooseOption, ChooseTarget, DieRolled, OptionTaken
from game.rules.language.triggers import PowerFired
from game.rules.language.wording import sentence
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.card_board import CardBoard
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser, OnOption, OnPower
from game.ui.tables.sites import Sites
from game.ui.tables.timing import GLANCE, LOOK, SKIM
from game.ui.widgets.die import ROLL_SECONDS, draw_throw
from game.ui.widgets.options import Choice, draw_options
from game.ui.widgets.sprite import SHUFFLE_SECONDS, Tween

_DIE_SIZE, _BADGE = 108, 32
_FLASH_SECONDS, _DIE_SECONDS = 1.3, ROLL_SECONDS + 1.4


class ScriptBoard(CardBoard):
    theme: Theme
    sites_class: type[Sites]

    def __init__(self, roster: Roster, view: Any) -> None:
        self._flashes: list[tuple[FRect, Tween]] = []
        self._throw: tuple[DieRolled, Tween] | None = None
        super().__init__(roster, view)

    # What each game says for itself

    def portrait_of(self, seat: int) -> FRect:
        raise NotImplementedError

    def hand_area(self, seat: int) -> FRect:
        raise NotImplementedError

    def dice_tray(self) -> Point:
        """Where a die comes to rest, clear of the card that rolls it."""
        raise NotImplementedError

    # Following the game

    @property
    def moving(self) -> bool:
        return super().moving or bool(self._flashes or self._throw)

    def show(self, view: Any) -> None:
        self._view, self._skips, self._fired = view, [*view.skips], {*view.fired}
        self._sites = self.sites_class(self.roster, view.pack)
        self._powers = [
            (seat, source)
            for seat in range(view.players)
            for source in view.sources(seat)
            if not view.pack.scripts[source.number].is_blank
        ]
        super().show(view)

    def animate(self, event: Event) -> float:
        match event:
            case DieRolled():
                self._throw = event, Tween(_DIE_SECONDS)
                self.noises.append("dice")
                return ROLL_SECONDS + LOOK
            case PowerFired(seat, source):
                self._fired.add((seat, source))
                rect = self._rect_of_source(seat, source) or self.portrait_of(seat)
                self._flashes.append((rect, Tween(_FLASH_SECONDS)))
                self._call_out(self._sites.source(source).text, rect, GOLD)
                return LOOK if seat == self.roster.you else SKIM
            case OptionTaken(seat):  # the prompt line tells it meanwhile
                return 0 if seat == self.roster.you else SKIM
            case piles.Looked(seat, holder):
                self._call_out(_("Peek!"), self.hand_area(holder), MIST)
                return GLANCE if seat == self.roster.you else LOOK
            case piles.Arranged(count=count):
                for index, sprite in enumerate(self.zones[DECK][-count:]):
                    sprite.riffle((-1) ** index * (10 + 4 * index))
                return SHUFFLE_SECONDS
            case piles.SkipOwed(seat):
                self._skips.append(seat)
                self._call_out(_("Miss a turn!"), self.portrait_of(seat), RED)
                return LOOK
            case piles.TurnSkipped(seat):
                if seat in self._skips:
                    self._skips.remove(seat)
                self._call_out(_("Skipped!"), self.portrait_of(seat), MIST)
                return SKIM
        return super().animate(event)

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        for _thing, life in [*self._flashes, *([self._throw] if self._throw else [])]:
            life.elapsed += seconds
        self._flashes = [each for each in self._flashes if each[1].running]
        self._throw = self._throw if self._throw and self._throw[1].running else None
        super().tick(seconds, pointer, chooser)

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        if place != DECK:
            return super().pile(place)
        cards = [(card, self.faces_of(card, False)) for card in reversed(self._view.foreseen)]
        return _("The top of the deck: number 1 is drawn first"), cards

    def _call_out(self, text: str, thing: FRect, colour: str) -> None:
        at = thing.centerx, thing.y - 18 if thing.centery > self.screen.centery else thing.bottom + 38
        self.callouts.add(text, at, colour, _FLASH_SECONDS)

    def _rect_of_source(self, seat: int, source: int, copy: int = 0) -> FRect | None:
        """None for a card that has left the table, or is still on its way."""
        card = self._view.pack.card_of(source)
        if card is None:
            return self.portrait_of(seat)
        found = [
            self._rect_of(place, index)
            for place, pile in list(self.zones.items())
            if place.seat == seat and place.zone != HAND_ZONE
            for index, sprite in enumerate(pile)
            if sprite.card == card
        ]
        return found[copy] if copy < len(found) else None

    # Drawing

    def paint_badges(self, canvas: Canvas, inputs: BoardInput) -> None:
        for seat, source in dict.fromkeys((seat, source.number) for seat, source in self._powers):
            self._paint_power(canvas, inputs.chooser, seat, source)
        for seat in dict.fromkeys(self._skips):
            self._paint_skips(canvas, seat, self._skips.count(seat))
        for seat in self._open_hands():
            area = self.hand_area(seat)
            at = (area.x + 6, area.y + 14) if seat == self.near else (area.x - 2, area.bottom - 10)
            _badge(canvas, at, "eye", INK, MIST)
            tip = _("Everyone can see this hand.")
            canvas.add(Control(("open hand", seat), tip, around(at, _BADGE, _BADGE), tip=tip))
        if self._view.foresight:
            self._paint_foresight(canvas, inputs)

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        for rect, life in self._flashes:
            grown = rect.inflate(*[8 + 4 * round(4 * life.share)] * 2)
            canvas.box(grown.inflate(10, 10), None, 17, GOLD, 6)
            canvas.box(grown, faded(GOLD, round(0.5 * (1 - life.share), 1)), 12, WHITE, 3)
        super().draw_overhead(canvas, inputs)
        if self._throw:
            roll, life = self._throw
            hand, die = self.portrait_of(roll.seat).center, Die(DIE_FACES, roll.face, (PAPER,))
            draw_throw(canvas, die, hand, self.dice_tray(), _DIE_SIZE, life.elapsed)
        self._draw_options(canvas, inputs.chooser)

    def _paint_power(self, canvas: Canvas, chooser: Chooser, seat: int, source: int) -> None:
        """A character's is always marked. A card's is, if it can be used up."""
        pack, spot = self._view.pack, OnPower(seat, source)
        trigger, is_character = pack.scripts[source].trigger, pack.card_of(source) is None
        rect = self._rect_of_source(seat, source)
        if rect is None or not (is_character or (trigger and trigger.once)):
            return
        hop = next((each for each in chooser.clicks if each.spot == spot), None)
        is_spent = bool(trigger and trigger.once) and (seat, source) in self._fired
        at = (rect.x + 6, rect.bottom - 9) if is_character else (rect.right - 4, rect.y + 4)
        if hop:
            if is_character:
                canvas.box(rect.inflate(4, 4), None, rect.w / 2 + 2, GREEN, 3.5)
            canvas.halo(around(at, 28, 28), GREEN, 14, 8)
            _badge(canvas, at, "lightning-bolt", GOLD if canvas.hovers(spot) else GREEN, INK, 15)
        elif is_spent:
            _badge(canvas, at, "flash-off", darker(MIST, 0.65), MIST)
        else:
            _badge(canvas, at, "lightning-bolt", INK, GOLD)
        if not is_character and isinstance(self._view.question, ChooseTarget):
            return  # it might lie over what is to be clicked
        face, state = self._sites.face_of_source(source), _("Used in this turn.") if is_spent else ""
        area = around(at, _BADGE, _BADGE)
        canvas.add(
            Control(
                spot,
                hop.label if hop else face.label,
                area.union(rect) if is_character else area,
                partial(chooser.choose, spot) if hop else None,
                zoom=(face,),
                zoom_avoids=rect,
                forward=bool(hop),
                about=f"{face.text} {state}".strip(),
                spot=spot,
            )
        )

    def _paint_skips(self, canvas: Canvas, seat: int, count: int) -> None:
        face = self.portrait_of(seat)
        tip = ngettext("Skips the next turn.", "Skips the next {count} turns.", count).format(count=count)
        canvas.disc(face.center, face.w / 2, faded(INK, 0.55), RED)
        canvas.icon("sleep", face.center, face.w * 0.62, WHITE)
        at = face.right - 7, face.y + 8
        canvas.disc(at, 11, darker(RED, 0.35), WHITE)
        canvas.text(str(count), at, strong(14))
        label = f"{self.roster.name(seat)}. {tip}"
        canvas.add(Control(("skips", seat), label, around(at, _BADGE, _BADGE), tip=tip))

    def _open_hands(self) -> Iterator[int]:
        for seat, known in enumerate(self._view.known_to_all):
            if not self.roster.is_watched and 0 < len(known) == self._view.hand_sizes[seat]:
                yield seat

    def _paint_foresight(self, canvas: Canvas, inputs: BoardInput) -> None:
        (seer, count), deck = self._view.foresight, self.areas()[DECK]
        rect, known = around((deck.centerx, deck.y + 2), 58, _BADGE), self._view.foreseen
        canvas.box(rect.inflate(0, -4), INK, 14, GOLD if known else MIST)
        canvas.icon("eye", (rect.x + 19, rect.centery), 20, GOLD if known else MIST)
        canvas.text(str(count), (rect.right - 16, rect.centery), strong(16))
        label = self.roster.says(seer, _("{who} {know|knows} the top {count} of the deck."), count=count).text
        faces = tuple(self.faces_of(card, False)[0] for card in reversed(known))
        browse = partial(inputs.browse, DECK) if known else None
        about = ", ".join(face.label for face in faces)
        canvas.add(
            Control(
                "foresight", label, rect, browse, zoom=faces[:3], zoom_avoids=deck, tip=label, about=about
            )
        )

    def _draw_options(self, canvas: Canvas, chooser: Chooser) -> None:
        question, open_ones = self._view.question, {hop.spot for hop in chooser.clicks}
        if not (isinstance(question, ChooseOption) and any(isinstance(spot, OnOption) for spot in open_ones)):
            return
        choices = []
        for number, effects in enumerate(question.either.options):
            spot, text = OnOption(number), sentence(self._sites.words.effects(effects))
            if spot in open_ones:
                choices.append(Choice(text, spot, partial(chooser.choose, spot)))
            elif effects:
                choices.append(Choice(f"{text} {_('(Not possible now.)')}", spot, None))
        areas = self.common_areas
        room = FRect(areas.prompt.x, 0, areas.log.x - 8 - areas.prompt.x, areas.prompt.y - 4)
        draw_options(canvas, room, choices, self.theme)


def _badge(canvas: Canvas, at: Point, icon: str, fill: str, ink: str, radius: float = 12) -> None:
    canvas.disc(at, radius, fill, ink)
    canvas.icon(icon, at, radius * 1.5, ink)
