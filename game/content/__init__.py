"""YAML as people write it, read into any schema's frozen dataclasses."""

from game.content.keywords import Between, keyword_of
from game.content.plain import from_values
from game.content.shipped import ASSETS, DATA

__all__ = ["ASSETS", "DATA", "Between", "from_values", "keyword_of"]
