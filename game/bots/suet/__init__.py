"""SUET's bots. They judge cards by verbs and powers, never by name, so they can play any pack.

holding  what one seat is known to have    forecast  the sketch after a move
worth    what cards and Labs are worth     judge     how good a sketch is
threat   how much to fear a rival          combos    extra plays, and a Look before a pick
sketch   a rough copy of the table         scoring   `score(view, move)`, from all of these
effects  what each verb does to a sketch   normal, easy  the bots themselves
"""

from game.bots.bot import Bot
from game.bots.suet.easy import EasyBot
from game.bots.suet.normal import NormalBot

BOTS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot}
