import pygame
import pytest

from game.art import shapes


@pytest.mark.parametrize("size", [(300, 200), (300, 40), (81, 81)])
def test_a_stretched_box_is_the_box_drawn_at_full_size(size):
    frame = f'x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="14"'
    drawn = shapes.from_svg(size, f'<rect {frame} fill="#204080" stroke="#ffcc00" stroke-width="3"/>')
    stretched = shapes.rounded(size, 14, "#204080", "#ffcc00", 3)
    on_black = [pygame.image.tobytes(each.premul_alpha(), "RGBA") for each in (drawn, stretched)]
    assert max(abs(one - other) for one, other in zip(*on_black, strict=True)) <= 8
