"""A YAML file as a tree of nodes that still know their lines, refused early if it is too big."""

import re

import yaml

from game.content.words import PACK_WORDS
from game.core.errors import BadFile

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_NODES = 200_000
MAX_COLLECTIONS = 12_000
"""Entries and lists, which cost far more than values. 2,000 cards come to half of it."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MISALIGNED = "line this up with the lines like it above, using spaces"
_CAUSES = {
    "did not find expected '-' indicator": _MISALIGNED,
    "did not find expected key": _MISALIGNED,
    "mapping values are not allowed in this context": _MISALIGNED,
    "did not find expected ',' or ']'": "a [ on this line or the one before is never closed",
    "did not find expected ',' or '}'": "a { on this line or the one before is never closed",
    "found unexpected end of stream": "a quotation mark above is never closed",
}
_TAB_STOPS = 2, 4, 8
_TEXT_KEYS = "|".join(key.replace("_", "[-_ ]") for key in sorted(PACK_WORDS - {"ready_made"}))
_CURLY = re.compile(
    r"""(^[ \t-]*[\w -]{1,30}: +|^[ \t]*- +|(?<=[{,]) *[\w-]{1,30}: +|\[ *)"""
    r"""[“„”‘]([^“„”‘"\n]{0,400})[”“’](?= *(?:[,}\]]|$|\s#))""",
    re.MULTILINE,
)
_WITH_A_COLON = re.compile(
    rf"""^([ -]*(?:{_TEXT_KEYS}) *: +)([^\s"'\[{{|>&*#][^#\n]*)$""", re.MULTILINE | re.I
)
_BARE_TINT = re.compile(r"(\btint *: +)(#[0-9a-f]{6})\b", re.IGNORECASE)


class Document:
    """`lines` are as they were parsed, which may differ from the file's in their quotes and tabs."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        try:
            self._parse(_BARE_TINT.sub(r'\1"\2"', _CURLY.sub(_straightened, text)))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            if error.context_mark and "simple key" in str(
                error.context
            ):  # the parser has gone past the cause
                line = error.context_mark.line
            advice = _advice_on("".join(text.split("\n")[line : line + 1]))
            advice = advice or _CAUSES.get(str(error.problem))
            raise BadFile(f"{name}, line {line + 1}: {advice or error.problem}.") from error
        except yaml.YAMLError as error:
            raise BadFile(f"{name} holds control characters, so it is not a YAML file.") from error

    def _parse(self, text: str) -> None:
        try:
            self.root = self._compose(text)
        except yaml.MarkedYAMLError:
            readings = self._mended_readings(text)
            if not readings or len({_shape_of(root) for _text, root in readings}) > 1:
                raise
            text, self.root = readings[0]
        self.lines = text.split("\n")

    def _mended_readings(self, text: str) -> list[tuple[str, yaml.Node]]:
        """With quotes round text that holds ": ", and with tabs as wide as each editor shows them."""
        readings = []
        for mended in dict.fromkeys(_WITH_A_COLON.sub(_quoted, text.expandtabs(stop)) for stop in _TAB_STOPS):
            try:
                readings += [(mended, self._compose(mended))] if mended != text else []
            except yaml.MarkedYAMLError:
                if "\t" not in text:
                    raise  # what is still wrong, and not what has been mended
        return readings

    def _compose(self, text: str) -> yaml.Node:
        _check_size(text, self.name)
        root: yaml.Node | None = yaml.compose(text, _LOADER)
        if root is None:
            raise BadFile(f"{self.name} is empty.")
        return root


def _straightened(found: re.Match[str]) -> str:
    """Only round a whole value. A comma ends one only between brackets."""
    before = found.string[max(0, found.start() - 2000) : found.start()].rpartition("\n")[2]
    in_brackets = re.match(r"[^\"']*?(^\s*|: +|- +)[{\[]", before + found[1])
    is_whole = in_brackets or not (
        before or re.match(r" *[,}\]]", found.string[found.end() : found.end() + 80])
    )
    return found[1] + '"{}"'.format(found[2].replace("\\", "\\\\")) if is_whole else found[0]


def _quoted(found: re.Match[str]) -> str:
    text = found[2].rstrip()
    return (
        found[1] + "'{}'".format(text.replace("'", "''")) if ": " in text or text.endswith(":") else found[0]
    )


def _shape_of(node: yaml.Node | tuple[yaml.Node, yaml.Node]) -> object:
    if isinstance(node, yaml.ScalarNode):
        return " ".join(node.value.split())
    return tuple(map(_shape_of, node if isinstance(node, tuple) else node.value))


def _advice_on(line: str) -> str | None:
    if re.match(r" *\t", line):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the lines of backticks"
    if re.match(r"(?i)[ -]*effects *: *[^\s\[].*:", line):
        return "put the effects in square brackets, as in `[draw: 2]`"
    if line.count(": ") > 1 and "{" not in line:
        return 'put text that contains ": " in double quotes'
    if re.match(r"[ -]*[\w-]+:\S", line):
        return "put a space after the colon"
    return None


def _check_size(text: str, name: str) -> None:
    """Count depth and nodes as if aliases were written out, before any tree is built."""
    nodes = collections = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            if (collections := collections + 1) > MAX_COLLECTIONS:
                raise BadFile(f"{name} holds more than {MAX_COLLECTIONS:,} entries and lists.")
            opened.append((event.anchor, nodes))
            anchored[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before = opened.pop()
            anchored[anchor] = nodes - nodes_before
        nodes += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise BadFile(f"{name} is nested more than {MAX_DEPTH} levels deep.")
        if nodes > MAX_NODES:
            raise BadFile(f"{name} holds more than {MAX_NODES:,} values once its aliases are written out.")
