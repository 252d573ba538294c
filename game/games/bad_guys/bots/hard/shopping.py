"""Step 5. A tile in standby can still go anywhere, so it stays there until it helps to finish a scheme."""

from collections.abc import Sequence
from math import ceil

from game.core import Move
from game.games.bad_guys.bots import mats, supply_cost
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation, matching
from game.games.bad_guys.bots.shopping import Shop
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.hexes import TILES, Tile
from game.games.bad_guys.rules.moves import BuyGoon, BuyTiles, Done, FixTile, SellTile
from game.games.bad_guys.rules.shop import TILE_PRICES

ROUNDS_TO_REPAY_A_GOON = 4


def scheme_appeal(evaluation: HardEvaluation, index: int) -> float:
    """The tiles that it would still want, and whether it gives spare ones a use."""
    scheme, parameters = evaluation.pack.schemes[index], evaluation.parameters
    at_hand = min(scheme.size, matching(evaluation.table.standby[evaluation.seat], scheme.colour))
    return (
        parameters.tile_at_hand * at_hand
        + parameters.second_colour * (scheme.colour not in evaluation.missing)
        - scheme.size
    )


class HardShop(Shop):
    evaluation: HardEvaluation

    def __init__(self, evaluation: HardEvaluation, moves: Sequence[Move]) -> None:
        super().__init__(evaluation, moves)
        self.parameters = evaluation.parameters
        self.standby = self.table.standby[self.seat]

    def next_move(self) -> Move:
        """Once no scheme is left to conduct."""
        return (
            self.place_skill()
            or self.finish_scheme()
            or self.level_skill()
            or self.buy_tiles()
            or self.sell_tile()
            or self.buy_goon()
            or Done()
        )

    def finish_scheme(self) -> FixTile | None:
        """With the tiles that the other scheme wants least, and in slots of its own."""
        area, colours = self.evaluation.pack.planning, self.table.plan_colours(self.seat)
        fixed, edges = self.table.plan_tiles[self.seat], self.table.plan_edges(self.seat)
        wanted = {
            space: self.evaluation.pack.schemes[plan].size - edges[space]
            for space, plan in enumerate(self.table.plans[self.seat])
            if plan is not None
        }
        for space in sorted(wanted, key=wanted.__getitem__):
            if len(colours[space]) != 1 or matching(self.standby, colours[space][0]) < wanted[space]:
                continue
            fixes = {
                FixTile(tile, False, slot, spin): (
                    len({*sum(colours, ())} & {*TILES[tile]}),
                    len(area.facing[slot]),
                )
                for tile in self.standby
                for slot, spin, served in mats.placings(area, colours, tile)
                if space in served and not fixed[slot]
            }
            if fixes:
                return min(fixes, key=fixes.__getitem__)
        return None

    def level_skill(self) -> FixTile | None:
        gains = {
            fix: gain - self.parameters.kept_tile * self._worth_kept(tile)
            for tile in dict.fromkeys(self.standby)
            for gain, fix in mats.for_skills(self.evaluation, tile)
        }
        return max((fix for fix in gains if gains[fix] > 0), key=gains.__getitem__, default=None)

    def buy_tiles(self) -> BuyTiles | None:
        gains = {
            move: self._worth_bought(move.tiles)
            - self.parameters.thrift * self._price_of_tiles(len(move.tiles))
            for move in self.offers(BuyTiles)
        }
        return max((move for move in gains if gains[move] > 0), key=gains.__getitem__, default=None)

    def sell_tile(self) -> SellTile | None:
        """Those that matter least, if that affords a better one."""
        if not self.offers(SellTile):
            return None
        means = zip(TILE_PRICES[1], supply.active(self.tracks), strict=True)
        sales = [ceil(max(0, due - has) / supply.TOKENS_FROM_A_SALE) for due, has in means]
        spare = [tile for tile in self.standby if self._can_spare(tile)][: sum(sales)]
        if not 0 < sum(sales) == len(spare):
            return None
        on_sale = {tile for heap in self._heaps_on_sale for tile in heap}
        best = max((self._worth_bought((tile,)) for tile in on_sale), default=0.0)
        cost = self.parameters.sale * sum(map(self._worth_kept, spare))
        offers = (move for move in self.offers(SellTile) if move.tile == spare[0] and sales[move.supply])
        return next(offers, None) if best > cost else None

    def buy_goon(self) -> BuyGoon | None:
        if self.wants_a_skill or not (offers := self.offers(BuyGoon)):
            return None
        gang = min((move.gang for move in offers), key=self.table.goons[self.seat].__getitem__)
        prices = {
            move: supply_cost.price(self.evaluation, move.payment) for move in offers if move.gang == gang
        }
        best = min(prices, key=prices.__getitem__)
        has_time = self.evaluation.rounds_left >= ROUNDS_TO_REPAY_A_GOON
        return best if has_time or self.parameters.hiring * self.evaluation.goon > prices[best] else None

    def _can_spare(self, tile: Tile) -> bool:
        """In the last round, only a scheme that one more tile would finish still has a use for any."""
        if self.evaluation.rounds_left > 1:
            return self.evaluation.is_spare(tile)
        return all(self.evaluation.missing.get(colour) != 1 for colour in TILES[tile])

    def _worth_kept(self, tile: Tile) -> float:
        return self.evaluation.tile * (self.parameters.spare_tile if self.evaluation.is_spare(tile) else 1.0)

    def _worth_bought(self, tiles: tuple[Tile, ...]) -> float:
        levels = (gain for tile in tiles for gain, _ in mats.for_skills(self.evaluation, tile))
        return max([self.evaluation.haul(tiles), *levels])
