"""What holds in every frame of any game, played at random from what `--inspect` offers."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game.art.cards import Back, Face, Lettering
from game.games import GAMES
from game.rules.hands import DECK, HAND_ZONE
from tests.matches import begin, resume
from tests.ui.games import CARD_GAMES, fullest, part_played
from tests.ui.recording import CardRecording, Recording
from tests.ui.sight import check_fits, check_targets_are_hit, checksum, poor_contrasts, redrawn

SITTINGS = {
    "alone": (lambda game: fullest(game, "human"), 10, True),
    "shared": (lambda game: "human,random,human", 22, True),
    "animated": (lambda game: "human,human", 4, False),
}


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    @cache
    def record(game, way):
        seats, gestures, fast = SITTINGS[way]
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("BEST_LAID_PLANS_HOME", str(tmp_path_factory.mktemp("home")))
            if game in CARD_GAMES:
                return CardRecording(begin(game, seats(game), seed=2), gestures, fast)
            # A board game's set-up would fill the whole film, and its frames are dearer.
            session = resume(part_played(game, seats(game), moves=70, seed=2))
            return Recording(session, min(gestures, 10), fast)

    return record


@pytest.fixture(params=[(game, way) for game in GAMES for way in SITTINGS], ids="-".join)
def film(request, filmed):
    return filmed(*request.param)


@pytest.fixture(params=[(game, way) for game in CARD_GAMES for way in SITTINGS], ids="-".join)
def card_film(request, filmed):
    return filmed(*request.param)


def at_rest(film):
    return [still for still in film.stills if still.screen["idle"]]


@pytest.mark.slow
def test_tm01_every_target_and_drop_is_hit_where_inspect_says(film):
    for still in at_rest(film):
        check_targets_are_hit(still.canvas, still.screen)


def test_tm01_every_gesture_of_the_left_button_takes_the_game_on(film):
    assert film.gestures[-1]["moves"] > film.gestures[0]["moves"]
    for before, after in pairwise(film.gestures):
        assert after["inputs"] > before["inputs"]
        assert after | {"inputs": 0} != before | {"inputs": 0}


def test_tm04_a_table_that_waits_always_offers_something(film):
    assert all(still.screen["targets"] or still.screen["over"] for still in at_rest(film))


def test_tm05_every_face_on_the_table_can_be_hovered_over(film):
    for still in at_rest(film):
        labels = {control.label for control in still.canvas.controls}
        labels |= {face.label for control in still.canvas.controls for face in control.zoom}
        assert {card.label for card in still.cards if card.label} <= labels


def test_tm06_targets_and_text_are_large_enough_and_whole(film):
    for still in film.stills:
        check_fits(still.canvas)


def test_tm08_one_line_says_whose_turn_and_what_is_wanted_with_at_most_four_buttons(film):
    for still in film.stills:
        whose, _, wanted = still.screen["prompt"].partition(". ")
        assert whose in still.whose_turn
        assert wanted
        assert whose in still.text
        assert wanted in still.text
        assert len(still.buttons) <= 4


def test_tm11_the_log_is_in_sentences(film):
    for log in film.table.controller.logs.values():
        assert log
        for text, is_divider in ((line.text, line.opens) for line in log):
            assert text[0].isupper(), text
            assert is_divider or text[-1] in ".!", text
            assert not {"{", "_"} & set(text), text


def test_tm12_text_stands_out_from_the_pixels_behind_it(film):
    seen = set()
    assert not [poor for still in film.stills for poor in poor_contrasts(still.canvas, seen)]


def test_tm14_tm17_no_face_shows_that_whoever_is_looking_may_not_know(card_film):
    for still in card_film.stills:
        faces = (card.side for card in still.cards if isinstance(card.side, Face))
        assert {replace(face, lettering=Lettering()) for face in faces} <= still.may_show


def test_tm14_tm17_no_card_is_named_that_whoever_is_looking_has_not_seen(card_film):
    secrets, own_name = set().union(*(still.may_name for still in card_film.stills)), card_film.own_name()
    for still in card_film.stills:
        assert {face for control in still.canvas.controls for face in control.zoom} <= still.may_name
        said = f"{still.text} {still.screen}"
        assert not [name for name in map(own_name, secrets - still.may_name) if name in said]


def test_tm14_backs_within_a_deck_are_identical(card_film):
    """Cards that share a zone are of one deck, and a card keeps its back wherever it goes."""
    backs = defaultdict(set)
    for zone, sprite, back in (each for still in card_film.stills for each in still.backs):
        backs[zone].add(back)
        backs[sprite].add(back)
    assert {len(each) for each in backs.values()} == {1}
    assert backs[HAND_ZONE] == backs[DECK.zone]
    drawn = {card.side for still in card_film.stills for card in still.cards if isinstance(card.side, Back)}
    assert drawn == set().union(*backs.values())


def test_partial_redraws_leave_the_pixels_of_a_full_one(film):
    for still in film.stills[::2]:
        assert still.pixels == checksum(redrawn(still.canvas))
