"""A fourth game, as small as one can be: take one stick or two, and whoever takes the last one wins."""

from pathlib import Path

from game.art.printed import Art
from game.bots.bot import Bots, RandomBot
from game.definition import Game
from game.lab.record import Measures, Record, Recorder
from game.match.tutorial import Course, Lesson
from tests.games.matchsticks.rules import RULEBOOK
from tests.games.matchsticks.table import kit


class SticksRecorder(Recorder):
    def __init__(self, pack):
        super().__init__(roles=(), cards=())

    def record(self, end, events):
        return Record(figures={"Takes": len(events)})


def _deal(game):
    return game.set_up(2, 1, game.load_pack(), {"first": 1}), game.load_pack()


class Matchsticks(Game):
    id = "matchsticks"
    title = "Matchsticks"
    tagline = "Take the last one."
    players = range(2, 3)
    data = Path(__file__).parent
    rules = RULEBOOK
    bots = Bots({"easy": RandomBot}, lambda state: (0.5, 0.5))
    art = Art(lambda pack: [])
    lab = Measures(SticksRecorder, lambda pack: ())
    tutorial = Course(
        _deal, lambda view: Lesson("Take", "Take one.", view.moves[:1]), lambda view: view.moves[0]
    )

    def table(self):
        return kit()
