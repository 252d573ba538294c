"""What one seat may know of a game of Bad Guys: the open table, and its own sealed orders (BG11)."""

from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.core import View
from game.games.bad_guys.rules.table import Orders, Table


@dataclass(frozen=True, slots=True, kw_only=True)
class BadGuysView(View):
    table: Table = field(hash=False)
    """This view's own copy."""
    sealed: Orders | None

    @property
    def character_names(self) -> tuple[str, ...]:
        return tuple(self.table.pack.villains[each].name for each in self.table.villains)

    def with_pack(self, pack: Any) -> Self:
        return replace(self, table=replace(self.table, pack=pack))
