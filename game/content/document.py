"""A YAML file as a tree of nodes that still know their lines, refused early if it is too big."""

import codecs
import re
from pathlib import Path

import yaml

from game.core.errors import BadFile, cause_of

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_NODES = 200_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error
    if len(raw) > MAX_BYTES:
        raise BadFile(f"{path} is larger than the limit of {MAX_BYTES:,} bytes.")
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = raw.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        # Which Windows code page it is can only be guessed, and a wrong guess garbles accents.
        line = raw.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}, line {line}: this is not UTF-8 text; save the file as UTF-8.") from error
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")


def compose(text: str, path: Path) -> yaml.Node:
    try:
        _check_size(text, path)
        root: yaml.Node | None = yaml.compose(text, _LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        advice = _advice_on("".join(text.split("\n")[line : line + 1]))
        raise BadFile(f"{path}, line {line + 1}: {advice or error.problem}.") from error
    except yaml.YAMLError as error:
        raise BadFile(f"{path} holds control characters, so it is not a YAML file.") from error
    if root is None:
        raise BadFile(f"{path} is empty.")
    return root


def _advice_on(line: str) -> str | None:
    if re.match(r" *\t", line):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the lines of backticks"
    if line.count(": ") > 1 and "{" not in line:
        return 'put text that contains ": " in double quotes'
    return None


def _check_size(text: str, path: Path) -> None:
    """Count depth and nodes as if aliases were written out, before any tree is built."""
    nodes = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            anchored[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before = opened.pop()
            anchored[anchor] = nodes - nodes_before
        nodes += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise BadFile(f"{path} is nested more than {MAX_DEPTH} levels deep.")
        if nodes > MAX_NODES:
            raise BadFile(f"{path} holds more than {MAX_NODES:,} values once its aliases are written out.")
