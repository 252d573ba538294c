"""A card's rules are written for it, so they may be of any length."""

from dataclasses import replace

import pytest

from game.art.cards import FULL_WIDTH, draw_side, rules_fit
from game.art.fonts import SMALLEST
from game.games import find_game
from game.ui.widgets.zoom import ZOOM_WIDTH

RULES = "Roll a die. On 4+, steal a rival's Component; otherwise break one of your own. " * 5


def rules_on(face, width):
    lines = draw_side(face, width, 1).written
    return [line for line in lines if line.text in face.text], lines


@pytest.mark.parametrize("letters", [100, 160, 240, 320])
def test_tm41_long_rules_are_whole_clear_of_the_foot_and_readable_in_the_hand_or_the_zoom(letters):
    game = find_game("suet")
    two_ended = next(card.face for card in game.art.cards_of(game.load_pack()) if card.face.far_end)
    face = replace(two_ended, text=RULES[:letters].strip())
    for width in FULL_WIDTH, ZOOM_WIDTH:
        rules, lines = rules_on(face, width)
        foot = next(line for line in lines if line.text == face.kind.upper())
        assert " ".join(line.text for line in rules) == face.text
        assert rules[-1].rect.centery + rules[-1].style.size / 2 <= foot.rect.centery - foot.style.size / 3
        is_readable = rules[0].style.size * width / FULL_WIDTH >= SMALLEST
        assert is_readable == (width == ZOOM_WIDTH or letters <= 160)
    assert rules_fit(face, with_picture=False) == (letters <= 160)
