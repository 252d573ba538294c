"""What cards and Labs are worth to the seat that has them. A whole Component in a Lab is 10 points.

A card in the Hand is worth less than it gives when it is well played. That gap is what makes a
bot play it, and what is left is what makes it wait for a good moment.
"""

from game.games.suet.bots.holding import Holding
from game.games.suet.bots.needs import COLOURS, Stock, can_finish, stock_of
from game.games.suet.rules.pack import Colour, Enhancement, Instant, Power, Trick, Verb
from game.games.suet.rules.view import SuetView
from game.rules.cards import Card

WHOLE_PART = 10.0
BROKEN_PART = 4.0
SELF_MENDING = 4.0
"""Added for a broken Component that a free Repair will see to."""
ONE_MOVE_FROM_WINNING = 8.0
A_PLAY = 3.0

FILLS_EMPTY_SLOT = 6.3
REPLACES_BROKEN_PART = 3.5
PAYS_FOR_A_PART = 2.5
SPARE_COMPONENT = 1.2
ENHANCEMENT_IN_HAND = 1.5
UNSEEN_CARD = 2.7
OVER_THE_LIMIT = 0.15
"""The share of its worth left to a card that the Maximum Hand has no room for."""
AMBUSH = 4.0
"""Added for an Instant that hits a Lab, since only that can stop a winning build."""

VERB_IN_HAND = {
    Verb.BLOCK: 5.3,
    Verb.CHEAT: 1.8,
    Verb.LOOK: 0.6,
    Verb.DRAW: 1.0,
    Verb.EXTRA_PLAYS: 1.0,
    Verb.REPAIR: 3.3,
    Verb.REPAIR_ALL: 2.5,
    Verb.BREAK: 2.2,
    Verb.STEAL_COMPONENT: 4.5,
    Verb.RETURN_COMPONENT: 2.2,
    Verb.SELL_COMPONENT: 3.0,
    Verb.DESTROY_COMPONENT: 3.5,
    Verb.STEAL_CARD: 1.5,
    Verb.DISCARD_RANDOM: 0.6,
    Verb.TRADE_HANDS: 1.5,
    Verb.REDRAW_HAND: 0.8,
    Verb.TURN_OVER: 1.5,
    Verb.HINDER: 1.0,
    Verb.TAKE_FROM_MARKET: 2.5,
    Verb.TAKE_FROM_DISCARD: 2.2,
    Verb.LOSE_PLAY: 1.0,
}
POWER_IN_LAB = {
    Power.FREE_REPAIR: 5.0,
    Power.FREE_BUILD: 6.0,
    Power.BIGGER_HAND: 3.5,
    Power.SECOND_DRAW: 9.0,
    Power.REPAIR_COST: -1.5,
    Power.BUILD_COST: -2.5,
    Power.SMALLER_HAND: -2.0,
    Power.NO_BUYING: -2.2,
}
LAB_ATTACKS = frozenset(
    {Verb.BREAK, Verb.STEAL_COMPONENT, Verb.RETURN_COMPONENT, Verb.SELL_COMPONENT, Verb.DESTROY_COMPONENT}
)


def worth(view: SuetView, holding: Holding) -> float:
    """All that a seat has, in points."""
    stock = stock_of(view, holding)
    total = lab_worth(view, holding) + _hand_worth(view, holding, stock)
    total += A_PLAY * holding.plays + holding.edge
    return total + ONE_MOVE_FROM_WINNING if can_finish(view, holding, stock) else total


def card_worth(view: SuetView, holding: Holding, card: Card) -> float:
    """What one more card would add to a holding."""
    return worth(view, holding.gaining(card)) - worth(view, holding)


def lab_worth(view: SuetView, holding: Holding) -> float:
    lab, power = holding.lab, holding.power(view.pack)
    total = -A_PLAY * len(lab.snags)
    mending = SELF_MENDING if power is Power.FREE_REPAIR else 0.0
    for part in lab.parts:
        if part and part.broken:
            total += BROKEN_PART + mending
            mending = 0.0  # only one a turn
        elif part:
            total += WHOLE_PART
    return total + POWER_IN_LAB[power] if power else total


def _hand_worth(view: SuetView, holding: Holding, stock: Stock) -> float:
    worths = _component_worths(view, holding, stock) + [UNSEEN_CARD] * holding.unseen
    for card in holding.cards:
        design = view.pack.designs[card]
        if isinstance(design, Trick):
            worths.append(_trick_worth(design))
        elif isinstance(design, Enhancement):
            worths.append(ENHANCEMENT_IN_HAND)
    worths.sort(reverse=True)
    limit = holding.hand_limit(view.pack)
    return sum(worths[:limit]) + OVER_THE_LIMIT * sum(worths[limit:])


def _trick_worth(trick: Trick) -> float:
    total = AMBUSH if isinstance(trick, Instant) and trick.verbs & LAB_ATTACKS else 0.0
    for effect in trick.effects:
        total += VERB_IN_HAND[effect.verb] * effect.amount
    return total


def _component_worths(view: SuetView, holding: Holding, stock: Stock) -> list[float]:
    def filling(colour: Colour) -> float:
        return REPLACES_BROKEN_PART if holding.lab.parts[colour] else FILLS_EMPTY_SLOT

    worths = [filling(colour) for colour in stock.honest]
    for colour in stock.cheated:  # the Cheat has its own worth, and will be spent
        worths.append(max(PAYS_FOR_A_PART, filling(colour) - VERB_IN_HAND[Verb.CHEAT]))
    if stock.spares:
        still_wanted = len(COLOURS) - holding.lab.working - stock.useful
        buys = 0 if holding.power(view.pack) is Power.NO_BUYING else min(stock.spares, still_wanted)
        worths += [PAYS_FOR_A_PART] * buys + [SPARE_COMPONENT] * (stock.spares - buys)
    return worths
