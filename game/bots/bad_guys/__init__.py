"""The bots of Bad Guys. They judge by knacks, colours and numbers, never by name, so they can play any pack.

Everything is valued in points. The questions have too many answers to score each, so they are
taken apart: orders unit by unit, and spending by a list of priorities.

temper    how easy differs from normal       orders    steps 2 and 3, unit by unit
outlook   what cubes, tiles and goons fetch  skills    which to choose, place and swap
purse     what supply costs, and lifting it  mats      where a tile does the most good
jobs      what there is to do on a space     shopping  step 5, by priority
fighting  fights and auctions                player    hands each question to one of these
luring    where to send a hero              hard/     a keener judgement, and a search
chances   who is likely to win
"""

from game.bots.bad_guys.chances import chances
from game.bots.bad_guys.hard.player import HardBot
from game.bots.bad_guys.player import EasyBot, NormalBot
from game.bots.bot import Bot

CHANCES = chances
BOTS: dict[str, type[Bot]] = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
