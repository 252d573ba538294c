"""Each word that Bad Guys adds to the card language, and the options that say which cards count."""

from dataclasses import replace
from pathlib import Path

import pytest

import game
from game.core import BadUsage
from game.games import find_game
from game.games.bad_guys import lab
from game.games.bad_guys.rules import fights, moves
from game.games.bad_guys.rules.events import Why, scores_by_round
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.pack import Cape, CityMap, Scheme, Skill
from game.games.bad_guys.rules.table import Phase, put
from game.games.bad_guys.rules.targets import AtSpace
from game.rules.language.resolving import Aim
from game.rules.language.triggers import Use
from game.storage.codec import Decoder, encode, stored_fields
from tests.games.bad_guys.rules.table import PACK, STANDARD, bad_guys, one_step, scheme, space

GAME = find_game("bad-guys")


def powered(**parts):
    """Seat 0's villain has this power."""
    return replace(PACK, villains=put(PACK.villains, 0, replace(PACK.villains[0], **parts)))


def used(effects, **parts):
    """Seat 0 sets these off at R5, and gives the first answer to every question."""
    table = one_step(
        "scheming",
        pack=powered(when="I choose", effects=effects, **parts),
        units=["R5 R5 G3", "B5 R4"],
        goons=[(1, 5, 0), (3, 1, 1)],
        points=[10, 2],
        supply=[((1, 0, 0, 2), 2, 2)],
        standby=["cash/tech", "tech/secrets"],
        tiles={"R4": 2},
        cubes={"R5": [0, 1, 1], "R4": [1]},
        conducted={"Y3": (1, "cash3")},
    )
    table.move(0, *table.offers(Use))
    while table.offers(Aim):
        table.move(table.state.to_move, table.state.moves[0])
    return table


def cubes(*names):
    return lambda table: [table.cubes.get(name) for name in names]


VERBS = [
    ("score 2 per rival cube in red", lambda t: t.state.points, (16, 2)),
    ("each rival loses 5 points", lambda t: t.state.points, (10, 0)),
    ("steal 3 points", lambda t: t.state.points, (12, 0)),
    ("spend 2 respect", lambda t: t.active(0), (2, 0, 2)),
    ("a rival spends 1 connections", lambda t: t.active(1), (2, 2, 1)),
    ("regain 2", lambda t: t.active(0), (3, 2, 2)),
    ("gain a respect token", lambda t: t.state.tracks[0][1], (1, 0, 0, 2)),
    ("lose 3 power tokens", lambda t: t.state.tracks[0][0], (2, 0, 0, 0)),
    ("draw 2 tiles", lambda t: len(t.standby(0)), 3),
    ("discard a cash tile", lambda t: t.standby(0), []),
    ("steal a tile", lambda t: (t.standby(0), t.standby(1)), (["cash/tech", "tech/secrets"], [])),
    ("collect adjacent", lambda t: (len(t.standby(0)), t.tiles), (3, {})),
    ("stock here", lambda t: t.tiles, {"R4": 2, "R5": 1}),
    ("place a cube in an adjacent blue location", cubes("B5"), [[0]]),
    ("replace all cubes here", cubes("R5", "R4"), [[0, 0, 0], [1]]),
    ("remove 2 red cubes", cubes("R5", "R4"), [[0, 1], None]),
    ("clear a friendly location", cubes("R5", "R4"), [None, [1]]),
    ("clear-here", cubes("R5", "R4"), [None, [1]]),
    ("clear-around", cubes("R5", "R4", "Y3"), [None, None, [1, 1]]),
    ("foil", lambda t: t.conducted, {}),
    ("hire 2 in each gang", lambda t: t.goons(0), (3, 6, 2)),
    ("hire 1 empty", lambda t: t.goons(0), (1, 5, 1)),
    ("remove 2 goons adjacent", lambda t: t.goons(1), (1, 1, 1)),
    ("send home all adjacent units", lambda t: t.units(1), ["Y1"] * 4),
    ("move a green unit", lambda t: t.units(0), ["R5", "R5", "R2", "R1"]),
    ("lure", lambda t: t.state.lured_next, ((Cape.RED, 0),)),
    ("expose", lambda t: len(t.state.weaknesses_shown[0]), 1),
]


