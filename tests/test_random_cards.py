"""Cards from the whole grammar. tests/test_conformance.py plays them too."""

import random
import re
from dataclasses import fields, is_dataclass

import pytest

from game import make_bot
from game.content.words import _, translated, use_language
from game.games import GAMES, find_game
from game.match import Header, Player
from game.net.messages import Opening
from game.net.remote import pack_in
from game.rules.language import syntax
from game.rules.language.scripts import Scripted
from tests.random_cards import random_design, random_pack

pytestmark = pytest.mark.parametrize("game", [game for game in GAMES if find_game(game).rules.language])


def designs_in(pack):
    return [each for each in pack.scripted if isinstance(each, Scripted)]


def all_within(value):
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from all_within(each)


@pytest.mark.slow
def test_every_word_and_every_wrapper_is_written_sooner_or_later(game):
    language, chance = find_game(game).rules.language, random.Random(1)
    kinds = [*{type(each): each for each in designs_in(find_game(game).load_pack())}.values()]
    unmet = {name for name, verb in language.verbs.items() if verb.listed}
    unmet |= {*language.nouns, *language.powers, *language.moments, *language.facts}
    unmet |= {kind for base in (syntax.Effect, syntax.Test) for kind in base.__subclasses__()}
    unmet = {getattr(each, "__name__", each) for each in unmet} - {"cheat"}  # which must stand alone
    for _try in range(5_000):
        for part in all_within(random_design(chance.choice(kinds), chance).script):
            unmet.discard(part if isinstance(part, str) else type(part).__name__)
        if not unmet:
            break
    assert not unmet


@pytest.mark.parametrize(
    "seed", [1_000, 1_001, *(pytest.param(n, marks=pytest.mark.slow) for n in range(20))]
)
def test_rules_text_comes_out_whole_in_both_languages(game, seed):
    pack = random_pack(game, seed)
    use_language("hu")
    for english, hungarian in zip(designs_in(pack), designs_in(translated(pack)), strict=True):
        if english.script.is_blank or english.has_own_text:
            continue
        assert hungarian.text == english.wording(_) != english.text
        for text in english.text, hungarian.text:
            assert text[0] == text[0].upper()
            assert not re.search(r"[{}|]|  | [,.;)]|\(\)|„”|None", text)
        assert not re.search(r"\b(the|you|your|of|each|then)\b", hungarian.text)


@pytest.mark.parametrize("seed", [1_000, 1_001])
def test_a_guest_reads_the_same_cards_as_the_host(game, seed):
    pack = random_pack(game, seed)
    header = Header(find_game(game), (Player("remote"),) * 2, seed, (), pack)
    assert pack_in(Opening.of(header, "id"), header.game) == pack


def finishes(game, seed):
    found, players = find_game(game), 2 + seed % 3
    state, bot = found.set_up(players, seed, random_pack(game, seed), {}), make_bot(game, "normal", seed)
    state.advance()
    for _move in range(found.rules.move_cap):
        if state.over:
            break
        state.apply(state.moves[0] if len(state.moves) == 1 else bot.choose(state.view(state.to_move)))
    return bool(state.winners)


@pytest.mark.slow
def test_normal_finishes_nine_games_in_ten(game):
    assert sum(finishes(game, seed) for seed in range(10)) >= 9
