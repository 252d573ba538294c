"""Every card, in each language, at the sizes at which its words are shown."""

import pytest

from game.art.cards import FULL_WIDTH, draw_side, rules_fit
from game.content.words import translated, use_language
from game.games import GAMES, find_game


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize("scale", [0.8, 1, 2])
def test_no_card_clips_its_words(game, language, scale):
    use_language(language)
    faces = [card.face for card in find_game(game).art.cards_of(translated(find_game(game).load_pack()))]
    sheets = [draw_side(face, FULL_WIDTH, scale) for face in faces]
    assert [line.text for sheet in sheets for line in sheet.written if line.cut_short] == []
    assert [face.name for face in faces if not rules_fit(face, scale)] == []
