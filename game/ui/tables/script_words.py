"""What the table says of any card: what it asks, why it can't be played, and why a choice is advised."""

from dataclasses import replace
from typing import Any

from game.content.words import _
from game.core import Move
from game.rules.cards import Card
from game.rules.hands import DECK
from game.rules.language.piles import Arrange, Choose, ChooseFromHand
from game.rules.language.resolving import Aim, ChooseOption, ChooseTarget, Option, Skip
from game.rules.language.selecting import can_pay, grants, holds
from game.rules.language.syntax import As, Cast, Do
from game.rules.language.triggers import Use
from game.rules.language.vocabulary import IMMUNE, PLAYER
from game.rules.language.wording import sentence
from game.ui.tables.kit import Prompt, Spread, SpreadCard
from game.ui.tables.routes import InPile, OnArea
from game.ui.tables.sites import Sites

CARD_QUESTIONS = ChooseTarget, ChooseOption, Arrange, ChooseFromHand


def script_prompt(sites: Sites, view: Any, asked: bool) -> Prompt | None:
    """None if the question is the game's own."""
    roster = sites.roster
    match view.question:
        case ChooseTarget(seat, cast=cast) | ChooseOption(seat, cast=cast) if not asked:
            waiting = _("{who} {are|is} choosing for {card}…")
            return Prompt(roster.says(seat, waiting, card=sites.source(cast.source)).text)
        case Arrange(seat) if not asked:
            return Prompt(roster.says(seat, _("{who} {are|is} putting the top cards in order…")).text)
        case ChooseTarget() as question:
            return _for_target(sites, view, question)
        case ChooseOption(either=either, cast=cast):
            ask = _("choose one.") if all(either.options) else _("do you want to use it?")
            return Prompt(_headline(sites, cast, ask), _("Click your choice, just above."))
        case Arrange(seat, placed, source=source):
            ask = _("which card goes next?") if placed else _("which card goes on top?")
            return Prompt(
                _headline(sites, Cast(seat, seat, source), ask),
                _("Click them in the order in which they will be drawn."),
            )
        case ChooseFromHand(_seat, holder, keep) if asked:
            ask = (
                _("Pick the card to steal from {name}.") if keep else _("Pick the card that {name} discards.")
            )
            return Prompt(ask.format(name=roster.name(holder)), _("You looked at this Hand, so you choose."))
    return None


def _headline(sites: Sites, cast: Cast, ask: str) -> str:
    roster, name = sites.roster, sites.source(cast.source).text
    name = name if cast.player == cast.seat else f"{name} ({roster.name(cast.player)})"
    return f"{name}: {ask}" if cast.seat == roster.you else f"{roster.name(cast.seat)} – {name}: {ask}"


def _for_target(sites: Sites, view: Any, question: ChooseTarget) -> Prompt:
    effect, cast = question.effect, question.cast
    clause, noun = sites.words.effect(effect), sites.noun_of(effect)
    if isinstance(effect, As):
        return Prompt(_headline(sites, cast, _("choose a player.")), sentence(clause))
    first = view.moves[0]
    spot = sites.spot_of(view, noun, first.target) if isinstance(first, Aim) else None
    if spot is None:
        how = _("You have nothing that it could take.")
    elif noun.open_count:
        how = _("Click a lit card in your hand, or drag it.")
    elif isinstance(spot, InPile):
        how = _("Click one of the cards that are spread out.")
    else:
        how = _("Click one of the lit players.") if isinstance(spot, OnArea) else _("Click a lit card.")
    if _is_a_cost(sites, question):
        how = f"{_('This is its cost.')} {how}"
    return Prompt(_headline(sites, cast, f"{clause}."), how)


def _is_a_cost(sites: Sites, question: ChooseTarget) -> bool:
    """Where a card's effects ask for the very same, it doesn't say."""
    script, effect = sites.pack.scripts[question.cast.source], question.effect
    assert isinstance(effect, Do)
    in_cost, in_effects = (
        any(isinstance(part, Do) and replace(part, amount=effect.amount) == effect for part in parts)
        for parts in (script.cost, script.effects)
    )
    return in_cost and not in_effects


def script_spread(sites: Sites, view: Any) -> Spread | None:
    """The top of the deck while it is put in order, with the top card first."""
    if not isinstance(question := view.question, Arrange) or not view.moves:
        return None
    cards = []
    for index, card in enumerate(view.foreseen[::-1][: question.count]):
        face, is_placed = sites.face_of(card), index < question.placed
        note = _("Number {number}") if is_placed else _("Make it number {number}")
        spot = None if is_placed else InPile(DECK, card)
        cards.append(SpreadCard(face, note.format(number=min(index, question.placed) + 1), spot))
    return Spread(_("The top of the deck: number 1 is drawn first"), cards)


