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
from game.net.messages import Presence, Restart, Substitute, Wait
from game.net.remote import RemoteSession
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.roster import Roster
from game.ui.widgets.buttons import Click, button

NOTICED_AFTER, CLOCK_SHOWN_AFTER = 10.0, 4.0
"""Seconds. A shorter wait, such as a countdown's, is just the game's own pace."""
_STYLE, _GAP, _SMALLEST_LOG = strong(14, INK), 4, 30
_WIDE, _FIGURE = 300, 82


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
    waits = {each.seat: each for each in guest.waiting.seats if each.seat in range(len(seats))}
    for seat, presence in enumerate(seats):
        is_own = seat in session.people
        if banner := _about(presence, is_own, waits.pop(seat, None) if not presence.is_here else None):
            may_act = banner.offer and (may_manage or is_own) and not is_over
            click = partial(guest.send, Substitute(seat, not presence.has_bot)) if may_act else None
            banners.append(replace(banner, text=banner.text.format(name=roster.name(seat)), click=click))
    if slow := [
        each
        for each in waits.values()
        if each.seconds >= (CLOCK_SHOWN_AFTER if each.clock else NOTICED_AFTER)
    ]:
        banners.insert(0, _waiting_for(slow, guest, session, roster))
    if voters := [seat for seat, each in enumerate(seats) if each.wants_restart]:
        banners.append(_restart_vote(voters, guest, session, roster))
    if guest.host and not all(each.is_here or each.has_conceded for each in seats) and not is_over:
        where = _("They can join again at {address}, with the code {code}.")
        banners.append(Banner("radar", where.format(address=guest.host.addresses[0], code=guest.code)))
    # Others come and go as a bot plays on, and must not push this button from under the pointer.
    return sorted(banners, key=lambda banner: banner.offer != _("Take it back"))


def _about(presence: Presence, is_own: bool, wait: Wait | None) -> Banner | None:
    if presence.has_conceded and not presence.wants_rematch:
        return Banner("flag", _("{name} concedes, and a bot takes the seat."))
    if presence.has_bot and is_own and not presence.has_conceded:
        return Banner("robot", _("A bot has your seat."), _("Take it back"))
    if presence.has_bot and not presence.has_conceded:
        return Banner("robot", _("A bot is playing for {name}."), _("Give it back"))
    if not presence.is_here:
        banner = Banner("lan-disconnect", _("{name} is not connected."), _("Let a bot play"))
        return _timed(banner, wait) if wait else banner
    return Banner("refresh", _("{name} wants a rematch.")) if presence.wants_rematch else None


def _restart_vote(voters: list[int], guest: Guest, session: RemoteSession, roster: Roster) -> Banner:
    text = _("For restarting this deal, uncounted: {names}.").format(
        names=", ".join(map(roster.name, voters))
    )
    own = set(session.people) - session.conceded
    agrees = own.isdisjoint(voters)
    click = partial(guest.send, Restart(agrees)) if own else None
    return Banner("restart", text, _("Agree") if agrees else _("Withdraw"), click)


def _waiting_for(slow: list[Wait], guest: Guest, session: RemoteSession, roster: Roster) -> Banner:
    """One for all of them, since a stack of banners would hide the table from someone who is playing."""
    if own := next((each for each in slow if each.seat in session.people), None):
        return _timed(Banner("timer-sand", _("The table is waiting for you.")), own)
    longest = max(slow, key=lambda each: each.seconds)
    is_overdue = longest.seconds >= guest.waiting.patience
    if is_overdue and guest.welcome and guest.welcome.may_manage:
        slow, click = [longest], partial(guest.send, Substitute(longest.seat, True))
    else:
        click = None
    text = _("Waiting for {name}.").format(name=", ".join(roster.name(each.seat) for each in slow))
    return _timed(Banner("timer-sand", text, _("Let a bot play"), click), longest)


def _timed(banner: Banner, wait: Wait) -> Banner:
    if not wait.clock:
        return replace(banner, figure=_minutes(int(wait.seconds)))
    left = max(0, math.ceil(wait.clock - wait.seconds))
    return replace(banner, figure=_("{time} left").format(time=_minutes(left)), share=left / wait.clock)


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _measure(canvas: Canvas, banner: Banner, width: float) -> tuple[float, float, float]:
    """The width of its words, how far down its figure lies, and its height. A wide one needs one row."""
    is_beside = bool(banner.figure) and width >= _WIDE
    measure = width - 48 - _FIGURE * is_beside
    words = canvas.height_of(banner.text, _STYLE, measure) + 18
    below = 20 * (bool(banner.figure) and not is_beside) + 8 * (banner.share is not None)
    return measure, 18 if is_beside else words + 2, words + below + 38 * bool(banner.click)


def room_below(canvas: Canvas, room: FRect, banners: Sequence[Banner]) -> FRect:
    taken = sum(_measure(canvas, banner, room.w)[2] + _GAP for banner in banners)
    taken = min(taken, room.h - _SMALLEST_LOG)
    return FRect(room.x, room.y + taken, room.w, room.h - taken)


def draw_banners(canvas: Canvas, room: FRect, banners: Sequence[Banner]) -> None:
    y = room.y
    for row, banner in enumerate(banners):
        measure, down, height = _measure(canvas, banner, room.w)
        rect = FRect(room.x, y, room.w, height)
        canvas.add(Control(("banner", row), banner.text, rect))
        canvas.box(rect, PAPER, 12, GOLD, 2)
        canvas.icon(banner.icon, (rect.x + 20, rect.y + 18), 20, INK)
        canvas.paragraph(banner.text, (rect.x + 38, rect.y + 9), _STYLE, measure, "topleft")
        if banner.figure:
            x = rect.right - _FIGURE - 4 if room.w >= _WIDE else rect.x + 38
            canvas.text(banner.figure, (x, y + down), heading(18, INK), "midleft", _FIGURE - 6)
        if banner.share is not None:
            bottom = rect.bottom - 38 * bool(banner.click)
            gauge(canvas, FRect(rect.x + 10, bottom - 14, rect.w - 20, 9), banner.share)
        if banner.click:
            area = FRect(rect.x + 10, rect.bottom - 42, rect.w - 20, 34)
            button(canvas, area, banner.offer, banner.click, primary=True)
        y = rect.bottom + _GAP


def gauge(canvas: Canvas, rect: FRect, share: float) -> None:
    canvas.box(rect, INK, rect.h / 2, HOUSE.edge)
    inner = rect.inflate(-4, -4)
    canvas.box(FRect(inner.topleft, (max(inner.h, round(inner.w * share)), inner.h)), GOLD, inner.h / 2)
