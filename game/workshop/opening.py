"""The ways into the workshop: a new pack, a pack as it lies, or a copy of one that can't be changed."""

import os
import shutil
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.content import DATA
from game.content.keywords import identity_of
from game.content.words import _
from game.core import BadFile
from game.lab.new_pack import write_new_pack
from game.playable import Playable
from game.storage.packs import copy_of, free_folder, stamp_of, without_folders
from game.workshop.draft import Draft
from game.workshop.placing import without
from game.workshop.yaml_text import inline


class Opened(NamedTuple):
    draft: Draft
    notice: str = ""


def start_pack(game: Playable) -> Draft:
    """The standard pack, with nothing changed yet."""
    folder = free_folder("my-pack")
    name = _("My Pack") + folder.name.removeprefix("my-pack").replace("-", " ")
    lines = (
        "# yaml-language-server: $schema=pack.schema.json",
        "# Change this in the workshop, or by hand. An entry with a standard name changes that card.",
        f"game: {game.id}\nformat: {game.box().format}\nname: {inline(name)}\nbased-on: standard\n",
    )
    write_new_pack(game, folder, "\n".join(lines).encode())
    return Draft(game, folder)


def discard_if_untouched(draft: Draft, as_made: object) -> None:
    """For a pack that the workshop has just made, so that looking around leaves nothing behind."""
    if stamp_of(draft.path) == as_made:
        shutil.rmtree(draft.path, ignore_errors=True)


def starter_for(draft: Draft, section: str, name: str, values: Mapping[str, Any] | None) -> dict[str, Any]:
    """A new entry with that name. Without `values`, it is like the first in the standard pack."""
    listing = draft.at((section,))
    first = replace(listing, node=None, base=getattr(draft.game.box(), section.replace("-", "_"))).slots[0]
    entry = dict(values or first.value)
    match identity_of(first.hint):
        case (key,):
            return {key: name} | without(entry, key)
        case (outer, key):
            return entry | {outer: {key: name} | without(entry[outer], key)}
    return entry


def open_draft(game: Playable, path: Path) -> Opened:
    """Raises BadFile if it is not YAML, is for another game, or has a workbook whose rows can't be read."""
    if path.resolve().is_relative_to(DATA.resolve()):
        why = _("This pack comes with the game, so you are working on a copy, saved as “{folder}”.")
    elif path.suffix.lower() == ".zip" and not path.is_dir():
        why = _("This pack is a zip, so you are working on a copy, saved as “{folder}”.")
    elif (draft := Draft(game, path)).reading.workbooks:
        why = _("A workbook can't be changed here, so you are working on a copy, saved as “{folder}”.")
    elif not os.access(draft.folder, os.W_OK):
        why = _("This pack's folder is read-only, so you are working on a copy, saved as “{folder}”.")
    else:
        return Opened(draft)
    folder = copy_of(path, {game.id: game})
    try:
        _make_editable(Draft(game, folder))
    except BadFile as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise BadFile(without_folders(str(error), [folder / "_"])) from error
    return Opened(Draft(game, folder), why.format(folder=folder.name))


def _make_editable(draft: Draft) -> None:
    """For a copy that has just been made."""
    workbooks = draft.reading.workbooks
    draft.write_out_workbooks()
    if left := draft.reading.workbooks:
        about = (each for each in draft.mistakes if any(Path(name).name in each.sentence for name in left))
        raise BadFile(next(about, draft.mistakes[0]).sentence)
    for name in workbooks:
        (draft.folder / name).unlink(missing_ok=True)
    draft.set(("name",), _("{name} (copy)").format(name=_(draft.at(("name",)).value)[:200]))
