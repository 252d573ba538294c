"""The recap and the log."""

import pygame
import pytest

from game.games import GAMES, find_game
from game.storage.settings import Language, TextSize
from game.ui.deeds import Doing
from game.ui.tables.episodes import in_telling_order, since_last_turn
from game.ui.tables.roster import Roster
from game.ui.window import SMALLEST
from tests.games.suet.rules.table import suet
from tests.matches import begin, from_position
from tests.ui.games import CARD_GAMES, SHORTEST, fullest
from tests.ui.lines import did, turn
from tests.ui.sight import check_fits, poor_contrasts

RECAP = "Since your last turn"


def recap_of(*log):
    news = since_last_turn(log, 0)
    return news if news is None else [each.told.text for each in news]


def test_tm30_hurts_come_first_each_with_its_cause_and_a_blocked_one_last():
    assert recap_of(
        *(turn(1), did("Old.", Doing.ATTACK, 1, 0), turn(0), did("Mine.", Doing.PROGRESS, 0)),
        *(turn(1), did("Tries.", Doing.ATTACK, 1, 0, 7), did("Blocked.", Doing.FOILED, None, 1, 7)),
        *(did("Builds.", Doing.PROGRESS, 1), did("Passes.", Doing.PLAY, 1)),
        *(turn(2), did("Hits.", Doing.ATTACK, 2, 0, 8), did("Breaks.", Doing.LOSS, None, 0), turn(0)),
    ) == ["Hits. Breaks.", "Builds.", "Tries. Blocked."]


def test_tm30_a_turn_lost_to_a_mishap_is_news_and_a_play_ends_the_recap():
    log = turn(0), did("Mine.", Doing.PLAY, 0), turn(1), did("Builds.", Doing.PROGRESS, 1), turn(0)
    log += did("Setback.", Doing.MISHAP, None, 0), did("Discards.", Doing.DISCARD, 0), turn(1), turn(0)
    assert recap_of(*log) == ["Setback. Discards.", "Builds."]
    assert recap_of(*log, did("Discards.", Doing.DISCARD, 0)) is None
    assert recap_of(*log[:-1]) is None


def test_tm30_my_answer_that_was_blocked_hurt_me():
    log = turn(0), did("Mine.", Doing.PLAY, 0), turn(1), did("Builds.", Doing.PROGRESS, 1)
    log += did("I block.", Doing.PLAY, 0, None, 3), did("Blocked.", Doing.FOILED, None, 0, 3), turn(0)
    assert recap_of(*log) == ["I block. Blocked.", "Builds."]
    assert since_last_turn(log, 0)[0].told.hurts(0)


def test_tm30_after_the_hurts_the_news_is_told_as_it_happened():
    log = turn(0), did("Mine.", Doing.PLAY, 0), turn(1), did("Breaks.", Doing.ATTACK, 1, 2), turn(2)
    log += did("Mends.", Doing.PROGRESS, 2), did("Hits me.", Doing.ATTACK, 2, 0), turn(0)
    news = in_telling_order(since_last_turn(log, 0), 0)
    assert [each.told.text for each in news] == ["Hits me.", "Breaks.", "Mends."]


def test_tm30_the_recap_counts_what_it_has_no_room_for(window):
    driver = window().sit(from_position("suet", suet(hands=[["repair"]]).state, "human,easy"))
    builds = [did(f"Builds {number}.", Doing.PROGRESS, 1) for number in range(8)]
    driver.table.controller.logs[0][:] = turn(1), *builds, turn(0)
    driver.app.redraw()
    driver.settle()
    assert [each.about for each in driver.controls(RECAP)] == [line.text for line in builds[:5]]
    assert driver.control("3 more").tip == "The whole log (L) has 3 more."
    check_fits(driver.app.canvas)


def test_tm30_with_no_news_the_recap_only_says_who_is_about_to_win(window):
    state = suet(hands=[["repair"]], labs=[["red", "blue", "green"]] * 2).state
    driver = window().sit(from_position("suet", state, "human,easy"))
    driver.table.controller.logs[0][:] = [turn(0)]
    driver.app.redraw()
    (row,) = driver.settle().controls("As things stand")
    assert row.about == f"One Component from winning: you and {driver.table.board.roster.name(1)}!"
    assert not driver.controls(RECAP)


