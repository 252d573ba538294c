"""Attacks, auctions and Lures, each tried on the rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import Move
from game.games.bad_guys.bots.judge import Judge, Outcome
from game.games.bad_guys.bots.rehearsal import Rehearsal
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.contests import Contest, Dispute, Propose, Raise
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.heroes import AttackHero, ChooseLanding
from game.games.bad_guys.rules.moves import Auction, Bid, ChooseSpace, Concede, Fight, Lure
from game.games.bad_guys.rules.orders import CarryOut
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.table import Phase, Table, put

Party = tuple[int, ...]
"""Units that go in together."""

NEVER = -1e9


def with_those_there(table: Table, seat: int, party: Party, space: Space) -> Party:
    return tuple(sorted({*party, *table.units_at(seat, space)}))


def first_odds(table: Table, seat: int, party: Party, space: Space) -> float:
    """Against the first hero there, or else the rival."""
    units = with_those_there(table, seat, party, space)
    if space in table.hero_spaces:
        return fights.odds(*fights.against_hero(table, seat, units, table.heroes_at(space)[0], space))
    rival = table.occupant(space, other_than=seat)
    return 1.0 if rival is None else fights.odds(*fights.against_rival(table, seat, units, rival, space))


def _march(world: Rehearsal, seat: int, party: Party, space: Space) -> Rehearsal:
    for unit in party:
        world.move_units(seat, (unit,), space, Why.ORDERED)
    return world


def battle(judge: Judge, seat: int, party: Party, space: Space) -> Outcome:
    """Going in, and fighting all who are there."""
    heroes = [AttackHero(seat, space)] if space in judge.table.hero_spaces else []
    contest = Contest(seat, party[0] if party else 0, space)
    return judge.rehearse(lambda world: _march(world, seat, party, space).then(*heroes, contest))


def attack(judge: Judge, party: Party, space: Space) -> float:
    """What going in is worth. It counts on an auction only where the rival would agree, or has no say."""
    table, seat = judge.table, judge.seat
    fight, rival = battle(judge, seat, party, space), table.occupant(space, other_than=seat)
    is_hero = space in table.hero_spaces
    worth = judge.lead(fight.gains) + judge.taste("hunt" if is_hero else "attack")
    if fight.chance < judge.weights.caution:
        worth = NEVER
    if not is_hero and rival is not None:
        dispute = Dispute(seat, party[0] if party else 0, rival, space)
        is_forced = forces_auction(table, dispute, party)
        if is_forced or (worth > NEVER and judge.perk("outbid") > 0):
            sale = auction(judge, dispute, party)
            is_agreed = is_forced or judge.lead(sale.gains, rival) >= judge.lead(fight.gains, rival)
            if is_agreed and sale.winner == seat:
                worth = max(worth, judge.lead(sale.gains) + judge.taste("outbid"))
    return worth + judge.taste("join") * (len(with_those_there(table, seat, party, space)) > 1)


def forces_auction(table: Table, dispute: Dispute, party: Party) -> bool:
    world = _march(Rehearsal.of(table), dispute.mover, party, dispute.space)
    Propose(dispute.mover, dispute).answer(world, Auction())
    return isinstance(world.stack[-1], Raise)


# Auctions


class Sale(NamedTuple):
    winner: int
    gains: list[float]
    limits: dict[int, int]
    """The most that each side would bid."""


def auction(judge: Judge, dispute: Dispute, party: Party = ()) -> Sale:
    """How it would end if each side bid up to what winning is worth to it."""
    table, mover, defender = judge.table, dispute.mover, dispute.defender

    def if_won_by(seat: int) -> list[float]:
        loser = Raise(dispute.other_than(seat), dispute, 0)
        return judge.rehearse(
            lambda world: loser.answer(_march(world, mover, party, dispute.space), Concede())
        ).gains

    gains, costs, limits = {seat: if_won_by(seat) for seat in (mover, defender)}, {}, {}
    there = _march(Rehearsal.of(table), mover, party, dispute.space)
    for seat in gains:
        means = supply.active(table.tracks[seat])
        bids = len(Raise(seat, dispute, 0).options(there)) - 1
        prices = (max(0, bid - bids + sum(means)) for bid in range(bids + 1))
        costs[seat] = [judge.cost(seat, _evenly(price, means)) for price in prices]
        at_stake = judge.lead(gains[seat], seat) - judge.lead(gains[dispute.other_than(seat)], seat)
        at_stake += judge.taste("outbid") * (seat == judge.seat)
        limits[seat] = sum(cost < at_stake for cost in costs[seat][1:])
    if limits[mover] >= max(1, limits[defender]):
        winner, bid = mover, max(1, limits[defender])
    else:
        winner, bid = defender, limits[mover] and limits[mover] + 1
    gains[winner][winner] -= costs[winner][bid]
    return Sale(winner, gains[winner], limits)


def _evenly(price: int, means: supply.Payment) -> supply.Payment:
    left = list(means)
    for _ in range(price):
        left[left.index(max(left))] -= 1
    return tuple(had - kept for had, kept in zip(means, left, strict=True))


def propose(judge: Judge, question: Propose) -> Move:
    dispute = question.dispute
    fight, sale = battle(judge, dispute.mover, (), dispute.space), auction(judge, dispute)
    is_hopeless = fight.chance == (judge.seat != dispute.mover)
    taste = judge.taste("outbid") * (sale.winner == judge.seat) - judge.taste("attack")
    return Auction() if is_hopeless or judge.lead(sale.gains) + taste >= judge.lead(fight.gains) else Fight()


def bid(judge: Judge, question: Raise) -> Move:
    """Straight to what the rival won't top, if it is worth that."""
    limits = auction(judge, question.dispute).limits
    own, rivals = limits[judge.seat], limits[question.dispute.other_than(judge.seat)]
    return Bid(max(question.highest + 1, min(own, rivals))) if own > question.highest else Concede()


