"""A SUET table laid out by hand, so that a test reads give, play, assert.

    table = suet(hands=[["break", "block"], ["block"]], labs=[[], ["red"]])
    table.play(0, "break", on="red")
    table.all_pass()
    assert table.lab(1)["red"].broken

A card goes by its printed name in lower case with hyphens ("quick-break", "draw-two"), or by its
entry in SHORT_NAMES. An Enhancement card goes by either end, and is reported by its good one.

    "red"            the Component of the genius whose Hand or Lab it is in
    "1's red"        that of seat 1's genius
    "market red"     that of the Universal set which starts in the Black Market
    "universal red"  that of the Universal set which starts in the Deck

A Lab lists Components ("red", "broken red", "cheated 1's red"), at most one Enhancement card by
the end that is up ("free-repair", "cash-flow"), and any Setback that lies there ("lose-a-play").
"""

from collections import Counter
from dataclasses import replace

from game.content import keyword_of
from game.games import find_game
from game.games.suet.rules.answers import Answer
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
from game.games.suet.rules.pack import Colour, Component, Enhancement, Setback
from game.games.suet.rules.pieces import AtAnnouncement, AtComponent, Lab, Part, Upgrade
from game.games.suet.rules.turn import FirstDraw, Turn
from game.rules.language.piles import Choose
from game.rules.language.resolving import Aim
from game.rules.language.syntax import AtCard, AtSeat
from tests.rules.tables import CardTable, check_memories

STANDARD = find_game("suet").load_pack()
PACK = find_game("suet").box(1)
"""The first box, whose cards each do one thing for nothing. Tuning the standard pack leaves it alone."""
COLOURS = ["red", "blue", "green", "purple"]
SHORT_NAMES = {
    "Block an Action": "block",
    "Look at a Hand": "look",
    "Take 2 Actions": "take-2",
    "Take 3 Actions": "take-3",
    "Hand +2": "hand+2",
    "Hand −2": "hand-2",
}


def suet(
    *,
    hands=(),
    labs=(),
    deck=(),
    market=None,
    discards=(),
    rest="deck",
    players=2,
    turn=0,
    draw=False,
    hold=False,
    options=None,
    pack=PACK,
    seed=1,
):
    """A table at which seat `turn` has just drawn or, with `draw=True`, has just begun by drawing.

    Nobody answers a Setback that is drawn then, unless `hold` stops the game before it strikes.

    There are `players` seats, or more if `hands` or `labs` list more; they get the pack's geniuses
    in order. `deck` is listed from the top, `market` and `discards` from the oldest. By default
    the Market holds those of its opening cards that are named nowhere else.

    Cards that are not named go under the "deck" (shuffled, but with the Setbacks at the bottom),
    under the "discards", or into the Hand of a seat, as `rest` says.
    """
    players = max(players, len(hands), len(labs))
    geniuses = [genius.name for genius in pack.geniuses[:players]]
    state = find_game("suet").set_up(
        players, seed, pack, {"first": turn + 1, "geniuses": geniuses, **(options or {})}
    )
    table = Table(state)
    for seat, names in enumerate(hands):
        state.hands[seat] = [table.card(name, seat) for name in names]
    for seat, names in enumerate(labs):
        state.labs[seat] = _lab(table, seat, names)
    state.deck = [table.card(name) for name in reversed(deck)]
    state.discards = [table.card(name) for name in discards]
    state.market = [table.card(name) for name in market or ()]
    if market is None:
        state.market = [card for card in pack.opening_market if card not in _every_card(state)]
    _put_away_the_rest(table, rest)
    for seat in range(players):
        state.show_hand(seat, seat)

    state.stack.clear()
    Turn(turn).run(state)
    if not draw:
        state.stack.remove(FirstDraw(turn))
    table.events += state.advance()
    if state.pending and not hold:
        table.resolve()
    check_consistent(state)
    return table


def custom(kind, name, *effects, copies=2, **parts):
    """A design for `pack_with`: `custom(Action, "Rummage", "look", "steal-card 2", cost="discard")`."""
    return kind(name=name, flavour_name=name, effects=", ".join(effects), copies=copies, **parts)


def pack_with(*designs):
    """The first box and these designs too."""
    pack = PACK
    for design in designs:
        section = f"{type(design).__name__.lower()}s"
        pack = replace(pack, **{section: (*getattr(pack, section), design)})
    return pack


