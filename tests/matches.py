"""Matches for tests, whose bots think at once instead of in a worker process."""

from concurrent.futures import Executor, Future

from game.games import GAMES, find_game
from game.match import Header, Match, Player
from game.match.local import plan_match
from game.storage import journal
from game.storage.saves import SaveFile


class AtOnce(Executor):
    def submit(self, function, /, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        return future


def begin(game, seats, seed=1, options=None):
    """`seats` is written as on the command line."""
    players = [Player(kind) for kind in seats.split(",")]
    return Match.begin(plan_match(find_game(game), players, seed, options=options), AtOnce())


def resume(path):
    return Match.resume(journal.read(path, GAMES), AtOnce())


def from_position(game, state, seats, names=()):
    """A match that goes on from a state laid out by hand."""
    kinds = seats.split(",")
    players = tuple(map(Player, kinds, [*names, *[""] * len(kinds)]))
    file = SaveFile.new(game)
    file.append(journal.first_line(Header(find_game(game), players, 1, (), state.pack), state, []))
    return resume(file.path)
