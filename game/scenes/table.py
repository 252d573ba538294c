"""The scene in which any game is played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import pygame
from pygame import FRect

from game.content.words import _
from game.core import Move, Viewer
from game.games import find_game
from game.match import Session
from game.rules.cards import Card, Place
from game.scenes.aids.aid import Aid
from game.scenes.aids.audio import Audio
from game.scenes.aids.awards import Awards
from game.scenes.aids.goals import Goals
from game.scenes.aids.hints import Hints
from game.scenes.aids.recap import Recap
from game.scenes.aids.undo import UndoButtons
from game.scenes.aids.voices import Voices
from game.scenes.briefing import VerdictScene, verdict_title
from game.scenes.pause import PauseScene
from game.scenes.results import ResultsScene, Review
from game.scenes.rule_book import RuleBookScene
from game.scenes.whole_log import WholeLogScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Progress, Scene, SceneManager
from game.ui.tables.board import BoardInput
from game.ui.tables.controller import Pace, TableController
from game.ui.tables.cover import OWN_HAND, draw_cover, draw_way_back
from game.ui.tables.ground import Ground, Moment
from game.ui.tables.kit import Prompt
from game.ui.tables.prompt_bar import SLOTS, PromptBar
from game.ui.tables.routes import Button, Chooser, InPile, Offer
from game.ui.tables.script_words import CARD_QUESTIONS
from game.ui.tables.toolbar import Tool, draw_toolbar
from game.ui.widgets.browser import Browser, BrowserCard
from game.ui.widgets.buttons import Click
from game.ui.widgets.log import Line, Log
from game.ui.widgets.panels import cloth


class TableScene(Scene):
    name = "table"
    lists_every_control = False
    AIDS: tuple[type[Aid], ...] = Hints, UndoButtons, Audio, Goals, Recap, Voices, Awards
    """In the order of their buttons."""

    def __init__(self, app: SceneManager, session: Session) -> None:
        super().__init__(app)
        self.session, self.game = session, find_game(session.header.game.id)
        self.browsing: Place | None = None
        self._log, self._browser = Log(), Browser()
        self._results_shown = False
        self._pointed_at = app.pointer.at
        self.begin_again()
        self.aids = [aid(self) for aid in self.AIDS]

    def begin_again(self) -> None:
        """Lay the table afresh from the session's connections."""
        self.kit = self.game.table()
        self.controller = TableController(self.session, self.kit)
        self.board = self.controller.board
        self.roomiest = self.board.roomiest
        self.chooser = Chooser([], self._make)
        self._ground = Ground(self.app, self._draw_board, self._draw_log_column)
        self._offered: object = None
        self._refusal = ""

    def reword(self) -> None:
        self.begin_again()

    @property
    def idle(self) -> bool:
        return self.controller.waits_for_person and not (self.board.travelling or self._ground.is_behind)

    @property
    def moving(self) -> bool:
        at_rest = self.controller.waits_for_person or (self.browsing and not self.runs_when_covered)
        return self.board.moving or not at_rest or any(aid.moving for aid in self.aids)

    @property
    def progress(self) -> Progress:
        return Progress(
            self.session.moves, self.controller.over, f"{self._whose_turn()}. {self._prompt().headline}"
        )

    @property
    def spoken(self) -> str:
        prompt = self._prompt()
        return (
            f"{prompt.headline} {self._refusal or prompt.detail} {self.board.warning}".rstrip()
            if self.idle
            else ""
        )

    def takes_key(self, event: pygame.Event) -> bool:
        return (event.key == pygame.K_SPACE and self.controller.can_hold) or any(
            aid.is_typing for aid in self.aids
        )

    def tick(self, seconds: float) -> None:
        settings = self.app.settings
        pace = Pace(0 if self.app.fast else settings.speed.value, settings.always_ask)
        waits_for_reader = self.browsing and not self.runs_when_covered
        passed = seconds if waits_for_reader else self.controller.tick(seconds, pace)
        self._show_hand_if_reached_for()
        self.board.tick(passed, self.app.pointer, self.chooser)
        self._renew_offer()
        while self.controller.just_shown:
            shown = self.controller.just_shown.popleft()
            for aid in self.aids:
                aid.witness(*shown)
        for aid in self.aids:
            aid.tick(seconds)
        while self.session.warnings:
            self.app.notices.add(self.session.warnings.popleft())
        if self.controller.over and not self._results_shown:
            self._show_results()

    def prepare(self, deadline: float) -> None:
        self._ground.catch_up(deadline)
        self.controller.rehearsal.go_on(self.app.canvas, self.app.settings.deduction, deadline)

    def _show_hand_if_reached_for(self) -> None:
        """Not for a pointer that merely rests there, or for the keyboard's focus, which moves by itself."""
        pointer, before = self.app.pointer, self._pointed_at
        self._pointed_at = pointer.at
        if pointer.hovered == OWN_HAND and pointer.focused is None and pointer.at != before:
            self.controller.lift_cover()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self.board.common_areas.log.collidepoint(self.app.pointer.at):
            self._log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self.open_book()
        elif any(aid.handle(event) for aid in sorted(self.aids, key=lambda aid: not aid.is_typing)):
            return
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.controller.hold_on()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_l:
            self._open_log()
        else:
            self.board.handle(event)

    def click_on_nothing(self) -> None:
        if not self.idle:
            self.controller.hurry()
        elif place := self.board.place_at(self.app.pointer.at):
            self.explain(
                self.controller.narrators[self.controller.looker].idle_click(self.controller.view, place)
            )

    def escape(self) -> None:
        if self.browsing:
            self._browse(None)
        elif self.chooser.chosen:
            self.chooser.cancel()
        else:
            self._pause()

    def close(self) -> None:
        for aid in self.aids:
            aid.close()
        self.session.close()
        # A table is full of cycles, so it may lie long uncollected. Its pictures need not.
        self._ground = Ground(self.app, self._draw_board, self._draw_log_column)
        self.app.compositor.forget()

    def draw(self, canvas: Canvas) -> None:
        self._renew_offer()
        controller, theme = self.controller, self.kit.theme
        self._draw_ground(canvas)
        common_areas = self.board.common_areas
        self._draw_bar(canvas, common_areas.prompt)
        self.board.draw_overhead(canvas, self._inputs())
        self._draw_choice_of_cards(canvas)
        if controller.is_resuming:
            name = self.board.roster.name(self.board.turn)
            draw_way_back(canvas, common_areas.cover, name, controller.lift_cover, theme)
        elif controller.cover is not None:
            draw_cover(
                canvas, common_areas.cover, self.board.roster, controller.cover, controller.lift_cover, theme
            )
        for aid in self.aids:
            aid.draw(canvas)
        if self.browsing:
            close = partial(self._browse, None)
            canvas.controls[:] = [Control("outside", _("Close"), canvas.rect, close, is_backdrop=True)]
            title, cards = self.board.pile(self.browsing)
            entries = [BrowserCard(faces) for _card, faces in cards]
            self._browser.draw(canvas, common_areas.browser, title, entries, theme, close)

    def _inputs(self) -> BoardInput:
        deduces = self.app.settings.deduction
        return BoardInput(self.chooser, self._pick_up, self._refuse, self._browse, self.explain, deduces)

    def _draw_ground(self, canvas: Canvas) -> None:
        """All but what is overhead. While a thing is carried or the game plays on, it is kept."""
        controller, pointer, board, ground = self.controller, canvas.pointer, self.board, self._ground
        is_busy = pointer.carried is not None or not controller.waits_for_person or board.may_lag
        hand = pointer.carried, pointer.dragging or board.is_handled or pointer.hovered
        question = id(controller.view), controller.asking, controller.can_hold, self.chooser
        game, stillness = (controller, controller.steps, question), board.stillness
        moment = Moment(canvas.size_in_pixels, self.app.changes, game, (stillness, hand))
        is_kept = stillness is not None and (is_busy or ground.is_flat) and moment == ground.moment
        if not is_kept and board.may_lag and pointer.carried is None:
            ground.lay_soon(canvas, moment, board.is_handled)
        elif not is_kept:
            ground.lay(canvas, moment)
        if ground.is_flat or (is_kept and pointer.dragging):
            canvas.lasting = ground.canvas.layers
        canvas.copy_from(ground.canvas)

    def _draw_board(self, canvas: Canvas) -> None:
        cloth(canvas, self.kit.theme)
        self.board.draw(canvas, self._inputs())

    def _draw_log_column(self, canvas: Canvas) -> None:
        areas, theme = self.board.common_areas, self.kit.theme
        room, spare = FRect(areas.log), draw_toolbar(canvas, areas.toolbar, self._tools(), theme)
        if areas.toolbar.move(0, 12).colliderect(room):
            room.y, room.h = room.y - spare, room.h + spare
        for aid in self.aids:
            taken = aid.draw_above_log(canvas, room)
            room.y, room.h = room.y + taken, room.h - taken
        if room.h > 0:
            self._log.draw(canvas, room, *self._read_log(), theme)

    def _read_log(self) -> tuple[Sequence[Line], Viewer]:
        return self.controller.logs[self.controller.looker], self.controller.looker

    def _open_log(self) -> None:
        self.app.push(WholeLogScene(self.app, self.kit.theme, self._read_log))

    # Moves

    def _renew_offer(self) -> None:
        """Make a new chooser whenever the question, or who may see it, has changed."""
        controller = self.controller
        moves = controller.moves_on_offer
        offered = self.session.moves, controller.looker, moves
        if offered != self._offered:
            self._offered, legal, allowed = offered, [], set()
            if moves and controller.asking is not None:
                legal = self.kit.routes(self.board.roster, controller.view_of(controller.asking))
                allowed = set(self._allowed(moves))
            routes = [
                each if self._asks_twice() else each.asked_once() for each in legal if each.move in allowed
            ]
            withheld = set(moves) - allowed
            self.chooser = Chooser(routes, self._make, [each for each in legal if each.move in withheld])
            self._refusal = ""
            self._browser.page = 0

    def _allowed(self, moves: Sequence[Move]) -> Sequence[Move]:
        return moves

    def _asks_twice(self) -> bool:
        """Whether ending a turn with a useful play unspent asks first (TM13)."""
        return True

    def _make(self, move: Move) -> None:
        self._log.scrolled = 0
        self.controller.answer(move)

    def _pick_up(self) -> None:
        self._refusal = ""
        self.chooser.cancel()
        if not self.controller.shared:
            self.controller.hold_on()

    def _refuse(self, card: Card | None, source: Place, destination: Place | None) -> None:
        controller = self.controller
        self._refusal = controller.narrators[controller.looker].refusal(
            controller.view, card, source, destination
        )

    def explain(self, refusal: str) -> None:
        self._refusal = refusal

    def _browse(self, place: Place | None) -> None:
        self.browsing, self._browser.page = place, 0

    # The prompt line

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        bar, pointer = self._prompt_bar(), canvas.pointer
        bar.draw(canvas, rect, self.kit.theme)
        if (carried := pointer.control(pointer.carried)) and carried.carry and not pointer.dragging:
            for drop in carried.carry.drops:  # each will have its words here
                ahead = replace(bar, prompt=Prompt(bar.prompt.headline, drop.label))
                canvas.soon.append(partial(ahead.draw, canvas.blank(), rect, self.kit.theme))

    def _prompt(self) -> Prompt:
        prompt = self._own_prompt()
        for aid in self.aids:
            prompt = aid.reword(prompt)
        return prompt

    def _own_prompt(self) -> Prompt:
        controller = self.controller
        if controller.is_telling:
            log = controller.logs[controller.looker]
            return Prompt(log[-1].text if log else _("Setting up the table…"))
        if controller.over and (verdict := self.session.verdict()):  # the game's own words may not be true
            return Prompt(verdict_title(verdict))
        if showing := controller.showing:
            return Prompt(showing.title, _("Only you can see this."))
        if self.chooser.chosen:
            return Prompt(self.chooser.clicks[0].ask)
        asked = controller.asking is not None and controller.cover is None and not controller.can_hold
        view = controller.view_of(controller.asking) if asked else controller.view
        prompt = controller.narrators[controller.looker].prompt(view, asked)
        if controller.cover is not None:
            return Prompt(prompt.headline)
        if controller.can_hold and not controller.has_company:
            return Prompt(prompt.headline, _("Hold on to answer, or click the table to hurry it along."))
        return Prompt(prompt.headline, self.board.advice() or prompt.detail)

    def _whose_turn(self) -> str:
        return _("Game over") if self.controller.over else self.board.whose_turn()

    def _prompt_bar(self) -> PromptBar:
        controller, prompt, pointer = self.controller, self._prompt(), self.app.pointer
        if self.chooser.chosen:  # a new question has taken the place of the last mistake
            self._refusal = ""
        carried = pointer.control(pointer.carried)
        if carried and carried.carry and carried.carry.drops:
            drops = carried.carry.drops
            drop = drops[0] if len(drops) == 1 else pointer.aim
            prompt = Prompt(prompt.headline, drop.label if drop else _("Put it on one of the lit places."))
        elif self._refusal:
            prompt = Prompt(prompt.headline, self._refusal)
        countdown = (
            max(0, controller.beat_left / controller.round.beat)
            if controller.round and controller.can_hold
            else None
        )
        is_refusal = bool(self._refusal) and not carried
        return PromptBar(
            self.board.roster,
            controller.view.winners[0] if controller.over and controller.view.winners else self.board.turn,
            self._whose_turn(),
            prompt,
            self._offers(),
            self.idle,
            is_refusal,
            countdown,
            self.board.turn_icon(),
        )

    def _offers(self) -> list[Offer]:
        controller, chooser = self.controller, self.chooser
        if controller.over:
            return [Offer(Button(_("Results"), 0, primary=True), self._show_results)]
        if controller.can_hold:
            return [
                Offer(
                    Button(
                        _("Hold on!"), 2, primary=controller.has_company or len(controller.view.moves) > 1
                    ),
                    controller.hold_on,
                )
            ]
        if controller.showing:
            return [Offer(Button(_("Done"), 2, primary=True), controller.dismiss_showing, forward=True)]
        spots = [hop.spot for hop in chooser.clicks if isinstance(hop.spot, Button)]
        offers = [Offer(spot, partial(chooser.choose, spot), forward=True) for spot in spots]
        offers += self.board.offers(chooser)
        if chooser.chosen:
            free = min(set(range(SLOTS)) - {offer.button.slot for offer in offers})
            offers.append(Offer(Button(_("Cancel"), free), chooser.cancel))
        elif self._is_half_played() and all(offer.button.slot != 1 for offer in offers):
            offers.append(Offer(Button(_("Step back"), 1), partial(controller.rethink, self.session.undo)))
        return offers

    def _is_half_played(self) -> bool:
        """A card is asking something, and Undo would still go back (TM37)."""
        controller, seat = self.controller, self.controller.asking
        is_asked = isinstance(controller.view.question, CARD_QUESTIONS) and not controller.playing_back
        return is_asked and seat is not None and controller.cover is None and self.session.can_undo(seat)

    # Around the board

    def _draw_choice_of_cards(self, canvas: Canvas) -> None:
        rect, theme = self.board.common_areas.browser, self.kit.theme
        picks = {hop.spot: hop for hop in self.chooser.clicks if isinstance(hop.spot, InPile)}
        if showing := self.controller.showing:
            self._browser.draw(
                canvas, rect, showing.title, [BrowserCard(faces) for faces in showing.cards], theme
            )
        elif picks and (
            spread := self.controller.narrators[self.controller.looker].spread(self.controller.view)
        ):
            entries = [
                BrowserCard((face,), note, partial(self.chooser.choose, spot) if spot else None, spot)
                for face, note, spot in spread.cards
            ]
            self._browser.draw(canvas, rect, spread.title, entries, theme)
        elif picks:
            place = next(iter(picks)).place
            title, cards = self.board.pile(place)
            entries = [
                BrowserCard(faces, picks[spot].label, partial(self.chooser.choose, spot), spot)
                if spot in picks
                else BrowserCard(faces)
                for card, faces in dict(cards).items()
                if (spot := InPile(place, card)) in picks or spot in self.chooser.withheld
            ]
            self._browser.draw(canvas, self.board.browser_for(place), title, entries, theme)

    def _tools(self) -> list[Tool]:
        return [
            *(tool for aid in self.aids for tool in aid.tools()),
            Tool(_("Whole log (L)"), "script-text-outline", self._open_log),
            Tool(_("Rule book (F1)"), "book-open-variant", self.open_book),
            Tool(_("Pause"), "menu", self._pause),
        ]

    def open_book(self) -> None:
        pack = self.session.header.pack
        self.app.push(RuleBookScene(self.app, self.game, pack, self.kit.topic_of(self.controller.view)))

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app, self.kit.theme, self.open_book, self._ways_out))

    def _ways_out(self) -> dict[str, Click]:
        return {}

    def _show_results(self) -> None:
        self._results_shown = True
        if verdict := self.session.verdict():
            header, theme = self.session.header, self.kit.theme
            self.app.push(VerdictScene(self.app, header, verdict, theme, self._afterwards()))
            return
        roster, view = self.board.roster, self.controller.view
        ending, race = self.kit.ending(roster, view), self.session.race()
        review = Review(race, self._story_by_move(), self._replayer()) if race else None
        happened = [*chain(*self.session.connections[self.controller.looker].past)]
        ledger = self.kit.ledger and partial(self.kit.ledger, roster, view, happened)
        self.app.push(
            ResultsScene(self.app, roster, ending, self.kit.theme, review, self._afterwards(), ledger)
        )

    def _story_by_move(self) -> list[list[Line]]:
        looker = self.controller.looker
        narrator = self.kit.narrator(self.board.roster, self.controller.view)
        return [[*filter(None, narrator.story(events))] for events in self.session.connections[looker].past]

    def _replayer(self) -> Callable[[int], None] | None:
        """What opens the replay at a move, where this computer has the save."""
        return None

    def _afterwards(self) -> dict[str, Click]:
        """What the results offer, with the likeliest last."""
        return {}
