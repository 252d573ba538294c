"""Finding what is wrong with a pack that loads: in its cards' looks, and in play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from functools import lru_cache
from typing import Any

from game.art import fonts, pictures
from game.art.cards import FULL_WIDTH, Face, draw_side, rules_fit
from game.art.printed import Art, Printed
from game.content import ASSETS, keyword_of
from game.content.files import folded
from game.content.nodes import hint_for, node_at
from game.content.packs import CHALLENGES, PackReader
from game.content.problems import Problem
from game.content.sheets import WORKBOOKS
from game.content.words import PACK_WORDS
from game.lab.proof import Proof, TooLarge, wins_by_accident
from game.lab.record import Measures
from game.lab.series import Series, entrant
from game.playable import Playable
from game.rules.rulebook import BasePack
from game.storage.careers import CareerReader, Stage

_TRIAL_GAMES, _TRIAL_MOVES = 4, 3_000
_PROOF_MOVES, _TRIES = 50_000, 50


@dataclass(frozen=True)
class CheckResult:
    pack: BasePack
    flaws: list[Problem]
    doubts: list[Problem]


def check(
    reader: PackReader, game: Playable, art: Art, measures: Measures, try_out: bool = True
) -> CheckResult:
    """Raises BadFile, with every error, if it doesn't load. It needs pygame's fonts and a display."""
    pack = game.read_pack(reader)
    standard = {card.face for card in art.cards_of(game.box(pack.format))}
    stages = _stages(reader, game)
    flaws = [*_misfits(art.cards_of(pack), standard), *_unknown_looks(pack), *measures.flaws(pack)]
    for stage in stages:
        flaws += _unknown_looks(stage.pack, stage.challenge)
        flaws += _misfits(art.cards_of(stage.pack), standard) if stage.pack != pack else ()
    doubts = [
        *(_unfair(stages) if try_out else ()),
        *_unused_sheets(reader),
        *_boxes(pack),
        *(measures.doubts(pack) if measures.doubts else ()),
        *(_stalls(game, measures, pack) if try_out and not flaws else ()),
    ]

    def placed(sentences: list[str]) -> list[Problem]:
        return [Problem(reader.line_about(each, reader.top), each) for each in dict.fromkeys(sentences)]

    return CheckResult(pack, reader.flaws + placed(flaws), reader.notices + reader.doubts + placed(doubts))


def _stages(reader: PackReader, game: Playable) -> Sequence[Stage]:
    if node_at(reader.document.root, (CHALLENGES,)) is None:
        return ()
    again = CareerReader(reader.path, game)
    stages = again.career().stages
    reader.named |= again.named
    reader.files_read |= again.files_read
    reader.flaws, reader.doubts = again.flaws, again.doubts
    return stages


def _unfair(stages: Sequence[Stage]) -> Iterator[str]:
    for stage in (each for each in stages if each.challenge.is_puzzle):
        name = f"the puzzle `{stage.challenge.id}`"
        try:
            if not Proof(stage, most_moves=_PROOF_MOVES).holds():
                yield f"{name} has no sure win; give the player more, or the rivals less"
            elif 5 * wins_by_accident(stage, _TRIES) >= _TRIES:
                yield f"random play solves {name} one time in five or more; add some wrong moves to make"
        except TooLarge:
            yield f"{name} is too large to be proved; use fewer turns, cards or `unseen` cards"


def _misfits(cards: list[Printed], known_to_fit: set[Any]) -> Iterator[str]:
    return (fault for card in cards if card.face not in known_to_fit for fault in misfits_on(card.face))


@lru_cache(64)
def misfits_on(face: Face) -> list[str]:
    found = []
    if not rules_fit(face, with_picture=False):
        found.append(f"the rules text of {face.name} won't fit its card; give a `text` of under 160 letters")
    for line in draw_side(face, FULL_WIDTH, 1).written:
        if line.cut_short:
            whole = next(
                (each for each in (face.name, face.banner) if each.startswith(line.text[:-1])), face.name
            )
            found.append(f"{whole} won't fit its card, which shows “{line.text}”; shorten it")
    return found


def _unknown_looks(pack: BasePack, *more: object) -> Iterator[str]:
    ours = [file.stem for file in (ASSETS / "pictures" / pack.game).glob("*.svg")]
    own = {picture.name for picture in pack.pictures}
    for key, name in dict.fromkeys(_texts_in((pack, *more))):
        if key == "symbol" and not pictures.has_icon(name):
            yield f"there is no symbol called `{name}`; name a Material Design icon, such as `flask`"
        elif key.endswith("picture") and not pictures.has_picture(f"{pack.game}/{name}"):
            unknown = f"there is no picture called `{name}`{hint_for(keyword_of(name), ours)}"
            yield f"this picture, `{name}`, is damaged" if name in own else unknown


def _boxes(pack: BasePack) -> Iterator[str]:
    for key, text in _texts_in(pack):
        if key in PACK_WORDS and (letters := fonts.missing_letters(text)):
            yield f"no font on this computer has {' '.join(letters)}, so “{text}” shows boxes"


def _texts_in(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each with its key."""
    if isinstance(value, str) and value:
        yield key, value
    for each in value if isinstance(value, tuple) else ():
        yield from _texts_in(each, key)
    for field in fields(value) if is_dataclass(value) else ():
        yield from _texts_in(getattr(value, field.name), field.name)


def _unused_sheets(reader: PackReader) -> Iterator[str]:
    read = {folded(name.replace("\\", "/").removeprefix("./")) for name in reader.files_read}
    for name in reader.files.names() if reader.files.is_whole else ():
        if name.lower().endswith((".csv", *WORKBOOKS)) and folded(name) not in read:
            yield f"{name} is not used; to use it, name it in a section, as in `actions: {name}`"


def _stalls(game: Playable, measures: Measures, pack: BasePack) -> Iterator[str]:
    series = Series(
        game, measures.recorder, (entrant(game, "easy"),) * 3, 0, pack, measures.trial_options, _TRIAL_MOVES
    )
    stalled = sum(series.play(number).record is None for number in range(_TRIAL_GAMES))
    if stalled > 1:
        yield f"{stalled} of {_TRIAL_GAMES} trial games never ended; too many cards may undo progress"
