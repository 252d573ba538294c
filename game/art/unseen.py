"""Drawing in a process that has no window."""

import os


def draw_unseen() -> None:
    """Pictures need a display to be converted for, though nothing is shown. Call it before pygame is used."""
    os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_VIDEODRIVER": "dummy"}
    import pygame

    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))
