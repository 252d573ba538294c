"""Waiting for the seats to fill. It stays under the table, holds the link, and lays each new game."""

import contextlib
from functools import partial

import pygame
from pygame import FRect

from game.art.fonts import aside, heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, GREEN, MIST, PALE_RED, WHITE
from game.content.words import _
from game.games import GAMES
from game.net.guest import Guest
from game.net.messages import LONGEST_NAME, Presence, plain_text
from game.net.remote import RemoteSession
from game.net.tokens import keep_seat_name, seat_name_of
from game.scenes.network_banners import gauge
from game.scenes.network_table import NetworkTableScene
from game.ui.canvas import Canvas
from game.ui.scene import Progress, Scene, SceneManager
from game.ui.tables.roster import kind_name
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import cloth, panel


class LobbyScene(Scene):
    name = "lobby"
    lists_every_control = False

    def __init__(self, app: SceneManager, guest: Guest) -> None:
        super().__init__(app)
        self.guest = guest
        self._addresses = guest.host.addresses[:2] if guest.host else [guest.address]
        self._shown: RemoteSession | None = None
        self._loaded: float | None = None

    @property
    def progress(self) -> Progress:
        return Progress(prompt=self._status)

    def listen(self) -> None:
        if self.guest.poll() or self.guest.loaded != self._loaded:
            self._loaded = self.guest.loaded
            self.app.redraw()
        match = self.guest.host and self.guest.host.room.match
        while match and match.warnings:
            self.app.notices.add(match.warnings.popleft())
        if (session := self.guest.session) and session is not self._shown:
            self._shown = session
            while self.app.stack[-1] is not self:
                self.app.pop()
            self.app.push(table := NetworkTableScene(self.app, self.guest, session))
            if (welcome := self.guest.welcome) and welcome.seats and not self.guest.host:
                keep_seat_name(self.guest.code, welcome.token, table.board.roster.name(welcome.seats[0]))

    def close(self) -> None:
        self.guest.close()

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area, roll = around(canvas.rect.center, 1100, 660), self.guest.roll
        box = GAMES.get(roll.game) if roll else None
        canvas.text(
            box.title if box else _("Not joined") if self.guest.failure else _("Joining…"),
            (area.x, area.y + 28),
            heading(46, GOLD),
            "midleft",
        )
        canvas.text(
            self._status,
            (area.x, area.y + 82),
            aside(22, PALE_RED if self.guest.trouble else MIST),
            "midleft",
            area.w,
        )
        card = FRect(area.x, area.y + 120, 480, 452)
        panel(canvas, card)
        if roll and box:
            canvas.picture(f"{roll.game}/box", (card.centerx, card.y + 96), 160)
        else:
            icon, colour = ("lan-disconnect", PALE_RED) if self.guest.failure else ("lan-pending", MIST)
            canvas.icon(icon, (card.centerx, card.y + 100), 110, colour)
        canvas.text(_("Address"), (card.centerx, card.y + 206), strong(17, MIST))
        for index, address in enumerate(self._addresses):
            canvas.text(address, (card.centerx, card.y + 242 + 36 * index), heading(32), width=card.w - 30)
        canvas.text(_("Code"), (card.centerx, card.y + 330), strong(17, MIST))
        canvas.text(self.guest.code, (card.centerx, card.y + 384), heading(68, GOLD), width=card.w - 30)
        for seat, presence in enumerate(roll.seats[:4] if roll and not self.guest.trouble else ()):
            self._draw_seat(canvas, FRect(card.right + 20, card.y + 116 * seat, 600, 104), seat, presence)
        leave = _("Close the table") if self.guest.host else _("Back")
        button(canvas, FRect(area.x, area.bottom - 60, 240, 54), leave, self.app.pop)
        if self.guest.host:
            button(
                canvas,
                FRect(card.right - 224, area.bottom - 60, 224, 54),
                _("Copy the invitation"),
                self._copy,
            )
        if self._loaded is not None:
            bar = FRect(card.right + 20, area.bottom - 48, 520, 30)
            gauge(canvas, bar, self._loaded)
            canvas.text(f"{self._loaded:.0%}", (area.right, bar.centery), heading(26, GOLD), "midright")
        elif roll and roll.watchers:
            watching = _("Watching: {count}").format(count=roll.watchers)
            canvas.text(watching, (area.right, area.bottom - 33), plain(18, MIST), "midright")

    @property
    def _status(self) -> str:
        if self.guest.host and self._addresses[0].startswith("127."):
            return _("Only this computer can reach this address. The game starts once the seats are full.")
        if self.guest.host:
            return _("Give your friends the address and the code. The game starts once the seats are full.")
        if self.guest.seats_in_question:
            return _("Several people have played here from this computer. Which seat is yours?")
        if self._loaded is not None:
            return _("Fetching the game from the host…")
        return self.guest.trouble or (
            _("The game starts once the seats are full.") if self.guest.roll else ""
        )

    def _draw_seat(self, canvas: Canvas, rect: FRect, seat: int, presence: Presence) -> None:
        player, welcome = presence.player, self.guest.welcome
        is_own = welcome is not None and seat in welcome.seats
        panel(canvas, rect, border=GOLD if is_own else None)
        icon = "robot" if player.is_bot else "account-check" if presence.is_here else "timer-sand"
        canvas.icon(icon, (rect.x + 52, rect.centery), 52, GREEN if presence.is_here else MIST)
        title = _("Seat {number}").format(number=seat + 1)
        if player.is_bot and player.name:
            title += f" · {kind_name(plain_text(player.kind, LONGEST_NAME))}"
        canvas.text(title, (rect.x + 100, rect.y + 30), strong(16, MIST), "midleft")
        name = plain_text(player.name, LONGEST_NAME) or (_("You") if is_own else kind_name(player.kind))
        if token := self.guest.seats_in_question.get(seat):
            name = seat_name_of(self.guest.code, token) or name
            where, choose = (
                FRect(rect.right - 170, rect.y + 27, 150, 50),
                partial(self.guest.choose_seat, seat),
            )
            button(canvas, where, _("That's me"), choose, primary=True, forward=True, about=name)
        elif not presence.is_here:
            name = _("Waiting for a friend…")
        style = heading(30, WHITE if presence.is_here or token else MIST)
        canvas.text(name, (rect.x + 100, rect.y + 64), style, "midleft", 320 if token else 480)

    def _copy(self) -> None:
        with contextlib.suppress(pygame.error):  # another program may be holding the clipboard
            pygame.scrap.put_text(f"{_('Address')}: {self._addresses[0]}\n{_('Code')}: {self.guest.code}")
            self.app.notices.add(_("Copied. Paste it in a message to your friends."))