@pytest.mark.parametrize(("effects", "look", "expected"), VERBS, ids=[each[0] for each in VERBS])
def test_a_verb_does_what_it_says(effects, look, expected):
    assert look(used(effects)) == expected


def test_every_verb_is_tried_here_or_by_a_standard_hero():
    scripts = [powered(when="I choose", effects=each[0]).villains[0].script for each in VERBS]
    tried = {verb for script in (*scripts, *STANDARD.scripts) for verb in script.verbs}
    assert tried == {name for name, verb in LANGUAGE.verbs.items() if verb.listed}


def test_a_power_that_is_chosen_has_its_cost_and_works_once_a_round():
    table = used("score 3", cost="spend 2 power")
    assert (table.state.points[0], table.active(0), table.offers(Use)) == (13, (0, 2, 2), [])


def test_a_hero_lured_in_step_5_is_placed_in_the_next_round():
    table = used("lure")
    table.skip_to("orders")
    assert (table.state.lured_by[0], table.state.lured_next) == (0, ())


def play(table, *script):
    for seat, move in script:
        table.move(seat, move)
    return table


ONTO = 0, moves.March(1, space("R5"))
FIGHT, AUCTION = [ONTO, (0, moves.Fight())], [ONTO, (0, moves.Auction()), (1, moves.Auction())]
FOES = {"units": ["- R4", "- R5"], "orders": ["- move"], "goons": [(4, 1, 1), (4, 1, 1)]}
HERO = {"units": ["- R4"], "orders": ["- move"], "heroes": {"red": "R5"}}
RIVAL_TERROR = {"units": {1: "R5"}, "orders": {1: "terrorize"}}
MOMENTS = {
    "a round begins": ("resources", {}, []),
    "a round ends": ("earning", {}, []),
    "I terrorize red": ("actions", {"orders": ["terrorize"]}, [(0, moves.Terrorize(0))]),
    "I lose a cube": ("actions", RIVAL_TERROR | {"cubes": {"R5": [0]}}, [(1, moves.Terrorize(0, 0))]),
    "I collect": ("actions", {"orders": ["collect"], "tiles": {"R1": 1}}, [(0, moves.Collect(0))]),
    "I lure": (
        "actions",
        {"orders": ["lure"], "supply": [(3, 3, 3)]},
        [(0, moves.Lure(0, Cape.RED, (3, 3, 3)))],
    ),
    "I win a fight": ("actions", FOES | {"dice": [6, 1]}, FIGHT),
    "I lose a fight": ("actions", FOES | {"dice": [1, 6]}, FIGHT),
    "I beat a hero": ("actions", HERO | {"dice": [6, 1]}, [ONTO]),
    "I lose to a hero": ("actions", HERO | {"dice": [1, 6]}, [ONTO, (0, moves.LoseToken(1))]),
    "a rival wins an auction": ("actions", FOES, [*AUCTION, (0, moves.Concede())]),
    "I lose an auction": ("actions", FOES, [*AUCTION, (0, moves.Concede())]),
    "I buy a goon": ("scheming", {}, [(0, moves.BuyGoon(1, (1, 1, 1)))]),
    "I conduct": ("scheming", {"ready": ["cash3"]}, [(0, moves.Conduct(scheme("cash3"), space("R5")))]),
    "my scheme is foiled": (
        "actions",
        RIVAL_TERROR | {"conducted": {"R5": (0, "cash3")}},
        [(1, moves.Terrorize(0))],
    ),
}


@pytest.mark.parametrize("when", MOMENTS)
def test_a_trigger_fires_once_at_its_moment(when):
    step, position, script = MOMENTS[when]
    table = play(one_step(step, pack=powered(when=when, effects="score 7"), **position), *script)
    assert table.state.points == (8, 1)


def test_a_trigger_fires_on_finishing_a_scheme():
    pack = powered(when="I finish a scheme", effects="score 7")
    table = one_step("scheming", pack=pack, plans=[{"cash3": 2}], standby=[1])
    table.move(0, table.offers(moves.FixTile)[0])
    assert table.state.points == (1 + 6 + 7, 1)


