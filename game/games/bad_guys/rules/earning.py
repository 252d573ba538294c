"""Step 6: points for cubes and beaten heroes, and steps up the supply tracks (BG41-BG43)."""

from dataclasses import dataclass
from functools import lru_cache

from game.core import Ask, Move, Step
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.moves import Lift, LiftHighest
from game.games.bad_guys.rules.pack import District
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import ACTIVE, SUPPLIES, Supply, Track, Tracks
from game.games.bad_guys.rules.table import Table, put

POINTS_FOR_A_HERO = 5

Steps = tuple[int, ...]
"""For each district; the last are Green."""


@dataclass(frozen=True, slots=True)
class ScoreRound(Step):
    """A point for each cube on the map, and five to everyone for each hero beaten (BG41)."""

    def run(self, state: BadGuys) -> None:
        for seat in state.clockwise_from(state.first):
            state.score(seat, state.cubes_of(seat), Why.CUBES)
            state.score(seat, POINTS_FOR_A_HERO * len(state.beaten_this_round), Why.HERO)


def steps_earned(table: Table, seat: int) -> Steps:
    """A cube earns a step for each resource at its location, and at least one (BG42)."""
    steps = [0, 0, 0, table.power(seat, "green-steps")]
    for space, cubes in enumerate(table.cubes):
        if seat in cubes:
            steps[table.pack.places[space].district] += cubes.count(seat) * (len(table.tiles[space]) or 1)
    return tuple(steps)


@dataclass(frozen=True, slots=True)
class Earn(Step):
    seat: int

    def run(self, state: BadGuys) -> None:
        _go_on_climbing(state, self.seat, steps_earned(state, self.seat))


@dataclass(frozen=True, slots=True)
class Climb(Ask):
    """Each step lifts one used token by a box (BG43)."""

    steps: Steps

    def options(self, state: BadGuys) -> list[Move]:
        return [*_lifts(state.tracks[self.seat], self.steps), LiftHighest()]

    def answer(self, state: BadGuys, move: Lift | LiftHighest) -> None:
        tracks = state.tracks[self.seat]
        if isinstance(move, LiftHighest):
            state.set_tracks(self.seat, lifted_highest(tracks, self.steps), Why.EARNED)
        else:
            tracks, steps = _lifted(tracks, self.steps, move)
            state.set_tracks(self.seat, tracks, Why.EARNED)
            _go_on_climbing(state, self.seat, steps)


def _go_on_climbing(state: BadGuys, seat: int, steps: Steps) -> None:
    tracks, steps = _climbed_unasked(state.tracks[seat], steps)
    state.set_tracks(seat, tracks, Why.EARNED)
    if _lifts(tracks, steps):
        state.then(Climb(seat, steps))


@lru_cache(4096)
def _climbed_unasked(tracks: Tracks, steps: Steps) -> tuple[Tracks, Steps]:
    """Steps are taken for as long as there is no choice in them. Any left over are lost."""
    short = sum(max(0, supply.steps_to_fill(tracks[kind]) - steps[kind]) for kind in SUPPLIES)
    if short <= steps[District.GREEN]:
        return tuple((0, 0, 0, sum(track)) for track in tracks), steps
    while lift := _forced_lift(tracks, steps):
        tracks, steps = _lifted(tracks, steps, lift)
    return tracks, steps


def _forced_lift(tracks: Tracks, steps: Steps) -> Lift | None:
    """The only lift there is, or one by a track's own steps that would be made whatever was chosen."""
    lifts = _lifts(tracks, steps)
    for lift in lifts:
        track, own = tracks[lift.supply], steps[lift.supply]
        if (
            len(lifts) == 1
            or own >= supply.steps_to_fill(track)
            or (own and len(supply.used_boxes(track)) == 1)
        ):
            return lift
    return None


@lru_cache(4096)
def lifted_highest(tracks: Tracks, steps: Steps) -> Tracks:
    """A track's own steps go first. Green ones favour, among equals, the supply with the fewest active."""
    while lifts := _lifts(tracks, steps):
        best = max(
            lifts,
            key=lambda lift: (steps[lift.supply] > 0, lift.box, -tracks[lift.supply][ACTIVE], lift.supply),
        )
        tracks, steps = _lifted(tracks, steps, best)
    return tracks


def _lifts(tracks: Tracks, steps: Steps) -> list[Lift]:
    green = steps[District.GREEN]
    return [lift for kind in SUPPLIES if steps[kind] or green for lift in _lifts_on(kind, tracks[kind])]


@lru_cache(512)
def _lifts_on(kind: Supply, track: Track) -> tuple[Lift, ...]:
    return tuple(Lift(kind, box) for box in supply.used_boxes(track))


def _lifted(tracks: Tracks, steps: Steps, lift: Lift) -> tuple[Tracks, Steps]:
    colour = lift.supply if steps[lift.supply] else District.GREEN
    track = supply.shifted(tracks[lift.supply], lift.box, lift.box + 1)
    return put(tracks, lift.supply, track), put(steps, colour, steps[colour] - 1)
