"""A player's record: wins over time, streaks and bests, and achievements."""

from game.scenes.record.scene import RecordScene

__all__ = ["RecordScene"]
