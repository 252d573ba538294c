"""The gestures that answer any card's questions, and use any power."""

from collections.abc import Iterator
from typing import Any

from game.content.words import _
from game.core import Move
from game.rules.hands import DECK, DISCARDS, hand_of
from game.rules.language.piles import Arrange, Choose, ChooseFromHand
from game.rules.language.resolving import Aim, ChooseOption, ChooseTarget, Option, Skip
from game.rules.language.syntax import Do
from game.rules.language.triggers import Use
from game.rules.language.wording import sentence
from game.ui.tables.routes import (
    PASS_SLOT,
    Button,
    Hop,
    InPile,
    OnArea,
    OnCard,
    OnOption,
    OnPower,
    Route,
    click,
    drag,
)
from game.ui.tables.sites import Sites


def script_routes(sites: Sites, view: Any, move: Move) -> Iterator[Route]:
    """None for a move that is the game's own."""
    match move, view.question:
        case Aim(target), ChooseTarget(effect=effect) as question:
            spot = sites.spot_of(view, sites.noun_of(effect), target)
            label = _("Choose {what}").format(what=sites.name_of(spot))
            yield click(
                move, Hop(spot, sites.note_on(view, spot.card) if isinstance(spot, InPile) else label)
            )
            if isinstance(spot, OnCard):
                yield drag(move, spot, Hop(_landing(sites, question, spot), label))
        case Option(number), ChooseOption(either=either):
            yield click(move, Hop(OnOption(number), sentence(sites.words.effects(either.options[number]))))
        case Skip(), ChooseTarget() | ChooseOption():
            yield click(
                move, Hop(Button(_("No, thanks") if len(view.moves) > 1 else _("Carry on"), PASS_SLOT))
            )
        case Use(source), _:
            label = _("Use the power: {name}").format(name=sites.source(source).text)
            yield click(move, Hop(OnPower(view.seat, source), label))
        case Choose(card), Arrange():
            yield click(move, Hop(InPile(DECK, card)))
        case Choose(card), ChooseFromHand(holder=holder):
            yield click(move, Hop(InPile(hand_of(holder), card), sites.note_on(view, card)))


def _landing(sites: Sites, question: ChooseTarget, spot: OnCard) -> OnArea:
    """Where a person would drag it: what is theirs, away; anything else, towards themselves."""
    if spot.place.seat != question.seat:
        return OnArea(sites.area_of(question.seat))
    effect, them = question.effect, question.cast.them
    is_second_half = isinstance(effect, Do) and not sites.language.verbs[effect.verb].listed
    return OnArea(sites.area_of(them) if is_second_half and them is not None else DISCARDS)
