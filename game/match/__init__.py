"""A game being played: who sits where, the bots' turns, and saving every move."""

from game.match.connection import Connection, Sitting, Update
from game.match.local import Match
from game.match.replay import Replay
from game.storage.journal import HUMAN, Header, Player

__all__ = ["HUMAN", "Connection", "Header", "Match", "Player", "Replay", "Sitting", "Update"]
