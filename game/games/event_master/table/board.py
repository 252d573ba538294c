"""How Event Master's cards lie and how its events look."""

from functools import partial

from pygame import FRect

from game.art.cards import SMALLEST_LETTERED, Back, Face
from game.art.fonts import heading
from game.art.palette import GOLD, MIST, RED
from game.art.portraits import Character, portrait
from game.content.words import _, ngettext
from game.core import Event, Move
from game.games.event_master import art
from game.games.event_master.rules import events
from game.games.event_master.rules.deduction import suspects
from game.games.event_master.rules.events import Why
from game.games.event_master.rules.moves import Play, Remove
from game.games.event_master.rules.nouns import PILES, noun_of
from game.games.event_master.rules.pieces import (
    BOX,
    IN_PLAY,
    WAREHOUSE,
    AtPiece,
    Gift,
    Piece,
    Swap,
    crew_of,
    delay_on,
    face_down_at,
    objective_of,
    stand_of,
)
from game.games.event_master.rules.tally import Tally
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table import backdrop, checklist
from game.games.event_master.table.layout import Layout, event_of
from game.games.event_master.table.sites import EventMasterSites
from game.games.event_master.table.suspects import Suspicion, key_of
from game.rules.cards import Card, Moved, Place
from game.rules.hands import DECK, DISCARDS, hand_of
from game.rules.language.syntax import AtCard, AtSeat
from game.ui.canvas import Canvas
from game.ui.tables.board import BoardInput
from game.ui.tables.card_zones import Laid
from game.ui.tables.labels import paint_hand_size, paint_pile
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser, OnCard, Spot
from game.ui.tables.script_board import ScriptBoard
from game.ui.tables.timing import BLINK, GLANCE, LOOK, SKIM, time_to_show
from game.ui.widgets.panels import panel
from game.ui.widgets.sprite import Pose, Sprite

_TIME_TO_SEE_A_DRAW = 0.8
"""Before a cover may fall over the hand."""
_GOLD_BACKED = "spread", "objective", BOX.zone


