from dataclasses import dataclass
from enum import Enum, auto
from typing import Annotated

import pytest

from game.content import Between, document, from_values
from game.content.convert import Converter
from game.content.encodings import text_of
from game.content.files import read_file
from game.content.keywords import CardLine
from game.core import BadFile, BadUsage


class Colour(Enum):
    RED = auto()
    SKY_BLUE = auto()


@dataclass(frozen=True)
class Card:
    flavour_name: str
    effects: Annotated[str, CardLine()] = ""
    colours: tuple[Colour, ...] = ()
    copies: Annotated[int, Between(0, 99)] = 1
    rare: bool = False


CLEAN = "flavour-name: Café\ncopies: 3\nrare: yes\neffects:\n  - draw: 2\n  - repair\ncolours: [sky-blue]\n"
CARD = Card("Café", "draw 2, repair", (Colour.SKY_BLUE,), 3, True)


@pytest.fixture
def read(tmp_path):
    def read_card(content):
        path = tmp_path / "card.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        parsed = document.Document(text_of(read_file(path, document.MAX_BYTES), str(path)), str(path))
        return Converter(parsed).read(parsed.root, Card, "the file")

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
        CLEAN.replace("flavour-name", "Flavour_Name").replace("sky-blue", "Sky Blue"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  - ", "\t- "),
        CLEAN.replace("Café", "“Café”").replace("repair-all", "‘repair-all’"),
        CLEAN.replace("Café", "„Café”"),
        CLEAN.replace("copies: 3", "copies :   3.0"),
        CLEAN.replace("draw: 2", "draw 2"),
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
        ("flavour-name: A\ncopeis: 2", "line 2: `copeis` is not a known key; did you mean `copies`?"),
        ("flavour-name: A\ncopies: 2\nCopies: 3", "line 3: `copies` is given twice"),
        ("flavour-name: A\ncopies: many", "line 2: `copies` should be a whole number from 0 to 99"),
        ("flavour-name: A\ncopies: 100", "from 0 to 99, not `100`"),
        ("flavour-name: A\ncolours: [rod]", "did you mean `red`?"),
        ("flavour-name: [A]", "should be a single value"),
        ("- flavour-name: A", "`key: value` lines"),
        ("flavour-name: Henchman #2", "line 1: put `flavour-name` in double quotes"),
        ('flavour-name: "A\\0"', "control character"),
        ("flavour-name: !Boom now", "the word after the ! is lost"),
        ("{flavour-name: Knit one, hurl one}", "put text that contains a comma in double quotes"),
        ("flavour-name: A\ncopies:3\nrare: no", "put a space after the colon"),
        ("effects:\n  - draw\n - draw", "line 3: line this up"),
        ("effects: [draw\ncopies: 2", "is never closed"),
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
    wanted = Card("A", "draw, repair", (), 2, True)
    assert (
        from_values({"flavour_name": "A", "effects": ["draw", "repair"], "copies": 2, "rare": True}, Card)
        == wanted
    )
    assert (
        from_values({"flavour-name": "A", "effects": "draw, repair", "copies": "2", "rare": "on"}, Card)
        == wanted
    )
    with pytest.raises(BadUsage, match="`maybe` is not a known `rare`"):
        from_values({"flavour-name": "A", "rare": "maybe"}, Card)


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("Tonight: it's frogs", "Tonight: it's frogs"),
        ("Note:", "Note:"),
        ("“Tonight: frogs #2”", "Tonight: frogs #2"),
        ("He said, “no”", "He said, “no”"),
        ("“No”, he said", "“No”, he said"),
        ("Agent#7", "Agent#7"),
        ("“Frogs #2”", "Frogs #2"),
        ("‘The dogs’ #1 fan’", "The dogs’ #1 fan"),
        ('"Her tint: #ff0000, of course"', "Her tint: #ff0000, of course"),
        ("'tint: #ff0000'", "tint: #ff0000"),
        ('"“No”"', "“No”"),
        (">\n  tint: #ff0000\n  note: “b”", "tint: #ff0000 note: “b”"),
        ('"A, note: “b”, c"', "A, note: “b”, c"),
    ],
)
def test_text_keeps_its_colons_quotes_and_hashes(read, written, text):
    assert read(f"flavour-name: {written}\ncopies: 2") == Card(text, copies=2)


@pytest.mark.parametrize("loosely", ["effects:\n\t- draw", "effects: [“draw”]"])
def test_quoted_text_stays_whole_in_a_file_that_is_read_loosely(read, loosely):
    text = "tint: #ff0000, “a, b”, c"
    assert read(f'flavour-name: "{text}"\n{loosely}') == Card(text, "draw")


def test_curly_quotes_keep_a_comma_between_braces(read):
    assert read("{flavour-name: “Knit one, hurl one”, copies: 2}") == Card("Knit one, hurl one", copies=2)


def test_every_error_is_reported_at_once_in_the_order_of_the_lines(read):
    with pytest.raises(BadFile) as refusal:
        read("flavour-name: A\ncolours: [rod, sky]\ncopies: lots\nrair: no")
    lines = [line.partition(", line ")[2] for line in str(refusal.value).splitlines()]
    assert [line[:9] for line in lines] == ["2: `rod` ", "2: `sky` ", "3: `copie", "4: `rair`"]
