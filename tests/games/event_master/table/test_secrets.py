"""An Objective shows only to its owner, to whoever has peeked (EM19), and at the end (EM18)."""

import pytest

from game.games.event_master import art
from game.games.event_master.rules.pieces import objective_of
from game.games.event_master.table.layout import event_of
from tests.games.event_master.table.looking import checklist, names, objectives_shown
from tests.matches import begin
from tests.ui.looking import area, shows, view

ANNS, BOBS, CYS = "Product Launch", "Fashion Show", "Science Congress"


def test_em03_each_player_picks_a_gold_backed_objective_blind(window):
    driver = window().sit(begin("event-master", "human,easy", options={"first": "1"}))
    assert [card.side for card in driver.cards].count(art.OBJECTIVE_BACK) == 10
    assert [target["label"] for target in driver.screen["targets"]] == ["A face-down Objective"] * 10
    driver.hover(target := driver.screen["targets"][6]["at"])
    assert not objectives_shown(driver)
    driver.click(target)
    (own,) = names(view(driver.settle()).objectives)
    assert objectives_shown(driver) == {own}
    assert checklist(driver).startswith(own)
    assert "Build or remove 1 piece." in driver.prompt


def test_tm17_two_people_pick_in_the_open_and_then_look_one_at_a_time(window):
    driver = window().sit(begin("event-master", "human,human", options={"first": "1"}))
    for _ in range(2):
        driver.click("A face-down Objective")
        assert not objectives_shown(driver.settle())
    for seat in 0, 1:
        assert checklist(driver).endswith("Objective is secret.")
        assert not [card for card in driver.cards if card.label and card.width == 150]
        driver.click(f"I am {driver.table.board.roster.name(seat)}")
        assert objectives_shown(driver.settle()) == set(names(view(driver, seat).objectives))
        driver.click("New hand")
        if "Swap it anyway" in driver.buttons:
            driver.click("Swap it anyway")
        assert not objectives_shown(driver.settle())


def test_em19_a_leaked_brief_is_shown_and_stays_face_up(at_table):
    driver = at_table("human,easy,easy", hands=[["leaked-brief", "camera"]])
    assert objectives_shown(driver) == {ANNS}
    driver.drag("Leaked Brief", area(driver, event_of(2)))
    assert driver.settle().prompt.endswith("Cy's Objective")
    driver.click("Done")
    assert objectives_shown(driver.settle()) == {ANNS, CYS}
    driver.hover(driver.table.board.pose_of(objective_of(2), 0, 1).rect)
    assert (driver.cards[-1].side.name, driver.cards[-1].width) == (CYS, 230)


def test_em19_a_bots_leaked_brief_tells_only_that_it_looked(at_table):
    driver = at_table(
        "human,easy,easy", hands=[[], ["leaked-brief"], ["light"] * 4], turn=1, deck=["video"] * 4
    )
    assert "Bob sees Cy's Objective." in driver.log
    assert objectives_shown(driver) == {ANNS}


def test_em19_tm17_on_a_shared_screen_a_leaked_brief_is_for_its_player_alone(at_table):
    driver = at_table("human,human,human", hands=[["leaked-brief", *["light"] * 4]])
    driver.click("I am Ann")
    driver.settle().drag("Leaked Brief", area(driver, event_of(1)))
    assert shows(driver.settle(), BOBS)
    driver.click("Done")
    driver.settle().click("End Turn")
    driver.click("End it anyway")
    for name, known in ("Bob", {BOBS}), ("Cy", {CYS}), ("Ann", {ANNS, BOBS}):
        assert not objectives_shown(driver.settle())
        driver.click(f"I am {name}")
        assert objectives_shown(driver.settle()) == known
        driver.click("New hand")
        if "Swap it anyway" in driver.buttons:
            driver.click("Swap it anyway")


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "seed"), [("human,normal,normal", 1), ("human,normal,human", 2)])
def test_em04_tm14_no_frame_of_random_play_shows_anothers_objective(window, monkeypatch, seats, seed):
    driver = window().sit(begin("event-master", seats, seed), settle=False)
    frame, ever_shown = driver.frame, set()

    def checked_frame():
        frame()
        public, looker = view(driver, None), driver.table.controller.looker
        if public.question is None:
            return
        holders = [] if looker is None else [looker, *(held for seat, held in public.peeks if seat == looker)]
        shown = objectives_shown(driver)
        assert shown <= set(names(view(driver, looker).objectives[holder] for holder in holders))
        assert not (shown and driver.controls("I am "))
        ever_shown.update(shown)

    monkeypatch.setattr(driver, "frame", checked_frame)
    list(driver.play_at_random(seed, gestures=14))
    assert len(ever_shown) >= seats.count("human")
