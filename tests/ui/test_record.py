"""The record, the daily deal's screen, achievements as they are earned, and the menu's suggestion."""

import random
import shutil
from datetime import date, timedelta
from pathlib import Path

import pygame
import pytest

from game.art.pictures import has_icon
from game.content.words import _
from game.games import GAMES, find_game
from game.match import Player, achievements, daily
from game.scenes.record import series
from game.scenes.record.medals import every_achievement
from game.storage import dailies, people, progress, results
from game.storage.careers import own_career
from game.storage.record import Outing, Record
from game.storage.results import Result
from game.storage.settings import Language, TextSize
from tests.match.test_daily import play_until
from tests.matches import begin
from tests.ui.sight import check_fits, poor_contrasts

TABS = "By game", "By opponent", "By character", "Achievements"


def fill(name="Zoë", games=70):
    chance, today = random.Random(3), date.today()
    casts = {id: [it.name for it in game.table().characters(game.load_pack())] for id, game in GAMES.items()}
    for back in sorted((chance.randrange(70) for _game in range(games)), reverse=True):
        game, kinds = chance.choice(list(GAMES)), chance.choices(["easy", "normal", "hard"], k=2)
        players, day = (Player("human", name), *map(Player, kinds)), (today - timedelta(back)).isoformat()
        winners, cast = (chance.choice([0, 0, 1, 2]),), tuple(chance.sample(casts[game], 3))
        results.record(
            Result(game, players, winners, date=day, characters=cast, turns=chance.randrange(7, 20))
        )
    results.record(Result("suet", (Player("human", name), Player("human", "Bence")), (0,)))
    progress.add_stars(name, "suet", "first", [0, 1, 2])
    dailies.note_start(header := daily.plan(find_game("suet"), today, name))
    dailies.note_end(header, dailies.WON, 9)
    people.choose(name)


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("settings", [{}, {"language": Language.HUNGARIAN, "text_size": TextSize.LARGEST}])
def test_every_screen_fits(window, is_full, settings):
    if is_full:
        fill()
    driver = window(**settings)
    for label in "Today's deal", "Back", "Record", *TABS:
        check_fits(driver.app.canvas)
        assert settings or not poor_contrasts(driver.app.canvas)
        driver.click(_(label))
    check_fits(driver.app.canvas)


def test_an_early_result_counts_by_game_and_opponent_and_is_given_no_date(window, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "storage" / "samples" / "format-2" / "results.jsonl", home)
    driver = window()
    driver.click("Record")
    assert "Zoë" in driver.text
    assert "1 early game has no date." in driver.text
    assert "SUET won 0 of 1" in driver.text
    driver.click("By opponent")
    assert "Hard bot won 0 of 1" in driver.text
    results.record(Result("suet", (Player("human", "Zoë"), Player("easy")), (0,), date="2027-01-05"))
    _title, periods = series.over_time(Record.of("Zoë", GAMES).outings)
    assert [(label, len(games)) for label, games in periods if games] == [("5 Jan", 1)]


@pytest.mark.parametrize(
    ("days", "unit"), [(11, "day"), (12, "week"), (200, "month"), (700, "quarter"), (3000, "year")]
)
def test_the_chart_takes_the_shortest_periods_that_hold_every_game(days, unit):
    outings = [Outing("suet", True, (), date(2027, 1, 1) + timedelta(at), "", 0) for at in range(days + 1)]
    title, periods = series.over_time(outings)
    assert (title, sum(len(games) for _label, games in periods)) == (f"Wins, {unit} by {unit}", days + 1)


def test_the_keyboard_picks_a_row_and_reads_the_chart_and_each_person_has_their_own_record(window):
    for game, winner in ("suet", 0), ("suet", 1), ("bad-guys", 0):
        results.record(Result(game, (Player("human", "Zoë"), Player("human")), (winner,), date="2027-01-05"))
    driver = window()
    driver.click("Record")
    assert driver.control("5 Jan").about == "won 2 of 3 (67%)"
    while getattr(driver.app.keyboard.focus, "label", "") != "SUET":
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert driver.control("5 Jan").about == "won 1 of 2 (50%)"
    assert driver.app.stack[-1].spoken == "Your record. Zoë. By game. won 2 of 3 (67%)"
    driver.click("Person +")
    assert (driver.control("5 Jan").about, people.current()) == ("won 1 of 3 (33%)", "")


def test_a_daily_deal_is_begun_left_finished_and_shared_from_the_menu(window):
    driver = window()
    for label in "Today's deal", "Play Event Master":
        driver.click(label)
    driver.app.back_to_first()
    driver.frame()
    for label in "Today's deal", "Play on":
        driver.click(label)
    play_until(driver.app.stack[-1].session)
    driver.until(lambda: driver.controls("Copy the result"), 200)
    check_fits(driver.app.canvas)
    driver.click("Copy the result")
    assert f"Event Master · {date.today()} · " in pygame.scrap.get_text()
    driver.click("Main menu")
    assert "1 day in a row" in driver.text
    for label in "Today's deal", "Practise":
        driver.click(label)
    assert not driver.app.stack[-1].session.is_counted


@pytest.mark.parametrize("waits", [True, False])
def test_a_win_is_announced_once_even_if_the_table_is_left_before_it_shows(window, waits):
    driver = window()
    for announced in 1, 0:
        driver.sit(match := begin("event-master", "human,random"))
        play_until(match)
        if waits:
            driver.until(lambda: driver.controls("Play Again"), 200)
        driver.app.back_to_first()
        assert (
            driver.app.notices.waiting.count("Achievement: Doors Open. Stage your Event first.") == announced
        )
        driver.app.notices.waiting.clear()
    assert ("event-master", "win") in achievements.earned("")


def test_achievements_have_their_own_ids_and_real_icons():
    listed = [(game, each) for game, group in every_achievement().items() for each in group]
    assert len({(game, each.id) for game, each in listed}) == len(listed) >= 30
    assert [each.icon for _game, each in listed if not has_icon(each.icon)] == []


def test_the_menu_suggests_a_tutorial_then_the_career_then_todays_deal_and_continue_stays_first(window):
    driver = window()

    def follow(words):
        driver.app.back_to_first()
        driver.app.stack[0].uncovered()
        driver.app.redraw()
        driver.frame()
        assert words in driver.control("Next: ").label
        driver.click("Next: ")
        return driver.app.stack[-1]

    tutorial = follow("learn SUET").session
    while not (state := tutorial._state).over:
        tutorial.advance() if state.to_move else tutorial.answer(0, tutorial.lesson(state.view(0)).moves[0])
    first, second = (stage.challenge for stage in own_career(find_game("suet")).stages[:2])
    assert follow(first.title).name == "career"
    progress.add_stars("", "suet", first.key, [0])
    assert follow(second.title).name == "career"
    results.record(Result("suet", (Player("human"), Player("easy")), (0,)))
    begin("suet", "human,easy").close()
    assert follow("today's deal").name == "daily"
    driver.click("Back")
    labels = [control.label for control in driver.app.canvas.controls]
    assert labels.index("Continue") < labels.index("Today's deal") < labels.index("Next: today's deal")
