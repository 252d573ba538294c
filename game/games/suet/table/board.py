"""How SUET's cards lie and how its events look."""

from pygame import FRect

from game.art.cards import Back, Face
from game.art.palette import GOLD, GREEN, MIST, RED
from game.content.words import _
from game.core import Event, Move
from game.games.suet import art
from game.games.suet.rules import events
from game.games.suet.rules.events import Why
from game.games.suet.rules.moves import Discard, Play
from game.games.suet.rules.nouns import pile_of
from game.games.suet.rules.pack import TURNS_OVER, Colour, Component, Enhancement, Trick
from game.games.suet.rules.pieces import (
    MARKET,
    Announcement,
    AtAnnouncement,
    AtComponent,
    announced,
    cheat_under,
    slot_of,
    snags_of,
    upgrade_of,
)
from game.games.suet.rules.view import SuetView
from game.games.suet.table import backdrop
from game.games.suet.table.animations import FIRING_SECONDS, Animations
from game.games.suet.table.layout import STAGE, Layout, lab_of
from game.games.suet.table.sites import SuetSites
from game.rules.cards import Card, Place
from game.rules.hands import DISCARDS, hand_of
from game.rules.language.syntax import AtCard, AtSeat
from game.ui.canvas import Canvas
from game.ui.controls import Drop
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.card_zones import Laid
from game.ui.tables.labels import paint_hand_size
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser, OnArea, OnCard, Spot
from game.ui.tables.script_board import ScriptBoard
from game.ui.tables.timing import BLINK, GLANCE, LOOK, touches_a_person
from game.ui.widgets.sprite import Pose, Sprite


