from game.games import find_game
from game.lab.series import Series, entrant


def series(game, seats, pack=None):
    entrants = tuple(entrant(find_game(game), kind) for kind in seats.split(","))
    return Series(
        find_game(game), find_game(game).lab.recorder, entrants, 5, pack or find_game(game).load_pack()
    )
