"""Step 5: the best of each kind of move is tried, and the best of those is made while it gains anything."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import itemgetter
from typing import Any

from game.core import Move
from game.games.bad_guys.bots import mats
from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.bots.rehearsal import Rehearsal
from game.games.bad_guys.rules import moves as m
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.shop import SKILL_PRICE, Spend
from game.rules.language.triggers import Use

Offer = tuple[float, Move]
ByKind = dict[type, list[Any]]

SWAPS_TRIED = 3


def spend(judge: Judge, moves: Sequence[Move]) -> Move:
    offered = _by_kind(moves)
    if conducts := offered[m.Conduct]:
        return _conduct(judge, conducts)
    offers = [*_purchases(judge, offered), *_placings(judge, offered)]
    if offered[m.FixTile] and (fix := _fix(judge)):  # a new skill may want the tile
        placing = [each for each in offers if isinstance(each[1], m.PlaceSkill) and each[0] > judge.tile]
        return placing[0][1] if placing else fix
    worth, move = max(offers, key=itemgetter(0), default=(0, m.Done()))
    if worth <= 0:
        worth, move = max(_sales(judge, offered), key=itemgetter(0), default=(0, m.Done()))
    return move if worth > 0 else m.Done()


def _by_kind(moves: Sequence[Move]) -> ByKind:
    offered: ByKind = defaultdict(list)
    for move in moves:
        offered[type(move)].append(move)
    return offered


def _conduct(judge: Judge, moves: Sequence[m.Conduct]) -> Move:
    def guess(move: m.Conduct) -> float:
        is_held = judge.table.occupant(move.space, other_than=judge.seat) is not None
        return sum(worth for worth, _order in judge.jobs(judge.seat, move.space)) + is_held

    likely = sorted((move for move in moves if move.scheme == moves[0].scheme), key=guess, reverse=True)
    return max(likely[: judge.weights.breadth + 1], key=lambda move: judge.answering(Spend(judge.seat), move))


def _fix(judge: Judge) -> Move | None:
    skills, offers = mats.Skills(judge), list[Offer]()
    for tile in dict.fromkeys(judge.table.standby[judge.seat]):
        planned = [(judge.tile * edges, move) for edges, move in mats.scheme_fixes(judge, tile)]
        offers += planned
        offers += (each for each in skills.fixes(tile) if each[0] > judge.own_tiles[tile])
    return max(offers, key=itemgetter(0))[1] if offers else None


def _purchases(judge: Judge, offered: ByKind) -> Iterator[Offer]:
    table, seat, likely = judge.table, judge.seat, [*offered[Use]]
    if goons := offered[m.BuyGoon]:
        gang = min({move.gang for move in goons}, key=table.goons[seat].__getitem__)
        likely.append(
            min((move for move in goons if move.gang == gang), key=lambda it: judge.cost(seat, it.payment))
        )
    if tiles := offered[m.BuyTiles]:
        own = table.positions[seat]  # where a unit stands, they can be had for nothing
        likely.append(max(tiles, key=lambda move: (move.space not in own, judge.heap(seat, move.tiles))))
    for move in likely:
        yield judge.answering(Spend(seat), move) + judge.taste("hire") * isinstance(move, m.BuyGoon), move


def _placings(judge: Judge, offered: ByKind) -> Iterator[Offer]:
    """A skill that isn't waiting is swapped in first, if that is worth the extra supply."""
    table, seat = judge.table, judge.seat
    if not offered[m.PlaceSkill]:
        return
    skills, price = mats.Skills(judge), judge.cost(seat, SKILL_PRICE)
    worth, move = skills.to_place([*dict.fromkeys(move.skill for move in offered[m.PlaceSkill])])
    means = supply.active(table.tracks[seat])
    swaps = [each for each in offered[m.SwapSkill] if means[each.supply] == max(means) > 1]
    if swaps:
        others = sorted({each.new for each in swaps}, key=skills.adding)[-SWAPS_TRIED:]
        better, placing = skills.to_place(others)
        if better - price / len(means) > max(worth, price):
            old = min(table.waiting_skills[seat], key=skills.adding)
            yield better, next(each for each in swaps if (each.old, each.new) == (old, placing.skill))
            return
    yield worth - price, move


def _sales(judge: Judge, offered: ByKind) -> Iterator[Offer]:
    """Tiles that are left over buy a token, or the supply for one more purchase."""
    seat, tracks = judge.seat, judge.table.tracks[judge.seat]
    if tokens := offered[m.BuyToken]:
        move = min(tokens, key=lambda move: (judge.heap(seat, move.tiles), sum(tracks[move.supply])))
        yield judge.answering(Spend(seat), move), move
    if sales := offered[m.SellTile]:
        sale = min(
            sales,
            key=lambda move: (
                judge.own_tiles[move.tile],
                tracks[move.supply][supply.ACTIVE] - sum(tracks[move.supply]),
            ),
        )
        world = Rehearsal.of(judge.table).make(sale, Spend(seat))
        after, then = judge.at(world.play_out()), _by_kind(Spend(seat).options(world))
        purchases = [worth for worth, _move in (*_purchases(after, then), *_placings(after, then))]
        yield judge.lead(judge.changes(world)) + max([0, *purchases]), sale
