"""What the Event Master table says to one viewer."""

from collections.abc import Sequence

from game.content.words import _, ngettext
from game.core import Event
from game.games.event_master.art import face_of
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.deduction import suspects
from game.games.event_master.rules.events import Peeked, Played
from game.games.event_master.rules.moves import Hire, NewHand, Play, Remove
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.pieces import WAREHOUSE
from game.games.event_master.rules.turn import Manage, Refill
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table.deeds import deed_of
from game.games.event_master.table.log_lines import EventMasterLogWriter
from game.games.event_master.table.refusals import refusal
from game.games.event_master.table.sites import EventMasterSites
from game.rules.cards import Card, Place
from game.rules.hands import DECK
from game.ui.deeds import Deed
from game.ui.tables.card_narrator import CardNarrator
from game.ui.tables.kit import PrivateLook, Prompt
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import power_reminder
from game.ui.widgets.log import Line


class EventMasterNarrator(CardNarrator):
    sites_class = EventMasterSites

    def __init__(self, roster: Roster, view: EventMasterView) -> None:
        super().__init__(roster, view)
        self._pack = view.pack
        self._story = EventMasterLogWriter(self.sites)

    def lines(self, events: Sequence[Event]) -> list[Line | None]:
        return self._story.lines(events)

    def deed(self, event: Event) -> Deed | None:
        return deed_of(event)

    def standing(self, view: EventMasterView, deduces: bool) -> Line | None:
        rivals = [seat for seat in range(view.players) if seat != view.seat and view.events[seat]]
        if deduces and rivals:
            away = {
                seat: suspects(view.pack, view.objectives, seat, view.tally(seat))[0].changes
                for seat in rivals
            }
            fewest = min(away.values())
            nearest = [seat for seat in away if away[seat] == fewest]
            if fewest == 1:
                return self.roster.warns(nearest, _("May be one change from winning: {names}!"))
            return self.roster.lists(
                nearest, _("Closest rival, {count} changes or more away: {names}."), count=fewest
            )
        built = {seat: len(event) for seat, event in enumerate(view.events)}
        if (most := max(built.values())) == min(built.values()):
            return None
        leaders = [seat for seat in built if built[seat] == most]
        return self.roster.lists(leaders, _("Most pieces, with {count}: {names}."), count=most)

    def refusal(
        self, view: EventMasterView, card: Card | None, source: Place, destination: Place | None
    ) -> str:
        return refusal(self.sites, view, card, source, destination)

    def idle_click(self, view: EventMasterView, place: Place) -> str:
        is_too_soon = place in (DECK, WAREHOUSE) and isinstance(view.question, Manage)
        return _("Cards are taken after your turn: press End Turn first.") if is_too_soon else ""

    def showing(self, event: Event) -> PrivateLook | None:
        if not isinstance(event, Peeked) or event.objective is None:
            return super().showing(event)
        title = _("{name}'s Objective").format(name=self.roster.name(event.holder))
        return PrivateLook(title, [(face_of(self._pack, event.objective, len(self.roster.players)),)])

    def own_prompt(self, view: EventMasterView, asked: bool) -> Prompt:
        question, says = view.question, self.roster.says
        if question is None:
            return Prompt(says(view.winners[0], _("{who} {are|is} the Event Master!")).text)
        seat = question.seat
        if isinstance(question, Answer) and (played := view.announced):
            line = self._story.line(Played(played.seat, played.card, played.target))
            return Prompt(line.text if line else "", _how_to_answer(view, asked))
        if isinstance(question, ChooseObjective):
            if not asked:
                return Prompt(says(seat, _("{who} {are|is} picking an Objective.")).text)
            return Prompt(
                self.roster.asks(seat, _("pick an Objective.")),
                _("Click any gold card. It is the event that you must stage."),
            )
        if not asked:
            return Prompt(
                says(
                    seat,
                    _("{who} {are|is} refilling.")
                    if isinstance(question, Refill)
                    else _("{who} {are|is} planning…"),
                ).text
            )
        if isinstance(question, Refill):
            short = view.full_hand(seat) - len(view.hand)
            headline = ngettext("Refill: take {count} card.", "Refill: take {count} cards.", short)
            return Prompt(headline.format(count=short), _where_from(view))
        return Prompt(_what_work(view, seat), power_reminder(view) or _what_else(view))


def _how_to_answer(view: EventMasterView, asked: bool) -> str:
    if not asked:
        return _("A rival who holds an answer may play it.")
    if len(view.moves) > 1:
        return _("Drag your answer to where it lights up, or let it happen.")
    return _("You have nothing to answer with.")


def _where_from(view: EventMasterView) -> str:
    if view.deck_size:
        return _("Click a card in the Warehouse, or the draw pile for a blind one.")
    if view.discards:
        return _("The draw pile is empty: click a card in the Warehouse, or shuffle a new pile.")
    return _("Click a card in the Warehouse.")


def _what_work(view: EventMasterView, seat: int) -> str:
    if view.work and view.is_delayed(seat):
        return _("You are Delayed: you may remove a piece, but not build.")
    if view.work:
        work = ngettext("Build or remove {count} piece.", "Build or remove up to {count} pieces.", view.work)
        return work.format(count=view.work)
    if any(isinstance(move, Remove) for move in view.moves):
        return _("You may still remove a piece for free.")
    return _("Your building is done for this turn.")


def _what_else(view: EventMasterView) -> str:
    if any(isinstance(move, Play | Hire) for move in view.moves):
        return _("Play as many Actions and Employees as you like. End the turn to refill.")
    if NewHand() in view.moves:
        return _("Or swap your whole hand for four new cards, which ends the turn.")
    return ""
