"""Whole games with cards put together at random from Bad Guys' own words."""

import random
from dataclasses import replace

import pytest

from game.games import find_game
from game.games.bad_guys.rules.language import LANGUAGE
from game.storage.codec import Decoder, encode, stored_fields
from tests.games.bad_guys.rules.table import STANDARD, check_consistent
from tests.games.bad_guys.rules.test_cards import VERBS

GAME = find_game("bad-guys")


def random_pack(chance):
    def effects():
        return ", ".join(each[0] for each in chance.sample(VERBS, 2))

    def power():
        name = chance.choice([each for each in LANGUAGE.powers if each != "immune"])
        return name + chance.choice(["", f" if {chance.choice([*LANGUAGE.facts])}"])

    def lines(design, key):
        parts = {key: power(), "when": chance.choice([*LANGUAGE.moments]), "effects": effects()}
        return replace(design, **parts, text="")

    return replace(
        STANDARD,
        skills=tuple(lines(each, "effect") for each in STANDARD.skills),
        villains=tuple(lines(each, "power") for each in STANDARD.villains),
        heroes=tuple(replace(each, effects=effects(), text="") for each in STANDARD.heroes),
        schemes=tuple(
            replace(each, edges=1, also="1 tech", effects=effects(), text="") for each in STANDARD.schemes
        ),
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(9))
def test_a_game_with_random_cards_ends_and_saves_at_every_question_of_a_card(seed):
    state = GAME.set_up(2 + seed % 3, seed, random_pack(random.Random(seed)), {"timer": 14, "advanced": "on"})
    bots = [GAME.make_bot(kind, seed) for kind in ("normal", "random", "easy", "normal")]
    decoder, steps = Decoder(GAME.rules.stored_classes), stored_fields(type(state))["stack"]
    state.advance()
    for _ in range(GAME.rules.move_cap):
        if state.over:
            break
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
        check_consistent(state)
        if hasattr(state.stack and state.stack[-1], "cast"):
            assert decoder.decode(encode(state.stack), steps) == state.stack
    assert state.winners
