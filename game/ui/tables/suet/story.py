"""SUET's events as sentences for the log."""

from collections.abc import Sequence
from itertools import takewhile

from game.art.palette import GOLD
from game.content.words import _, ngettext
from game.core import Event
from game.rules.cards import Card, Gathered, Moved
from game.rules.hands import DECK, HAND_ZONE
from game.rules.suet import events
from game.rules.suet.events import Why
from game.rules.suet.pack import Aim, Component, Enhancement, Pack, Trick
from game.rules.suet.pieces import MARKET, Announcement, AtAnnouncement, AtCard, AtComponent, AtSeat
from game.ui.tables.cast import Cast
from game.ui.tables.suet.names import mention
from game.ui.widgets.log import Line, Mention, sentence


class Storyteller:
    def __init__(self, cast: Cast, pack: Pack) -> None:
        self._cast, self._pack = cast, pack
        self._announced: dict[int, Announcement] = {}

    def lines(self, told: Sequence[Event]) -> list[Line | None]:
        return [
            self._moved(event, told[:index], told[index + 1 :])
            if isinstance(event, Moved)
            else self._line(event)
            for index, event in enumerate(told)
        ]

    def announcing(self, announcement: Announcement) -> Line:
        self._announced[announcement.number] = announcement
        seat, says = announcement.seat, self._cast.says
        card, design = self._card(announcement.card), self._pack.designs[announcement.card]
        if announcement.drawn:
            return says(
                seat, _("You draw a Setback: {card}!"), _("{who} draws a Setback: {card}!"), card=card
            )
        if announcement.cheat is not None:
            of_you, of_another = (
                _("You are using a {cheat} on the {card}."),
                _("{who} is using a {cheat} on the {card}."),
            )
            return says(seat, of_you, of_another, card=card, cheat=self._card(announcement.cheat))
        match announcement.target, design:
            case _, Component():
                return says(
                    seat, _("You are building the {card}."), _("{who} is building the {card}."), card=card
                )
            case AtSeat(owner), Enhancement() if owner != seat:
                blanks = {
                    "card": mention(self._pack, announcement.card, True),
                    "whom": Mention(self._cast.whom(owner)),
                }
                return says(
                    seat,
                    _("You hinder {whom} with {card}."),
                    _("{who} hinders {whom} with {card}."),
                    **blanks,
                )
            case AtSeat(victim), _ if victim != seat:
                whom = self._cast.whom(victim)
                return says(
                    seat,
                    _("You play {card} on {whom}."),
                    _("{who} plays {card} on {whom}."),
                    card=card,
                    whom=whom,
                )
            case AtSeat(), Trick(aim=Aim.ANYONE):
                return says(
                    seat, _("You play {card} on yourself."), _("{who} plays {card} on themselves."), card=card
                )
            case AtComponent(owner, _colour, part), _:
                return self._played_on(seat, card, owner, part)
            case AtAnnouncement(number), _ if other := self._announced.get(number):
                return self._played_on(seat, card, other.seat, other.cards[0])
            case AtCard(wanted), _:
                of_you, of_another = (
                    _("You play {card} to get {wanted}."),
                    _("{who} plays {card} to get {wanted}."),
                )
                return says(seat, of_you, of_another, card=card, wanted=self._card(wanted))
        return says(seat, _("You play {card}."), _("{who} plays {card}."), card=card)

    def _played_on(self, seat: int, card: Mention, owner: int, target: Card) -> Line:
        whose = _("their") if owner == seat != self._cast.you else self._cast.whose(owner)
        of_you, of_another = (
            _("You play {card} on {whose} {target}."),
            _("{who} plays {card} on {whose} {target}."),
        )
        return self._cast.says(seat, of_you, of_another, card=card, whose=whose, target=self._card(target))

    def _line(self, event: Event) -> Line | None:
        says = self._cast.says
        match event:
            case events.Announced(announcement):
                return self.announcing(announcement)
            case events.Started(seat, by_laugh_off=True):
                return says(
                    seat, _("You win the laugh-off, and start."), _("{who} wins the laugh-off, and starts.")
                )
            case events.Started(seat):
                return says(seat, _("You start."), _("{who} starts."))
            case events.Passed(seat):
                return says(seat, _("You pass."), _("{who} passes."))
            case events.Blocked(blocked):
                card = self._card(blocked.cards[0])
                return says(
                    blocked.seat, _("Your {card} is blocked."), _("{who}'s {card} is blocked."), card=card
                )
            case events.Fizzled(late):
                card = self._card(late.card)
                return says(
                    late.seat,
                    _("Your {card} comes to nothing."),
                    _("{who}'s {card} comes to nothing."),
                    card=card,
                )
            case events.Turned(card_turned, place, upside_down) if place.seat is not None:
                return self._turned(place.seat, card_turned, upside_down)
            case events.Looked(seat, holder):
                whose = self._cast.whose(holder)
                return says(
                    seat, _("You look at {whose} Hand."), _("{who} looks at {whose} Hand."), whose=whose
                )
            case events.PlaysGranted(seat, count):
                of_you = ngettext("You get {count} more play.", "You get {count} more plays.", count)
                of_another = ngettext(
                    "{who} gets {count} more play.", "{who} gets {count} more plays.", count
                )
                return says(seat, of_you, of_another, count=count)
            case events.Won(seat):
                return says(
                    seat, _("Your device is complete. You win!"), _("{who}'s device is complete. {who} wins!")
                )
            case Gathered(source, _deck, count) if source == MARKET:
                return sentence(_("The Black Market's {count} oldest go into the Deck."), GOLD, count=count)
            case Gathered():
                return sentence(_("The Discard Pile is shuffled into a new Deck."), GOLD)
        return None

    def _turned(self, seat: int, card: Card, upside_down: bool) -> Line:
        says = self._cast.says
        if not self._pack.is_component(card):
            now = mention(self._pack, card, upside_down)
            return says(seat, _("Your Lab now has {card}."), _("{who}'s Lab now has {card}."), card=now)
        if upside_down:
            return says(seat, _("Your {card} breaks."), _("{who}'s {card} breaks."), card=self._card(card))
        return says(
            seat, _("Your {card} is repaired."), _("{who}'s {card} is repaired."), card=self._card(card)
        )

    def _moved(self, event: Moved, before: Sequence[Event], after: Sequence[Event]) -> Line | None:
        says, giver, taker = self._cast.says, event.source.seat, event.destination.seat
        card = Mention(_("a card")) if event.card is None else self._card(event.card)
        previous = before[-1] if before and isinstance(before[-1], Moved) else None
        if event.why == Why.DRAWN and taker is not None:
            if event.card is None:  # one line for a run of cards that are all just "a card"
                if previous == event:
                    return None
                if more := len(list(takewhile(lambda each: each == event, after))):
                    card = Mention(_("{count} cards").format(count=more + 1))
            return says(taker, _("You draw {card}."), _("{who} draws {card}."), card=card)
        if event.why == Why.BOUGHT and taker is not None and previous and previous.card is not None:
            of_you, of_another = (
                _("You trade the {given} for the {card}."),
                _("{who} trades the {given} for the {card}."),
            )
            return says(taker, of_you, of_another, card=card, given=self._card(previous.card))
        if event.why == Why.TRADED and giver is not None and taker is not None:
            is_first = previous is None or previous.why != Why.TRADED
            of_you, of_another = _("You trade Hands with {whom}."), _("{who} trades Hands with {whom}.")
            return says(giver, of_you, of_another, whom=self._cast.whom(taker)) if is_first else None
        if event.destination.zone == "cheat" or event.destination == DECK:
            return None
        if taker is not None and (forms := self._gaining(event)):
            return says(taker, *forms, card=card, whom="" if giver is None else self._cast.whom(giver))
        if giver is not None and (forms := self._losing(event)):
            return says(giver, *forms, card=card)
        return None

    def _gaining(self, event: Moved) -> tuple[str, str] | None:
        match event.why:
            case Why.BUILT:
                return _("Your {card} is built."), _("{who}'s {card} is built.")
            case Why.TAKEN:
                return _("You take {card}."), _("{who} takes {card}.")
            case Why.RETURNED:
                return _("The {card} goes to your Hand."), _("The {card} goes to {who}'s Hand.")
            case Why.STOLEN if event.source.zone == HAND_ZONE:
                return _("You steal {card} from {whom}."), _("{who} steals {card} from {whom}.")
            case Why.STOLEN if event.destination.zone == HAND_ZONE:
                return _("You take the {card} into your Hand."), _("{who} takes the {card} into their Hand.")
            case Why.STOLEN:
                return _("You take the {card} into your Lab."), _("{who} takes the {card} into their Lab.")
        return None

    def _losing(self, event: Moved) -> tuple[str, str] | None:
        match event.why:
            case Why.DISCARDED if event.destination == MARKET:
                return _("You dump the {card} on the Market."), _("{who} dumps the {card} on the Market.")
            case Why.DISCARDED:
                return _("You discard {card}."), _("{who} discards {card}.")
            case Why.PAID:
                return _("You pay by discarding {card}."), _("{who} pays by discarding {card}.")
            case Why.SHIELDED:
                return _("You give up {card} to stop it."), _("{who} gives up {card} to stop it.")
            case Why.SERVED:
                return _("{card} costs you this turn's play."), _("{card} costs {who} this turn's play.")
            case Why.DESTROYED:
                return _("Your {card} is destroyed."), _("{who}'s {card} is destroyed.")
            case Why.SOLD | Why.REPLACED if event.destination == MARKET:
                return _("Your {card} goes to the Market."), _("{who}'s {card} goes to the Market.")
        return None

    def _card(self, card: Card) -> Mention:
        return mention(self._pack, card)
