"""Bots at a table that was laid out by hand, and in whole games."""

from game import make_bot, new_game
from game.games import find_game
from game.games.bad_guys.rules.moves import Done


def choice(table, kind="normal", seed=0):
    """What a fresh bot would do in the seat that is being asked."""
    return make_bot("bad-guys", kind, seed).choose(table.state.view(table.state.to_move))


def turn(table, kind="normal"):
    """The first seat's moves, until it is done or another seat is asked."""
    moves = []
    while table.state.to_move == 0 and not table.stopped and Done() not in moves:
        assert len(moves) < 100, "The turn did not end."
        moves.append(choice(table, kind))
        table.move(0, moves[-1])
    return moves


def only(kind, moves):
    return [move for move in moves if isinstance(move, kind)]


def short_game(kinds, seed):
    return finish(new_game("bad-guys", len(kinds), seed, options={"timer": 25}), kinds, seed)


def finish(state, kinds, seed):
    bots = [make_bot("bad-guys", kind, seed + seat) for seat, kind in enumerate(kinds)]
    for _ in range(find_game("bad-guys").rules.move_cap):
        if state.over:
            return state
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    raise AssertionError(f"The game of {kinds} with seed {seed} did not end.")
