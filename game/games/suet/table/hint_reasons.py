"""Why the search chose a SUET move, in one sentence. It tells what changes, so any card can be explained."""

from game.bots.advice import Advice, Outlook
from game.content.words import _
from game.core import Move
from game.games.suet import art
from game.games.suet.rules.moves import Build, Buy, Decline, Discard, FreeRepair, Play, Shield, UseCheat
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import AtAnnouncement, AtComponent
from game.games.suet.rules.view import SuetView
from game.games.suet.table.names import name_of
from game.games.suet.table.sites import SuetSites
from game.rules.language.piles import Choose, ChooseFromHand
from game.rules.language.resolving import Aim
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.triggers import Use
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import script_reason


def reason(roster: Roster, view: SuetView, advice: Advice) -> str:
    assert view.seat is not None
    why = _Why(roster, view, view.seat, advice)
    if plain := script_reason(SuetSites(roster, view.pack), view, advice.move):
        return why.ending() or why.giving_up() or why.race() or plain
    return why.ending() or why.waiting() or why.giving_up() or why.race() or why.plan() or why.means()


def _working(outlook: Outlook, seat: int) -> int:
    return round(outlook.measures[seat]["progress"]) + len(Colour)


class _Why:
    """Each method gives its kind of reason, or nothing if that isn't the reason."""

    def __init__(self, roster: Roster, view: SuetView, seat: int, advice: Advice) -> None:
        self.roster, self.view, self.seat, self.advice = roster, view, seat, advice
        at = advice.move.target if isinstance(advice.move, Play) else None
        aimed_at = at.seat if isinstance(at, AtSeat | AtComponent) else seat
        self.rival = advice.hardest_hit(seat) if aimed_at == seat else aimed_at
        self.name = roster.name(self.rival)

    def ending(self) -> str:
        advice = self.advice
        if advice.after.winner == self.seat:
            return _("this completes your device.")
        if advice.end.winner == self.seat:
            words = _("you can win this turn; next comes {card}.")
            if isinstance(advice.then[0], Buy):
                words = _("you can win this turn; next, buy {card}.")
            return words.format(card=self._next())
        if (winner := advice.after.winner) is not None:
            return _("{name} is about to win, and no card of yours is sure to stop it.").format(
                name=self.roster.name(winner)
            )
        if (winner := advice.otherwise.winner) is not None:
            words = _("otherwise {name} wins now.")
            if isinstance(advice.move, Decline):
                words = _("let this take effect; answering it would hand {name} the win.")
            return words.format(name=self.roster.name(winner))
        return ""

    def waiting(self) -> str:
        move, instead = self.advice.move, self.advice.instead
        if len(self.view.moves) == 1:
            return _("there is nothing else that you can do.")
        if self._card(move):
            return ""
        if isinstance(instead, Shield):
            return _("your Enhancement is worth more than this Setback costs.")
        if isinstance(instead, Play) and instead.card in self.view.pack.answers:
            words = _("keep {card} until it matters more; it can be played at any time.")
            if self.advice.gain(self.seat, "progress", self.advice.now) < 0:
                words = _("you lose a working Component, but keep {card} for a worse blow.")
            return words.format(card=self._card(instead))
        if isinstance(instead, Play | Build | UseCheat):
            return _("{card} would gain too little now; keep it.").format(card=self._card(instead))
        if isinstance(move, Decline) and not self.view.pending:
            return _("your Instants can wait: you are asked again before any build counts.")
        if isinstance(move, Decline):
            played = self.view.pending[-1]
            if played.seat == self.seat:
                return _("it is your own card; let it take effect.")
            words = _("{card} takes no Component of yours, so save your Instants.")
            if self.advice.gain(self.seat, "progress", self.advice.now) < 0:
                words = _("no Instant of yours does enough against {card}.")
            return words.format(card=name_of(self.view.pack, played.card))
        return _("nothing in your Hand is worth playing now.")

    def giving_up(self) -> str:
        view, advice, pack = self.view, self.advice, self.view.pack
        match advice.move:
            case Discard(card) if view.hand.count(card) > 1:
                return _("you hold another {card}.").format(card=name_of(pack, card))
            case Discard(card) if card in pack.colours:
                if not view.labs[self.seat].has_room(pack.colour_of(card)):
                    return _("that colour is already working in your Lab.")
                if not view.may_build(self.seat, card):
                    return _("you can't build it without a Cheat.")
            case Choose(card) if isinstance(view.question, ChooseFromHand):
                if advice.gain(self.seat, "supplies", advice.now) > 0:
                    return _("it brings a colour that your Lab lacks.")
                name = self.roster.name(view.question.holder)
                return _("of the cards that {name} holds, this one matters most.").format(name=name)
            case Aim(AtComponent(self.seat)) if advice.gain(self.seat, "progress") > 0:
                return _("it is broken already, so you keep your working Components.")
            case Aim(AtComponent(self.seat)) if advice.gain(self.seat, "supplies", advice.now) > 0:
                return _("you can build that colour again from your Hand.")
        if isinstance(advice.move, Discard) or (
            isinstance(advice.move, Aim) and self._is_a_loss(advice.move)
        ):
            return _("of these, you will miss {card} least.").format(card=self._card(advice.move))
        return ""

    def _is_a_loss(self, aim: Aim) -> bool:
        if isinstance(aim.target, AtComponent):
            return (
                aim.target.seat == self.seat and self.advice.gain(self.seat, "progress", self.advice.now) <= 0
            )
        return isinstance(aim.target, AtCard) and aim.target.card in self.view.hand

    def race(self) -> str:
        """Who has how many working Components."""
        advice, seat, rival = self.advice, self.seat, self.rival
        blanks = {
            "name": self.name,
            "own": _working(advice.after, seat),
            "count": _working(advice.after, rival),
        }
        gains, hits = advice.gain(seat, "progress") > 0, advice.gain(rival, "progress") < 0
        if gains and advice.gain(seat, "progress", advice.now) <= 0:
            words = _("it saves a Component, so you keep {own} of 4 working.")
        elif gains and hits:
            words = _("you rise to {own} of 4 working, and {name} drops to {count}.")
        elif hits and advice.gain(rival, "progress", advice.now) >= 0:
            words = _("it holds {name} at {count} of 4 working.")
        elif hits and _working(advice.otherwise, rival) == len(Colour) - 1:
            words = _("{name} is one Component from winning, and drops to {count}.")
        elif hits:
            words = _("it sets {name} back to {count} of 4 working.")
        elif gains and advice.end.could_win_next(seat):
            words = _("it gives you {own} of 4 working, and you could win next turn.")
        elif gains and _working(advice.end, seat) > _working(advice.after, seat):
            return self.plan()
        elif gains and advice.gain(seat, "plays", advice.now) >= 0:
            words = _("it gives you {own} of 4 working, and costs no play.")
        elif gains:
            words = _("it gives you {own} of 4 working Components.")
        else:
            return ""
        return words.format(**blanks)

    def plan(self) -> str:
        """A move that only opens the way for others."""
        advice, own = self.advice, _working(self.advice.end, self.seat)
        is_a_step = advice.gain(self.seat, "progress") > 0 or advice.gain(self.seat, "supplies") > 0
        if isinstance(advice.move, Play) and advice.move.card in self.view.pack.ends and advice.then:
            following = advice.then[0]
            is_a_step |= isinstance(following, FreeRepair) or (
                isinstance(following, Build) and following.free
            )
        if not (advice.then and (is_a_step or advice.gain(self.seat, "plays", advice.now) > 0)):
            return ""
        if own > _working(advice.after, self.seat) and isinstance(advice.then[0], Buy):
            words = _("go on to buy {card}, and you reach {own} of 4 working this turn.")
        elif own > _working(advice.after, self.seat):
            words = _("go on with {card}, and you reach {own} of 4 working this turn.")
        elif is_a_step:
            return ""
        else:
            words = _("it gives you more plays; next comes {card}.")
        return words.format(card=self._next(), own=own)

    def means(self) -> str:
        """Cards and powers, which count only later."""
        advice, view, seat, rival = self.advice, self.view, self.seat, self.rival
        move, own = advice.move, view.labs[seat].upgrade
        at = move.target if isinstance(move, Play) else None
        if isinstance(at, AtAnnouncement) and (stopped := view.announcement(at.number)):
            return _("{name} gains more by {card} than this answer costs you.").format(
                name=self.roster.name(stopped.seat), card=name_of(view.pack, stopped.card)
            )
        if isinstance(move, Shield):
            return _("the Setback would cost more than your Enhancement.")
        if advice.gain(seat, "supplies") > 0 and advice.end.could_win_next(seat):
            return _("it brings a colour that you lack, and you could win next turn.")
        if isinstance(move, Buy) and not view.may_build(seat, move.take):
            return _("your Lab lacks that colour, though building it takes a Cheat.")
        if isinstance(move, Buy) or advice.gain(seat, "supplies") > 0:
            return _("it brings a colour that your Lab lacks.")
        if own and own.hindering and advice.gain(rival, "hindrance") < 0:
            return _("it rids you of {card}.").format(card=view.pack.end_of(own.card, True).name)
        if isinstance(move, Play) and move.card in view.pack.ends and at == AtSeat(seat):
            return _("it lasts. {text}").format(text=view.pack.end_of(move.card, False).text)
        if isinstance(at, AtCard):
            return _("of the cards there, {card} does most for you.").format(card=name_of(view.pack, at.card))
        return self._small_change().format(name=self.name, count=_working(advice.now, rival))

    def _small_change(self) -> str:
        advice, seat, rival = self.advice, self.seat, self.rival
        cards, is_free = advice.gain(seat, "cards", advice.now), advice.gain(seat, "plays", advice.now) >= 0
        if advice.gain(seat, "hindrance") > 0:
            return _("it hampers {name}, who has {count} of 4 working.")
        if advice.gain(seat, "parts removed") > 0:
            return _("{name} loses a broken Component, and so can't repair it.")
        if advice.gain(rival, "cards") < 0:
            if cards >= 0:
                return _("you gain from the Hand of {name}, who has {count} of 4 working.")
            return _("it thins the Hand of {name}, who has {count} of 4 working.")
        if advice.gain(rival, "known") > 0:
            return _("you learn what {name} holds.")
        if cards >= 0:
            return _("it brings new cards, and costs no play.") if is_free else _("it brings new cards.")
        return _("it gains little, but more than waiting would.")

    def _next(self) -> str:
        """The first of the plan's later moves that has a name."""
        return next(filter(None, map(self._card, self.advice.then)), _("your choice"))

    def _card(self, move: Move) -> str:
        """The name of what a move is about. Doing nothing has none."""
        view, lab = self.view, self.view.labs[self.seat]
        match move:
            case Play(card) | Build(card) | Buy(take=card) | Discard(card) | UseCheat(card) | Choose(card):
                return name_of(view.pack, card)
            case Aim(AtComponent(card=card) | AtCard(card)):
                return name_of(view.pack, card)
            case Use(source):
                return art.face_of_source(view.pack, source).name
            case FreeRepair(colour) if part := lab.parts[colour]:
                return name_of(view.pack, part.card)
            case Shield():
                return name_of(view.pack, lab.upgrade.card) if lab.upgrade else ""
        return ""
