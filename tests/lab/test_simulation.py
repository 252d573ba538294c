from dataclasses import replace

import pytest

from game.games import GAMES
from game.games.suet import rules as suet_rules
from game.lab import simulation, summary
from tests.lab.running import series


def results(of, games, jobs=1):
    return summary.as_json(simulation.simulate(of, games, jobs)) | {"seconds": 0}


@pytest.mark.slow
def test_the_same_seed_gives_the_same_results_whatever_the_jobs():
    alone, shared = (results(series("suet", "easy,normal"), 12, jobs) for jobs in (1, 2))
    assert alone == shared
    assert sum(alone["wins_by_entrant"]) == sum(alone["wins_by_seat"]) == 12


def test_entrants_rotate_through_the_order_of_play():
    played = results(series("suet", "random,normal,random"), 6)
    assert played["wins_by_entrant"] == [0, 6, 0]
    assert played["wins_by_seat"] == [2, 2, 2]


def test_a_game_that_reaches_the_cap_is_unfinished_and_its_seed_is_given(monkeypatch):
    monkeypatch.setattr(suet_rules, "RULEBOOK", replace(suet_rules.RULEBOOK, move_cap=5))
    played = results(series("suet", "easy,easy"), 3)
    assert (played["unfinished"], played["unfinished_seeds"], played["decisions"]) == (3, [5, 6, 7], 15)
    assert played["wins_by_entrant"] == [0, 0]
    assert played["turns_per_player"] == {"median": None, "p95": None}


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_run_that_is_stopped_reports_what_a_shorter_run_would(jobs):
    of, done = series("event-master", "easy,easy"), []
    (tally,) = simulation.side_by_side([of], 500, jobs, done.append, should_stop=lambda: len(done) >= 3)
    stopped, short = summary.as_json(tally), results(of, 3)
    assert (stopped["games"], stopped["cut_short"]) == (3, True)
    assert (stopped["roles"], stopped["cards"]) == (short["roles"], short["cards"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "groups"),
    list(zip(GAMES, [{"Genius"}, {"Objective", "Manager"}, {"Character", "Hideout"}], strict=True)),
)
def test_each_kind_of_role_shares_out_all_the_wins(game, groups):
    played = results(series(game, "easy,easy"), 3)
    assert {role["group"] for role in played["roles"]} == groups | {"Entrant", "Seat"}
    for group in groups:
        assert sum(role["wins"] for role in played["roles"] if role["group"] == group) == 3
    assert any(card["used"]["times"] for card in played["cards"])
