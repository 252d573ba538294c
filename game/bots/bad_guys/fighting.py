"""What a fight is worth, going by its odds, and how much to bid instead."""

from typing import NamedTuple

from game.bots.bad_guys import purse
from game.bots.bad_guys.jobs import Jobs, eviction
from game.bots.bad_guys.outlook import Outlook
from game.rules.bad_guys import fights, supply
from game.rules.bad_guys.contests import GOONS_LOST_BY_LOSERS, GOONS_LOST_BY_WINNERS, Dispute
from game.rules.bad_guys.fights import Side
from game.rules.bad_guys.heroes import GOONS_TAKEN
from game.rules.bad_guys.moves import Auction, Bid, Concede, Fight
from game.rules.bad_guys.pack import Cape, Knack, Space
from game.rules.bad_guys.rounds import POINTS_FOR_A_TOKEN
from game.rules.bad_guys.shop import MOST_GOONS
from game.rules.bad_guys.table import Order

SUPPLY_LOST_TO_A_HERO = 0.8
SPOILT_ORDER = 0.5
"""In cubes, for each Collect or Terrorize that a rival has yet to carry out there."""
SHARE_OF_JOBS_AT_STAKE = 0.4
"""Whoever loses a space finds other work, so only part of what it offers is at stake."""


class Gamble(NamedTuple):
    odds: float
    """The chance of holding the space afterwards."""
    worth: float
    """All else that is won and lost, on average."""


NO_FIGHT = Gamble(1.0, 0.0)


def entering(outlook: Outlook, unit: int, space: Space) -> Gamble:
    """The fights that await a unit which moves there: the heroes first, and then any rival (BG28)."""
    table, seat = outlook.table, outlook.seat
    rival = table.occupant(space, other_than=seat)
    if rival is None and space not in table.hero_spaces:
        return NO_FIGHT
    units = tuple(sorted({unit, *table.units_at(seat, space)}))
    gambles = [meeting_hero(outlook, seat, units, hero, space) for hero in table.heroes_at(space)]
    if rival is not None:
        gambles.append(_attacking_rival(outlook, unit, rival, space))
    odds, worth = NO_FIGHT
    for gamble in gambles:
        odds, worth = odds * gamble.odds, worth + odds * gamble.worth
    return Gamble(odds, worth)


def meeting_hero(outlook: Outlook, owner: int, units: tuple[int, ...], hero: Cape, space: Space) -> Gamble:
    """The owner's odds, and the worth to us. Everyone scores for a beaten hero, so that gains nothing."""
    table, taken = outlook.table, GOONS_TAKEN[hero]
    crew, foe = fights.against_hero(table, owner, units, hero, space)
    odds, stake = fights.odds(crew, foe), outlook.stake_in(owner)
    token = 0 if hero in table.hero_tokens[owner] else POINTS_FOR_A_TOKEN
    won = stake * (token - _goons_lost(outlook, crew, GOONS_LOST_BY_WINNERS))
    losses = SUPPLY_LOST_TO_A_HERO + _goons_lost(outlook, crew, MOST_GOONS if taken is None else taken)
    lost = eviction(outlook, owner, space) - stake * losses + clearing(outlook, hero, space)
    return Gamble(odds, odds * won + (1 - odds) * lost)


def clearing(outlook: Outlook, hero: Cape, space: Space) -> float:
    """What we gain from the cubes that a hero removes by winning there (BG25, BG26, BG40)."""
    if hero is Cape.BLACK:
        return 0.0
    table = outlook.table
    swept = (space, *outlook.pack.neighbours[space]) if hero is Cape.WHITE else (space,)
    owners = (owner for each in swept if not table.conducted[each] for owner in table.cubes[each])
    return -outlook.cube * sum(map(outlook.stake_in, owners))


def proposal(outlook: Outlook, dispute: Dispute) -> Fight | Auction:
    """An auction suits the side that can outbid, and also the side that would lose goons for nothing."""
    is_mover, stake = outlook.seat == dispute.mover, _stake(outlook, dispute)
    sides = fights.against_rival(outlook.table, dispute.mover, dispute.unit, dispute.defender, dispute.space)
    fight = _brawl(outlook, *(sides if is_mover else sides[::-1]))
    fighting = fight.odds * stake + fight.worth - outlook.temper.reluctance
    return Auction() if _auction(outlook, dispute) > fighting else Fight()


def bid(outlook: Outlook, dispute: Dispute, highest: int) -> Bid | Concede:
    return Bid(highest + 1) if highest < _highest_bid(outlook, dispute) else Concede()


def _auction(outlook: Outlook, dispute: Dispute) -> float:
    """Its worth to us, if the rival bids as we would in their place."""
    rival = Outlook(outlook.table, dispute.other_than(outlook.seat))
    ours, theirs = _highest_bid(outlook, dispute), _highest_bid(rival, dispute)
    if ours > theirs:
        return _stake(outlook, dispute) - purse.price_of_any(outlook, theirs + 1)
    return outlook.spite[rival.seat] * purse.price_of_any(rival, ours)


def _highest_bid(outlook: Outlook, dispute: Dispute) -> int:
    stake, means = _stake(outlook, dispute), sum(supply.active(outlook.table.tracks[outlook.seat]))
    return next((n for n in range(means, 0, -1) if purse.price_of_any(outlook, n) < stake), 0)


def _stake(outlook: Outlook, dispute: Dispute) -> float:
    """How much better it is to hold the space than to be sent home from it."""
    space, rival = dispute.space, dispute.other_than(outlook.seat)
    jobs = SHARE_OF_JOBS_AT_STAKE * sum(job.worth for job in Jobs(outlook).at(space))
    return jobs + _ousting(outlook, rival, space) - _ousting(outlook, outlook.seat, space)


def _attacking_rival(outlook: Outlook, unit: int, rival: int, space: Space) -> Gamble:
    odds, goons = _brawl(outlook, *fights.against_rival(outlook.table, outlook.seat, unit, rival, space))
    return Gamble(odds, goons + odds * _ousting(outlook, rival, space) - outlook.temper.reluctance)


def _ousting(outlook: Outlook, owner: int, space: Space) -> float:
    """What we gain if that seat's units are sent home in step 3, perhaps before they have acted."""
    orders = outlook.table.orders_left[owner]
    spoilt = sum(
        orders[unit] in (Order.COLLECT, Order.TERRORIZE) for unit in outlook.table.units_at(owner, space)
    )
    return eviction(outlook, owner, space) - outlook.stake_in(owner) * spoilt * SPOILT_ORDER * outlook.cube


def _brawl(outlook: Outlook, ours: Side, theirs: Side) -> Gamble:
    """A fight with a rival, counting only the goons."""
    assert theirs.seat is not None
    odds, spite = fights.odds(ours, theirs), outlook.spite[theirs.seat]
    few, many = GOONS_LOST_BY_WINNERS, GOONS_LOST_BY_LOSERS
    won = spite * _goons_lost(outlook, theirs, many) - _goons_lost(outlook, ours, few)
    lost = spite * _goons_lost(outlook, theirs, few) - _goons_lost(outlook, ours, many)
    return Gamble(odds, odds * won + (1 - odds) * lost)


def _goons_lost(outlook: Outlook, side: Side, each: int) -> float:
    assert side.seat is not None
    goons = outlook.table.goons[side.seat]
    loss = max(0, each - outlook.table.level(side.seat, Knack.TOUGH_GOONS))
    return outlook.goon * sum(min(loss, goons[unit]) for unit in side.units)
