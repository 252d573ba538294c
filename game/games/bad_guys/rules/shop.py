"""Step 5: buying and selling, as often and in whatever order a player likes (BG31-BG36)."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, compress, product, starmap

from game.core import Ask, Move
from game.games.bad_guys.rules import schemes, supply
from game.games.bad_guys.rules.events import Chose, Why
from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.moves import (
    BuyGoon,
    BuyTiles,
    BuyToken,
    Conduct,
    Done,
    FixTile,
    PlaceSkill,
    SellTile,
    SwapSkill,
)
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import MOST_TOKENS, SUPPLIES, Payment, Supply, Tracks, of_each
from game.games.bad_guys.rules.table import GANGS, MOST_GOONS, Table, put, put_in
from game.games.bad_guys.rules.targets import Occasion
from game.rules.cards import distinct, without
from game.rules.language.triggers import Use, use, uses

TILE_PRICES = {1: of_each(2), 2: of_each(3)}
SKILL_PRICE = of_each(1)
GOON_PRICE = 3

_swap = lru_cache(2048)(SwapSkill)
"""Finding a move again is much quicker than making it."""


@dataclass(frozen=True, slots=True)
class Spend(Ask):
    def options(self, state: BadGuys) -> list[Move]:
        seat = self.seat
        return [
            *schemes.conducts(state, seat),
            *schemes.fixes(state, seat),
            *_skill_placings(state, seat),
            *_tile_purchases(state, seat),
            *_goon_purchases(state.goons[seat], goon_price(state, seat), supply.active(state.tracks[seat])),
            *_sales(state.standby[seat], state.tracks[seat]),
            *_swaps(
                state.waiting_skills[seat],
                state.skills[seat],
                state.pack.skill_pool,
                _kinds_at_hand(state, seat),
            ),
            *uses(state, seat),
            Done(),
        ]

    def answer(self, state: BadGuys, move: Move) -> None:
        seat = self.seat
        if isinstance(move, Done):
            return
        state.then(self)
        if isinstance(move, Use):
            use(state, seat, move)
            return
        state.tell(Chose(seat, move))
        match move:
            case BuyTiles(space, tiles):
                state.pay(seat, tile_price(state, seat, len(tiles)))
                state.use_power(seat, "cheap-tiles")
                state.take_tiles(seat, space, tiles, Why.BOUGHT)
            case PlaceSkill(skill, space):
                state.pay(seat, SKILL_PRICE)
                state.waiting_skills = put(
                    state.waiting_skills, seat, without(state.waiting_skills[seat], skill)
                )
                state.skills = put_in(state.skills, seat, space, skill)
            case BuyGoon(gang, payment):
                # Counted even without the skill, whose discount is for the round's first goons.
                state.skill_uses = put(state.skill_uses, seat, (*state.skill_uses[seat], "cheap-goons"))
                state.pay(seat, payment)
                state.set_goons(seat, put(state.goons[seat], gang, state.goons[seat][gang] + 1))
                state.announce("buy-goon", seat, Occasion(state.positions[seat][gang]))
            case SwapSkill(old, new, kind):
                state.pay(seat, put(of_each(0), kind, 1))
                state.waiting_skills = put_in(
                    state.waiting_skills, seat, state.waiting_skills[seat].index(old), new
                )
            case SellTile(tile, kind):
                state.spend_tiles(seat, tile)
                state.set_track(seat, kind, supply.after_sale(state.tracks[seat][kind]), Why.SOLD)
            case BuyToken(tiles, kind):
                state.spend_tiles(seat, *tiles)
                state.gain_token(seat, kind, Why.BOUGHT)
            case FixTile():
                schemes.fix(state, seat, move)
            case Conduct():
                schemes.conduct(state, seat, move)


def goon_price(table: Table, seat: int) -> int:
    return GOON_PRICE - (table.uses_left(seat, "cheap-goons") > 0)


def tile_price(table: Table, seat: int, count: int) -> Payment:
    price = TILE_PRICES[count]
    return of_each(price[0] - 1) if table.uses_left(seat, "cheap-tiles") > 0 else price


def _tile_purchases(table: Table, seat: int) -> list[BuyTiles]:
    """Tiles can be bought from a location that has one's cube (BG31)."""
    return [
        BuyTiles(space, tiles)
        for count in TILE_PRICES
        if supply.can_pay(table.tracks[seat], tile_price(table, seat, count))
        for space, cubes in enumerate(table.cubes)
        if seat in cubes and table.tiles[space]
        for tiles in _choices_of(tuple(sorted(table.tiles[space])), count)
    ]


def _skill_placings(table: Table, seat: int) -> list[PlaceSkill]:
    """A waiting skill goes on an empty space, for one of each supply (BG32)."""
    if not supply.can_pay(table.tracks[seat], SKILL_PRICE):
        return []
    spaces = [space for space, skill in enumerate(table.skills[seat]) if skill is None]
    return [PlaceSkill(skill, space) for skill in table.waiting_skills[seat] for space in spaces]


@lru_cache(2048)
def _goon_purchases(goons: tuple[int, ...], price: int, means: Payment) -> tuple[BuyGoon, ...]:
    """A goon costs any three supply, up to six in a gang (BG33)."""
    ways = supply.ways_to_pay(price, means)
    return tuple(BuyGoon(gang, payment) for gang in GANGS if goons[gang] < MOST_GOONS for payment in ways)


def _sales(standby: tuple[Tile, ...], tracks: Tracks) -> list[Move]:
    """Standby tiles can be destroyed to refresh tokens, or to gain one (BG35, BG36)."""
    if not standby:
        return []
    tiles, pairs = distinct(standby), _choices_of(standby, 2)
    return [
        *(SellTile(tile, kind) for kind in SUPPLIES if supply.used_boxes(tracks[kind]) for tile in tiles),
        *(BuyToken(pair, kind) for kind in SUPPLIES if sum(tracks[kind]) < MOST_TOKENS for pair in pairs),
    ]


def _kinds_at_hand(table: Table, seat: int) -> tuple[Supply, ...]:
    return tuple(compress(SUPPLIES, supply.active(table.tracks[seat])))


@lru_cache(256)
def _swaps(
    waiting: tuple[int, ...], placed: tuple[int | None, ...], pool: tuple[int, ...], kinds: tuple[Supply, ...]
) -> tuple[SwapSkill, ...]:
    """BG34. There are a hundred or so, and they seldom change, so they are kept."""
    others = [skill for skill in pool if skill not in waiting and skill not in placed]
    return tuple(starmap(_swap, product(waiting, others, kinds)))


@lru_cache(256)
def _choices_of(tiles: tuple[int, ...], count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(dict.fromkeys(combinations(tiles, count)))
