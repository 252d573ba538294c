"""The bots of Bad Guys. They name no power, verb or card: they try things on the rules, and count the result.

weights    the fitted numbers                 orders    steps 2 and 3
rehearsal  a table on which to try things     trials    what skills, powers and schemes are worth
judge      what a change is worth, in points  mats      which skills and schemes, and where tiles go
fighting   attacks, auctions and Lures        shopping  step 5
players    the three opponents
"""

from game.bots.bot import Bots
from game.games.bad_guys.bots.players import EasyBot, HardBot, NormalBot, chances, leads

BOTS = Bots({"easy": EasyBot, "normal": NormalBot, "hard": HardBot}, chances, leads=leads)
