"""What counts towards a seat's chance of winning. weights.py says how much."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.bots.odds import Features
from game.games.suet.bots.holding import Holding
from game.games.suet.bots.needs import COLOURS, stock_of
from game.games.suet.rules.pack import Colour, Enhancement, Instant, Power, Setback, Trick, Verb
from game.games.suet.rules.view import OpenTable
from game.rules.cards import Card

_NAMES = {each: each.name.lower().replace("_", " ") for each in (*Verb, *Power)}


class Standing(NamedTuple):
    """What the rest of the table means to one seat."""

    wait: int
    """Turns that others will take before its next."""
    best_rival: int
    """The most working Components in another Lab."""
    for_sale: frozenset[Colour]
    """Colours in the Black Market that it may build without a Cheat."""


def standings(
    table: OpenTable, holdings: Sequence[Holding], market: Iterable[Card], next_up: int
) -> list[Standing]:
    working = [holding.lab.working for holding in holdings]
    second, best = sorted(working)[-2:]
    goods = [(table.pack.genius_of(card), table.pack.colour_of(card)) for card in market]
    return [
        Standing(
            (seat - next_up) % len(holdings),
            second if working[seat] == best else best,
            frozenset([colour for owner, colour in goods if owner is None or owner == genius]),
        )
        for seat, genius in enumerate(table.geniuses)
    ]


def features(table: OpenTable, holding: Holding, standing: Standing) -> Features:
    found = _cards(table, holding)
    if power := holding.power(table.pack):
        found[_NAMES[power]] = 1
        found["enhancement in hand, and one laid"] = "enhancement in hand" in found
    lab, working = holding.lab, holding.lab.working
    broken = sum(map(bool, lab.parts)) - working
    lost_plays = len(lab.snags) - min(0, holding.plays)
    found |= {
        f"{working} working": 1,
        "broken": broken,
        "lost plays": lost_plays,
        "unseen cards": holding.unseen,
        "unseen cards, by part": holding.unseen * working,
        "unseen cards, with a broken part": holding.unseen * bool(broken),
        "cards over the limit": max(0, holding.hand_size - holding.hand_limit(table.pack)),
        "wait": standing.wait,
        "wait, by part": standing.wait * working,
        "leads": working > standing.best_rival,
        "trails": working < standing.best_rival,
        "guarded, by part": working * ("instant block" in found),
        "armed, with a rival near": (standing.best_rival >= len(COLOURS) - 1)
        * ("instant break" in found or "break" in found or "steal component" in found),
    }
    _add_way_to_win(found, table, holding, standing, broken, lost_plays)
    return found


def _cards(table: OpenTable, holding: Holding) -> Features:
    found: Features = {}
    for card in holding.cards:
        design = table.pack.designs[card]
        if isinstance(design, Trick):
            kind = "instant " if isinstance(design, Instant) else "setback " * isinstance(design, Setback)
            for effect in design.effects:
                name = kind + _NAMES[effect.verb]
                found[name] = found.get(name, 0) + effect.amount
        elif isinstance(design, Enhancement):
            found["enhancement in hand"] = 1
            found[f"{_NAMES[design.enhancement.power]} in hand"] = 1
    return found


def _add_way_to_win(
    found: Features, table: OpenTable, holding: Holding, standing: Standing, broken: int, lost_plays: int
) -> None:
    """How many of the missing colours the Hand can supply, and in how many plays."""
    lab, stock, held = holding.lab, stock_of(table, holding), found.get
    in_hand = stock.honest + stock.cheated
    empty = [colour for colour in COLOURS if not lab.parts[colour]]
    builds = sum(colour in in_hand for colour in empty)
    mended = min(broken, held("instant repair", 0) + held("free repair", 0))
    rest = broken - mended
    rebuilds = min(rest, len(in_hand) - builds + held("repair", 0))
    slowly_mended = rest if "repair all" in found else rebuilds
    on_offer = sum(lab.has_room(colour) and colour not in in_hand for colour in standing.for_sale)
    secured = lab.working + builds + mended + slowly_mended
    money = held("take from market", 0) + (0 if "no buying" in found else stock.spares)
    buys = min(on_offer, money, len(COLOURS) - secured)
    thefts = min(held("steal component", 0), len(COLOURS) - secured - buys)
    lacking = len(COLOURS) - secured - buys - thefts

    plays = builds + (min(1, rest) if "repair all" in found else rebuilds) + 2 * (buys + thefts) + lost_plays
    free_builds = min(held("free build", 0), builds + buys)
    saved = free_builds + max(0, min(held("extra plays", 0), plays - free_builds) - 1)
    found |= {
        f"{secured:.0f} secured": 1,
        "builds in hand": builds,
        "builds that take a cheat": len(stock.cheated),
        "free repairs in hand": mended,
        "slow repairs in hand": slowly_mended,
        "spare components": stock.spares,
        "colours for sale": on_offer,
        "buys": buys,
        "thefts": thefts,
        f"{lacking:.0f} lacking": 1,
        "plays saved": saved,
    }
    if not lacking:
        turns = plays - saved
        soon = "wins next turn" if turns <= 1 else "wins in two turns" if turns == 2 else "wins later"
        found |= {
            soon: 1,
            f"{soon}, by wait": standing.wait,
            f"{soon}, guarded": "instant block" in found,
            f"{soon}, by surprise": lab.working < len(COLOURS) - 1,
        }
    elif lacking == 1:
        found["one lacking, by plays"] = plays - saved
    if lab.working == len(COLOURS) - 1:
        found["3 working, next up"] = standing.wait == 0
        found["3 working, with spare repairs"] = held("instant repair", 0) > mended
