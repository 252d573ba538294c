"""Event Master's bots. They judge cards by verbs and abilities, never by name, so they can play any pack.

gap       how far an Event is from an Objective   judge    how good a sketch is
guess     which Objective a rival may hold        reach    whether this turn could be the last
sketch    a rough copy of the table               finish   plays that win together in one turn
forecast  the sketch after a move                 scoring  `score(view, move)`, from all of these
worth     what an Event and a hand are worth      normal   plays the best score
threat    how much to fear a rival                easy     minds its own Event

For `hard`: features, weights and chances estimate who will win, and reflexes play its imagined games.
"""

from game.bots.bot import Bot
from game.bots.event_master.chances import chances
from game.bots.event_master.easy import EasyBot
from game.bots.event_master.hard import HardBot
from game.bots.event_master.normal import NormalBot

CHANCES = chances
BOTS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
