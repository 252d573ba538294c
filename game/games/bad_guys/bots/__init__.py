"""The bots of Bad Guys. They judge by powers, colours and numbers, never by name, so they can play any pack.

Everything is valued in points. The questions have too many answers to score each, so they are
taken apart: orders unit by unit, and spending by a list of priorities.

style        how easy differs from normal       orders    steps 2 and 3, unit by unit
evaluation   what cubes, tiles and goons fetch  skills    which to choose, place and swap
supply_cost  what supply costs, and lifting it  mats      where a tile does the most good
jobs         what there is to do on a space     shopping  step 5, by priority
fighting     fights and auctions                player    hands each question to one of these
luring       where to send a hero               hard/     a keener judgement, and a search
chances      who is likely to win               cards     what a card's effect asks
"""

from game.bots.bot import Bots
from game.games.bad_guys.bots.chances import chances
from game.games.bad_guys.bots.hard.player import HardBot
from game.games.bad_guys.bots.player import EasyBot, NormalBot

BOTS = Bots({"easy": EasyBot, "normal": NormalBot, "hard": HardBot}, chances)
