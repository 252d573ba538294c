"""Four turns of Event Master, towards an Objective that is cut down to four pieces."""

from dataclasses import replace

from game.content.words import _
from game.core import Move, State
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, Play, Remove, Take
from game.games.event_master.rules.opening import ChooseObjective, Options, lay_out
from game.games.event_master.rules.pack import Kind, Needs, Pack
from game.games.event_master.rules.pieces import Gift
from game.games.event_master.rules.turn import Refill
from game.games.event_master.rules.view import EventMasterView
from game.match.tutorial import PUPIL, Course, Lesson, among, parting_advice, stacked
from game.playable import Playable

_PRACTICE = Needs(video=1, sound=2, light=1)
_GUARD, _BLOW, _GIFT, _OVERTIME = "security", "blown-fuse", "sponsors-gift", "overtime"


def _card(pack: Pack, picture: str) -> int:
    """By its picture, which is the same in every language."""
    return [each.picture for each in pack.designs].index(picture)


def _deal(game: Playable) -> tuple[State, Pack]:
    pack = game.load_pack()
    assert isinstance(pack, Pack)
    pack = replace(pack, objectives=tuple(replace(each, two=_PRACTICE) for each in pack.objectives))
    state = lay_out(2, 0, pack, Options(first=1))
    video, sound, light, branding = (
        [card for card in pack.draw_pile if pack.is_equipment(card) and pack.kind_of(card) is kind]
        for kind in Kind
    )
    guard, blow, gift, overtime = (_card(pack, name) for name in (_GUARD, _BLOW, _GIFT, _OVERTIME))
    ours = video.pop(), guard, blow, branding.pop(0)
    theirs = gift, branding.pop(), video.pop(0), light.pop(0)
    top = [branding.pop(), light.pop(), video.pop()]  # the Warehouse
    top += (card for pair in zip(ours, theirs, strict=True) for card in pair)
    top += overtime, *sound[::2], *sound[1::2]
    state.deck = stacked(state.deck, top, state.luck)
    return state, pack


def _lesson(view: EventMasterView) -> Lesson:
    if isinstance(view.question, ChooseObjective):
        text = _("Each manager must stage a secret event. For this lesson, every Objective is a short one.")
        return Lesson(_("Pick an Objective"), text, view.moves)
    pack, built = view.pack, view.tally(PUPIL).built
    short = [needed - count for needed, count in zip(_PRACTICE.by_kind, built, strict=True)]

    def plays(picture: str) -> list[Move]:
        return among(view, lambda move: isinstance(move, Play) and move.card == _card(pack, picture))

    def is_short(card: int) -> bool:
        return pack.is_equipment(card) and short[pack.kind_of(card)] > 0

    if isinstance(view.question, Refill):
        held = [pack.kind_of(card) for card in view.hand if pack.is_equipment(card)]
        lacking = {kind for kind in Kind if short[kind] > held.count(kind)}
        takes = among(
            view, lambda it: isinstance(it, Take) and is_short(it.card) and pack.kind_of(it.card) in lacking
        )
        if takes:
            text = _(
                "Refill to four cards. You need this one, but everyone sees what you take from the Warehouse."
            )
            return Lesson(_("Refill"), text, takes)
        return Lesson(
            _("Draw blind"),
            _("The Warehouse has nothing that you lack. A card from the draw pile gives nothing away."),
            [DrawBlind()],
        )
    surplus = [each.number for each in view.events[PUPIL] if short[pack.kind_of(each.card)] < 0]
    if removals := among(view, lambda move: isinstance(move, Remove) and move.piece in surplus):
        text = _("Your rival gave you a piece that you don't need. Remove it: that is this turn's work.")
        return Lesson(_("Exactly, no more"), text, removals)
    if sum(short) == 2 and view.work and (overtime := plays(_OVERTIME)):
        text = _("Two pieces to go. This Action lets you build both now, before your rival can react.")
        return Lesson(_("Surprise them"), text, overtime, [parting_advice()])
    if builds := among(view, lambda move: isinstance(move, Build) and is_short(move.card)):
        first = _("To win, build exactly what the gold card lists. You may build one piece each turn.")
        return Lesson(
            _("Build"), _("The first Event to match its Objective wins.") if any(built) else first, builds
        )
    if hires := among(view, lambda move: isinstance(move, Hire) and move.dismiss is None):
        text = _("Employees cost nothing. Each works on one piece, for as long as that piece stays.")
        return Lesson(_("Hire help"), text, hires)
    if attacks := plays(_BLOW):
        text = _("Most Actions are free too. Play as many as you like, to help yourself or hinder a rival.")
        return Lesson(_("Get even"), text, attacks)
    if plays(_OVERTIME):
        name = pack.designs[_card(pack, _OVERTIME)].name
        text = _("Keep {card} for the end. Two last pieces at once leave your rival no time to react.")
        return Lesson(_("Bide your time"), text.format(card=name), [EndTurn()])
    return Lesson(
        _("End your turn"), _("You have done this turn's work. Keep your other cards for later."), [EndTurn()]
    )


def _rival(view: EventMasterView) -> Move:
    def gives_branding(move: Move) -> bool:
        gift = move.target if isinstance(move, Play) else None
        return isinstance(gift, Gift) and view.pack.kind_of(gift.card) is Kind.BRANDING

    return (among(view, gives_branding, lambda move: isinstance(move, Build)) or [view.moves[-1]])[0]


COURSE = Course(_deal, _lesson, _rival)
