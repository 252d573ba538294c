"""The commands for people who make packs."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from functools import partial

from game.art.unseen import draw_unseen
from game.cli.output import show
from game.cli.progress import progress_bar
from game.content.packs import PackReader
from game.content.problems import Problems
from game.core import BadUsage
from game.games import GAMES, find_game
from game.lab.new_pack import schema_text, words_text, write_new_pack
from game.lab.sharing import zip_of
from game.playable import PackPaths, Playable, game_of_pack
from game.rules.rulebook import BasePack
from game.storage.exports import Files, write_files
from game.storage.folders import safe_name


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
    draw_unseen()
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
    draw_unseen()
    from game.lab import pages, printing  # which load pygame

    leaves = pages.leaves_of(game.art, pack, arguments.paper, game.rules_on_paper(pack), standard)
    _follow(printing.write_pdf(arguments.out, leaves, arguments.paper, pack.name))
    show(f"Wrote {arguments.out}. Print it at actual size, double-sided, turning on the long edge.")
    return 0


def export(arguments: Namespace) -> int:
    game, paths = find_game(arguments.game), arguments.pack or []
    if arguments.form != "pictures" and (len(paths) > 1 or arguments.bleed or arguments.only_new):
        raise BadUsage(f"`--as {arguments.form}` takes one --pack at most, and no --bleed or --only-new.")
    pack, path = load_and_tell(game, paths), game.find_pack(paths[0]) if paths else game.data
    if arguments.form == "zip":
        files: Files = {f"{safe_name(pack.name)}.zip": partial(zip_of, game, path)}
    elif arguments.form == "spreadsheet":
        from game.lab.card_list import card_list_files  # which is slow to import

        files = card_list_files(game, path)
    else:
        draw_unseen()
        from game.lab.card_pictures import deck_files, picture_files  # which loads pygame

        standard = game.box(pack.format) if arguments.only_new else None
        decks = {
            f"tabletop-simulator/{name}": it for name, it in deck_files(game.art, pack, standard).items()
        }
        files = {**picture_files(game.art, pack, arguments.bleed, standard), **decks}
    _follow(write_files(arguments.out, files, arguments.overwrite))
    show(f"Wrote {', '.join(files) if len(files) < 4 else f'{len(files)} files'} in {arguments.out}.")
    return 0


def _follow(shares_done: Iterable[float]) -> None:
    with progress_bar(100, "%") as advance:
        for share in shares_done:
            advance(round(100 * share))


def load_and_tell(game: Playable, paths: PackPaths) -> BasePack:
    """With a warning for each clash, and for what was assumed of files that are not Unicode."""
    pack, notices = game.combine(paths)
    for notice in notices:
        print("Warning:", "".join(each if each.isprintable() else " " for each in notice), file=sys.stderr)
    return pack


COMMANDS = {
    "new-pack": new_pack,
    "schema": schema,
    "words": words,
    "check": check,
    "print": print_and_play,
    "export": export,
}
