"""What a spreadsheet's headings mean, in the words that designers use."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache

from game.content.keywords import keyword_of

Columns = Mapping[str, tuple[tuple[str, ...], bool]]
"""For each column: the keys that lead to its value, and whether that is a list."""

_USUAL_WORDS = {
    "name": "title card",
    "effects": "verbs abilities ability",
    "ability": "effect power",
    "power": "effect ability",
    "copies": "count quantity qty copy number-of-copies no-of-copies of-copies num-copies amount how-many",
    "picture": "image art artwork illustration img pic photo image-file picture-file art-file",
    "text": "rules-text rules effect-text ability-text description",
    "flavour": "flavour-text quote lore",
    "type": "kind subtype equipment-type",
    "bio": "biography",
    "symbol": "icon",
}


@lru_cache(1 << 12)
def stem_of(words: str) -> str:
    """The same for `Card Colors (1)` and `colour`, or `Hero` and `heroes`."""
    letters = re.sub(r"\(.*\)|[\W_]", "", keyword_of(words[:100]))
    return re.sub(r"^card(?=..)|(?<=.)cards?$", "", letters).replace("our", "or").rstrip("es")


def columns_in(header: Sequence[str], columns: Columns) -> dict[int, str]:
    """By place. Of several headings for one column, the key itself wins, and then the more usual word."""
    found = {place: key for place, key in enumerate(map(keyword_of, header)) if key in columns}
    places = {stem_of(heading): place for place, heading in reversed(list(enumerate(header)))}
    for column, ((*part, key), _is_list) in columns.items():
        for word in (key, *_USUAL_WORDS.get(key, "").split()):
            place = places.get(stem_of(" ".join([*part, word])))
            if place is not None and column not in found.values():
                found.setdefault(place, column)
    return found


def misspelt(heading: str, columns: Sequence[str]) -> str | None:
    """The column that a heading is too like to be one of the designer's own."""
    word = keyword_of(heading[:60])
    jumbled = [each for each in columns if sorted(each) == sorted(word)]
    return next(iter(jumbled or get_close_matches(word, columns, cutoff=0.81)), None)
