from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

import pytest

from game.content import Between, Shorthand, document, from_values, load
from game.core import BadFile, BadUsage


class Verb(Enum):
    DRAW = auto()
    REPAIR_ALL = auto()


@dataclass(frozen=True)
class Effect(Shorthand):
    verb: Verb
    amount: Annotated[int, Between(1, 9)] = 1


@dataclass(frozen=True)
class Card:
    flavour_name: str
    effects: tuple[Effect, ...] = ()
    copies: Annotated[int, Between(0, 99)] = 1
    rare: bool = False


CLEAN = "flavour-name: Café\ncopies: 3\nrare: yes\neffects:\n  - draw: 2\n  - repair-all\n"
CARD = Card("Café", (Effect(Verb.DRAW, 2), Effect(Verb.REPAIR_ALL)), 3, True)


@pytest.fixture
def read(tmp_path):
    def read_card(content):
        path = tmp_path / "card.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load(path, Card)

    return read_card


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n"),
        CLEAN.replace("3", '"3"'),
        CLEAN.replace(": ", ":\xa0"),
        CLEAN.replace("yes", "\uff59\uff45\uff53"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("flavour-name", "Flavour_Name").replace("repair-all", "Repair All"),
        CLEAN.replace("yes", "ON # a comment"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content):
    assert read(content) == CARD


@pytest.mark.parametrize("name", ["No", "1984", "on", "2023-05-01", "null"])
def test_a_name_stays_text(read, name):
    assert read(f"flavour-name: {name}").flavour_name == name


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("```yaml\nflavour-name: A\n```", "line 1: remove the lines of backticks"),
        ("flavour-name: A\nrare:", "line 2: `rare` is left blank"),
        ("copies: 2", "line 1: `flavour-name` is missing"),
        ("flavour-name: A\ncopeis: 2", "line 2: `copeis` is not a known key; the nearest is `copies`"),
        ("flavour-name: A\ncopies: 2\nCopies: 3", "line 3: `copies` is given twice"),
        ("flavour-name: A\ncopies: many", "line 2: `copies` should be a whole number from 0 to 99"),
        ("flavour-name: A\ncopies: 100", "from 0 to 99, not `100`"),
        ("flavour-name: A\neffects: [drew]", "the nearest is `draw`"),
        ("flavour-name: [A]", "should be a single value"),
        ("- flavour-name: A", "`key: value` lines"),
        ("flavour-name: Henchman #2", "line 1: put `flavour-name` in double quotes"),
        ("flavour-name: Tonight: frogs", 'line 1: put text that contains ": " in double quotes'),
        ("flavour-name: A\neffects:\n\t- draw", "line 3: indent with spaces"),
        ("copies: 1\nflavour-name: Café".encode("cp1252"), "line 2: this is not UTF-8"),
        ('flavour-name: "A\\0"', "control character"),
        (b"\0\1\2", "not a YAML file"),
        ("flavour-name: " + "A" * 301, "longer than 300"),
        ("[" * 21 + "]" * 21, "nested more than 20"),
        ("[" * 50_000, "nest"),
        ("effects: &loop [*loop]", "aliases"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "aliases"),
        ("#" * (document.MAX_BYTES + 1), "larger than the limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(BadFile) as refusal:
        read(content)
    assert message in str(refusal.value)
    assert "card.yaml" in str(refusal.value)


def test_options_are_read_from_python_values_or_from_text():
    wanted = Card("A", (Effect(Verb.DRAW), Effect(Verb.REPAIR_ALL)), 2, True)
    assert (
        from_values({"flavour_name": "A", "effects": ["draw", "repair_all"], "copies": 2, "rare": True}, Card)
        == wanted
    )
    assert (
        from_values({"flavour-name": "A", "effects": "draw,repair-all", "copies": "2", "rare": "on"}, Card)
        == wanted
    )
    with pytest.raises(BadUsage, match="`maybe` is not a known `rare`"):
        from_values({"flavour-name": "A", "rare": "maybe"}, Card)
