"""SUET's bots are the card games' own. `tactics` is what they look at, and `features` what counts."""

from game.bots.card_bots import card_bots
from game.games.suet.bots.tactics import SuetTactics

BOTS = card_bots(SuetTactics())
