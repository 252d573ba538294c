"""The `simulate` command."""

import json
import os
import tempfile
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.output import INTERRUPTED, show
from game.cli.packs import load_and_tell
from game.cli.progress import progress_bar
from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.games import find_game
from game.lab import report, simulation, summary, verdicts
from game.lab.balance import FEWEST_GAMES, Balance
from game.lab.series import Series, entrant
from game.playable import fresh_seed
from game.storage.folders import write_whole

_MOST_WEIGHED = 60


def simulate(arguments: Namespace) -> int:
    series = _series(arguments)
    if arguments.report:
        _check_writable(arguments.report)
    interrupts: list[object] = []
    # Ctrl-C is only noted, so that it can't strike while a game is half counted or the page half written.
    with simulation.on_interrupt(lambda number, _frame: interrupts.append(number)):
        with progress_bar(arguments.games) as progress:
            tallies = simulation.side_by_side(
                series,
                arguments.games,
                arguments.jobs or simulation.usable_cores(),
                progress,
                should_stop=lambda: bool(interrupts),
            )
        tally, changed = tallies[0], tallies[1] if len(tallies) > 1 else None
        if changed and (games := min(_MOST_WEIGHED, arguments.games)) > FEWEST_GAMES:
            changed.weighed = _weigh(
                tally.series, changed.series, games, should_stop=lambda: bool(interrupts)
            )
        try:
            if arguments.report:
                _write(arguments.report, report.page(tally, changed))
        finally:  # the results are not lost with the page
            show(
                json.dumps(summary.as_json(tally, changed))
                if arguments.json
                else summary.in_words(tally, changed)
            )
    return INTERRUPTED if tally.cut_short else 0


def _weigh(before: Series, after: Series, games: int, should_stop: Callable[[], bool]) -> list[str]:
    """On one core, so that the seed alone decides it."""
    balance = Balance(after.game, after.pack, before.pack, after.seed)
    with progress_bar(games) as progress:
        while balance.in_doubt and balance.games < games and not should_stop():
            balance.play_one()
            progress(balance.games)
    return [each.text for each in verdicts.of_things(balance)]


def _series(arguments: Namespace) -> list[Series]:
    """The one that was asked for, and then the one to compare with it."""
    game, options = find_game(arguments.game), dict(arguments.option)
    entrants = tuple(entrant(game, kind) for kind in arguments.seats)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    packs = [load_and_tell(game, arguments.pack)]
    if arguments.compare is not None:
        packs.append(load_and_tell(game, arguments.compare))
        if arguments.pack is None:  # so that only the pack's own changes are measured
            packs[0] = game.box(packs[1].format)
    series = [Series(game, game.lab.recorder, entrants, seed, pack, options) for pack in packs]
    for each in series:
        game.set_up(len(entrants), seed, each.pack, options)  # refuses bad seats and options
    return series


def _check_writable(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm"):  # so that a slip can't replace a pack or a save
        raise BadUsage(f"The report is a web page, so its name should end in .html, unlike {path}.")
    try:
        if path.is_dir():
            raise _unwritable(path, "it is a folder")
        if path.exists() and not os.access(path, os.W_OK):
            raise _unwritable(path, "it is read-only")
        # A name as long as that of the draft which `write_whole` makes.
        tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", suffix=".part").close()
    except OSError as error:
        raise _unwritable(path, cause_of(error)) from error


def _write(path: Path, page: str) -> None:
    try:
        write_whole(path, page.encode(errors="replace"))
    except OSError as error:
        raise _unwritable(path, cause_of(error)) from error


def _unwritable(path: Path, cause: str) -> BadFile:
    return BadFile(f"The report can't be written to {path}: {cause}.")


COMMANDS = {"simulate": simulate}
