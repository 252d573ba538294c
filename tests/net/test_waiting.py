"""Nobody holds a table up for ever."""

import pytest

from game.games import GAMES
from game.net import messages, waits
from game.net.host import reopen
from game.storage import journal
from tests.net.tables import play_for


def seated(tables, **options):
    """The host, the guest who is asked, its seat, and the other guest."""
    host = tables.host("event-master", **options)
    guests = [tables.join(host), tables.join(host)]
    tables.until(lambda: all(guest.session and guest.waiting.seats for guest in guests))
    seat = guests[0].waiting.seats[0].seat
    return host, guests[seat], seat, guests[1 - seat]


def test_an_idle_guests_seat_goes_to_a_bot_only_after_a_while_and_is_taken_back_at_once(tables, monkeypatch):
    host = tables.host("event-master", "human,remote", headless=False)
    own, idle = tables.own(host), tables.join(host)
    tables.until(lambda: [each.seat for each in own.waiting.seats] == [1], lambda: play_for(own))
    assert own.waiting.patience == 60
    own.send(messages.Substitute(1, True))
    own.say("Well?")
    tables.until(lambda: idle.chat)
    assert not host.room.match.has_stand_in(1)
    monkeypatch.setattr(waits, "PATIENCE", 0.0)
    own.send(messages.Substitute(1, True))
    tables.until(lambda: idle.roll.seats[1].has_bot and idle.session.stand_ins)
    idle.send(messages.Substitute(1, False))
    tables.until(lambda: not idle.roll.seats[1].has_bot)
    by_bot = host.room.match.answered[1]
    tables.until(lambda: host.room.match.answered[1] > by_bot, lambda: [*map(play_for, (own, idle))])
    assert list(host.room.match.stand_ins.values()) == [1] * by_bot


def test_the_turn_clock_has_a_bot_make_one_move_and_is_kept_with_the_table(tables):
    host, idle, seat, _other = seated(tables, turn_clock=1)
    tables.until(lambda: idle.session.stand_ins)
    host.close()
    assert next(iter(idle.session.stand_ins.items())) == (1, seat)
    assert not idle.roll.seats[seat].has_bot
    assert not host.room.match.has_stand_in(seat)
    again = tables.kept(reopen(journal.read(host.room.match.file.path, GAMES), headless=True))
    assert (again.invitation.turn_clock, again.room.match.stand_ins[1]) == (1, seat)


def test_no_clock_runs_at_a_table_that_everyone_has_left(tables):
    host, asked, _seat, other = seated(tables, turn_clock=600)
    watcher = tables.join(host, watch=True)
    tables.until(lambda: [each.clock for each in watcher.waiting.seats] == [600])
    asked.close()
    other.close()
    tables.until(lambda: [each.clock for each in watcher.waiting.seats] == [0])


def test_a_wait_starts_afresh_with_each_question_and_not_with_anothers(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(waits, "time", type("Clock", (), {"monotonic": lambda: now[0]}))
    table = waits.Waits(turn_clock=30)
    table.follow({0: 0, 1: 0}, timed={0, 1})
    now[0] = 29.0
    assert (table.follow({0: 0, 1: 1}, timed={0, 1}), table.out_of_time()) == (True, [])
    now[0] = 30.0
    assert (table.out_of_time(), table.is_overdue(0)) == ([0], False)
    now[0] = 60.0
    assert (table.is_overdue(0), table.is_overdue(1)) == (True, False)
    assert [each.seconds for each in table.message().seats] == pytest.approx([60, 31])
