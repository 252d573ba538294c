"""A very short game of Bad Guys. Both sides follow simple rules, and each of the pupil's moves is explained.

The dice are those with which such play meets every main idea, suffers no setback that teaches nothing, and
wins. A test holds them to that, and `python -m tests.games.bad_guys.test_tutorial` finds others.
"""

from dataclasses import replace

from game.content.words import _
from game.core import Move, State
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.hexes import Fixed
from game.games.bad_guys.rules.opening import ChooseHideout
from game.games.bad_guys.rules.orders import ChooseOrders, destinations, ways_to_obey
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import UNITS, Order, Table
from game.games.bad_guys.rules.view import BadGuysView
from game.match.tutorial import PUPIL, Aside, Course, Lesson, among, parting_advice
from game.playable import Playable
from game.rules.rulebook import BasePack

LUCK = 164
_A_FIGHT = 99
OPTIONS = {"first": 1, "timer": 5, "villains": "baron-gridlock,madame-migraine"}
"""Neither villain wears the blue of the coach's arrows."""


def _deal(game: Playable) -> tuple[State, BasePack]:
    """The plainest schemes lie on top, a colour at a time."""
    pack = game.load_pack()
    state = game.set_up(2, 0, pack, OPTIONS)
    assert isinstance(state, BadGuys)
    schemes, copies = state.pack.schemes, sorted(state.scheme_pile)
    order = [
        (len(schemes[at].asks), abs(schemes[at].size - 4), index - copies.index(at), schemes[at].colour, at)
        for index, at in enumerate(copies)
    ]
    state.scheme_pile, state.luck = tuple(each[-1] for each in sorted(order)), LUCK
    return state, pack


def plain_move(view: BadGuysView) -> Move:
    assert view.question
    table, seat = view.table, view.question.seat
    if isinstance(view.question, ChooseOrders):
        return moves.GiveOrders(_plain_orders(table, seat))
    return max(view.moves, key=lambda move: _liking(table, seat, move))


def _plain_orders(table: Table, seat: int) -> tuple[Order, ...]:
    """Just what the lesson advises. Of units that stand together, one takes each job."""
    taken, orders = set(), []
    for unit in reversed(UNITS):
        here = table.positions[seat][unit]
        jobs = (job for job in (Order.COLLECT, Order.TERRORIZE) if (here, job) not in taken)
        order = next((job for job in jobs if ways_to_obey(table, seat, unit, job)), Order.MOVE)
        if unit < 2 and any(
            _liking_for(table, seat, unit, at) == _A_FIGHT for at in destinations(table, seat, unit)
        ):
            order = Order.MOVE
        taken.add((here, order))
        orders.append(order)
    return tuple(reversed(orders))


def _liking(table: Table, seat: int, move: Move) -> float:
    """Above 0 if it is better than stopping. The rival picks no fights and buys nothing."""
    match move:
        case moves.ReadyMade() | moves.LiftHighest() | moves.Collect() | moves.Terrorize() | moves.Fight():
            return 20
        case moves.ChooseSpace(space):  # the pupil's hideout is as near to the rival's as can be
            home, rival = table.pack.places[space], table.pack.places[table.hideouts[1 - PUPIL] or 0]
            return -abs(home.q - rival.q) - abs(home.r - rival.r) - abs(sum(home.hex) - sum(rival.hex))
        case moves.March(unit, space):
            return _liking_for(table, seat, unit, space)
        case moves.Conduct(space=space):
            return 10 + table.pack.places[space].squares - table.cubes[space].count(seat)
        case moves.FixTile(for_skills=False) if seat == PUPIL:
            served = table.pack.planning.served(
                move.slot, Fixed(move.tile, move.spin), table.plan_colours(seat)
            )
            return 5 + sum(0.5 + table.plan_edges(seat)[each] / 10 for each in served)
        case moves.BuyGoon(payment=(1, 1, 1)):
            return 2 if seat == PUPIL and table.round == 1 and max(table.goons[seat]) == 1 else -1
        case moves.PlaceSkill():
            return 2 if seat == PUPIL and table.timer <= 2 and set(table.skills[seat]) == {None} else -1
        case moves.Join():
            return 1
    return 0 if isinstance(move, moves.Done | moves.GoIn) else -1


def _liking_for(table: Table, seat: int, unit: int, space: Space) -> float:
    """Trucks are left out, since being swept off one is a poor first lesson."""
    if not table.pack.is_location(space):
        return -1
    if table.heroes_at(space):
        return _A_FIGHT if seat == PUPIL and not table.hero_tokens[seat] else -1
    if table.occupant(space, other_than=seat) is not None:
        return _A_FIGHT if seat == PUPIL and table.timer <= 2 else -1
    squares = table.pack.places[space].squares - table.cubes[space].count(seat)
    return 0.5 + (2 * len(table.tiles[space]) + squares) / (1 + 2 * len(table.units_at(seat, space)))


def _lesson(view: BadGuysView) -> Lesson:
    move = plain_move(view)
    alike: list[Move] = [move]
    if isinstance(move, moves.FixTile):  # the table starts it at a good spin, which may be another one
        alike += among(view, lambda it: isinstance(it, moves.FixTile) and replace(it, spin=move.spin) == move)
    return Lesson(*(_in_the_city(view, move) or _on_the_mat(view, move)), alike, _asides(view, move))


