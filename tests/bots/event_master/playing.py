"""Bots at a table that was laid out by hand, and in whole games."""

from game import make_bot, new_game

MOVE_CAP = 2_000


def choice(table, kind, seed=0):
    """What a fresh bot would do in the seat that is being asked."""
    return make_bot("event-master", kind, seed).choose(table.state.view(table.state.to_move))


def choices(table, kind, tries=30):
    return {choice(table, kind, seed) for seed in range(tries)}


def play_turn(table, kind, seed=0):
    """The moves of a whole turn, the refill included."""
    state, moves = table.state, []
    turns = state.turns
    while state.turns == turns and not state.over:
        assert len(moves) < MOVE_CAP, "The turn did not end."
        moves.append(choice(table, kind, seed + len(moves)))
        table.move(state.to_move, moves[-1])
    return moves


def play_game(kinds, seed):
    return finish(new_game("event-master", players=len(kinds), seed=seed), kinds, seed)


def finish(state, kinds, seed):
    bots = [make_bot("event-master", kind, seed + seat) for seat, kind in enumerate(kinds)]
    for _ in range(MOVE_CAP):
        if state.over:
            return state
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    raise AssertionError(f"The game of {kinds} with seed {seed} did not end.")
