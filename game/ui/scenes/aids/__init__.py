"""What every table has beside the game itself."""

from game.ui.scenes.aids.aid import Aid

__all__ = ["AIDS", "Aid"]

AIDS: tuple[type[Aid], ...] = ()
"""In the order of their buttons."""
