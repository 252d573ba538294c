"""What Event Master's bots look at."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import ceil
from operator import attrgetter
from typing import Any, NamedTuple

from game.bots.tactics import Effects, Hand, Measures, Tactics, best_of_each
from game.core import Move
from game.games.event_master.bots.features import Standing, features
from game.games.event_master.bots.guesses import Guess, gap_between, guess, risk_of
from game.games.event_master.bots.rollout import fits, gap_of, rough_worth, usual_move
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.opening import ChooseObjective, Options, lay_out
from game.games.event_master.rules.pack import Action, Employee, Pack
from game.games.event_master.rules.pieces import AtPiece, Gift, Piece, Swap, at_piece
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.tally import Tally
from game.games.event_master.rules.turn import Manage, Refill, Restock, Turn
from game.rules.cards import Card
from game.rules.language.piles import Arrange, Choose
from game.rules.language.resolving import Aim, Skip
from game.rules.language.syntax import AtCard, AtSeat, Owned
from game.rules.language.triggers import uses

_SITTING_STILL = 1.0
_SURE_PIECE = 0.07
"""The network rates a needed piece hardly above an unseen card, and would throw a good hand in."""
_NEAR = 2
_RISK = attrgetter("risk")
_BETWEEN_CARDS = Manage, Refill, Restock, Turn, ChooseObjective


class _Seen(NamedTuple):
    """An Event, with the first fields of its seat's `Standing`. Most moves leave most Events as they are."""

    event: tuple[Piece, ...]
    guess: Guess
    tally: Tally
    crew: tuple[Card, ...]
    full_hand: int
    risk: float


def _seen(state: EventMaster, seat: int, guess: Guess, tally: Tally) -> _Seen:
    event = state.events[seat]
    crew = tuple([piece.employee for piece in event if piece.employee is not None])
    return _Seen(event, guess, tally, crew, state.full_hand(seat), risk_of(guess, tally))


