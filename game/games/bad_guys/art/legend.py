"""Each colour in Bad Guys, with the symbol and the name that always go with it (TM12)."""

from typing import NamedTuple

from game.art.palette import Theme
from game.content.words import _, later
from game.games.bad_guys.rules.hexes import TILES, Resource, Tile
from game.games.bad_guys.rules.pack import Cape, District
from game.games.bad_guys.rules.supply import Payment, Supply
from game.games.bad_guys.rules.table import Order

THEME = Theme(cloth="#232f45", panel="#0d121ce0", edge="#4d5d78", button="#435370")
SLATE, SEA = "#424c60", "#173a5c"


class Look(NamedTuple):
    english: str
    tint: str
    symbol: str

    @property
    def name(self) -> str:
        return _(self.english)


SUPPLIES = {
    Supply.POWER: Look(later("Power"), "#a83236", "arm-flex"),
    Supply.RESPECT: Look(later("Respect"), "#2a5ca8", "crown"),
    Supply.CONNECTIONS: Look(later("Connections"), "#83600e", "phone"),
}
DISTRICTS = {
    District.RED: Look(later("Red"), "#b32f38", "arm-flex"),
    District.BLUE: Look(later("Blue"), "#2760ba", "crown"),
    District.YELLOW: Look(later("Yellow"), "#8f6a00", "phone"),
    District.GREEN: Look(later("Green"), "#1c7a46", "star"),
}
PLATES = dict(zip(District, ("#dc3c44", "#2f74dc", "#e6b422", "#27a05a"), strict=True))
"""Brighter, where no text lies on a district's colour."""
RESOURCES = {
    Resource.CASH: Look(later("Cash"), "#b4e04e", "currency-usd"),
    Resource.TECH: Look(later("Tech"), "#56dbe8", "cog"),
    Resource.CHEMICALS: Look(later("Chemicals"), "#ffa14f", "flask"),
    Resource.SECRETS: Look(later("Secrets"), "#f58fd6", "key"),
}
RESOURCE_GROUNDS = {
    Resource.CASH: "#4a7512",
    Resource.TECH: "#0f7683",
    Resource.CHEMICALS: "#b4530e",
    Resource.SECRETS: "#a8338a",
}
"""Darker, to stand behind pictures and white text."""
CAPES = {
    Cape.RED: Look(later("Red"), "#c0333a", "domino-mask"),
    Cape.BLUE: Look(later("Blue"), "#2a66bd", "domino-mask"),
    Cape.YELLOW: Look(later("Yellow"), "#8c6a08", "domino-mask"),
    Cape.BLACK: Look(later("Black"), "#5b5670", "domino-mask"),
    Cape.WHITE: Look(later("White"), "#66748c", "domino-mask"),
    Cape.GREEN: Look(later("Green"), "#24764a", "domino-mask"),
    Cape.PURPLE: Look(later("Purple"), "#7d3fc0", "domino-mask"),
    Cape.ORANGE: Look(later("Orange"), "#b4530e", "domino-mask"),
}
ORDERS = {
    Order.MOVE: Look(later("Move"), "#147482", "run-fast"),
    Order.COLLECT: Look(later("Collect"), "#4a7512", "sack"),
    Order.TERRORIZE: Look(later("Terrorize"), "#b4380e", "fire"),
    Order.LURE: Look(later("Lure"), "#7d3fc0", "magnet"),
}


def tile_name(tile: Tile) -> str:
    one, other = (RESOURCES[colour].name for colour in TILES[tile])
    return f"{one}–{other}"


def payment_name(payment: Payment) -> str:
    return ", ".join(
        f"{count} {SUPPLIES[kind].name}" for kind, count in zip(Supply, payment, strict=True) if count
    )
