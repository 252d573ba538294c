"""What the SUET table says to one viewer."""

from collections.abc import Sequence

from game.content.words import _, ngettext
from game.core import Event
from game.games.suet.rules.answers import Answer, DiscardToLimit, OfferShield
from game.games.suet.rules.moves import Build, FreeRepair, Pass, Play
from game.games.suet.rules.nouns import ANNOUNCED, noun_of
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import AtAnnouncement
from game.games.suet.rules.turn import TakePlay
from game.games.suet.rules.verbs import OfferCheat
from game.games.suet.rules.view import SuetView
from game.games.suet.table.deeds import deed_of
from game.games.suet.table.log_lines import SuetLogWriter
from game.games.suet.table.names import name_of
from game.games.suet.table.refusals import refusal
from game.games.suet.table.sites import SuetSites
from game.rules.cards import Card, Place
from game.rules.hands import DECK
from game.ui.deeds import Deed
from game.ui.tables.card_narrator import CardNarrator
from game.ui.tables.kit import Prompt
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import power_reminder
from game.ui.widgets.log import Line


class SuetNarrator(CardNarrator):
    sites_class = SuetSites

    def __init__(self, roster: Roster, view: SuetView) -> None:
        super().__init__(roster, view)
        self._pack = view.pack
        self._story = SuetLogWriter(self.sites)

    def lines(self, events: Sequence[Event]) -> list[Line | None]:
        return self._story.lines(events)

    def deed(self, event: Event) -> Deed | None:
        return deed_of(self._pack, event)

    def standing(self, view: SuetView, deduces: bool) -> Line | None:
        working = {seat: lab.working for seat, lab in enumerate(view.labs)}
        if near := [seat for seat in working if working[seat] == len(Colour) - 1]:
            return self.roster.warns(near, _("One Component from winning: {names}!"))
        if most := max(working.values()):
            leaders = [seat for seat in working if working[seat] == most]
            return self.roster.lists(leaders, _("In the lead, with {count} of 4: {names}."), count=most)
        return None

    def refusal(self, view: SuetView, card: Card | None, source: Place, destination: Place | None) -> str:
        return refusal(self.sites, view, card, source, destination)

    def idle_click(self, view: SuetView, place: Place) -> str:
        return _("Your card is drawn for you as each of your turns begins.") if place == DECK else ""

    def own_prompt(self, view: SuetView, asked: bool) -> Prompt:
        question = view.question
        if question is None:
            return Prompt(self.roster.says(view.winners[0], _("{who} {win|wins}!")).text)
        if isinstance(question, Answer):
            return self._in_a_round(view, asked)
        if not asked:
            return Prompt(self.roster.says(question.seat, _waiting_for(view)).text)
        match question:
            case DiscardToLimit(seat):
                over = len(view.hand) - view.hand_limit(seat)
                headline = ngettext("Discard {count} card.", "Discard {count} cards.", over).format(
                    count=over
                )
                return Prompt(
                    headline,
                    _("Your Maximum Hand is {limit}. Drag to the Discard Pile.").format(
                        limit=view.hand_limit(seat)
                    ),
                )
            case OfferShield(seat) if end := view.end_up(seat):
                headline = self.roster.asks(
                    seat, _("give up {card} to block this Setback?").format(card=end.name)
                )
                lost = _("Unblocked, it also costs you this turn.") if view.pending[-1].drawn else ""
                return Prompt(headline, lost or _("Your Enhancement would be discarded."))
            case OfferCheat(_seat, loot):
                headline = _("The {card} belongs to another genius.").format(
                    card=name_of(self._pack, loot.card)
                )
                can_cheat = len(view.moves) > 1
                return Prompt(
                    headline,
                    _("Drag a Cheat to your Lab to fit it at once.")
                    if can_cheat
                    else _("You have no Cheat."),
                )
        return self._on_own_turn(view)

    def _in_a_round(self, view: SuetView, asked: bool) -> Prompt:
        if view.pending:
            headline = self._story.announcing(view.pending[-1]).text
        else:
            headline = self.roster.says(view.turn, _("{whose} turn is ending.")).text
        plays = [move for move in view.moves if isinstance(move, Play)]
        if not asked:
            return Prompt(headline, _("Anyone may answer with an Instant Action."))
        if answers := [play.card for play in plays if isinstance(play.target, AtAnnouncement)]:
            if all(noun_of(view.pack.scripts[card].lead) is ANNOUNCED for card in answers):
                return Prompt(headline, _("Drag a Block onto the card, or let it happen."))
            return Prompt(headline, _("Drag your answer onto the card, or let it happen."))
        return Prompt(
            headline,
            _("Play an Instant Action now, if you like.") if plays else _("You have nothing to answer with."),
        )

    def _on_own_turn(self, view: SuetView) -> Prompt:
        if any(isinstance(move, FreeRepair) for move in view.moves):
            extra = _("Click a broken Component to repair it for free.")
        elif any(isinstance(move, Build) and move.free for move in view.moves):
            extra = _("You have a free Build: drag a Component to your Lab.")
        else:
            extra = power_reminder(view)
        if view.play_owed:
            how = (
                _("Drag a card to your Lab, a rival, the Black Market or the Discard Pile. Or pass.")
                if Pass() in view.moves
                else _("Drag a card to your Lab, a rival, the Black Market or the Discard Pile.")
            )
            return Prompt(_("Make your play."), extra or how)
        if view.plays:
            headline = ngettext("You have {count} more play.", "You have {count} more plays.", view.plays)
            return Prompt(headline.format(count=view.plays), extra or _("Extra plays are optional."))
        holds_instant = any(isinstance(move, Play) for move in view.moves)
        return Prompt(
            _("You have no play left."),
            extra or (_("Instant Actions are still free to play.") if holds_instant else ""),
        )


def _waiting_for(view: SuetView) -> str:
    """What anyone can see is holding the game up."""
    if isinstance(view.question, DiscardToLimit):
        return _("{who} must discard down to the Maximum Hand.")
    if isinstance(view.question, TakePlay) and not view.plays:
        return _("{who} {have|has} no play left, and may end the turn.")
    return _("{who} {are|is} plotting…")
