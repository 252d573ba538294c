from game.rules.language import limits, piles
from game.rules.language.piles import Choose
from game.rules.language.resolving import Aim, DieRolled, Option, Skip
from game.rules.language.scripts import aims
from game.rules.language.selecting import power
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.triggers import PowerFired, Use
from tests.rules.language.toy import AtGem, Charm, Trick, Wait, play, table

MINE, RED, BLUE, FAR = AtGem(0, "red"), AtGem(1, "red"), AtGem(1, "blue"), AtGem(2, "blue")


def test_the_first_target_goes_with_the_play_and_the_next_is_asked_for():
    state = table("crack 2")
    assert aims(state, 0, 0) == [RED, BLUE, FAR]
    play(state, RED)
    assert state.moves == (Aim(BLUE), Aim(FAR))
    state.apply(Aim(FAR))
    assert state.cracked == {RED, FAR}


def test_words_narrow_the_targets():
    assert aims(table("crack any red"), 0, 0) == [MINE, RED]
    assert aims(table("crack the leader's"), 0, 0) == [RED, BLUE]
    assert aims(table("a rival discards 1", hands=((), (), (5,))), 0, 0) == [AtSeat(2)]
    assert aims(table("mend all"), 0, 0) == []


def test_a_subject_makes_its_own_choice():
    state = table("each rival cracks")
    play(state)
    assert (state.to_move, state.moves) == (1, (Aim(RED), Aim(BLUE)))
    state.apply(Aim(BLUE))
    assert state.cracked == {BLUE, FAR}


def test_without_a_subject_the_player_chooses_for_each():
    state = table("crack each rival's")
    play(state)
    assert (state.to_move, state.moves) == (0, (Aim(RED), Aim(BLUE)))


def test_a_choice_from_a_hand_is_asked_even_if_nothing_there_fits():
    state = table("each rival discards an odd card", hands=((), (2, 4), (2, 5)))
    play(state)
    assert state.moves == (Skip(),)
    state.apply(Skip())
    assert state.moves == (Aim(AtCard(5)),)


def test_only_options_that_would_do_something_are_offered():
    state = table("either mend or draw 2 or crack")
    play(state)
    assert state.moves == (Option(1), Option(2))
    state.apply(Option(1))
    assert state.hands[0] == [29, 28]


def test_a_roll_picks_the_branch():
    drawn = {}
    for luck in range(40):
        state = table("if roll 5+ then draw 2 else draw 1", luck=luck)
        (face,) = (event.face for event in play(state) if isinstance(event, DieRolled))
        drawn[face] = len(state.hands[0])
    assert drawn == {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2}


def test_a_card_does_not_pay_for_itself():
    trick = Trick("draw 1", cost="discard 1, discard 1")
    assert not piles.may_play(table(trick, hands=((0, 4), (), ())), 0, 0)
    assert piles.may_play(table(trick, hands=((0, 4, 4), (), ())), 0, 0)


def test_fewest_means_fewer_than_every_rival():
    trick, hands = Trick("draw 1", only_if="fewest gems"), ((0,), (), ())
    assert not piles.may_play(table(trick, hands=hands), 0, 0)
    assert piles.may_play(table(trick, hands=hands, gems=("", "red", "red")), 0, 0)


def test_a_trigger_knows_who_set_it_off():
    state = table("crack", Charm("crack their gem", when="my red gem cracks"))
    play(state, BLUE)
    assert state.cracked == {BLUE}
    play(state, RED)
    assert state.cracked == {BLUE, RED, MINE}


def test_triggers_that_feed_each_other_end_at_the_stated_depth():
    state = table("crack", Charm("mend it", when="my gem cracks"), Charm("crack it", when="my gem is mended"))
    assert sum(isinstance(event, PowerFired) for event in play(state, RED)) == limits.MOST_DEPTH


def test_a_chosen_power_is_paid_for_and_used_once_a_turn():
    state = table("", Charm("draw 2", when="I choose", cost="discard 1"), hands=((), (7,), ()))
    state.stack = [Wait(1)]
    state.advance()
    state.apply(Use(1))
    state.apply(Aim(AtCard(7)))
    assert (state.hands[1], state.discards) == ([29, 28], [7])
    assert Use(1) not in state.moves


def test_powers_add_up_by_level_while_their_conditions_hold():
    state = table("", Charm(power="shine"), Charm(power="shine 1 if my turn"))
    state.level = 3
    assert (power(state, 1, "shine"), power(state, 0, "shine")) == (6, 0)
    state.turn = 1
    assert power(state, 1, "shine") == 7


def test_an_immune_seat_is_no_target():
    assert aims(table("steal-gem", Charm(power="immune steal-gem")), 0, 0) == [FAR]


def test_who_orders_the_deck_knows_what_the_next_player_draws():
    state = table("arrange 3")
    play(state)
    state.apply(Choose(27))
    state.apply(Choose(29))
    assert (state.foreseen_by(0), state.foreseen_by(1)) == ((28, 29, 27), ())
    state.draw(1, 1, "drawn")
    assert (state.memory_of(0)[1], state.memory_of(2)[1], state.foreseen_by(0)) == ((27,), (), (28, 29))
