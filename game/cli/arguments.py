"""What may be typed after `best-laid-plans`."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core import BadUsage
from game.core.errors import one_of
from game.rules import GAMES

_LARGEST_SIDE = 8192


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    """`command` names a module of this package and its function, so that no other need be imported."""
    window = _window_flags()
    parser = _Parser(
        prog="best-laid-plans", parents=[window], description="A card table. With no command, opens the menu."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND")

    play = subparsers.add_parser("play", parents=[window], help="open a table, skipping the menus")
    _add_match_flags(play, "human,normal")
    play.set_defaults(command="games.play")

    resume = subparsers.add_parser("resume", parents=[window], help="go on with a saved game")
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE", help="by default, the last one played")
    resume.set_defaults(command="games.resume")

    replay = subparsers.add_parser("replay", parents=[window], help="watch a saved game")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print a summary, and open no window")
    replay.set_defaults(command="games.replay")

    simulate = subparsers.add_parser("simulate", help="let bots play many games, with no window")
    _add_match_flags(simulate, "normal,normal")
    simulate.add_argument("--games", type=_count, default=100, metavar="N", help="default: %(default)s")
    simulate.add_argument("--jobs", type=_count, metavar="J", help="processes; default: one a core")
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")
    simulate.add_argument("--report", type=Path, metavar="FILE.html", help="write a page of charts too")
    simulate.add_argument("--compare", metavar="PACK", help="play the same seeds with this pack as well")
    simulate.set_defaults(command="simulate.simulate")

    # Defaults go in beforehand, so that a window flag works on either side of the command.
    parsed = parser.parse_args(arguments, argparse.Namespace(size=None, fast=False, inspect=None))
    parsed.command = getattr(parsed, "command", "window.menu")
    return parsed


def _window_flags() -> _Parser:
    flags = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--size", type=_size, metavar="WxH", help="of the window")
    flags.add_argument("--fast", action="store_true", help="no animations, and no pauses for bots")
    flags.add_argument("--inspect", type=Path, metavar="FILE", help="keep a JSON account of the screen here")
    return flags


def _add_match_flags(parser: argparse.ArgumentParser, seats: str) -> None:
    parser.add_argument("game", type=str.lower, metavar="GAME", help=one_of(GAMES))
    parser.add_argument(
        "--seats", type=_seats, default=seats, metavar="KIND,KIND", help="clockwise; default: %(default)s"
    )
    parser.add_argument("--seed", type=_whole_number, metavar="N", help="the same seed gives the same deal")
    parser.add_argument("--pack", metavar="PATH", help="a pack's folder or YAML file")
    parser.add_argument(
        "--option", type=_option, action="append", default=[], metavar="KEY=VALUE", help="such as catch-up=on"
    )


def _seats(text: str) -> list[str]:
    return [kind.strip().lower() for kind in text.split(",") if kind.strip()]


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} should look like catch-up=on")
    return key, value


def _whole_number(text: str) -> int:
    if not re.fullmatch(r"-?\d{1,30}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def _count(text: str) -> int:
    if _whole_number(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} should be 1 or more")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[xX×](\d{3,4})", text)
    if not found or max(map(int, found.groups())) > _LARGEST_SIDE:
        raise argparse.ArgumentTypeError(f"{text!r} should look like 1280x720, up to {_LARGEST_SIDE} a side")
    return int(found[1]), int(found[2])
