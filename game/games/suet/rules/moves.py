"""What a SUET player can say. `pay` is the card discarded where a Hindrance charges one."""

from dataclasses import dataclass

from game.core import Move, quick, shared
from game.games.suet.rules.pack import Colour
from game.rules.cards import Card
from game.rules.language.syntax import Target


@quick
@dataclass(frozen=True, slots=True)
class Play(Move):
    """An Instant, an Action, a Setback or an Enhancement card."""

    card: Card
    target: Target
    pay: Card | None = None


@dataclass(frozen=True, slots=True)
class Build(Move):
    card: Card
    cheat: Card | None = None
    pay: Card | None = None
    free: bool = False


@dataclass(frozen=True, slots=True)
class Buy(Move):
    give: Card
    take: Card


@dataclass(frozen=True, slots=True)
class Discard(Move):
    card: Card


discard_of = shared(Discard)


@dataclass(frozen=True, slots=True)
class FreeRepair(Move):
    colour: Colour


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Doing nothing as the turn's play (SU11)."""


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    """Once the play has been made."""


@dataclass(frozen=True, slots=True)
class Decline(Move):
    """No answer, no Cheat, no blocking of a Setback: let it happen."""


@dataclass(frozen=True, slots=True)
class Shield(Move):
    """Discard one's Enhancement to block a Setback (SU22)."""


@dataclass(frozen=True, slots=True)
class UseCheat(Move):
    """On a Component that is being stolen (SU35)."""

    card: Card
