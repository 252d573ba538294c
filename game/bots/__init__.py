"""Opponents. A bot is handed a view and nothing else, so it can't cheat."""

from game.bots.bot import Bot, Bots

__all__ = ["Bot", "Bots"]
