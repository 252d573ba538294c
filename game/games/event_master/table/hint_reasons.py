"""Why the search chose an Event Master move, in one sentence. It tells what changes, whatever the card."""

from game.bots.advice import Advice, Outlook
from game.content.words import _, ngettext
from game.core import Move
from game.games.event_master.art import kind_name
from game.games.event_master.rules.actions import Answer
from game.games.event_master.rules.moves import (
    Build,
    DrawBlind,
    EndTurn,
    Hire,
    NewHand,
    PickObjective,
    Play,
    Remove,
    Take,
)
from game.games.event_master.rules.pack import Action, Employee
from game.games.event_master.rules.pieces import AtPiece, Gift, Swap
from game.games.event_master.rules.view import EventMasterView
from game.games.event_master.table.sites import EventMasterSites
from game.rules.cards import Card
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.triggers import Use
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import script_reason

_A_USE = 0.5
"""In steps. A card that gains less in its trials is not said to do that thing."""


def reason(roster: Roster, view: EventMasterView, advice: Advice) -> str:
    assert view.seat is not None
    if isinstance(advice.move, PickObjective):
        return _("they lie face down, so any will do.")
    why = _Why(roster, view, view.seat, advice)
    if plain := script_reason(EventMasterSites(roster, view.pack), view, advice.move):
        return why.win() or plain
    if isinstance(view.question, Answer) and view.announced:
        words = _("{name} gains more by {card} than this answer costs you.")
        if not isinstance(advice.move, Play):
            words = _("{card} from {name} is not worth an answer; keep yours.")
        return words.format(
            name=roster.name(view.announced.seat), card=view.pack.designs[view.announced.card].name
        )
    return why.win() or why.refill() or why.progress() or why.blow() or why.means()


