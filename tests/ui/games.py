"""Games of any kind, part played or finished."""

import random
from functools import cache

from game import make_bot, new_game
from game.bots import bot_kinds
from game.rules import rulebook
from tests.matches import begin


def fullest(game, *people):
    """Seats for a full table: these, then bots."""
    return ",".join([*people, *["random"] * rulebook(game).players[-1]][: rulebook(game).players[-1]])


def part_played(game, seats, moves, seed=1):
    """The save of a game left after at least so many moves, when a person has a real choice."""
    match, chance = begin(game, seats, seed), random.Random(seed)
    while True:
        if match.advance():
            continue
        seat = match.connections[None].updates[-1].view.question.seat
        choices = match.connections[seat].updates[-1].view.moves
        if match.moves >= moves and len(choices) > 3:
            match.close()
            return match.file.path
        match.answer(seat, chance.choice(choices))


@cache
def finished(game):
    """The last state of a full table's game."""
    state = new_game(game, rulebook(game).players[-1], seed=1)
    bot = make_bot(game, list(bot_kinds(game))[1])
    while not state.over:
        state.apply(bot.choose(state.view(state.to_move)))
    return state
