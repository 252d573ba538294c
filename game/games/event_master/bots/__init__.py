"""Event Master's bots are the card games' own. `tactics` is what they look at, `features` what counts."""

from game.bots.card_bots import card_bots
from game.games.event_master.bots.tactics import EventMasterTactics

BOTS = card_bots(EventMasterTactics())
