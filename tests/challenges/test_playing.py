from itertools import pairwise

import pygame
import pytest

from game.content.words import _
from game.core import Dice
from game.games import GAMES
from game.match import Match, Replay
from game.rules.challenges import apply, goals_in_words, verdict
from game.scenes.career import CareerScene
from game.storage import journal, progress, results, saves
from game.storage.careers import own_career, set_up
from game.storage.settings import Language, TextSize
from tests.challenges.designing import stage_of
from tests.matches import AtOnce, resume
from tests.ui.sight import check_fits

SUET = own_career(GAMES["suet"])


def idled(stage):
    """The end of a game in which everyone makes their last move on offer, which does least."""
    state = set_up(stage.header(seed=0))
    state.advance()
    while not state.over:
        apply(stage.challenge, state, state.moves[-1])
    return state


@pytest.mark.parametrize(
    ("limit", "turns", "winners"),
    [
        ("turns: 1", 1, (1,)),
        ("turns: 2", 3, (1,)),
        ("rounds: 2", 4, (1,)),
        ("turns: 1\n    options: {first: 2}", 2, (1,)),
        ("rounds: 1\n    goal: survive", 2, (0,)),
        ("turns: 1\n    goal: at least 3 whole Components", 1, (0,)),
        ("turns: 1\n    goal: no broken Components", 1, (1,)),
    ],
)
def test_time_is_up_before_the_next_turn_begins_and_then_the_goal_decides(tmp_path, limit, turns, winners):
    state = idled(stage_of(tmp_path, ("turns: 1", limit), ("Block an Action, Cheat", "Cheat, Cheat, Cheat")))
    assert (state.turns, state.winners) == (turns, winners)


def test_a_star_for_speed_counts_the_players_own_turns(tmp_path):
    stars = "[win, at least 3 cards]", "[within 1 turn, within 2 turns, no cards]"
    stage = stage_of(tmp_path, ("turns: 1", "rounds: 2\n    goal: survive"), stars)
    assert verdict(stage.challenge, idled(stage)).earned == {1}


@pytest.mark.parametrize(
    ("game", "key", "words"),
    [
        ("bad-guys", "rat-run", "After one round, you have at least one unit in the Green district."),
        ("event-master", "hold-the-doors", "Let no rival win for one round."),
        ("suet", "quarterly-targets", "After 6 turns, you have at least three whole Components."),
    ],
)
def test_a_goal_says_when_it_is_judged_and_where(game, key, words):
    challenge = own_career(GAMES[game]).find(key).challenge
    assert goals_in_words(challenge, GAMES[game].rules.language)[0] == (0, words)


@pytest.mark.parametrize(
    ("goal", "on_course", "count"),
    [("win", {1}, None), ("at least 3 whole Components", {0, 1}, 3), ("at least 4 whole Components", {1}, 3)],
)
def test_the_goals_own_star_is_on_course_only_while_its_condition_holds(tmp_path, goal, on_course, count):
    stage = stage_of(tmp_path, ("turns: 1", f"turns: 1\n    goal: {goal}"))
    state = set_up(stage.header(seed=0))
    state.advance()
    found = verdict(stage.challenge, state)
    assert (found.on_course, found.counts, found.earned) == (on_course, (count, 5), set())
    assert not verdict(stage.challenge, idled(stage)).on_course


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("index", [0, 1])
def test_a_challenge_is_saved_resumed_and_replayed_and_stays_out_of_the_statistics(game, index):
    header, dice = own_career(game).stages[index].header("Ann", seed=3), Dice(1)
    match = Match.begin(header, AtOnce())
    match.close()
    match = resume(match.file.path)
    assert match.header == header
    while not (state := match._state).over:
        if not match.advance():
            match.answer(0, game.make_bot("easy", dice.below(99)).choose(state.view(0)))
    match.close()
    replay = Replay(journal.read(match.file.path, GAMES))
    replay.seek(replay.length)
    assert replay.is_finished
    assert replay.verdict() == match.verdict()
    assert progress.stars("Ann", game.id).get(header.challenge.key, set()) == match.verdict().earned
    assert not results.recorded()
    assert saves.game_to_continue(GAMES) is None


def play_card(driver, card):
    held = next(each for each in driver.controls(card) if each.carry and each.carry.drops)
    driver.drag(held, held.carry.drops[0])
    driver.settle()


def test_the_first_puzzle_is_found_from_the_menu_won_by_mouse_and_leads_on(window):
    driver = window()
    driver.click(driver.controls("Career")[0])
    driver.click("Take it on")
    driver.settle()
    assert "Win in one turn." in driver.text
    play_card(driver, "Take 3 Actions")
    play_card(driver, "Break")
    assert "broken Component. On course." in driver.control("Briefing").about
    assert "Dealt face down: Destroy, Send Back." in driver.control("Briefing").about
    driver.drag("Lava Teapot", "Ominous Orb")
    driver.settle()
    play_card(driver, "Ominous Orb")
    assert "Challenge complete!" in driver.text
    assert "2 of 3 stars" in driver.text
    assert progress.stars("", "suet") == {"entrance-exam": {0, 1}}
    driver.click("Next challenge")
    assert driver.screen["scene"] == "career"
    assert "New members get" in driver.text
    assert driver.control("The Entrance Exam").about == "Puzzle. 2 of 3 stars"
    driver.click("Back")
    driver.click("Record")
    assert "Finish a game outside the careers" in driver.settle().text


