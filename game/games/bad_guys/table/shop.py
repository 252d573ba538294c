"""What step 5 has for sale: each ware's price, and why it can't be had just now."""

from enum import Enum, auto

from game.content.words import _
from game.games.bad_guys.rules import shop, supply
from game.games.bad_guys.rules.table import GANGS, MOST_GOONS, Table


class Ware(Enum):
    TILE = auto()
    TWO_TILES = auto()
    SKILL = auto()
    GOON = auto()
    SWAP = auto()
    SELL = auto()
    TOKEN = auto()


def describe(ware: Ware, table: Table, seat: int) -> tuple[str, str, str]:
    """Its name, its price and its icon."""
    each = _("{count} of each supply")
    return {
        Ware.TILE: (_("Buy a tile"), each.format(count=shop.tile_price(table, seat, 1)[0]), "hexagon"),
        Ware.TWO_TILES: (
            _("Buy two tiles"),
            each.format(count=shop.tile_price(table, seat, 2)[0]),
            "hexagon-multiple",
        ),
        Ware.SKILL: (_("Place a skill"), each.format(count=shop.SKILL_PRICE[0]), "school"),
        Ware.GOON: (
            _("Hire a goon"),
            _("Any {count} supply").format(count=shop.goon_price(table, seat)),
            "account-plus",
        ),
        Ware.SWAP: (_("Swap a skill"), _("Any 1 supply"), "swap-horizontal"),
        Ware.SELL: (_("Sell a tile"), _("Regains 2 supply"), "recycle"),
        Ware.TOKEN: (_("Extra token"), _("2 standby tiles"), "plus-circle"),
    }[ware]


def explanation(ware: Ware) -> str:
    return {
        Ware.TILE: _("Buy one tile from a location where you have a cube."),
        Ware.TWO_TILES: _("Buy two tiles from one location where you have a cube."),
        Ware.SKILL: _("Put a waiting skill on your mat, where it starts to work."),
        Ware.GOON: _("Add a goon to a gang, which then fights at +1."),
        Ware.SWAP: _("Exchange a waiting skill for one that you didn't choose."),
        Ware.SELL: _("Give up a standby tile: two spent tokens of one supply become active."),
        Ware.TOKEN: _("Give up two standby tiles to own one more supply token, up to five of a kind."),
    }[ware]


def why_not(ware: Ware, table: Table, seat: int) -> str:
    """Only explains; the rules have already decided. Where only supply is lacking, the price says it."""
    standby, tracks = table.standby[seat], table.tracks[seat]
    most_tiles = max(
        (len(tiles) for tiles, cubes in zip(table.tiles, table.cubes, strict=True) if seat in cubes),
        default=0,
    )
    match ware:
        case Ware.TILE if not most_tiles:
            return _("None for sale")
        case Ware.TWO_TILES if most_tiles < 2:
            return _("No pair for sale")
        case Ware.SKILL | Ware.SWAP if None not in table.skills[seat]:
            return _("No space left")
        case Ware.GOON if all(table.goons[seat][gang] >= MOST_GOONS for gang in GANGS):
            return _("Gangs are full")
        case Ware.SELL if standby and sum(supply.active(tracks)) == sum(map(sum, tracks)):
            return _("None is spent")
        case Ware.TOKEN if all(sum(track) >= supply.MOST_TOKENS for track in tracks):
            return _("You own all 15")
    return ""
