"""Fira Sans, the system's fonts for letters that it lacks, and fitting words into a width."""

import contextlib
import re
import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import fontpkg_fira_sans as wide
import fontpkg_fira_sans_condensed as condensed
import pygame

from game.art.cache import cached, kept
from game.art.palette import WHITE
from game.core import Keyword

SMALLEST = 13
"""TM06: no text is smaller than this at 1280×720."""
_LONGEST_WORD = 40
_LONGEST_LINE = 400
_LONGEST_PARAGRAPH = 5_000
_FALLBACKS = re.compile(
    "dejavusans$|segoeui(symbol|emoji)?$|arialunicode|applesymbols|hiraginosans|yugothic|msgothic|malgun"
    "|microsoftyahei|nirmala|leelawadee|notosans|noto(color)?emoji|droidsans|wenquanyi|symbola"
)
"""The system fonts that are worth asking for a letter."""
_UNSEEN = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
)
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_SYLLABLE = re.compile(
    "(?:ccs|ggy|lly|nny|ssz|tty|zzs)|(cs|[glnt]y|sz|zs|[cst]h|[b-df-hj-np-tv-z])(?=[aeiouáéíóöőúüű].)"
)
"""Its group is the consonant that opens one. A doubled digraph stays whole: broken, it is spelt anew."""

_file_with: dict["Typeface", dict[str, Path | None]] = {}
"""The font that draws each letter met so far."""


class Typeface(Keyword):
    HEADING = condensed.ROOT / "files/FiraSansCondensed-ExtraBold.ttf"
    NARROW = condensed.ROOT / "files/FiraSansCondensed-Medium.ttf"
    ASIDE = condensed.ROOT / "files/FiraSansCondensed-Italic.ttf"
    TEXT = wide.ROOT / "files/FiraSans-Regular.ttf"
    STRONG = wide.ROOT / "files/FiraSans-SemiBold.ttf"

    def __init__(self, file: Path) -> None:
        self.file = file


class Style(NamedTuple):
    typeface: Typeface
    size: float
    colour: str = WHITE

    @property
    def leading(self) -> float:
        return self.size * 1.16


heading = partial(Style, Typeface.HEADING)
strong = partial(Style, Typeface.STRONG)
plain = partial(Style, Typeface.TEXT)
narrow = partial(Style, Typeface.NARROW)
aside = partial(Style, Typeface.ASIDE)