def _asides(view: BadGuysView, move: Move) -> list[Aside]:
    table, asides = view.table, []
    if isinstance(view.question, ChooseHideout):
        text = _(
            "Each panel shows a player's points, and in gold what the round will add. When the timer at the "
            "top reaches 1, the most points win."
        )
        asides.append(Aside(_("Points and the timer"), text, "players"))
        text = _(
            "Each location has small squares for cubes. Yours score in every round, and turn the hex your "
            "colour. Tiles appear wherever the dice say."
        )
        asides.append(Aside(_("The city"), text, "city"))
    if isinstance(move, moves.GiveOrders) and table.round == 1:
        text = _(
            "Move a unit, Collect its tiles, Terrorize to place a cube, or pay to Lure a hero onto a rival."
        )
        asides.append(Aside(_("Four orders"), text))
    if isinstance(move, moves.BuyGoon):
        text = _(
            "A hero has left the tower! Each round it lands at random and lowers the timer. High scores "
            "wake more heroes."
        )
        asides.append(Aside(_("Heroes"), text, "heroes"))
        text = _("Now you may shop. You pay with active tokens of Power, Respect and Connections.")
        asides.append(Aside(_("Supply"), text, "supply"))
    if isinstance(move, moves.GiveOrders) and table.round == 2:
        text = _(
            "A hero fights whoever it lands on. A gang rolls a die and adds its goons, the number on it. A "
            "villain adds 5."
        )
        asides.append(Aside(_("Fights"), text))
        text = _(
            "Lose, and you go home and your cubes there are cleared. Win, and everyone scores 5, and you "
            "get 5 more at the end."
        )
        asides.append(Aside(_("What is at stake"), text))
    if isinstance(move, moves.GiveOrders) and table.round == 3:
        text = _(
            "The shield shows what a hero could cost you in each place. The wheel zooms in, and M opens "
            "your mat."
        )
        asides.append(Aside(_("A closer look"), text, "tools"))
    if isinstance(move, moves.Done) and table.timer <= 1:
        asides.append(parting_advice())
    return asides


def _in_the_city(view: BadGuysView, move: Move) -> tuple[str, str] | None:
    match move:
        case moves.ChooseSpace() if isinstance(view.question, ChooseHideout):
            return _("Your hideout"), _(
                "Your villain and three gangs start here, and come back here when beaten."
            )
        case moves.GiveOrders() if view.table.round == 1:
            return _("Secret orders"), _(
                "Each round, every unit gets one order from the menu below it. Your rival is choosing theirs "
                "too."
            )
        case moves.GiveOrders() if view.table.timer <= 2:
            return _("The last round"), _("The timer is about to reach 1. Place all the cubes that you can.")
        case moves.GiveOrders():
            return _("New orders"), _(
                "Collect where there are tiles, or else Terrorize where a square isn't yours. Units with no"
                " job, or a fight to pick, Move."
            )
        case moves.Terrorize():
            return _("Terrorize"), _(
                "Put a cube on the map. Each cube scores 1 point in every round that it lasts."
            )
        case moves.March(space=space) if view.table.heroes_at(space):
            return _("Fight a hero"), _(
                "Both sides roll, and add their strength. Beating a hero is worth points."
            )
        case moves.March(space=space) if view.table.occupant(space, other_than=PUPIL) is not None:
            return _("Pick a fight"), _(
                "Move onto a rival's unit, and the loser goes home. Your odds show as you drag."
            )
        case moves.March():
            return _("Move"), _(
                "Go next door. From a place with your cube, you may cross your territory first. A unit "
                "works only where it stands."
            )
        case moves.Join():
            return _("Attack together"), _("Other units with a Move order can go in too. Each adds a die.")
        case moves.Collect():
            return _("Collect"), _("Take every tile where the unit stands. Tiles build your schemes.")
        case moves.Fight():
            return _("A dispute"), _(
                "Rivals can't share a space. With poor odds you could offer to bid supply instead, but this"
                " time, fight."
            )
    return None


def _on_the_mat(view: BadGuysView, move: Move) -> tuple[str, str]:
    match move:
        case moves.ReadyMade():
            return _("Terrorize a city"), _(
                "The most points win. First you need six skills: take the ready-made set."
            )
        case moves.KeepScheme() if view.table.round:
            return _("Scheme finished!"), _(
                "That scored 6 points, and used up its tiles. Pick the next scheme to work on."
            )
        case moves.KeepScheme():
            return _("Plan a scheme"), _(
                "You work on two schemes at a time. Lay tiles of a scheme's colour around it to score 6 "
                "points."
            )
        case moves.PlaceSkill(skill):
            card = view.table.pack.skills[skill]
            text = _("{name} starts at level 1, and rises with tiles of its colour. “{text}”").format(
                name=card.name, text=card.text_at(1)
            )
            return _("Place a skill"), text
        case moves.BuyGoon():
            return _("Hire a goon"), _("Each goon adds 1 to its gang in a fight.")
        case moves.FixTile():
            return _("Lay a tile"), _(
                "Put it beside a scheme, with that scheme's colour touching it. The scheme counts its "
                "tiles, such as 1/4."
            )
        case moves.Conduct():
            return _("Conduct it!"), _(
                "A finished scheme seizes a location: all its squares and tiles are yours."
            )
        case moves.LiftHighest() | moves.Lift():
            return _("Earn"), _(
                "Your cubes score, and lift spent tokens: Power in Red, Respect in Blue, Connections in "
                "Yellow, any in Green."
            )
    return _("Done spending"), _("There is nothing else worth buying in this round.")


COURSE = Course(_deal, _lesson, plain_move)
