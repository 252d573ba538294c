"""What SUET's bots look at."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.tactics import Effects, Hand, Measures, Tactics, best_of_each
from game.core import Move
from game.games.suet.bots.features import Standing, features
from game.games.suet.bots.questions import best_answer, lead_of, next_on_the_deck
from game.games.suet.bots.rollout import colours_to_build, quick_move
from game.games.suet.rules import powers
from game.games.suet.rules.answers import Answer
from game.games.suet.rules.moves import Build, Buy, Decline, Discard, EndTurn, Pass, Play
from game.games.suet.rules.opening import Options, lay_out
from game.games.suet.rules.pack import Colour, Pack, Setback
from game.games.suet.rules.pieces import AtAnnouncement, AtComponent, Lab, Upgrade
from game.games.suet.rules.state import Suet
from game.games.suet.rules.turn import Turn
from game.games.suet.rules.view import MAXIMUM_HAND, SuetView
from game.rules.cards import Card
from game.rules.language.piles import Arrange, ChooseFromHand
from game.rules.language.resolving import ChooseOption, ChooseTarget, Skip
from game.rules.language.syntax import AtSeat
from game.rules.language.triggers import AfterTrigger, Use

_PATIENCE = 0.2
_ALL = len(Colour)
_POWERS_JUDGED = frozenset({powers.BIGGER_HAND, powers.SMALLER_HAND, powers.BUILD_ANY})


class _SeenLab(NamedTuple):
    """What a `Standing` takes from a Lab. Most moves leave most Labs as they are."""

    lab: Lab | None
    """None if its powers could change without it."""
    whole: int
    broken: int
    power: tuple[Card, bool] | None
    hand_limit: int
    anyones: int


class _Seen(NamedTuple):
    labs: list[_SeenLab]
    market: list[Card]
    for_sale: list[int]


def _seen_lab(state: Suet, seat: int) -> _SeenLab:
    lab, colours = state.labs[seat], [0, 0]
    for colour, part in enumerate(lab.parts):
        if part:
            colours[part.broken] |= 1 << colour
    power = (lab.upgrade.card, lab.upgrade.hindering) if lab.upgrade else None
    if not (judged := state.granted_to(seat) & _POWERS_JUDGED):
        return _SeenLab(lab, colours[0], colours[1], power, MAXIMUM_HAND, 0)
    anyones = sum(1 << colour for colour in state.colours_open_to(seat))
    steady = lab if judged <= state.pack.steady else None
    return _SeenLab(steady, colours[0], colours[1], power, state.hand_limit(seat), anyones)


def _for_sale(state: Suet) -> list[int]:
    colours, genius_of = state.pack.colours, state.pack.genius_of
    by_genius = dict.fromkeys((None, *state.geniuses), 0)
    for card in state.market:
        by_genius[genius_of(card)] |= 1 << colours[card]
    return [by_genius[None] | by_genius[genius] for genius in state.geniuses]


class SuetTactics(Tactics[Suet]):
    game = "suet"
    pauses = (Turn,)
    idle_moves = Decline, EndTurn, Pass, Skip
    features = staticmethod(features)

    def quick_move(self, state: Suet, moves: Sequence[Move], effects: Effects) -> Move:
        ask, seat = state.stack[-1], state.to_move
        if isinstance(ask, Arrange):
            return next_on_the_deck(state, ask, moves, self.after)
        if isinstance(ask, ChooseTarget | ChooseOption | ChooseFromHand):
            return best_answer(state, seat, moves, self.after)
        for move in moves if state.pack.awaited else ():
            if isinstance(move, Use) and lead_of(self.after(state, move), seat) > lead_of(state, seat):
                return move
        return quick_move(state, moves, effects)

    def deal(self, pack: Pack, seed: int) -> Suet:
        return lay_out(4, seed, pack, Options())

    def plays_left(self, state: Suet) -> int:
        return state.plays

    def progress(self, state: Suet, seat: int) -> int:
        return state.labs[seat].working - _ALL

    def could_win(self, state: Suet, cards: Sequence[Card], effects: Effects) -> bool:
        pack, lab = state.pack, state.labs[state.turn]
        uses = [effects.of_card(card) for card in cards if card not in pack.colours and card not in pack.ends]
        free = sum(round(max(0, does["progress"], does["plays"])) for does in uses if does["free"])
        return lab.working + state.plays + free + bool(lab.upgrade) >= len(Colour)

    def is_attack(self, move: Move, seat: int) -> bool:
        return (
            isinstance(move, Play)
            and isinstance(move.target, AtSeat | AtComponent)
            and move.target.seat != seat
        )

    def cost(self, state: Suet, move: Move, seat: int) -> float:
        """An Instant can strike at any time, so it is kept for the worst."""
        is_early = (
            isinstance(move, Play)
            and move.card in state.pack.answers
            and isinstance(move.target, AtComponent)
        )
        return super().cost(state, move, seat) + _PATIENCE * (is_early and self.is_attack(move, seat))

    def sample(self, view: Any, seed: int, effects: Effects) -> Suet:
        """Mostly without what a rival would have used by now: a mend, or an answer to a blow at it."""
        state: Suet = view.sample(seed)
        pack, asked = (
            state.pack,
            state.clockwise_from(state.pending[-1].seat + 1 if state.pending else view.seat),
        )
        unknown = len(state.deck) - len(view.foreseen)
        for rival in state.clockwise_from(view.seat)[1:]:
            at = state.pending[-1].target if state.pending else None
            let_it_pass = (
                isinstance(at, AtComponent)
                and at.seat == rival
                and asked.index(rival) < asked.index(view.seat)
            )
            is_broken = any(part and part.broken for part in state.labs[rival].parts)
            hand = state.hands[rival]
            for index in range(
                len(view.known[rival]), len(hand) if unknown and (let_it_pass or is_broken) else 0
            ):
                does = effects.of_card(hand[index]) if hand[index] in pack.answers else None
                if (
                    does
                    and let_it_pass * does["defence"] + is_broken * does["repairs"] > 0.5
                    and state.below(4)
                ):
                    other = state.below(unknown)
                    hand[index], state.deck[other] = state.deck[other], hand[index]
                    state.show_hand(rival, rival)
        return state

    def is_settled(self, state: Suet) -> bool:
        if state.pending:
            return False
        return not (state.fired and any(isinstance(step, AfterTrigger) for step in state.stack))

    def uses(self, move: Move, card: Card) -> bool:
        return (isinstance(move, Play) and move.card == card) or (
            isinstance(move, Build) and move.cheat == card
        )

    def equip(self, state: Suet, seat: int, power: tuple[Card, bool] | None) -> bool:
        state.labs[seat] = state.labs[seat].with_upgrade(power and Upgrade(*power))
        return True

    def measure(self, state: Suet, seat: int) -> Measures:
        lab, rivals = state.labs[seat], state.clockwise_from(seat)[1:]
        parts = [part for part in lab.parts if part]
        foreign = sum(not state.may_build(seat, part.card) for part in parts)
        sides = [1 - 2 * each.upgrade.hindering if each.upgrade else 0 for each in state.labs]
        return {
            "progress": self.progress(state, seat),
            "plays": state.plays,
            "repairs": lab.working - len(parts) - foreign,
            "foreign parts": foreign,
            "cards": len(state.hands[seat]),
            "supplies": len(colours_to_build(state, seat, state.memory_of(None)[seat])),
            "harm": -sum(state.labs[rival].working for rival in rivals),
            "parts removed": -sum(bool(part) for rival in rivals for part in state.labs[rival].parts),
            "cards removed": -sum(len(state.hands[rival]) for rival in rivals),
            "hindrance": -sum(sides[rival] - _lost_plays(state, rival) for rival in rivals),
        }

    def is_obvious(self, view: SuetView) -> bool:
        return (
            isinstance(view.question, Answer)
            and len(_urgent_answers(view, view.question.seat, view.moves)) == 1
        )

    def shortlist(self, state: Suet, seat: int, moves: Sequence[Move], breadth: int) -> Sequence[Move]:
        """One purchase of each colour that it lacks; blows at leaders and at parts that it needs first."""
        if isinstance(state.stack[-1], Answer):
            return _urgent_answers(state, seat, moves)
        if isinstance(ask := state.stack[-1], Arrange):
            return [next_on_the_deck(state, ask, moves, self.after)]
        lab, colours, may_idle = state.labs[seat], state.pack.colours, isinstance(moves[-1], self.idle_moves)
        groups = defaultdict[object, list[tuple[float, Move]]](list)
        for move in moves:
            match move:
                case Buy(give, take) if lab.has_room(colours[take]):
                    groups[give, colours[take], state.may_build(seat, take)] = [(0, move)]
                case Play(card, AtComponent(rival, colour, part)) if rival != seat:
                    is_useful = state.may_build(seat, part) and lab.has_room(colour)
                    groups[card].append((state.labs[rival].working + 1.5 * is_useful, move))
                case _ if not (isinstance(move, Buy) or (may_idle and isinstance(move, Discard))):
                    groups[move].append((0, move))
        return best_of_each(groups.values(), breadth)

    def guesses(self, state: Suet, seat: int | None, hands: Sequence[Hand]) -> _Seen:
        """SUET has no secrets but cards, so this is only what most imagined moves will leave alone."""
        labs = [_seen_lab(state, each) for each in range(state.players)]
        return _Seen(labs, state.market.copy(), _for_sale(state))

    def standings(self, state: Suet, hands: Sequence[Hand], guesses: _Seen) -> list[Standing]:
        for_sale = guesses.for_sale if state.market == guesses.market else _for_sale(state)
        labs, working, standings = guesses.labs.copy(), [], []
        for seat, lab in enumerate(state.labs):
            if labs[seat].lab is not lab:
                labs[seat] = _seen_lab(state, seat)
            working.append(labs[seat].whole.bit_count())
        second, best = sorted(working)[-2:]
        players, may_lose_more = state.players, state.skips or state.foresight
        for seat, (_, whole, broken, power, hand_limit, anyones) in enumerate(labs):
            standings.append(
                Standing(
                    hands[seat],
                    state.geniuses[seat],
                    whole,
                    broken,
                    for_sale[seat],
                    power,
                    _lost_plays(state, seat) if may_lose_more else len(state.labs[seat].snags),
                    hand_limit,
                    (seat - state.turn - 1) % players,
                    second if working[seat] == best else best,
                    players,
                    anyones,
                )
            )
        return standings


def _lost_plays(state: Suet, seat: int) -> int:
    """A Setback that is known to await it on the Deck is one too."""
    lost = len(state.labs[seat].snags) + state.skips.count(seat)
    if state.foresight and (wait := (seat - state.turn - 1) % state.players) < state.foresight[1]:
        return lost + isinstance(state.pack.designs[state.deck[-1 - wait]], Setback)
    return lost


def _urgent_answers(state: Suet | SuetView, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
    if not state.pending or ((newest := state.pending[-1]).seat == seat and not newest.drawn):
        return moves if all(state.labs[seat].parts) else moves[-1:]
    if all(state.labs[seat].parts) or (
        not newest.drawn and sum(map(bool, state.labs[newest.seat].parts)) >= len(Colour) - 1
    ):
        return moves
    at = newest.target
    if isinstance(at, AtSeat | AtComponent) and at.seat != seat and state.labs[newest.seat].working < 2:
        return moves[-1:]
    return [move for move in moves if not isinstance(move, Play) or isinstance(move.target, AtAnnouncement)]
