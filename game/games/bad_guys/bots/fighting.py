"""What a fight is worth, going by its odds, and how much to bid instead."""

from typing import NamedTuple

from game.games.bad_guys.bots import supply_cost
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.jobs import Jobs, eviction
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.contests import GOONS_LOST_BY_LOSERS, GOONS_LOST_BY_WINNERS, Dispute
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.moves import Auction, Bid, Concede, Fight, GoIn, Join
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.table import MOST_GOONS, POINTS_FOR_A_TOKEN, Order
from game.games.bad_guys.rules.targets import Occasion
from game.rules.language.syntax import Do

SUPPLY_LOST_TO_A_HERO = 0.8
ODDS_WORTH_A_MOVE = 0.25
SPOILT_ORDER = 0.5
"""In cubes, for each Collect or Terrorize that a rival has yet to carry out there."""
SHARE_OF_JOBS_AT_STAKE = 0.4
"""Whoever loses a space finds other work, so only part of what it offers is at stake."""


class FightValue(NamedTuple):
    odds: float
    """The chance of holding the space afterwards."""
    worth: float
    """All else that is won and lost, on average."""


NO_FIGHT = FightValue(1.0, 0.0)


def entering(evaluation: Evaluation, unit: int, space: Space) -> FightValue:
    """The fights that await a unit which moves there: the heroes first, and then any rival (BG28)."""
    table, seat = evaluation.table, evaluation.seat
    rival = table.occupant(space, other_than=seat)
    if rival is None and space not in table.hero_spaces:
        return NO_FIGHT
    units = tuple(sorted({unit, *table.units_at(seat, space)}))
    gambles = [meeting_hero(evaluation, seat, units, hero, space) for hero in table.heroes_at(space)]
    if rival is not None:
        gambles.append(_attacking_rival(evaluation, unit, rival, space))
    odds, worth = NO_FIGHT
    for gamble in gambles:
        odds, worth = odds * gamble.odds, worth + odds * gamble.worth
    return FightValue(odds, worth)


def meeting_hero(
    evaluation: Evaluation, owner: int, units: tuple[int, ...], hero: Cape, space: Space
) -> FightValue:
    """The owner's odds, and the worth to us. Everyone scores for a beaten hero, so that gains nothing."""
    table, script = evaluation.table, evaluation.pack.line_up[hero].script
    routs = (each.amount.number for each in script.effects if isinstance(each, Do) and each.verb == "rout")
    taken = MOST_GOONS if "wipe-out" in script.verbs else sum(routs)
    crew, foe = fights.against_hero(table, owner, units, hero, space)
    odds, stake = fights.odds(crew, foe), evaluation.stake_in(owner)
    token = 0 if hero in table.hero_tokens[owner] else POINTS_FOR_A_TOKEN
    won = stake * (token - _goons_lost(evaluation, crew, GOONS_LOST_BY_WINNERS))
    losses = SUPPLY_LOST_TO_A_HERO + _goons_lost(evaluation, crew, taken)
    lost = eviction(evaluation, owner, space) - stake * losses + clearing(evaluation, hero, space)
    return FightValue(odds, odds * won + (1 - odds) * lost)


def clearing(evaluation: Evaluation, hero: Cape, space: Space) -> float:
    """What we gain from the cubes that a hero removes by winning there (BG25, BG26, BG40)."""
    table, verbs = evaluation.table, evaluation.pack.line_up[hero].script.verbs
    around = evaluation.pack.neighbours[space] if "clear-around" in verbs else ()
    swept = (space, *around) if around or "clear-here" in verbs else ()
    owners = (owner for each in swept for owner in table.cubes[each])
    return -evaluation.cube * sum(map(evaluation.stake_in, owners))


def muster(evaluation: Evaluation, space: Space, joins: list[Join]) -> Join | GoIn:
    """Units join, the one that helps most first, for as long as each betters the odds by enough."""
    table, seat = evaluation.table, evaluation.seat
    heroes, rival, crew = table.heroes_at(space), table.occupant(space, seat), table.units_at(seat, space)

    def odds(*more: int) -> float:
        if heroes:
            return fights.odds(*fights.against_hero(table, seat, crew + more, heroes[0], space))
        assert rival is not None
        return fights.odds(*fights.against_rival(table, seat, crew + more, rival, space))

    best = max(joins, key=lambda join: odds(join.unit))
    return best if odds(best.unit) > odds() + ODDS_WORTH_A_MOVE else GoIn()


