"""Best Laid Plans: tabletop games with every rule enforced.

The names in `__all__` are the whole public Python surface; docs/interfaces.md describes them.
"""

from game.core.version import VERSION
from game.games import make_bot, new_game

__all__ = ["make_bot", "new_game"]
__version__ = VERSION
