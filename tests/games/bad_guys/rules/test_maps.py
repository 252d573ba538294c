import pytest

from game.games import find_game
from game.games.bad_guys.lab import doubts, flaws
from game.games.bad_guys.rules.pack import District

GAME = find_game("bad-guys")
PACK = GAME.load_pack()


def laid(name):
    return GAME.set_up(2, 1, PACK, {"map": name}).pack


def hideouts(city):
    return [space for space, place in enumerate(city.places) if place.squares == 1]


def rings(city, start):
    """The spaces one step away, two steps away, and so on."""
    seen, ring = {start}, {start}
    while ring := {each for space in ring for each in city.neighbours[space]} - seen:
        seen |= ring
        yield ring


def outlook(city, start):
    def what(space):
        if not city.is_location(space):
            return len(city.neighbours[space]), 0, False
        place = city.places[space]
        return len(city.neighbours[space]), place.squares, place.district is District.GREEN

    return [sorted(map(what, ring)) for ring in ({start}, *rings(city, start))]


def test_the_box_has_three_sound_maps_with_names_and_landmarks_of_their_own():
    assert PACK.map_names == ["standard", "elbowroom", "tax-havens"]
    cities = [*map(laid, PACK.map_names)]
    assert len({place.name for city in cities for place in city.places}) == 3 * 24
    assert [len({place.picture for place in city.places}) for city in cities] == [24] * 3
    assert [*flaws(PACK), *doubts(PACK)] == []


@pytest.mark.parametrize("name", PACK.map_names[1:])
def test_every_hideout_has_the_same_squares_trucks_and_rivals_at_every_distance(name):
    city = laid(name)
    first, *others = (outlook(city, each) for each in hideouts(city))
    assert others == [first] * 3


def test_in_elbowroom_every_hideout_touches_the_only_truck():
    city = laid("elbowroom")
    (truck,) = city.truck_spaces
    assert set(hideouts(city)) <= set(city.neighbours[truck])


def test_in_tax_havens_each_hideouts_island_has_a_truck_and_one_bridge():
    city = laid("tax-havens")
    for hideout in hideouts(city):
        island, bridges, *_mainland = rings(city, hideout)
        assert (len(island), len(island.intersection(city.truck_spaces)), len(bridges)) == (3, 1, 1)
