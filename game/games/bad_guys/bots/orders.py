"""Steps 2 and 3. A unit stays at work for as long as that pays better than moving on."""

from collections import Counter
from collections.abc import Sequence

from game.core import Dice, Move
from game.games.bad_guys.bots import supply_cost
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.fighting import entering
from game.games.bad_guys.bots.jobs import Job, Jobs, squares_to_take
from game.games.bad_guys.bots.luring import best_lure, luring
from game.games.bad_guys.rules.moves import Collect, Done, GiveOrders, Lure, March, Terrorize
from game.games.bad_guys.rules.orders import reach
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import UNITS, Order

PATIENCE = 0.4
"""What a job elsewhere is worth beside one at hand: it takes two rounds, and a rival may get there first."""
TRUCK_SAFETY = 0.75
"""What a truck's tile is discounted by for each hero, who may sweep the unit off first (BG22)."""
WHIM_STEPS = 100
IDLING = Job(0.0, Order.NONE)


def give_orders(evaluation: Evaluation) -> GiveOrders:
    """Gangs are asked first, so that it is one of them that stays behind to work or to lure."""
    table, jobs, lure = evaluation.table, Jobs(evaluation), best_lure(evaluation)
    taken: Counter[Space] = Counter()
    orders = dict.fromkeys(UNITS, Order.NONE)
    for unit in reversed(UNITS):
        here = table.positions[evaluation.seat][unit]
        job = next(iter(jobs.at(here)[taken[here] :]), IDLING)
        if lure > job.worth and Order.LURE not in orders.values():
            job = Job(lure, Order.LURE)
        near = reach(table, evaluation.seat, here)
        if job is IDLING or any(marching(jobs, unit, space) > job.worth for space in near):
            orders[unit] = Order.MOVE
        else:
            orders[unit] = job.order
            taken[here] += job.order is not Order.LURE
    return GiveOrders(tuple(orders.values()))


def marching(jobs: Jobs, unit: int, space: Space) -> float:
    """The worth of moving there: the fights on arriving, and then the jobs that our other units leave."""
    evaluation = jobs.evaluation
    table, positions = evaluation.table, evaluation.table.positions[evaluation.seat]
    if space == positions[unit] and space not in table.hero_spaces:
        return 0.0
    odds, gain = entering(evaluation, unit, space)
    if odds < evaluation.style.least_odds:
        return 0.0
    if not evaluation.pack.is_location(space):
        odds *= TRUCK_SAFETY**table.awake
    friends = positions.count(space) - (positions[unit] == space)
    work, weight = 0.0, PATIENCE
    for job in jobs.at(space)[friends : friends + evaluation.rounds_left - 1]:
        work, weight = work + weight * job.worth, weight * evaluation.style.foresight
    return gain + odds * (work + evaluation.style.roaming * jobs.prospect(space))


def carry_out(evaluation: Evaluation, moves: Sequence[Move], dice: Dice) -> Move:
    """Moves come last: new cubes widen the territory, and a lost fight sends a whole space home."""
    if terror := [move for move in moves if isinstance(move, Terrorize)]:
        return terrorize(evaluation, terror)
    if collect := next((move for move in moves if isinstance(move, Collect)), None):
        return collect
    return _lure(evaluation, moves) or _march(evaluation, moves, dice) or Done()


def terrorize(evaluation: Evaluation, moves: Sequence[Terrorize]) -> Terrorize:
    """First where there is room for a second cube, which a skill gives only so often."""
    positions = evaluation.table.positions[evaluation.seat]

    def appeal(move: Terrorize) -> tuple[bool, float]:
        has_room = len(squares_to_take(evaluation, positions[move.unit])) > 1
        return has_room, evaluation.style.provocation if move.victim is None else evaluation.spite[
            move.victim
        ]

    return max(moves, key=appeal)


def _lure(evaluation: Evaluation, moves: Sequence[Move]) -> Lure | None:
    """One that can be paid for must be (BG16)."""
    lures = [move for move in moves if isinstance(move, Lure)]
    gains = {hero: luring(evaluation, hero) for hero in {lure.hero for lure in lures}}
    worth = {lure: gains[lure.hero] - supply_cost.price(evaluation, lure.payment) for lure in lures}
    return max(lures, key=worth.__getitem__, default=None)


def _march(evaluation: Evaluation, moves: Sequence[Move], dice: Dice) -> March | None:
    """The best destination of the first unit that has one worth going to."""
    jobs, marches = Jobs(evaluation), [move for move in moves if isinstance(move, March)]
    for unit in UNITS:
        if own := [march for march in marches if march.unit == unit]:
            worths = [marching(jobs, unit, march.space) * _fancy(evaluation, dice) for march in own]
            if (best := max(worths)) > 0:
                return dice.pick([march for march, worth in zip(own, worths, strict=True) if worth == best])
    return None


def _fancy(evaluation: Evaluation, dice: Dice) -> float:
    whim = evaluation.style.whim
    return 1 - whim * dice.below(WHIM_STEPS) / WHIM_STEPS if whim else 1.0