def test_here_stays_where_the_moment_came_after_another_place_is_chosen():
    pack = powered(when="I win a fight", effects="place a green cube, place a cube here")
    table = play(one_step("actions", pack=pack, dice=[6, 1], **FOES), *FIGHT, (0, Aim(AtSpace(space("G3")))))
    assert table.cubes == {"G3": [0], "R5": [0]}


@pytest.mark.parametrize(
    ("power", "attack", "defence"),
    [
        ("strong 2", 2, 2),
        ("offence 3", 3, 0),
        ("strong 2 if defending", 0, 2),
        ("strong 1 if in-red and several-fight", 1, 0),
        ("strong 1 if against-hero, strong 2 if on-truck", 0, 0),
        ("strong 1 per gang in red", 3, 3),
        ("strong 1 if at least 3 gangs in red, strong 2 if at least 1 gang in blue", 1, 1),
    ],
)
def test_a_fighting_power_counts_where_it_says(power, attack, defence):
    state = bad_guys(pack=powered(power=power), units=["- R4 R6", "R5"], goons=[(0, 0, 0)]).state
    assert fights.against_rival(state, 0, (1, 2), 1, space("R5"))[0].bonus == attack
    assert fights.against_rival(state, 1, (0,), 0, space("R4"))[1].bonus == defence


def test_brutal_takes_more_goons_from_the_beaten():
    table = play(one_step("actions", pack=powered(power="brutal 1"), dice=[6, 1], **FOES), *FIGHT)
    assert (table.goons(0)[0], table.goons(1)[0]) == (3, 1)


def test_a_forced_auction_needs_no_consent_and_cheap_bids_go_further():
    table = play(
        one_step("actions", pack=powered(power="forced-auctions, cheap-bids 2"), **FOES), *AUCTION[:2]
    )
    assert table.offers(moves.Bid)[-1] == moves.Bid(8)
    play(table, (0, moves.Bid(3)), (1, moves.Concede()))
    assert {sum(move.payment) for move in table.offers(moves.Pay)} == {1}


def test_a_strong_lure_helps_the_hero_only_against_rivals():
    state = bad_guys(pack=powered(power="strong-lure 3"), lured={"red": 0}).state
    state.phase = Phase.HEROES
    assert [fights.against_hero(state, seat, (0,), Cape.RED, 4)[1].bonus for seat in (0, 1)] == [4, 7]


def test_safe_trucks_are_not_swept():
    position = {"units": ["T1", "T2"], "heroes": {"red": "R5"}, "rolls": ["Y5"]}
    table = one_step("heroes", pack=powered(power="safe-trucks"), **position)
    assert (table.units(0)[0], table.units(1)[0]) == ("T1", "Y1")


def test_cheap_tiles_and_dear_tokens():
    pack = powered(power="cheap-tiles, token-bonus 2")
    table = one_step("scheming", pack=pack, cubes={"R5": [0]}, tiles={"R5": 2}, tokens=["red blue"])
    table.move(0, moves.BuyTiles(space("R5"), (0,)))
    assert (table.active(0), table.offers(moves.BuyTiles), table.state.token_points(0)) == ((1, 1, 1), [], 14)


@pytest.mark.parametrize(
    ("advanced", "power", "workers"),
    [("off", "", {0, 1, 2, 3}), ("on", "", {0, 3}), ("on", "skeleton-crew", {0, 1, 2, 3})],
)
def test_bg45_in_the_advanced_game_an_empty_gang_does_no_work(advanced, power, workers):
    position = {"orders": ["collect collect terrorize terrorize"], "goons": [(0, 0, 1)], "tiles": {"R1": 1}}
    table = one_step("actions", pack=powered(power=power), advanced=advanced, **position)
    assert {move.unit for move in table.state.moves[:-1]} == workers


@pytest.mark.parametrize(
    ("advanced", "is_marked", "gain"), [("off", True, 0), ("on", True, 7), ("off", False, 7)]
)
def test_bg46_powers_and_effects_marked_advanced_wait_for_the_switch(advanced, is_marked, gain):
    pack, index = powered(when="I conduct", effects="score 3", advanced=is_marked), scheme("cash3")
    design = replace(pack.schemes[index], effects="score 4", advanced=is_marked)
    table = one_step(
        "scheming",
        pack=replace(pack, schemes=put(pack.schemes, index, design)),
        ready=["cash3"],
        advanced=advanced,
    )
    table.move(0, moves.Conduct(index, space("R5")))
    assert table.state.points[0] == 1 + gain


