"""Conceding and restarting, at one screen."""

from datetime import date

import pygame
import pytest

from game import make_bot
from game.content.words import _
from game.games import GAMES
from game.match import Player, Replay
from game.match.replay import ALL_OPEN
from game.storage import journal, results, saves
from game.storage.record import Record
from game.storage.settings import Language, TextSize
from game.ui.window import SMALLEST
from tests.matches import begin, resume
from tests.ui.games import SHORTEST, part_played
from tests.ui.sight import check_fits


def choose(driver, *labels):
    driver.key(pygame.K_ESCAPE)
    for label in labels:
        check_fits(driver.app.canvas)
        driver.click(label)


def play_out(match):
    while not match._state.over:
        if not match.advance():
            seat = match._state.to_move
            match.answer(seat, make_bot(match.header.game.id, "easy").choose(match._state.view(seat)))
    match.close()


def score(person):
    return [each.is_won for each in Record.of(person.name, GAMES).outings]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm33_conceding_alone_is_a_loss_and_ends_the_game(window, game):
    driver = window().sit(match := resume(path := part_played(game, "human,random", moves=10)))
    choose(driver, "Concede", "Cancel", "Concede", "Concede")
    (result,) = results.recorded()
    names = tuple(each.name for each in driver.table.board.roster.characters)
    assert (result.characters, result.pack) == (names, match.header.pack.name)
    assert abs(date.today() - date.fromisoformat(result.date)).days <= 1
    assert score(Player("human")) == [False]
    saved = journal.read(path, GAMES)
    assert (saved.moves, saved.damaged, saves.game_to_continue(GAMES)) == (match.moves, False, None)
    driver.click("Watch the replay")
    assert driver.app.stack[-1].session.eyes == ALL_OPEN
    driver.app.back_to_first()
    driver.frame()
    driver.click("Record")
    driver.click("By character")
    assert f"{names[0]} won 0 of 1" in driver.text


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm33_with_people_left_a_bot_takes_the_seat_and_keeps_it_after_resuming(window, game):
    driver = window(size=SMALLEST, language=Language.HUNGARIAN, text_size=TextSize.LARGEST)
    driver.sit(match := begin(game, "human,human", options=SHORTEST.get(game)))
    choose(driver, _("Concede: {name}").format(name=driver.table.board.roster.name(0)), _("Concede"))
    list(driver.play_at_random(seed=1, gestures=6))
    assert (driver.table.controller.looker, driver.table.controller.cover) == (1, None)
    driver.app.back_to_first()
    assert not Replay(journal.read(match.file.path, GAMES)).is_finished
    play_out(again := resume(saves.game_to_continue(GAMES).path))
    saved = journal.read(again.file.path, GAMES)
    assert (again.people, saved.damaged, saved.moves) == ([1], False, again.moves)
    assert saved.stand_ins == again.stand_ins != {}
    assert journal.skim(saved.path, GAMES)[1] == saved.last_state()
    conceded, ended = results.recorded()
    assert (conceded.conceded, ended.players[0].is_bot) == (0, True)
    assert score(Player("human")) == [False, 1 in ended.winners]


@pytest.mark.slow
@pytest.mark.parametrize("game", ["suet", "event-master"])
def test_tm34_a_restart_deals_the_same_and_is_not_counted_even_after_resuming(window, game):
    driver = window().sit(resume(first := part_played(game, "human,easy", moves=10)))
    choose(driver, "Restart this deal", "Restart")
    driver.app.back_to_first()
    second = saves.game_to_continue(GAMES).path
    assert second != first
    assert journal.read(second, GAMES).entries[0] == journal.read(first, GAMES).entries[0]
    play_out(match := resume(second))
    assert (results.recorded(), saves.game_to_continue(GAMES)) == ([], None)
    driver.sit(resume(match.file.path)).until(lambda: driver.controls("Play Again"))
    driver.click("Play Again")
    assert not driver.app.stack[-1].session.header.is_restart


def test_tm33_a_game_whose_end_is_still_being_shown_cannot_be_conceded(window):
    driver = window(fast=False).sit(match := begin("event-master", "human,easy"))
    play_out(match)
    driver.key(pygame.K_ESCAPE)
    assert (match.connections[None].view.over, driver.controls("Concede")) == (False, [])
