"""A pack as PNG files: one for each card, and sheets for Tabletop Simulator."""

import io
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import pygame
from PIL import Image

from game.art.cards import Back, Face, Side, edge_of
from game.art.printed import Art, Board
from game.lab.pages import CARD, DOTS_A_MILLIMETRE, copies_of, draw_card, flattened, inked
from game.rules.rulebook import BasePack
from game.storage.exports import Files
from game.storage.folders import safe_name

BLEED = 38
"""In pixels: an eighth of an inch."""

_SIZE = pygame.Vector2(CARD) * DOTS_A_MILLIMETRE
_MARGIN = 24
"""With bleed, a card is drawn this much inside the cut, which keeps its words clear of a careless knife."""
_MOST_ACROSS, _MOST_DOWN, _LARGEST_SHEET = 10, 7, 4096
"""Tabletop Simulator's usual grid, and the largest side that it recommends."""
_SLOT = _LARGEST_SHEET // _MOST_ACROSS, int(_LARGEST_SHEET // _MOST_ACROSS * CARD[1] / CARD[0])
_HOW_TO_IMPORT = """\
In Tabletop Simulator, choose Objects > Components > Custom > Deck, once for each deck below.
Leave Unique Backs, Sideways and Back is Hidden off. Decks with the same back can be dropped on each other.
When it asks where to keep a picture, answer Cloud, or other players won't see it.
"""


def picture_files(
    art: Art, pack: BasePack, bleed: bool = False, leaving_out: BasePack | None = None
) -> Files:
    """A number leads each name, so no two are alike on any system, and none is a device's."""
    copies, boards = copies_of(art, pack, leaving_out), art.boards(pack, leaving_out)
    backs = {back: f"backs/back-{n}.png" for n, back in enumerate({each.back: 0 for each in copies}, 1)}
    names = Counter(card.face.name for card in copies)
    faces = {card: f"{n:04}-{_name_of(card.face, names)}.png" for n, card in enumerate(copies, 1)}
    files: dict[str, Callable[[], bytes]] = {
        name: partial(_card, it.face, bleed) for it, name in faces.items()
    }
    files |= {name: partial(_card, back, bleed) for back, name in backs.items()}
    files |= {
        f"boards/{n:02}-{safe_name(it.name)}.png": partial(_board, it) for n, it in enumerate(boards, 1)
    }
    if copies:
        rows = (f"{faces[card]},{backs[card.back]},{count}\r\n" for card, count in copies.items())
        files["copies.csv"] = partial("".join(["face,back,copies\r\n", *rows]).encode, "utf-8-sig")
    return files


def _name_of(face: Face, names: Counter[str]) -> str:
    return safe_name(face.name if names[face.name] == 1 else f"{face.name} {face.banner}")


def _png(picture: pygame.Surface) -> bytes:
    mode: Literal["RGB", "RGBA"] = "RGBA" if picture.get_bitsize() == 32 else "RGB"
    image, dpi = (
        Image.frombytes(mode, picture.size, pygame.image.tobytes(picture, mode)),
        DOTS_A_MILLIMETRE * 25.4,
    )
    image.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _card(side: Side, bleed: bool) -> bytes:
    if not bleed:
        return _png(pygame.transform.smoothscale(draw_card(side).surface, _SIZE))
    whole = pygame.Surface(_SIZE + pygame.Vector2(2 * BLEED), depth=24)
    whole.fill(edge_of(side))
    card = pygame.transform.smoothscale(inked(side), _SIZE - pygame.Vector2(2 * _MARGIN))
    whole.blit(card, card.get_rect(center=whole.get_rect().center))
    return _png(whole)


def _board(board: Board) -> bytes:
    return _png(inked(board.draw))


def deck_files(art: Art, pack: BasePack, leaving_out: BasePack | None = None) -> Files:
    """A deck has one back. A large one is split evenly, as a sheet's last place is not for a card."""
    by_back, decks = defaultdict[Back, list[Face]](list), []
    for card in copies_of(art, pack, leaving_out).elements():
        by_back[card.back].append(card.face)
    for back, faces in by_back.items():
        size = math.ceil(len(faces) / math.ceil(len(faces) / (_MOST_ACROSS * _MOST_DOWN - 1)))
        decks += [(back, faces[start : start + size]) for start in range(0, len(faces), size)]
    files: dict[str, Callable[[], bytes]] = {}
    text = _HOW_TO_IMPORT
    for number, (back, faces) in enumerate(decks, 1):
        down = min(_MOST_DOWN, max(2, math.isqrt(len(faces))))
        across = max(2, math.ceil((len(faces) + 1) / down))
        face_file, back_file = (
            f"deck-{number}-{across}x{down}-{len(faces)}-cards.png",
            f"deck-{number}-back.png",
        )
        files[face_file] = partial(_deck_sheet, faces, back, across, down)
        files[back_file] = partial(_deck_sheet, [], back, 1, 1)
        text += (
            f"\nFace: {face_file}\nBack: {back_file}\nWidth: {across}\nHeight: {down}\nNumber: {len(faces)}\n"
        )
    return files | {"how-to-import.txt": text.encode} if decks else {}


def _deck_sheet(faces: Sequence[Face], back: Back, across: int, down: int) -> bytes:
    """The last place is what other players see of a card in a hand."""
    sheet = pygame.Surface((across * _SLOT[0], down * _SLOT[1]), depth=24)
    places: dict[int, Side] = {**dict(enumerate(faces)), across * down - 1: back}
    drawn = {side: flattened(draw_card(side, _SLOT[0]).surface, edge_of(side)) for side in {*places.values()}}
    for place, side in places.items():
        at = place % across * _SLOT[0], place // across * _SLOT[1]
        sheet.blit(pygame.transform.smoothscale(drawn[side], _SLOT), at)
    return _png(sheet)
