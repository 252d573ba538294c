"""One function for each command. Each returns the exit status."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.bots import make_bot
from game.core import BadFile
from game.lab import simulation
from game.match import Header, Match, Player, Replay, Sitting
from game.match.local import plan_match
from game.storage import journal, saves


def menu(arguments: Namespace) -> int:
    return _open_window(arguments, None)


def play(arguments: Namespace) -> int:
    plan = _plan(arguments)
    return _open_window(arguments, lambda: Match.begin(plan))


def resume(arguments: Namespace) -> int:
    path = arguments.file or next(iter(saves.played_last_first()), None)
    if path is None:
        raise BadFile("There is no saved game to resume yet.")
    saved = _read_save(path)
    return _open_window(arguments, lambda: Match.resume(saved))


def replay(arguments: Namespace) -> int:
    saved = _read_save(arguments.file)
    if not arguments.json:
        return _open_window(arguments, lambda: Replay(saved))
    state = saved.last_state()
    seats = [player.kind for player in saved.header.players]
    summary = {"game": saved.header.game, "seats": seats, "moves": saved.moves}
    print(json.dumps(summary | {"over": state.over, "winners": state.winners, "damaged": saved.damaged}))
    return 0


def simulate(arguments: Namespace) -> int:
    for kind in arguments.seats:
        make_bot(arguments.game, kind)  # refuses `human` too
    results = simulation.simulate(_plan(arguments), arguments.games, arguments.jobs)
    print(json.dumps(results) if arguments.json else _in_words(results))
    return 0


def _plan(arguments: Namespace) -> Header:
    players = [Player(kind) for kind in arguments.seats]
    return plan_match(arguments.game, players, arguments.seed, arguments.pack, dict(arguments.option))


def _read_save(path: Path) -> journal.Saved:
    saved = journal.read(path)
    if saved.damaged:
        print(saved.damage_report, file=sys.stderr)
    return saved


def _open_window(arguments: Namespace, sit_down: Callable[[], Sitting] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.launch import launch  # here, so that the other commands never load pygame

    return launch(sit_down, arguments.size, arguments.fast, arguments.inspect)


def _in_words(results: dict[str, Any]) -> str:
    games, turns = results["games"], results["turns_per_player"]
    by_entrant = zip(results["seats"], results["wins_by_entrant"], strict=True)
    lines = [
        f"Games: {games:,}, from seed {results['seed']}, in {results['seconds']} s",
        "Wins by entrant: " + ", ".join(f"{kind} {wins / games:.1%}" for kind, wins in by_entrant),
        "Wins in order of play: " + ", ".join(f"{wins / games:.1%}" for wins in results["wins_by_seat"]),
        f"Unfinished: {results['unfinished']}",
    ]
    if turns["median"] is not None:
        lines.append(f"Turns a player: median {turns['median']}, 95% within {turns['p95']}")
    return "\n".join(lines)
