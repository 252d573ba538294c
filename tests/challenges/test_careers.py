import pytest

from game.games import GAMES
from game.lab.proof import Proof, TooLarge, wins_by_accident
from game.storage.careers import own_career, set_up
from tests.challenges.designing import stage_of

STAGES = [stage for game in GAMES.values() for stage in own_career(game).stages]


def each_of(stages):
    return pytest.mark.parametrize("stage", stages, ids=lambda each: f"{each.game.id}-{each.challenge.id}")


puzzles = each_of([each for each in STAGES if each.challenge.is_puzzle])


@puzzles
def test_a_puzzle_has_a_sure_win_with_every_star(stage):
    assert Proof(stage, range(len(stage.challenge.stars))).holds()


@puzzles
def test_random_play_solves_a_puzzle_less_than_one_time_in_five(stage):
    assert wins_by_accident(stage, 60) < 12


@puzzles
def test_a_puzzle_rests_on_the_box_that_never_changes(stage):
    assert stage.pack.format == 1


@each_of([each for each in STAGES if not each.challenge.is_puzzle])
def test_a_match_has_the_whole_box_and_is_dealt_afresh(stage):
    header = stage.header(seed=1)
    state = set_up(header)
    usual = stage.game.set_up(state.players, 1, stage.pack, dict(stage.options))
    assert sorted(state.inventory(), key=repr) == sorted(usual.inventory(), key=repr)
    assert state == set_up(header) != set_up(stage.header(seed=2))


@pytest.mark.parametrize("game", GAMES)
def test_a_career_climbs_through_three_tiers_of_puzzles_and_matches(game):
    challenges = [stage.challenge for stage in own_career(GAMES[game]).stages]
    tiers = [each.tier for each in challenges]
    assert len(challenges) >= 12
    assert tiers == sorted(tiers)
    assert len({(each.tier, each.kind) for each in challenges}) == 6
    assert all(each.story and each.tip and each.triumph and each.picture for each in challenges)


def test_the_proof_tries_every_deal_and_every_reply(tmp_path):
    assert Proof(stage_of(tmp_path)).holds()
    assert not Proof(stage_of(tmp_path, ("Repair All, Block an Action", "Repair All"))).holds()
    assert not Proof(stage_of(tmp_path, ("Cheat]", "Cheat, Block an Action]"), ("t: 1", "t: 2"))).holds()


def test_the_proof_wants_the_stars_that_it_is_given(tmp_path):
    assert not Proof(stage_of(tmp_path, ("at least 3", "at least 4")), [1]).holds()
    assert Proof(stage_of(tmp_path), [1]).holds()


def test_the_proof_does_not_let_the_player_peek(tmp_path):
    """The Tuba is in the rival's hand or on the deck. Either could be got, but not without knowing which."""
    guess = (
        ("          broken: [purple]\n", "          enhancement: Free Build\n"),
        ("Repair All, Block an Action, Break, Send Back", "Draw Three"),
    )
    assert not Proof(stage_of(tmp_path, *guess, ("Block an Action, Cheat", "Thunder Tuba, Cheat"))).holds()
    for known in "hand: [Thunder Tuba]", "hand: [Cheat]":
        pool = "Cheat" if "Tuba" in known else "Thunder Tuba"
        assert Proof(
            stage_of(tmp_path, *guess, ("dealt: 1", known), ("Block an Action, Cheat", pool))
        ).holds()


def test_a_proof_that_runs_out_of_room_claims_nothing(tmp_path):
    with pytest.raises(TooLarge):
        Proof(stage_of(tmp_path), most_moves=3).holds()
