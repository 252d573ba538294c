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
_SET_UP_ON_PAPER = (
    "Your Event is the equipment face up in front of you. An Objective has a row of four numbers for each "
    "number of players: Video, Sound, Light and Branding, in that order.\n"
    "If the pack has Character cards, each player takes one, and its power is always in force. They are "
    "never shuffled in. A card that says to roll needs a six-sided die."
)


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
        "The fewer the players, the more pieces it needs."
    )
    set_up = _(
        "Two to four play. Each picks one of the Objectives blind, and keeps it secret. The rest leave the "
        "game.\n"
        "Shuffle the equipment, Actions and Employees into the draw pile. Lay three cards face up as the "
        "Warehouse, and deal four each. The player to the dealer's left starts, and turns go clockwise.\n"
        "Used cards go face up to the disposal pile, which is shuffled into a new draw pile when that runs "
        "out."
    )
    turn = _(
        "Build one piece of equipment, or remove one of your own to the disposal pile.\n"
        "Also play as many Actions and Employees as you like, in any order. Then refill to four cards."
    )
    refill = _(
        "Take each card from the Warehouse, where everyone sees it, or blind from the draw pile. The "
        "Warehouse is restocked to three once you have finished.\n"
        "If you have done nothing yet this turn, you may take a new hand instead: discard yours, draw "
        "four cards, and end the turn."
    )
    actions = _(
        "An Action needs a target. Pay any cost first. Only a card marked “Answer” can stop it.\n"
        "A piece that an Action moves or discards is not your build or removal for the turn."
    )
    if pack.answers:
        answers = _(
            "An Action needs a target. Pay any cost first. Each rival may then play "
            "one card marked Answer, which takes effect first. An answer can't be answered."
        )
        actions = answers + actions[actions.index("\n") :]
    employees = _(
        "Place an Employee on one of your pieces. Each works on one piece, and is discarded if that piece "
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
        Topic("goal", _("The goal"), goal, faces(pack.objectives), _("These are for four.")),
        Topic("set-up", _("Setting up"), set_up, faces(pack.objectives[::-1]), paper_note=_SET_UP_ON_PAPER),
        Topic("turn", _("Your turn"), turn, equipment, _("Drag a card to where it should go.")),
        Topic("refill", _("The refill"), refill, saying("Warehouse", "disposal pile")),
        Topic("actions", _("Actions"), actions, faces(pack.actions)),
        Topic("employees", _("Employees"), employees, faces(pack.employees)),
        Topic("delays", _("Delays"), delays, saying("Delay")),
        Topic("care", _("Take care"), care, saying("Put a piece", "Swap", "Objective")),
    ]