def proposal(evaluation: Evaluation, dispute: Dispute) -> Fight | Auction:
    """An auction suits the side that can outbid, and also the side that would lose goons for nothing."""
    is_mover, stake = evaluation.seat == dispute.mover, _stake(evaluation, dispute)
    sides = dispute.sides(evaluation.table)
    fight = _brawl(evaluation, *(sides if is_mover else sides[::-1]))
    fighting = fight.odds * stake + fight.worth - evaluation.style.reluctance
    return Auction() if _auction(evaluation, dispute) > fighting else Fight()


def bid(evaluation: Evaluation, dispute: Dispute, highest: int) -> Bid | Concede:
    return Bid(highest + 1) if highest < _highest_bid(evaluation, dispute) else Concede()


def _auction(evaluation: Evaluation, dispute: Dispute) -> float:
    """Its worth to us, if the rival bids as we would in their place."""
    rival = Evaluation(evaluation.table, dispute.other_than(evaluation.seat))
    ours, theirs = _highest_bid(evaluation, dispute), _highest_bid(rival, dispute)
    if ours > theirs:
        return _stake(evaluation, dispute) - supply_cost.price_of_any(evaluation, theirs + 1)
    return evaluation.spite[rival.seat] * supply_cost.price_of_any(rival, ours)


def _highest_bid(evaluation: Evaluation, dispute: Dispute) -> int:
    stake, means = _stake(evaluation, dispute), sum(supply.active(evaluation.table.tracks[evaluation.seat]))
    return next((n for n in range(means, 0, -1) if supply_cost.price_of_any(evaluation, n) < stake), 0)


def _stake(evaluation: Evaluation, dispute: Dispute) -> float:
    """How much better it is to hold the space than to be sent home from it."""
    space, rival = dispute.space, dispute.other_than(evaluation.seat)
    jobs = SHARE_OF_JOBS_AT_STAKE * sum(job.worth for job in Jobs(evaluation).at(space))
    return jobs + _ousting(evaluation, rival, space) - _ousting(evaluation, evaluation.seat, space)


def _attacking_rival(evaluation: Evaluation, unit: int, rival: int, space: Space) -> FightValue:
    odds, goons = _brawl(
        evaluation, *fights.against_rival(evaluation.table, evaluation.seat, (unit,), rival, space)
    )
    return FightValue(odds, goons + odds * _ousting(evaluation, rival, space) - evaluation.style.reluctance)


def _ousting(evaluation: Evaluation, owner: int, space: Space) -> float:
    """What we gain if that seat's units are sent home in step 3, perhaps before they have acted."""
    orders = evaluation.table.orders_left[owner]
    spoilt = sum(
        orders[unit] in (Order.COLLECT, Order.TERRORIZE) for unit in evaluation.table.units_at(owner, space)
    )
    return (
        eviction(evaluation, owner, space)
        - evaluation.stake_in(owner) * spoilt * SPOILT_ORDER * evaluation.cube
    )


def _brawl(evaluation: Evaluation, ours: Side, theirs: Side) -> FightValue:
    """A fight with a rival, counting only the goons."""
    assert theirs.seat is not None
    odds, spite = fights.odds(ours, theirs), evaluation.spite[theirs.seat]
    few, many = GOONS_LOST_BY_WINNERS, GOONS_LOST_BY_LOSERS
    won = spite * _goons_lost(evaluation, theirs, many) - _goons_lost(evaluation, ours, few)
    lost = spite * _goons_lost(evaluation, theirs, few) - _goons_lost(evaluation, ours, many)
    return FightValue(odds, odds * won + (1 - odds) * lost)


def _goons_lost(evaluation: Evaluation, side: Side, each: int) -> float:
    assert side.seat is not None
    fight = Occasion(evaluation.table.positions[side.seat][side.units[0]], side.units)
    return evaluation.goon * sum(fights.goons_lost(evaluation.table, side.seat, fight, each).values())
