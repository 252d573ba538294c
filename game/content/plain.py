"""Reading a schema from one YAML file, such as the settings, or from options."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.content.convert import Converter
from game.content.document import MAX_BYTES, Document
from game.content.encodings import text_of
from game.content.files import read_file
from game.content.problems import Problems
from game.core.errors import BadUsage

T = TypeVar("T")


def load(path: Path, schema: type[T]) -> T:
    """A schema's `__post_init__` may refuse a value by raising ValueError."""
    document = Document(text_of(read_file(path, MAX_BYTES), str(path)), str(path))
    value: T = Converter(document).read(document.root, schema, "the file")
    return value


def from_values(values: Mapping[str, object], schema: type[T]) -> T:
    """Read options given in Python or on the command line, where a list is written `a,b`."""

    def node_of(value: object) -> Node:
        if isinstance(value, str) and "," in value:
            value = value.split(",")
        if isinstance(value, list | tuple):
            return SequenceNode("", [ScalarNode("", str(each)) for each in value])
        return ScalarNode("", "" if value is None else str(value))

    root = MappingNode("", [(ScalarNode("", str(key)), node_of(value)) for key, value in values.items()])
    converter = Converter(None)
    try:
        options: T = converter.read(root, schema, "the options")
    except Problems:
        raise BadUsage("Bad option:" + str(converter.problems[0]).partition(":")[2]) from None
    return options