def test_the_table_stops_for_a_win_on_a_rivals_turn(window):
    driver = window().sit(Match.begin(SUET.find("after-you").header(seed=1)))
    held = next(each for each in driver.controls("Spare Room") if each.carry)
    driver.drag(held, next(drop for drop in held.carry.drops if "Granny" in drop.label))
    while driver.settle().table.board.turn == 0:
        driver.click(next(each for each in driver.screen["targets"] if not each["drops"])["at"])
    play_card(driver, "Repair")
    assert progress.stars("", "suet") == {"after-you": {0, 1}}


def test_r_tries_again_at_once_and_continue_forgets_the_old_try(window):
    driver = window().sit(first := Match.begin(SUET.find("entrance-exam").header()))
    play_card(driver, "Take 3 Actions")
    driver.key(pygame.K_r)
    again = driver.settle().app.stack[-1].session
    assert (again.moves, again.header.challenge) == (0, first.header.challenge)
    assert journal.looks_finished(first.file.path)


def test_a_loss_earns_nothing_and_gives_the_tip(window):
    driver = window().sit(Match.begin(SUET.find("entrance-exam").header()))
    play_card(driver, "Break")
    if driver.controls("End turn"):
        driver.click("End turn")
    assert "Not this time" in driver.settle().text
    assert "Buying takes a play" in driver.text
    assert progress.stars("", "suet") == {}
    driver.click("Look at the table")
    assert driver.settle().prompt == "Game over. Not this time"


def test_an_empty_warehouse_offers_no_refill_and_a_rival_is_not_said_to_be_nearer_than_you(window):
    driver = window().sit(Match.begin(own_career(GAMES["event-master"]).find("name-not-down").header()))
    assert "The shelves are bare." in driver.text
    assert "Refill from here" not in driver.text
    assert driver.control("As things stand").about.startswith("Closest rival, 6 changes or more away")
    assert "four cards. Now:\u00a04. On course." in driver.control("Briefing").about


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_challenges_goals_fit_at_its_table_in_hungarian(window, game):
    driver = window(language=Language("hu"))
    for stage in own_career(GAMES[game]).stages:
        driver.sit(Match.begin(stage.header(seed=1), AtOnce()))
        check_fits(driver.app.canvas)
        driver.app.back_to_first()


@pytest.mark.parametrize("game", GAMES)
def test_no_challenge_is_locked_and_every_briefing_fits_in_hungarian(window, game):
    driver = window(language=Language("hu"))
    driver.app.push(scene := CareerScene(driver.app, GAMES[game]))
    for stage in own_career(GAMES[game]).stages:
        scene.show(stage.challenge.key)
        driver.app.redraw()
        driver.frame()
        check_fits(driver.app.canvas)
        assert driver.control("Vágj bele").click


@pytest.mark.parametrize(
    ("key", "corner"),
    [
        ("rat-run", ["Round 1 of 1", "Last round"]),
        ("public-enemy", ["Set-up", "Ends after round 5"]),
        ("small-time", ["Timer 6"]),
    ],
)
def test_a_bad_guys_challenge_shows_the_limit_that_will_end_it(window, key, corner):
    driver = window().sit(Match.begin(own_career(GAMES["bad-guys"]).find(key).header(seed=1), AtOnce()))
    top = driver.table.board.layout.top
    assert set(corner) <= {line.text for line in driver.app.canvas.written if line.rect.colliderect(top)}
    assert "Timer 100" not in driver.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("settings", [{}, {"language": Language.HUNGARIAN, "text_size": TextSize.LARGEST}])
def test_every_briefing_fills_its_page_with_no_gap_and_no_overlap(window, game, settings):
    driver = window(**settings)
    driver.app.push(scene := CareerScene(driver.app, GAMES[game]))
    for stage in own_career(GAMES[game]).stages:
        scene.show(stage.challenge.key)
        for _side in "story", "tip":
            driver.app.redraw()
            go = driver.settle().control(_("Take it on")).rect
            left = driver.control(_("Show a tip")).rect.x
            words = [
                it.rect for it in driver.app.canvas.written if it.rect.x >= left and 90 < it.rect.y < go.y
            ]
            gaps = [below.y - above.bottom for above, below in pairwise([*words, go])]
            under_title = gaps.pop(1)  # the banner's picture lies beside it
            assert -6 < min(gaps) <= max(gaps) < 40, stage.challenge.key
            assert 0 < under_title < 80, stage.challenge.key
            driver.click(_("Show a tip"))


def test_a_briefing_says_whose_power_each_is(window):
    driver = window()
    driver.app.push(scene := CareerScene(driver.app, GAMES["bad-guys"]))
    scene.show("small-time")
    driver.app.redraw()
    assert "Your power: “You defend against rivals" in driver.settle().text
    assert "Their power: “Each of your gangs" in driver.text.replace("\n", " ")


def test_a_market_of_one_card_does_not_offer_all_of_them(window):
    driver = window().sit(Match.begin(SUET.find("all-nighter").header()))
    assert "Browse" in driver.text
    assert "Browse all" not in driver.text
