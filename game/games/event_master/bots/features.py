"""What counts towards a seat's chance of winning. data/bots/event-master.json says how much."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from game.bots.odds import Features
from game.bots.tactics import Effects, Hand
from game.games.event_master.bots.guesses import Gap, Guess, gap_between
from game.games.event_master.rules.pack import Action, Employee, Pack
from game.games.event_master.rules.tally import Tally
from game.games.event_master.rules.view import FULL_HAND
from game.rules.cards import Card


class Standing(NamedTuple):
    hand: Hand
    guess: Guess
    tally: Tally
    crew: tuple[Card, ...]
    full_hand: int
    risk: float
    is_delayed: bool
    warehouse: Tally | None
    """While it has still to refill."""
    wait: int
    """Turns that others will take before its next."""
    best_rival: int
    """The size of the largest other Event. Rivals can't see who is nearest, so size draws fire."""
    players: int


class _Means(NamedTuple):
    """What the cards in a hand could do towards an Objective."""

    pieces: Tally
    plays: int
    builds: int
    removals: int
    fetches: int


def features(standing: Standing, pack: Pack, effects: Effects) -> Features:
    hand, size = standing.hand, standing.tally.size
    crew = standing.crew
    cards = tuple([card for card in hand.cards if card not in crew]) if crew else hand.cards
    means, held = _holding(cards, effects)
    places = max(0, standing.full_hand - len(hand.cards) - hand.unseen) if standing.warehouse else 0
    offer = standing.warehouse if places else None
    way = _expected_way(standing.guess, standing.tally, means, standing.is_delayed, places, offer)
    found = dict(zip(_WAY, way, strict=True))
    found["wins next turn, by wait"] *= standing.wait
    found["could win next turn"] *= (hand.unseen + places - found["on offer"]) / 2
    progress, defence = _of_crew(crew, effects)
    found |= {
        "own": hand.is_own,
        "players": 4 - standing.players,
        "leads": size > standing.best_rival,
        "trails": size < standing.best_rival,
        "best rival": standing.best_rival / 2,
        "wait": standing.wait,
        "delayed": standing.is_delayed,
        "unseen": hand.unseen + places,
        "equipment": means.pieces.size,
        "+ full hand": standing.full_hand - FULL_HAND,
        "+ crew": len(crew),
        "+ wild": standing.tally.wild + len(standing.tally.either) / 2,
        "+ crew: progress": progress,
        "+ crew: defence": 10 * defence,
        "+ blows, with a rival near": (standing.best_rival >= 5) * min(1, held["+ harm"] + held["+ delays"]),
        **held,
    }
    return found


@lru_cache(1 << 10)
def _of_crew(crew: tuple[Card, ...], effects: Effects) -> tuple[float, float]:
    powers = [*map(effects.of_power, set(crew))]
    return sum(power["progress"] for power in powers), sum(power["defence"] for power in powers)


@lru_cache(1 << 13)
def _holding(cards: tuple[Card, ...], effects: Effects) -> tuple[_Means, Features]:
    counts, held = _beside_equipment(tuple([card for card in cards if not effects.pack.kinds[card]]), effects)
    return _Means(Tally.of_cards(effects.pack, cards), *counts), held


@lru_cache(1 << 12)
def _beside_equipment(cards: tuple[Card, ...], effects: Effects) -> tuple[list[int], Features]:
    pack = effects.pack
    actions = [effects.of_card(card) for card in cards if isinstance(pack.designs[card], Action)]
    powers = [effects.of_power(card) for card in cards if isinstance(pack.designs[card], Employee)]
    held = {
        "actions": float(len(actions)),
        "employees": len(powers),
        "power": sum(power["progress"] for power in powers),
        **{name: sum(max(0, does[name]) for does in actions) for name in ("plays", "builds", "removals")},
        "fetches": sum(max(0, does["pieces secured"] - max(0, does["builds"])) for does in actions),
        "harm": sum(max(0, does["harm"], does["defence"]) for does in actions),  # to undo a blow is as good
        "delays": sum(max(0, does["delays"]) for does in actions),
        "cards": sum(max(0, does["cards"] + 1) for does in actions),
    }
    return [round(held[name]) for name in _Means._fields[1:]], {f"+ {name}": held[name] for name in held}


_WAY = (
    *("steps", "1 step", "2 steps", "3 steps", "1 turn", "2 turns", "wanted", "on offer", "idle"),
    *("types wanted", "wins next turn", "wins next turn, by wait", "wins by surprise", "wins in two turns"),
    "could win next turn",
)


@lru_cache(1 << 14)
def _expected_way(
    guess: Guess, tally: Tally, means: _Means, is_delayed: bool, places: int, offer: Tally | None
) -> Sequence[float]:
    ways = [_way_to_win(gap_between(tally, needs), means, is_delayed, places, offer) for needs in guess.needs]
    if len(ways) == 1:
        return ways[0]
    return [sum(map(mul, column, guess.chances)) for column in zip(*ways, strict=True)]


@lru_cache(1 << 15)
def _way_to_win(
    gap: Gap, means: _Means, is_delayed: bool, places: int, offer: Tally | None
) -> tuple[float, ...]:
    """The features of `_WAY`, were this the gap to close."""
    steps, wanted = gap.missing + gap.surplus, min(gap.missing, means.pieces.wanted_by(gap.short))
    room = tuple(
        [
            max(0, short - has)
            for short, has in zip(gap.short, means.pieces.settled(gap.short).built, strict=True)
        ]
    )
    on_offer = min(places, gap.missing - wanted, offer.wanted_by(room)) if offer else 0
    builds = max(0, gap.missing - means.builds)
    turns = max(1, builds + max(0, gap.surplus - means.removals) - means.plays) + (is_delayed and builds > 0)
    lacking = max(0, builds - wanted - on_offer - means.fetches)
    wins_next = turns == 1 and not lacking
    return (
        *(steps / 2, steps == 1, steps == 2, steps == 3, turns == 1, turns == 2),
        *(wanted, on_offer, not wanted + on_offer + gap.surplus, sum(map(bool, room))),
        *(wins_next, wins_next, wins_next and steps > 1, turns == 2 and not lacking, turns == lacking == 1),
    )