def needs_no_secret(view: Any) -> bool:
    """A choice among the players, or what they have on the open table, needs no cover (TM17)."""
    if not isinstance(question := view.question, ChooseTarget):
        return False
    noun = view.LANGUAGE.verbs[question.effect.verb].noun if isinstance(question.effect, Do) else PLAYER
    return noun.owned and not noun.open_count


def power_reminder(view: Any) -> str:
    return (
        _("A power is ready: click its green bolt.")
        if any(isinstance(move, Use) for move in view.moves)
        else ""
    )


def unspent_power(view: Any) -> str:
    """TM13. One with a cost may well not be worth it."""
    is_free = any(isinstance(move, Use) and not view.pack.scripts[move.source].cost for move in view.moves)
    return _("You could still use a power.") if is_free else ""


def why_unplayable(sites: Sites, view: Any, card: Card) -> str:
    """For a card in the hand that has no move, at a time when such cards may be played (TM03)."""
    script, cast, words = sites.pack.scripts[card], Cast(view.seat, view.seat, card), sites.words
    table = view.sample(0)
    table.hands[view.seat].remove(card)  # it doesn't count towards its own condition or cost
    if unmet := tuple(test for test in script.condition if not holds(table, (test,), cast)):
        return _("It can be played only if {condition}.").format(condition=words.condition(unmet))
    if not can_pay(table, script.cost, cast):
        return _("You can't pay its cost: {what}.").format(what=words.effects(script.cost))
    if isinstance(lead := script.lead, Do):
        verb = sites.language.verbs[lead.verb]
        if verb.lack and lead.who is verb.who and {*lead.filters} == {*verb.usual_filters}:
            return _(verb.lack)
    wanted = words.effects((script.lead,) if script.lead else script.effects)
    return _("It has nothing to work on just now: “{what}”.").format(what=wanted)


def protection(sites: Sites, view: Any, card: Card, owner: int | None) -> str:
    """What keeps the owner of the place where a card was dropped safe from it, if anything."""
    if owner is None or owner == view.seat:
        return ""
    for source, grant, _amount in grants(view, owner, IMMUNE):
        if sites.pack.scripts[card].verbs.intersection(grant.words):
            is_card = sites.pack.card_of(source.number) is not None
            shield = sites.source(source.number).text if is_card else _("a power")
            return _("{name} is safe from that, thanks to {card}.").format(
                name=sites.roster.name(owner), card=shield
            )
    return ""


def where_it_goes(sites: Sites, card: Card) -> str:
    """For a card that can be played, but not where it was dropped."""
    lead = sites.pack.scripts[card].lead
    if lead is None:
        return _("It needs no target: drop it on your own side of the table.")
    if sites.noun_of(lead) is PLAYER:
        return _("Drop it on one of the players who light up.")
    return _("Drop it right on what lights up: “{what}”.").format(what=sites.words.effect(lead))


def why_not_now(view: Any) -> str:
    """For a card that is dropped while another card's question is open."""
    if not isinstance(view.question, CARD_QUESTIONS):
        return ""
    if isinstance(view.question, ChooseTarget):
        return _("Only what is lit can be chosen. A click on it is enough.")
    return _("Answer the question above first.")


def name_of_choice(sites: Sites, view: Any, move: Move) -> str:
    """Empty for a move that is the game's own."""
    match move, view.question:
        case Aim(target), ChooseTarget(effect=effect):
            return sites.name_of(sites.spot_of(view, sites.noun_of(effect), target))
        case Use(source), _:
            return sites.source(source).text
    return ""


def script_reason(sites: Sites, view: Any, move: Move) -> str:
    """For a hint, where the game has no better reason. Empty for a move that is the game's own."""
    name = name_of_choice(sites, view, move)
    match move, view.question:
        case Aim(), ChooseTarget(seat, effect, cast=cast):
            if sites.noun_of(effect).open_count or seat != cast.player:
                return _("of these, you will miss {card} least.").format(card=name)
            return _("of these, {what} works out best for you.").format(what=name)
        case Option(number), ChooseOption(either=either):
            return _("“{what}” works out best for you.").format(
                what=sites.words.effects(either.options[number])
            )
        case Skip(), ChooseOption() if len(view.moves) > 1:
            return _("it would cost more than it brings.")
        case Skip(), _ if len(view.moves) == 1:
            return _("there is nothing else that you can do.")
        case Use(), _:
            return _("the power of {name} is worth using now, and comes back next turn.").format(name=name)
        case Choose(card), Arrange():
            return _("{card} is best here, given who will draw it.").format(card=sites.mention(card).text)
    return ""
