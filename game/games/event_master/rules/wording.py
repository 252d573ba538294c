"""The rules text of each verb and ability, for a card whose pack gives none. `in_words` fills it in."""

VERBS = {
    "discard-piece": "Discard a piece from a rival's Event.",
    "take-piece": "Move a piece from a rival's Event into yours.",
    "swap-pieces": "Swap one of your pieces with a rival's.",
    "delay": "A rival cannot build in their next turn.",
    "see-objective": "See a rival's Objective, for the rest of the game.",
    "extra-work": "Up to {n} more build{s} or removal{s} this turn.",
    "salvage": "Take a piece from the disposal pile into your hand.",
    "clear": "Discard a Delay on you, or one of your own pieces.",
    "give-piece": "Put a piece from your hand into a rival's Event.",
    "discard-employee": "Discard a rival's Employee.",
    "take-from-warehouse": "Take a Warehouse card.",
    "draw": "Draw {n} card{s}.",
}
ABILITIES = {
    "guard": "Rivals cannot discard, take or swap this piece.",
    "gatekeeper": "Rivals cannot put or swap pieces into your Event.",
    "punctual": "You cannot be Delayed.",
    "bigger-refill": "You refill to five cards.",
    "free-removal": "One removal a turn is free.",
    "wild": "This piece counts as whichever type you need.",
    "draw-on-build": "When you build a piece of this piece's type, draw a card.",
}
