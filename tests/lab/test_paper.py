"""What is printed: both ends of a card, and the rules."""

import re
from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art.painter import Sheet
from game.art.printed import Board
from game.games import GAMES, find_game
from game.lab.pages import PAPERS, copies_of, draw_card, leaves_of
from game.lab.rule_sheets import rule_sheets, set_in_columns

pytestmark = pytest.mark.usefixtures("_display")
SUET = find_game("suet")
LONG = "Roll a die. On 4+, steal a rival's Component; otherwise break one of your own. " * 5


def two_ended(pack):
    return [card.face for card in copies_of(SUET.art, pack) if card.face.far_end]


def check_both_ends(face):
    sheet = draw_card(face, 378)
    words = " ".join(line.text for line in sheet.written)
    assert face.far_end.text in words
    assert face.text in words
    letters = [line.rect.inflate(0, -0.4 * line.rect.h) for line in sheet.written if line.text]
    assert all(map(sheet.rect.contains, letters))
    assert not any(one.colliderect(other) for one, other in combinations(letters, 2)), face.name


def test_every_hindrance_is_printed_with_its_text():
    pack = SUET.load_pack("expansion")
    assert [face.far_end.text for face in two_ended(pack)] == [
        each.hindrance.text for each in pack.enhancements
    ]
    for face in two_ended(pack):
        check_both_ends(face)


@pytest.mark.parametrize(("near", "far"), [(20, 300), (300, 20), (160, 160), (300, 300)])
def test_both_ends_stay_whole_and_apart_at_any_length(near, far):
    face = two_ended(SUET.box())[0]
    check_both_ends(
        replace(face, text=LONG[:near].strip(), far_end=replace(face.far_end, text=LONG[-far:].strip()))
    )


def test_only_new_has_a_card_whose_hindrance_alone_has_changed():
    first, *others = (box := SUET.box()).enhancements
    changed = replace(first, hindrance=replace(first.hindrance, power="smaller-hand 1", text=""))
    new = copies_of(SUET.art, replace(box, enhancements=(changed, *others)), box)
    assert [(card.face.name, count) for card, count in new.items()] == [(first.name, first.copies)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_are_the_rule_books_word_for_word_and_ask_for_no_mouse(game):
    pack = game.load_pack(game.expansion)
    words = " ".join(line.text for page in set_in_columns(game.rules_on_paper(pack), pack) for line in page)
    topics = game.table().topics(pack)
    assert "set-up" in [topic.key for topic in topics]
    for topic in topics:
        assert " ".join(f"{topic.title} {topic.text} {topic.paper_note}".split()) in words
    assert not re.search(r"(?i)\b(click|drag|press|countdown|switch)", words)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_line_of_the_rules_is_shrunk_cut_or_off_its_page(game, monkeypatch):
    sheets, pack = [], game.box()
    monkeypatch.setattr("game.lab.rule_sheets.Sheet", lambda *size: sheets.append(Sheet(*size)) or sheets[-1])
    for board in rule_sheets(game.rules_on_paper(pack), pack):
        board.draw(12)
    assert sheets
    for sheet in sheets:
        assert all(sheet.rect.contains(line.rect) for line in sheet.written)
        assert all(line.style.size >= 15 and not line.cut_short for line in sheet.written)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_picture_is_within_a_printers_margins_and_the_rules_come_last(game, paper):
    leaves = leaves_of(game.art, game.box(), paper, game.rules_on_paper(game.box()))
    printable = pygame.FRect((0, 0), PAPERS[paper]).inflate(-2 * 6.35, -2 * 6.35)
    assert all(
        printable.contains(rect) for leaf in leaves for _, rect in (*leaf.front.pictures, *leaf.back.pictures)
    )
    assert (leaves[0].kind, leaves[-1].kind, leaves[-1].front.pictures[0][1].size) == (
        "Cards",
        "Rules",
        Board.SIZE,
    )
