"""The Bad Guys board: it follows the game, and puts the city, a mat and the tray together."""

from dataclasses import replace
from functools import partial
from typing import Self

import pygame
from pygame import FRect, Vector2

from game.art.cards import Face
from game.art.palette import GOLD, faded
from game.content.words import _
from game.core import Event
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.contests import Propose, Raise
from game.games.bad_guys.rules.moves import GiveOrders
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, Muster
from game.games.bad_guys.rules.pack import SKILLS_EACH
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table import city, contest_panels, mat, mat_units, round_strip, tray
from game.games.bad_guys.table.animations import Animations
from game.games.bad_guys.table.apply_events import follow
from game.games.bad_guys.table.drafts import OrdersDraft, TileDraft, is_next
from game.games.bad_guys.table.layout import CELL, Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.refusals import refusal
from game.games.bad_guys.table.rivals import paint_rivals
from game.games.bad_guys.table.spots import SCHEMES_DRAWN, Kind
from game.match import HUMAN
from game.rules.cards import Card, Place
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.pointer import Pointer
from game.ui.tables.board import Board, BoardInput
from game.ui.tables.draggables import Draggable, Draggables
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Button, Chooser, Offer, Route, Spot, Token
from game.ui.widgets.drops import light_aim
from game.ui.widgets.motion import Motion
from game.ui.widgets.panels import panel


