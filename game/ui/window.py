"""The system's window: opening it, and telling its points from its pixels."""

import contextlib
import os
import textwrap

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.content import ASSETS
from game.core import PlainError

TITLE = "Best Laid Plans"
SMALLEST = 1024, 640

_WINDOWS_MARGINS = 16, 100  # points for the frame, and for the title bar and taskbar around a centred window
_UNSEEN_DRIVERS = "offscreen", "dummy", "evdev"
_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
}


class Window:
    def __init__(self, size: tuple[int, int], remembered: bool) -> None:
        """A remembered size may come from a larger screen, so it is made to fit this one (TM07)."""
        _start_display()
        if remembered:
            room = _room()
            width, height = (min(max(size[axis], SMALLEST[axis]), room[axis]) for axis in (0, 1))
            size = width, height
        self.system = pygame.Window(
            TITLE, size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
        )
        self.system.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self.system.set_icon(pygame.image.load(ASSETS / "pictures" / "icon.svg"))

    @property
    def surface(self) -> pygame.Surface:
        return self.system.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the points in which the system measures the mouse."""
        return self.surface.width / self.system.size[0]

    def show(self) -> None:
        self.system.flip()

    def to_pixels(self, point: Point) -> Vector2:
        return Vector2(point) * self.density

    def set_full_screen(self, full: bool) -> None:
        if full:
            self.system.set_fullscreen(desktop=True)
        else:
            self.system.set_windowed()


def alert(message: str) -> None:
    """The system's own message box, which needs no window of ours."""
    lines = textwrap.fill(message, 80, break_on_hyphens=False)  # X11's box doesn't wrap
    with contextlib.suppress(pygame.error):  # with no display, there is nobody to tell
        pygame.display.message_box(TITLE, lines.encode(errors="replace").decode(), "error")


def _room() -> tuple[int, int]:
    """The largest window that the screen holds, in points."""
    desktop = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return desktop
    # There alone SDL measures the screen in pixels, and nothing pulls a window back onto it.
    probe = pygame.Window(size=(400, 400), hidden=True, allow_high_dpi=True)
    density = probe.get_surface().width / probe.size[0]
    probe.destroy()
    width, height = Vector2(desktop) / density - _WINDOWS_MARGINS
    return round(width), round(height)


def _start_display() -> None:
    """Only the display and fonts are started, so a machine without sound is no trouble (TM22)."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    no_display = "There is no display to open a window on; `simulate` and `replay --json` work without one."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise PlainError(no_display) from error
    # Left to itself, SDL falls back on a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise PlainError(no_display)
    if driver == "x11":
        # Else SDL shows our pixels through OpenGL, whose software driver alone takes over 100 MB.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
