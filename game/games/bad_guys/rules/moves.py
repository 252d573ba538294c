"""What a Bad Guys player can say. Skills and schemes go by their index in the pack."""

from dataclasses import dataclass

from game.core import Move
from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.supply import Payment, Supply
from game.games.bad_guys.rules.table import Orders

# Setting up


@dataclass(frozen=True, slots=True)
class ChooseSkill(Move):
    skill: int


@dataclass(frozen=True, slots=True)
class ReadyMade(Move):
    """Fill the rest of one's six skills from the character's ready-made choice."""


@dataclass(frozen=True, slots=True)
class ChooseSpace(Move):
    """A hideout, or where a lured hero lands."""

    space: Space


@dataclass(frozen=True, slots=True)
class KeepScheme(Move):
    scheme: int


# Orders


@dataclass(frozen=True, slots=True)
class GiveOrders(Move):
    orders: Orders


@dataclass(frozen=True, slots=True)
class March(Move):
    """Carry out a Move order. To the unit's own space, it attacks the hero there."""

    unit: int
    space: Space


@dataclass(frozen=True, slots=True)
class Join(Move):
    """Carry out a Move order by going in with a unit that has just moved onto a rival or a hero."""

    unit: int


@dataclass(frozen=True, slots=True)
class GoIn(Move):
    """With no more units."""


@dataclass(frozen=True, slots=True)
class Collect(Move):
    unit: int


@dataclass(frozen=True, slots=True)
class Terrorize(Move):
    """`victim` is whose cube is replaced; None for an empty square, or to foil a rival's scheme."""

    unit: int
    victim: int | None = None


@dataclass(frozen=True, slots=True)
class Lure(Move):
    unit: int
    hero: Cape
    payment: Payment


@dataclass(frozen=True, slots=True)
class Done(Move):
    """End one's turn in step 3 or 5, waiving any orders that are left."""


# Fights and auctions


@dataclass(frozen=True, slots=True)
class Fight(Move):
    pass


@dataclass(frozen=True, slots=True)
class Auction(Move):
    """Propose one, or agree to it."""


@dataclass(frozen=True, slots=True)
class Bid(Move):
    amount: int


@dataclass(frozen=True, slots=True)
class Concede(Move):
    pass


@dataclass(frozen=True, slots=True)
class Pay(Move):
    payment: Payment


@dataclass(frozen=True, slots=True)
class LoseToken(Move):
    supply: Supply


# Spending and scheming


@dataclass(frozen=True, slots=True)
class BuyTiles(Move):
    space: Space
    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class PlaceSkill(Move):
    skill: int
    space: int


@dataclass(frozen=True, slots=True)
class BuyGoon(Move):
    gang: int
    payment: Payment


@dataclass(frozen=True, slots=True)
class SwapSkill(Move):
    old: int
    new: int
    supply: Supply


@dataclass(frozen=True, slots=True)
class SellTile(Move):
    tile: Tile
    supply: Supply


@dataclass(frozen=True, slots=True)
class BuyToken(Move):
    tiles: tuple[Tile, ...]
    supply: Supply


@dataclass(frozen=True, slots=True)
class FixTile(Move):
    """Into a slot of the planning area or, `for_skills`, of the skills area."""

    tile: Tile
    for_skills: bool
    slot: int
    spin: int


@dataclass(frozen=True, slots=True)
class Conduct(Move):
    scheme: int
    space: Space


# Earning


@dataclass(frozen=True, slots=True)
class Lift(Move):
    """One step for a token in this box: of the track's own colour while any is left, then Green."""

    supply: Supply
    box: int


@dataclass(frozen=True, slots=True)
class LiftHighest(Move):
    """Use all the steps that are left, each on the token that is nearest to active."""
