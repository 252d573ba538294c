"""Games of any kind, part played or finished."""

import random
from functools import cache

from game import make_bot, new_game
from game.games import GAMES, find_game
from game.ui.tables.card_board import CardBoard
from tests.matches import begin

CARD_GAMES = [game for game in GAMES if issubclass(find_game(game).table().board, CardBoard)]
SHORTEST = {"bad-guys": {"timer": 25}}


def fullest(game, *people):
    """Seats for a full table: these, then bots."""
    return ",".join([*people, *["random"] * find_game(game).players[-1]][: find_game(game).players[-1]])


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


def screens_of_a_move(driver, game):
    """Random play, until the game has gone on. Away from cards, a move can take many gestures."""
    screens = []
    for screen in driver.play_at_random(seed=1, gestures=3 if game in CARD_GAMES else 40):
        screens.append(screen)
        if len(screens) >= 3 and screen["moves"] > screens[0]["moves"]:
            break
    return screens


@cache
def finished(game):
    """The last state of a full table's game."""
    state = new_game(game, find_game(game).players[-1], seed=1, options=SHORTEST.get(game))
    bot = make_bot(game, list(find_game(game).bot_kinds)[1])
    while not state.over:
        state.apply(bot.choose(state.view(state.to_move)))
    return state
