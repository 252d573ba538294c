"""Errors whose text is a plain sentence, fit to show to a player."""

from collections.abc import Iterable


class PlainError(ValueError):
    exit_status = 1


class BadFile(PlainError):
    """A save, pack or settings file that can't be used."""


class BadUsage(PlainError):
    """A request that makes no sense, such as an unknown game or five seats."""

    exit_status = 2


class IllegalMove(PlainError):
    """A move that is not among those on offer."""


def one_of(choices: Iterable[object]) -> str:
    """'a, b or c', for saying what would have been right."""
    *most, last = map(str, choices)
    return f"{', '.join(most)} or {last}" if most else last


def cause_of(error: OSError) -> str:
    """The system's reason, ready to end a sentence."""
    return (error.strerror or str(error)).lower()
