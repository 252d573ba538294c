"""Step 5: buying and selling, as often and in whatever order a player likes (BG31-BG36)."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from game.core import Ask, Move
from game.rules.bad_guys import schemes, supply
from game.rules.bad_guys.events import Chose, Why
from game.rules.bad_guys.moves import (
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
from game.rules.bad_guys.pack import Knack
from game.rules.bad_guys.state import BadGuys
from game.rules.bad_guys.supply import MOST_TOKENS, Payment, Supply, of_each
from game.rules.bad_guys.table import GANGS, Table, put, put_in
from game.rules.cards import distinct, without

TILE_PRICES = {1: of_each(2), 2: of_each(3)}
SKILL_PRICE = of_each(1)
GOON_PRICE = 3
MOST_GOONS = 6


@dataclass(frozen=True, slots=True)
class Spend(Ask):
    def options(self, state: BadGuys) -> list[Move]:
        seat = self.seat
        return [
            *schemes.conducts(state, seat),
            *schemes.fixes(state, seat),
            *_skill_placings(state, seat),
            *_tile_purchases(state, seat),
            *_goon_purchases(state, seat),
            *_sales(state, seat),
            *_swaps(
                state.waiting_skills[seat],
                state.skills[seat],
                len(state.pack.skills),
                _kinds_at_hand(state, seat),
            ),
            Done(),
        ]

    def answer(self, state: BadGuys, move: Move) -> None:
        seat = self.seat
        if isinstance(move, Done):
            return
        state.tell(Chose(seat, move))
        state.then(self)
        match move:
            case BuyTiles(space, tiles):
                state.pay(seat, TILE_PRICES[len(tiles)])
                state.take_tiles(seat, space, tiles, Why.BOUGHT)
            case PlaceSkill(skill, space):
                state.pay(seat, SKILL_PRICE)
                state.waiting_skills = put(
                    state.waiting_skills, seat, without(state.waiting_skills[seat], skill)
                )
                state.skills = put_in(state.skills, seat, space, skill)
            case BuyGoon(gang, payment):
                # Counted even without the skill, whose discount is for the round's first goons.
                state.skill_uses = put(state.skill_uses, seat, (*state.skill_uses[seat], Knack.CHEAP_GOONS))
                state.pay(seat, payment)
                state.set_goons(seat, put(state.goons[seat], gang, state.goons[seat][gang] + 1))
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
                track = state.tracks[seat][kind]
                state.set_track(seat, kind, put(track, 0, track[0] + 1), Why.BOUGHT)
            case FixTile():
                schemes.fix(state, seat, move)
            case Conduct():
                schemes.conduct(state, seat, move)


def goon_price(table: Table, seat: int) -> int:
    return GOON_PRICE - (table.uses_left(seat, Knack.CHEAP_GOONS) > 0)


def _tile_purchases(table: Table, seat: int) -> list[BuyTiles]:
    """BG31"""
    return [
        BuyTiles(space, tiles)
        for count, price in TILE_PRICES.items()
        if supply.can_pay(table.tracks[seat], price)
        for space, cubes in enumerate(table.cubes)
        if seat in cubes
        for tiles in _choices_of(tuple(sorted(table.tiles[space])), count)
    ]


def _skill_placings(table: Table, seat: int) -> list[PlaceSkill]:
    """BG32"""
    if not supply.can_pay(table.tracks[seat], SKILL_PRICE):
        return []
    spaces = [space for space, skill in enumerate(table.skills[seat]) if skill is None]
    return [PlaceSkill(skill, space) for skill in table.waiting_skills[seat] for space in spaces]


def _goon_purchases(table: Table, seat: int) -> list[BuyGoon]:
    """BG33"""
    ways: tuple[Payment, ...] = supply.ways_to_pay(goon_price(table, seat), supply.active(table.tracks[seat]))
    return [
        BuyGoon(gang, payment) for gang in GANGS if table.goons[seat][gang] < MOST_GOONS for payment in ways
    ]


def _sales(table: Table, seat: int) -> list[Move]:
    """BG35, BG36"""
    standby, tracks = table.standby[seat], table.tracks[seat]
    sales = (
        SellTile(tile, kind)
        for kind in Supply
        if supply.used_boxes(tracks[kind])
        for tile in distinct(standby)
    )
    with_room = [kind for kind in Supply if sum(tracks[kind]) < MOST_TOKENS]
    return [*sales, *(BuyToken(pair, kind) for kind in with_room for pair in _choices_of(standby, 2))]


def _kinds_at_hand(table: Table, seat: int) -> tuple[Supply, ...]:
    return tuple(kind for kind in Supply if table.tracks[seat][kind][supply.ACTIVE])


@lru_cache(256)
def _swaps(
    waiting: tuple[int, ...], placed: tuple[int | None, ...], pool: int, kinds: tuple[Supply, ...]
) -> tuple[SwapSkill, ...]:
    """BG34. There are a hundred or so, and they seldom change, so they are kept."""
    others = [skill for skill in range(pool) if skill not in waiting and skill not in placed]
    return tuple(SwapSkill(old, new, kind) for old in waiting for new in others for kind in kinds)


@lru_cache(256)
def _choices_of(tiles: tuple[int, ...], count: int) -> tuple[tuple[int, ...], ...]:
    return tuple(dict.fromkeys(combinations(tiles, count)))
