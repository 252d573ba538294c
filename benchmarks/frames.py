"""What a frame costs on a crowded late table, in bare full-window blits timed in the same run.

Also the idle table's share of a core, the time to the menu, and memory. It needs the `test` extra, and
Linux for memory. Run it on a quiet machine, from the top of the repository:

    xvfb-run -s "-screen 0 3840x2160x24" python -m benchmarks.frames [memory frames idle start] [--cpu-time]

A game's name times that game's frames alone. `--cpu-time` is for a busy machine: blits, frames
and their spare time all go by the thread's own clock.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from unittest import mock

import pygame
from pygame import Vector2

from game import make_bot, new_game
from game.games import GAMES
from game.games.bad_guys.rules.events import Fought, Rolled
from game.match import workers
from game.rules.cards import Moved
from tests.matches import AtOnce, begin, from_position
from tests.ui.driver import Driver

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
FRAME = 1 / 60
CPU_TIME = "--cpu-time"
SEATS = "human,easy,easy,easy"
LATE = {"suet": 450, "event-master": 120, "bad-guys": 700}
"""Moves."""
BARE_WINDOW = (
    "import pygame; pygame.display.init(); w = pygame.Window(size=(1280, 720)); w.get_surface(); w.flip()"
)
OUR_MENU = (
    "import game.cli.window, game.scenes.launch as it; it.open_app((1280, 720), False, None).step([], 0)"
)


class Timed(Driver):
    """Showing the finished frame is the system's work, and is left out here as it is from the bare blit."""

    def __init__(self, size):
        self.times, self.with_preparing = [], []
        super().__init__(size, fast=False, frame=FRAME, muted=True)
        self.app.window.show = lambda: None

    def frame(self):
        """As `App.run` does it."""
        events, started = pygame.event.get(), time.perf_counter()
        self.app.step(events, FRAME)
        self.times.append(time.perf_counter() - started)
        self.app.prepare(started)
        self.with_preparing.append(time.perf_counter() - started)


def late_table(game):
    """Where the first seat has many choices."""
    for seed in range(99):
        state, bot, moves = new_game(game, 4, seed), make_bot(game, "normal"), 0
        while not state.over:
            is_dragged = type(state.stack[-1]).__name__ in ("TakePlay", "Manage", "CarryOut")
            if moves > LATE[game] and state.to_move == 0 and is_dragged and len(state.moves) > 10:
                return from_position(game, state, SEATS)
            state.apply(bot.choose(state.view(state.to_move)))
            moves += 1
    raise LookupError(game)


def bare_blit(screen):
    picture, times = screen.copy(), []
    for _ in range(60):
        started = time.perf_counter()
        screen.blit(picture)
        times.append(time.perf_counter() - started)
    return median(times)


def dragging(driver):
    """To each of its drops and back, half a second each way, from the moment that it is picked up."""
    target = max(driver.screen["targets"], key=lambda each: len(each["drops"]))
    driver.hover(target["at"])
    driver.times.clear()
    driver.press(target["at"])
    for drop in (target["drops"] * 10)[:10]:
        for step in range(60):
            driver.move(tuple(Vector2(drop["at"]).lerp(target["at"], abs(step - 30) / 30)))
    times = driver.times.copy()
    driver.key(pygame.K_ESCAPE)
    return times


def panning_and_zooming(driver):
    """Twenty steps of the wheel, and then a drag of the city that is as long as that of a piece."""
    middle, camera = Vector2(driver.point(driver.table.board.layout.city)), driver.table.board.camera

    def zoom(*steps):
        driver.move(tuple(middle))
        driver.times.clear()
        for step in steps:
            driver.post(pygame.MOUSEWHEEL, y=step)
            driver.until(lambda: not camera.moving)
            driver.frame()  # which shows the city at its new size
        return driver.times.copy()

    driver.with_preparing.clear()
    times = {"zoom": zoom(*[1, 1, -1, -1] * 4, 1, -1, 1, 1)}
    times["zoom with its drawing ahead"] = driver.with_preparing.copy()
    driver.times.clear()
    driver.press(tuple(middle))
    for frame in range(600):
        driver.move(tuple(middle + Vector2(150, 0).rotate(3 * frame) - (150, 0)))
    assert camera.moving
    driver.release(tuple(middle))
    times["pan"] = driver.times.copy()
    zoom(-1, -1)
    return times


