"""The Bad Guys board: it follows the game, and puts the city, the panels and a mat together."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

import pygame
from pygame import FRect, Vector2

from game.art.cards import Face
from game.art.painter import around
from game.art.palette import GOLD, faded
from game.content.words import _
from game.core import Event
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import SEA, THEME
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.contests import Propose, Raise
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.heroes import ChooseLanding
from game.games.bad_guys.rules.moves import GiveOrders
from game.games.bad_guys.rules.orders import CarryOut, Muster, SecondCube
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.table import Order, Phase
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table import city, contests, forecast, lights, mat, menus, panels
from game.games.bad_guys.table.animations import Animations
from game.games.bad_guys.table.apply_events import follow
from game.games.bad_guys.table.camera import WHOLE, Camera, paste
from game.games.bad_guys.table.drafts import OrdersDraft, TileDraft
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.refusals import refusal, why_stuck
from game.games.bad_guys.table.spots import IN_THE_CITY, Kind, kinds_of, token_of
from game.match import HUMAN
from game.rules.cards import Card, Place
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.pointer import Pointer
from game.ui.tables.board import Board, BoardInput
from game.ui.tables.draggables import Draggable, Draggables, Handle
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser, Offer, OnOption, Route, Spot, Token
from game.ui.tables.timing import touches_a_person
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.drops import light_aim
from game.ui.widgets.motion import Motion
from game.ui.widgets.options import Choice, draw_options

_AIM = None, GOLD, 6
_PANS = {pygame.K_a: (-1, 0), pygame.K_d: (1, 0), pygame.K_w: (0, -1), pygame.K_s: (0, 1)}
_ZOOMS = {pygame.K_PLUS: 1, pygame.K_EQUALS: 1, pygame.K_KP_PLUS: 1, pygame.K_PAGEUP: 1}
_ZOOMS |= {pygame.K_MINUS: -1, pygame.K_KP_MINUS: -1, pygame.K_PAGEDOWN: -1}


class BadGuysBoard(Board):
    overlaps = True
    roomiest = 4 / 3

    def __init__(self, roster: Roster, view: BadGuysView) -> None:
        self.roster, self.turn, self.shown_mat = roster, view.table.first, 0
        self._people = [seat for seat, player in enumerate(roster.players) if player.kind == HUMAN]
        self.motion, self.camera, self.noises = Motion(), Camera(), []
        self.layout = Layout(FRect((0, 0), DESIGN_SIZE), view.table, self.camera.settled)
        self.common_areas = self.layout.common_areas
        self.animations = Animations(self.layout, roster, self.motion)
        self.tile: TileDraft | None = None
        self.shows_threats = self.is_mat_open = self._was_moving = self._is_new_step = False
        self._ordering: object = None
        self._step: object = None
        self._ending, self._pointer, self._is_ordering = "", Pointer(), False
        self.show(view)

    @property
    def travelling(self) -> bool:
        return False  # every event's own wait covers as much of its motion as matters

    @property
    def moving(self) -> bool:
        overhead = self.animations.motion.moving or self.animations.callouts.showing
        return bool(self.motion.moving or self.camera.moving or overhead)

    @property
    def stillness(self) -> object:
        return None if self.motion.moving and not self.camera.moving else tuple(self.camera.settled)

    @property
    def may_lag(self) -> bool:
        return self.moving or self._was_moving

    @property
    def is_handled(self) -> bool:
        return self.camera.moving

    @property
    def warning(self) -> str:
        return f"{self._ending}." if self._ending and self._is_ordering else ""

    def whose_turn(self) -> str:
        if self.turn_icon():
            return _("The heroes' turn") if self.table.phase is Phase.HEROES else _("The dice roll")
        return super().whose_turn()

    def turn_icon(self) -> str | None:
        icons = {Phase.RESOURCES: "dice-multiple", Phase.HEROES: "shield-star"}
        return icons.get(self.table.phase) if self._question is None else None

    def advice(self) -> str:
        if self.shows_threats:
            return _(
                "If a hero lands: cubes at risk, cubes that a sweep would take, and your chance to hold."
            )
        pointed = token_of(self._pointer.carried or self._pointer.hovered)
        if self._is_ordering:
            return self.orders.advice(pointed.value if pointed.kind == Kind.ORDER else None)
        if (
            isinstance(self._question, CarryOut)
            and pointed.kind == Kind.UNIT
            and pointed.value[0] == self._person
        ):
            seat, unit = pointed.value  # one that is done is most likely under the click that did it
            return why_stuck(self.table, seat, unit) if self.table.orders_left[seat][unit] else ""
        return ""

    def show(self, view: BadGuysView) -> None:
        self.table, self._question = replace(view.table), view.question
        self._sealed, self._is_over = view.sealed, view.over
        # A friend elsewhere may seal their orders while this seat's are half laid.
        if (ordering := (view.seat, view.table.round, view.table.phase, view.sealed)) != self._ordering:
            self._ordering, self.orders = ordering, OrdersDraft(view.table, view.seat or 0)
        if self._question:
            self.turn = self._question.seat
            if self._person is not None or not self._people:
                self.face(self.turn)
        if view.seat is not None:
            self.near = view.seat
        if self._person is None and self.shown_mat == self.near and self._step:
            self.is_mat_open, self._step = False, None
        self._look_ahead()

    def carry_on_from(self, earlier: Self) -> None:
        self.camera = earlier.camera
        if earlier._ordering == self._ordering:
            self.orders = earlier.orders

    def face(self, seat: int) -> None:
        if self.shown_mat == self.near or self._people:
            self.shown_mat = seat
        self.near = seat

    def foresee(self, coming: Sequence[Event]) -> None:
        self.animations.coming = coming

    def animate(self, event: Event) -> float:
        # A stand-off or an auction stays on show while it is talked over.
        if not isinstance(event, events.Chose):
            self._question = None
        if isinstance(event, events.OrdersRevealed):
            self._sealed = None
        if isinstance(event, events.PhaseBegan | events.SchemeConducted) and self._step:
            self.is_mat_open, self._step = False, None
        before = replace(self.table)
        follow(self.table, event)
        self._look_ahead()
        return self.animations.stage(event, before, self.table, self.shown_mat)

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        for each in self.motion, self.animations.motion, self.animations.callouts:
            each.tick(seconds)
        held, self._pointer = pointer.control(pointer.pressed), pointer
        is_gripped = (
            held and not (held.click or pointer.carried) and self.layout.city.collidepoint(held.rect.center)
        )
        self.camera.tick(seconds, self._share(pointer.at) if is_gripped else None)

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN and not event.mod & pygame.KMOD_CTRL else 0
        if event.type == pygame.MOUSEWHEEL and self.tile:
            self.tile.turn(-event.y)
        elif event.type == pygame.MOUSEWHEEL and event.y and self.layout.city.collidepoint(self._pointer.at):
            self.camera.zoom(1 if event.y > 0 else -1, self._share(self._pointer.at))
        elif key == pygame.K_r and self.tile:
            self.tile.turn()
        elif key in _ZOOMS:
            self.camera.zoom(_ZOOMS[key])
        elif key in _PANS:
            self.camera.pan(Vector2(_PANS[key]) * 0.3)
        elif key == pygame.K_m:
            self._pull_mat()
        elif key == pygame.K_v:
            self._flip_threats()
        elif pygame.K_1 <= key <= pygame.K_4 and self._is_ordering and self.orders.unit is not None:
            self.orders.give(self.orders.unit, Order(key - pygame.K_0))

    def offers(self, chooser: Chooser) -> list[Offer]:
        if Kind.ORDERS in kinds_of(chooser.clicks[:1]):
            return self.orders.offers(chooser)
        return self.tile.offers(chooser) if self.tile else []

    def next_spots(self, route: Route, chooser: Chooser) -> tuple[Spot, Spot | None]:
        if isinstance(route.move, GiveOrders):
            return self.orders.next_spot(route.move.orders), None
        if self.tile:
            return self.tile.offers(chooser)[-1].button, None
        return super().next_spots(route, chooser)

    def landmark(self, name: str) -> FRect | None:
        layout = self.layout
        return {
            "players": layout.players[0].unionall(layout.players),
            "tools": layout.tools,
            "city": layout.city.inflate(-8, -8),
            "heroes": panels.heroes_of(layout, self.table),
            "supply": mat.drawer_of(layout)[2],
        }.get(name)

    def browser_for(self, place: Place) -> FRect:
        return around(self.layout.middle.center, 540, 370)

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        return _("Keep one"), [
            (each, (faces.scheme(self.table.pack, each),)) for each in self.table.schemes_offered
        ]

    def draw(self, canvas: Canvas, inputs: BoardInput) -> None:
        chooser, kinds = inputs.chooser, kinds_of(inputs.chooser.clicks[:40])
        self._is_ordering = Kind.ORDERS in kinds
        self._follow_the_hand(chooser, kinds)
        self._lay_out(canvas.rect)
        self.tile = (self.tile or TileDraft(self.table, self.turn, chooser)) if Kind.SPIN in kinds else None
        draggables = Draggables(canvas, self.orders.chooser if self._is_ordering else chooser)
        context = self._frame = PaintContext(
            canvas, self.layout, self.table, self.roster, draggables, self.motion, self.near
        )
        whole_city = self._paint_city(context)
        if self._is_new_step:
            self._bring_into_view(context, chooser)
        panels.paint_round(context, _("Game over") if self._is_over else self._ending)
        panels.paint_heroes(context)
        panels.paint_players(context, self.turn if self._question else None, self._open_mat)
        # Another player's mat is only for looking at, so it is painted as if no move were on offer.
        idle = Draggables(canvas, Chooser([], lambda move: None))
        self._paint_mat(context, draggables if self.shown_mat == self.near else idle)
        if Kind.POOL in kinds:
            menus.paint_pool(context, self.turn)
        elif self._is_ordering:
            menus.paint_orders(context, self.orders)
        else:
            menus.paint_chips(context, chooser.clicks, self._subject(context, chooser))
        self._has_tools = Kind.POOL not in kinds
        for each in draggables, idle:
            each.make_controls(partial(self._pick_up, inputs), partial(self._miss, inputs))
        self.camera.remember(whole_city, self.layout)

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        context, layout, question = replace(self._frame, canvas=canvas), self.layout, self._question
        self._was_moving = self.moving
        if self.camera.moving:
            self.camera.draw(canvas, layout.city)
        elif isinstance(question, Propose | Raise) and self._is_of_interest(question):
            contests.paint_dispute(context, question)
        else:
            self.animations.paint(context)
        if self._has_tools:
            self._paint_tools(canvas)
        options = [hop for hop in inputs.chooser.clicks[:9] if isinstance(hop.spot, OnOption)]
        if choices := [
            Choice(hop.label, hop.spot, partial(inputs.chooser.choose, hop.spot)) for hop in options
        ]:
            draw_options(canvas, layout.middle.inflate(-40, -20), choices, THEME)
        self._light_aim(context)
        carried = (
            context.draggables.all.get(context.draggables.carried) if context.draggables.carried else None
        )
        if carried and not canvas.pointer.dragging:
            canvas.soon.append(partial(replace(context, canvas=canvas.blank()).outline, 0, *_AIM))
        elif carried and carried.paint:
            carried.paint(canvas, canvas.pointer.at)
            if carried.handle.spot in self.motion:
                self.motion.place(carried.handle.spot, canvas.pointer.at)

    @property
    def _person(self) -> int | None:
        """Who is being asked, if it is someone at this screen."""
        return self.turn if self._question and self.turn in self._people else None

    def _lay_out(self, screen: FRect) -> None:
        layout, wanted = self.layout, (self.camera.settled, self.is_mat_open)
        if (screen, *wanted) != (layout.screen, layout.window, layout.is_mat_open):
            self.motion.forget_places(but_for="drawer")
            self.layout = self.animations.layout = Layout(screen, self.table, *wanted)
            self.common_areas = self.layout.common_areas

    def _is_of_interest(self, question: Propose | Raise) -> bool:
        return touches_a_person(self.roster, (question.dispute.mover, question.dispute.defender))

    def _look_ahead(self) -> None:
        if self.table.phase is not Phase.HEROES or self.table.timer <= 1:  # else the timer is half run
            self._ending = forecast.end_warning(self.table, self.roster.limit)

    def _share(self, point: Vector2) -> Vector2:
        return (point - self.layout.city.topleft).elementwise() / Vector2(self.layout.city.size)

    def _paint_city(self, outer: PaintContext) -> Canvas:
        """Returns the whole of it, whatever is in view."""
        canvas, view, seat, pointer = outer.canvas, self.layout.city, self.near, outer.canvas.pointer
        context, draft = replace(outer, canvas=canvas.blank()), self.orders if self._is_ordering else None
        orders = draft.orders if draft else self._sealed or self.table.orders_left[seat]
        pointed, mover = token_of(pointer.carried or pointer.hovered), None
        if pointed.kind == Kind.UNIT and pointed.value[0] == seat and orders[pointed.value[1]] is Order.MOVE:
            mover = pointed.value[1] if draft or isinstance(self._question, CarryOut) else None
        elif draft and pointed == Kind.ORDER.of(Order.MOVE) and not pointer.dragging:
            mover = draft.unit
        canvas.box(view, SEA, 14, THEME.edge)
        context.add(Kind.SCENERY.of("sea"), view, label=_("The city"))
        asked = self._question
        landing = asked.hero if isinstance(asked, ChooseLanding) and asked.seat == context.near else None
        places = city.paint_spaces(context, landing)
        lifts = self._person if isinstance(self._question, CarryOut | Muster) else None
        lit = lights.paint_lights(context, mover)
        if draft and draft.unit is not None:
            city.paint_spotlight(context, places, draft.unit)
        city.paint_heroes(context, places)
        city.paint_units(context, places, orders, draft, lifts)
        if mover is not None:
            lights.paint_odds(context, mover, orders, lit)
        elif isinstance(self._question, Muster):
            lights.paint_muster(context, self._question)
        elif landing is not None:
            lights.paint_landings(context, landing)
        elif self.shows_threats:
            lights.paint_threats(context)
        if self.layout.window != WHOLE:
            paste(canvas, context.canvas, view.inflate(-10, -10))
        else:
            canvas.copy_from(context.canvas)
        context.draggables.crop(view)
        return context.canvas

    def _follow_the_hand(self, chooser: Chooser, kinds: set[str]) -> None:
        """At each new step of a move, the mat opens or gives the city its room back."""
        step = chooser, chooser.chosen, self.orders.unit
        if step == self._step or self._person is None:
            return
        self._step, self.shown_mat, self._is_new_step = step, self.near, True
        self.is_mat_open = isinstance(self._question, Spend | Climb) and not kinds & IN_THE_CITY

    def _bring_into_view(self, context: PaintContext, chooser: Chooser) -> None:
        self._is_new_step = False
        wanted = (
            [Kind.UNIT.of((self.near, self.orders.unit))]
            if self._is_ordering and self.orders.unit is not None
            else []
        )
        wanted += [spot for spot in chooser.starts if isinstance(spot, Token) and spot.kind in IN_THE_CITY]
        if wanted and not any(Handle(spot) in context.draggables.all for spot in wanted):
            self.camera.show_all()

    def _paint_mat(self, outer: PaintContext, draggables: Draggables) -> None:
        seat, drawer = self.shown_mat, self.layout.drawer
        lifts = seat == self._person and not self._is_ordering
        context = replace(outer, draggables=draggables)
        down = self.motion.at("drawer", (0, 0 if self.is_mat_open else drawer.h), 0.2).y
        if self.is_mat_open:
            outer.add(Kind.SCENERY.of("mat"), drawer, label=_("Your mat"))
        if self.is_mat_open or down < drawer.h:
            sheet = outer.canvas.blank()
            spare = draggables if self.is_mat_open else Draggables(sheet, Chooser([], lambda move: None))
            mat.paint_drawer(
                replace(context, canvas=sheet, draggables=spare),
                seat,
                lifts,
                self.tile if seat == self.near else None,
            )
            paste(outer.canvas, sheet, drawer.inflate(2, 12).move(0, 5), down)
        mat.paint_shelf(context, seat, lifts, self.is_mat_open, self._pull_mat)

    def _subject(self, context: PaintContext, chooser: Chooser) -> FRect:
        """What the chips are about: the last thing chosen, or else the player's own mat."""
        spots, question = [*chooser.chosen], self._question
        if isinstance(question, SecondCube):
            spots.append(Kind.UNIT.of((question.seat, question.unit)))
        elif isinstance(question, Raise):
            return contests.card_at(context, question.dispute.space)
        things = [thing.rect for spot in spots if (thing := context.draggables.all.get(Handle(spot)))]
        return things[-1] if things else self.layout.drawer if self.is_mat_open else self.layout.shelf

    def _paint_tools(self, canvas: Canvas) -> None:
        tools: tuple[tuple[str, str, Click], ...] = (
            (_("Heroes' threat (V)"), "shield-alert", self._flip_threats),
            (_("Zoom in (+)"), "magnify-plus-outline", partial(self.camera.zoom, 1)),
            (_("Zoom out (−)"), "magnify-minus-outline", partial(self.camera.zoom, -1)),
        )
        for index, (label, icon, click) in enumerate(tools):
            rect, is_on = (
                self.layout.tools.move_to(h=32).move(0, 35 * index),
                self.shows_threats and not index,
            )
            button(canvas, rect, label, click, primary=is_on, icon=icon, tip=True, theme=THEME, repeats=True)

    def _light_aim(self, context: PaintContext) -> None:
        drop = context.canvas.pointer.aim
        spot = token_of(Handle(drop.spot) if drop and isinstance(drop.spot, Token) else None)
        if spot.kind == Kind.SPACE:
            context.outline(spot.value, *_AIM)
        elif drop and spot.kind in (Kind.SLOT, Kind.SKILL_SPACE):
            pieces.paint_hexagon(context.canvas, drop.rect.center, mat.CELL - 1.5, faded(GOLD, 0.2), GOLD, 3)
        else:
            light_aim(context.canvas)

    def _flip_threats(self) -> None:
        self.shows_threats = not self.shows_threats

    def _pull_mat(self) -> None:
        self.is_mat_open, self.shown_mat = not self.is_mat_open, self.near

    def _open_mat(self, seat: int) -> None:
        is_on_show = self.is_mat_open and seat == self.shown_mat
        self.is_mat_open, self.shown_mat = not is_on_show, self.near if is_on_show else seat

    def _pick_up(self, inputs: BoardInput) -> None:
        self.animations.clear_dice()
        inputs.pick_up()

    def _miss(self, inputs: BoardInput, thing: Draggable, at: Vector2) -> None:
        spot = thing.handle.spot
        if thing.rect.collidepoint(at) or not isinstance(spot, Token):
            return
        if thing.paint and spot.kind != Kind.UNIT:  # a unit glides home by itself
            self.animations.motion.fly(thing.paint, at, thing.rect.center)
        under = {
            each.kind: each.value for each in self._frame.draggables.spots_at(at) if isinstance(each, Token)
        }
        inputs.explain(refusal(self.table, self.turn, spot, under))
