"""Bad Guys bots that are bound to a skill, a plan or a ban, and games between them.

The binding is all done from outside: by choosing for the bot, or by giving it a taste for a deed.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.core import Move
from game.core.dice import seed_from
from game.games import find_game
from game.games.bad_guys.bots.mats import Skills
from game.games.bad_guys.bots.players import NormalBot, judge_for
from game.games.bad_guys.bots.weights import Weights
from game.games.bad_guys.rules import events, moves
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.view import BadGuysView

GAME = find_game("bad-guys")
OPTIONS = {"timer": 50, "advanced": "on"}


@dataclass(frozen=True)
class Seat:
    kind: str = "normal"
    skills: tuple[str, ...] = ()
    """It takes these, and places them before any other."""
    tastes: Mapping[str, float] = field(default_factory=dict)
    banned: type[Move] | None = None
    weights: Weights | None = None

    def bot(self, seed: int) -> NormalBot:
        bot = GAME.make_bot(self.kind, seed)
        assert isinstance(bot, NormalBot)
        bot.weights = replace(self.weights or bot.weights, tastes=self.tastes)
        return bot

    def choose(self, bot: NormalBot, view: BadGuysView) -> Move:
        assert view.seat is not None
        names = [each.name for each in view.table.pack.skills] if self.skills else []
        for skill in map(names.index, self.skills):
            if moves.ChooseSkill(skill) in view.moves[:-1]:
                return moves.ChooseSkill(skill)
            if any(isinstance(move, moves.PlaceSkill) and move.skill == skill for move in view.moves):
                return Skills(judge_for(view.table, view.seat, bot.weights)).to_place([skill])[1]
        move = bot.choose(view)
        if (
            type(move) is self.banned
        ):  # its distaste keeps it from planning one, but it may have no better move
            return next(each for each in reversed(view.moves) if type(each) is not self.banned)
        return move


class Played(NamedTuple):
    end: BadGuys
    counts: list[Counter[str]]
    """Of each seat's moves and deeds."""
    scores: list[tuple[int, ...]]
    """As each round began."""

    def share(self, seat: int) -> float:
        return (seat in self.end.winners) / len(self.end.winners)

    def margin(self, seat: int) -> float:
        return self.end.points[seat] - (sum(self.end.points) - self.end.points[seat]) / (self.end.players - 1)


def play(seats: Sequence[Seat], seed: int, pack: Pack, **options: Any) -> Played:
    state = GAME.set_up(len(seats), seed, pack, OPTIONS | options)
    assert isinstance(state, BadGuys)
    state.advance()
    bots = [seat.bot(seed_from(seed, number)) for number, seat in enumerate(seats)]
    played, has_joined = Played(state, [Counter() for _ in seats], []), False
    for _ in range(GAME.rules.move_cap):
        seat, offered = state.to_move, state.moves
        move = offered[0] if len(offered) == 1 else seats[seat].choose(bots[seat], state.view(seat))
        counts = played.counts[seat]
        counts[type(move).__name__] += 1
        counts["joint attack"] += isinstance(move, moves.Join) and not has_joined
        has_joined = isinstance(move, moves.Join)
        for event in state.apply(move):
            if isinstance(event, events.AuctionWon) and event.price:
                played.counts[event.seat]["auction won with a bid"] += 1
            elif isinstance(event, events.HeroBeaten):
                played.counts[event.seat]["hero beaten"] += 1
        if state.round > len(played.scores):
            played.scores.append(state.points)
        if state.over:
            return played
    raise RuntimeError(f"The game with seed {seed} did not end.")
