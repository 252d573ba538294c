"""Each card of the pack beside this file."""

from pathlib import Path

import pytest

from game.art.cards import FULL_WIDTH
from game.content.words import translated, use_language
from game.games import find_game
from game.games.bad_guys.art import ART
from game.games.bad_guys.rules.events import Fought, HeroWoke
from game.games.bad_guys.rules.hexes import Resource
from game.games.bad_guys.rules.moves import Conduct, Fight, FixTile, Lure
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.rules.table import put
from game.games.bad_guys.rules.targets import AtTile
from game.rules.language.resolving import Aim
from tests.art import faces
from tests.games.bad_guys.rules.table import one_step, space, tile

WISHED = find_game("bad-guys").load_pack(Path(__file__).parent)
TWO_COLOURS, CREEPING = len(WISHED.schemes) - 2, len(WISHED.schemes) - 1


def with_scheme(table, index, field):
    """Seat 0 takes it from the pile, and has no other."""
    state = table.state
    state.plans = put(state.plans, 0, (index if field == "plans" else None, None))
    state.ready = put(state.ready, 0, (index,) * (field == "ready"))
    state.plans = put(state.plans, 1, (None, None))
    state.hide_the_rest()
    state.advance()
    return table


def test_a_skill_with_which_the_villain_fights_at_3l():
    table = one_step(
        "actions", pack=WISHED, units=["R4", "R5"], orders=["move"], skills=[{"strong-villain 3L": 2}]
    )
    table.march(0, 0, "R5")
    table.move(0, Fight())
    assert table.told(Fought)[0].attacker.bonus == 5 + 6


def test_bg38_a_scheme_that_asks_three_cash_and_three_tech_and_scores_10():
    table = with_scheme(one_step("scheming", pack=WISHED, standby=[6]), TWO_COLOURS, "plans")
    for laid in range(6):
        assert (table.state.points[0], table.state.plan_edges(0)[0]) == (1, laid)
        if laid == 3:
            assert len(table.state.plan_colours(0)[0]) == 1, "A colour that is met is wanted no more."
        wanted = min(table.state.plan_colours(0)[0])
        assert wanted is (Resource.CASH if laid < 3 else Resource.TECH)
        table.move(0, next(move for move in table.offers(FixTile) if _shows(move, wanted)))
    assert (table.state.points[0], table.state.ready[0]) == (11, (TWO_COLOURS,))


def _shows(fix, colour):
    return WISHED.planning.served(fix.slot, fix, ((colour,), ()))


def test_bg39_a_scheme_that_puts_a_cube_in_each_adjacent_location():
    table = with_scheme(one_step("scheming", pack=WISHED, cubes={"R4": [1, 1], "R6": [1]}), CREEPING, "ready")
    table.move(0, Conduct(CREEPING, space("R5")))
    assert table.cubes == {"R5": [0, 0, 0], "R2": [0], "R4": [1, 1], "R6": [0, 1], "B5": [0]}


@pytest.mark.parametrize(("points", "woken"), [(124, []), (125, [Cape.GREEN])])
def test_bg20_a_sixth_hero_wakes_at_125(points, woken):
    table = one_step("heroes", pack=WISHED, awake=5, points=[points], rolls=["G3"] * 6)
    assert [event.hero for event in table.told(HeroWoke)] == woken
    assert table.state.timer == 95 - len(woken)


def test_the_sixth_hero_takes_a_standby_tile_on_winning():
    position = {"units": ["R5"], "cubes": {"R5": [0]}, "standby": ["cash/tech cash/tech tech/secrets"]}
    table = one_step("heroes", pack=WISHED, awake=6, rolls=["G3"] * 5 + ["R5"], **position)
    assert table.state.moves == tuple(Aim(AtTile(0, tile(name))) for name in ("cash/tech", "tech/secrets"))
    table.move(0, table.state.moves[0])
    assert (table.standby(0), table.units(0)[0]) == (["cash/tech", "tech/secrets"], "R1")
    assert table.cubes == {"R5": [0]}


def test_a_villain_whose_first_lure_each_round_is_free():
    table = one_step("actions", pack=WISHED, awake=2, orders=["lure lure", "lure"], supply=[(3, 3, 3)])
    table.move(0, Lure(0, Cape.RED, (0, 0, 0)))
    assert table.offers(Lure) == [Lure(1, Cape.BLUE, (3, 3, 3))]


@pytest.mark.slow
@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("language", ["en", "hu"])
def test_tm06_every_card_is_printed_and_fits(language):
    use_language(language)
    cards = [card.face for card in ART.cards_of(translated(WISHED))]
    assert sum(face.name == "The Auditor" for face in cards) == 1
    for face in cards:
        faces.check_legible(face, FULL_WIDTH)
