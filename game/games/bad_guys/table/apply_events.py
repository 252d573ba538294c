"""Bringing the table that is shown up to date, one event at a time."""

from game.core import Event
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.hexes import Fixed, Tile
from game.games.bad_guys.rules.moves import BuyToken, FixTile, Lure, PlaceSkill, SellTile
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, Table, put, put_in
from game.rules.cards import without


def follow(table: Table, event: Event) -> None:
    """What no event tells, such as which orders are used up, waits for the next view."""
    match event:
        case events.PhaseBegan(number, phase, first):
            table.round, table.phase, table.first = number, phase, first
            table.orders_left = (NO_ORDERS,) * len(table.orders_left)
        case events.HideoutTaken(seat, space):
            table.hideouts = put(table.hideouts, seat, space)
            table.positions = put(table.positions, seat, (space,) * len(UNITS))
        case events.OrdersSealed(seat):
            table.has_sealed = put(table.has_sealed, seat, True)
        case events.OrdersRevealed(orders):
            table.orders = table.orders_left = orders
            table.has_sealed = (False,) * len(orders)
        case events.UnitsMoved(seat, units, _source, destination):
            for unit in units:
                table.positions = put_in(table.positions, seat, unit, destination)
        case events.GoonsChanged(seat, goons):
            table.goons = put(table.goons, seat, goons)
        case events.SupplyChanged(seat, tracks):
            table.tracks = put(table.tracks, seat, tracks)
        case events.Scored(seat, gain):
            table.points = put(table.points, seat, table.points[seat] + gain)
        case _:
            _follow_in_the_city(table, event)
            _follow_on_a_mat(table, event)


def _follow_in_the_city(table: Table, event: Event) -> None:
    match event:
        case events.TilesArrived(arrivals):
            for space, tile in arrivals:
                table.tiles = put(table.tiles, space, (*table.tiles[space], tile))
        case events.TilesTaken(_seat, int(space), tiles):
            for tile in tiles:
                table.tiles = put(table.tiles, space, without(table.tiles[space], tile))
        case events.CubesChanged(space, cubes):
            table.cubes = put(table.cubes, space, cubes)
        case events.SchemeConducted(space, conducted):
            table.conducted = put(table.conducted, space, conducted)
        case events.SchemeFoiled(space):
            table.conducted = put(table.conducted, space, None)
        case events.Chose(seat, Lure(hero=hero)) | events.HeroLured(hero, seat):
            table.lured_by = put(table.lured_by, hero, seat)
        case events.WeaknessShown(hero, _seat, shown):
            table.weaknesses_shown = put(table.weaknesses_shown, hero, (*table.weaknesses_shown[hero], shown))
        case events.HeroWoke(hero):
            table.awake = hero + 1
        case events.HeroFlew(hero, _source, destination, _trucks, timer):
            table.hero_spaces, table.timer = put(table.hero_spaces, hero, destination), timer
        case events.HeroBeaten(hero, _seat, weakness):
            table.hero_spaces = put(table.hero_spaces, hero, None)
            if weakness is not None:
                table.weaknesses_shown = put(
                    table.weaknesses_shown, hero, (*table.weaknesses_shown[hero], weakness)
                )


def _follow_on_a_mat(table: Table, event: Event) -> None:
    match event:
        case events.TilesTaken(seat, _space, tiles):
            table.standby = put(table.standby, seat, tuple(sorted(table.standby[seat] + tiles)))
        case events.SchemeConducted(_space, conducted):
            table.ready = put(
                table.ready, conducted.seat, without(table.ready[conducted.seat], conducted.scheme)
            )
        case events.SchemeFinished(seat, scheme):
            table.ready = put(table.ready, seat, (*table.ready[seat], scheme))
        case events.HeroBeaten(hero, seat):
            table.hero_tokens = put(table.hero_tokens, seat, tuple(sorted({hero, *table.hero_tokens[seat]})))
        case events.Chose(seat, SellTile(tile)) | events.TileLost(seat, tile):
            _take_from_standby(table, seat, tile)
        case events.Chose(seat, BuyToken(tiles)):
            _take_from_standby(table, seat, *tiles)
        case events.Chose(seat, PlaceSkill(skill, space)):
            table.waiting_skills = put(table.waiting_skills, seat, without(table.waiting_skills[seat], skill))
            table.skills = put_in(table.skills, seat, space, skill)
        case events.Chose(seat, FixTile(tile, for_skills, slot, spin)):
            _take_from_standby(table, seat, tile)
            if for_skills:
                table.skill_tiles = put_in(table.skill_tiles, seat, slot, Fixed(tile, spin))
            else:
                table.plan_tiles = put_in(table.plan_tiles, seat, slot, Fixed(tile, spin))


def _take_from_standby(table: Table, seat: int, *tiles: Tile) -> None:
    for tile in tiles:
        table.standby = put(table.standby, seat, without(table.standby[seat], tile))
