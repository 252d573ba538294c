"""What is chosen before a game reaches the game."""

from tests.ui.looking import view


def test_em02_em21_the_dealer_and_catch_up_reach_the_game(window):
    driver = window()
    for label in "Event Master", "Remove seat 3", "Who deals −", "Catch-up", "Start":
        driver.click(label)
    driver.table = driver.app.stack[-1]
    driver.session = driver.table.session
    assert driver.settle().log[0] == f"{driver.table.board.roster.name(1)} deals, so you start."
    driver.click("A face-down Objective")
    assert view(driver.settle()).hand_sizes == (1, 4)


def test_em21_catch_up_is_offered_only_to_two_players(window):
    driver = window()
    for label in "Event Master", "Remove seat 3", "Catch-up", "Add a player":
        driver.click(label)
    assert not driver.controls("Catch-up")
    assert "Catch-up: only with 2 players." in driver.text
    driver.click("Start")
    assert "catch-up" not in dict(driver.app.stack[-1].session.header.options)