class SuetBoard(ScriptBoard):
    theme, sites_class = art.THEME, SuetSites
    heaps, displays = (DISCARDS,), (MARKET,)
    browsable = (MARKET, DISCARDS)
    housekeeping = Why.STOCKED, Why.DEALT, Why.TRADED, Why.DRAWN, Why.ANNOUNCED, Why.SPENT, Why.GIVEN

    def __init__(self, roster: Roster, view: SuetView) -> None:
        self.pack, self.geniuses, self.turn = view.pack, view.geniuses, view.turn
        self._announcements: dict[int, Announcement] = {}
        super().__init__(roster, view)
        self.animations = Animations(self.callouts, self.noises)

    @property
    def moving(self) -> bool:
        return super().moving or self.animations.moving

    @property
    def stillness(self) -> object:
        return None if self.animations.is_smoking else super().stillness

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        self.animations.tick(seconds)
        super().tick(seconds, pointer, chooser)

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        super().draw_overhead(canvas, inputs)
        self.animations.draw_firing(canvas)

    def lay_out(self) -> None:
        self.layout = Layout(self.screen, len(self.geniuses), self.near, self.text_size)
        self.common_areas = self.layout.common_areas

    def show(self, view: SuetView) -> None:
        self.turn = view.turn
        self._announcements = {each.number: each for each in view.pending}
        super().show(view)

    def laid_cards(self, view: SuetView) -> dict[Place, list[Laid]]:
        laid = {MARKET: [*map(Laid, view.market)], DISCARDS: [*map(Laid, view.discards)]}
        for seat, lab in enumerate(view.labs):
            for colour in Colour:
                if part := lab.parts[colour]:
                    laid[slot_of(seat, colour)] = [Laid(part.card, part.broken)]
                    laid[cheat_under(seat, colour)] = [] if part.cheat is None else [Laid(part.cheat)]
            if lab.upgrade:
                laid[upgrade_of(seat)] = [Laid(lab.upgrade.card, lab.upgrade.hindering)]
            laid[snags_of(seat)] = [*map(Laid, lab.snags)]
        for each in view.pending:
            laid[announced(each.number)] = [
                Laid(card, each.broken and card == each.card) for card in each.cards
            ]
        return laid

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        if place.zone != STAGE.zone:
            return self.layout.pose_of(place, index, count)
        pile = self._pile_in_the_middle()
        return self.layout.announced_pose(pile.index(place), len(pile), is_under=index + 1 < count)

    def pose_above(self, place: Place, index: int) -> Pose | None:
        above = super().pose_above(place, index)
        if above or place.zone != STAGE.zone:
            return above
        pile = self._pile_in_the_middle()
        return next((self.pose_of(later, 0, 1) for later in pile[pile.index(place) + 1 :]), None)

    def portrait_of(self, seat: int) -> FRect:
        return self.layout.labs[seat].portrait

    def hand_area(self, seat: int) -> FRect:
        return self.layout.labs[seat].hand

    def dice_tray(self) -> tuple[float, float]:
        return self.layout.stage.x + 50, self.layout.stage.centery + 20

    def areas(self) -> dict[Place, FRect]:
        return self.layout.areas

    def resting_place(self, thing: Spot, drop: Drop) -> FRect:
        if isinstance(thing, OnCard) and thing.card is not None and drop.spot == OnArea(lab_of(self.near)):
            match self.pack.designs[thing.card]:
                case Component(colour=colour):
                    return self.layout.labs[self.near].slots[colour]
                case Enhancement():
                    return self.layout.labs[self.near].slots[-1]
        return drop.rect

    def depth_of(self, place: Place) -> float:
        if place.zone == STAGE.zone:
            return 1 + (place.slot or 0)
        return -1 if place.zone == "cheat" else 0

    def faces_of(self, card: Card, turned: bool) -> tuple[Face, ...]:
        face = art.face_of(self.pack, card, turned)
        is_two_ended = isinstance(self.pack.designs[card], Enhancement)
        return (face, art.face_of(self.pack, card, not turned)) if is_two_ended else (face,)

    def back_of(self, place: Place) -> Back:
        return art.BACK

    def name_of(self, place: Place) -> str:
        return _("Black Market") if place == MARKET else _("Discard Pile")

    def is_playable(self, card: OnCard, chooser: Chooser) -> bool:
        """Any card can be discarded, so that earns a glow only when nothing else is wanted."""
        return any(
            chooser.offers_only(Discard) if isinstance(move, Discard) else not self._only_harms(move)
            for move in chooser.moves_with(card)
        )

    def _only_harms(self, move: Move) -> bool:
        """Blocking one's own card, or turning over one's own Enhancement or a rival's Hindrance."""
        match move:
            case Play(_card, AtAnnouncement(number)) if target := self._announcements.get(number):
                return target.seat == self.viewer
            case Play(card, AtSeat(seat)) if self.pack.does(card, TURNS_OVER):
                return any(each.turned != (seat == self.viewer) for each in self.zones[upgrade_of(seat)])
        return False

    def glow_of(self, place: Place, sprite: Sprite) -> str | None:
        if place.zone == "snags":
            return RED
        newest = self._newest()
        if newest is None:
            return None
        if place == self._target_of(newest):
            return RED if place.slot is not None else None
        return GOLD if place == announced(newest.number) else None

    def send(self, sprite: Sprite, source: Place, destination: Place) -> None:
        if destination.zone not in ("lab", STAGE.zone):  # only there does a card stay turned
            sprite.turned = False
        super().send(sprite, source, destination)

    def animate(self, event: Event) -> float:
        stage = self.layout.stage.center
        match event:
            case events.Started(seat, by_laugh_off=True):
                order = sorted(self.layout.labs, key=lambda each: each == seat)
                laughs = [(self.geniuses[each], self.layout.labs[each].panel.center) for each in order]
                return self.animations.laugh_off([*laughs])
            case events.TurnBegan(seat):
                self.turn = seat
                return BLINK
            case events.Redirected(announcement):
                self._announcements[announcement.number] = announcement
                self.callouts.add(_("Not me!"), stage, GOLD)
                return LOOK
            case events.Announced(announcement):
                self._announcements[announcement.number] = announcement
            case events.Turned(_card, place, upside_down):
                (sprite,) = self.zones[place]
                sprite.turned = upside_down
                sprite.turn_to(self.side_of(sprite, place))
                if upside_down:
                    self.animations.smoke()
                return LOOK if touches_a_person(self.roster, [place.seat]) else GLANCE
            case events.Blocked():
                self.callouts.add(_("Blocked!"), stage, RED)
                return LOOK
            case events.Fizzled():
                self.callouts.add(_("Too late!"), stage, MIST)
                return GLANCE
            case events.PlaysGranted(_seat, count):
                self.callouts.add(_("+{count} plays").format(count=count), stage, GREEN)
                return GLANCE
            case events.Passed(seat):
                self.callouts.add(_("Pass"), self.layout.labs[seat].panel.center, MIST, 0.8)
                return GLANCE
            case events.Won(seat):
                self.turn = seat
                self.callouts.add(_("Doomsday!"), self.layout.labs[seat].panel.center, seconds=FIRING_SECONDS)
                self.animations.fire(self.pack.geniuses[self.geniuses[seat]])
                return FIRING_SECONDS
        return super().animate(event)

    def paint_table(self, canvas: Canvas, inputs: BoardInput) -> None:
        counts = {place: len(pile) for place, pile in self.zones.items()}
        backdrop.paint_piles(canvas, self.layout, counts)
        for seat in self.layout.labs:
            backdrop.paint_lab(canvas, self.layout, self._lab_scene(seat))
        if not self._pile_in_the_middle():
            device = backdrop.paint_device(canvas, self.layout.stage, self._lab_scene(self.turn))
            for colour in self._broken(self.turn):
                self.animations.draw_smoke(
                    canvas, (device.x + device.w * (0.3 + 0.13 * colour), device.centery), 100
                )

    def paint_marks(self, canvas: Canvas) -> None:
        for seat, lab in self.layout.labs.items():
            for colour in self._broken(seat):
                slot = lab.slots[colour]
                self.animations.draw_smoke(canvas, (slot.centerx + 8, slot.bottom - 6), slot.h * 0.5)
            if seat != self.near:
                paint_hand_size(canvas, lab.hand, len(self.zones[hand_of(seat)]))

    def arrows(self) -> list[tuple[FRect, FRect, str]]:
        newest = self._newest()
        if newest is None or newest.resolving or (place := self._target_of(newest)) is None:
            return []
        card, is_answer = self.zones[announced(newest.number)][-1], place.zone == STAGE.zone
        if card.in_the_air or not card.target or (is_answer and not self.zones[place]):
            return []
        if is_answer:
            return [(card.target.rect, self._rect_of(place, len(self.zones[place]) - 1), RED)]
        is_attack = place.seat not in (None, newest.seat) or newest.drawn
        head = self.areas().get(place) or self.pose_of(place, 0, 1).rect
        return [(card.target.rect, head, RED if is_attack else GOLD)]

    def _lab_scene(self, seat: int) -> backdrop.LabScene:
        places = [slot_of(seat, colour) for colour in Colour] + [upgrade_of(seat)]
        sprites = [next(iter(self.zones[place]), None) for place in places]
        working = frozenset(colour for colour in Colour if (part := sprites[colour]) and not part.turned)
        names = [
            sprite.side.banner if sprite and isinstance(sprite.side, Face) else None for sprite in sprites
        ]
        genius = self.pack.geniuses[self.geniuses[seat]]
        return backdrop.LabScene(seat, self.roster, genius, working, names, has_turn=seat == self.turn)

    def _broken(self, seat: int) -> list[Colour]:
        return [colour for colour in Colour if any(part.turned for part in self.zones[slot_of(seat, colour)])]

    def _pile_in_the_middle(self) -> list[Place]:
        places = (place for place, pile in self.zones.items() if place.zone == STAGE.zone and pile)
        return sorted(places, key=self.depth_of)

    def _newest(self) -> Announcement | None:
        pile = self._pile_in_the_middle()
        return self._announcements.get(pile[-1].slot or 0) if pile else None

    def _target_of(self, announcement: Announcement) -> Place | None:
        match announcement.target, self.pack.designs[announcement.card]:
            case AtComponent(seat, colour), _:
                return slot_of(seat, colour)
            case AtAnnouncement(number), _:
                return announced(number)
            case AtCard(), Trick(script=script):
                return pile_of(script.lead)
            case AtSeat(seat), Component(colour=colour):
                return slot_of(seat, colour)
            case AtSeat(announcement.seat), Trick(script=script) if not (script.lead or announcement.drawn):
                return None
            case AtSeat(seat), _:
                return lab_of(seat)
        return None
