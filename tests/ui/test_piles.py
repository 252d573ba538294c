import pytest
from pygame import FRect

from game.ui.widgets.card_spreads import neat_pile


@pytest.mark.parametrize("cards", [1, 100, 400, 2000])
def test_a_deck_of_any_height_stays_in_its_place(cards):
    place = FRect(500, 300, 80, 112)
    top = neat_pile(place, cards - 1)
    assert (top.x, top.y) == pytest.approx(place.center, abs=8)
