"""A game being played: who sits where, the bots' turns, and saving every move."""

from game.match.local import Match
from game.match.replay import Replay
from game.match.session import Connection, Session, Update
from game.storage.journal import HUMAN, Header, Player

__all__ = ["HUMAN", "Connection", "Header", "Match", "Player", "Replay", "Session", "Update"]
