import multiprocessing
import multiprocessing.connection
import os
import time

from game.games import find_game
from game.games.suet.rules.moves import Decline
from game.match import Match, Player
from game.match.local import plan_match
from game.match.workers import worker_pool
from tests import matches
from tests.games.suet.rules.table import suet
from tests.matches import AtOnce, begin


def test_bots_in_a_worker_process_play_the_same_game():
    match = Match.begin(plan_match(find_game("suet"), [Player("normal"), Player("easy")], seed=1))
    while match.moves < 30:
        if not match.advance():
            time.sleep(0.001)
    assert multiprocessing.active_children()
    match.close()

    here = begin("suet", "normal,easy", seed=1)
    for _ in range(30):
        here.advance()
    assert match.file.path.read_bytes() == here.file.path.read_bytes()


def test_letting_go_of_a_worker_does_not_wait_for_its_thought():
    pool = worker_pool(1)
    pid = pool.submit(os.getpid).result()
    (worker,) = (child for child in multiprocessing.active_children() if child.pid == pid)
    endless = pool.submit(time.sleep, 3600)
    while not endless.running():
        time.sleep(0.001)
    pool.shutdown(wait=False, cancel_futures=True)
    assert multiprocessing.connection.wait([worker.sentinel], timeout=60)


class Counting(AtOnce):
    def __init__(self):
        self.asked = []

    def submit(self, function, /, *arguments):
        self.asked.append(arguments[-1].seat)
        return super().submit(function, *arguments)


def test_tm15_every_bot_in_a_round_thinks_while_the_first_seat_is_still_being_asked(monkeypatch):
    table = suet(hands=[[], ["draw-two"], ["draw-two"], ["draw-three"]], turn=3, players=4)
    table.play(3, "draw-three")
    monkeypatch.setattr(matches, "AtOnce", lambda: workers)
    workers = Counting()
    match = matches.from_position("suet", table.state, "human,normal,normal,human")
    assert workers.asked == [1, 2]
    assert not match.advance()

    match.answer(0, Decline())
    assert match.advance()
    assert match.advance()
    assert workers.asked == [1, 2]


def test_a_thought_begun_early_is_dropped_if_someone_does_answer():
    table = suet(hands=[["block"], ["block"], ["draw-three"]], turn=2, players=3)
    table.play(2, "draw-three")
    match = matches.from_position("suet", table.state, "human,random,human")
    block = next(move for move in match.connections[0].view.moves if move != Decline())
    match.answer(0, block)
    view = match.connections[0].updates[-1].view
    assert match._bot_runner._pending[match.moves].view.pending == view.pending
