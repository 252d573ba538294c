"""What counts towards a seat's chance of winning. data/bots/event-master.json says how much."""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import Any, NamedTuple

from game.bots.odds import Features
from game.bots.tactics import Effects, Hand
from game.games.event_master.bots.guesses import Counts, Gap, Guess, gap_between
from game.games.event_master.rules.pack import Action, Employee, Kind, Pack
from game.games.event_master.rules.view import FULL_HAND
from game.rules.cards import Card

_KINDS = len(Kind)


class Standing(NamedTuple):
    hand: Hand
    guess: Guess
    built: Counts
    wild: int
    crew: tuple[Card, ...]
    full_hand: int
    risk: float
    is_delayed: bool
    warehouse: Counts | None
    """While it has still to refill."""
    wait: int
    """Turns that others will take before its next."""
    best_rival: int
    """The size of the largest other Event. Rivals can't see who is nearest, so size draws fire."""
    players: int


def by_type(pack: Pack, cards: Iterable[Card]) -> Counts:
    counts = [0] * _KINDS
    for card in cards:
        if card < len(pack.equipment):
            counts[pack.equipment[card].type] += 1
    return tuple(counts)


def fitting(pieces: Counts, room: Counts) -> int:
    return sum(map(min, pieces, room))


class _Means(NamedTuple):
    """What the cards in a hand could do towards an Objective."""

    pieces: Counts
    plays: int
    builds: int
    removals: int
    fetches: int


def features(standing: Standing, pack: Pack, effects: Effects) -> Features:
    hand, size = standing.hand, sum(standing.built) + standing.wild
    means, held = _holding(tuple([card for card in hand.cards if card not in standing.crew]), effects)
    places = max(0, standing.full_hand - len(hand.cards) - hand.unseen) if standing.warehouse else 0
    offer = standing.warehouse if places else None
    way = _expected_way(
        standing.guess, standing.built, standing.wild, means, standing.is_delayed, places, offer
    )
    found = dict(zip(_WAY, way, strict=True))
    found["wins next turn, by wait"] *= standing.wait
    found["could win next turn"] *= (hand.unseen + places - found["on offer"]) / 2
    powers = [*map(effects.of_power, set(standing.crew))]
    found |= {
        "own": hand.is_own,
        "players": 4 - standing.players,
        "leads": size > standing.best_rival,
        "trails": size < standing.best_rival,
        "best rival": standing.best_rival / 2,
        "wait": standing.wait,
        "delayed": standing.is_delayed,
        "unseen": hand.unseen + places,
        "equipment": sum(means.pieces),
        "+ full hand": standing.full_hand - FULL_HAND,
        "+ crew": len(standing.crew),
        "+ wild": standing.wild,
        "+ crew: progress": sum([power["progress"] for power in powers]),
        "+ crew: defence": 10 * sum([power["defence"] for power in powers]),
        "+ blows, with a rival near": (standing.best_rival >= 5) * min(1, held["+ harm"] + held["+ delays"]),
        **held,
    }
    return found


@lru_cache(1 << 12)
def _holding(cards: tuple[Card, ...], effects: Effects) -> tuple[_Means, Features]:
    pack = effects.pack
    actions = [effects.of_card(card) for card in cards if isinstance(pack.designs[card], Action)]
    powers = [effects.of_power(card) for card in cards if isinstance(pack.designs[card], Employee)]
    held = {
        "actions": float(len(actions)),
        "employees": len(powers),
        "power": sum(power["progress"] for power in powers),
        **{name: sum(max(0, does[name]) for does in actions) for name in ("plays", "builds", "removals")},
        "fetches": sum(max(0, does["pieces secured"] - max(0, does["builds"])) for does in actions),
        **{name: sum(max(0, does[name]) for does in actions) for name in ("harm", "delays")},
        "cards": sum(max(0, does["cards"] + 1) for does in actions),
    }
    return _Means(by_type(pack, cards), *(round(held[name]) for name in _Means._fields[1:])), {
        f"+ {name}": amount for name, amount in held.items()
    }


_WAY = (
    *("steps", "1 step", "2 steps", "3 steps", "1 turn", "2 turns", "wanted", "on offer", "idle"),
    *("types wanted", "wins next turn", "wins next turn, by wait", "wins by surprise", "wins in two turns"),
    "could win next turn",
)


@lru_cache(1 << 12)
def _expected_way(guess: Guess, built: Counts, wild: int, *how: Any) -> list[float]:
    ways = [_way_to_win(gap_between(built, wild, needs), *how) for needs, _ in guess]
    chances = [chance for _, chance in guess]
    return [sum(map(mul, column, chances)) for column in zip(*ways, strict=True)]


@lru_cache(1 << 14)
def _way_to_win(
    gap: Gap, means: _Means, is_delayed: bool, places: int, offer: Counts | None
) -> tuple[float, ...]:
    """The features of `_WAY`, were this the gap to close."""
    steps, wanted = gap.missing + gap.surplus, min(gap.missing, fitting(means.pieces, gap.short))
    room = tuple([max(0, short - has) for short, has in zip(gap.short, means.pieces, strict=True)])
    on_offer = min(places, gap.missing - wanted, fitting(offer, room)) if offer else 0
    builds = max(0, gap.missing - means.builds)
    turns = max(1, builds + max(0, gap.surplus - means.removals) - means.plays) + (is_delayed and builds > 0)
    lacking = max(0, builds - wanted - on_offer - means.fetches)
    wins_next = turns == 1 and not lacking
    return (
        *(steps / 2, steps == 1, steps == 2, steps == 3, turns == 1, turns == 2),
        *(wanted, on_offer, not wanted + on_offer + gap.surplus, sum(map(bool, room))),
        *(wins_next, wins_next, wins_next and steps > 1, turns == 2 and not lacking, turns == lacking == 1),
    )
