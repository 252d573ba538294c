"""Steps 2 and 3. A unit stays at work for as long as that pays better than moving on."""

from collections import Counter
from collections.abc import Sequence

from game.bots.bad_guys import purse
from game.bots.bad_guys.fighting import entering
from game.bots.bad_guys.jobs import Job, Jobs, squares_to_take
from game.bots.bad_guys.luring import best_lure, luring
from game.bots.bad_guys.outlook import Outlook
from game.core import Dice, Move
from game.rules.bad_guys.moves import Collect, Done, GiveOrders, Lure, March, Terrorize
from game.rules.bad_guys.orders import reach
from game.rules.bad_guys.pack import Space
from game.rules.bad_guys.table import UNITS, Order

PATIENCE = 0.4
"""What a job elsewhere is worth beside one at hand: it takes two rounds, and a rival may get there first."""
TRUCK_SAFETY = 0.75
"""What a truck's tile is discounted by for each hero, who may sweep the unit off first (BG22)."""
WHIM_STEPS = 100
IDLING = Job(0.0, Order.NONE)


def give_orders(outlook: Outlook) -> GiveOrders:
    """Gangs are asked first, so that it is one of them that stays behind to work or to lure."""
    table, jobs, lure = outlook.table, Jobs(outlook), best_lure(outlook)
    taken: Counter[Space] = Counter()
    orders = dict.fromkeys(UNITS, Order.NONE)
    for unit in reversed(UNITS):
        here = table.positions[outlook.seat][unit]
        job = next(iter(jobs.at(here)[taken[here] :]), IDLING)
        if lure > job.worth and Order.LURE not in orders.values():
            job = Job(lure, Order.LURE)
        near = reach(table, outlook.seat, here)
        if job is IDLING or any(marching(jobs, unit, space) > job.worth for space in near):
            orders[unit] = Order.MOVE
        else:
            orders[unit] = job.order
            taken[here] += job.order is not Order.LURE
    return GiveOrders(tuple(orders.values()))


def marching(jobs: Jobs, unit: int, space: Space) -> float:
    """The worth of moving there: the fights on arriving, and then the jobs that our other units leave."""
    outlook = jobs.outlook
    table, positions = outlook.table, outlook.table.positions[outlook.seat]
    if space == positions[unit] and space not in table.hero_spaces:
        return 0.0
    odds, gain = entering(outlook, unit, space)
    if odds < outlook.temper.least_odds:
        return 0.0
    if not outlook.pack.is_location(space):
        odds *= TRUCK_SAFETY**table.awake
    friends = positions.count(space) - (positions[unit] == space)
    work, weight = 0.0, PATIENCE
    for job in jobs.at(space)[friends : friends + outlook.rounds_left - 1]:
        work, weight = work + weight * job.worth, weight * outlook.temper.foresight
    return gain + odds * (work + outlook.temper.roaming * jobs.prospect(space))


def carry_out(outlook: Outlook, moves: Sequence[Move], dice: Dice) -> Move:
    """Moves come last: new cubes widen the territory, and a lost fight sends a whole space home."""
    if terror := [move for move in moves if isinstance(move, Terrorize)]:
        return terrorize(outlook, terror)
    if collect := next((move for move in moves if isinstance(move, Collect)), None):
        return collect
    return _lure(outlook, moves) or _march(outlook, moves, dice) or Done()


def terrorize(outlook: Outlook, moves: Sequence[Terrorize]) -> Terrorize:
    """First where there is room for a second cube, which a skill gives only so often."""
    positions = outlook.table.positions[outlook.seat]

    def appeal(move: Terrorize) -> tuple[bool, float]:
        has_room = len(squares_to_take(outlook, positions[move.unit])) > 1
        return has_room, outlook.temper.provocation if move.victim is None else outlook.spite[move.victim]

    return max(moves, key=appeal)


def _lure(outlook: Outlook, moves: Sequence[Move]) -> Lure | None:
    lures = [move for move in moves if isinstance(move, Lure)]
    gains = {hero: luring(outlook, hero) for hero in {lure.hero for lure in lures}}
    worth = {lure: gains[lure.hero] - purse.price(outlook, lure.payment) for lure in lures}
    return max((lure for lure in lures if worth[lure] > 0), key=worth.__getitem__, default=None)


def _march(outlook: Outlook, moves: Sequence[Move], dice: Dice) -> March | None:
    """The best destination of the first unit that has one worth going to."""
    jobs, marches = Jobs(outlook), [move for move in moves if isinstance(move, March)]
    for unit in UNITS:
        if own := [march for march in marches if march.unit == unit]:
            worths = [marching(jobs, unit, march.space) * _fancy(outlook, dice) for march in own]
            if (best := max(worths)) > 0:
                return dice.pick([march for march, worth in zip(own, worths, strict=True) if worth == best])
    return None


def _fancy(outlook: Outlook, dice: Dice) -> float:
    whim = outlook.temper.whim
    return 1 - whim * dice.below(WHIM_STEPS) / WHIM_STEPS if whim else 1.0
