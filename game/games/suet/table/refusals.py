"""Why a card can't go where it was dropped (TM03). These only explain; the rules have already decided."""

from game.content.words import _
from game.games.suet.rules import nouns, powers
from game.games.suet.rules.answers import Answer, DiscardToLimit
from game.games.suet.rules.moves import Build, Play
from game.games.suet.rules.pack import REPAIRS, Component, Enhancement, Instant, Setback, Trick
from game.games.suet.rules.pieces import MARKET
from game.games.suet.rules.turn import TakePlay
from game.games.suet.rules.verbs import OfferCheat
from game.games.suet.rules.view import SuetView
from game.games.suet.table.layout import MARKET_SIGN, STAGE, lab_of
from game.rules.cards import Card, Place
from game.rules.hands import DISCARDS, HAND_ZONE
from game.ui.tables.script_words import protection, where_it_goes, why_not_now, why_unplayable
from game.ui.tables.sites import Sites


def refusal(sites: Sites, view: SuetView, card: Card | None, source: Place, place: Place | None) -> str:
    assert card is not None, "no face-down card can be picked up in SUET"
    seat, design, question = view.seat, view.pack.designs[card], view.question
    place = MARKET if place == MARKET_SIGN else place
    if view.moves and (reason := why_not_now(view)):
        return reason
    if source.zone != HAND_ZONE:
        return _("Drop it on the Setback to block that.")
    if not view.moves or seat is None:
        return _("Wait a moment: it isn't your move yet.")
    if isinstance(question, DiscardToLimit):
        return _("You hold too many cards: drag one to the Discard Pile.")
    if isinstance(question, OfferCheat):
        return _("Only a Cheat, dropped on your Lab, can be played just now.")
    if not isinstance(question, TakePlay | Answer):
        return _("Answer the question above first.")
    if isinstance(question, Answer) and (not isinstance(design, Instant) or place == DISCARDS):
        return _("Only an Instant Action can be played just now.")
    builds_free = any(isinstance(move, Build) and move.card == card for move in view.moves)
    if not view.plays and (place == DISCARDS or not (isinstance(design, Instant) or builds_free)):
        return _("You have no play left this turn.")
    if place == MARKET and not isinstance(design, Component):
        return _("Only Components are traded at the Black Market.")
    match design:
        case Component():
            return _of_component(view, seat, card, place)
        case Enhancement() if place and place.seat is not None:
            return _("That Lab already holds an Enhancement card.")
        case Enhancement():
            return _("Drop it on your Lab, or on a rival's as a Hindrance.")
        case Setback():
            return _("A Setback is played on a rival.")
        case Trick():
            return _of_trick(sites, view, seat, card, place)


def _of_component(view: SuetView, seat: int, card: Card, place: Place | None) -> str:
    if place == MARKET:
        return (
            _("Drop it right on the Component that you want.")
            if view.plays
            else _("You have no play left this turn.")
        )
    if place not in (lab_of(seat), STAGE):
        return _("Build it in your own Lab, or trade it at the Black Market.")
    if not view.labs[seat].has_room(view.pack.colour_of(card)):
        return _("Your Lab already has a working Component of that colour.")
    if not view.may_build(seat, card) and not any(held in view.pack.cheats for held in view.hand):
        return _("Only its own genius can build this, or you with a Cheat.")
    return _("Your Hindrance charges a discard for a build, and you have none to spare.")


def _of_trick(sites: Sites, view: SuetView, seat: int, card: Card, place: Place | None) -> str:
    lead = view.pack.scripts[card].lead
    if card in view.pack.cheats:
        return _("A Cheat goes to your Lab with a rival's Component that you build or steal.")
    if reason := protection(sites, view, card, place.seat if place else None):
        return reason
    if any(isinstance(move, Play) and move.card == card for move in view.moves):
        piles = {MARKET: _("Drop it on the Black Market."), DISCARDS: _("Drop it on the Discard Pile.")}
        return piles[pile] if (pile := nouns.pile_of(lead)) else where_it_goes(sites, card)
    if view.pack.does(card, REPAIRS) and view.has(seat, powers.REPAIR_COST) and len(view.hand) == 1:
        return _("Your Hindrance charges a discard for a repair, and you have none to spare.")
    return why_unplayable(sites, view, card)
