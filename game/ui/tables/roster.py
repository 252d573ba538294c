"""Who sits at the table, as one viewer would speak of them."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.art.cards import Face
from game.art.palette import GOLD
from game.art.portraits import Character
from game.content.words import _
from game.core import Viewer
from game.match import HUMAN, Player
from game.storage.journal import REMOTE
from game.ui.deeds import Deed, Doing
from game.ui.widgets.log import Line, Mention, sentence


@dataclass(frozen=True)
class Roster:
    players: Sequence[Player]
    characters: Sequence[Character]
    you: Viewer = None
    is_watched: bool = False
    """Nobody plays at this screen, so whatever the view knows of a hand may lie face up."""
    limit: int = 0
    """The turns that a challenge allows each of them, if it sets a limit."""
    _stood_in_for: list[int | None] = field(default_factory=list, compare=False)

    @contextlib.contextmanager
    def standing_in_for(self, seat: int | None) -> Iterator[None]:
        """Meanwhile, what that seat does is said to be done by its bot."""
        self._stood_in_for.append(seat)
        try:
            yield
        finally:
            self._stood_in_for.pop()

    @property
    def is_shared(self) -> bool:
        return sum(player.kind == HUMAN for player in self.players) > 1

    def speaking_to(self, viewer: Viewer) -> "Roster":
        return replace(self, you=viewer)

    def name(self, seat: int) -> str:
        return self.players[seat].name or self.characters[seat].name

    def listed(self, seat: int) -> str:
        """For a list of all the players, in which the viewer must find themselves."""
        return _("{name} (you)").format(name=self.name(seat)) if seat == self.you else self.name(seat)

    def whom(self, seat: int) -> str:
        return _("you") if seat == self.you else self.name(seat)

    def whose(self, seat: int) -> str:
        return _("your") if seat == self.you else _("{name}'s").format(name=self.name(seat))

    def turn_of(self, seat: int) -> str:
        return _("Your turn") if seat == self.you else _("{name}'s turn").format(name=self.name(seat))

    def status(self, seat: int, progress: str, yours: str) -> str:
        """The line under a player's name. `yours` is what their own place is called."""
        kind = self.players[seat].kind
        role = yours if seat == self.you else "" if kind == HUMAN else kind_name(kind)
        return f"{role} · {progress}" if role else progress

    def says(self, seat: int, template: str, **blanks: Mention | str | int) -> Line:
        """A sentence about `seat`, who is `{who}` or `{whose}` in the template.

        `{win|wins}` gives its first form when that seat is "you", and otherwise its second.
        """
        if seat in self._stood_in_for and "{who}" in template:
            bot = _("Your bot") if seat == self.you else _("{name}'s bot").format(name=self.name(seat))
            template, blanks = template.replace("{who}", "{bot}"), blanks | {"bot": bot}
        form = 1 if "bot" not in blanks and seat == self.you else 2
        template = re.sub(r"\{([^{}|]*)\|([^{}|]*)\}", lambda forms: forms[form], template)
        who, whose = self.whom(seat), self.whose(seat)
        if seat == self.you and template.startswith("{who"):
            opener = "{who}" if template.startswith("{who}") else "{whose}"
            template = (_("You") if opener == "{who}" else _("Your")) + template.removeprefix(opener)
        named = {key: self._tinted(each) for key, each in (blanks | {"who": who, "whose": whose}).items()}
        return sentence(template, self.characters[seat].tint, **named)

    def lists(self, seats: Sequence[int], template: str, **blanks: str | int) -> Line:
        """A sentence with these seats as its `{names}`."""
        *others, last = map(self.whom, seats)
        names = _("{a} and {b}").format(a=", ".join(others), b=last) if others else last
        return sentence(template, GOLD, names=self._tinted(names), **blanks)

    def warns(self, seats: Sequence[int], template: str) -> Line:
        """As `lists`, and marked as a danger if it names a rival."""
        victim = self.you if set(seats) - {self.you} else None
        return replace(self.lists(seats, template), deed=Deed(Doing.PROGRESS, victim=victim))

    def divider(self, seat: int) -> Line:
        return Line((Mention(self.turn_of(seat)),), self.characters[seat].tint, opens=(seat,))

    def _tinted(self, blank: Mention | str | int) -> Mention | str | int:
        """A rival's name takes their colour."""
        for seat, character in enumerate(self.characters):
            if seat != self.you and isinstance(blank, str) and blank in (self.name(seat), self.whose(seat)):
                return Mention(blank, tint=character.tint)
        return blank

    def asks(self, seat: int, request: str) -> str:
        """A question without secrets may be put while nobody in particular is looking, so it needs a name."""
        return request[0].upper() + request[1:] if seat == self.you else f"{self.name(seat)}, {request}"

    def uses_power(self, seat: int, face: Face) -> Line:
        return self.says(seat, _("{who} {use|uses} {your|their} {power}."), power=Mention(_("power"), face))

    def plays_on(self, seat: int, card: Mention, owner: int, target: Mention) -> Line:
        theirs = _("their") if owner == seat != self.you else self.whose(owner)
        template = _("{who} {play|plays} {card} on {theirs} {target}.")
        return self.says(seat, template, card=card, theirs=theirs, target=target)


def kind_name(kind: str) -> str:
    names = {
        HUMAN: _("Person"),
        REMOTE: _("Friend online"),
        "random": _("Random bot"),
        "easy": _("Easy bot"),
        "normal": _("Normal bot"),
        "hard": _("Hard bot"),
    }
    strength, _colon, style = kind.partition(":")
    if strength in names and style in (styles := style_words()):
        return f"{names[strength]} ({styles[style][0].lower()})" if style else names[strength]
    return kind


def style_words() -> dict[str, tuple[str, str]]:
    """Each style's name, and what it does."""
    return {
        "": (_("No style"), _("Builds or attacks, as the game asks.")),
        "builder": (_("Builder"), _("Builds first, and seldom attacks.")),
        "bully": (_("Bully"), _("Would rather attack than build.")),
        "hoarder": (_("Hoarder"), _("Holds on to its cards for later.")),
    }
