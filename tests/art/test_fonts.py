import pygame
import pytest

from game.art import fonts
from game.art.cache import forget_pictures
from game.art.painter import Sheet

STYLE = fonts.plain(20)


def looks(text):
    return pygame.image.tobytes(fonts.lettering(text, STYLE, 1), "RGBA")


@pytest.mark.parametrize(
    "text",
    ["", "\ufe0f", "\u200b\u200d", "\u034f", "a\0b", "\ud83d", "💣\U0010ffff", "W" * 99_999, "é ★" * 99_999],
    ids=lambda text: ascii(text[:3]),
)
def test_any_text_can_be_drawn(text):
    sheet = Sheet(300, 100, 2)
    sheet.text(text, (0, 0), STYLE, width=300)
    sheet.paragraph(text, (0, 0), STYLE, 300)
    assert max(line.rect.w for line in sheet.written) <= 300
    assert fonts.lettering(text, STYLE, 1).width == fonts.width_of(text, STYLE, 1)


def test_what_takes_no_room_is_left_out_and_accents_join_their_letters():
    assert looks("tu\u030bz\ufe0f\u200d") == looks("tűz")


def test_a_letter_that_the_typeface_lacks_comes_from_a_system_font(monkeypatch):
    default = pygame.font.__file__.rpartition("font")[0] + pygame.font.get_default_font()
    monkeypatch.setattr(pygame.font, "match_font", lambda name: default)
    for installed, is_a_box in ([], True), (["dejavusans"], False):
        monkeypatch.setattr(pygame.font, "get_fonts", installed.copy)
        monkeypatch.setattr(fonts, "_file_with", {})
        forget_pictures()
        assert (looks("a\u0628b") == looks("a\U0010ffffb")) == is_a_box
    forget_pictures()


def test_the_letters_that_no_font_has_are_named_once_each(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    monkeypatch.setattr(fonts, "_file_with", {})
    assert fonts.missing_letters("Tűz, Ωμέγα, Жук: 爆弾 爆 💣\ufe0f") == ["爆", "弾", "💣"]
