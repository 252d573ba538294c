"""A card's side as it lies on the table: with its shadow or glow, turned, or in flight."""

import pygame

from game.art import shapes
from game.art.cache import cached, kept
from game.art.cards import Side, corner_radius, draw_side

_SHADOW = "#05030aa0"
_CRISP_SCALE = 2


@cached
def _flat(side: Side, width: float, scale: float) -> pygame.Surface:
    return draw_side(side, width, scale).surface


@cached
def upright(side: Side, width: float, scale: float, glow: str | None = None) -> pygame.Surface:
    return _shadowed(side, width, scale, glow)


def _shadowed(side: Side, width: float, scale: float, glow: str | None) -> pygame.Surface:
    """Bigger cards are nearer the eye, so their shadows fall further."""
    card = _flat(side, width, scale)
    spread = max(1, round((3 + width / 100 if glow else 2 + width / 36) * scale))
    halo = shapes.halo(card.size, spread, glow or _SHADOW, corner_radius(width) * scale)
    surface = pygame.Surface(halo.size, pygame.SRCALPHA)
    surface.blit(halo, (0, 0 if glow else spread // 2))
    if glow:
        surface.blit(halo)
    surface.blit(card, (2 * spread, 2 * spread))
    return surface


@cached
def at_rest(side: Side, width: float, angle: float, scale: float, glow: str | None) -> pygame.Surface:
    """Turned at a finer scale and then shrunk, which keeps its lettering crisp."""
    if not angle:
        return upright(side, width, scale, glow)
    fine = max(scale, min(2 * scale, _CRISP_SCALE))
    if fine == scale:
        return pygame.transform.rotozoom(upright(side, width, scale, glow), -angle, 1)
    # Not `upright`: the fine picture is large, and wanted only this once.
    turned = pygame.transform.rotozoom(_shadowed(side, width, fine, glow), -angle, 1)
    return pygame.transform.smoothscale_by(turned, scale / fine)


@kept(32)
def in_flight(card: pygame.Surface, zoom: float, angle: float, openness: float) -> pygame.Surface:
    """`openness` falls from 1 to 0 as a card is flipped edge-on."""
    if openness < 1 or (zoom != 1 and not angle):
        size = max(2, card.width * openness * zoom), card.height * zoom
        card, zoom = pygame.transform.smoothscale(card, size), 1
    return pygame.transform.rotozoom(card, -angle, zoom) if angle else card
