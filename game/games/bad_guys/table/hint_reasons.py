"""Why the hint is what it is. Each figure is read off the rules, as the bot read it."""

from fractions import Fraction

from game.bots.advice import Advice
from game.content.words import _, ngettext
from game.core import Move
from game.games.bad_guys.bots import fighting, orders
from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.bots.players import HardBot, judge_for
from game.games.bad_guys.bots.rehearsal import Rehearsal
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.contests import Dispute, Propose, Raise
from game.games.bad_guys.rules.heroes import ChooseLanding
from game.games.bad_guys.rules.opening import ChooseHideout
from game.games.bad_guys.rules.orders import CarryOut, Muster, is_idle, ways_to_obey
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.table import Order, Orders
from game.games.bad_guys.rules.view import BadGuysView
from game.ui.tables.roster import Roster

MOST_TRIES, NEARLY_SURE = 12, 0.95


def reason(roster: Roster, view: BadGuysView, advice: Advice) -> str:
    assert view.seat is not None
    judge = judge_for(view.table, view.seat, HardBot.weights)
    return (
        _in_a_dispute(judge, view, advice.move)
        or _in_the_city(judge, view, advice.move)
        or _on_the_mat(judge, advice.move)
    )


def odds_in_words(chance: float) -> str:
    if chance in (0, 1):
        return _("you can't lose this fight.") if chance else _("you can't win this fight.")
    if chance >= NEARLY_SURE:
        return _("you win this fight at least 19 times in 20.")
    if chance <= 1 - NEARLY_SURE:
        return _("you win this fight at most once in 20.")
    odds = Fraction(chance).limit_denominator(MOST_TRIES)
    return ngettext(
        "you win this fight about once in {tries}.",
        "you win this fight about {wins} times in {tries}.",
        odds.numerator,
    ).format(wins=odds.numerator, tries=odds.denominator)


def _in_a_dispute(judge: Judge, view: BadGuysView, move: Move) -> str:
    match view.question:
        case Muster(space=space):
            return _going_in(judge, orders.muster(judge, space)[1], space)
        case Propose(dispute=dispute):
            chance = fighting.battle(judge, dispute.mover, (), dispute.space).chance
            odds = odds_in_words(chance if judge.seat == dispute.mover else 1 - chance)
            if isinstance(move, moves.Fight):
                return odds
            return _("an auction costs no goons, and {odds}").format(odds=odds)
        case Raise(dispute=dispute) if isinstance(move, moves.Bid):
            rivals = Raise(dispute.other_than(judge.seat), dispute, move.amount)
            if len(rivals.options(Rehearsal.of(judge.table))) == 1:
                return _("your rival can't top this bid.")
            return _("the space is worth the supply.")
        case Raise():
            return _("the space isn't worth a higher bid.") if view.moves[1:] else _("you can't bid more.")
    return ""


def _going_in(judge: Judge, party: fighting.Party, space: Space) -> str:
    table, seat = judge.table, judge.seat
    chance, rival = fighting.battle(judge, seat, party, space).chance, table.occupant(space, seat)
    is_unlikely = chance < judge.weights.caution and space not in table.hero_spaces
    if (
        is_unlikely
        and rival is not None
        and fighting.forces_auction(table, Dispute(seat, 0, rival, space), party)
    ):
        return _("your rival can't refuse an auction.")
    units = len(fighting.with_those_there(table, seat, party, space))
    odds = odds_in_words(chance)
    return _("with {count} units, {odds}").format(count=units, odds=odds) if units > 1 else odds


