"""The commands for people who make packs."""

import json
import os
import sys
from argparse import Namespace

from game.cli.output import show
from game.content.describing import as_written
from game.content.problems import Problems
from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.lab.starting import schema_text, write_new_pack
from game.rules import rulebook
from game.storage.folders import write_whole


def new_pack(arguments: Namespace) -> int:
    rulebook(arguments.game)
    file = write_new_pack(arguments.game, arguments.folder)
    show(f'Wrote {file}. Edit it, and then run: best-laid-plans check "{arguments.folder}"')
    return 0


def schema(arguments: Namespace) -> int:
    print(schema_text(arguments.game))
    return 0


def check(arguments: Namespace) -> int:
    _draw_unseen()
    from game.lab import checking  # which loads pygame

    verdict = checking.check(arguments.path)
    for doubt in verdict.doubts:
        print(f"Warning: {doubt}", file=sys.stderr)
    if verdict.flaws:
        raise Problems(verdict.flaws)
    if arguments.json:
        print(json.dumps(as_written(verdict.pack), indent=1))
    else:
        show(f"{verdict.pack.name} is a sound pack for {rulebook(verdict.pack.game).title}.")
    return 0


def print_and_play(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() != ".pdf":  # so that a slip can't replace a pack or a save
        raise BadUsage(f"The name of a PDF should end in .pdf, unlike {arguments.out}.")
    pack = rulebook(arguments.game).load_pack(arguments.pack)
    _draw_unseen()
    from game.lab.printing import pdf_of  # which loads pygame

    try:
        write_whole(arguments.out, pdf_of(pack, arguments.paper, arguments.only_new))
    except OSError as error:
        raise BadFile(f"Can't write {arguments.out}: {cause_of(error)}.") from error
    show(f"Wrote {arguments.out}. Print it at actual size, double-sided, turning on the long edge.")
    return 0


def _draw_unseen() -> None:
    """Pictures need a display to be converted for, though nothing is shown."""
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_VIDEODRIVER": "dummy"}
    import pygame

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
