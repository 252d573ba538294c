"""What counts towards a seat's chance of winning. data/bots/suet.json says how much."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.odds import Features
from game.bots.tactics import Effects, Hand
from game.games.suet.rules.pack import Colour, Pack
from game.games.suet.rules.view import MAXIMUM_HAND
from game.rules.cards import Card

_ALL = len(Colour)
_NO_POWER = dict.fromkeys(("progress", "repairs", "cards"), 0.0)


class Standing(NamedTuple):
    """Sets of colours have a bit for each."""

    hand: Hand
    genius: int
    whole: int
    broken: int
    for_sale: int
    """What it could buy, and then build without a Cheat."""
    power: tuple[Card, bool] | None
    lost_plays: int
    hand_limit: int
    wait: int
    """Turns that others will take before its next."""
    best_rival: int
    """The most whole Components in another Lab."""
    players: int
    anyones: int
    """The colours in which it may build any genius's Component."""


def features(standing: Standing, pack: Pack, effects: Effects) -> Features:
    hand, wait = standing.hand, standing.wait
    own, foreign, components, power_in_hand, held = _holding(hand.cards, standing.genius, effects)
    own |= foreign & standing.anyones
    power = effects.of_power(standing.power) if standing.power else _NO_POWER
    working, broken = standing.whole.bit_count(), standing.broken.bit_count()

    # The way to a win: what the Hand can supply, and in how many plays.
    empty = (1 << _ALL) - 1 & ~(standing.whole | standing.broken)
    builds = (own & empty).bit_count()
    cheats = min((foreign & ~own & empty).bit_count(), round(held["+ foreign parts"]))
    mended = min(broken, round(held["+ free repairs"]) + (power["repairs"] > 0.1))
    rebuilt = min(broken - mended, (own & standing.broken).bit_count() + round(held["+ repairs"]))
    secured = working + builds + cheats + mended + rebuilt
    spares = components - (own & ~standing.whole).bit_count() - cheats
    on_offer = (standing.for_sale & ~standing.whole & ~own).bit_count()
    buys = min(on_offer, spares + round(held["+ supplies"]), _ALL - secured)
    lacking = _ALL - secured - buys
    plays = builds + cheats + rebuilt + 2 * buys + standing.lost_plays
    turns = plays - min(max(0, plays - 1), round(held["+ plays"]))
    wins_next = not lacking and turns <= 1
    is_hindered = bool(standing.power and standing.power[1])
    size = len(hand.cards) + hand.unseen
    is_near = standing.best_rival == _ALL - 1
    return {
        "own": hand.is_own,
        "players": 4 - standing.players,
        "1 working": working == 1,
        "2 working": working == 2,
        "3 working": working == 3,
        "broken": broken,
        "builds": builds,
        "cheats": cheats,
        "mended": mended,
        "rebuilt": rebuilt,
        "all secured": secured == _ALL,
        "on offer": on_offer,
        "buys": buys,
        "none lacking": not lacking,
        "wins next turn": wins_next,
        "wins next turn, by wait": wins_next * wait,
        "wins in two turns": not lacking and turns == 2,
        "wait": wait,
        "leads": working > standing.best_rival,
        "trails": working < standing.best_rival,
        "rival near": is_near,
        "unseen": hand.unseen,
        "+ known": len(hand.cards),
        "+ spares": spares,
        "+ foreign parts wanted": (foreign & ~own & ~standing.whole).bit_count(),
        "+ no play lost": -standing.lost_plays,
        "+ within the limit": min(0, standing.hand_limit - size),
        "+ hand limit": (standing.hand_limit - MAXIMUM_HAND) / 2,
        "+ enhanced": bool(standing.power) and not is_hindered,
        "+ not hindered": -is_hindered,
        "+ power: progress": power["progress"],
        "+ power: repairs": power["repairs"],
        "+ power: cards": power["cards"],
        "+ power in hand": power_in_hand * (not standing.power or is_hindered),
        "+ defended, when about to win": wins_next * min(1, held["+ defence"]),
        "+ defence, by part": held["+ defence"] * working / 2,
        "+ free harm, with a rival near": is_near * min(1, held["+ free harm"]),
        "+ harm, with a rival near": is_near * min(1, held["+ harm"]),
        **held,
    }


_HELD = (
    *("free", "repairs", "free repairs", "harm", "free harm", "defence", "foreign parts", "supplies"),
    *("parts removed", "cards removed", "hindrance", "cards", "plays", "powers"),
)
_FEATURES_HELD = [f"+ {name}" for name in _HELD]


@lru_cache(1 << 14)
def _holding(cards: tuple[Card, ...], genius: int, effects: Effects) -> tuple[int, int, int, float, Features]:
    """Its own colours, others', how many Components, its best power, and what the other cards can do."""
    pack = effects.pack
    own = foreign = 0
    others = []
    for card in cards:
        if card not in pack.colours:
            others.append(card)
        elif pack.genius_of(card) in (None, genius):
            own |= 1 << pack.colours[card]
        else:
            foreign |= 1 << pack.colours[card]
    return own, foreign, len(cards) - len(others), *_together(tuple(others), effects)


@lru_cache(1 << 13)
def _together(cards: tuple[Card, ...], effects: Effects) -> tuple[float, Features]:
    powers, rows = zip((0.0, [0.0] * len(_HELD)), *[_alone(card, effects) for card in cards], strict=True)
    return max(powers), dict(zip(_FEATURES_HELD, map(sum, zip(*rows, strict=True)), strict=True))


@lru_cache(1 << 10)
def _alone(card: Card, effects: Effects) -> tuple[float, list[float]]:
    power, held = 0.0, dict.fromkeys(_HELD, 0.0)
    if card in effects.pack.ends:
        power, held["powers"] = sum(effects.of_power((card, False)).values()) / 4, 1
    else:
        does = effects.of_card(card)
        speed = "free " if does["free"] else ""
        for name in "repairs", "harm":
            held[speed + name] = max(0, does[name])
        for name in "defence", "foreign parts", "supplies", "parts removed", "cards removed", "hindrance":
            held[name] = max(0, does[name])
        held |= {"free": does["free"], "cards": max(0, does["cards"] + 1), "plays": max(0, does["plays"])}
    return power, [*held.values()]
