"""An Event Master table laid out by hand, so that a test reads give, play, assert.

    table = event_master(hands=[["blown-fuse"]], events=[[], ["video", "sound+runner"]])
    table.play(0, "blown-fuse", on=(1, "sound"))
    assert table.event(1) == ["video"]

A card goes by its printed name in lower case with hyphens ("plan-b", "sponsors-gift", "led-wall").
Equipment may also go by its type ("video"), and is always reported by it. A piece in an Event is
"video", or with its Employee "video+security".
"""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from game.content import keyword_of
from game.games import find_game
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.nouns import PILES, noun_of
from game.games.event_master.rules.pack import Action, Kind, Purpose
from game.games.event_master.rules.pieces import AtPiece, Gift, Piece, Swap
from game.games.event_master.rules.turn import Refill, Turn
from game.games.event_master.rules.view import WAREHOUSE_SIZE
from game.rules.hands import DISCARDS
from game.rules.language.resolving import Aim
from game.rules.language.syntax import AtCard, AtSeat
from tests.rules.tables import CardTable, check_memories

BOOK = find_game("event-master")
PACK = BOOK.load_pack()
WISHED = BOOK.load_pack(Path(__file__).parents[1] / "wished")
KINDS = [kind.name.lower() for kind in Kind]


def event_master(
    *,
    hands=(),
    events=(),
    objectives=(),
    deck=(),
    warehouse=None,
    discards=(),
    delayed=(),
    rest="deck",
    players=2,
    turn=0,
    pack=PACK,
    seed=1,
    options=(),
):
    """A table at which the turn of seat `turn` has just begun.

    There are `players` seats, or more if `hands`, `events` or `objectives` list more. They get the
    pack's managers in order, and likewise its Objectives where none is named: Product Launch (3213
    for two players), Fashion Show (3132), and so on. `deck` is listed from the top, `discards` from
    the oldest, and `delayed` lists seats. By default the Warehouse holds three cards named nowhere else.

    Cards that are not named go under the "deck" (shuffled), under the "discards", or into the hand
    of a seat, as `rest` says.
    """
    players = max(players, len(hands), len(events), len(objectives))
    managers = [manager.name for manager in pack.managers[:players]]
    state = BOOK.set_up(players, seed, pack, {"first": turn + 1, "managers": managers, **dict(options)})
    table = Table(state)
    box = [*pack.draw_pile, *pack.objective_cards]

    def take(name):
        # A type is served from the end of the pack, to leave the first designs to those who name them.
        card = next((card for card in reversed(box) if table.is_called(card, name)), None)
        assert card is not None, f"The pack has too few of {name!r}."
        box.remove(card)
        return card

    for seat, names in enumerate(hands):
        state.hands[seat] = [*map(take, names)]
    for seat, names in enumerate(events):
        for name in names:
            state.events[seat] += (Piece(state.pieces_made, *map(take, name.split("+"))),)
            state.pieces_made += 1
    for seat in delayed:
        state.delays[seat] = take("delay")
    state.deck = [*map(take, deck)][::-1]
    state.discards = [*map(take, discards)]
    state.warehouse = [*map(take, warehouse or ())]

    named = {seat: take(name) for seat, name in enumerate(objectives) if name}
    spare = [card for card in box if card in pack.objective_cards]
    state.objectives = [named[seat] if seat in named else spare.pop(0) for seat in range(players)]
    state.spare_objectives, state.face_down = tuple(spare), ()

    others = [card for card in box if card not in pack.objective_cards]
    state.shuffle(others)
    if warehouse is None:
        state.warehouse, others = others[:WAREHOUSE_SIZE], others[WAREHOUSE_SIZE:]
    pile = state.hands[rest] if isinstance(rest, int) else getattr(state, rest)
    pile[:0] = others
    for seat in range(players):
        state.show_hand(seat, seat)

    state.stack[:] = [Turn(turn)]
    table.events += state.advance()
    check_consistent(state)
    return table


def pieces(digits):
    """An Event by its counts of Video, Sound, Light and Branding: `pieces("3213")`."""
    return [kind for kind, digit in zip(KINDS, digits, strict=True) for _ in range(int(digit))]


def pack_with(name, *effects, pack=PACK, **parts):
    """The standard pack and one more Action: `pack_with("Rummage", "salvage", "draw 2")`."""
    action = Action(name=name, purpose=Purpose.IMPROVE, effects=", ".join(effects), **parts)
    return replace(pack, actions=(*pack.actions, action))


def check_consistent(state):
    """No card is lost or doubled, and nobody remembers wrongly."""
    assert sorted(state.inventory()) == [*state.pack.draw_pile, *state.pack.objective_cards]
    assert set(Counter(piece.number for event in state.events for piece in event).values()) <= {1}
    check_memories(state)


