"""What a SUET move is good for, in a few words."""

from game.content.words import _
from game.core import Move
from game.games.suet.rules.moves import Build, Buy, Choose, Discard, FreeRepair, Play, Shield, UseCheat
from game.games.suet.rules.pack import Colour, Enhancement, Trick, Verb
from game.games.suet.rules.pieces import AtAnnouncement, AtCard, AtComponent, AtSeat
from game.games.suet.rules.view import SuetView


def reason(view: SuetView, move: Move) -> str:
    assert view.seat is not None
    match move:
        case Build() if view.labs[view.seat].working == len(Colour) - 1:
            return _("this completes your device.")
        case Build() | UseCheat():
            return _("one more working Component.")
        case Buy():
            return _("that Component is more use to you than this one.")
        case Discard():
            return _("you will miss this card least.")
        case FreeRepair():
            return _("a broken Component doesn't count.")
        case Shield():
            return _("the Setback would cost more than your Enhancement.")
        case Choose():
            return _("of these, this leaves you best off.")
        case Play():
            return _of_play(view, move)
    return _("save your cards for a better moment.")


def _of_play(view: SuetView, play: Play) -> str:
    design = view.pack.designs[play.card]
    match play.target:
        case AtAnnouncement():
            return _("that card is worth a Block.")
        case AtCard():
            return _("that card will be useful to you.")
        case AtComponent(seat) | AtSeat(seat) if seat != view.seat:
            rivals = [lab.working for rival, lab in enumerate(view.labs) if rival != view.seat]
            leads = view.labs[seat].working == max(rivals) > 0
            return _("no rival is nearer to winning than this one.") if leads else _("it sets a rival back.")
    if isinstance(design, Enhancement):
        return _("its power helps you in every turn.")
    if isinstance(design, Trick) and design.repairs:
        return _("a broken Component doesn't count.")
    return (
        _("it gets more done this turn.")
        if view.pack.does(play.card, Verb.EXTRA_PLAYS)
        else _("it improves your position.")
    )
