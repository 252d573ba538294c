"""Step 5, as a list of priorities. Each move uses up tiles, supply or a scheme, so the step always ends."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import TypeVar, cast

from game.core import Move
from game.games.bad_guys.bots import mats, skills, supply_cost
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.jobs import conducting
from game.games.bad_guys.bots.luring import best_lure
from game.games.bad_guys.rules import supply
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
from game.games.bad_guys.rules.orders import LURE_COST_OF_EACH
from game.games.bad_guys.rules.shop import SKILL_PRICE, TILE_PRICES
from game.games.bad_guys.rules.supply import Payment, Supply
from game.games.bad_guys.rules.table import put

M = TypeVar("M", bound=Move)

ROUNDS_TO_REPAY_A_TOKEN = 7
ROUNDS_TO_REPAY_A_SKILL = 3
ROUNDS_TO_SAVE_UP = 3
STEPS_TO_FEED_MORE_TOKENS = 12
SPARE_TILES_FOR_A_TOKEN = 4
"""With fewer, and a small income, it is better to keep them for the next scheme."""


def spend(evaluation: Evaluation, moves: Sequence[Move]) -> Move:
    shop = Shop(evaluation, moves)
    return (
        shop.conduct()
        or shop.swap_skill()
        or shop.place_skill()
        or shop.fix_tile()
        or shop.buy_tiles()
        or shop.buy_token()
        or shop.sell_tile()
        or shop.buy_goon()
        or Done()
    )


class Shop:
    """Each method gives the best move of its kind, or None if none is worth making."""

    def __init__(self, evaluation: Evaluation, moves: Sequence[Move]) -> None:
        self.evaluation, self.table, self.seat = evaluation, evaluation.table, evaluation.seat
        self.tracks = self.table.tracks[self.seat]
        self._moves: defaultdict[type[Move], list[Move]] = defaultdict(list)
        for kind, run in groupby(moves, type):
            self._moves[kind] += run

    def offers(self, kind: type[M]) -> list[M]:
        return cast(list[M], self._moves[kind])

    @cached_property
    def wants_a_skill(self) -> bool:
        return None in self.table.skills[self.seat] and self.evaluation.rounds_left > ROUNDS_TO_REPAY_A_SKILL

    @cached_property
    def is_saving_up(self) -> bool:
        """With the tokens for a Lure or a pair of tiles, it doesn't fritter them away on less."""
        has_the_tokens = all(sum(track) >= LURE_COST_OF_EACH for track in self.tracks)
        return has_the_tokens and self.evaluation.rounds_left > ROUNDS_TO_SAVE_UP

    def conduct(self) -> Conduct | None:
        """At once, since cubes score in every round."""
        return max(
            self.offers(Conduct), key=lambda move: conducting(self.evaluation, move.space), default=None
        )

    def swap_skill(self) -> SwapSkill | None:
        if not (self.wants_a_skill and self.offers(SwapSkill)):
            return None
        swaps = skills.worthwhile_swaps(self.evaluation, self.offers(SwapSkill))
        return max(swaps, key=lambda swap: supply.active(self.tracks)[swap.supply], default=None)

    def place_skill(self) -> PlaceSkill | None:
        if not (self.wants_a_skill and self.offers(PlaceSkill)):
            return None
        return skills.best_placing(self.evaluation, self.offers(PlaceSkill))

    def fix_tile(self) -> FixTile | None:
        """After this has passed, every tile left in standby is spare."""
        tiles = dict.fromkeys(move.tile for move in self.offers(FixTile))
        fixes = [fix for tile in tiles if (fix := mats.best_fix(self.evaluation, tile))]
        return max(fixes, key=lambda fix: fix[0])[1] if fixes else None

    def buy_tiles(self) -> BuyTiles | None:
        offers = [move for move in self.offers(BuyTiles) if len(move.tiles) > 1 or not self.is_saving_up]
        if not offers:
            return None
        worth = {tile: self._use_of(tile) for tile in {tile for move in offers for tile in move.tiles}}
        prices = {count: self._price_of_tiles(count) for count in {len(move.tiles) for move in offers}}
        gains = {move: sum(worth[tile] for tile in move.tiles) - prices[len(move.tiles)] for move in offers}
        best = max(offers, key=gains.__getitem__)
        return best if gains[best] > self._worth_of_saving() else None

    def buy_token(self) -> BuyToken | None:
        """A third of each supply is what opens up Lure, and two tiles at a time."""
        if not self.offers(BuyToken) or self.evaluation.rounds_left < ROUNDS_TO_REPAY_A_TOKEN:
            return None
        is_rich = sum(self.evaluation.income) >= STEPS_TO_FEED_MORE_TOKENS
        if not is_rich and len(self.table.standby[self.seat]) < SPARE_TILES_FOR_A_TOKEN:
            return None
        short = [move for move in self.offers(BuyToken) if sum(self.tracks[move.supply]) < LURE_COST_OF_EACH]
        return max(short, key=lambda move: self.evaluation.income[move.supply], default=None)

    def sell_tile(self) -> SellTile | None:
        """Only if that is all it takes to afford a skill, or a tile that is of use."""
        if self.is_saving_up or not (sales := self.offers(SellTile)):
            return None
        price = SKILL_PRICE if self.wants_a_skill else TILE_PRICES[1]
        if supply.can_pay(self.tracks, price):
            return None
        enough = next((sale for sale in sales if self._affords_after(sale.supply, price)), None)
        return enough if enough and (self.wants_a_skill or self._useful_tile_on_sale()) else None

    def buy_goon(self) -> BuyGoon | None:
        """For the smallest gang, out of supply that won't be missed."""
        if self.wants_a_skill or self.is_saving_up or not (offers := self.offers(BuyGoon)):
            return None
        gang = min((move.gang for move in offers), key=self.table.goons[self.seat].__getitem__)
        prices = {
            move: supply_cost.price(self.evaluation, move.payment) for move in offers if move.gang == gang
        }
        best = min(prices, key=prices.__getitem__)
        return best if self.evaluation.goon - prices[best] > self._worth_of_saving() else None

    def _use_of(self, tile: Tile) -> float:
        fix = mats.best_fix(self.evaluation, tile)
        return fix[0] if fix else 0.0

    def _price_of_tiles(self, count: int) -> float:
        return (
            supply_cost.price(self.evaluation, TILE_PRICES[count]) if self.evaluation.rounds_left > 1 else 0.0
        )

    def _worth_of_saving(self) -> float:
        """Supply that is kept may pay for a Lure in the next round, which also takes a unit's order."""
        if self.evaluation.rounds_left == 1:
            return 0.0
        return max(0.0, best_lure(self.evaluation) - self.evaluation.cube)

    def _affords_after(self, sold_for: Supply, price: Payment) -> bool:
        return supply.can_pay(put(self.tracks, sold_for, supply.after_sale(self.tracks[sold_for])), price)

    def _useful_tile_on_sale(self) -> bool:
        tiles = {tile for heap in self._heaps_on_sale for tile in heap}
        return any(self._use_of(tile) >= self.evaluation.tile for tile in tiles)

    @cached_property
    def _heaps_on_sale(self) -> list[tuple[Tile, ...]]:
        return [self.table.tiles[space] for space, cubes in enumerate(self.table.cubes) if self.seat in cubes]
