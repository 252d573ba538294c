"""Any game's bots, at a table that was laid out by hand and in whole games."""

from game import make_bot, new_game
from game.bots.search import SearchBot

MOVE_CAP = 5_000


def choice(game, table, kind, seed=0):
    """What a fresh bot would do in the seat that is being asked."""
    return make_bot(game, kind, seed).choose(table.state.view(table.state.to_move))


def choices(game, table, kind, tries):
    return [choice(game, table, kind, seed) for seed in range(tries)]


def play_turn(game, table, kind, seeds):
    """Bots take every seat until the turn is over. Returns the moves of the seat whose turn it was.

    Each move is made by a fresh bot with the next of `seeds`.
    """
    state, moves = table.state, []
    turns = state.turns
    for _ in range(MOVE_CAP):
        if state.turns > turns or state.over:
            return moves
        move = choice(game, table, kind, next(seeds))
        if state.to_move == state.turn:
            moves.append(move)
        table.move(state.to_move, move)
    raise AssertionError("The turn did not end.")


def play_game(game, kinds, seed, **set_up):
    return finish(game, new_game(game, players=len(kinds), seed=seed, **set_up), kinds, seed)


def finish(game, state, kinds, seed, simulations=None):
    """`simulations` is a smaller budget for those that search."""
    bots = [make_bot(game, kind, seed + seat) for seat, kind in enumerate(kinds)]
    for bot in bots:
        if simulations and isinstance(bot, SearchBot):
            bot.simulations = simulations
    for _ in range(MOVE_CAP):
        if state.over:
            return state
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    raise AssertionError(f"The game of {kinds} with seed {seed} did not end.")
