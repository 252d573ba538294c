"""What may be typed after `best-laid-plans`."""

import argparse
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.core import BadUsage
from game.core.errors import one_of
from game.games import GAMES

DEFAULT_SEATS = "human,normal"
_LARGEST_SIDE = 8192
_A_PACK = "a pack's folder, zip or YAML file"
_PACKS = f"{_A_PACK}, or `expansion`; repeat it to combine packs"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadUsage(f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    window = _window_flags()
    parser = _Parser(
        prog="best-laid-plans", parents=[window], description="A card table. With no command, opens the menu."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = subparsers.add_parser("play", parents=[window], help="open a table, skipping the menus")
    _add_match_flags(play, DEFAULT_SEATS)
    play.add_argument(
        "--daily", nargs="?", const=False, type=_day, metavar="DATE", help="that day's deal; default: today's"
    )
    play.add_argument("--challenge", metavar="ID", help="one of the career's, or of the --pack's")

    challenges = subparsers.add_parser("challenges", help="list the careers' challenges")
    challenges.add_argument("game", nargs="?", type=str.lower, metavar="GAME", help=one_of(GAMES))
    challenges.add_argument("--pack", action="append", metavar="PATH", help="list this pack's instead")
    challenges.add_argument("--json", action="store_true", help="print the list as JSON")

    resume = subparsers.add_parser("resume", parents=[window], help="go on with a saved game")
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE", help="by default, the last one played")
    resume.add_argument("--headless", action="store_true", help="host a network game again, with no window")
    resume.add_argument("--bind", metavar="ADDRESS", help="host it there; default: as before")
    resume.add_argument("--port", type=_port, metavar="P", help="default: as before, if that is free")

    replay = subparsers.add_parser("replay", parents=[window], help="watch a saved game")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print a summary, and open no window")

    simulate = subparsers.add_parser("simulate", help="let bots play many games, with no window")
    _add_match_flags(simulate, "normal,normal")
    simulate.add_argument("--games", type=_count, default=100, metavar="N", help="default: %(default)s")
    simulate.add_argument("--jobs", type=_count, metavar="J", help="processes; default: one a core")
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")
    simulate.add_argument("--report", type=Path, metavar="FILE.html", help="write a page of charts too")
    simulate.add_argument(
        "--compare",
        action="append",
        metavar="PACK",
        help="play the same seeds with this pack too; repeatable",
    )

    _add_pack_commands(subparsers.add_parser)
    _add_network_commands(partial(subparsers.add_parser, parents=[window]))

    # Defaults go in beforehand, so that a window flag works on either side of the command.
    return parser.parse_args(arguments, argparse.Namespace(size=None, fast=False, inspect=None))


def _add_pack_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    new_pack = add("new-pack", help="write a commented pack to start from")
    check = add("check", help="find every mistake in a pack")
    schema = add("schema", help="print the JSON Schema of a game's packs, for editors")
    words = add("words", help="list every word that a game's cards may use")
    printing = add("print", help="make a PDF of the cards and rules, to print and play")
    export = add("export", help="write a PNG of each card, and decks for Tabletop Simulator")
    for parser in new_pack, schema, words, printing, export:
        parser.add_argument("game", type=str.lower, metavar="GAME", help=one_of(GAMES))
    new_pack.add_argument("folder", type=Path, metavar="FOLDER")
    check.add_argument("path", type=Path, metavar="PATH", help=_A_PACK)
    check.add_argument("--json", action="store_true", help="print the pack as it was understood")
    printing.add_argument("--out", type=Path, required=True, metavar="FILE.pdf")
    export.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    for parser in printing, export:
        parser.add_argument("--pack", action="append", metavar="PATH", help=_PACKS)
        parser.add_argument("--only-new", action="store_true", help="leave out what the standard box has")
    printing.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    export.add_argument("--bleed", action="store_true", help="add 1/8 inch round each card, for print shops")
    export.add_argument("--overwrite", action="store_true", help="replace files of the same names")
    forms = "pictures", "spreadsheet", "zip"
    export.add_argument("--as", dest="form", type=str.lower, choices=forms, default=forms[0])


def _add_network_commands(add: Callable[..., argparse.ArgumentParser]) -> None:
    host = add("host", help="open a table that friends can join")
    _add_match_flags(host, "human,remote")
    host.add_argument("--bind", metavar="ADDRESS", help="listen only there; default: on every network")
    host.add_argument("--port", type=_port, metavar="P", help="default: 47615")
    host.add_argument("--code", type=_code, metavar="TEXT", help="what guests must give; default: a new one")
    host.add_argument(
        "--turn-clock", type=_count, default=0, metavar="SECONDS", help="then a bot makes that one move"
    )
    host.add_argument("--headless", action="store_true", help="with no window, until Ctrl-C")
    join = add("join", help="take a seat at a friend's table")
    join.add_argument("address", metavar="HOST:PORT", help="or a wss:// address")
    join.add_argument("--code", type=_code, required=True, metavar="TEXT")
    join.add_argument("--name", default="", metavar="TEXT", help="by default, your character's")
    join.add_argument("--watch", action="store_true", help="see what is public, and take no seat")


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} should be a date, written like 2027-01-31") from None


def _port(text: str) -> int:
    if not 0 <= _whole_number(text) < 1 << 16:
        raise argparse.ArgumentTypeError(f"{text} should be from 0 to 65535")
    return int(text)


def _code(text: str) -> str:
    if not (1 <= len(text.strip()) <= 64 and text.isprintable()):
        raise argparse.ArgumentTypeError("a code has from 1 to 64 letters or digits")
    return text.strip()


def _window_flags() -> _Parser:
    flags = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    flags.add_argument("--size", type=_size, metavar="WxH", help="of the window")
    flags.add_argument("--fast", action="store_true", help="no animations, and no pauses for bots")
    flags.add_argument("--inspect", type=Path, metavar="FILE", help="keep a JSON account of the screen here")
    return flags


def _add_match_flags(parser: argparse.ArgumentParser, seats: str) -> None:
    parser.add_argument("game", type=str.lower, metavar="GAME", help=one_of(GAMES))
    kinds = "clockwise; a card game's bot may have a style, as in normal:builder, easy:bully or hard:hoarder"
    parser.add_argument(
        "--seats", type=_seats, default=seats, metavar="KIND,KIND", help=f"{kinds}; default: %(default)s"
    )
    parser.add_argument("--seed", type=_whole_number, metavar="N", help="the same seed gives the same deal")
    parser.add_argument("--pack", action="append", metavar="PATH", help=_PACKS)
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