def _in_the_city(judge: Judge, view: BadGuysView, move: Move) -> str:
    table, seat = judge.table, judge.seat
    match move, view.question:
        case moves.GiveOrders(given), _:
            return _of_orders(judge, given)
        case moves.March(unit, space), _ if table.heroes_at(space) or table.occupant(space, seat) is not None:
            raid = orders.marches(judge)[0]
            return _going_in(judge, raid.party if raid and raid.space == space else (unit,), space)
        case moves.March(unit, space), _:
            squares = sum(order is Order.TERRORIZE for _worth, order in judge.jobs(seat, space))
            if not squares and not table.tiles[space]:
                return _("it is a step towards work.")
            haul = _haul(squares, len(table.tiles[space]))
            if is_idle(table, seat, unit):
                return _("for next round it has {haul}, if this gang gets a goon.").format(haul=haul)
            return _("for next round it has {haul}.").format(haul=haul)
        case moves.Terrorize(unit), _ if (
            scheme := table.conducted[table.positions[seat][unit]]
        ) and scheme.seat != seat:
            return _("this foils the scheme that guards those cubes.")
        case moves.Terrorize(victim=victim), _:
            if victim is None:
                return _("a cube scores in every round that it lasts.")
            return _("you gain a point a round, and a rival loses one.")
        case moves.Lure(hero=hero), _:
            return _of_landing(judge, hero, fighting.best_landing(judge, [hero], is_thorough=True)[2])
        case moves.ChooseSpace(space), ChooseLanding(hero=hero):
            return _of_landing(judge, hero, space)
        case moves.ChooseSpace(), ChooseHideout():
            if any(each is not None for each in table.hideouts):
                return _("no free one is less crowded by rivals.")
            return _("it is as good as any that is free.")
        case moves.Conduct(space=space), _:
            squares = table.pack.places[space].squares - table.cubes[space].count(seat)
            return _("here it takes {haul}.").format(haul=_haul(squares, len(table.tiles[space])))
    return ""


def _of_orders(judge: Judge, given: Orders) -> str:
    table, seat, world = judge.table, judge.seat, Rehearsal.of(judge.table)
    world.face = 0  # no luck is promised
    for unit, order in enumerate(given):
        for move in (
            ways_to_obey(world, seat, unit, order)[:1] if order in (Order.COLLECT, Order.TERRORIZE) else ()
        ):
            world.make(move, CarryOut(seat)).play_out()
    cubes, tiles = (
        world.cubes_of(seat) - table.cubes_of(seat),
        len(world.standby[seat]) - len(table.standby[seat]),
    )
    if cubes > 0 or tiles > 0:
        return _("if nobody interferes, these orders take {haul}.").format(haul=_haul(cubes, tiles))
    return _("there is more to gain elsewhere than where your units stand.")


def _of_landing(judge: Judge, hero: Cape, space: Space) -> str:
    table, name = judge.table, judge.table.pack.places[space].name
    if table.occupant(space) == judge.seat and not table.conducted[space]:
        odds = odds_in_words(1 - fighting.landing(judge, judge.seat, hero, space).chance)
        return _("lure it onto your own units at {place}: {odds}").format(place=name, odds=odds)
    return _("of the places tried, it does your rivals most harm at {place}.").format(place=name)


def _haul(squares: int, tiles: int) -> str:
    cubes = ngettext("a square", "{count} squares", squares).format(count=squares)
    heap = ngettext("a tile", "{count} tiles", tiles).format(count=tiles)
    if squares > 0 and tiles > 0:
        return _("{squares} and {tiles}").format(squares=cubes, tiles=heap)
    return heap if tiles > 0 else cubes


def _on_the_mat(judge: Judge, move: Move) -> str:
    table, seat, pack = judge.table, judge.seat, judge.table.pack
    match move:
        case moves.PlaceSkill(skill) | moves.ChooseSkill(skill) | moves.SwapSkill(new=skill):
            return pack.skills[skill].text_at(1)
        case moves.FixTile():
            return _of_fixing(judge, move)
        case moves.Collect() | moves.BuyTiles():
            return _("tiles finish schemes.")
        case moves.KeepScheme():
            return _("it brings more for the tiles that it needs.")
        case moves.BuyGoon(gang):
            is_needed = is_idle(table, seat, gang)
            return _("without a goon, this gang can't work.") if is_needed else _("goons win fights.")
        case moves.SellTile():
            return _("you need the supply more than this tile.")
        case moves.BuyToken():
            return _("one more token is worth more than these tiles.")
        case moves.LiftHighest():
            return _("this makes the most tokens active.")
        case moves.Done():
            return _("nothing else is worth doing now.")
    return _("of these, this leaves you best off.")


def _of_fixing(judge: Judge, move: moves.FixTile) -> str:
    table, seat = judge.table, judge.seat
    world = Rehearsal.of(table).make(move, Spend(seat))
    for skill, was, level in zip(
        table.skills[seat], table.skill_levels(seat), world.skill_levels(seat), strict=True
    ):
        if skill is not None and level > was:
            return _("it raises {skill} to level {level}.").format(
                skill=table.pack.skills[skill].name, level=level
            )
    if points := world.points[seat] - table.points[seat]:
        return _("it finishes the planning, for {points} points.").format(points=points)
    return _("tiles finish schemes.")
