"""Reading a schema from options."""

from collections.abc import Mapping
from typing import TypeVar

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.content.convert import Converter
from game.content.problems import Problems
from game.core.errors import BadUsage

T = TypeVar("T")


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
