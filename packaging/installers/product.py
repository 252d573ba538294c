"""What every installer says about the program, and where the build keeps things."""

import tomllib
from pathlib import Path

from game import __version__
from game.core.errors import one_of
from game.games import GAMES, find_game
from game.storage import folders

PACKAGING = Path(__file__).resolve().parents[1]
ROOT = PACKAGING.parent
WORK = ROOT / "build"
DIST = ROOT / "dist"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]

NAME: str = _PROJECT["name"]
SUMMARY: str = _PROJECT["description"].removesuffix(".")
VERSION = __version__
TITLE = "Best Laid Plans"
PUBLISHER = f"The {TITLE} developers"
APP_ID = "org.bestlaidplans.BestLaidPlans"

SAVE_SUFFIX = folders.SUFFIX
SAVE_KIND = f"{TITLE} saved game"
SAVE_MIME_TYPE = f"application/x-{NAME}-save"

FROZEN = DIST / NAME
"""The program as a folder that needs no Python."""


def facts() -> dict[str, str]:
    """What a template may ask for."""
    return {
        "NAME": NAME,
        "TITLE": TITLE,
        "SUMMARY": SUMMARY,
        "VERSION": VERSION,
        "PUBLISHER": PUBLISHER,
        "APP_ID": APP_ID,
        "SAVE_SUFFIX": SAVE_SUFFIX,
        "SAVE_KIND": SAVE_KIND,
        "SAVE_MIME_TYPE": SAVE_MIME_TYPE,
        "GAMES": one_of(find_game(game).title for game in GAMES),
    }