class BadGuysBoard(Board):
    def __init__(self, roster: Roster, view: BadGuysView) -> None:
        self.roster, self.turn, self.shown_mat = roster, view.table.first, 0
        self._people = [seat for seat, player in enumerate(roster.players) if player.kind == HUMAN]
        self.motion, self.noises = Motion(), []
        self._screen = FRect((0, 0), DESIGN_SIZE)
        self.layout = Layout(self._screen, view.table.pack)
        self.common_areas = self.layout.common_areas
        self.animations = Animations(self.layout, self.motion)
        self.tile: TileDraft | None = None
        self._ordering: object = None
        self._chosen: tuple[Spot, ...] = ()
        self.show(view)

    @property
    def travelling(self) -> bool:
        return False  # every event's own wait covers its motion

    @property
    def moving(self) -> bool:
        return self.motion.moving or bool(self.animations.callouts.showing)

    @property
    def stillness(self) -> object:
        return None if self.animations.moves_the_table else self.is_held

    def whose_turn(self) -> str:
        if self.turn_icon():
            return _("The heroes' turn") if self.table.phase is Phase.HEROES else _("The dice roll")
        return super().whose_turn()

    def turn_icon(self) -> str | None:
        icons = {Phase.RESOURCES: "dice-multiple", Phase.HEROES: "shield-star"}
        return icons.get(self.table.phase) if self._question is None else None

    def show(self, view: BadGuysView) -> None:
        self.table, self._sealed, self._viewer = replace(view.table), view.sealed, view.seat
        self._question = view.question
        # A friend elsewhere may seal their orders while this seat's are half laid.
        if (ordering := (view.seat, view.table.round, view.sealed)) != self._ordering:
            self._ordering, self.orders = ordering, OrdersDraft(view.seat)
        if self._question:
            self.turn = self._question.seat
            if self._person is not None or not self._people:
                self.face(self.turn)

    def carry_on_from(self, earlier: Self) -> None:
        if earlier._ordering == self._ordering:
            self.orders = earlier.orders

    def face(self, seat: int) -> None:
        self.near = self.shown_mat = self.animations.home = seat

    def animate(self, event: Event) -> float:
        # A stand-off or an auction stays on show while it is talked over.
        if not isinstance(event, events.Chose):
            self._question = None
        if isinstance(event, events.OrdersRevealed):
            self._sealed = None
        if isinstance(event, events.Fought):
            fighters = (side.seat for side in (event.attacker, event.defender) if side.seat is not None)
            is_decided = len(set(event.totals)) > 1
            self.is_held = is_decided and any(seat in self._people for seat in fighters)
        follow(self.table, event)
        return self.animations.stage(event, self.table, self.shown_mat)

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        self.motion.tick(seconds)
        self.animations.callouts.tick(seconds)

    def handle(self, event: pygame.Event) -> None:
        if self.tile and event.type == pygame.MOUSEWHEEL:
            self.tile.turn(-event.y)
        elif self.tile and event.type == pygame.KEYDOWN and event.key == pygame.K_r:
            self.tile.turn()

    def offers(self, chooser: Chooser) -> list[Offer]:
        if self.is_held:
            return [Offer(Button(_("Go on"), 2, primary=True), self._go_on, forward=True)]
        if is_next(chooser, Kind.ORDERS):
            return self.orders.offers(chooser, self.table.orders[self.turn])
        return self.tile.offers(chooser) if self.tile else []

    def next_spots(self, route: Route, chooser: Chooser) -> tuple[Spot, Spot | None]:
        if isinstance(route.move, GiveOrders):
            return self.orders.next_spots(route.move.orders)
        if self.tile:
            return self.tile.offers(chooser)[-1].button, None
        return super().next_spots(route, chooser)

    def landmark(self, name: str) -> FRect | None:
        layout = self.layout
        places = {
            "track": layout.track.inflate(0, 6),
            "units": layout.crew,
            "city": layout.city,
            "heroes": layout.tray,
            "supply": layout.supply,
        }
        return places.get(name)

    def browser_for(self, place: Place) -> FRect:
        if place == SCHEMES_DRAWN:
            return self.layout.overlay(None, 540, 370)
        return (
            self.common_areas.browser
            if self.table.phase is Phase.SET_UP
            else self.layout.city.union(self.layout.tray)
        )

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        pack = self.table.pack
        if place == SCHEMES_DRAWN:
            return _("Keep one"), [(each, (faces.scheme(pack, each),)) for each in self.table.schemes_offered]
        chosen = _("Skills: {count} of {most} chosen").format(
            count=len(self.table.waiting_skills[self.turn]), most=SKILLS_EACH
        )
        title = chosen if self.table.phase is Phase.SET_UP else _("Skills")
        return title, [(each, (faces.skill(pack, each),)) for each in pack.skill_pool]

    def draw(self, canvas: Canvas, inputs: BoardInput) -> None:
        if canvas.rect != self._screen:
            self._screen = canvas.rect
            self.layout = self.animations.layout = Layout(canvas.rect, self.table.pack)
            self.common_areas = self.layout.common_areas
            self.motion.forget_places()
        chooser, is_ordering = inputs.chooser, is_next(inputs.chooser, Kind.ORDERS)
        self.tile = (
            (self.tile or TileDraft(self.table, self.turn, chooser)) if is_next(chooser, Kind.SPIN) else None
        )
        if chooser.chosen != self._chosen:  # the next thing to pick may lie on one's own mat
            self._chosen, self.shown_mat = chooser.chosen, self.animations.home
        draggables = Draggables(canvas, self.orders.chooser if is_ordering else chooser)
        context = self._frame = PaintContext(
            canvas, self.layout, self.table, self.roster, draggables, self.motion
        )

        round_strip.paint_steps(context)
        round_strip.paint_track(context)
        city.paint_city(context, self._person, liftable=isinstance(self._question, CarryOut | Muster))
        paint_rivals(context, self.animations.home, self.shown_mat, self.turn, self._open_mat)
        # Another player's mat is only for looking at, so it is painted as if no move were on offer.
        idle = Draggables(canvas, Chooser([], lambda move: None))
        is_own = self.shown_mat == self._person
        self._paint_mat(context if is_own else replace(context, draggables=idle), is_ordering)
        if chips := tray.chips_among(chooser.clicks):
            tray.paint_chips(context, chips)
        elif is_own and isinstance(self._question, Spend) and chooser.clicks and not chooser.chosen:
            tray.paint_shop(context, self.turn)
        else:
            tray.paint_heroes(context)
        for each in idle, draggables:
            each.make_controls(inputs.pick_up, partial(self._miss, inputs))

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        context, draggables = replace(self._frame, canvas=canvas), self._frame.draggables
        if isinstance(self._question, Propose):
            contest_panels.paint_odds(context, self._question.dispute)
        elif isinstance(self._question, Raise):
            contest_panels.paint_auction(context, self._question)
        self.animations.paint(context, self.is_held)
        self._light_aim(canvas)
        carried = draggables.all.get(draggables.carried) if draggables.carried else None
        if carried and carried.paint and canvas.pointer.dragging:
            carried.paint(canvas, canvas.pointer.at)
            if not carried.handle.where and carried.handle.spot in self.motion:
                self.motion.place(carried.handle.spot, canvas.pointer.at)

    @property
    def _person(self) -> int | None:
        """Who is being asked, if it is someone at this screen."""
        return self.turn if self._question and self.turn in self._people else None

    def _light_aim(self, canvas: Canvas) -> None:
        drop = canvas.pointer.aim
        radii = {Kind.SPACE: self.layout.radius - 2.5, Kind.SLOT: CELL - 1.5, Kind.SKILL_SPACE: CELL - 1.5}
        if drop and isinstance(drop.spot, Token) and drop.spot.kind in radii:
            radius = radii[Kind(drop.spot.kind)]
            pieces.paint_hexagon(canvas, drop.rect.center, radius, faded(GOLD, 0.15), GOLD, 2 + radius / 20)
        else:
            light_aim(canvas)

    def _go_on(self) -> None:
        self.is_held = False

    def _open_mat(self, seat: int) -> None:
        self.shown_mat = seat

    def _paint_mat(self, context: PaintContext, is_ordering: bool) -> None:
        seat, is_own = self.shown_mat, self.shown_mat == self._person
        panel(context.canvas, self.layout.mat, THEME, context.villain(seat).tint)
        mat_units.paint_owner(context, seat, seat == self.turn)
        draft = self.orders if is_ordering and is_own else None
        secret = draft.orders if draft else self._sealed if seat == self._viewer else None
        mat_units.paint_units(
            context, seat, secret, draft, liftable=is_own and isinstance(self._question, CarryOut | Muster)
        )
        row = self.layout.hand
        can_lift = is_own and not isinstance(self._question, ChooseOrders | ChooseScheme)
        if draft:
            mat_units.paint_order_tokens(context, row)
        else:
            mat.paint_waiting_skills(context, row, seat, can_lift)
        mat.paint_areas(context, seat, self.tile if is_own else None)
        mat.paint_stores(context, seat, can_lift)
        mat.paint_tracks(context, seat)

    def _miss(self, inputs: BoardInput, thing: Draggable, at: Vector2) -> None:
        spot = thing.handle.spot
        if thing.rect.collidepoint(at) or not isinstance(spot, Token):
            return
        glides_by_itself = spot.kind == Kind.UNIT and not thing.handle.where
        if thing.paint and not glides_by_itself:
            self.motion.fly(thing.paint, at, thing.rect.center)
        under = {
            each.kind: each.value for each in self._frame.draggables.spots_at(at) if isinstance(each, Token)
        }
        inputs.explain(refusal(self.table, self.turn, spot, under))
