"""Event Master in the workshop."""

from game.art.cards import Face
from game.content.words import _
from game.games.event_master import art
from game.games.event_master.rules.pack import Manager
from game.ui.tables.bench import Bench, Key, Section, Shown


def bench() -> Bench:
    action = {"purpose": "improve", "effects": "draw 2", "copies": 2, "picture": "brainstorm"}
    employee = {"ability": "guard", "picture": "intern"}
    needs = _("The pieces that it needs.")
    return Bench(
        sections={
            "actions": Section(_("Actions"), art.ACTION[1], _("New Action"), action),
            "employees": Section(_("Employees"), art.EMPLOYEE[1], _("New Employee"), employee),
            "equipment": Section(
                _("Equipment"), "television", _("New Equipment"), {"type": "video", "picture": "camera"}
            ),
            "objectives": Section(_("Objectives"), art.OBJECTIVE[1], _("New Objective")),
            "managers": Section(_("Managers"), "account", _("New Manager")),
        },
        keys={
            "purpose": Key(_("Purpose"), _("Shown under the picture.")),
            "answer": Key(_("Answer"), _("It is played against a rival's Action, and at no other time.")),
            "ability": Key(_("Ability"), _("What holds for as long as it is in play.")),
            "type": Key(_("Type"), _("What it counts as towards an Objective.")),
            "also": Key(_("Or else"), _("Other types that it may count as.")),
            "two": Key(_("Two players"), needs),
            "three": Key(_("Three players"), needs),
            "four": Key(_("Four players"), needs),
        },
        look=_look,
    )


def _look(shown: Shown) -> Face:
    design = shown.owner
    return art.face_of_manager(design) if isinstance(design, Manager) else art.face_of_design(design, None)
