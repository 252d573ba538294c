"""Event Master's events as sentences for the log. `Roster.says` explains the templates."""

from game.art.palette import GOLD
from game.content.words import _
from game.core import Event
from game.games.event_master.rules import events
from game.games.event_master.rules.events import Why
from game.games.event_master.rules.pieces import AtPiece, Gift, Swap, first_of
from game.rules.cards import Gathered, Moved
from game.rules.hands import DISCARDS, HAND_ZONE
from game.rules.language.resolving import OptionTaken
from game.rules.language.syntax import AtSeat, Owned
from game.rules.language.triggers import PowerFired
from game.ui.tables.card_log_lines import CardLogWriter
from game.ui.widgets.log import Line, Mention, sentence


class EventMasterLogWriter(CardLogWriter):
    def line(self, event: Event) -> Line | None:
        says = self.roster.says
        match event:
            case events.Started(dealer, seat):
                starter = (
                    _("you start")
                    if seat == self.roster.you
                    else _("{name} starts").format(name=self.roster.name(seat))
                )
                return says(dealer, _("{who} {deal|deals}, so {starter}."), starter=starter)
            case events.TurnBegan(seat):
                return self.roster.divider(seat)
            case events.Idled(seat):
                return says(seat, _("{who} {do|does} nothing this turn."))
            case events.Played(
                seat, card, AtSeat(rival) | Gift(rival) | AtPiece(rival) | Swap(theirs=AtPiece(rival))
            ) if rival != seat:
                whom = self.roster.whom(rival)
                return says(
                    seat, _("{who} {play|plays} {card} on {whom}."), card=self.mention(card), whom=whom
                )
            case events.Played(seat, card):
                return says(seat, _("{who} {play|plays} {card}."), card=self.mention(card))
            case events.Cancelled(seat, card):
                return says(seat, _("{whose} {card} is cancelled."), card=self.mention(card))
            case events.Redirected(seat, card, target) if isinstance(aim := first_of(target), Owned):
                aimed = _("{whose} {card} is aimed at {whom} instead.")
                return says(seat, aimed, card=self.mention(card), whom=self.roster.whom(aim.seat))
            case events.Delayed(seat, True):
                return says(seat, _("{who} {are|is} Delayed."))
            case events.Peeked(seat, holder, None):
                return says(seat, _("{who} {see|sees} {theirs} Objective."), theirs=self.roster.whose(holder))
            case events.Peeked(holder=holder, objective=int(card)) | events.Revealed(holder, card):
                return says(holder, _("{whose} Objective is the {card}."), card=self.mention(card))
            case events.Won(seat):
                return says(seat, _("{whose} Event is ready: {who} {win|wins}!"))
            case Gathered():
                return sentence(_("The disposal pile is shuffled into a new draw pile."), GOLD)
        return None

    def moved(self, event: Moved, card: Mention, previous: Event | None) -> Line | None:
        giver, taker = event.source.seat, event.destination.seat
        if event.why == Why.THROWN_IN and giver is not None:
            is_first = not (isinstance(previous, Moved) and previous.why == Why.THROWN_IN)
            return (
                self.roster.says(giver, _("{who} {discard|discards} {your|their} hand."))
                if is_first
                else None
            )
        if event.why == Why.DRAWN and taker is not None and isinstance(previous, PowerFired | OptionTaken):
            return self.roster.says(taker, _("{who} {draw|draws} {card}."), card=card)
        if event.why == Why.CLEARED:
            return sentence(_("{card} leaves the Warehouse."), GOLD, card=card)
        if event.why == Why.TRADED and giver is not None and taker is not None:
            trade = self.roster.says(
                giver, _("{who} {trade|trades} Hands with {whom}."), whom=self.roster.whom(taker)
            )
            return None if isinstance(previous, Moved) and previous.why == Why.TRADED else trade
        if event.why == Why.STOLEN and giver is not None and taker is not None:
            stolen = _("{who} {steal|steals} {card} from {whom}.")
            return self.roster.says(taker, stolen, card=card, whom=self.roster.whom(giver))
        if taker is not None and (gain := _gaining(event)):
            return self.roster.says(
                taker, gain, card=card, theirs="" if giver is None else self.roster.whose(giver)
            )
        if giver is not None and (loss := _losing(event)):
            return self.roster.says(giver, loss, card=card)
        return None


def _gaining(event: Moved) -> str | None:
    match event.why:
        case Why.PICKED if event.card is None:
            return _("{who} {pick|picks} an Objective.")
        case Why.PICKED:
            return _("{whose} Objective is the {card}.")
        case Why.DRAWN if event.card is not None:  # others' blind draws would only fill the log
            return _("{who} {draw|draws} {card}.")
        case Why.TAKEN:
            is_salvaged = event.source == DISCARDS
            return (
                _("{who} {salvage|salvages} the {card}.")
                if is_salvaged
                else _("{who} {take|takes} {card} from the Warehouse.")
            )
        case Why.BUILT:
            return _("{who} {build|builds} the {card}.")
        case Why.HIRED:
            return _("{who} {hire|hires} the {card}.")
        case Why.MOVED:
            return _("{who} {get|gets} {theirs} {card}.")
        case Why.RETURNED:
            return _("The {card} goes to {whose} Hand.")
        case Why.GIVEN:
            return _("The {card} goes into {whose} Event.")
    return None


def _losing(event: Moved) -> str | None:
    match event.why:
        case Why.REMOVED:
            return _("{who} {remove|removes} the {card}.")
        case Why.DISCARDED if event.source.zone == HAND_ZONE:
            return _("{who} {discard|discards} {card}.")
        case Why.DISCARDED | Why.DISMISSED:
            return _("{who} {lose|loses} the {card}.")
        case Why.LIFTED:
            return _("{whose} {card} is over.")
    return None
