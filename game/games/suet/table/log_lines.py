"""SUET's events as sentences for the log. `Roster.says` explains the templates."""

from game.art.palette import GOLD
from game.content.words import _, ngettext
from game.core import Event
from game.games.suet.rules import events
from game.games.suet.rules.events import Why
from game.games.suet.rules.pack import Component, Enhancement, Pack, Trick
from game.games.suet.rules.pieces import MARKET, Announcement, AtAnnouncement, AtComponent
from game.games.suet.table.layout import STAGE
from game.games.suet.table.names import mention
from game.rules.cards import Gathered, Moved
from game.rules.hands import HAND_ZONE
from game.rules.language.scripts import Script
from game.rules.language.syntax import AtCard, AtSeat, Owned, Who
from game.ui.tables.card_log_lines import CardLogWriter
from game.ui.tables.sites import Sites
from game.ui.widgets.log import Line, Mention, sentence


class SuetLogWriter(CardLogWriter):
    def __init__(self, sites: Sites) -> None:
        super().__init__(sites)
        self._pack: Pack = sites.pack
        self._announced: dict[int, Announcement] = {}

    def announcing(self, announcement: Announcement) -> Line:
        self._announced[announcement.number] = announcement
        seat, says = announcement.seat, self.roster.says
        card, design = self.mention(announcement.card), self._pack.designs[announcement.card]
        if announcement.drawn:
            return says(seat, _("{who} {draw|draws} a Setback, {card}."), card=card)
        if announcement.repair:
            return says(seat, _("{who} {set|sets} about repairing the {card}."), card=card)
        if announcement.cheat is not None:
            cheat = self.mention(announcement.cheat)
            return says(seat, _("{who} {fit|fits} the {card} with a {cheat}."), card=card, cheat=cheat)
        played_on = _("{who} {play|plays} {card} on {whom}.")
        match announcement.target, design:
            case _, Component():
                return says(seat, _("{who} {build|builds} the {card}."), card=card)
            case AtSeat(owner), Enhancement() if owner != seat:
                card, whom = mention(self._pack, announcement.card, True), self.roster.whom(owner)
                return says(seat, _("{who} {hinder|hinders} {whom} with {card}."), card=card, whom=whom)
            case AtSeat(victim), _ if victim != seat:
                return says(seat, played_on, card=card, whom=self.roster.whom(victim))
            case AtSeat(), Trick(script=Script(lead=lead)) if lead and lead.who is Who.ANYONE:
                return says(seat, _("{who} {play|plays} {card} on {yourself|themselves}."), card=card)
            case AtComponent(owner, _colour, part), _:
                return self.roster.plays_on(seat, card, owner, self.mention(part))
            case AtAnnouncement(number), _ if other := self._announced.get(number):
                return self.roster.plays_on(seat, card, other.seat, self.mention(other.cards[0]))
            case AtCard(wanted), _:
                return says(
                    seat, _("{who} {play|plays} {card} to get {it}."), card=card, it=self.mention(wanted)
                )
        return says(seat, _("{who} {play|plays} {card}."), card=card)

    def line(self, event: Event) -> Line | None:
        says = self.roster.says
        match event:
            case events.Announced(announcement):
                return self.announcing(announcement)
            case events.Started(seat, by_laugh_off=True):
                return says(seat, _("{who} {win|wins} the laugh-off, and {start|starts}."))
            case events.Started(seat):
                return says(seat, _("{who} {start|starts}."))
            case events.TurnBegan(seat):
                return self.roster.divider(seat)
            case events.Passed(seat):
                return says(seat, _("{who} {pass|passes}."))
            case events.Blocked(blocked) if blocked.drawn:
                return says(blocked.seat, _("The Setback is blocked, so {whose} turn goes on."))
            case events.Blocked(blocked):
                return says(
                    blocked.seat, _("{whose} {card} is blocked."), card=self.mention(blocked.cards[0])
                )
            case events.Fizzled(late):
                return says(late.seat, _("{whose} {card} comes to nothing."), card=self.mention(late.card))
            case events.Turned(card, place, upside_down) if place.seat is not None:
                if self._pack.is_component(card):
                    turn = _("{whose} {card} breaks.") if upside_down else _("{whose} {card} is repaired.")
                    return says(place.seat, turn, card=self.mention(card))
                return says(
                    place.seat, _("{whose} Lab now has {card}."), card=mention(self._pack, card, upside_down)
                )
            case events.Redirected(Announcement(number, seat, card, Owned(victim)) as turned):
                self._announced[number] = turned
                aimed = _("{whose} {card} is aimed at {whom} instead.")
                return says(seat, aimed, card=self.mention(card), whom=self.roster.whom(victim))
            case events.PlaysGranted(seat, count):
                gets = ngettext(
                    "{who} {get|gets} {count} more play.", "{who} {get|gets} {count} more plays.", count
                )
                return says(seat, gets, count=count)
            case events.Won(seat):
                return says(seat, _("{whose} device is complete: {who} {win|wins}!"))
            case Gathered(source, _deck, count) if source == MARKET:
                return sentence(_("The Black Market's {count} oldest go into the Deck."), GOLD, count=count)
            case Gathered():
                return sentence(_("The Discard Pile is shuffled into a new Deck."), GOLD)
        return None

    def moved(self, event: Moved, card: Mention, previous: Event | None) -> Line | None:
        says, giver, taker = self.roster.says, event.source.seat, event.destination.seat
        if event.card is None and isinstance(previous, events.TurnBegan):
            return None  # every turn begins so, and the log is short
        struck = self._announced.get(event.source.slot or 0) if event.source.zone == STAGE.zone else None
        if struck and struck.drawn and not isinstance(previous, events.Blocked):
            return says(struck.seat, _("The Setback ends {whose} turn."))
        last = previous if isinstance(previous, Moved) else None
        if event.why == Why.BOUGHT and taker is not None and last and last.card is not None:
            given = self.mention(last.card)
            return says(taker, _("{who} {trade|trades} the {given} for the {card}."), card=card, given=given)
        if event.why == Why.TRADED and giver is not None and taker is not None:
            trade = says(giver, _("{who} {trade|trades} Hands with {whom}."), whom=self.roster.whom(taker))
            return None if last and last.why == Why.TRADED else trade
        if taker is not None and (gain := _gaining(event)):
            return says(taker, gain, card=card, whom="" if giver is None else self.roster.whom(giver))
        if giver is not None and (loss := _losing(event)):
            return says(giver, loss, card=card)
        return None