class Table(CardTable):
    # Names

    def name(self, card, seat=None):
        pack = self.state.pack
        return KINDS[pack.kind_of(card)] if len(pack.kinds[card]) == 1 else self._printed(card)

    def is_called(self, card, name):
        return name in (self.name(card), self._printed(card))

    def card(self, name, among=None):
        """The first card of this name, in the pack or `among` some cards."""
        for card in range(len(self.state.pack.designs)) if among is None else among:
            if self.is_called(card, name):
                return card
        raise AssertionError(f"There is no card called {name!r} there.")

    def at(self, seat, name):
        """The first piece of this name in an Event. A bare name prefers one without an Employee."""
        equipment, _, employee = name.partition("+")
        found = [piece for piece in self.state.events[seat] if self.is_called(piece.card, equipment)]
        if employee:
            found = [piece for piece in found if piece.employee == self.card(employee)]
        assert found, f"Event {seat} has no {name!r}."
        return AtPiece(seat, min(found, key=lambda piece: piece.employee is not None).number)

    # Moves

    def build(self, seat, card):
        self.move(seat, Build(self._held(seat, card)))

    def remove(self, seat, piece):
        self.move(seat, Remove(self.at(seat, piece).number))

    def hire(self, seat, card, on, dismiss=None):
        """`on` and `dismiss` name pieces."""
        dismissed = None if dismiss is None else self.at(seat, dismiss).number
        self.move(seat, Hire(self._held(seat, card), self.at(seat, on).number, dismissed))

    def play(self, seat, card, on=None):
        """Play an Action. `on` is as in `targets`, and may be left out if there is only one."""
        if on is None:
            plays = self.offers(Play, card)
            assert len(plays) == 1, f"{len(plays)} ways to play {card!r}; see {self.targets(card)}."
            self.move(seat, plays[0])
        else:
            self.move(seat, Play(self._held(seat, card), self._target(seat, card, on)))

    def aim(self, seat, target):
        """Answer what a card asks."""
        self.move(seat, Aim(target))

    def discard(self, seat, card):
        """Or pick a card from the hand for anything else."""
        self.aim(seat, AtCard(self._held(seat, card)))

    def let_it_pass(self):
        while self.question and self.question.SILENCE:
            self.move(self.state.to_move, self.question.SILENCE)

    def new_hand(self, seat):
        self.move(seat, NewHand())

    def end_turn(self, seat):
        self.move(seat, EndTurn())

    def take(self, seat, card):
        self.move(seat, Take(self.card(card, self.state.warehouse)))

    def draw(self, seat):
        self.move(seat, DrawBlind())

    def next_turn(self):
        """End the turn, and refill blind."""
        seat = self.state.turn
        if not isinstance(self.question, Refill):
            self.end_turn(seat)
        while isinstance(self.question, Refill):
            self.move(seat, self.state.moves[-1])

    def move(self, seat, move):
        assert self.state.to_move == seat, f"Seat {seat} is not asked; the question is {self.question}."
        self.events += self.state.apply(move)
        check_consistent(self.state)

    # What is being asked

    def offers(self, kind, card=None):
        """The legal moves of one kind; with `card`, those that use that card."""
        moves = [move for move in self.state.moves if isinstance(move, kind)]
        return moves if card is None else [move for move in moves if self.is_called(move.card, card)]

    def offered(self, kind):
        """The names of the cards for which there is a move of this kind."""
        return set(self.names(move.card for move in self.offers(kind)))

    def targets(self, card):
        """What the seat to move could play an Action on.

        1                      a seat
        (1, "video")           a piece in that seat's Event, or a gift to it from the hand
        ("sound", 1, "video")  a swap of one's own piece for that seat's
        "video"                a card in the Warehouse or the disposal pile
        """
        return {self._describe(play.target) for play in self.offers(Play, card)}

    # What lies on the table

    def event(self, seat):
        """In the order of arrival, as `event_master` would be given it."""
        return [
            "+".join(self.names(card for card in (piece.card, piece.employee) if card is not None))
            for piece in self.state.events[seat]
        ]

    @property
    def warehouse(self):
        return self.names(self.state.warehouse)

    @property
    def delayed(self):
        return [seat for seat, delay in enumerate(self.state.delays) if delay is not None]

    def objectives(self, viewer):
        """Each seat's Objective as a viewer knows it, or None."""
        return [None if card is None else self.name(card) for card in self.state.view(viewer).objectives]

    def _printed(self, card):
        return keyword_of(self.state.pack.designs[card].name.replace("'", ""))

    def _held(self, seat, name):
        return self.card(name, self.state.hands[seat])

    def _target(self, seat, action, on):
        lead = self.state.pack.scripts[self.card(action)].lead
        match on:
            case int():
                return AtSeat(on)
            case str():
                pile = self.state.discards if PILES[noun_of(lead)] == DISCARDS else self.state.warehouse
                return AtCard(self.card(on, pile))
            case rival, name:
                return (
                    Gift(rival, self._held(seat, name)) if lead.verb == "give-piece" else self.at(rival, name)
                )
            case mine, rival, theirs:
                return Swap(self.at(seat, mine), self.at(rival, theirs))

    def _describe(self, target):
        match target:
            case AtSeat(seat):
                return seat
            case AtPiece(seat):
                return seat, self.name(self.state.piece(target).card)
            case AtCard(card):
                return self.name(card)
            case Gift(seat, card):
                return seat, self.name(card)
            case Swap(mine, theirs):
                return self._describe(mine)[1], *self._describe(theirs)
