"""Which skills and schemes to take, and where on the mat a tile does the most good."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.bots.trials import Cards, trials_of
from game.games.bad_guys.rules.hexes import SPINS, TILES, Area, Colours, Fixed, Tile
from game.games.bad_guys.rules.moves import FixTile, PlaceSkill
from game.games.bad_guys.rules.pack import SKILL_SPACES
from game.games.bad_guys.rules.table import HIGHEST_LEVEL, put
from game.rules.language.vocabulary import Source

FINISHING, NEARLY_DONE = 0.5, 0.2
"""In edges. They make tiles gather at one scheme, but not at the cost of an edge that the other loses."""
AT_HAND, EACH_COLOUR = 0.3, 0.25
"""In tiles: what a scheme gains from a tile in standby, and from each colour that the two schemes take."""
SPARE_COLOUR, ANY_COLOUR = 0.7, 0.4
"""How sure a skill is of its next level, without the tile at hand: if no scheme wants its colour, or else."""
CONTESTED = frozenset({"terrorize", "collect", "scheme", "attack", "outbid", "hunt", "lure"})
"""The deeds that need what rivals can take first: squares, tiles, weak units, heroes."""
BRINGS = {"attack": "defend", "lure": "watch", "terrorize": "retreat"}
"""What a rival's deed is from the other side."""


class Skills:
    """What skills would bring one seat in the rest of the game."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.trials = judge, trials_of(judge.table)
        self.cards: Cards = judge.table.sources(judge.seat)

    def worth(self, cards: Cards) -> float:
        perks = self.trials.perks(cards)
        return sum([rate * perks[deed] for deed, rate in self._rates.items()])

    def adding(self, skill: int, level: int = 1) -> float:
        """Or raising it to that level."""
        others = (card for card in self.cards if card.number != skill)
        return self.worth((*others, Source(skill, level))) - self.worth(self.cards)

    def to_choose(self, skills: Iterable[int]) -> int:
        """At set-up: the best beside those that it means to place first."""
        table, seat = self.judge.table, self.judge.seat
        chosen = table.waiting_skills[seat]
        self.cards += tuple(map(Source, chosen[: min(1, len(chosen) % SKILL_SPACES)]))
        slots = Counter(space for facing in table.skills_area(seat).facing for space, _way in facing)
        roomiest = max(range(SKILL_SPACES), key=slots.__getitem__)
        return max(skills, key=lambda skill: self._promise(skill, roomiest))

    def to_place(self, skills: Sequence[int]) -> tuple[float, PlaceSkill]:
        """With the levels that it may reach there."""
        table, seat = self.judge.table, self.judge.seat
        spaces = [space for space, skill in enumerate(table.skills[seat]) if skill is None]
        placings = ((self._promise(skill, space), skill, space) for skill in skills for space in spaces)
        worth, skill, space = max(placings)
        return worth, PlaceSkill(skill, space)

    def _promise(self, skill: int, space: int) -> float:
        judge, table, seat = self.judge, self.judge.table, self.judge.seat
        area, colour = table.skills_area(seat), table.pack.skills[skill].colour
        level = min(HIGHEST_LEVEL, 1 + area.edges(table.skill_tiles[seat])[space][colour])
        colours = put(table.skill_colours(seat), space, (colour,))
        free = [slot for slot, fixed in enumerate(table.skill_tiles[seat]) if not fixed]
        served = [
            max(
                (len(each) for _spin, each in _placings(area, colours, slot, tile) if space in each),
                default=0,
            )
            for slot in free
            for tile in [next(tile for tile, both in enumerate(TILES) if colour in both)]
        ]
        at_hand = sum(colour in TILES[tile] for tile in table.standby[seat])
        is_wanted = any(colour in each for each in table.plan_colours(seat))
        worth = promise = self.adding(skill, level)
        for more, sharers in enumerate(sorted(filter(None, served), reverse=True)[: HIGHEST_LEVEL - level]):
            higher = self.adding(skill, level + more + 1)
            sureness = 1.0 if more < at_hand else ANY_COLOUR if is_wanted else SPARE_COLOUR
            promise += sureness * max(0, judge.weights.levelling * (higher - worth) - judge.tile / sharers)
            worth = higher
        return promise

    @cached_property
    def _rates(self) -> dict[str, float]:
        """How often each deed is still to come up. The neighbourhood and the rivals' cards change that."""
        judge, table, seat = self.judge, self.judge.table, self.judge.seat
        rates = {deed: rate * (judge.rounds - 1) for deed, rate in judge.weights.rates.items()}
        near = set(table.positions[seat])
        for _ in range(2):
            near.update(*[table.pack.neighbours[space] for space in near])
        if near:
            rivals = sum(not near.isdisjoint(table.positions[each]) for each in table.seats) - 1
            tiles = sum(bool(table.tiles[space]) for space in near) / len(near)
            for deed in "attack", "outbid", "defend", "retreat":
                rates[deed] *= 0.8 + 0.2 * rivals
            rates["collect"] *= 0.8 + tiles / 2
        for rival in (each for each in table.seats if each != seat):
            cards = table.sources(rival)
            unplaced = table.skills[rival].count(None)
            for card in (*cards, *map(Source, table.waiting_skills[rival][:unplaced])):
                perks = self.trials.perks((card,))
                deed = max(perks, key=lambda each: perks[each] * judge.weights.rates[each])
                rates[deed] *= 1 - judge.weights.rivalry * (deed in CONTESTED)
                if deed in BRINGS:
                    rates[BRINGS[deed]] *= 1 + judge.weights.rivalry
        return rates

    def fixes(self, tile: Tile) -> Iterator[tuple[float, FixTile]]:
        table, seat = self.judge.table, self.judge.seat
        area, colours = table.skills_area(seat), table.skill_colours(seat)
        gains = [
            self.adding(skill, level + 1)
            if skill is not None and level < HIGHEST_LEVEL and colours[space][0] in TILES[tile]
            else 0
            for space, (skill, level) in enumerate(
                zip(table.skills[seat], table.skill_levels(seat), strict=True)
            )
        ]
        for slot, fixed in enumerate(table.skill_tiles[seat] if any(gains) else ()):
            for spin, served in () if fixed else _placings(area, colours, slot, tile):
                gain = self.judge.weights.levelling * sum(gains[space] for space in served)
                yield gain - (len(area.facing[slot]) - len(served)) / 10, FixTile(tile, True, slot, spin)


