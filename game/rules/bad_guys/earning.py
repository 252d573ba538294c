"""Step 6: points for cubes and beaten heroes, and steps up the supply tracks (BG41-BG43)."""

from dataclasses import dataclass

from game.core import Ask, Move, Step
from game.rules.bad_guys import supply
from game.rules.bad_guys.events import Why
from game.rules.bad_guys.moves import Lift, LiftHighest
from game.rules.bad_guys.pack import District, Knack
from game.rules.bad_guys.state import BadGuys
from game.rules.bad_guys.supply import ACTIVE, Supply, Tracks
from game.rules.bad_guys.table import Table, put

POINTS_FOR_A_HERO = 5

Steps = tuple[int, ...]
"""For each district; the last are Green."""


@dataclass(frozen=True, slots=True)
class ScoreRound(Step):
    """BG41"""

    def run(self, state: BadGuys) -> None:
        for seat in state.clockwise_from(state.first):
            state.score(seat, state.cubes_of(seat), Why.CUBES)
            state.score(seat, POINTS_FOR_A_HERO * len(state.beaten_this_round), Why.HERO)


def steps_earned(table: Table, seat: int) -> Steps:
    """BG42"""
    steps = [0, 0, 0, table.level(seat, Knack.GREEN_STEPS)]
    for space, place in enumerate(table.pack.places):
        steps[place.district] += table.cubes[space].count(seat) * max(1, len(table.tiles[space]))
    return tuple(steps)


@dataclass(frozen=True, slots=True)
class Earn(Step):
    seat: int

    def run(self, state: BadGuys) -> None:
        _go_on_climbing(state, self.seat, steps_earned(state, self.seat))


@dataclass(frozen=True, slots=True)
class Climb(Ask):
    """BG43"""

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
    """Steps are taken unasked for as long as there is no choice in them. Any left over are lost."""
    tracks = state.tracks[seat]
    short = sum(max(0, supply.steps_to_fill(tracks[kind]) - steps[kind]) for kind in Supply)
    if short <= steps[District.GREEN]:
        tracks = lifted_highest(tracks, steps)
    while lift := _forced_lift(tracks, steps):
        tracks, steps = _lifted(tracks, steps, lift)
    state.set_tracks(seat, tracks, Why.EARNED)
    if _lifts(tracks, steps):
        state.then(Climb(seat, steps))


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


def lifted_highest(tracks: Tracks, steps: Steps) -> Tracks:
    """A track's own steps go first. Green ones favour, among equals, the supply with the fewest active."""
    while lifts := _lifts(tracks, steps):
        best = max(
            (steps[lift.supply] > 0, lift.box, -tracks[lift.supply][ACTIVE], lift.supply) for lift in lifts
        )
        tracks, steps = _lifted(tracks, steps, Lift(supply=best[-1], box=best[1]))
    return tracks


def _lifts(tracks: Tracks, steps: Steps) -> list[Lift]:
    kinds = (kind for kind in Supply if steps[kind] or steps[District.GREEN])
    return [Lift(kind, box) for kind in kinds for box in supply.used_boxes(tracks[kind])]


def _lifted(tracks: Tracks, steps: Steps, lift: Lift) -> tuple[Tracks, Steps]:
    colour = lift.supply if steps[lift.supply] else District.GREEN
    track = supply.shifted(tracks[lift.supply], lift.box, lift.box + 1)
    return put(tracks, lift.supply, track), put(steps, colour, steps[colour] - 1)
