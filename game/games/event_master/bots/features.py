"""What counts towards a seat's chance of winning. weights.py says how much."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.odds import Features
from game.games.event_master.bots.gap import Counts, gap_between
from game.games.event_master.rules.pack import Ability, Action, Employee, Equipment, Kind, Verb
from game.games.event_master.rules.view import OpenTable
from game.rules.cards import Card

FAR = 6
"""Steps from a match, beyond which one is much like another."""
NEAR = 2
_NAMES = {each: each.name.lower().replace("_", " ") for each in (*Verb, *Ability)}


class Standing(NamedTuple):
    """One seat's place in the race, apart from its Event and its Objective."""

    seat: int
    cards: tuple[Card, ...]
    """The cards known to be in the hand."""
    unseen: int
    wait: int
    """Turns that others will take before its next."""
    lead: int
    """Pieces more than the largest other Event has. Rivals can't see who is nearest, so this draws fire."""
    is_refilling: bool


def leads(table: OpenTable) -> list[int]:
    sizes = [*map(len, table.events)]
    second, best = sorted(sizes)[-2:]
    return [size - (second if size == best else best) for size in sizes]


def features(table: OpenTable, standing: Standing, needs: Counts) -> Features:
    seat, wait = standing.seat, standing.wait
    gap = gap_between(table.tally(seat), needs)
    found, room = _cards(table, standing.cards), list(gap.short)
    wanted = min(gap.missing, _fill(table, room, standing.cards))
    for piece in table.events[seat]:
        if ability := table.ability_on(piece):
            found[_NAMES[ability]] = 1
            found[f"{_NAMES[ability]}, by step"] = min(gap.steps, FAR)
    held, steps = found.get, gap.steps
    is_delayed = table.delays[seat] is not None and "clear" not in found
    is_held_up = is_delayed and not gap.surplus
    dead = held("equipment", 0) - wanted

    taken = min(held("take piece", 0), gap.missing)
    changes = held("swap pieces", 0) + held("wild in hand", 0)
    changed = min(changes, gap.missing - taken, gap.surplus)
    cleared = min(gap.surplus - changed, held("clear", 0) + held("free removal", 0))
    cleared = min(gap.surplus - changed, cleared + held("free removal in hand", 0))
    builds = gap.missing - taken - changed
    supply = wanted + min(changes - changed, dead) + held("salvage", 0)
    free_places = on_offer = 0
    if standing.is_refilling:
        free_places = max(0, table.full_hand(seat) - len(standing.cards) - standing.unseen)
        on_offer = min(free_places, gap.missing - wanted, _fill(table, room, table.warehouse))
    lacking = max(0, builds - supply - on_offer)
    jobs = builds + gap.surplus - changed - cleared
    turns = max(1, jobs - held("extra work", 0) + is_held_up)
    open_cards = standing.unseen + free_places - on_offer
    found |= {
        f"{min(steps, FAR)} steps": 1,
        "steps": steps,
        "surplus": gap.surplus,
        "surplus, when near": gap.surplus * (steps <= NEAR),
        f"{min(turns, FAR):.0f} turns": 1,
        f"{min(wanted + on_offer, 3)} wanted": 1,
        "nothing to do": not (supply + on_offer + gap.surplus),
        "nothing to do, by card to come": open_cards * (not supply + on_offer + gap.surplus),
        "dead equipment": dead,
        "free places": free_places - on_offer,
        "wanted in the warehouse": on_offer,
        "unseen cards": standing.unseen,
        "cards to come, when near": open_cards * (steps <= NEAR),
        "types wanted": sum(map(bool, room)),
        "lacking": lacking,
        "changes": changed,
        "clearances": cleared,
        "delayed": is_delayed,
        "held up": is_held_up,
        "wait": wait,
        "wait, when near": wait * (steps <= NEAR),
        "leads": standing.lead > 0,
        "trails": standing.lead < 0,
        "leads, when near": standing.lead > 0 and steps <= NEAR,
        "trails, when near": standing.lead < 0 and steps <= NEAR,
        "attacks, with a rival near": (len(table.events[seat]) - standing.lead >= sum(needs) - NEAR)
        * (held("discard piece", 0) + held("delay", 0) + held("give piece", 0)),
    }
    if turns <= NEAR:
        soon = "next turn" if turns == 1 else "in two turns"
        if lacking:
            found[f"could win {soon}, by card to come"] = open_cards / lacking
            found[f"could win {soon}, by wait"] = wait
        else:
            found |= {
                f"wins {soon}": 1,
                f"wins {soon}, by wait": wait,
                f"wins {soon}, next up": wait == 0,
                f"wins {soon}, by surprise": steps > turns,
                f"wins {soon}, with some to spare": supply > builds or jobs < turns + held("extra work", 0),
            }
    return found


def _cards(table: OpenTable, cards: Sequence[Card]) -> Features:
    found: Features = {}
    for card in cards:
        match table.pack.designs[card]:
            case Equipment():
                found["equipment"] = found.get("equipment", 0) + 1
            case Action(effects=effects):
                for effect in effects:
                    found[_NAMES[effect.verb]] = found.get(_NAMES[effect.verb], 0) + effect.amount
            case Employee(ability=ability):
                found[f"{_NAMES[ability]} in hand"] = 1
    return found


def _fill(table: OpenTable, room: list[int], cards: Sequence[Card]) -> int:
    """Take the equipment among these cards off the room that there is for each type, and count what fits."""
    before = sum(room)
    kinds: list[Kind] = [table.pack.kind_of(card) for card in cards if table.pack.is_equipment(card)]
    for kind in kinds:
        room[kind] = max(0, room[kind] - 1)
    return before - sum(room)
