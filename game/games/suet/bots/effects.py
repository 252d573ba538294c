"""What each verb is likely to do to a sketch, whoever plays it."""

from dataclasses import replace

from game.games.suet.bots.holding import Holding
from game.games.suet.bots.sketch import Sketch
from game.games.suet.bots.worth import card_worth
from game.games.suet.rules.pack import Colour, Effect, Verb
from game.games.suet.rules.pieces import AtAnnouncement, AtCard, AtComponent, AtSeat, Part, Target, Upgrade
from game.rules.cards import Card

A_GLIMPSE = 0.05
"""For each unseen card looked at: too little to spend a card on, unless it would be discarded anyway."""
A_WIDER_CHOICE = 0.5
"""For each further unseen card that a thief may choose among."""


def imagine(sketch: Sketch, effect: Effect, seat: int, target: Target) -> None:
    match target:
        case AtComponent():
            _on_component(sketch, effect.verb, seat, target)
        case AtSeat():
            _on_seat(sketch, effect, seat, sketch.holdings[target.seat])
        case AtCard(card):
            _fetch(sketch, seat, card)
        case AtAnnouncement(number):
            _block(sketch, number)


def _fetch(sketch: Sketch, seat: int, card: Card) -> None:
    view = sketch.view
    if sketch.taken.count(card) < view.market.count(card) + view.discards.count(card):
        sketch.taken += (card,)
        sketch.give(seat, card)


def _block(sketch: Sketch, number: int) -> None:
    for each in sketch.pending:
        if each.number == number and each.cheat is not None:  # SU33
            sketch.give(each.seat, each.card)
    sketch.pending = tuple(each for each in sketch.pending if each.number != number)


def _on_component(sketch: Sketch, verb: Verb, seat: int, at: AtComponent) -> None:
    part = sketch.holdings[at.seat].lab.parts[at.colour]
    if part is None or part.card != at.card:
        return
    if verb in (Verb.BREAK, Verb.REPAIR):
        sketch.set_part(at.seat, at.colour, Part(part.card, verb is Verb.BREAK, part.cheat))
        return
    sketch.set_part(at.seat, at.colour, None)
    if verb is Verb.STEAL_COMPONENT:
        _keep_loot(sketch, sketch.holdings[seat], at.colour, part)
    elif verb is Verb.RETURN_COMPONENT:
        sketch.give(at.seat, part.card)
    elif verb is Verb.SELL_COMPONENT:
        sketch.sold += (part.card,)


def _keep_loot(sketch: Sketch, thief: Holding, colour: Colour, loot: Part) -> None:
    """SU35. No Cheat is spent on a broken Component, since it would be whole in the Hand."""
    view = sketch.view
    cheat = next((card for card in thief.cards if view.pack.does(card, Verb.CHEAT)), None)
    fits = thief.lab.has_room(colour, loot.broken)
    if fits and view.may_build(thief.seat, loot.card):
        sketch.update(thief.with_part(colour, Part(loot.card, loot.broken)))
    elif fits and cheat is not None and not loot.broken:
        sketch.update(thief.losing(cheat).with_part(colour, Part(loot.card, cheat=cheat)))
    else:
        sketch.update(thief.gaining(loot.card))


def _on_seat(sketch: Sketch, effect: Effect, seat: int, target: Holding) -> None:
    upgrade = target.lab.upgrade
    match effect.verb:
        case Verb.DRAW:
            # Counting on a reshuffle could have two drawing cards fetch each other for ever.
            drawn = min(effect.amount, sketch.view.deck_size)
            sketch.update(target._replace(unseen=target.unseen + drawn))
        case Verb.EXTRA_PLAYS if seat == sketch.view.turn and not sketch.view.plays_over:
            sketch.add_plays(seat, effect.amount)
        case Verb.LOSE_PLAY:
            sketch.add_plays(target.seat, -1)
        case Verb.REPAIR_ALL:
            parts = tuple(part and Part(part.card, cheat=part.cheat) for part in target.lab.parts)
            sketch.update(target._replace(lab=replace(target.lab, parts=parts)))
        case Verb.LOOK:
            sketch.looks += ((seat, target.seat),)
            sketch.add_edge(seat, A_GLIMPSE * target.unseen)
        case Verb.STEAL_CARD | Verb.DISCARD_RANDOM:
            for _ in range(min(effect.amount, target.hand_size)):
                _pick(sketch, seat, target.seat, keep=effect.verb is Verb.STEAL_CARD)
        case Verb.TRADE_HANDS:
            trader = sketch.holdings[seat]
            sketch.update(trader._replace(cards=target.cards, unseen=target.unseen))
            sketch.update(target._replace(cards=trader.cards, unseen=trader.unseen))
        case Verb.REDRAW_HAND:
            sketch.update(target._replace(cards=(), unseen=target.hand_size))
        case Verb.TURN_OVER if upgrade:
            sketch.update(target.with_upgrade(Upgrade(upgrade.card, not upgrade.hindering)))
        case Verb.HINDER if upgrade:
            sketch.update(target.with_upgrade(Upgrade(upgrade.card, hindering=True)))


def _pick(sketch: Sketch, picker: int, holder: int, keep: bool) -> None:
    """SU23: the best card for one who has looked, and otherwise a typical one."""
    hand = sketch.holdings[holder]
    looked = (picker, holder) in sketch.looks
    card: Card | None = None
    if len(hand.cards) > hand.unseen:
        ranked = sorted(hand.cards, key=lambda card: card_worth(sketch.view, hand.losing(card), card))
        card = ranked[-1 if looked else len(ranked) // 2]
    elif looked:
        choice = A_WIDER_CHOICE * (hand.hand_size - 1)
        sketch.add_edge(holder, -choice)
        sketch.add_edge(picker, choice if keep else 0.0)
    sketch.take(holder, card)
    if keep:
        sketch.give(picker, card)
