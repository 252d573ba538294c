"""Today's deal: the same for everyone, one try, and a streak that nothing but a missed day ends."""

import shutil
import subprocess
import sys
import time
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from game import __version__
from game.cli import main
from game.games import GAMES, find_game
from game.match import Match, daily, workers
from game.match.local import rematch, same_deal
from game.storage import dailies, progress, results
from game.storage.record import Record
from tests.matches import AtOnce, resume

DAY = date(2027, 3, 1)
SUET = find_game("suet")
DAY_AFTER_DAY = """
import sys
from datetime import datetime, timedelta
from game.games import find_game
from game.match import daily
from game.storage import dailies
for number in range(*map(int, sys.argv[1:])):
    dailies.now = lambda: datetime.fromisoformat("2027-03-01T12:00+01:00") + timedelta(number)
    header = daily.plan(find_game("suet"), dailies.now().date(), "")
    dailies.note_start(header)
    dailies.note_end(header, dailies.LOST, 9)
    print(number, flush=True)
"""


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(moment):
        monkeypatch.setattr(dailies, "now", lambda: datetime.fromisoformat(moment))
        return dailies.now().date()

    monkeypatch.setattr(workers, "worker_pool", lambda count: AtOnce())
    set_to("2027-03-01T12:00+01:00")
    return set_to


def play_until(match, stop=lambda: False):
    """With the easy bot's moves in the player's seat."""
    while not (match._state.over or stop()):
        if not match.advance():
            match.answer(0, match.header.game.make_bot("easy", match.moves).choose(match._state.view(0)))
    return match


def finish(day, game=SUET):
    """The marks that a first try leaves, without the playing."""
    header = daily.plan(game, day, "")
    dailies.note_start(header)
    dailies.note_end(header, dailies.LOST, 9)


def streak():
    return Record.of("", GAMES).daily_streak


def test_the_seed_depends_on_the_game_and_the_date_and_never_changes():
    assert [daily.plan(game, DAY, "").seed for game in GAMES.values()] == [
        81266311804582,
        253054581886717,
        30961176991820,
    ]
    assert daily.plan(SUET, DAY, "Zoë").seed == daily.plan(SUET, DAY, "").seed
    assert len({daily.plan(SUET, DAY + timedelta(days), "").seed for days in range(30)}) == 30


def test_leaving_takes_up_the_same_try_and_only_its_first_ending_counts(home):
    first = daily.sit_down(SUET, DAY, "")
    play_until(first, lambda: first.moves >= 12).close()
    copy = shutil.copy(first.file.path, home / "copy.blpsave")
    again = daily.sit_down(SUET, DAY, "")
    assert (again.moves, again.file.path) == (first.moves, first.file.path)
    ended = dailies.try_at(play_until(again).header)
    assert ended.outcome == (dailies.WON if again._state.winners == (0,) else dailies.LOST)
    assert (streak(), results.recorded()[0].turns) == ((1, 1), ended.turns)

    other_window = resume(Path(copy))
    other_window.hint(0)
    other_window.concede(0)
    assert dailies.try_at(again.header) == ended
    assert daily.sit_down(SUET, DAY, "").header.is_restart
    assert not daily.sit_down(SUET, DAY, "Zoë").header.is_restart
    assert rematch(again.header).daily == ""


@pytest.mark.parametrize(
    "escape", [Match.give_up, lambda match: match.concede(0), lambda match: match.file.path.unlink()]
)
def test_restarting_conceding_or_deleting_the_save_gives_no_second_try(escape):
    first = daily.sit_down(SUET, DAY, "")
    escape(first)
    assert not (first.file.path.exists() and resume(first.file.path).is_counted)
    for practice in daily.sit_down(SUET, DAY, ""), Match.begin(same_deal(first.header)):
        assert (practice.is_counted, practice.header.seed) == (False, first.header.seed)
        dailies.note_end(practice.header, dailies.WON, 5)
    assert (daily.outcome_of(dailies.try_at(first.header)), streak()) == ("Given up", (0, 0))


def test_the_line_to_share_owns_up_to_hints_and_undo_from_before_a_resume():
    game = find_game("event-master")
    match = daily.sit_down(game, DAY, "")
    assert daily.help_in(dailies.try_at(match.header)) == "no hints, no undo"
    play_until(match, lambda: match.can_undo(0)).undo(0)
    assert daily.help_in(dailies.try_at(match.header)) == "no hints, undo used"
    while match.connections[0].receive():
        pass
    match.hint(0)
    match.close()
    resume(match.file.path).concede(0)
    assert daily.line_to_share(game, dailies.try_at(match.header)) == (
        f"Best Laid Plans {__version__} · Event Master · 2027-03-01 · Given up · hints used, undo used"
    )


