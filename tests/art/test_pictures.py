import pytest

from game.art import pictures
from game.art.palette import PAPER
from tests.ui.sight import checksum


def test_a_packs_names_for_pictures_and_symbols_may_be_typed_in_any_case():
    unknown = checksum(pictures.icon("help", 24, PAPER))
    assert (
        checksum(pictures.icon("Traffic Cone", 24, PAPER))
        == checksum(pictures.icon("traffic-cone", 24, PAPER))
        != unknown
    )
    assert (
        checksum(pictures.picture("suet/Spy_Pigeon", 24))
        == checksum(pictures.picture("suet/spy-pigeon", 24))
        != unknown
    )


@pytest.mark.parametrize("name", ["suet/no-such-thing", "suet/../icon", "suet/"])
def test_a_picture_that_is_not_the_games_own_shows_a_question_mark(name):
    assert checksum(pictures.picture(name, 24)) == checksum(pictures.icon("help", 24, PAPER))