def scheme_appeal(judge: Judge, scheme: int) -> float:
    """What it brings, less the tiles that it takes."""
    table, seat, card = judge.table, judge.seat, judge.table.pack.schemes[scheme]
    at_hand = sum(not card.asks.keys().isdisjoint(TILES[tile]) for tile in table.standby[seat])
    colours = len(set(card.asks).union(*table.plan_colours(seat)))
    tiles = card.size - AT_HAND * min(at_hand, card.size) - EACH_COLOUR * colours
    return trials_of(table).scheme(scheme) * judge.lasting - judge.tile * tiles


def scheme_fixes(judge: Judge, tile: Tile) -> Iterator[tuple[float, FixTile]]:
    """Each with its worth, in edges."""
    table, seat, area = judge.table, judge.seat, judge.table.pack.planning
    colours, laid = table.plan_colours(seat), table.plan_tiles[seat]
    wanted = [each.total() for each in table.edges_wanted(seat)]
    asked = tuple(table.pack.scheme_colours[plan] for plan in table.plans[seat])
    for slot, fixed in enumerate(laid):
        for spin, served in () if fixed else _placings(area, colours, slot, tile):
            edges = sum([1 + NEARLY_DONE / wanted[space] for space in served])
            if finished := {space for space in served if wanted[space] == 1}:
                # BG38: a finished scheme takes with it the tiles that it shared.
                serving = [served, *({*area.served(at, it, asked)} for at, it in enumerate(laid) if it)]
                lost = sum(len(each - finished) for each in serving if each & finished)
                edges += FINISHING * len(finished) - lost
            edges -= judge.weights.sharing * (len(area.facing[slot]) - len(served))
            yield edges, FixTile(tile, False, slot, spin)


@lru_cache(8192)
def _placings(
    area: Area, colours: tuple[Colours, ...], slot: int, tile: Tile
) -> tuple[tuple[int, frozenset[int]], ...]:
    """Each spin with the spaces that it serves, without the spins that come to the same."""
    spins = {frozenset(area.served(slot, Fixed(tile, spin), colours)): spin for spin in SPINS}
    return tuple((spin, served) for served, spin in spins.items() if served)
