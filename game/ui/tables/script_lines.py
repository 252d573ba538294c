"""The events that any card can cause, as sentences for the log and as deeds."""

from dataclasses import replace

from game.content.words import _
from game.core import Event
from game.rules.language.piles import Arranged, Looked, SkipOwed, TurnSkipped
from game.rules.language.resolving import DieRolled, OptionTaken
from game.rules.language.triggers import PowerFired
from game.ui.deeds import Deed, Doing
from game.ui.tables.sites import Sites
from game.ui.widgets.log import Line, Mention


def script_line(sites: Sites, event: Event) -> Line | None:
    says = sites.roster.says
    match event:
        case DieRolled(seat, source, face):
            rolled = says(
                seat, _("{who} {roll|rolls} {face} for {card}."), face=face, card=sites.source(source)
            )
            return replace(rolled, is_outcome=True)
        case PowerFired(seat, source) if sites.pack.card_of(source) is None:
            return sites.roster.uses_power(seat, sites.face_of_source(source))
        case PowerFired(seat, source):
            return says(seat, _("{who} {use|uses} {card}."), card=sites.source(source))
        case OptionTaken(seat, _source, ()):
            return says(seat, _("{who} {choose|chooses} not to use it."))
        case OptionTaken(seat, source, effects):
            chosen = Mention(sites.words.effects(effects), sites.face_of_source(source))
            return says(seat, _("{who} {choose|chooses}: “{what}”."), what=chosen)
        case Looked(seat, holder):
            return says(seat, _("{who} {look|looks} at {theirs} Hand."), theirs=sites.roster.whose(holder))
        case Arranged(seat, 1):
            return says(seat, _("{who} {see|sees} the top card of the deck."))
        case Arranged(seat, count):
            return says(seat, _("{who} {put|puts} the top {count} cards in order."), count=count)
        case SkipOwed(seat):
            return says(seat, _("{who} will skip a turn."))
        case TurnSkipped(seat):
            return says(seat, _("{whose} turn is skipped."))
    return None


def script_deed(event: Event) -> Deed | None:
    match event:
        case SkipOwed(seat):
            return Deed(Doing.LOSS, victim=seat)
        case TurnSkipped(seat):
            return Deed(Doing.MISHAP, victim=seat)
    return None
