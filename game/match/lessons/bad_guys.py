"""A very short game of Bad Guys. The pupil makes a bot's moves, and is told what each one is for.

The seed is one in which those moves meet every main idea, and win. A test holds it to that.
"""

from dataclasses import replace

from game.bots import make_bot
from game.content.words import _
from game.core import Move, State
from game.match.lessons import Aside, Course, Lesson, among
from game.rules.bad_guys import RULEBOOK, moves
from game.rules.bad_guys.opening import ChooseHideout
from game.rules.bad_guys.orders import CarryOut, SecondCube
from game.rules.bad_guys.view import BadGuysView
from game.rules.rulebook import BasePack

SEED, TIMER = 142, 5


def _deal() -> tuple[State, BasePack]:
    pack = RULEBOOK.load_pack()
    return RULEBOOK.set_up(2, SEED, pack, {"first": 1, "timer": TIMER}), pack


def _move(view: BadGuysView, kind: str) -> Move:
    shortcuts = among(view, lambda move: isinstance(move, moves.ReadyMade | moves.LiftHighest))
    return shortcuts[0] if shortcuts else make_bot(RULEBOOK.id, kind).choose(view)


def _lesson(view: BadGuysView) -> Lesson:
    move = _move(view, "normal")
    alike: list[Move] = [move]
    if isinstance(move, moves.FixTile):  # the table starts it at a good spin, which may be another one
        alike += among(view, lambda it: isinstance(it, moves.FixTile) and replace(it, spin=move.spin) == move)
    return Lesson(*(_in_the_city(view, move) or _on_the_mat(view, move)), alike, _asides(view, move))


def _asides(view: BadGuysView, move: Move) -> list[Aside]:
    asides = []
    if isinstance(view.question, ChooseHideout):
        text = _("Your cubes on the city score every round. When the timer reaches 1, the most points win.")
        asides.append(Aside(_("Points and the timer"), text, "track"))
        text = _(
            "A location's small squares hold cubes. Dice name its colour and number, to drop tiles and "
            "heroes."
        )
        asides.append(Aside(_("The city"), text, "city"))
    if isinstance(move, moves.GiveOrders) and view.table.round == 1:
        text = _(
            "Move a unit, Collect its tiles, Terrorize to place a cube, or pay to Lure a hero onto a rival."
        )
        asides.append(Aside(_("Four orders"), text, "orders"))
    if isinstance(move, moves.March):
        text = _(
            "Then each active hero lands at random, and runs the timer down by one. It sends home units on "
            "trucks that it passes."
        )
        asides.append(Aside(_("Heroes"), text, "heroes"))
        text = _(
            "A hero fights whoever is there: dice plus strength. Lose, and those units go home and the "
            "cubes there are cleared."
        )
        asides.append(Aside(_("Fights"), text, "heroes"))
    if isinstance(move, moves.PlaceSkill):
        text = _(
            "You pay with active tokens of Power, Respect and Connections. Your cubes earn spent ones back."
        )
        asides.append(Aside(_("Supply"), text, "supply"))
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
            return _("The last round"), _(
                "Heroes run the timer down. When it reaches 1, the most points win."
            )
        case moves.GiveOrders():
            return _("New orders"), _(
                "Terrorize where there is a square, Collect where there are tiles, else Move."
            )
        case moves.Terrorize() if isinstance(view.question, SecondCube):
            return _("A second cube"), _("Your skill lets you place another cube at once.")
        case moves.Terrorize() if view.table.round == 2:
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
        case moves.March():
            return _("Move"), _(
                "Go next door, or anywhere beside your cubes. Next round, the unit can work there."
            )
        case moves.Collect():
            return _("Collect"), _("Take every tile where the unit stands. Tiles build your schemes.")
        case moves.Fight() | moves.Auction() | moves.Bid() | moves.Concede() | moves.Pay():
            return _("A dispute"), _(
                "Two villains can't share a space. They fight with dice, or both agree to bid."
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
        case moves.KeepScheme():
            return _("Plan a scheme"), _(
                "You work on two schemes at a time. Lay tiles of a scheme's colour around it to score 6 "
                "points."
            )
        case moves.PlaceSkill(skill):
            return _("Place a skill"), _("Only a placed skill works. {name}: {text}").format(
                name=view.table.pack.skills[skill].name, text=view.table.pack.skills[skill].text_at(1)
            )
        case moves.FixTile(for_skills=True):
            return _("Improve a skill"), _("Each edge of its own colour that faces a skill raises its level.")
        case moves.FixTile():
            return _("Fix a tile"), _(
                "An edge of the scheme's colour must face it. The scheme shows how many it has."
            )
        case moves.Conduct():
            return _("Conduct it!"), _(
                "A finished scheme seizes a location: all its squares and tiles are yours."
            )
        case moves.LiftHighest() | moves.Lift():
            return _("Earn"), _("Your cubes score now, and lift spent tokens back towards active.")
        case moves.Done():
            return _("Done spending"), _(
                "After the heroes have moved, you may shop and fix tiles. That is all for now."
            )
    return _("The shop"), _("Supply buys tiles and goons, and spare tiles sell for supply.")


COURSE = Course(_deal, _lesson, lambda view: _move(view, "easy"))
