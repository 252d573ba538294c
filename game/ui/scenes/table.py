"""The scene in which any game is played."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.content.words import _
from game.core import Move
from game.match import Match, Replay, Sitting
from game.match.local import rematch
from game.rules.cards import Card, Place
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Progress, Scene
from game.ui.scenes.aids.aid import Aid
from game.ui.scenes.aids.hearing import Hearing
from game.ui.scenes.aids.hints import Hints
from game.ui.scenes.aids.undoing import Undoing
from game.ui.scenes.book import BookScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.results import ResultsScene
from game.ui.tables import kit_for
from game.ui.tables.board import Hands
from game.ui.tables.cover import draw_cover
from game.ui.tables.director import Director, Pace
from game.ui.tables.kit import Prompt
from game.ui.tables.prompt_bar import SLOTS, PromptBar
from game.ui.tables.routes import Button, Chooser, InPile, Offer
from game.ui.tables.toolbar import Tool, draw_toolbar
from game.ui.widgets.browser import Browser, Exhibit
from game.ui.widgets.buttons import Click
from game.ui.widgets.log import Log
from game.ui.widgets.panels import cloth

if TYPE_CHECKING:
    from game.ui.app import App


class TableScene(Scene):
    name = "table"
    lists_every_control = False
    AIDS: tuple[type[Aid], ...] = Hints, Undoing, Hearing
    """In the order of their buttons."""

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.browsing: Place | None = None
        self._log, self._browser = Log(), Browser()
        self._results_shown = False
        self._moment: object = None
        self._ground = app.canvas.blank()
        self.begin_again()
        self.aids = [aid(self) for aid in self.AIDS]

    def begin_again(self) -> None:
        """Lay the table afresh from the sitting's connections."""
        self.kit = kit_for(self.sitting.header.game)
        self.director = Director(self.sitting, self.kit)
        self.board = self.director.board
        self.chooser = Chooser([], self._make)
        self._offered: object = None
        self._refusal = ""

    def reword(self) -> None:
        self.begin_again()

    @property
    def idle(self) -> bool:
        return self.director.waits_for_person and not self.board.travelling

    @property
    def moving(self) -> bool:
        at_rest = self.director.waits_for_person or self.browsing
        return self.board.moving or not at_rest or any(aid.moving for aid in self.aids)

    @property
    def progress(self) -> Progress:
        return Progress(
            self.sitting.moves, self.director.over, f"{self._whose_turn()}. {self._prompt().headline}"
        )

    @property
    def spoken(self) -> str:
        prompt = self._prompt()
        return f"{prompt.headline} {self._refusal or prompt.detail}" if self.idle else ""

    def takes_key(self, event: pygame.Event) -> bool:
        return (event.key == pygame.K_SPACE and self.director.can_hold) or any(
            aid.is_typing for aid in self.aids
        )

    def tick(self, seconds: float) -> None:
        settings = self.app.settings
        pace = Pace(0 if self.app.fast else settings.speed.value, settings.always_ask)
        # The game waits for someone who is reading a pile.
        passed = seconds if self.browsing else self.director.tick(seconds, pace)
        self.board.tick(passed, self.app.pointer, self.chooser)
        self._renew_offer()
        while self.director.just_shown:
            shown = self.director.just_shown.popleft()
            for aid in self.aids:
                aid.witness(*shown)
        for aid in self.aids:
            aid.tick(seconds)
        while self.sitting.warnings:
            self.app.notices.add(self.sitting.warnings.popleft())
        if self.director.over and not self._results_shown:
            self._show_results()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and self.board.furniture.log.collidepoint(self.app.pointer.at):
            self._log.scroll(event.y)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self.open_book()
        elif any(aid.handle(event) for aid in sorted(self.aids, key=lambda aid: not aid.is_typing)):
            return
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self.director.hold_on()
        else:
            self.board.handle(event)

    def click_on_nothing(self) -> None:
        if not self.idle:
            self.director.hurry()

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
        self.sitting.close()

    def draw(self, canvas: Canvas) -> None:
        self._renew_offer()
        director, theme = self.director, self.kit.theme
        hands = Hands(self.chooser, self._pick_up, self._refuse, self._browse, self._explain)
        self._draw_ground(canvas, hands)
        furniture = self.board.furniture
        self._draw_bar(canvas, furniture.prompt)
        self.board.draw_overhead(canvas, hands)
        self._draw_choice_of_cards(canvas)
        if director.cover is not None:
            draw_cover(canvas, furniture.cover, self.board.cast, director.cover, director.lift_cover, theme)
        for aid in self.aids:
            aid.draw(canvas)
        if self.browsing:
            close = partial(self._browse, None)
            canvas.controls[:] = [Control("outside", _("Close"), canvas.rect, close, is_backdrop=True)]
            title, cards = self.board.pile(self.browsing)
            exhibits = [Exhibit(faces) for _card, faces in cards]
            self._browser.draw(canvas, furniture.browser, title, exhibits, theme, close)

    def _draw_ground(self, canvas: Canvas, hands: Hands) -> None:
        """All but what is overhead. While a thing is carried or the game plays on, it is kept."""
        director, pointer, stillness = self.director, canvas.pointer, self.board.stillness
        is_busy = pointer.carried is not None or director.playing_back or director.can_hold
        hand = pointer.carried, pointer.dragging or pointer.hovered
        game = director, director.steps, id(director.view), director.asking, director.can_hold, self.chooser
        moment = stillness, self.app.changes, canvas.size_in_pixels, hand, game
        if stillness is None or not is_busy or moment != self._moment:
            self._moment, ground = moment, canvas.blank()
            cloth(ground, self.kit.theme)
            self.board.draw(ground, hands)
            furniture = self.board.furniture
            self._log.draw(ground, furniture.log, director.logs[director.looker], self.kit.theme)
            draw_toolbar(ground, furniture.toolbar, self._tools(), self.kit.theme)
            self._ground = ground
        elif pointer.dragging:
            canvas.lasting = self._ground.layers
        canvas.copy_from(self._ground)

    # Moves

    def _renew_offer(self) -> None:
        """Make a new chooser whenever the question, or who may see it, has changed."""
        director = self.director
        moves = director.moves_on_offer
        offered = self.sitting.moves, director.looker, moves
        if offered != self._offered:
            self._offered, legal, allowed = offered, [], set()
            if moves and director.asking is not None:
                legal = self.kit.routes(self.board.cast, director.view_of(director.asking))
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
        """TM13"""
        return True

    def _make(self, move: Move) -> None:
        self._log.scrolled = 0
        self.director.answer(move)

    def _pick_up(self) -> None:
        self._refusal = ""
        self.chooser.cancel()
        if not self.director.shared:
            self.director.hold_on()

    def _refuse(self, card: Card | None, source: Place, destination: Place | None) -> None:
        director = self.director
        self._refusal = director.voices[director.looker].refusal(director.view, card, source, destination)

    def _explain(self, refusal: str) -> None:
        self._refusal = refusal

    def _browse(self, place: Place | None) -> None:
        self.browsing, self._browser.page = place, 0

    # The prompt line

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        self._prompt_bar().draw(canvas, rect, self.kit.theme)

    def _prompt(self) -> Prompt:
        prompt = self._own_prompt()
        for aid in self.aids:
            prompt = aid.reword(prompt)
        return prompt

    def _own_prompt(self) -> Prompt:
        director = self.director
        if director.playing_back:
            log = director.logs[director.looker]
            return Prompt(log[-1].text if log else _("Setting up the table…"))
        if showing := director.showing:
            return Prompt(showing.title, _("Only you can see this."))
        if self.chooser.chosen:
            return Prompt(self.chooser.clicks[0].ask)
        asked = director.asking is not None and director.cover is None and not director.can_hold
        view = director.view_of(director.asking) if asked else director.view
        prompt = director.voices[director.looker].prompt(view, asked)
        if director.cover is not None:
            return Prompt(prompt.headline)
        if director.can_hold and not director.has_company:
            return Prompt(prompt.headline, _("Hold on to answer, or click the table to hurry it along."))
        return prompt

    def _whose_turn(self) -> str:
        return _("Game over") if self.director.over else self.board.whose_turn()

    def _prompt_bar(self) -> PromptBar:
        director, prompt, pointer = self.director, self._prompt(), self.app.pointer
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
            max(0, director.beat_left / director.round.beat) if director.round and director.can_hold else None
        )
        is_refusal = bool(self._refusal) and not carried
        return PromptBar(
            self.board.cast,
            director.view.winners[0] if director.over and director.view.winners else self.board.turn,
            self._whose_turn(),
            prompt,
            self._offers(),
            self.idle,
            is_refusal,
            countdown,
            self.board.turn_icon(),
        )

    def _offers(self) -> list[Offer]:
        director, chooser = self.director, self.chooser
        if director.over:
            return [Offer(Button(_("Results"), 0, primary=True), self._show_results)]
        if director.can_hold:
            return [
                Offer(
                    Button(_("Hold on!"), 2, primary=director.has_company or len(director.view.moves) > 1),
                    director.hold_on,
                )
            ]
        if director.showing:
            return [Offer(Button(_("Done"), 2, primary=True), director.dismiss_showing, forward=True)]
        spots = [hop.spot for hop in chooser.clicks if isinstance(hop.spot, Button)]
        offers = [Offer(spot, partial(chooser.choose, spot), forward=True) for spot in spots]
        offers += self.board.offers(chooser)
        if chooser.chosen:
            free = min(set(range(SLOTS)) - {offer.button.slot for offer in offers})
            offers.append(Offer(Button(_("Cancel"), free), chooser.cancel))
        return offers

    # Around the board

    def _draw_choice_of_cards(self, canvas: Canvas) -> None:
        rect, theme = self.board.furniture.browser, self.kit.theme
        picks = {hop.spot: hop for hop in self.chooser.clicks if isinstance(hop.spot, InPile)}
        if showing := self.director.showing:
            self._browser.draw(
                canvas, rect, showing.title, [Exhibit(faces) for faces in showing.cards], theme
            )
        elif picks:
            place = next(iter(picks)).place
            title, cards = self.board.pile(place)
            exhibits = [
                Exhibit(faces, picks[spot].label, partial(self.chooser.choose, spot), spot)
                if spot in picks
                else Exhibit(faces)
                for card, faces in dict(cards).items()
                if (spot := InPile(place, card)) in picks or spot in self.chooser.withheld
            ]
            self._browser.draw(canvas, self.board.browser_for(place), title, exhibits, theme)

    def _tools(self) -> list[Tool]:
        return [
            *(tool for aid in self.aids for tool in aid.tools()),
            Tool(_("Earlier in the log"), "arrow-up", partial(self._log.scroll, 3)),
            Tool(_("Later in the log"), "arrow-down", partial(self._log.scroll, -3)),
            Tool(_("Rule book (F1)"), "book-open-variant", self.open_book),
            Tool(_("Pause"), "menu", self._pause),
        ]

    def open_book(self) -> None:
        header = self.sitting.header
        self.app.push(BookScene(self.app, header.game, header.pack, self.kit.topic_of(self.director.view)))

    def _pause(self) -> None:
        self.app.push(PauseScene(self.app, self.kit.theme, self.open_book))

    def _show_results(self) -> None:
        self._results_shown = True
        cast, view = self.board.cast, self.director.view
        ending, race = self.kit.ending(cast, view), self.sitting.race()
        self.app.push(ResultsScene(self.app, cast, ending, self.kit.theme, race, self._afterwards()))

    def _afterwards(self) -> dict[str, Click]:
        """What the results offer, with the likeliest last."""
        return {_("Watch the replay"): self._watch, _("Play Again"): self._play_again}

    def _watch(self) -> None:
        from game.ui.scenes.replay import ReplayScene  # which is itself a table

        if saved := self.sitting.saved():
            self.app.push(ReplayScene(self.app, Replay(saved)))

    def _play_again(self) -> None:
        self.app.back_to_first()
        self.app.push(TableScene(self.app, Match.begin(rematch(self.sitting.header))))
