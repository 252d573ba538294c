"""Play every game in a real window with a real pointer, choosing at random among what `--inspect` offers.

    xvfb-run -a -s "-screen 0 1280x720x24" python mouse_test.py PATH-TO-best-laid-plans

It needs xdotool, and takes over the pointer of whichever X display it is given.
"""

import os
import random
import subprocess
import sys

from game.games import GAMES
from smoke_test import Screen, Window, playing

MOST_GESTURES = 3000


class Mouse:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._id = _xdotool("search --sync --onlyvisible --class best-laid-plans").split()[0]

    def use(self, screen: Screen, chance: random.Random) -> None:
        """Click or drag one of the targets, and wait until the window has noticed."""
        target = chance.choice(screen["targets"])
        end = chance.choice(target["drops"] or [target])
        _xdotool(f"{self._to(target['at'])} mousedown 1 {self._to(end['at'])} mouseup 1")
        self._window.wait_until(
            lambda now: now["inputs"] > screen["inputs"], f"an answer to {target['label']!r}"
        )

    def _to(self, point: list[int]) -> str:
        # The pause gives the window a frame in which to see where the pointer is.
        return f"mousemove --window {self._id} {point[0]} {point[1]} sleep 0.02"


def play_by_mouse(window: Window) -> None:
    screen = _next_turn(window)
    mouse, chance = Mouse(window), random.Random(1)
    for gestures in range(1, MOST_GESTURES):
        mouse.use(screen, chance)
        screen = _next_turn(window)
        if screen["over"]:
            print(f"Made {gestures} clicks and drags.")
            return
    sys.exit(f"After {MOST_GESTURES} gestures, the game is still at {screen['prompt']!r}.")


def _next_turn(window: Window) -> Screen:
    return window.wait_until(lambda now: now["over"] or (now["idle"] and now["targets"]), "anything to do")


def _xdotool(script: str) -> str:
    return subprocess.check_output(["xdotool", *script.split()], text=True, timeout=30)


if __name__ == "__main__":
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # Xvfb has no graphics card
    for game in GAMES:
        with playing(sys.argv[1], game, "human", driver="x11") as table:
            play_by_mouse(table)
