"""Who sits at the table, as one viewer would speak of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.art.portraits import Character
from game.content.words import _
from game.core import Viewer
from game.match import HUMAN, Player
from game.ui.widgets.log import Line, Mention, sentence


@dataclass(frozen=True)
class Cast:
    players: Sequence[Player]
    characters: Sequence[Character]
    you: Viewer = None

    def speaking_to(self, viewer: Viewer) -> "Cast":
        return replace(self, you=viewer)

    def name(self, seat: int) -> str:
        return self.players[seat].name or self.characters[seat].name

    def whom(self, seat: int) -> str:
        return _("you") if seat == self.you else self.name(seat)

    def whose(self, seat: int) -> str:
        return _("your") if seat == self.you else _("{name}'s").format(name=self.name(seat))

    def turn_of(self, seat: int) -> str:
        return _("Your turn") if seat == self.you else _("{name}'s turn").format(name=self.name(seat))

    def role(self, seat: int) -> str:
        kind = self.players[seat].kind
        return _("You") if seat == self.you else kind_name(kind) if kind != HUMAN else ""

    def says(self, seat: int, of_you: str, of_another: str, **blanks: Mention | str | int) -> Line:
        """A sentence about `seat`, who is `{who}` in the second form."""
        template = of_you if seat == self.you else of_another
        return sentence(template, self.characters[seat].tint, who=self.name(seat), **blanks)


def kind_name(kind: str) -> str:
    names = {HUMAN: _("Person"), "random": _("Random bot"), "easy": _("Easy bot"), "normal": _("Normal bot")}
    return names.get(kind, kind)
