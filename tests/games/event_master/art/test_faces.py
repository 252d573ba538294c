"""Every face of the standard pack, at the sizes at which the table draws it."""

import pytest

from game.art.cards import FULL_WIDTH
from game.games.event_master import art
from game.games.event_master.rules.pack import Equipment, Objective
from tests.art import faces
from tests.games.event_master.rules.table import PACK

pytestmark = pytest.mark.usefixtures("_display")
FACES = [art.face_of(PACK, card, 2) for card in range(len(PACK.designs))]
SMALLEST_NAMED = 62


def words_on(face):
    return " ".join(line.text for line in faces.drawn(face, FULL_WIDTH).written)


def test_em06_a_card_shows_its_name_its_kind_and_its_type_or_rules():
    for design, face in zip(PACK.designs, FACES, strict=True):
        wanted = [design.name, type(design).__name__.upper(), design.flavour]
        if not isinstance(design, Objective):
            wanted.append(design.type.name.title() if isinstance(design, Equipment) else design.text)
        assert not [words for words in wanted if not words or words not in words_on(face)]


@pytest.mark.parametrize(("players", "digits"), [(2, "3213"), (3, "3212"), (4, "3112")])
def test_em04_an_objective_lists_what_this_many_players_need(players, digits):
    face = art.face_of(PACK, PACK.objective_cards[0], players)
    assert "{} Video, {} Sound, {} Light, {} Branding.".format(*digits) in " ".join(words_on(face).split())


@pytest.mark.parametrize("width", [SMALLEST_NAMED, FULL_WIDTH])
def test_tm06_no_words_are_small_cut_or_on_top_of_each_other(width):
    for face in FACES:
        if face.kind != "Objective" or width == FULL_WIDTH:  # a small Objective is never lettered
            faces.check_legible(face, width)


@pytest.mark.parametrize("scale", faces.SCALES)
def test_tm07_no_words_are_dropped_when_a_card_is_drawn_at_another_size(scale):
    faces.check_no_words_are_dropped(FACES, scale)


@pytest.mark.parametrize("width", [SMALLEST_NAMED, FULL_WIDTH])
def test_tm12_words_stand_out_from_the_card_behind_them(width):
    assert not faces.poor_contrasts(FACES, width)


def test_tm12_every_colour_comes_with_a_symbol_of_its_own():
    faces.check_symbols(FACES)
