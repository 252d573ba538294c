import pygame
import pytest


@pytest.fixture(autouse=True)
def _display():
    """Pictures are converted to the format of a window, so there must be one."""
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(10, 10))
    window.get_surface()
    yield
    window.destroy()