class EventMasterBoard(ScriptBoard):
    theme, sites_class = art.THEME, EventMasterSites
    heaps = browsable = (DISCARDS,)
    housekeeping = (
        Why.BOXED,
        Why.STOCKED,
        Why.DEALT,
        Why.THROWN_IN,
        Why.DRAWN,
        Why.PLAYED,
        Why.SPENT,
        Why.TRADED,
        Why.CLEARED,
    )

    def __init__(self, roster: Roster, view: EventMasterView) -> None:
        self.pack, self.players, self.turn = view.pack, view.players, view.turn
        sizes = sorted({sum(objective.needs(view.players)) for objective in view.pack.objectives})
        self._pieces_needed = f"{sizes[0]}–{sizes[-1]}" if len(sizes) > 1 else str(sizes[0])
        self.winner: int | None = None
        self._played: events.Played | None = None
        self._deduces = False
        self._pinned: int | None = None
        """The rival whose list has been clicked open."""
        super().__init__(roster, view)

    @property
    def stillness(self) -> object:
        stillness = super().stillness
        return stillness and (stillness, self._pinned)

    @property
    def warning(self) -> str:
        return " ".join(each.warning for each in self._suspicions().values() if each.is_alarming)

    def draw(self, canvas: Canvas, inputs: BoardInput) -> None:
        if inputs.deduces != self._deduces:
            self._deduces = inputs.deduces
            self.lay_out()
            self.arrange(0)
        super().draw(canvas, inputs)

    def lay_out(self) -> None:
        self.layout = Layout(
            self.screen, self.players, self.near, len(self.pack.objectives), self.text_size, self._deduces
        )
        self.common_areas = self.layout.common_areas

    def show(self, view: EventMasterView) -> None:
        self.turn = view.question.seat if view.face_down and view.question else view.turn
        self.winner, self._late = next(iter(view.winners), None), {*view.late}
        played = view.announced
        self._played = (
            events.Played(played.seat, played.card, played.target) if played and played.is_open else None
        )
        super().show(view)
        if self.winner is not None:
            self.face(self.winner)

    def laid_cards(self, view: EventMasterView) -> dict[Place, list[Laid]]:
        laid = {WAREHOUSE: [*map(Laid, view.warehouse)], DISCARDS: [*map(Laid, view.discards)]}
        laid[IN_PLAY] = [*map(Laid, view.in_play)]
        laid |= {face_down_at(position): [Laid(None)] for position in view.face_down}
        laid[BOX] = [Laid(None)] * (len(view.pack.objectives) - len(view.face_down) - sum(view.has_picked))
        for seat, event in enumerate(view.events):
            laid[objective_of(seat)] = [Laid(view.objectives[seat])] * view.has_picked[seat]
            laid[delay_on(seat)] = [] if view.delays[seat] is None else [Laid(view.delays[seat])]
            for piece in event:
                laid[stand_of(seat, piece.number)] = [Laid(piece.card)]
                laid[crew_of(seat, piece.number)] = [] if piece.employee is None else [Laid(piece.employee)]
        return laid

    def pieces_of(self, seat: int) -> list[Piece]:
        """As they are shown now, sorted by type."""
        pieces = [
            Piece(place.slot, pile[0].card, self._card_at(crew_of(seat, place.slot)))
            for place, pile in list(self.zones.items())
            if pile
            and pile[0].card is not None
            and place.slot is not None
            and place == stand_of(seat, place.slot)
        ]
        return sorted(pieces, key=lambda piece: (self.pack.kind_of(piece.card), piece.number))

    def pose_of(self, place: Place, index: int, count: int) -> Pose:
        if place.seat is None or place.slot is None:
            return self.layout.pose_of(place, index, count)
        numbers, event = (
            [piece.number for piece in self.pieces_of(place.seat)],
            self.layout.events[place.seat],
        )
        where = event.employee if place.zone == "crew" else event.piece
        return where(numbers.index(place.slot), len(numbers))

    def pose_above(self, place: Place, index: int) -> Pose | None:
        if place.zone == "crew" and place.seat is not None and place.slot is not None:
            return self.pose_of(stand_of(place.seat, place.slot), 0, 1)
        return super().pose_above(place, index)

    def portrait_of(self, seat: int) -> FRect:
        return self.layout.events[seat].nameplate.portrait

    def hand_area(self, seat: int) -> FRect:
        return self.layout.events[seat].hand

    def dice_tray(self) -> tuple[float, float]:
        return self.layout.discards.center

    def areas(self) -> dict[Place, FRect]:
        return self.layout.areas

    def drop_rects(self, spot: Spot) -> list[FRect]:
        """Either of two like cards in the Warehouse will do, and an Employee counts as part of its piece."""
        match spot:
            case OnCard(place, card) if place == WAREHOUSE:
                pile = self.zones[place]
                copies = (index for index, sprite in enumerate(pile) if sprite.card == card)
                return [self.pose_of(place, index, len(pile)).rect for index in copies]
            case OnCard(Place("event", int(seat), int(number))) if self.zones.get(crew_of(seat, number)):
                return [self.rect_of_spot(spot).union(self.pose_of(crew_of(seat, number), 0, 1).rect)]
        return super().drop_rects(spot)

    def depth_of(self, place: Place) -> float:
        return -1 if place.zone == "crew" else place == IN_PLAY

    def faces_of(self, card: Card, turned: bool) -> tuple[Face, ...]:
        return (art.face_of(self.pack, card, self.players),)

    def companions(self, place: Place) -> tuple[Face, ...]:
        if place.zone != "event" or place.seat is None or place.slot is None:
            return ()
        employee = self._card_at(crew_of(place.seat, place.slot))
        return () if employee is None else self.faces_of(employee, False)

    def back_of(self, place: Place) -> Back:
        return art.OBJECTIVE_BACK if place.zone in _GOLD_BACKED else art.BACK

    def name_of(self, place: Place) -> str:
        names = {DECK: _("Draw pile"), DISCARDS: _("Disposal pile"), WAREHOUSE: _("Warehouse")}
        return names.get(place, _("A face-down Objective"))

    def can_be_lifted(self, place: Place) -> bool:
        is_on_own_stage = place.zone in ("event", "crew") and place.seat == self.near == self.viewer
        return is_on_own_stage or super().can_be_lifted(place)

    def is_playable(self, card: OnCard, chooser: Chooser) -> bool:
        return card.place.zone != "crew" and not all(map(self._only_harms, chooser.moves_with(card)))

    def _only_harms(self, move: Move) -> bool:
        """Any of one's pieces can be removed or cleared, but only losing one too many earns a glow."""
        match move:
            case Remove(number):
                pass
            case Play(_, AtPiece(seat, number)) if seat == self.viewer:
                pass
            case _:
                return False
        needs = self._needs()
        return needs is not None and not checklist.is_surplus(
            self.pack, needs, self.pieces_of(self.near), number
        )

    def glow_of(self, place: Place, sprite: Sprite) -> str | None:
        if place.zone == "delay" or place in self._targets():
            return RED
        return GOLD if place == IN_PLAY or (self.winner is not None and place.zone == "objective") else None

    def pause_after(self, event: Moved) -> float:
        if event.why == Why.DRAWN and event.card is not None and self.roster.is_shared:
            return _TIME_TO_SEE_A_DRAW
        return super().pause_after(event)

    def animate(self, event: Event) -> float:
        self._played = event if isinstance(event, events.Played) else None
        match event:
            case events.TurnBegan(seat):
                self.turn = seat
                return BLINK
            case events.Played(seat):
                return time_to_show(self.roster, seat, [place.seat for place in self._targets()])
            case events.Redirected(seat, card, target):
                self._played = events.Played(seat, card, target)
                self.callouts.add(_("Not me!"), self.layout.guidance.midtop)
                return SKIM
            case events.Cancelled():
                self.callouts.add(_("Cancelled!"), self.layout.guidance.center, RED)
                return LOOK
            case events.Delayed(seat, begins):
                self._late = self._late | {seat} if begins else self._late - {seat}
                return LOOK if begins else BLINK
            case events.Idled(seat):
                self.callouts.add(_("Pass"), self.layout.events[seat].panel.center, MIST, 0.8)
                return GLANCE
            case events.Peeked(holder=holder, objective=objective) | events.Revealed(holder, objective) if (
                objective is not None
            ):
                (sprite,) = self.zones[objective_of(holder)]
                sprite.card = objective
                sprite.flip_to(self.side_of(sprite, objective_of(holder)))
                return LOOK
            case events.Won(seat):
                self.winner = seat
                self.face(seat)
                self.callouts.add(
                    _("Showtime!"), self.layout.events[seat].counts.move(-190, 0).center, seconds=2
                )
                return 2.0
        return super().animate(event)

    def paint_table(self, canvas: Canvas, inputs: BoardInput) -> None:
        layout, suspicions = self.layout, self._suspicions()
        for seat, event in layout.events.items():
            kinds = [self.pack.kinds[piece.card] for piece in self.pieces_of(seat)]
            is_delayed = bool(self.zones[delay_on(seat)]) or seat in self._late
            scene = backdrop.EventScene(
                seat,
                self.roster,
                kinds,
                self._progress(seat),
                suspicions[seat].alert if seat in suspicions else "",
                seat == self.turn,
                is_delayed,
                seat == self.winner,
            )
            backdrop.paint_event(canvas, event, scene, is_near=seat == self.near)
        paint_pile(canvas, layout.deck, _("Draw pile"), len(self.zones[DECK]), "cards", art.THEME)
        if any(pile for place, pile in self.zones.items() if place.zone == "spread"):
            panel(canvas, layout.spread, art.THEME)
            title = _("The Objectives: each player picks one blind")
            at, room = (layout.spread.x + 18, layout.spread.y + 30), layout.checklist.x - layout.spread.x - 24
            canvas.text(title, at, heading(22, GOLD), "midleft", room)
            if self.zones[objective_of(self.near)]:
                whose = _("{name}'s Objective").format(name=self.roster.name(self.near))
                canvas.text(whose, (layout.checklist.x + 66, at[1]), heading(16, MIST), "midleft", 226)
            return
        paint_pile(
            canvas, layout.discards, _("Disposal"), len(self.zones[DISCARDS]), "delete-variant", art.THEME
        )
        backdrop.paint_warehouse(canvas, layout.warehouse, not self.zones[WAREHOUSE])
        self._paint_lists(canvas, suspicions)
        if (objective := self._card_at(objective_of(self.near))) is not None and (needs := self._needs()):
            name = self.pack.objective(objective).name
            checklist.paint_checklist(
                canvas, layout.checklist, name, needs, self._tally(self.near), self._whose_objective()
            )
        else:
            checklist.paint_sealed(canvas, layout.checklist, self.roster.name(self.near))

    def paint_marks(self, canvas: Canvas) -> None:
        for seat, event in self.layout.events.items():
            if seat != self.near:
                paint_hand_size(canvas, event.hand, len(self.zones[hand_of(seat)]))
        for place, pile in self.zones.items():
            if place.zone == "crew" and pile and not pile[0].in_the_air:
                self._paint_pass(canvas, pile[0])

    def arrows(self) -> list[tuple[FRect, FRect, str]]:
        return [
            (
                self.pose_of(IN_PLAY, 0, 1).rect,
                self.areas().get(place) or self.pose_of(place, 0, 1).rect,
                GOLD if place.seat in (None, self.turn) else RED,
            )
            for place in self._targets()
        ]

    def _paint_lists(self, canvas: Canvas, suspicions: dict[int, Suspicion]) -> None:
        """And the Guidance card, unless a list has its place."""
        layout = self.layout
        opened = next((seat for seat in suspicions if canvas.hovers(key_of(seat))), self._pinned)
        places = layout.lists or ({} if opened is None else {opened: layout.guidance})
        lists = {seat: places[seat] for seat in suspicions if seat in places}
        if layout.guidance not in lists.values():
            backdrop.paint_guidance(canvas, layout.guidance)
        for seat, suspicion in suspicions.items():
            suspicion.paint_badge(canvas, layout.events[seat].badge, seat == opened, partial(self._pin, seat))
            if seat in lists:
                suspicion.paint_list(canvas, lists[seat])

    def _pin(self, seat: int) -> None:
        self._pinned = None if seat == self._pinned else seat

    def _suspicions(self) -> dict[int, Suspicion]:
        """From the cards as they are shown, so from the viewer's knowledge alone (TM14)."""
        seats = range(self.players)
        if (
            not self._deduces
            or self.winner is not None
            or not all(self.zones[objective_of(at)] for at in seats)
        ):
            return {}
        known, found = [self._card_at(objective_of(seat)) for seat in seats], {}
        for seat in seats:
            tally = self._tally(seat)
            if seat != self.near and (left := suspects(self.pack, known, seat, tally)):
                found[seat] = Suspicion(self.pack, self.players, seat, self.roster.name(seat), tally, left)
        return found

    def _progress(self, seat: int) -> str:
        """Only with its Objective in sight can the wanted pieces be told from the rest."""
        if (objective := self._card_at(objective_of(seat))) is not None:
            needs = self.pack.objective(objective).needs(self.players)
            return _("{count} of {needed} built").format(
                count=self._tally(seat).wanted_by(needs), needed=sum(needs)
            )
        count = len(self.pieces_of(seat))
        words = ngettext("{count} piece; {needed} needed", "{count} pieces; {needed} needed", count)
        return words.format(count=count, needed=self._pieces_needed)

    def _paint_pass(self, canvas: Canvas, employee: Sprite) -> None:
        """Too small to be named, an Employee shows a face instead."""
        pose, side = employee.pose, employee.side
        if pose.width < SMALLEST_LETTERED and isinstance(side, Face):
            face = portrait(Character(side.name, "", str(side.picture), side.colour), 28, canvas.scale)
            canvas.image(face, (pose.x, pose.rect.bottom - 14))

    def _card_at(self, place: Place) -> Card | None:
        pile = self.zones.get(place)
        return pile[0].card if pile else None

    def _needs(self) -> tuple[int, ...] | None:
        """Only for its owner or an onlooker, or once the game is over: a peek doesn't earn a checklist."""
        objective = self._card_at(objective_of(self.near))
        if objective is None or (
            self.viewer != self.near and self.winner is None and not self.roster.is_watched
        ):
            return None
        return self.pack.objective(objective).needs(self.players)

    def _whose_objective(self) -> str:
        if self.winner is not None:
            return _("The winning Objective.")
        if self.roster.is_watched:
            return _("{name}'s Objective").format(name=self.roster.name(self.near))
        return _("Your Objective. Only you can see it.")

    def _tally(self, seat: int) -> Tally:
        return Tally.of(self.pack, self.pieces_of(seat))

    def _targets(self) -> list[Place]:
        """Of the Action that is being shown."""
        if self._played is None:
            return []
        if self.pack.scripts[self._played.card].falls_on_all:
            return [event_of(seat) for seat in range(self.players) if seat != self._played.seat]
        match self._played.target:
            case AtSeat(self._played.seat) if self.pack.scripts[self._played.card].lead is None:
                return []
            case AtPiece(seat, number):
                return [stand_of(seat, number)]
            case Swap(mine, theirs):
                return [stand_of(mine.seat, mine.number), stand_of(theirs.seat, theirs.number)]
            case AtSeat(seat) | Gift(seat):
                return [event_of(seat)]
            case AtCard():
                return [PILES[noun_of(self.pack.scripts[self._played.card].lead)]]
        return []
