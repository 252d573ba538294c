"""What a network table says beside the game: whom it waits for, what is amiss, and what can be done."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from pygame import FRect

from game.art.fonts import heading, strong
from game.art.palette import GOLD, HOUSE, INK, PAPER
from game.content.words import _
from game.net.guest import Guest
from game.net.messages import Presence, Substitute, Wait
from game.net.remote import RemoteSession
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.roster import Roster
from game.ui.widgets.buttons import Click, button

NOTICED_AFTER, CLOCK_SHOWN_AFTER = 10.0, 4.0
"""Seconds. A shorter wait, such as a countdown's, is just the game's own pace."""


@dataclass(frozen=True)
class Banner:
    icon: str
    text: str
    offer: str = ""
    click: Click | None = field(default=None, compare=False)
    figure: str = ""
    """Apart from the text, so that speech doesn't repeat it every second."""
    share: float | None = None


def banners_for(guest: Guest, session: RemoteSession, roster: Roster, is_over: bool) -> list[Banner]:
    if (loaded := guest.loaded) is not None:
        return [
            Banner("download", _("Fetching the game from the host…"), figure=f"{loaded:.0%}", share=loaded)
        ]
    if session.is_cut_off:
        advice = _("If it has moved, choose Join in the menu and type its new address. The code is {code}.")
        trouble = [Banner("lan-disconnect", guest.trouble)] if guest.trouble else []
        return trouble + [Banner("radar", advice.format(code=guest.code))] * (not (guest.failure or is_over))
    seats, banners = guest.roll.seats[: len(roster.players)] if guest.roll else (), []
    may_manage = guest.welcome is not None and guest.welcome.may_manage
    for seat, presence in enumerate(seats):
        is_own = seat in session.people
        if banner := _about(guest, seat, presence, is_own):
            may_act = (may_manage or is_own) and not is_over
            click = partial(guest.send, Substitute(seat, not presence.has_bot)) if may_act else None
            text = banner.text.format(name=roster.name(seat))
            banners.append(replace(banner, text=text, click=click if banner.offer else None))
    if guest.host and not all(each.is_here for each in seats) and not is_over:
        where = _("They can join again at {address}, with the code {code}.")
        banners.append(Banner("radar", where.format(address=guest.host.addresses[0], code=guest.code)))
    return banners


def _about(guest: Guest, seat: int, presence: Presence, is_own: bool) -> Banner | None:
    waiting = guest.waiting
    wait = next((each for each in waiting.seats if each.seat == seat), None)
    if presence.has_bot and is_own:
        return Banner("robot", _("A bot has your seat."), _("Take it back"))
    if presence.has_bot:
        return Banner("robot", _("A bot is playing for {name}."), _("Give it back"))
    if not presence.is_here:
        banner = Banner("lan-disconnect", _("{name} is not connected."), _("Let a bot play"))
        return _timed(banner, wait) if wait else banner
    if presence.wants_rematch:
        return Banner("refresh", _("{name} wants a rematch."))
    if not wait or wait.seconds < (CLOCK_SHOWN_AFTER if wait.clock else NOTICED_AFTER):
        return None
    if is_own:
        return _timed(Banner("timer-sand", _("The table is waiting for you.")), wait)
    offer = _("Let a bot play") if wait.seconds >= waiting.patience else ""
    return _timed(Banner("timer-sand", _("Waiting for {name}."), offer), wait)


def _timed(banner: Banner, wait: Wait) -> Banner:
    if not wait.clock:
        return replace(banner, figure=_minutes(int(wait.seconds)))
    left = max(0, math.ceil(wait.clock - wait.seconds))
    return replace(banner, figure=_("{time} left").format(time=_minutes(left)), share=left / wait.clock)


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def draw_banners(canvas: Canvas, room: FRect, banners: Sequence[Banner]) -> None:
    style, y = strong(14, INK), room.y
    for row, banner in enumerate(banners):
        words = canvas.height_of(banner.text, style, room.w - 48) + 18
        rect = FRect(room.x, y, room.w, words + 22 * bool(banner.figure) + 38 * bool(banner.click))
        canvas.add(Control(("banner", row), banner.text, rect))
        canvas.box(rect, PAPER, 12, GOLD, 2)
        canvas.icon(banner.icon, (rect.x + 20, rect.y + 18), 20, INK)
        canvas.paragraph(banner.text, (rect.x + 38, rect.y + 9), style, room.w - 48, "topleft")
        if banner.figure:
            canvas.text(banner.figure, (rect.x + 38, y + words + 4), heading(18, INK), "midleft", 80)
        if banner.share is not None:
            gauge(canvas, FRect(rect.x + 124, y + words - 2, rect.w - 136, 12), banner.share)
        if banner.click:
            area = FRect(rect.x + 10, rect.bottom - 42, rect.w - 20, 34)
            button(canvas, area, banner.offer, banner.click, primary=True)
        y = rect.bottom + 4


def gauge(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, INK, rect.h / 2, HOUSE.edge)
    inner = rect.inflate(-4, -4)
    canvas.box(FRect(inner.topleft, (max(inner.h, round(inner.w * share)), inner.h)), GOLD, inner.h / 2)
