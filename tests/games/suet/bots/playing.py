"""The helpers of `tests.bots.playing`, for SUET."""

from functools import partial
from itertools import repeat

from game.games.suet.rules.moves import Play
from tests.bots import playing

THREE_PARTS = ["red", "blue", "green"]

choice = partial(playing.choice, "suet")
choices = partial(playing.choices, "suet", tries=60)
play_turn = partial(playing.play_turn, "suet", seeds=repeat(0))
play_game = partial(playing.play_game, "suet")
finish = partial(playing.finish, "suet")


def cards_played(table, moves):
    return [table.name(move.card) for move in moves if isinstance(move, Play)]