def check_consistent(state):
    """No card is lost or doubled, every seat knows its own Hand, and nobody remembers wrongly."""
    assert _every_card(state) == Counter(state.pack.cards_in_play(state.geniuses))
    check_memories(state)


class Table(CardTable):
    # Names

    def card(self, name, seat=None):
        """The card of this name. A bare colour is `seat`'s own Component."""
        for card, design in enumerate(self.state.pack.designs):
            if name in (self.name(card), self.name(card, seat), _hindrance_name(design)):
                return card
        raise AssertionError(f"There is no card called {name!r} at this table.")

    def name(self, card, seat=None):
        pack = self.state.pack
        design = pack.designs[card]
        if not isinstance(design, Component):
            return _short(design.enhancement if isinstance(design, Enhancement) else design)
        colour, genius = COLOURS[design.colour], pack.genius_of(card)
        if genius is None:
            return f"market {colour}" if card in pack.opening_market else f"universal {colour}"
        if genius not in self.state.geniuses:
            return f"absent {colour}"
        owner = self.state.geniuses.index(genius)
        return colour if owner == seat else f"{owner}'s {colour}"

    # Moves. Seats that come before the mover in a round of answers decline unbidden.

    def play(self, seat, card, on=None, pay=None):
        """Announce a card. `on` is as in `targets`, or a bare colour for a Component in a Lab.

        Without `on`: the only target, or one's own Lab for an Enhancement, or the newest card to block.
        """
        self._wait_for(seat)
        plays = [play for play in self.offers(Play, card) if play.pay == self._maybe(pay, seat)]
        if on is not None:
            plays = [play for play in plays if self._is_called(play.target, on)]
        elif isinstance(self.state.pack.designs[self.card(card, seat)], Enhancement):
            plays = [play for play in plays if play.target == AtSeat(seat)]
        if plays and isinstance(plays[-1].target, AtAnnouncement):
            plays = plays[-1:]
        assert len(plays) == 1, f"{len(plays)} ways to play {card!r} on {on!r}; see {self.targets(card)}."
        self.move(seat, plays[0])

    def build(self, seat, card, cheat=False, pay=None, free=False):
        cheat = self.card("cheat") if cheat else None
        self.move(seat, Build(self.card(card, seat), cheat, self._maybe(pay, seat), free))

    def buy(self, seat, give, take):
        self.move(seat, Buy(self.card(give, seat), self.card(take, seat)))

    def discard(self, seat, card):
        self.move(seat, Discard(self.card(card, seat)))

    def free_repair(self, seat, colour):
        self.move(seat, FreeRepair(Colour[colour.upper()]))
        self.all_pass()

    def pass_play(self, seat):
        self.move(seat, Pass())

    def end_turn(self, seat):
        self.move(seat, EndTurn())

    def decline(self, seat):
        self.move(seat, Decline())

    def shield(self, seat):
        self.move(seat, Shield())

    def cheat(self, seat):
        self.move(seat, UseCheat(self.card("cheat")))

    def choose(self, seat, card):
        self.move(seat, Choose(self.card(card, seat)))

    def aim(self, seat, at):
        """Answer a card that asks for a target, named as in `play`."""
        (move,) = [move for move in self.offers(Aim) if self._is_called(move.target, at)]
        self.move(seat, move)

    @property
    def aims(self):
        return {self._describe(move.target) for move in self.offers(Aim)}

    def move(self, seat, move):
        self._wait_for(seat)
        self.events += self.state.apply(move)
        check_consistent(self.state)

    def all_pass(self):
        """Nobody answers, until some other question is asked or a new turn has begun.

        Returns the seats in the order in which they were asked.
        """
        turns = self.state.turns
        return self._decline_while(lambda: self.state.turns == turns)

    def resolve(self):
        """Nobody answers the newest announcement, and no more. Returns who was asked, in order."""
        number = self.question.number
        return self._decline_while(lambda: self.question.number == number)

    def do(self, seat, card, on=None, pay=None):
        """Play a card that nobody answers."""
        self.play(seat, card, on, pay)
        self.all_pass()

    def next_turn(self):
        """End the turn, by passing if no play has been made, and let nobody answer."""
        self.all_pass()
        self.move(self.state.turn, Pass() if self.state.play_owed else EndTurn())
        self.all_pass()

    # What is being asked

    def offers(self, kind, card=None):
        """The legal moves of one kind; with `card`, those that use that card."""
        moves = [move for move in self.state.moves if isinstance(move, kind)]
        if card is None:
            return moves
        wanted = self.card(card, self.state.to_move)
        return [move for move in moves if (move.give if isinstance(move, Buy) else move.card) == wanted]

    def offered(self, kind):
        """The names of the cards for which there is a move of this kind."""
        return set(self.names((move.card for move in self.offers(kind)), self.state.to_move))

    def targets(self, card):
        """What the seat to move could play a card on: seats, (seat, colour)s or cards' names."""
        return {self._describe(play.target) for play in self.offers(Play, card)}

    # What lies on the table

    def lab(self, seat):
        """The Components in a Lab, as `Part`s by colour."""
        parts = zip(COLOURS, self.state.labs[seat].parts, strict=True)
        return {colour: part for colour, part in parts if part}

    def parts(self, seat):
        """The Components in a Lab, red to purple, as `suet` would be given them."""
        return [
            "broken " * part.broken + "cheated " * (part.cheat is not None) + self.name(part.card, seat)
            for part in self.lab(seat).values()
        ]

    def enhancement(self, seat):
        """The name of the end that is up, if any."""
        end = self.state.end_up(seat)
        return end and _short(end)

    def snags(self, seat):
        return self.names(self.state.labs[seat].snags)

    @property
    def market(self):
        return self.names(self.state.market)

    @property
    def pile(self):
        """The announced cards, the newest last."""
        return self.names(announcement.card for announcement in self.state.pending)

    def _maybe(self, name, seat):
        return None if name is None else self.card(name, seat)

    def _describe(self, target):
        match target:
            case AtSeat(seat):
                return seat
            case AtComponent(seat, colour):
                return seat, COLOURS[colour]
            case AtCard(card):
                return self.name(card)
            case AtAnnouncement(number):
                return self.name(self.state.announcement(number).cards[0])

    def _is_called(self, target, name):
        return self._describe(target) == name or (
            isinstance(target, AtComponent) and COLOURS[target.colour] == name
        )

    def _wait_for(self, seat):
        if isinstance(asked := self.question, Answer):
            self._decline_while(lambda: self.question.number == asked.number and self.question.seat != seat)
        assert self.state.to_move == seat, f"Seat {seat} is not asked; the question is {self.question}."

    def _decline_while(self, going_on):
        asked = []
        while isinstance(self.question, Answer) and going_on():
            asked.append(self.question.seat)
            self.events += self.state.apply(Decline())
            check_consistent(self.state)
        return asked


