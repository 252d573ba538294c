"""Undo at the table, the list of saves, replays, the results' chart and statistics."""

import os
import re
from datetime import datetime

import pygame
import pytest

from game.core import IllegalMove
from game.games import GAMES
from game.match import Player, Replay
from game.match.replay import ALL_OPEN
from game.match.win_chances import Race, Reading
from game.storage import journal, results, saves
from game.storage.folders import data_folder
from game.ui.deeds import Doing
from game.ui.tables.review import moments_of
from tests.games.event_master.rules.table import event_master
from tests.matches import begin, from_position, resume
from tests.ui.games import SHORTEST, part_played
from tests.ui.lines import did, turn
from tests.ui.sight import check_fits


def bots_game(game):
    match = begin(game, "easy,easy", options=SHORTEST.get(game))
    while match.advance():
        pass
    match.close()
    return journal.read(match.file.path, GAMES)


def test_undo_takes_a_build_back_to_the_hand_and_redo_makes_it_again(window):
    state = event_master(hands=[["video", "overtime"]]).state
    driver = window().sit(
        from_position("event-master", state, ",".join(["human", *["easy"] * (state.players - 1)]))
    )
    driver.click("Undo")
    assert "Nothing to undo: a move is final once" in driver.text
    driver.key(pygame.K_y, pygame.KMOD_CTRL)
    assert "Nothing to redo." in driver.text
    before = driver.screen["targets"], driver.log
    driver.drag(driver.control("Video").label, "Build it")
    after = driver.settle().screen["moves"], driver.log
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    labels = [
        {target["label"] for target in targets} for targets in (driver.settle().screen["targets"], before[0])
    ]
    assert (labels[0], driver.log, driver.screen["moves"]) == (labels[1], before[1], 0)
    driver.click("Redo")
    assert (driver.settle().screen["moves"], driver.log) == after


def test_the_list_shows_each_save_and_deleting_asks_first(window):
    path = part_played("suet", "human,random", moves=10)
    (path.parent / "torn.blpsave").write_text("nonsense")
    driver = window()
    driver.click("Saved games")
    assert "SUET" in driver.settle().text
    assert "torn.blpsave is not a saved game" in driver.text
    for answer, left in ("Cancel", 2), ("Delete", 1):
        driver.click(driver.controls("Delete")[0])
        assert len(saves.played_last_first()) == 2
        driver.click(answer)
        assert len(saves.played_last_first()) == left
        driver.settle()
    driver.click("Continue")
    assert driver.screen["moves"] == journal.read(path, GAMES).moves


def test_two_forks_of_a_game_in_one_minute_are_told_apart(window):
    reached = []
    for moves, second in (20, 40), (1, 5):
        played = datetime(2026, 3, 1, 12, 30, second).timestamp()
        os.utime(path := part_played("suet", "human,random", moves=moves), (played, played))
        reached.append(journal.read(path, GAMES).moves)
    driver = window()
    driver.click("Saved games")
    assert re.search("12:30:40 SUET Move {} .* 12:30:05 SUET Move {} ".format(*reached), driver.settle().text)
    check_fits(driver.app.canvas)


@pytest.mark.parametrize("game", GAMES)
def test_a_skimmed_save_gives_the_same_state_as_a_read_one(game):
    path = part_played(game, "human,random", moves=40)
    saved = journal.read(path, GAMES)
    assert journal.skim(path, GAMES)[1:] == (saved.last_state(), saved.moves)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_replay_plays_pauses_steps_and_scrubs_through_any_eyes(window, game):
    driver = window(fast=False).sit(replay := Replay(bots_game(game)), settle=False)
    driver.until(lambda: replay.moves > 2)
    driver.click("Play or pause")
    paused = replay.moves
    driver.wait(3)
    assert replay.moves == paused
    driver.click("Step forward")
    assert driver.settle().session.moves > paused
    driver.click("Step back")
    assert replay.moves <= paused
    driver.click("Scrub")
    assert replay.moves == pytest.approx(replay.length / 2, abs=replay.length / 100 + 1)
    assert replay.eyes == ALL_OPEN
    for eyes in None, 0, 1, ALL_OPEN:
        driver.click("Seen by +")
        assert replay.eyes == eyes
        driver.click("Play or pause")
        driver.wait(4)
        check_fits(driver.app.canvas)
        driver.click("Play or pause")
    driver.click("To the end")
    driver.wait(2)
    driver.click("Results")
    driver.frame()
    assert "chance of winning" in driver.text


