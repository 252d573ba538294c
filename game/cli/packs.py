"""The commands for people who make packs."""

import json
import os
import sys
from argparse import Namespace

from game.cli.output import show
from game.content.packs import PackReader
from game.content.problems import Problems
from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.games import GAMES, find_game
from game.lab.new_pack import schema_text, words_text, write_new_pack
from game.playable import PackPaths, Playable, game_of_pack
from game.rules.rulebook import BasePack
from game.storage.folders import write_whole


def new_pack(arguments: Namespace) -> int:
    file = write_new_pack(find_game(arguments.game), arguments.folder)
    show(f'Wrote {file}. Edit it, and then run: best-laid-plans check "{arguments.folder}"')
    return 0


def schema(arguments: Namespace) -> int:
    print(schema_text(find_game(arguments.game)))
    return 0


def words(arguments: Namespace) -> int:
    for line in words_text(find_game(arguments.game)).splitlines():
        show(line)
    return 0


def check(arguments: Namespace) -> int:
    _draw_unseen()
    from game.lab import checking  # which loads pygame

    reader = PackReader(arguments.path)
    game = game_of_pack(reader, GAMES)
    result = checking.check(reader, game, game.art, game.lab)
    for doubt in result.doubts:
        print(f"Warning: {doubt}", file=sys.stderr)
    if result.flaws:
        raise Problems(result.flaws)
    if arguments.json:
        print(json.dumps(game.as_understood(result.pack), indent=1))
    else:
        show(f"{result.pack.name} is a sound pack for {game.title}.")
    return 0


def print_and_play(arguments: Namespace) -> int:
    if arguments.out.suffix.lower() != ".pdf":  # so that a slip can't replace a pack or a save
        raise BadUsage(f"The name of a PDF should end in .pdf, unlike {arguments.out}.")
    game = find_game(arguments.game)
    pack = load_and_tell(game, arguments.pack)
    standard = game.box(pack.format) if arguments.only_new else None
    _draw_unseen()
    from game.lab.printing import pdf_of  # which loads pygame

    try:
        write_whole(arguments.out, pdf_of(game.art, pack, arguments.paper, standard))
    except OSError as error:
        raise BadFile(f"Can't write {arguments.out}: {cause_of(error)}.") from error
    show(f"Wrote {arguments.out}. Print it at actual size, double-sided, turning on the long edge.")
    return 0


def load_and_tell(game: Playable, paths: PackPaths) -> BasePack:
    """With a warning for each clash, and for what was assumed of files that are not Unicode."""
    pack, notices = game.combine(paths)
    for notice in notices:
        print("Warning:", "".join(each if each.isprintable() else " " for each in notice), file=sys.stderr)
    return pack


def _draw_unseen() -> None:
    """Pictures need a display to be converted for, though nothing is shown."""
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_VIDEODRIVER": "dummy"}
    import pygame

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))


COMMANDS = {"new-pack": new_pack, "schema": schema, "words": words, "check": check, "print": print_and_play}