def _short(design):
    return SHORT_NAMES.get(design.name) or keyword_of(design.name)


def _hindrance_name(design):
    return _short(design.hindrance) if isinstance(design, Enhancement) else None


def _lab(table, seat, names):
    lab = Lab()
    for name in names:
        words = name.split()
        card = table.card(" ".join(word for word in words if word not in ("broken", "cheated")), seat)
        design = table.state.pack.designs[card]
        if isinstance(design, Component):
            assert not lab.parts[design.colour], f"Lab {seat} has two {COLOURS[design.colour]} Components."
            cheat = table.card("cheat") if "cheated" in words else None
            lab = lab.with_part(design.colour, Part(card, "broken" in words, cheat))
        elif isinstance(design, Enhancement):
            assert not lab.upgrade, f"Lab {seat} has two Enhancement cards."
            lab = replace(lab, upgrade=Upgrade(card, name == _hindrance_name(design)))
        else:
            assert "lose-play" in design.script.verbs, f"{name!r} can't lie in a Lab."
            lab = replace(lab, snags=(*lab.snags, card))
    return lab


def _every_card(state):
    piles = state.deck, state.market, state.discards, *state.hands
    laid = (each.cards for each in (*state.labs, *state.pending))
    return Counter(card for cards in (*piles, *laid) for card in cards)


def _put_away_the_rest(table, where):
    state = table.state
    everything, named = Counter(state.pack.cards_in_play(state.geniuses)), _every_card(state)
    assert named <= everything, f"The pack has too few of {table.names(named - everything)}."
    rest = list((everything - named).elements())
    state.shuffle(rest)
    rest.sort(key=lambda card: not isinstance(state.pack.designs[card], Setback))
    pile = state.hands[where] if isinstance(where, int) else getattr(state, where)
    pile[:0] = rest
