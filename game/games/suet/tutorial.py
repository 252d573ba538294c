"""Six turns of SUET, in which every kind of card is used once."""

from typing import Any

from game.content.words import _
from game.core import Move, State
from game.games.suet.rules.moves import Build, Buy, Decline, EndTurn, Play, Shield
from game.games.suet.rules.opening import Options, lay_out
from game.games.suet.rules.pack import Action, Colour, Enhancement, Instant, Pack, Setback, Trick
from game.games.suet.rules.pieces import AtComponent
from game.games.suet.rules.powers import SECOND_DRAW
from game.games.suet.rules.view import SuetView
from game.match.tutorial import PUPIL, Course, Lesson, among, parting_advice, stacked
from game.playable import Playable
from game.rules.cards import Card, unseen
from game.rules.language.syntax import AtSeat

_RIVALS_ATTACKS = 4, 6
"""Turns, counting both players'."""


def _card(pack: Pack, kind: type[Trick], verb: str) -> Card:
    """The first of its kind with that verb. Names would not do, since they are translated."""
    designs = enumerate(pack.designs)
    return next(card for card, each in designs if isinstance(each, kind) and verb in each.script.verbs)


def _deal(game: Playable) -> tuple[State, Pack]:
    pack = game.load_pack()
    assert isinstance(pack, Pack)
    state = lay_out(2, 0, pack, Options(first=1, geniuses=tuple(each.name for each in pack.geniuses[:2])))
    red, blue, _green, _purple, *rivals = range(2 * len(Colour))
    smash, spare = _card(pack, Action, "break"), _card(pack, Instant, "cheat")
    dealt = red, rivals[0], rivals[2], rivals[1], _card(pack, Instant, "block"), smash, spare, smash
    ours = blue, _card(pack, Instant, "repair"), _card(pack, Action, "extra-plays"), smash
    look = _card(pack, Instant, "look")
    theirs = look, spare, spare, spare
    extra_draw = next(card for card in pack.ends if SECOND_DRAW in pack.end_of(card, False).script.grants)
    last = extra_draw, rivals[3], look, _card(pack, Setback, "break")
    top = [*dealt, *(card for pair in zip(ours, theirs, strict=True) for card in pair), *last]
    state.deck = [*stacked(unseen(state.deck, pack.opening_market), top, state.luck), *pack.opening_market]
    return state, pack


def _lesson(view: SuetView) -> Lesson:
    pack, turn = view.pack, (view.turns + 1) // 2

    def plays(verb: str) -> list[Move]:
        return among(view, lambda move: isinstance(move, Play) and verb in pack.scripts[move.card].verbs)

    builds = among(view, lambda move: isinstance(move, Build) and move.cheat is None)
    if view.pending and view.turn != PUPIL and (blocks := plays("block")):
        text = _(
            "Your rival wants to break your Component! Block is an Instant: it costs no play, and works on "
            "a rival's turn."
        )
        return Lesson(_("Block it"), text, blocks)
    if Shield() in view.moves:
        text = _(
            "A Setback strikes whoever draws it, and ends their turn. Give up your Enhancement to "
            "block this one."
        )
        return Lesson(_("A Setback"), text, [Shield()])
    if view.pending or view.turn != PUPIL:
        text = _("Each card waits a moment in the middle, in case anyone answers it.")
        return Lesson(_("Let it happen"), text, [Decline()])
    if repairs := plays("repair"):
        text = _("A broken Component doesn't count. Repair is an Instant, so you still have your play.")
        return Lesson(_("Repair it"), text, repairs)
    if not view.plays:
        text = _("That was your one play. Your rival goes next.")
        return Lesson(_("End your turn"), text, among(view, lambda move: isinstance(move, EndTurn | Decline)))
    if turn == 1:
        text = _(
            "You win with four working Components, one of each colour. Each turn you draw, and make one play."
        )
        return Lesson(_("Build a device"), text, builds)
    if turn == 2:
        text = _(
            "Another genius's Component would use up your Cheat. Trade it for a Universal one, which shows "
            "a globe."
        )
        return Lesson(_("Go shopping"), text, among(view, lambda move: _buys_green(view, move)))
    if extra := plays("extra-plays"):
        text = _("An Action does what it says. This one costs your play, and gives you two more.")
        return Lesson(_("Play an Action"), text, extra)
    if attacks := plays("break"):
        text = _("Nothing to build? Then spoil somebody else's day.")
        return Lesson(_("Strike back"), text, attacks)
    if enhancements := among(view, lambda move: _enhances(pack, move)):
        text = _(
            "An Enhancement helps you for as long as it lies in your Lab. In a rival's, it would hinder them."
        )
        return Lesson(_("Lay an Enhancement"), text, enhancements)
    if view.labs[PUPIL].working == len(Colour) - 1:
        text = _("Your last colour belongs to another genius, so building it uses up your Cheat.")
        cheats = among(view, lambda move: isinstance(move, Build))
        return Lesson(_("Cheat to win"), text, cheats, [parting_advice()])
    return Lesson(_("Build again"), _("Watch your device take shape in the middle of the table."), builds)


def _enhances(pack: Pack, move: Any) -> bool:
    is_on_self = isinstance(move, Play) and move.target == AtSeat(PUPIL)
    return is_on_self and isinstance(pack.designs[move.card], Enhancement)


def _buys_green(view: SuetView, move: Any) -> bool:
    is_green = isinstance(move, Buy) and view.pack.colour_of(move.take) is Colour.GREEN
    return is_green and not view.may_build(PUPIL, move.give)


def _rival(view: SuetView) -> Move:
    def attacks(move: Move) -> bool:
        is_at_a_part = isinstance(move, Play) and isinstance(move.target, AtComponent)
        return is_at_a_part and view.turns in _RIVALS_ATTACKS

    return (among(view, attacks, lambda move: isinstance(move, Build)) or [view.moves[-1]])[0]


COURSE = Course(_deal, _lesson, _rival)