def test_tm30_the_recap_is_spoken_marks_the_broken_card_and_names_who_is_about_to_win(window):
    state = suet(hands=[["repair"], ["break"]], labs=[["red"], ["red", "blue", "green"]]).state
    driver = window().sit(from_position("suet", state, "human,human"))
    controller, spoken = driver.table.controller, []
    driver.app.speech.say = lambda text, interrupt=False: spoken.append(text)
    hurt = None
    while not hurt:
        if controller.cover is not None:
            controller.lift_cover()
        elif controller.asking is not None:
            moves = controller.view_of(controller.asking).moves
            attacks = [each for each in moves if getattr(getattr(each, "target", None), "seat", 1) == 0]
            idle = [each for each in moves if type(each).__name__ in ("Pass", "EndTurn", "Decline")]
            controller.answer([*attacks * controller.asking, *idle, *moves][0])
        hurt = next((each for each in driver.settle().controls(RECAP) if "breaks" in each.about), None)
    rows = [each.about for each in driver.controls(RECAP)]
    rival = driver.table.board.roster.name(1)
    assert (rows[0], rows[-1]) == (hurt.about, f"One Component from winning: {rival}!")
    assert any(hurt.about in text for text in spoken)
    (card,) = [each for each in driver.app.canvas.controls if each.zoom and each.spot and own_lab(each.spot)]
    edge = round(card.rect.left - 2), round(card.rect.centery)
    driver.hover(hurt)
    assert driver.app.window.surface.get_at(edge) == pygame.Color("#ff6b5e")
    driver.hover((5, 5))
    assert driver.app.window.surface.get_at(edge) != pygame.Color("#ff6b5e")
    while driver.app.pointer.focused is None or driver.app.keyboard.focus.label != "Whole log (L)":
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_DOWN)
    assert driver.app.keyboard.focus.about == hurt.about
    assert driver.app.window.surface.get_at(edge) == pygame.Color("#ff6b5e")


def own_lab(spot):
    return (spot.place.zone, spot.place.seat) == ("lab", 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm14_every_viewer_is_told_of_the_same_deeds(window, game):
    window()
    match, kit = begin(game, "easy,easy", options=SHORTEST.get(game)), find_game(game).table()
    while match.advance():
        pass
    saved = match.saved()
    match.connect([None, 0, 1], saved.last_state(), [entry.events for entry in saved.entries])
    match.close()
    told = []
    for viewer, connection in match.connections.items():
        narrator = kit.narrator(
            Roster(saved.header.players, kit.seated(connection.view), viewer), connection.view
        )
        lines = [line for events in connection.past for line in narrator.story(events) if line]
        told.append([line.opens or line.deed for line in lines if line.opens or line.deed])
    assert told[0] == told[1] == told[2]
    assert len(told[0]) > 10


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm31_the_log_has_dividers_and_colours_and_opens_to_full_height(window, game):
    driver = window(size=SMALLEST, text_size=TextSize.LARGEST, language=Language.HUNGARIAN)
    driver.sit(begin(game, fullest(game, "human")))
    log = driver.table.controller.logs[0]
    for _screen in driver.play_at_random(seed=1, gestures=200):
        check_fits(driver.app.canvas)
        if len(log) > 50 and any(line.hurts(0) for line in log[-8:]):
            break
    assert {line.opens for line in log} == {(), (0,), (1,), (2,), (3,)}
    assert {part.tint for line in log for part in line.parts} > {driver.table.board.roster.characters[1].tint}
    tools = driver.table.board.common_areas.toolbar
    assert (
        len({each.rect.y for each in driver.app.canvas.controls if each.tip and tools.contains(each.rect)})
        == 1
    )
    assert poor_contrasts(driver.app.canvas) == []
    driver.key(pygame.K_l)
    cards = [each.rect for each in driver.app.canvas.controls if each.zoom]
    assert cards[0].unionall(cards).h > 0.7 * driver.app.canvas.rect.h
    check_fits(driver.app.canvas)
    driver.key(pygame.K_ESCAPE)
    assert driver.screen["scene"] == "table"


@pytest.mark.parametrize(("deduction", "words"), [(True, "May be one change from"), (False, "Most pieces")])
def test_tm30_event_masters_warning_follows_the_deduction_aid(window, deduction, words):
    window()
    match, kit = begin("event-master", "easy,easy"), find_game("event-master").table()
    while match.advance():
        pass
    match.close()
    *earlier, last = match.saved().states()
    (winner,) = last.winners
    views = [state.view(1 - winner) for state in earlier[-8:]]
    narrator = kit.narrator(Roster(match.header.players, kit.seated(views[0]), 1 - winner), views[0])
    lines = [line for view in views if (line := narrator.standing(view, deduction))]
    assert any(words in line.text and line.hurts(1 - winner) == deduction for line in lines)