# Lures


def landing(judge: Judge, lurer: int | None, hero: Cape, space: Space) -> Outcome:
    def land(world: Rehearsal) -> None:
        world.phase, world.awake = Phase.HEROES, hero + 1
        ChooseLanding(judge.seat, hero, ()).answer(world, ChooseSpace(space))

    lured = Rehearsal.of(judge.table)
    lured.lured_by = put(lured.lured_by, hero, lurer)
    return judge.at(lured).rehearse(land)


def best_landing(judge: Judge, heroes: Sequence[Cape], is_thorough: bool) -> tuple[float, Cape, Space]:
    return max(
        (judge.lead(landing(judge, judge.seat, hero, space).gains), hero, space)
        for hero, space in dict.fromkeys(_landings(judge, heroes, is_thorough))
    )


def _landings(judge: Judge, heroes: Sequence[Cape], is_thorough: bool) -> Iterator[tuple[Cape, Space]]:
    """Where rivals have most to lose, there or all round; and where its own units might win a token."""
    table, seat, stakes = judge.table, judge.seat, judge.stakes(judge.seat)
    locations = range(len(table.pack.locations))
    harm = [-sum([stakes[each] for each in cubes]) for cubes in table.cubes]
    around = max(locations, key=lambda at: harm[at] + sum([harm[each] for each in table.pack.neighbours[at]]))
    for each in table.seats:
        for space in set(table.positions[each]):
            harm[space] -= stakes[each]
    here = sorted(locations, key=lambda at: -harm[at] * (not table.conducted[at]))
    own = [space for space in table.positions[seat] if space in locations]
    for hero in heroes if is_thorough else heroes[-2:]:
        yield from ((hero, space) for space in (around, *here[: judge.weights.breadth * is_thorough or 1]))
    wanted = [hero for hero in heroes if is_thorough or hero not in table.hero_tokens[seat]]
    for hero in wanted[: judge.weights.breadth] if own else ():
        yield hero, max(own, key=own.count)


def lure(judge: Judge, moves: Sequence[Lure]) -> tuple[float, Lure]:
    """The best of them, with its worth."""
    heroes = sorted({move.hero for move in moves})
    worth, hero, _space = best_landing(judge, heroes, is_thorough=False)
    move = min(
        (move for move in moves if move.hero is hero), key=lambda move: judge.cost(judge.seat, move.payment)
    )
    guess = judge.weights.lure * judge.lasting  # which the landing replaces
    return worth + judge.answering(CarryOut(judge.seat), move) - guess + judge.taste("lure"), move
