import multiprocessing
import time

from game.match import Match, Player
from game.match.local import plan_match
from tests.matches import begin


def test_bots_in_a_worker_process_play_the_same_game():
    match = Match.begin(plan_match("suet", [Player("normal"), Player("easy")], seed=1))
    while match.moves < 30:
        if not match.advance():
            time.sleep(0.001)
    assert multiprocessing.active_children()
    match.close()

    here = begin("suet", "normal,easy", seed=1)
    for _ in range(30):
        here.advance()
    assert match.file.path.read_bytes() == here.file.path.read_bytes()
