"""SUET's bots. They judge cards by verbs and powers, never by name, so they can play any pack.

holding  what one seat is known to have   forecast  the sketch after a move
needs    which Components it can use      judge     how good a sketch is
worth    what cards and Labs are worth    combos    extra plays, and a Look before a pick
threat   how much to fear a rival         scoring   `score(view, move)`, from all of these
sketch   a rough copy of the table        normal    plays the best score
effects  what each verb does to a sketch  easy      minds its own Lab

For `hard`: features, weights and chances estimate who will win, and rollout play its imagined games.
"""

from game.bots.bot import Bots
from game.games.suet.bots.chances import chances
from game.games.suet.bots.easy import EasyBot
from game.games.suet.bots.hard import HardBot
from game.games.suet.bots.normal import NormalBot

BOTS = Bots({"easy": EasyBot, "normal": NormalBot, "hard": HardBot}, chances)
