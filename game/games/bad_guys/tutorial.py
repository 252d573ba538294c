"""A very short game of Bad Guys. The pupil's moves come from simple rules, and each is explained.

The seed is one in which those moves meet every main idea, suffer no setback that teaches nothing, and win.
A test holds it to that.
"""

from dataclasses import replace

from game.content.words import _
from game.core import Move, State
from game.games.bad_guys.bots import BOTS
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.opening import ChooseHideout
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, SecondCube, ways_to_obey
from game.games.bad_guys.rules.table import UNITS, Order, Table
from game.games.bad_guys.rules.view import BadGuysView
from game.match.tutorial import PUPIL, Aside, Course, Lesson, among, parting_advice
from game.playable import Playable
from game.rules.rulebook import BasePack

SEED = 1848
OPTIONS = {"first": 1, "timer": 5, "villains": "the-mime,madame-migraine"}
"""Neither villain wears the blue of the coach's arrows."""


def _deal(game: Playable) -> tuple[State, BasePack]:
    pack = game.load_pack()
    return game.set_up(2, SEED, pack, OPTIONS), pack


def _bots_move(view: BadGuysView, kind: str) -> Move:
    shortcuts = among(view, lambda move: isinstance(move, moves.ReadyMade | moves.LiftHighest))
    return shortcuts[0] if shortcuts else BOTS.kinds[kind](0).choose(view)


def _pupils_move(view: BadGuysView) -> Move:
    """Trucks are left out, since being swept off one is a poor first lesson."""
    if isinstance(view.question, ChooseOrders):
        return moves.GiveOrders(_plain_orders(view.table))
    is_location = view.table.pack.is_location
    safe = among(view, lambda move: not isinstance(move, moves.March) or is_location(move.space))
    return _bots_move(replace(view, moves=tuple(safe)), "normal")


def _plain_orders(table: Table) -> tuple[Order, ...]:
    """Just what the lesson advises. Of units that stand together, one takes each job."""
    taken, orders = set(), []
    for unit in reversed(UNITS):
        here = table.positions[PUPIL][unit]
        jobs = (job for job in (Order.COLLECT, Order.TERRORIZE) if (here, job) not in taken)
        order = next((job for job in jobs if ways_to_obey(table, PUPIL, unit, job)), Order.MOVE)
        taken.add((here, order))
        orders.append(order)
    return tuple(reversed(orders))


def _lesson(view: BadGuysView) -> Lesson:
    move = _pupils_move(view)
    alike: list[Move] = [move]
    if isinstance(move, moves.FixTile):  # the table starts it at a good spin, which may be another one
        alike += among(view, lambda it: isinstance(it, moves.FixTile) and replace(it, spin=move.spin) == move)
    return Lesson(*(_in_the_city(view, move) or _on_the_mat(view, move)), alike, _asides(view, move))


def _asides(view: BadGuysView, move: Move) -> list[Aside]:
    table, asides = view.table, []
    if isinstance(view.question, ChooseHideout):
        text = _(
            "The markers show your score, {rival}'s, and the timer. When the timer reaches 1, the most "
            "points win."
        )
        rival = table.pack.villains[table.villains[1 - PUPIL]].name
        asides.append(Aside(_("Points and the timer"), text.format(rival=rival), "players"))
        text = _(
            "Each location has small squares for cubes. Your cubes score in every round. Tiles appear "
            "wherever the dice say."
        )
        asides.append(Aside(_("The city"), text, "city"))
    if isinstance(move, moves.GiveOrders) and table.round == 1:
        text = _(
            "Move a unit, Collect its tiles, Terrorize to place a cube, or pay to Lure a hero onto a rival."
        )
        asides.append(Aside(_("Four orders"), text, "city"))
    if isinstance(move, moves.PlaceSkill):
        text = _(
            "A hero has left the tower! Each round it lands at random and lowers the timer. High scores "
            "wake more heroes."
        )
        asides.append(Aside(_("Heroes"), text, "heroes"))
        text = _(
            "A hero fights whoever it lands on. A gang rolls a die and adds its goons, the number on it. A "
            "villain adds 5."
        )
        asides.append(Aside(_("Fights"), text, "city"))
        text = _(
            "Lose, and you go home and your cubes there are cleared. Win, and everyone scores 5, and you "
            "get 5 more at the end."
        )
        asides.append(Aside(_("What is at stake"), text, "heroes"))
        text = _("Now you may shop. You pay with active tokens of Power, Respect and Connections.")
        asides.append(Aside(_("Supply"), text, "supply"))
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
                "Each round, every unit gets one order. Your rival is choosing theirs too."
            )
        case moves.GiveOrders() if view.table.timer <= 2:
            return _("The last round"), _("The timer is about to reach 1. Place all the cubes that you can.")
        case moves.GiveOrders():
            return _("New orders"), _(
                "Collect where there are tiles, or else Terrorize where a square isn't yours. Units with no"
                " job Move."
            )
        case moves.Terrorize() if isinstance(view.question, SecondCube):
            return _("A second cube"), _("Your skill lets you place another cube at once.")
        case moves.Terrorize() if view.table.uses_left(PUPIL, "second-cube") > 0:
            return _("Terrorize"), _(
                "Place a cube. Once a round, your skill adds a second, if there is a square for it."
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
        case moves.Collect():
            return _("Collect"), _("Take every tile where the unit stands. Tiles build your schemes.")
        case moves.Fight() | moves.Auction() | moves.Bid() | moves.Concede() | moves.Pay():
            return _("A dispute"), _(
                "Rivals can't share a space. With poor odds you could offer to bid supply instead, but this"
                " time, fight."
            )
        case moves.LoseToken():
            return _("Beaten by a hero"), _(
                "You went home, and your cubes there are gone. It costs a supply token too."
            )
        case moves.Done() if isinstance(view.question, CarryOut):
            return _("Nothing left to gain"), _("An order that is no use may be waived.")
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
            text = _("{name} starts at level 1: “{text}”").format(name=card.name, text=card.text_at(1))
            return _("Place a skill"), text
        case moves.FixTile(for_skills=True):
            return _("Improve a skill"), _("Each edge of its own colour that faces a skill raises its level.")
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
        case moves.Done():
            return _("Done spending"), _("There is nothing else worth buying in this round.")
    return _("The shop"), _("Supply buys tiles and goons, and spare tiles sell for supply.")


COURSE = Course(_deal, _lesson, lambda view: _bots_move(view, "easy"))
