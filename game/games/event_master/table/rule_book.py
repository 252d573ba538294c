"""Event Master's pages of the rule book."""

from collections.abc import Iterable

from game.art.cards import Face
from game.content.words import _
from game.games.event_master.art import face_of
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.pack import Kind, Pack
from game.games.event_master.rules.turn import Refill
from game.games.event_master.rules.view import EventMasterView
from game.ui.tables.kit import Topic

_MOST_PICTURES = 4


def topic_of(view: EventMasterView) -> str:
    if view.question is None or isinstance(view.question, ChooseObjective):
        return "goal"
    return "refill" if isinstance(view.question, Refill) else "turn"


def topics(pack: Pack) -> list[Topic]:
    def faces(designs: Iterable[object]) -> list[Face]:
        return [face_of(pack, pack.designs.index(design), 4) for design in list(designs)[:_MOST_PICTURES]]

    def saying(*words: str) -> list[Face]:
        """The Actions whose English rules text has any of these."""
        return faces(each for each in pack.actions if any(word in each.wording(str) for word in words))

    one_of_each = {each.type: each for each in pack.equipment}
    equipment = faces(one_of_each[kind] for kind in Kind if kind in one_of_each)
    goal = _(
        "Your secret Objective lists the Video, Sound, Light and Branding that your event needs. The first "
        "Event to match its Objective exactly wins. One piece too many is no match.\n"
        "The fewer the players, the more pieces it needs. These are for four."
    )
    turn = _(
        "Build one piece of equipment, or remove one of your own by dragging it to the disposal pile.\n"
        "Also play as many Actions and Employees as you like, in any order. Then refill to four cards."
    )
    refill = _(
        "Take each card from the Warehouse, where everyone sees it, or blind from the draw pile. The "
        "Warehouse is restocked once you have finished.\n"
        "If you have done nothing yet this turn, “New hand” swaps your hand for four cards and ends the "
        "turn."
    )
    actions = _(
        "Drag an Action onto its target. Pay any cost first. Only a card marked “Answer” can stop it.\n"
        "A piece that an Action moves or discards is not your build or removal for the turn."
    )
    if pack.answers:
        answers = _(
            "Drag an Action onto its target. Each rival may then play one card marked Answer, which takes "
            "effect first. An answer can't be answered."
        )
        actions = answers + actions[actions.index("\n") :]
    employees = _(
        "Drag an Employee onto one of your pieces. Each works on one piece, and is discarded if that piece "
        "leaves.\n"
        "You may have three, and may exchange one for another from your hand."
    )
    delays = _(
        "A Delay stops you from building in your next turn, and is then discarded. You may still remove a "
        "piece, and play Actions and Employees."
    )
    care = _(
        "Every Event is checked after every card, so a careless gift or discard can make a rival win. If two "
        "match at once, whoever's turn it is wins, or else the next after them.\n"
        "Watch what rivals build, and bluff if you dare."
    )
    return [
        Topic("goal", _("The goal"), goal, faces(pack.objectives)),
        Topic("turn", _("Your turn"), turn, equipment),
        Topic("refill", _("The refill"), refill, saying("Warehouse", "disposal pile")),
        Topic("actions", _("Actions"), actions, faces(pack.actions)),
        Topic("employees", _("Employees"), employees, faces(pack.employees)),
        Topic("delays", _("Delays"), delays, saying("Delay")),
        Topic("care", _("Take care"), care, saying("Put a piece", "Swap", "Objective")),
    ]