def _gaining(event: Moved) -> str | None:
    match event.why:
        case Why.DRAWN:
            return _("{who} {draw|draws} {card}.")
        case Why.TAKEN:
            return _("{who} {take|takes} {card}.")
        case Why.RETURNED:
            return _("The {card} goes to {whose} Hand.")
        case Why.STOLEN if event.source.zone == HAND_ZONE:
            return _("{who} {steal|steals} {card} from {whom}.")
        case Why.STOLEN if event.destination.zone == HAND_ZONE:
            return _("{who} {take|takes} the {card} into {your|their} Hand.")
        case Why.STOLEN if event.destination.zone == "lab":
            return _("{who} {take|takes} the {card} into {your|their} Lab.")
    return None


def _losing(event: Moved) -> str | None:
    match event.why:
        case Why.DISCARDED if event.destination == MARKET:
            return _("{who} {dump|dumps} the {card} on the Market.")
        case Why.DISCARDED:
            return _("{who} {discard|discards} {card}.")
        case Why.PAID:
            return _("{who} {pay|pays} by discarding {card}.")
        case Why.SHIELDED:
            return _("{who} {give|gives} up {card} to stop it.")
        case Why.SERVED:
            return _("{card} costs {who} this turn's play.")
        case Why.DESTROYED:
            return _("{whose} {card} is destroyed.")
        case Why.SOLD | Why.REPLACED if event.destination == MARKET:
            return _("{whose} {card} goes to the Market.")
    return None
