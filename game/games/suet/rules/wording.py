"""The rules text of each verb and power, for a card whose pack gives none. `in_words` fills in the number."""

VERBS = {
    "block": "Cancel an Action or an Instant Action.",
    "cheat": "Build another genius's Component, or fit one you steal.",
    "look": "See a rival's Hand. This turn, you choose random picks from it.",
    "repair": "Repair one of your Components.",
    "break": "Break a rival's Component.",
    "repair-all": "Repair all of your Components.",
    "steal-card": "Take {n} random card{s} from a rival's Hand.",
    "trade-hands": "Trade Hands with a rival.",
    "redraw-hand": "Any player discards their Hand, then draws as many.",
    "steal-component": "Take a Component from a rival's Lab.",
    "return-component": "Return a rival's Component to their Hand.",
    "destroy-component": "Send a rival's Component to the Discard Pile.",
    "turn-over": "Turn any Enhancement or Hindrance to its other end.",
    "take-from-market": "Take a Component from the Black Market.",
    "take-from-discard": "Take a card from the Discard Pile.",
    "draw": "Draw {n} card{s}.",
    "extra-plays": "Take up to {n} more play{s} this turn.",
    "discard-random": "A rival discards {n} card{s} at random.",
    "hinder": "Turn a rival's Enhancement into a Hindrance.",
    "sell-component": "Send a rival's Component to the Black Market.",
}
SETBACKS = {
    "break": "Its victim breaks one of their Components.",
    "sell-component": "Its victim loses a Component to the Black Market.",
    "hinder": "Its victim's Enhancement becomes a Hindrance.",
    "lose-play": "Lies in its victim's Lab until it has cost them a play.",
    "discard-random": "Its victim discards {n} card{s} at random.",
    "return-component": "Its victim takes a Component back into their Hand.",
    "destroy-component": "Its victim loses a Component to the Discard Pile.",
    "redraw-hand": "Its victim discards their Hand, then draws as many.",
}
POWERS = {
    "free-repair": "Once in each of your turns, repair a Component.",
    "repair-cost": "A repair card costs you one discard.",
    "free-build": "Once in each of your turns, build without using a play.",
    "build-cost": "A build costs you one discard.",
    "bigger-hand": "You may keep {n} more card{s} in your Hand.",
    "smaller-hand": "You may keep {n} fewer card{s} in your Hand.",
    "second-draw": "Draw a second card in each of your turns.",
    "no-buying": "You cannot buy from the Black Market.",
}
