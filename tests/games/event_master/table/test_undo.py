"""TM13's "are you sure?" must never stand in the way of the play that it suggests."""


def test_tm13_a_new_hand_asks_once_if_a_needed_piece_could_be_built(at_table):
    driver = at_table(hands=[["camera"]])
    driver.click("New hand")
    assert (driver.session.moves, driver.buttons) == (0, ["Swap it anyway", "Cancel"])
    driver.click("Swap it anyway")
    assert driver.settle().log[0] == "You discard your hand."


def test_tm13_the_suggested_play_can_be_made_without_cancelling_first(at_table):
    driver = at_table(hands=[["camera"]])
    driver.click("End Turn")
    assert "You could still build" in driver.prompt
    driver.drag("Camera", "Build it")
    assert driver.settle().log[0] == "You build the Camera."


def test_tm03_the_reason_for_a_wrong_drop_goes_when_another_question_comes(at_table):
    driver = at_table(hands=[["camera"]])
    driver.drag("Camera", driver.control("Disposal pile"))
    assert "Equipment is built in your own Event." in driver.text
    driver.click("End Turn")
    assert "Equipment is built" not in driver.text
