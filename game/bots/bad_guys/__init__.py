from game.bots.bot import Bot

BOTS: dict[str, type[Bot]] = {}
