"""A hint's reason is true."""

import pytest

from game import make_bot, new_game
from game.bots.advice import Advice
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.contests import Propose
from game.games.bad_guys.rules.events import Fought
from game.games.bad_guys.rules.moves import Fight, March
from game.games.bad_guys.table.hint_reasons import odds_in_words, reason
from tests.games.bad_guys.rules.table import bad_guys, space


@pytest.mark.parametrize(
    ("chance", "words"),
    [(5 / 6, "about 5 times in 6"), (0.34, "once in 3"), (0.97, "19 times in 20"), (0.94, "11 times in 12")],
)
def test_odds_are_put_in_small_numbers(chance, words):
    assert words in odds_in_words(chance)


def test_an_attack_is_advised_with_its_odds():
    table = bad_guys(
        "actions", units=["", "- R4"], goons=[(1, 1, 1), (2, 1, 1)], orders=["move"], tiles={"R4": 3}
    )
    hint = reason(None, table.state.view(0), Advice(March(0, space("R4"))))
    assert hint == "you win this fight about 10 times in 11."  # a die and 5 against a die and 2: 30 in 33


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_every_hint_has_a_reason_and_none_starts_a_fight_that_cannot_be_won(seed):
    state, fought = new_game("bad-guys", 4, seed, options={"timer": 25, "advanced": "on"}), 0
    bot = make_bot("bad-guys", "hard", seed)
    while not state.over:
        view = state.view(state.to_move)
        move = bot.choose(view)
        hint = reason(None, view, Advice(move))
        assert hint.endswith(".")
        assert "{" not in hint
        for event in state.apply(move):
            is_its_doing = move == Fight() or not isinstance(view.question, Propose)
            if isinstance(event, Fought) and is_its_doing and event.attacker.hero is None:
                sides = event.attacker, event.defender
                fought += 1
                assert fights.odds(*(sides if event.attacker.seat == view.seat else sides[::-1])) > 0
    assert fought
