import multiprocessing
import multiprocessing.connection
import os
import time
from concurrent.futures.process import BrokenProcessPool

import pytest

from game.games import find_game
from game.games.suet.rules.moves import Decline
from game.match import Match, Player
from game.match.local import plan_match
from game.match.workers import worker_pool
from tests import matches
from tests.games.suet.rules.table import suet
from tests.matches import AtOnce, begin


@pytest.mark.slow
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


def work_for_ever(sign):
    sign.touch()
    time.sleep(3600)


def die():
    os._exit(1)


@pytest.mark.slow
def test_a_worker_that_is_killed_is_replaced_and_the_game_is_the_same():
    others = set(multiprocessing.active_children())
    match = Match.begin(plan_match(find_game("suet"), [Player("normal"), Player("easy")], seed=1))
    for moves, is_busy in (10, True), (20, False), (30, False):
        while match.moves < moves:
            if not match.advance():
                time.sleep(0.001)
        pending = match.pool.submit(time.sleep, 0.2 * is_busy)
        if not is_busy:
            pending.result()
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pending.result()
    match.close()

    here = begin("suet", "normal,easy", seed=1)
    for _ in range(30):
        here.advance()
    assert match.file.path.read_bytes() == here.file.path.read_bytes()


@pytest.mark.slow
def test_a_task_that_kills_every_worker_is_given_up(monkeypatch):
    monkeypatch.setattr("game.match.workers._MOST_TRIES", 2)
    with worker_pool(1) as pool:
        with pytest.raises(BrokenProcessPool):
            pool.submit(die).result()
        assert pool.submit(abs, -1).result() == 1


def test_letting_go_of_a_worker_does_not_wait_for_its_thought(tmp_path):
    pool = worker_pool(1)
    pid = pool.submit(os.getpid).result()
    (worker,) = (child for child in multiprocessing.active_children() if child.pid == pid)
    pool.submit(work_for_ever, tmp_path / "begun")
    while not (tmp_path / "begun").exists():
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
