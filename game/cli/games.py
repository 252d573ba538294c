"""The commands that sit down at a table. Each returns the exit status."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.window import open_window
from game.core import BadFile, BadUsage
from game.games import GAMES, find_game
from game.match import Header, Match, Player, Replay
from game.match.local import plan_match
from game.storage import journal, saves


def play(arguments: Namespace) -> int:
    plan = _plan(arguments)
    return open_window(arguments, lambda: Match.begin(plan))


def resume(arguments: Namespace) -> int:
    path = arguments.file or next(iter(saves.played_last_first()), None)
    if path is None:
        raise BadFile("There is no saved game to resume yet.")
    saved = _read_save(path)
    if saved.header.is_hosted:
        from game.cli.network import host_again  # only such a game needs it

        return host_again(arguments, saved)
    if arguments.headless:
        raise BadUsage(f"{path.name} has no remote seats, so it needs a window.")
    return open_window(arguments, lambda: Match.resume(saved))


def replay(arguments: Namespace) -> int:
    saved = _read_save(arguments.file)
    if not arguments.json:
        return open_window(arguments, lambda: Replay(saved))
    state = saved.last_state()
    seats = [player.kind for player in saved.header.players]
    summary = {"game": saved.header.game.id, "seats": seats, "moves": saved.moves}
    print(json.dumps(summary | {"over": state.over, "winners": state.winners, "damaged": saved.damaged}))
    return 0


def _plan(arguments: Namespace) -> Header:
    players = [Player(kind) for kind in arguments.seats]
    return plan_match(
        find_game(arguments.game), players, arguments.seed, arguments.pack, dict(arguments.option)
    )


def _read_save(path: Path) -> journal.Saved:
    saved = journal.read(path, GAMES)
    if saved.damaged:
        print(saved.damage_report, file=sys.stderr)
    return saved


COMMANDS = {"play": play, "resume": resume, "replay": replay}
