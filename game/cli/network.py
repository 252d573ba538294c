"""The commands that play across computers."""

import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import wait

from game.cli.output import show
from game.cli.packs import load_and_tell
from game.cli.window import open_window
from game.core import BadUsage, PlainError
from game.games import GAMES, find_game
from game.match import Player
from game.match.local import plan_match
from game.net.guest import Guest
from game.net.host import Host, invite, reopen
from game.storage.journal import REMOTE, Saved


def host(arguments: Namespace) -> int:
    kinds = [Player(kind) for kind in arguments.seats]
    if arguments.headless:
        kinds = [each if each.is_bot else Player(REMOTE) for each in kinds]
    if Player(REMOTE) not in kinds:
        raise BadUsage("A hosted game needs a `remote` seat, as in --seats human,remote.")
    plan = plan_match(
        find_game(arguments.game), kinds, arguments.seed, arguments.pack, dict(arguments.option), hosted=True
    )
    load_and_tell(plan.game, arguments.pack)
    invitation = invite(arguments.bind, arguments.port, arguments.code, arguments.turn_clock)
    return _serve(arguments, lambda: Host(plan, invitation, arguments.headless))


def host_again(arguments: Namespace, saved: Saved) -> int:
    return _serve(arguments, lambda: reopen(saved, arguments.headless, arguments.bind, arguments.port))


def join(arguments: Namespace) -> int:
    """A refusal comes before any window opens."""
    guest = Guest(GAMES, arguments.address, arguments.code, arguments.name, arguments.watch)
    try:
        while not (guest.welcome or guest.failure):
            time.sleep(0.02)
            guest.poll()
        if guest.failure:
            raise PlainError(guest.failure)
        return open_window(arguments, lambda: guest)
    finally:
        guest.close()


def _serve(arguments: Namespace, open_table: Callable[[], Host]) -> int:
    if arguments.headless:  # a server is stopped this way, and must tell its guests and tidy up
        signal.signal(signal.SIGTERM, lambda _number, _frame: sys.exit(0))
    table = open_table()
    try:
        title = table.room.header.game.title
        show(f"Hosting {title} at {' or '.join(table.addresses)} with the code {table.invitation.code}")
        if not arguments.headless:
            return open_window(arguments, lambda: Guest.of(table))
        while not wait(
            [table.background.finished], timeout=0.5
        ).done:  # Windows hears Ctrl-C only between waits
            while table.room.match and table.room.match.warnings:
                print(table.room.match.warnings.popleft(), file=sys.stderr)
        table.background.finished.result()
        return 0
    finally:
        table.close()


COMMANDS = {"host": host, "join": join}
