"""The open table with its three secrets, and the changes that many rules make to it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, fields, replace
from itertools import chain
from operator import attrgetter

from game.core import State, Viewer
from game.games.bad_guys.rules import events, supply
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.fights import Side, goons_lost
from game.games.bad_guys.rules.hexes import TILES, Tile
from game.games.bad_guys.rules.pack import (
    LOCATIONS_IN_A_DISTRICT,
    WEAKNESSES_EACH,
    Cape,
    District,
    Space,
)
from game.games.bad_guys.rules.supply import Payment, Supply, Track, Tracks
from game.games.bad_guys.rules.table import UNITS, Order, Orders, Table, put, put_in
from game.games.bad_guys.rules.targets import AtSpace, Occasion
from game.games.bad_guys.rules.view import BadGuysView
from game.rules.cards import unseen, without
from game.rules.language.triggers import fire

_OPEN_FIELDS = tuple(field.name for field in fields(Table))
_open_values = attrgetter(*_OPEN_FIELDS)


@dataclass(kw_only=True)
class BadGuys(State, Table):
    sealed: tuple[Orders | None, ...]
    weaknesses_hidden: tuple[tuple[int, ...], ...]
    scheme_pile: tuple[int, ...]

    # Dice

    def roll_location(self, hero: Cape | None = None) -> Space:
        district, number = District(self.below(4)), 1 + self.below(6)
        space = district * LOCATIONS_IN_A_DISTRICT + number - 1
        self.tell(events.Rolled(district, number, space, hero))
        return space

    def fight(self, space: Space, attacker: Side, defender: Side) -> bool:
        """BG18: ties are rolled again. True if the attacker wins."""
        while True:
            dice = [tuple(1 + self.below(6) for _ in range(side.dice)) for side in (attacker, defender)]
            throw = events.Fought(space, attacker, defender, dice[0], dice[1])
            self.tell(throw)
            attack, defence = throw.totals
            if attack != defence:
                return attack > defence

    def random_tile(self) -> Tile:
        return self.below(len(TILES))

    # Units

    def move_units(self, seat: int, units: tuple[int, ...], destination: Space, why: Why) -> None:
        source = self.positions[seat][units[0]]
        for unit in units:
            self.positions = put_in(self.positions, seat, unit, destination)
        self.tell(events.UnitsMoved(seat, units, source, destination, why))

    def send_home(self, seat: int, space: Space, why: Why = Why.SENT_HOME) -> None:
        """All of a seat's units there. They keep their orders (BG12)."""
        hideout = self.hideouts[seat]
        if hideout is not None and hideout != space and space in self.positions[seat]:
            self.move_units(seat, self.units_at(seat, space), hideout, why)

    def lose_goons(self, seat: int, fight: Occasion, count: int | None) -> None:
        lost, goons = goons_lost(self, seat, fight, count), enumerate(self.goons[seat])
        self.set_goons(seat, tuple(had - lost.get(gang, 0) for gang, had in goons))

    def set_goons(self, seat: int, goons: tuple[int, ...]) -> None:
        if change := sum(goons) - sum(self.goons[seat]):
            self.goons = put(self.goons, seat, goons)
            self.tell(events.GoonsChanged(seat, goons, change))

    # The city

    def add_tiles(self, spaces: Iterable[Space]) -> None:
        arrivals = tuple((space, self.random_tile()) for space in spaces)
        for space, tile in arrivals:
            self.tiles = put(self.tiles, space, (*self.tiles[space], tile))
        self.tell(events.TilesArrived(arrivals))

    def take_tiles(self, seat: int, space: Space | None, tiles: tuple[Tile, ...], why: Why) -> None:
        for tile in tiles:
            if space is not None:
                self.tiles = put(self.tiles, space, without(self.tiles[space], tile))
        if tiles:
            self.standby = put(self.standby, seat, tuple(sorted(self.standby[seat] + tiles)))
            self.tell(events.TilesTaken(seat, space, tiles, why))

    def set_cubes(self, space: Space, cubes: tuple[int, ...], seat: int | None, why: Why) -> None:
        """Where several players are swept away, each one's loss is told by itself."""
        for owner in sorted({*self.cubes[space]} - {*cubes})[1:]:
            self.cubes = put(self.cubes, space, tuple(each for each in self.cubes[space] if each != owner))
            self.tell(events.CubesChanged(space, self.cubes[space], None, why))
        if cubes != self.cubes[space]:
            self.cubes = put(self.cubes, space, cubes)
            self.tell(events.CubesChanged(space, cubes, seat, why))

    def place_cube(self, seat: int, space: Space, victim: int | None, why: Why) -> None:
        others = self.cubes[space] if victim is None else without(self.cubes[space], victim)
        self.set_cubes(space, (*others, seat), seat, why)
        if victim is not None:
            self.announce("lose-cube", victim, Occasion(space), by=seat)

    def show_weakness(self, hero: Cape) -> int | None:
        """The next that is hidden, if any is."""
        hidden = self.weaknesses_hidden[hero]
        self.weaknesses_hidden = put(self.weaknesses_hidden, hero, hidden[1:])
        self.weaknesses_shown = put(self.weaknesses_shown, hero, self.weaknesses_shown[hero] + hidden[:1])
        return hidden[0] if hidden else None

    def foil_scheme(self, space: Space) -> bool:
        """BG40: a scheme lying there takes the blow, and leaves the game. False if there is none."""
        conducted = self.conducted[space]
        if conducted:
            self.conducted = put(self.conducted, space, None)
            self.schemes_gone += (conducted.scheme,)
            self.tell(events.SchemeFoiled(space, conducted))
            self.announce("scheme-foiled", conducted.seat, Occasion(space))
        return conducted is not None

    # Mats

    def spend_tiles(self, seat: int, *tiles: Tile) -> None:
        for tile in tiles:
            self.standby = put(self.standby, seat, without(self.standby[seat], tile))

    def pay(self, seat: int, payment: Payment) -> None:
        self.set_tracks(seat, supply.paid(self.tracks[seat], payment), Why.PAID)

    def set_track(self, seat: int, kind: Supply, track: Track, why: Why) -> None:
        self.set_tracks(seat, put(self.tracks[seat], kind, track), why)

    def set_tracks(self, seat: int, tracks: Tracks, why: Why) -> None:
        if tracks != self.tracks[seat]:
            self.tracks = put(self.tracks, seat, tracks)
            self.tell(events.SupplyChanged(seat, tracks, why))

    def gain_token(self, seat: int, kind: Supply, why: Why) -> None:
        track = self.tracks[seat][kind]
        self.set_track(seat, kind, put(track, 0, track[0] + 1), why)

    def lose_token(self, seat: int, kind: Supply) -> None:
        self.set_track(seat, kind, supply.after_loss(self.tracks[seat][kind]), Why.LOST)

    def score(self, seat: int, gain: int, why: Why, source: int | None = None) -> None:
        if gain:
            self.points = put(self.points, seat, self.points[seat] + gain)
            self.tell(events.Scored(seat, gain, why, source))

    # Powers

    def use_power(self, seat: int, power: str, occasion: Occasion | None = None) -> bool:
        """Spend one of this round's uses. False if there is none left."""
        if can_use := self.uses_left(seat, power, occasion) > 0:
            self.skill_uses = put(self.skill_uses, seat, (*self.skill_uses[seat], power))
        return can_use

    def announce(self, moment: str, seat: int, here: Occasion | None = None, by: int | None = None) -> None:
        """Triggers that wait for it come next, ahead of all that is on the stack."""
        if moment in self.pack.awaited and self.is_awaited(moment):
            fire(self, moment, seat, here and AtSpace(here.space), by, at=here)

    def is_awaited(self, moment: str) -> bool:
        """By any placed skill or villain. This is far quicker than looking through everyone's sources."""
        waiters, first = self.pack.waiters[moment], self.pack.villain_source(0)
        return not waiters.isdisjoint(chain(*self.skills, [first + each for each in self.villains]))

    def check_for_win(self) -> None:
        """No card ends the game: only the timer does."""

    # Secrets

    def shuffled(self, things: list[int]) -> tuple[int, ...]:
        self.shuffle(things)
        return tuple(things)

    def hide_the_rest(self) -> None:
        """Shuffle the weaknesses and schemes that are not in sight."""
        shown = self.weaknesses_shown
        self.weaknesses_hidden = tuple(self.shuffled(unseen(range(WEAKNESSES_EACH), each)) for each in shown)
        self.scheme_pile = self.shuffled(unseen(self.pack.scheme_pile, self.open_schemes()))

    def inventory(self) -> list[Hashable]:
        weaknesses = [
            (hero, card)
            for hero in self.pack.capes
            for card in self.weaknesses_hidden[hero] + self.weaknesses_shown[hero]
        ]
        return [*self.scheme_pile, *self.open_schemes(), *weaknesses]

    def secrets_from(self, seat: int) -> object:
        return self.luck, self.sealed, self.weaknesses_hidden, self.scheme_pile

    def copy(self) -> "BadGuys":
        return replace(self, stack=self.stack.copy(), told=[])

    def view(self, seat: Viewer) -> BadGuysView:
        return BadGuysView(
            state_class=BadGuys,
            seat=seat,
            players=self.players,
            stack=tuple(self.stack),
            moves=self.moves_of(seat),
            starter=self.starter,
            turns=self.turns,
            winners=self.winners,
            table=Table(**dict(zip(_OPEN_FIELDS, _open_values(self), strict=True))),
            sealed=None if seat is None else self.sealed[seat],
        )

    @classmethod
    def imagined_from(cls, view: BadGuysView, seed: int) -> "BadGuys":
        state = cls(
            luck=seed,
            players=view.players,
            stack=list(view.stack),
            starter=view.starter,
            turns=view.turns,
            winners=view.winners,
            **vars(view.table),
            sealed=(),
            weaknesses_hidden=(),
            scheme_pile=(),
        )
        state.hide_the_rest()
        for seat, has_sealed in enumerate(state.has_sealed):
            guess = tuple(state.pick(list(Order)) for _ in UNITS) if has_sealed else None
            state.sealed += (view.sealed if seat == view.seat else guess,)
        state.advance()
        return state
