import pytest

from game.bots.judge import Judge, imagine
from game.bots.trials import trials_of
from game.games.event_master.bots.tactics import EventMasterTactics
from tests.games.event_master.rules.table import event_master, pieces

MINE, THEIRS = (3, 2, 1, 3), (3, 1, 3, 2)


def guess(table, rival=1):
    trials = trials_of(EventMasterTactics(), table.state.pack)
    state = imagine(trials, table.state.view(0), seed=1)
    return dict(Judge(trials, state, 0).standings(state)[rival].guess)


def test_at_first_any_objective_but_its_own_is_as_likely():
    chances = guess(event_master())
    assert MINE not in chances
    assert list(chances.values()) == pytest.approx([1 / 9] * 9)


def test_what_is_built_points_to_the_objective():
    chances = guess(event_master(events=[[], pieces("3032")]))
    assert max(chances, key=chances.get) == THEIRS


def test_an_objective_that_the_event_matches_is_ruled_out():
    assert (1, 3, 3, 2) not in guess(event_master(events=[[], pieces("1332")]))


def test_an_event_that_fits_nothing_still_gets_a_guess():
    assert sum(guess(event_master(events=[[], pieces("7000")])).values()) == pytest.approx(1)


def test_an_objective_seen_is_certain_and_is_nobody_elses():
    table = event_master(hands=[["leaked-brief"]], players=3)
    table.play(0, "leaked-brief", on=1)
    view = table.state.view(0)
    assert guess(table) == {view.needs_of(1): 1}
    assert view.needs_of(1) not in guess(table, 2)
