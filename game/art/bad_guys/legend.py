"""Each colour in Bad Guys, with the symbol and the name that always go with it (TM12)."""

from typing import NamedTuple

from game.art.palette import Theme
from game.content.words import _
from game.rules.bad_guys.hexes import TILES, Resource, Tile
from game.rules.bad_guys.pack import Cape, District
from game.rules.bad_guys.supply import Payment, Supply
from game.rules.bad_guys.table import Order

THEME = Theme(cloth="#34445a", panel="#0d121ce0", edge="#4d5d78", button="#435370")
SLATE = "#424c60"


class Look(NamedTuple):
    name: str
    tint: str
    symbol: str


SUPPLIES = {
    Supply.POWER: Look(_("Power"), "#a83236", "arm-flex"),
    Supply.RESPECT: Look(_("Respect"), "#2a5ca8", "crown"),
    Supply.CONNECTIONS: Look(_("Connections"), "#83600e", "phone"),
}
DISTRICTS = {
    District.RED: Look(_("Red"), "#8f2b30", "arm-flex"),
    District.BLUE: Look(_("Blue"), "#234d8d", "crown"),
    District.YELLOW: Look(_("Yellow"), "#7a590e", "phone"),
    District.GREEN: Look(_("Green"), "#1f633e", "star"),
}
RESOURCES = {
    Resource.CASH: Look(_("Cash"), "#b4e04e", "currency-usd"),
    Resource.TECH: Look(_("Tech"), "#56dbe8", "cog"),
    Resource.CHEMICALS: Look(_("Chemicals"), "#ffa14f", "flask"),
    Resource.SECRETS: Look(_("Secrets"), "#f58fd6", "key"),
}
RESOURCE_GROUNDS = {
    Resource.CASH: "#4a7512",
    Resource.TECH: "#0f7683",
    Resource.CHEMICALS: "#b4530e",
    Resource.SECRETS: "#a8338a",
}
"""Darker, to stand behind pictures and white text."""
CAPES = {
    Cape.RED: Look(_("Red"), "#c0333a", "domino-mask"),
    Cape.BLUE: Look(_("Blue"), "#2a66bd", "domino-mask"),
    Cape.YELLOW: Look(_("Yellow"), "#8c6a08", "domino-mask"),
    Cape.BLACK: Look(_("Black"), "#5b5670", "domino-mask"),
    Cape.WHITE: Look(_("White"), "#66748c", "domino-mask"),
}
ORDERS = {
    Order.MOVE: Look(_("Move"), "#147482", "run-fast"),
    Order.COLLECT: Look(_("Collect"), "#4a7512", "sack"),
    Order.TERRORIZE: Look(_("Terrorize"), "#b4380e", "fire"),
    Order.LURE: Look(_("Lure"), "#7d3fc0", "magnet"),
}


def tile_name(tile: Tile) -> str:
    one, other = (RESOURCES[colour].name for colour in TILES[tile])
    return f"{one}–{other}"


def payment_name(payment: Payment) -> str:
    return ", ".join(
        f"{count} {SUPPLIES[kind].name}" for kind, count in zip(Supply, payment, strict=True) if count
    )
