"""How much a rival is to be feared, in the same points as one's own worth."""

from game.games.suet.bots.holding import Holding
from game.games.suet.bots.worth import worth
from game.games.suet.rules.view import SuetView
from game.rules.cards import Card

LEAST_WARINESS = 0.38
WARINESS_GROWTH = 0.035
BROKEN_PROGRESS = 0.5
"""How far a broken Component counts towards a device."""
CROWD_DISCOUNT = 0.35
"""For each further rival. Hurting one helps the others for nothing, and they might have done it for us."""
PART_ON_SALE = 1.0


def threat(view: SuetView, rival: Holding) -> float:
    return wariness(view, rival) * worth(view, rival)


def wariness(view: SuetView, rival: Holding) -> float:
    """What a point of this rival's costs us. It grows ever faster, which turns attacks on the leader."""
    progress = sum(BROKEN_PROGRESS if part.broken else 1.0 for part in rival.lab.parts if part)
    bystanders = view.players - 2
    return (LEAST_WARINESS + WARINESS_GROWTH * progress**2) / (1 + CROWD_DISCOUNT * bystanders)


def threat_of_selling(view: SuetView, rival: Holding, card: Card) -> float:
    """What it costs us to put a Component where this rival can buy it."""
    wanted = view.may_build(rival.seat, card) and rival.lab.has_room(view.pack.colour_of(card))
    return PART_ON_SALE * wariness(view, rival) if wanted else 0.0
