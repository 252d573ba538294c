"""Which gesture is which SUET move. Every route is read off the legal moves; none repeats a rule."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.words import _
from game.core import Move
from game.games.suet.rules.moves import (
    Build,
    Buy,
    Decline,
    Discard,
    EndTurn,
    FreeRepair,
    Pass,
    Play,
    Shield,
    UseCheat,
)
from game.games.suet.rules.nouns import ANNOUNCED, noun_of, pile_of
from game.games.suet.rules.pack import Enhancement, Instant, Trick
from game.games.suet.rules.pieces import MARKET, AtAnnouncement, AtComponent, announced, slot_of, upgrade_of
from game.games.suet.rules.plays import LARGEST_HAND_THAT_PASSES
from game.games.suet.rules.verbs import OfferCheat
from game.games.suet.rules.view import SuetView
from game.games.suet.table.layout import MARKET_SIGN, STAGE, lab_of
from game.games.suet.table.names import name_of
from game.games.suet.table.sites import SuetSites
from game.rules.cards import Card
from game.rules.hands import DISCARDS, hand_of
from game.rules.language.syntax import AtCard, AtSeat
from game.ui.tables.roster import Roster
from game.ui.tables.routes import PASS_SLOT, Button, Hop, InPile, OnArea, OnCard, Route, click, drag, end_turn
from game.ui.tables.script_routes import script_routes
from game.ui.tables.script_words import unspent_power


def routes(roster: Roster, view: SuetView) -> list[Route]:
    assert view.seat is not None
    planner = _Planner(roster, view, view.seat, SuetSites(roster, view.pack))
    return [route for move in view.moves for route in planner.routes(move)]


@dataclass
class _Planner:
    roster: Roster
    view: SuetView
    seat: int
    sites: SuetSites

    def routes(self, move: Move) -> Iterator[Route]:
        question = self.view.question
        match move:
            case Play():
                yield from self._play(move)
            case Build():
                yield from self._build(move)
            case Buy(give, take):
                trade = _("Trade it for the {card}").format(card=name_of(self.view.pack, take))
                yield drag(move, self._held(give), Hop(OnCard(MARKET, take), trade))
                pick = Hop(
                    InPile(MARKET, take), self.sites.note_on(self.view, take), self._trade_prompt(give)
                )
                yield drag(
                    move, self._held(give), Hop(OnArea(MARKET_SIGN), _("Spread out the Black Market")), pick
                )
            case Discard():
                yield from self._discard(move)
            case Pass():
                second_thoughts = (
                    [Hop(Button(_("Pass anyway"), 2), ask=ask)] if (ask := self._unspent()) else []
                )
                yield click(move, Hop(Button(_("Pass"), PASS_SLOT)), *second_thoughts)
            case EndTurn():
                yield end_turn(move, self._unspent())
            case FreeRepair(colour) if part := self.view.labs[self.seat].parts[colour]:
                yield click(move, Hop(OnCard(slot_of(self.seat, colour), part.card), _("Repair it for free")))
            case Decline():
                label = _("Into my Hand") if isinstance(question, OfferCheat) else _("Let it happen")
                label = _("Carry on") if not self.view.pending else label
                yield click(move, Hop(Button(label, PASS_SLOT)))
            case Shield() if upgrade := self.view.labs[self.seat].upgrade:
                yield click(move, Hop(Button(_("Block it"), 2, primary=True)))
                setback = self.view.pending[-1]
                onto = Hop(
                    OnCard(announced(setback.number), setback.card), _("Discard it to block the Setback")
                )
                yield drag(move, OnCard(upgrade_of(self.seat), upgrade.card), onto)
            case UseCheat(card):
                yield drag(
                    move, self._held(card), Hop(OnArea(lab_of(self.seat)), _("Cheat it into your Lab"))
                )
            case _:
                yield from script_routes(self.sites, self.view, move)

    def _play(self, play: Play) -> Iterator[Route]:
        card, pay, pack = self._held(play.card), self._payment(play.pay), self.view.pack
        design, name = pack.designs[play.card], name_of(pack, play.card)
        match play.target:
            case AtComponent(seat, colour, part):
                label = _("{card}: {whose} {part}").format(
                    card=name, whose=self.roster.whose(seat), part=name_of(pack, part)
                )
                yield drag(play, card, Hop(OnCard(slot_of(seat, colour), part), label), *pay)
            case AtAnnouncement(number) if target := self.view.announcement(number):
                blocks = noun_of(pack.scripts[play.card].lead) is ANNOUNCED
                label = _("Block the {card} card") if blocks else _("Answer the {card} card")
                label = label.format(card=name_of(pack, target.cards[0]))
                yield drag(play, card, Hop(OnCard(announced(number), target.card), label), *pay)
            case AtCard(wanted):
                pile = pile_of(pack.scripts[play.card].lead) or DISCARDS
                pick = Hop(
                    InPile(pile, wanted), self.sites.note_on(self.view, wanted), _("Pick the card to take.")
                )
                for place in pile, STAGE:
                    yield drag(play, card, Hop(OnArea(place), _("Play {card}").format(card=name)), pick, *pay)
            case AtSeat(seat):
                yield drag(play, card, Hop(OnArea(lab_of(seat)), self._on_seat(play.card, seat)), *pay)
                if seat == self.seat and isinstance(design, Trick) and design.script.lead is None:
                    yield drag(play, card, Hop(OnArea(STAGE), _("Play {card}").format(card=name)), *pay)

    def _on_seat(self, card: Card, seat: int) -> str:
        design, name = self.view.pack.designs[card], name_of(self.view.pack, card)
        if isinstance(design, Enhancement):
            if seat == self.seat:
                return _("Lay {card} in your Lab").format(card=name)
            return _("Hinder {whom} with {card}").format(
                whom=self.roster.whom(seat), card=design.hindrance.name
            )
        if seat == self.seat:
            return _("Play {card} on yourself").format(card=name)
        return _("Play {card} on {whom}").format(card=name, whom=self.roster.whom(seat))

    def _build(self, build: Build) -> Iterator[Route]:
        rest = self._payment(build.pay)
        other = Build(build.card, build.cheat, build.pay, not build.free)
        if other in self.view.moves:
            # The free Build is simply better, unless a play would then be owed that can't be passed.
            left = len(self.view.hand) - 1 - (build.cheat is not None) - (build.pay is not None)
            if self.view.play_owed and left > LARGEST_HAND_THAT_PASSES:
                how = Button(_("Free Build"), 1, primary=True) if build.free else Button(_("Use my play"), 2)
                rest += (Hop(how, ask=_("Use the free Build, and still make a play?")),)
            elif not build.free:
                return
        component = self._held(build.card)
        for site in OnArea(lab_of(self.seat)), OnArea(STAGE):
            if build.cheat is None:
                yield drag(build, component, Hop(site, _("Build it in your Lab")), *rest)
                continue
            cheat = self._held(build.cheat)
            which_cheat = Hop(cheat, ask=_("Pick the Cheat."))
            yield drag(build, component, Hop(site, _("Build it, using up a Cheat")), which_cheat, *rest)
            which_part = Hop(component, ask=_("Pick the Component to cheat with."))
            yield drag(build, cheat, Hop(site, _("Cheat: build a rival's Component")), which_part, *rest)

    def _discard(self, discard: Discard) -> Iterator[Route]:
        """Where the same drop could also buy or take a card, discarding becomes a button."""
        card, view = discard.card, self.view
        is_component = view.pack.is_component(card)
        buys = any(isinstance(move, Buy) and move.give == card for move in view.moves)
        salvages = (
            any(
                isinstance(move, Play) and move.card == card and isinstance(move.target, AtCard)
                for move in view.moves
            )
            and pile_of(view.pack.scripts[card].lead) == DISCARDS
        )
        label = _("Discard it: Components go to the Black Market") if is_component else _("Discard it")
        for place, is_shared in [(DISCARDS, salvages), (MARKET_SIGN if buys else MARKET, buys)][
            : 1 + is_component
        ]:
            ask = self._trade_prompt(card) if buys else _("Pick the card to take.")
            confirm = [Hop(Button(_("Just discard it"), 2), ask=ask)] if is_shared else []
            yield drag(discard, self._held(card), Hop(OnArea(place), label), *confirm)

    def _unspent(self) -> str:
        moves, designs = self.view.moves, self.view.pack.designs
        if any(isinstance(move, Build) for move in moves):
            return _("You could still build a Component.")
        if any(isinstance(move, FreeRepair) for move in moves):
            return _("You could still repair a Component for free.")
        can_play = any(
            isinstance(move, Play) and not isinstance(designs[move.card], Instant) for move in moves
        )
        return _("You could still play a card.") if can_play else unspent_power(self.view)

    def _held(self, card: Card) -> OnCard:
        return OnCard(hand_of(self.seat), card)

    def _payment(self, card: Card | None) -> tuple[Hop, ...]:
        ask = _("Your Hindrance costs you a card: pick one to discard.")
        return () if card is None else (Hop(self._held(card), ask=ask),)

    def _trade_prompt(self, give: Card) -> str:
        return _("Pick a Component in exchange for your {card}.").format(card=name_of(self.view.pack, give))