@pytest.mark.parametrize("game", ["suet", "event-master"])
def test_tm32_a_finished_games_replay_opens_with_no_hand_showing_a_back(window, game):
    replay = Replay(bots_game(game))
    driver = window().sit(replay, settle=False)
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_PAGEDOWN)
    held = [card for place, pile in driver.table.board.zones.items() if place.zone == "hand" for card in pile]
    assert held
    assert all(hasattr(card.side, "banner") for card in held)


def test_tm32_a_replay_shows_the_near_objective_only_to_eyes_that_may_see_it(window):
    driver = window().sit(Replay(bots_game("event-master")), settle=False)
    driver.key(pygame.K_HOME)
    driver.key(pygame.K_PAGEDOWN)
    assert ("removals to go" in driver.settle().text, "is secret" in driver.text) == (True, False)
    driver.table._look_through(None)
    driver.app.redraw()
    assert ("removals to go" in driver.settle().text, "is secret" in driver.text) == (False, True)


def test_tm14_tm17_an_unfinished_game_shows_only_a_persons_own_seat_behind_the_cover(window):
    driver = window().sit(
        replay := Replay(journal.read(part_played("suet", "human,random", moves=10), GAMES))
    )
    for eyes in 1, ALL_OPEN:
        with pytest.raises(IllegalMove):
            replay.look_through(eyes)
    public = {card.label for card in driver.cards}
    driver.click("Seen by +")
    assert {card.label for card in driver.cards} == public
    driver.click("show me")
    assert {card.label for card in driver.cards} > public


def test_tm32_the_deciding_moves_helped_the_winner_in_their_two_best_turns_and_the_last():
    chances = [0.5, 0.6, 0.2, 0.45, 0.5, 0.9, 1]
    race = Race(tuple(Reading(2 * turn, (chance, 1 - chance)) for turn, chance in enumerate(chances)))
    story = [[turn(0)]]
    for number, builder in enumerate([0, 0, 0, 0, 1, 0]):  # the largest gain is a rival's idle doing
        story += [[did(f"Build {number}.", Doing.PROGRESS, builder)], [turn(0)]]
    found = [(each.when, each.episode.told.text, each.move) for each in moments_of(race, 0, story)]
    assert found == [("Turn 1", "Build 0.", 0), ("Turn 3", "Build 2.", 4), ("Turn 6", "Build 5.", 10)]


def test_statistics_count_games_by_game_and_by_opponent_and_outlive_a_torn_line(window):
    me, hard, easy = Player("human"), Player("hard"), Player("easy")
    results.record(results.Result("suet", (me, hard, hard), (0,)))
    with (data_folder() / "results.jsonl").open("a") as file:
        file.write('\n{"is": "Res')
    results.record(results.Result("suet", (easy, me), (0,)))
    driver = window()
    driver.click("Record")
    assert "SUET won 1 of 2 (50%)" in driver.text
    driver.click("By opponent")
    for words in "Hard bot won 1 of 1 (100%)", "Easy bot won 0 of 1 (0%)":
        assert words in driver.text


def test_a_finished_game_is_counted_once(window):
    driver = window().sit(begin("bad-guys", "human,easy", options={"timer": 2}))
    list(driver.play_at_random(seed=1))
    driver.click("Watch the replay")
    (result,) = results.recorded()
    assert result.winners == driver.table.controller.view.winners


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm32_the_review_names_deciding_moves_and_opens_the_replay_just_before_each(window, game):
    driver = window(fast=False).sit(resume(bots_game(game).path), settle=False)
    driver.until(lambda: "What decided it" in driver.text)
    check_fits(driver.app.canvas)
    moments = driver.controls(": ")
    assert 2 <= len(moments) <= 3
    for moment in moments:
        driver.click(moment)
        scene = driver.app.stack[-1]
        replay, narrator = scene.session, scene.controller.narrators[None]
        opened_at = len(replay.connections[None].past) - 1
        near = (replay._events_of(move) for move in range(opened_at, min(replay.length, opened_at + 1) + 1))
        told = [line.text for events in near for line in narrator.story(events) if line and line.deed]
        assert (replay.eyes, any(text in moment.label for text in told)) == (ALL_OPEN, True)
        driver.key(pygame.K_ESCAPE)