@lru_cache(1 << 13)
def searchable(text: str) -> str:
    """Without capitals or accents, which not every keyboard has."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def missing_letters(text: str) -> list[str]:
    """Those that no font on this computer has, and that show as boxes."""
    letters, files = _drawable(text), _files_for(_drawable(text), Typeface.TEXT)
    return [each for each in dict.fromkeys(letters) if not files[each]]


def _drawable(text: str) -> str:
    """Whatever was typed or sent, less what pygame refuses and what takes no room."""
    text = _UNSEEN.sub("", _CONTROL.sub(" ", text[:_LONGEST_LINE]))
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def _files_for(letters: str, typeface: Typeface) -> dict[str, Path | None]:
    files = _file_with.setdefault(typeface, {})
    if wanted := set(letters) - files.keys():
        files |= dict.fromkeys(wanted)
        for file in _candidates(typeface):
            with contextlib.suppress(pygame.error, OSError):  # a system font may be of any kind
                font = pygame.Font(file, 16)
                box = _looks(font, "\U0010ffff")  # pygame can't say whether a font has a letter
                files |= {each: file for each in wanted if each == " " or _looks(font, each) != box}
            if not (wanted := {each for each in wanted if not files[each]}):
                break
    return files


def _candidates(typeface: Typeface) -> Iterator[Path]:
    yield typeface.file
    for name in sorted(filter(_FALLBACKS.match, pygame.font.get_fonts())):
        yield Path(pygame.font.match_font(name) or "")


def _looks(font: pygame.Font, letter: str) -> bytes:
    return font.render(letter, True, WHITE).get_buffer().raw if font.size(letter)[0] else b""


@kept(120)
def _font(file: Path, pixels: int) -> pygame.Font:
    return pygame.Font(file, pixels)


def _runs(text: str, style: Style, scale: float) -> Iterator[tuple[str, pygame.Font, float]]:
    """Stretches in one font, each with its zoom, since a font of coloured emoji has only one size."""
    letters, pixels = _drawable(text), max(1, round(style.size * scale))
    for file, run in groupby(letters, _files_for(letters, style.typeface).get):
        font = _font(file or style.typeface.file, pixels)
        is_emoji = file and "ColorEmoji" in file.name
        yield "".join(run), font, 1.2 * pixels / font.get_height() if is_emoji else 1


@kept(4000)
def width_of(text: str, style: Style, scale: float) -> float:
    return sum(int(font.size(run)[0] * zoom) for run, font, zoom in _runs(text, style, scale)) / scale


@cached
def lettering(text: str, style: Style, scale: float) -> pygame.Surface:
    runs = [each for each in _runs(text, style, scale) if each[1].size(each[0])[0]]
    own = _font(style.typeface.file, max(1, round(style.size * scale)))
    if len(runs) == 1 and runs[0][1] is own:
        return own.render(runs[0][0], True, style.colour)
    line = pygame.Surface((round(width_of(text, style, scale) * scale), own.get_height()), pygame.SRCALPHA)
    x = 0
    for run, font, zoom in runs:
        drawn = pygame.transform.smoothscale_by(font.render(run, True, style.colour), zoom)
        line.blit(drawn, (x, own.get_ascent() - font.get_ascent() * zoom))
        x += drawn.width
    return line


@kept(600)
def fit(text: str, style: Style, width: float, scale: float) -> tuple[str, Style]:
    """Shrink a line to fit; if that is not enough, cut it short with an ellipsis."""
    text = text[:_LONGEST_LINE]
    while width_of(text, style, scale) > width and style.size > SMALLEST:
        style = style._replace(size=max(SMALLEST, style.size - 1))
    while width_of(text, style, scale) > width and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, style


@kept(600)
def wrap(text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
    """The fewest lines that fit, evened out so that no word is left alone on the last."""
    text = text[:_LONGEST_PARAGRAPH]
    words = [piece for word in text.split(" ") for piece in _pieces(word, style.typeface, width, scale)]
    lines = _fill_lines(words, style, width, scale)
    while 1 < len(lines) <= 3 and width > 20:
        width *= 0.94
        narrower = _fill_lines(words, style, width, scale)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _pieces(word: str, typeface: Typeface, width: float, scale: float) -> Iterator[str]:
    """Break a word that no shrinking would fit on a line: at a syllable, or a file's path anywhere."""
    smallest = Style(typeface, SMALLEST)
    if len(word) <= _LONGEST_WORD and width_of(word, smallest, scale) > width:
        for halves in _hyphenations(word):
            if all(width_of(half, smallest, scale) <= width for half in halves):
                yield from halves
                return
    while word:
        end = min(len(word), _LONGEST_LINE)
        if width_of(word[:end], smallest, scale) > width:
            end = max(1, bisect(range(1, end), width, key=lambda n: width_of(word[:n], smallest, scale)))
        yield word[:end]
        word = word[end:]


def _hyphenations(word: str) -> list[tuple[str, str]]:
    """The most even first, since that is where a compound usually joins."""
    head, hyphen, tail = word.rpartition("-")
    if not (head + tail).rstrip(".,:;!?").isalpha():
        return []
    if hyphen:
        return [(head + hyphen, tail)]
    cuts = [found.start() for found in _SYLLABLE.finditer(word) if found[1] and found.start() > 2]
    return [
        (f"{word[:cut]}-", word[cut:]) for cut in sorted(cuts, key=lambda cut: abs(cut - len(word) * 0.55))
    ]


def _fill_lines(words: list[str], style: Style, width: float, scale: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words:
        if lines and width_of(f"{lines[-1]} {word}", style, scale) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)