def test_only_the_days_own_deal_adds_to_a_streak_and_a_missed_day_ends_it(clock):
    finish(DAY - timedelta(1))
    finish(DAY + timedelta(9))
    assert streak() == (0, 0)
    finish(DAY)
    finish(DAY, find_game("bad-guys"))
    header = daily.plan(SUET, clock("2027-03-02T23:58+01:00"), "")
    dailies.note_start(header)
    assert streak() == (1, 1)
    clock("2027-03-03T00:20+01:00")
    dailies.note_end(header, dailies.WON, 7)
    assert streak() == (2, 2)
    today = clock("2027-03-04T00:01+01:00")
    assert streak() == (0, 2)
    finish(today)
    assert streak() == (1, 2)


@pytest.mark.parametrize(
    ("moments", "days"),
    [
        (["01T22:00-10:00", "03T09:00+13:00", "04T09:00+13:00"], 3),  # going east skips the 2nd
        (["01T09:00+13:00", "02T08:00+13:00", "01T20:00-10:00", "03T20:00-10:00"], 3),  # west repeats the 1st
        (["01T12:00+01:00", "03T12:00+02:00"], 1),  # a day missed by both clocks
    ],
)
def test_a_change_of_time_zone_loses_no_streak_and_no_star(clock, moments, days):
    progress.add_stars("", "suet", "first", [0, 2])
    for moment in moments:
        today, before = clock(f"2027-03-{moment}"), streak()
        assert before.current == (before.best if days > 1 else 0)
        finish(today)
    assert streak() == (days, days)
    assert progress.stars("", "suet") == {"first": {0, 2}}


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone can't be set on Windows")
def test_today_is_the_local_date(monkeypatch):
    monkeypatch.undo()
    dates = []
    for zone in "WEST+11", "EAST-13":
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            dates.append(dailies.now().date())
    time.tzset()
    assert dates[1] - dates[0] == timedelta(1)


def test_a_streak_outlives_a_torn_write_and_damage_to_each_copy(home, clock):
    for day, name in (1, "progress.log"), (2, "progress-copy.log"), (3, "progress.log"):
        finish(clock(f"2027-03-0{day}T12:00+01:00"))
        (home / name).write_bytes((home / name).read_bytes()[200:-20])
        assert streak() == (day, day)


def another_window(*days):
    """It finishes the deal of each day in this range, counted from `DAY`."""
    return subprocess.Popen([sys.executable, "-c", DAY_AFTER_DAY, *map(str, days)], stdout=subprocess.PIPE)


@pytest.mark.slow
def test_a_kill_loses_no_day_of_a_streak_and_the_next_day_adds_to_it(clock):
    with another_window(100_000) as window:
        for _ in range(5):
            window.stdout.readline()
        window.kill()
        finished = 5 + len(window.stdout.readlines())
    days = streak().best
    assert days in (finished, finished + 1)
    finish(clock(f"{DAY + timedelta(days)}T13:00+01:00"))
    assert streak() == (days + 1, days + 1)


@pytest.mark.slow
def test_two_windows_that_play_alternate_days_make_one_streak(clock):
    with another_window(0, 30, 2) as one, another_window(1, 30, 2) as other:
        one.communicate(), other.communicate()
    clock("2027-03-30T13:00+01:00")
    assert streak() == (30, 30)


def test_the_released_format_keeps_its_streak(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "storage" / "samples" / "format-3" / "progress.log", home)
    record = Record.of("Zoë", GAMES)
    assert (record.daily_streak, record.learnt) == ((1, 1), {"suet"})
    assert daily.line_to_share(SUET, *record.tries).endswith("Won in 8 turns · hints used, no undo")


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("2027-02-30", "should be a date"),
        ("--seed 0", "leave out `--seed`"),
        ("--seats human,easy", "leave out `--seats`"),
        ("2027-03-01 --challenge first", "leave out `--challenge`"),
    ],
)
def test_the_command_refuses_what_would_change_the_deal(capsys, words, error):
    assert main(["play", "suet", "--daily", *words.split()]) == 2
    assert error in capsys.readouterr().err


@pytest.mark.parametrize(("words", "day"), [([], "2027-03-01"), (["2026-12-31"], "2026-12-31")])
def test_the_command_opens_that_days_deal(monkeypatch, words, day):
    opened = []
    monkeypatch.setattr("game.cli.games.open_window", lambda _arguments, begin: opened.append(begin()))
    main(["play", "bad-guys", "--daily", *words])
    assert [match.header.daily for match in opened] == [day]
