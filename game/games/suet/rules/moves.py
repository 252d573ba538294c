"""What a SUET player can say. `pay` is the card discarded where a Hindrance charges one."""

from game.core import Move, shared, value
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import Target
from game.rules.cards import Card


@value
class Play(Move):
    """An Instant, an Action, a Setback or an Enhancement card."""

    card: Card
    target: Target
    pay: Card | None = None


@value
class Build(Move):
    card: Card
    cheat: Card | None = None
    pay: Card | None = None
    free: bool = False


@value
class Buy(Move):
    give: Card
    take: Card


@value
class Discard(Move):
    card: Card


discard_of = shared(Discard)


@value
class FreeRepair(Move):
    colour: Colour


@value
class Pass(Move):
    """Doing nothing as the turn's play (SU11)."""


@value
class EndTurn(Move):
    """Once the play has been made."""


@value
class Decline(Move):
    """No answer, no Cheat, no blocking of a Setback: let it happen."""


@value
class Shield(Move):
    """Discard one's Enhancement to block a Setback (SU22)."""


@value
class UseCheat(Move):
    """On a Component that is being stolen (SU35)."""

    card: Card


@value
class Choose(Move):
    """One's Component for a Setback to strike, or a card in a Hand that one has looked at."""

    card: Card