def dealing_or_rolling(driver, game):
    """Frames of the opening deal; in Bad Guys, of the dice rolled after the late position."""
    driver.with_preparing.clear()
    if game != "bad-guys":
        driver.app.back_to_first()
        driver.sit(begin(game, SEATS), settle=False)
    times, bot, table, since = [], make_bot(game, "easy"), driver.table, 99.0
    witness, shown = table.aids[-1].witness, []
    table.aids[-1].witness = lambda event, line: (shown.append(event), witness(event, line))
    for _ in range(36_000):
        if table.idle and game != "bad-guys" and table.controller.view.turns:
            break
        if table.idle and table.controller.asking is not None:
            table.controller.answer(bot.choose(table.controller.view))
            driver.app.redraw()
        driver.frame()
        since = 0 if any(isinstance(event, Moved | Rolled | Fought) for event in shown) else since + FRAME
        shown.clear()
        times += driver.times[-1:] * (since < 0.7)
        if len(times) > 300:
            break
    return times


def summary(times, bare):
    worst = quantiles(times, n=100)[-1]
    return f"{median(times) / bare:4.1f} / {worst / bare:4.1f} ({worst * 1000:.1f} ms)"


@contextlib.contextmanager
def chosen_clock():
    with mock.patch("time.perf_counter", time.thread_time if CPU_TIME in sys.argv else time.perf_counter):
        yield


@chosen_clock()
def report_frames():
    print("Frames in bare blits: median / 99th percentile")
    for name, size in SIZES.items():
        for game in [each for each in GAMES if each in sys.argv] or GAMES:
            driver = Timed(size).sit(late_table(game))
            bare = bare_blit(driver.app.window.surface)
            drag, looking = (
                summary(dragging(driver), bare),
                panning_and_zooming(driver) if game == "bad-guys" else {},
            )
            deal = summary(dealing_or_rolling(driver, game), bare)
            print(f"  {name:6}{game:13} blit {bare * 1000:.1f} ms; drag {drag}; deal or dice {deal}")
            for gesture, times in looking.items():
                print(f"{'':21}{gesture} {summary(times, bare)}, at worst {max(times) * 1000:.0f} ms")
            first, *rest = driver.with_preparing
            ahead = f"{summary(rest, bare)}, at worst {max(rest) * 1000:.0f} ms"
            print(f"{'':21}every frame with its drawing ahead {ahead}; the first {first * 1000:.0f} ms")
            driver.close()


def report_idle():
    driver = Driver(SIZES["1080p"], fast=False).sit(late_table("bad-guys"))
    driver.app.sounds.play("card")  # so that the sound device is open, as it is in play
    driver.wait(3)
    pygame.time.set_timer(pygame.QUIT, 10_000, 1)
    wall, used = time.perf_counter(), time.process_time()
    driver.app.run()
    print(f"Idle table: {(time.process_time() - used) / (time.perf_counter() - wall):.1%} of a core")
    driver.close()


def report_start():
    def seconds(code):
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", f"{code}; import os; os._exit(0)"], check=True, capture_output=True
        )
        return time.perf_counter() - started

    bare, ours = map(median, zip(*((seconds(BARE_WINDOW), seconds(OUR_MENU)) for _ in range(7)), strict=True))
    print(f"Menu: {ours:.2f} s, {ours / bare:.1f} times a bare window's {bare:.2f} s")


def report_memory():
    def megabytes():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 10**6

    driver, readings = Driver(SIZES["1080p"]), []
    for number in range(10):
        game = list(GAMES)[number % len(GAMES)]
        options, bot = {"timer": 10} if game == "bad-guys" else {}, make_bot(game, "normal")
        driver.sit(begin(game, "human,easy", number, options))
        while not driver.settle().screen["over"]:
            controller = driver.table.controller
            controller.dismiss_showing() if controller.showing else controller.answer(
                bot.choose(controller.view)
            )
            driver.app.redraw()
        readings.append(megabytes())
        for step in range(5):
            driver.app.window.system.size = 1920 - 90 * (4 - step), 1080 - 40 * (4 - step)
            driver.post(pygame.WINDOWSIZECHANGED)
        driver.app.back_to_first()
    print("Megabytes at the end of each of ten games, with five resizes after each:", *readings)
    driver.close()


def main():
    reports = {"memory": report_memory, "frames": report_frames, "idle": report_idle, "start": report_start}
    workers.worker_pool = lambda count: AtOnce()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEST_LAID_PLANS_HOME"] = home
        for name in [each for each in sys.argv[1:] if each not in (CPU_TIME, *GAMES)] or reports:
            reports[name]()


if __name__ == "__main__":
    main()