class EventMasterTactics(Tactics[EventMaster]):
    game = "event-master"
    pauses = Restock, Turn
    idle_moves = EndTurn, Skip
    features = staticmethod(features)

    def is_settled(self, state: EventMaster) -> bool:
        return not state.stack or isinstance(state.stack[-1], _BETWEEN_CARDS)

    def is_obvious(self, view: Any) -> bool:
        """To draw blind past equipment of no use to it, or to stop when it could only undo its work."""
        if not isinstance(view.moves[-1], DrawBlind | EndTurn):
            return False
        gap, others = gap_between(view.tally(view.seat), view.needs_of(view.seat)), view.moves[:-1]
        if isinstance(view.moves[-1], DrawBlind):
            return all(view.pack.kinds[each.card] and not fits(view, each.card, gap.short) for each in others)
        return not gap.surplus and all(isinstance(each, Remove) for each in others)

    def quick_move(self, state: EventMaster, moves: Sequence[Move], effects: Effects) -> Move:
        """What a card asks, and whether to use a power before stopping, is settled by trying."""
        seat = state.to_move
        if self.is_settled(state):
            usual = usual_move(state, moves, effects)
            if not isinstance(usual, EndTurn | NewHand) or not (powers := uses(state, seat)):
                return usual
            worths = {use: rough_worth(self.after(state, use), seat) for use in powers}
            best = max(worths, key=worths.__getitem__)
            return best if worths[best] >= rough_worth(state, seat) else usual
        return max(
            self.shortlist(state, seat, moves, 3), key=lambda each: rough_worth(self.after(state, each), seat)
        )

    def deal(self, pack: Pack, seed: int) -> EventMaster:
        return lay_out(4, seed, pack, Options())

    def plays_left(self, state: EventMaster) -> int:
        """Under a Delay, none that could be a build."""
        is_managing = state.stack and isinstance(state.stack[-1], Manage)
        return state.work if is_managing and not state.is_delayed(state.turn) else 0

    def progress(self, state: EventMaster, seat: int) -> int:
        gap = gap_of(state, seat)
        return -gap.missing - gap.surplus

    def could_win(self, state: EventMaster, cards: Sequence[Card], effects: Effects) -> bool:
        gap, designs = gap_of(state, state.turn), state.pack.designs
        actions = [effects.of_card(card) for card in cards if isinstance(designs[card], Action)]
        powers = [effects.of_power(card) for card in cards if isinstance(designs[card], Employee)]
        changes = sum([ceil(max(0, each["pieces secured"])) for each in (*actions, *powers)])
        unused = len(uses(state, state.turn))
        if gap.missing > Tally.of_cards(state.pack, cards).wanted_by(gap.short) + changes + unused:
            return False
        powers += [effects.of_power(each.employee) for each in state.events[state.turn] if each.employee]
        free = [max(does["plays"], ceil(max(0, does["builds"])) + ceil(does["removals"])) for does in actions]
        free += [2 * ceil(each["pieces secured"]) + ceil(each["progress"]) for each in powers]
        return gap.missing + gap.surplus <= state.work + sum(free) + unused

    def is_attack(self, move: Move, seat: int) -> bool:
        at = move.target if isinstance(move, Play) else None
        return isinstance(at, Swap) or (isinstance(at, Owned) and at.seat != seat)

    def cost(self, state: EventMaster, move: Move, seat: int) -> float:
        """Sitting on a full hand could go on for ever. Of equal blows, one at a larger Event is better."""
        if isinstance(move, NewHand | Take):
            short, hand = gap_of(state, seat).short, state.hands[seat]
            needed = Tally.of_cards(state.pack, hand).wanted_by(short)
            if isinstance(move, NewHand):
                return 2 * _SURE_PIECE * needed
            return _SURE_PIECE * (needed - Tally.of_cards(state.pack, [*hand, move.card]).wanted_by(short))
        if isinstance(move, Choose) and isinstance(state.stack[-1], Arrange):
            # The judge counts no card that is still to be drawn. The next to draw is whoever's turn it is.
            is_good = (
                fits(state, move.card, gap_of(state, seat).short) + (not state.pack.kinds[move.card]) / 2
            )
            return _SURE_PIECE * (-is_good if seat == state.turn else is_good)
        if isinstance(move, EndTurn) and not state.has_acted and not state.is_delayed(seat):
            return _SITTING_STILL * (len(state.hands[seat]) >= state.full_hand(seat))
        size = (
            len(state.events[move.target.seat])
            if isinstance(move, Play) and isinstance(move.target, AtSeat)
            else 0
        )
        return super().cost(state, move, seat) - size / 10_000

    def uses(self, move: Move, card: Card) -> bool:
        return isinstance(move, Play) and move.card == card

    def equip(self, state: EventMaster, seat: int, power: Card | None) -> bool:
        pieces = enumerate(state.events[seat])
        state.events[seat] = tuple(
            replace(piece, employee=None if index else power) for index, piece in pieces
        )
        return bool(state.events[seat])

    def measure(self, state: EventMaster, seat: int) -> Measures:
        gaps = [gap_of(state, each) for each in range(state.players)]
        gap, rivals = gaps[seat], state.clockwise_from(seat)[1:]
        supplies = Tally.of_cards(state.pack, state.memory_of(None)[seat]).wanted_by(gap.short)
        return {
            "progress": -gap.missing - gap.surplus,
            "plays": self.plays_left(state),
            "builds": -gap.missing,
            "removals": -gap.surplus,
            "cards": len(state.hands[seat]),
            "supplies": supplies,
            "pieces secured": supplies - gap.missing,
            "harm": sum(gaps[rival].missing + gaps[rival].surplus for rival in rivals),
            "delays": sum(state.is_delayed(rival) + state.skips.count(rival) for rival in rivals),
        }

    def sample(self, view: Any, seed: int, effects: Effects) -> EventMaster:
        """Unknown Objectives are left open, so that a position is judged against all likely ones."""
        state: EventMaster = view.sample(seed)
        state.objectives = list(view.objectives)
        return state

    def _distinct(self, table: EventMaster, seat: int, moves: Sequence[Move]) -> Sequence[Move]:
        """Pieces of one type are alike, unless an Employee is on them."""

        def like(at: object) -> object:
            if isinstance(at, AtPiece):
                piece = table.piece(at)
                return at.seat, table.pack.kinds[piece.card], piece.employee
            if isinstance(at, (AtCard, Gift)) and (kinds := table.pack.kinds[at.card]):
                return getattr(at, "seat", None), kinds
            return (like(at.mine), like(at.theirs)) if isinstance(at, Swap) else at

        kinds = dict[object, Move]()
        for move in moves:
            match move:
                case Play(card, target):
                    kinds.setdefault((card, like(target)), move)
                case Aim(target):
                    kinds.setdefault(like(target), move)
                case Hire(card, number, dismiss):
                    kinds.setdefault((card, like(at_piece(seat, number)), dismiss), move)
                case Remove(number):
                    kinds.setdefault(like(at_piece(seat, number)), move)
                case Build(card) | Take(card) if table.pack.is_equipment(card):
                    kinds.setdefault(table.pack.kinds[card], move)
                case _:
                    kinds[move] = move
        return [*kinds.values()]

    def shortlist(self, state: EventMaster, seat: int, moves: Sequence[Move], breadth: int) -> Sequence[Move]:
        """Blows at large Events and at pieces that it needs come first. It builds no bluffs until the end."""
        gap = gap_of(state, seat)
        is_near = gap.missing + gap.surplus <= _NEAR
        # Without a new hand to be had, a useless one can only be built away.
        may_bluff = is_near or state.strict_new_hand or state.tally(seat).wild

        def is_short(at: AtPiece) -> bool:
            return fits(state, state.piece(at).card, gap.short)

        def interest(at: AtPiece) -> float:
            """Of its own, it would part with one that it has too many of."""
            piece = state.piece(at)
            if at.seat == seat:
                return 3 * fits(state, piece.card, gap.over) - (piece.employee is not None)
            return len(state.events[at.seat]) + 2 * fits(state, piece.card, gap.short)

        groups = defaultdict[object, list[tuple[float, Move]]](list)
        for move in self._distinct(state, seat, moves):
            match move:
                case Play(card, AtPiece() as at):
                    groups[card].append((interest(at), move))
                case Play(card, Swap(mine, theirs)):
                    groups[card].append((interest(theirs) - 2 * is_short(mine), move))
                case Aim(AtPiece() as at) if at.seat != seat:
                    groups[Aim].append((interest(at), move))
                case Play(card, Gift(rival)):
                    groups[card].append((len(state.events[rival]), move))
                case Hire(card, number, dismiss):
                    is_full = not is_short(at_piece(seat, number))
                    groups[card].append((is_full - 2 * (dismiss is not None), move))
                case Build(card) if not (may_bluff or fits(state, card, gap.short)):
                    pass
                case EndTurn() if state.strict_new_hand and self._is_clogged(state, moves):
                    pass
                case Remove() if not gap.surplus:
                    pass
                case _:
                    groups[move].append((0, move))
        return best_of_each(groups.values(), breadth + 2 * is_near)

    def _is_clogged(self, state: EventMaster, moves: Sequence[Move]) -> bool:
        is_full = len(state.hands[state.turn]) >= state.full_hand(state.turn)
        return is_full and not state.has_acted and any(isinstance(move, Build) for move in moves)

    def fill_in(self, state: EventMaster, guesses: Sequence[_Seen]) -> None:
        by_needs = {needs: card for card, needs in state.pack.needs[state.players].items()}
        for seat, seen in enumerate(guesses):
            if state.objectives[seat] is None and state.turns:
                drawn, sums = state.below(1000) / 1000, accumulate(seen.guess.chances)
                state.objectives[seat] = by_needs[seen.guess.needs[bisect([*sums][:-1], drawn)]]

    def guesses(self, state: EventMaster, seat: int | None, hands: Sequence[Hand]) -> list[_Seen]:
        pack, holders = state.pack, enumerate(state.objectives)
        known = [
            card if seat in (holder, None) or (seat, holder) in state.peeks else None
            for holder, card in holders
        ]
        needs = pack.needs[state.players]
        others = tuple([needs[card] for card in needs if card not in known])
        guesses = []
        for holder, card in enumerate(known):
            tally, taken = state.tally(holder), Tally.of_cards(pack, hands[holder].cards)
            candidates = others if card is None else (needs[card],)
            guesses.append(_seen(state, holder, guess(tally, taken, candidates), tally))
        return guesses

    def standings(
        self, state: EventMaster, hands: Sequence[Hand], guesses: Sequence[_Seen]
    ) -> list[Standing]:
        sizes, standings = [*map(len, state.events)], []
        second, best = sorted(sizes)[-2:]
        is_refilling = bool(state.stack) and isinstance(state.stack[-1], (Manage, Refill))
        for seat, event in enumerate(state.events):
            if (seen := guesses[seat]).event is not event:
                seen = _seen(state, seat, seen.guess, state.tally(seat))
            _, guess, tally, crew, full_hand, risk = seen
            is_moving = seat == state.turn and is_refilling
            standings.append(
                Standing(
                    hands[seat],
                    guess,
                    tally,
                    crew,
                    full_hand,
                    risk,
                    (state.is_delayed(seat) and not is_moving) or seat in state.skips,
                    Tally.of_cards(state.pack, state.warehouse) if is_moving else None,
                    (seat - state.turn - 1) % state.players,
                    second if sizes[seat] == best else best,
                    state.players,
                )
            )
        return standings

    def risks(self, standings: Sequence[Standing]) -> list[float]:
        return [*map(_RISK, standings)]
