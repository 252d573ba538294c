"""Lines of a log, written by hand."""

from game.ui.deeds import Deed
from game.ui.widgets.log import Line, Mention


def turn(*seats):
    return Line((Mention("turn"),), "#ffffff", opens=seats)


def did(text, doing, by=None, victim=None, attempt=None):
    return Line((Mention(text),), "#ffffff", deed=Deed(doing, by, victim, attempt=attempt))
