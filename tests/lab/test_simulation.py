from dataclasses import replace

from game.lab import simulation
from game.match import Player
from game.match.local import plan_match
from game.rules import rulebook


def plan(*kinds):
    return plan_match("suet", [Player(kind) for kind in kinds], seed=5)


def test_the_same_seed_gives_the_same_results_whatever_the_jobs():
    alone, shared = (
        simulation.simulate(plan("easy", "normal"), 24, jobs) | {"seconds": 0} for jobs in (1, 2)
    )
    assert alone == shared
    assert sum(alone["wins_by_entrant"]) == sum(alone["wins_by_seat"]) == 24


def test_entrants_rotate_through_the_order_of_play():
    outcomes = [simulation.play_one(plan("random", "normal", "random"), number) for number in range(6)]
    assert [outcome.winning_entrants for outcome in outcomes] == [(1,)] * 6
    assert [outcome.winning_places for outcome in outcomes] == [(1,), (0,), (2,)] * 2


def test_a_game_that_reaches_the_cap_is_unfinished_and_its_seed_is_given(monkeypatch):
    monkeypatch.setattr(simulation, "rulebook", lambda game: replace(rulebook(game), move_cap=5))
    results = simulation.simulate(plan("easy", "easy"), 3, jobs=1)
    assert (results["unfinished"], results["unfinished_seeds"], results["decisions"]) == (3, [5, 6, 7], 15)
    assert results["wins_by_entrant"] == [0, 0]
    assert results["turns_per_player"] == {"median": None, "p95": None}
