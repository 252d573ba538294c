"""Check an installed program: `python smoke_test.py PATH-TO-best-laid-plans`.

Bots play each game to its end in an unseen window, and the save must agree.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAMES = ["suet"]
PATIENCE = 120


def play_through(program: str, game: str, home: Path) -> None:
    screen = home / "screen.json"
    env = os.environ | {"BEST_LAID_PLANS_HOME": str(home), "SDL_VIDEODRIVER": "dummy"}
    command = [
        program,
        "play",
        game,
        "--seats",
        "normal,easy",
        "--seed",
        "1",
        "--fast",
        "--inspect",
        str(screen),
    ]
    deadline = time.monotonic() + PATIENCE
    with subprocess.Popen(command, env=env) as window:
        try:
            while not (screen.exists() and json.loads(screen.read_bytes())["scene"] == "results"):
                if window.poll() is not None or time.monotonic() > deadline:
                    sys.exit(f"{game} did not reach its results.")
                time.sleep(0.1)
        finally:
            window.terminate()
    (save,) = (home / "saves").iterdir()
    summary = json.loads(subprocess.check_output([program, "replay", str(save), "--json"], env=env))
    if not summary["over"]:
        sys.exit(f"The save of {game} is not of a finished game.")
    print(f"{game}: played {summary['moves']} moves to the end.")


if __name__ == "__main__":
    for game_id in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            play_through(sys.argv[1], game_id, Path(folder))