class _Why:
    """Each method gives its kind of reason, or nothing if that isn't the reason."""

    def __init__(self, roster: Roster, view: EventMasterView, seat: int, advice: Advice) -> None:
        self.roster, self.view, self.seat, self.advice = roster, view, seat, advice
        self.at = advice.move.target if isinstance(advice.move, Play) else None

    def win(self) -> str:
        advice = self.advice
        if advice.after.winner == self.seat:
            return _("this completes your Objective.")
        if advice.end.winner == self.seat:
            return _("you can win this turn; next comes {card}.").format(card=self._card(advice.then[0]))
        return ""

    def refill(self) -> str:
        """Ending the turn, and what follows it."""
        view, instead = self.view, self.advice.instead
        match self.advice.move:
            case Take(card):
                return self._gaining(card)
            case DrawBlind() if isinstance(instead, Take):
                words = _("an unseen card is a better bet than {card}, the best on offer.")
                return words.format(card=self._card(instead))
            case DrawBlind():
                return _("The Warehouse is empty.")
            case NewHand() if not self.advice.now.measures[self.seat]["supplies"]:
                return _("you hold no equipment that your Objective lacks.")
            case NewHand():
                return _("four new cards are a better bet than any play from this hand.")
            case EndTurn() if isinstance(instead, Play | Hire | Build):
                return _("{card} would gain too little now; keep it.").format(card=self._card(instead))
            case EndTurn() if not view.work:
                return _("you have built or removed all that you may this turn.")
            case EndTurn() if view.is_delayed(self.seat):
                return _("you can't build under a Delay, and ending the turn lifts it.")
            case EndTurn():
                return _("nothing that you hold brings your Objective nearer.")
        return ""

    def progress(self) -> str:
        advice, seat = self.advice, self.seat
        left = self._left(advice.end)
        if advice.gain(seat, "progress", advice.now) <= 0:
            opens_up = any(advice.gain(seat, each, advice.now) > 0 for each in ("plays", "supplies"))
            if left < self._left(advice.now) and (opens_up or isinstance(advice.move, Build | Remove)):
                return self._opening()
            return ""
        if (rival := self._rival()) is not None:
            words = _("you gain a piece that you need from {name}; {left}.")
            if advice.gain(seat, "builds", advice.now) <= 0:
                words = _("it rids you of a piece that you don't need; {left}.")
            return words.format(name=self.roster.name(rival), left=self._to_go(advice.after))
        if isinstance(advice.move, Build):
            kind = kind_name(self.view.pack.kind_of(advice.move.card))
            words = _("your Objective needs {kind}; {left}.")
            return words.format(kind=kind, left=self._to_go(advice.after))
        if advice.gain(seat, "builds", advice.now) > 0:
            return _("it fills a gap in your Event; {left}.").format(left=self._to_go(advice.after))
        return _("it rids you of a piece that you don't need; {left}.").format(left=self._to_go(advice.after))

    def blow(self) -> str:
        """Only what can be seen is told as a fact, since a rival's Objective is a guess."""
        advice, view = self.advice, self.view
        if (rival := self._rival()) is None:
            return ""
        size, name = len(view.events[rival]), self.roster.name(rival)
        grows = advice.gain(rival, "builds", advice.now) - advice.gain(rival, "removals", advice.now)
        if advice.gain(self.seat, "delays", advice.now) > 0:
            words = _("{name} can't build next turn")
        elif grows < 0:
            words = _("{name} loses a piece")
        elif grows > 0:
            words = _("{name} gets a piece that may be in the way")
        elif isinstance(self.at, Swap):
            words = _("{name} loses a piece that may be needed")
        elif advice.after.features[rival]["+ crew"] < advice.now.features[rival]["+ crew"]:
            words = _("{name} loses an Employee")
        else:
            return ""
        others = (len(event) for seat, event in enumerate(view.events) if seat not in (self.seat, rival))
        if advice.now.could_win_next(rival):
            return _("{blow}, and looked ready to win.").format(blow=words.format(name=name))
        if view.players > 2 and size >= max(others):
            return _("{blow}; no rival's Event is larger.").format(blow=words.format(name=name))
        return _("{blow}, and it costs you no build.").format(blow=words.format(name=name))

    def means(self) -> str:
        """Cards and Employees, which count only later."""
        advice, view, seat = self.advice, self.view, self.seat
        move = advice.move
        if isinstance(move, Hire) and isinstance(design := view.pack.designs[move.card], Employee):
            return _("hiring is free. {text}").format(text=design.text)
        if isinstance(self.at, AtCard):
            return self._gaining(self.at.card)
        if isinstance(move, Build):
            return _("you don't need it, but building it makes room in your hand.")
        if isinstance(move, Remove):
            return _("it makes way for a piece that suits you better.")
        if advice.gain(seat, "cards", advice.now) >= 0:
            return _("it brings new cards, and costs no build.")
        opening = self._opening() if advice.gain(seat, "plays", advice.now) > 0 else ""
        return opening or _("it does little, but playing it makes room for a new card.")

    def _opening(self) -> str:
        """Only work can have waited on it: the plan's other cards could be played anyway."""
        work = [move for move in self.advice.then if isinstance(move, Build | Remove)]
        if not work:
            return ""
        words = _("it opens the way for {card}; {left}.")
        return words.format(card=self._card(work[-1]), left=self._to_go(self.advice.end))

    def _gaining(self, card: Card) -> str:
        advice, pack = self.advice, self.view.pack
        if advice.gain(self.seat, "supplies", advice.now) <= 0:
            return self._use_in_hand(card)
        if advice.end.could_win_next(self.seat):
            words = _("your Objective needs {kind}, and you could win next turn.")
        else:
            words = _("your Objective needs more {kind} than you have built or hold.")
        return words.format(kind=kind_name(pack.kind_of(card)))

    def _use_in_hand(self, card: Card) -> str:
        before, after = (each.features[self.seat] for each in (self.advice.now, self.advice.after))
        uses = {
            _("{card} can help to build your Event."): ("+ plays", "+ builds", "+ fetches"),
            _("{card} can set a rival back."): ("+ harm", "+ delays"),
            _("{card} can clear away a piece that you don't need."): ("+ removals",),
        }
        gains = {words: sum(after[name] - before[name] for name in names) for words, names in uses.items()}
        best = max(gains, key=gains.__getitem__)
        design = self.view.pack.designs[card]
        if gains[best] > _A_USE:
            return best.format(card=design.name)
        if isinstance(design, Action | Employee):
            return _("it is the best card there. {text}").format(text=design.text)
        return _("of the cards there, {card} does most for you.").format(card=design.name)

    def _rival(self) -> int | None:
        at = self.at.theirs if isinstance(self.at, Swap) else self.at
        return at.seat if isinstance(at, AtSeat | AtPiece | Gift) and at.seat != self.seat else None

    def _left(self, outlook: Outlook) -> int:
        return -round(outlook.measures[self.seat]["progress"])

    def _to_go(self, outlook: Outlook) -> str:
        count = self._left(outlook)
        return ngettext("then one step to go", "then {count} steps to go", count).format(count=count)

    def _card(self, move: Move) -> str:
        if isinstance(move, Build | Hire | Play | Take):
            return self.view.pack.designs[move.card].name
        if isinstance(move, Use):
            return self.view.pack.scripted[move.source].name
        return _("a removal") if isinstance(move, Remove) else _("your choice")
