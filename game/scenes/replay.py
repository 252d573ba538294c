"""Watching a game again: play, pause, step and scrub, through any eyes that may see it."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.fonts import strong
from game.art.palette import MIST
from game.content.words import _
from game.match import Replay
from game.match.replay import ALL_OPEN, Eyes
from game.scenes.aids.audio import Audio
from game.scenes.aids.goals import Goals
from game.scenes.table import TableScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.tables.cover import draw_cover
from game.ui.widgets.buttons import Click, button, slider, stepper

_PAGE = 25


class ReplayScene(TableScene):
    name = "replay"
    lists_every_control = True
    session: Replay
    AIDS = Audio, Goals

    def __init__(self, app: SceneManager, replay: Replay, start: int = 0) -> None:
        replay.seek(start)
        if replay.is_finished:
            replay.look_through(ALL_OPEN)
        super().__init__(app, replay)
        self._chosen: Eyes = replay.eyes
        """Ahead of the replay's own eyes while a cover is up."""

    @property
    def is_playing(self) -> bool:
        return self.session.moves < self.session.plays_until

    @property
    def idle(self) -> bool:
        return not (self.is_playing or self.controller.playing_back or self.board.travelling)

    @property
    def moving(self) -> bool:
        return self.board.moving or not self.idle

    def lists(self, control: Control) -> bool:
        """The bar, the cover's button and an open pile's: not the cards, which are only for looking at."""
        is_in_bar = self.board.common_areas.prompt.contains(control.rect)
        is_shown = is_in_bar or control.forward or (self.browsing is not None and not control.is_backdrop)
        return is_shown and super().lists(control)

    def tick(self, seconds: float) -> None:
        self._results_shown = True  # they would hide the controls, so they wait for their button
        super().tick(seconds)

    def handle(self, event: pygame.Event) -> None:
        now = self.session.moves
        leaps = {
            pygame.K_HOME: 0,
            pygame.K_END: self.session.length,
            pygame.K_PAGEUP: now - _PAGE,
            pygame.K_PAGEDOWN: now + _PAGE,
        }
        if event.type == pygame.KEYDOWN and event.key in leaps:
            self._seek(leaps[event.key])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._play_or_pause()
        else:
            super().handle(event)

    def escape(self) -> None:
        if self.browsing:
            super().escape()
        else:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(seat := self._chosen, int) and seat != self.session.eyes:
            lift = partial(self._look_through, seat)
            draw_cover(canvas, self.board.common_areas.cover, self.board.roster, seat, lift, self.kit.theme)

    def _replayer(self) -> Callable[[int], None]:
        return self._go_back_to

    def _go_back_to(self, move: int) -> None:
        self.app.pop()
        self._seek(move)
        self.session.plays_until = self.session.length

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        replay, theme = self.session, self.kit.theme
        canvas.keep_clear = rect
        canvas.box(rect, theme.panel[:7], 14, theme.edge, 2)
        transport: list[tuple[str, str, Click]] = [
            (_("To the start"), "skip-backward", partial(self._seek, 0)),
            (_("Step back"), "step-backward", lambda: self._seek(replay.next_happening(-1))),
            (_("Play or pause"), "pause" if self.is_playing else "play", self._play_or_pause),
            (_("Step forward"), "step-forward", self._step),
            (_("To the end"), "skip-forward", partial(self._seek, replay.length)),
        ]
        y = rect.centery - 19
        for index, (label, icon, click) in enumerate(transport):
            area = FRect(rect.x + 8 + 50 * index, y, 44, 38)
            button(
                canvas, area, label, click, icon=icon, tip=True, primary=index == 2, theme=theme, repeats=True
            )
        track = FRect(rect.x + 270, y, rect.w - 890, 38)
        share = replay.moves / max(1, replay.length)
        slider(canvas, track, _("Scrub"), share, lambda to: self._seek(round(to * replay.length)))
        canvas.text(f"{replay.moves} / {replay.length}", (track.right + 50, rect.centery), strong(15, MIST))
        eyes = self._name_of(self._chosen)
        stepper(canvas, FRect(rect.right - 516, y, 270, 38), _("Seen by"), eyes, self._step_eyes)
        if self.controller.view.over:
            button(
                canvas, FRect(rect.right - 238, y, 118, 38), _("Results"), self._show_results, primary=True
            )
        button(canvas, FRect(rect.right - 114, y, 106, 38), _("Close"), self.app.pop, theme=theme)

    def _name_of(self, eyes: Eyes) -> str:
        if isinstance(eyes, int):
            return self.board.roster.name(eyes)
        return _("All cards open") if eyes == ALL_OPEN else _("What is public")

    def _step_eyes(self, step: int) -> None:
        """In a game that is still being played, a seat's secrets wait behind the cover (TM17)."""
        allowed = self.session.eyes_allowed
        self._chosen = allowed[(allowed.index(self._chosen) + step) % len(allowed)]
        self._look_through(self._chosen if self.session.is_finished else None)

    def _look_through(self, eyes: Eyes) -> None:
        self.session.look_through(eyes)
        self.begin_again()

    def _play_or_pause(self) -> None:
        replay = self.session
        if replay.moves == replay.length:
            self._seek(0)
        replay.plays_until = replay.moves if self.is_playing else replay.length

    def _step(self) -> None:
        self.session.plays_until = self.session.next_happening(1)
        self.controller.hurry()

    def _seek(self, move: int) -> None:
        if move != self.session.moves:
            self.session.seek(move)
            self.begin_again()
        self.session.plays_until = self.session.moves
