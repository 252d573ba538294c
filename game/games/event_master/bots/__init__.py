"""Event Master's bots. They judge cards by verbs and abilities, never by name, so they can play any pack.

gap       how far an Event is from an Objective   judge    how good a sketch is
guess     which Objective a rival may hold        reach    whether this turn could be the last
sketch    a rough copy of the table               finish   plays that win together in one turn
forecast  the sketch after a move                 scoring  `score(view, move)`, from all of these
worth     what an Event and a hand are worth      normal   plays the best score
threat    how much to fear a rival                easy     minds its own Event

For `hard`: features, weights and chances estimate who will win, and rollout play its imagined games.
"""

from game.bots.bot import Bots
from game.games.event_master.bots.chances import chances
from game.games.event_master.bots.easy import EasyBot
from game.games.event_master.bots.hard import HardBot
from game.games.event_master.bots.normal import NormalBot

BOTS = Bots({"easy": EasyBot, "normal": NormalBot, "hard": HardBot}, chances)
