"""Best Laid Plans: tabletop games with every rule enforced.

The names in `__all__` are the whole public Python surface; docs/interfaces.md describes them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.bots import make_bot
    from game.rules import new_game

__all__ = ["make_bot", "new_game"]
__version__ = "0.1.0"


def __getattr__(name: str) -> Any:
    """Each is imported when it is first wanted, so that the menu shows sooner."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("game.bots" if name == "make_bot" else "game.rules"), name)
