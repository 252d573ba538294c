"""Bots at a table that was laid out by hand, and in whole games."""

from game import make_bot, new_game
from game.rules.suet.moves import Play

MOVE_CAP = 5_000
THREE_PARTS = ["red", "blue", "green"]


def choice(table, kind, seed=0):
    """What a fresh bot would do in the seat that is being asked."""
    return make_bot("suet", kind, seed).choose(table.state.view(table.state.to_move))


def choices(table, kind, tries=60):
    return [choice(table, kind, seed) for seed in range(tries)]


def cards_played(table, moves):
    return [table.name(move.card) for move in moves if isinstance(move, Play)]


def play_turn(table, kind):
    """Bots take every seat until the turn is over. Returns the moves of the seat whose turn it was."""
    state, moves = table.state, []
    turns = state.turns
    for _ in range(MOVE_CAP):
        if state.turns > turns or state.over:
            return moves
        move = choice(table, kind)
        if state.to_move == state.turn:
            moves.append(move)
        table.move(state.to_move, move)
    raise AssertionError("The turn did not end.")


def play_game(kinds, seed, **set_up):
    state = new_game("suet", players=len(kinds), seed=seed, **set_up)
    return finish(state, kinds, seed)


def finish(state, kinds, seed):
    bots = [make_bot("suet", kind, seed + seat) for seat, kind in enumerate(kinds)]
    for _ in range(MOVE_CAP):
        if state.over:
            return state
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    raise AssertionError(f"The game of {kinds} with seed {seed} did not end.")
