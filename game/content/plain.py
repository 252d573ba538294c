"""Reading a schema from options."""

from collections.abc import Mapping
from typing import TypeVar

from game.content.convert import Converter
from game.content.keywords import keys_of, keyword_of
from game.content.nodes import node_of
from game.content.problems import Problems
from game.core.errors import BadUsage

T = TypeVar("T")


def from_values(values: Mapping[str, object], schema: type[T]) -> T:
    """Read options given in Python or on the command line, where a list is written `a,b`."""
    texts = {key for key, (_field, hint) in keys_of(schema).items() if hint is str}  # a name may have a comma
    listed = {key: each for key, each in values.items() if keyword_of(key) not in texts}
    lists = {key: each.split(",") for key, each in listed.items() if isinstance(each, str) and "," in each}
    converter = Converter(None)
    try:
        options: T = converter.read(node_of({**values, **lists}), schema, "the options")
    except Problems:
        raise BadUsage("Bad option:" + str(converter.problems[0]).partition(":")[2]) from None
    return options
