"""Bots play many games, and the results are counted."""

import math
import statistics
import time
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from game.bots import make_bot
from game.core.dice import seed_from
from game.match import Header
from game.match.workers import worker_pool
from game.rules import rulebook

_GAMES_PER_TASK = 20


@dataclass(frozen=True)
class Outcome:
    seed: int
    decisions: int
    turns_per_player: float
    winning_entrants: tuple[int, ...]
    winning_places: tuple[int, ...]
    """Counted in order of play, from the seat that started."""


def play_one(plan: Header, number: int) -> Outcome:
    """Game `number` of a series. Its seed and seating depend on that number alone."""
    book, count, seed = rulebook(plan.game), len(plan.players), plan.seed + number
    state = book.set_up(count, seed, plan.pack, dict(plan.options))
    state.advance()
    entrants = [(seat - state.starter + number) % count for seat in range(count)]
    bots = [
        make_bot(plan.game, plan.players[entrant].kind, seed_from(seed, seat))
        for seat, entrant in enumerate(entrants)
    ]
    decisions = 0
    while not state.over and decisions < book.move_cap:
        seat, moves = state.to_move, state.moves
        state.apply(moves[0] if len(moves) == 1 else bots[seat].choose(state.view(seat)))
        decisions += 1
    return Outcome(
        seed,
        decisions,
        state.turns / count,
        winning_entrants=tuple(entrants[seat] for seat in state.winners),
        winning_places=tuple((seat - state.starter) % count for seat in state.winners),
    )


def simulate(plan: Header, games: int, jobs: int) -> dict[str, Any]:
    """The summary that `simulate --json` prints."""
    started = time.perf_counter()
    by_entrant, by_place = [Fraction()] * len(plan.players), [Fraction()] * len(plan.players)
    decisions, lengths, unfinished = 0, [], []
    for outcome in _outcomes(plan, games, jobs):
        decisions += outcome.decisions
        if not outcome.winning_entrants:
            unfinished.append(outcome.seed)
            continue
        lengths.append(outcome.turns_per_player)
        share = Fraction(1, len(outcome.winning_entrants))
        for entrant, place in zip(outcome.winning_entrants, outcome.winning_places, strict=True):
            by_entrant[entrant] += share
            by_place[place] += share
    return {
        "game": plan.game,
        "seats": [player.kind for player in plan.players],
        "seed": plan.seed,
        "games": games,
        "unfinished": len(unfinished),
        "unfinished_seeds": unfinished,
        "decisions": decisions,
        "seconds": round(time.perf_counter() - started, 2),
        "wins_by_entrant": [float(wins) for wins in by_entrant],
        "wins_by_seat": [float(wins) for wins in by_place],
        "turns_per_player": _spread(sorted(lengths)),
    }


def _outcomes(plan: Header, games: int, jobs: int) -> Iterator[Outcome]:
    play = partial(play_one, plan)
    jobs = min(jobs, math.ceil(games / _GAMES_PER_TASK))
    if jobs == 1:
        yield from map(play, range(games))
        return
    pool = worker_pool(jobs)
    try:
        yield from pool.map(play, range(games), chunksize=_GAMES_PER_TASK)
    finally:
        pool.shutdown(cancel_futures=True)


def _spread(lengths: list[float]) -> dict[str, float | None]:
    if not lengths:
        return {"median": None, "p95": None}
    p95 = lengths[math.ceil(0.95 * len(lengths)) - 1]
    return {"median": round(statistics.median(lengths), 2), "p95": round(p95, 2)}