def test_bg46_the_standard_game_has_no_power_or_effect_without_the_switch():
    assert all(each.advanced or each.script.is_blank for each in (*STANDARD.villains, *STANDARD.schemes))


def test_a_design_with_only_text_is_not_dealt_and_check_says_so():
    skill = Skill(name="Juggling", colour=0, text="Juggle.")
    design = Scheme(name="Mime Time", colour=0, edges=3, text="Mime.")
    pack = replace(PACK, skills=(*PACK.skills, skill), schemes=(*PACK.schemes, design))
    state = GAME.set_up(2, 1, pack, {})
    state.advance()
    assert (pack.scheme_pile, moves.ChooseSkill(len(PACK.skills)) in state.moves) == (PACK.scheme_pile, False)
    assert [each.split(" has only")[0] for each in lab.doubts(pack)] == ["Juggling", "Mime Time"]


def test_a_hero_that_gives_no_effects_has_those_of_its_place():
    old = GAME.box(1)
    assert not any(hero.effects or hero.wakes for hero in old.heroes)
    assert [(each.wakes, each.script) for each in old.line_up] == [
        (each.wakes, each.script) for each in STANDARD.heroes
    ]


def test_the_guides_example_loads(tmp_path):
    guide = (Path(game.__file__).parents[1] / "docs" / "bad-guys-cards.md").read_text(encoding="utf-8")
    (tmp_path / "pack.yaml").write_text(guide.split("```")[1].removeprefix("yaml"), encoding="utf-8")
    assert (
        GAME.load_pack(tmp_path).skills[-1].text
        == "When you win a fight with a player, take L points from that player."
    )


def test_heroes_line_up_by_when_they_wake():
    late = replace(PACK.heroes[0], name="Latecomer", wakes=60)
    assert [hero.wakes for hero in replace(PACK, heroes=(*PACK.heroes, late)).line_up] == [
        1,
        25,
        50,
        60,
        75,
        100,
    ]


MIRROR = CityMap(
    name="Mirror Town", locations=tuple(replace(each, q=-each.q, r=-each.r) for each in PACK.locations)
)
TWO_MAPS = replace(PACK, maps=(MIRROR,))


def test_the_map_option_picks_a_map_which_a_save_keeps():
    assert GAME.set_up(2, 1, TWO_MAPS, {}).pack.spaces == PACK.spaces
    state = GAME.set_up(2, 1, TWO_MAPS, {"map": "mirror-town"})
    assert (state.pack.spaces, len(state.tiles)) == (MIRROR.locations, 24)
    saved = {name: encode(getattr(state, name)) for name in stored_fields(type(state))}
    known = Decoder(GAME.rules.stored_classes).decode_fields(saved, type(state))
    assert type(state)(pack=TWO_MAPS, **known).pack.spaces == MIRROR.locations


def test_an_unknown_map_is_refused_with_the_names_of_the_others():
    with pytest.raises(BadUsage, match=r"no map called 'moon'.*standard.*mirror-town"):
        GAME.set_up(2, 1, TWO_MAPS, {"map": "moon"})


def test_events_give_every_point_by_round_and_source():
    pack = powered(when="a round ends", effects="score 2")
    state, bot = (
        GAME.set_up(2, 1, pack, {"timer": 8, "villains": ["baron-gridlock"]}),
        GAME.make_bot("normal"),
    )
    events = state.advance()
    while not state.over:
        events += state.apply(bot.choose(state.view(state.to_move)))
    rounds = scores_by_round(events)
    gains = [
        sum(each.gain for some in rounds.values() for each in some if each.seat == seat) for seat in (0, 1)
    ]
    assert [1 + gain for gain in gains] == list(state.points)
    by_power = [
        (number, each.source) for number, some in rounds.items() for each in some if each.why is Why.POWER
    ]
    assert by_power == [(number, pack.villain_source(0)) for number in range(1, state.round + 1)]
