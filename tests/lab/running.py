from game.lab.series import Series, entrant
from game.rules import rulebook


def series(game, seats, pack=None):
    entrants = tuple(entrant(game, kind) for kind in seats.split(","))
    return Series(game, entrants, 5, pack or rulebook(game).load_pack())
