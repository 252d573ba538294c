"""The expansion: its cards fit, and whole games with it keep their cards, their secrets and their saves."""

from pathlib import Path

import pytest

from game.art.cards import rules_fit
from game.content.words import translated, use_language
from game.core import Dice
from game.games.event_master.art import face_of
from game.storage.codec import Decoder, encode
from tests.games.event_master.rules.table import BOOK, PACK, WISHED, check_consistent

EXPANSION = BOOK.load_pack(BOOK.data / "expansion")


def test_it_adds_designs_and_a_different_power_for_each_manager_and_gives_no_text():
    assert len(EXPANSION.designs) - len(PACK.designs) >= 16
    assert len({each.text for each in EXPANSION.managers} - {""}) == len(PACK.managers)
    assert not [each for each in EXPANSION.scripted if getattr(each, "has_own_text", False)]


def test_the_manual_lists_every_card_and_power_as_it_is_printed():
    manual = (Path(__file__).parents[3] / "docs" / "event-master.md").read_text(encoding="utf-8")
    rows = [f"| {each.copies} | {each.text} |" for each in (*EXPANSION.actions, *EXPANSION.employees)]
    rows += [f"| {each.name} | {each.text} |" for each in EXPANSION.managers]
    assert [row for row in rows if row not in manual] == []


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("language", ["en", "hu"])
def test_every_cards_text_fits(language):
    use_language(language)
    faces = [face_of(translated(EXPANSION), card, 4) for card in sorted({*EXPANSION.draw_pile})]
    assert [face.name for face in faces if not rules_fit(face)] == []


@pytest.mark.parametrize("pack", [EXPANSION, WISHED], ids=lambda pack: pack.name)
@pytest.mark.parametrize("players", [2, 4])
def test_every_position_of_a_careless_game_is_whole_and_can_be_saved_and_sampled(pack, players):
    state, dice = BOOK.set_up(players, players, pack, {}), Dice(players)
    decoder = Decoder(BOOK.rules.stored_classes, BOOK.rules.upgrade, pack=pack)
    state.advance()
    while not state.over and state.turns < 60:
        check_consistent(state)
        view = state.view(state.to_move)
        assert view.sample(1).view(state.to_move) == view
        loaded = decoder.decode(encode(state), type(state))
        loaded.advance()
        assert loaded == state
        state.apply(dice.pick(state.moves))
    assert state.turns > players
