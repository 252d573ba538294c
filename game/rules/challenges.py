"""A challenge as data, and the referee that ends its game and awards its stars."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, ClassVar, NamedTuple

from game.content import Between
from game.content.keywords import UNWRITTEN, BadValue
from game.content.words import _, ngettext
from game.core import Event, Keyword, Move, State
from game.rules.language.parser import Parser
from game.rules.language.selecting import count, holds
from game.rules.language.syntax import Cast, Compare, Condition, Who
from game.rules.language.vocabulary import Language
from game.rules.language.wording import Wording

PLAYER = 0
"""The seat of whoever takes a challenge on."""
WIN, SURVIVE = "win", "survive"
MOST_STARS, TIERS = 3, 3
_SEEN_AT_A_GLANCE = 2
_WITHIN = re.compile(r"within (\d{1,2}) (?:turn|round)s?", re.IGNORECASE)

Limit = Annotated[int, Between(0, 99)]


class ChallengeKind(Keyword):
    PUZZLE = "puzzle"
    MATCH = "match"


@dataclass(frozen=True, kw_only=True)
class Position:
    """Where things lie as a challenge begins. Each game adds its own keys; this one leaves the usual deal."""

    CHARACTERS: ClassVar[str] = ""
    """The option that seats the game's characters."""

    @property
    def pool(self) -> tuple[str, ...]:
        """The unseen cards, by name."""
        return ()

    def lay(self, state: Any, pool: Sequence[str], is_puzzle: bool) -> None:
        """On a state in which nothing has happened yet. `BadValue`'s key is the key or the word at fault."""


@dataclass(frozen=True, kw_only=True)
class Entrant:
    character: str
    bot: str = ""


@dataclass(frozen=True, kw_only=True)
class Challenge:
    id: str
    title: str
    kind: ChallengeKind
    tier: Annotated[int, Between(1, TIERS)] = 1
    picture: str = ""
    story: str = ""
    tip: str = ""
    triumph: str = ""
    seats: tuple[Entrant, ...]
    seed: Annotated[int, Between(0, 999_999_999)] = 0
    """It fixes the dice and the deck. A match without one is dealt afresh for each try."""
    position: Position = field(default=Position())
    turns: Limit = 0
    """Time is up as the player ends so many."""
    rounds: Limit = 0
    """Or once everyone has had so many."""
    goal: str = WIN
    stars: tuple[str, ...] = (WIN,)
    career: str = field(default="", metadata=UNWRITTEN)
    """The name of its pack, unless that is ours."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,39}", self.id):
            raise BadValue("id", "`id` should be up to 40 small letters, digits and hyphens, as in `big-job`")
        if not 1 <= len(self.stars) <= MOST_STARS:
            raise BadValue("stars", f"`stars` should list from 1 to {MOST_STARS} goals")
        if self.turns and self.rounds:
            raise BadValue("rounds", "give `turns` or `rounds`, not both")
        if not self.limit and (self.is_puzzle or self.goal.lower() != WIN):
            why = "a puzzle" if self.is_puzzle else "a `goal` that is judged when time is up"
            raise BadValue("goal", f"{why} needs a limit; add `turns: 1` or `rounds: 1`")
        if [bool(each.bot) for each in self.seats] != [seat > PLAYER for seat in range(len(self.seats))]:
            raise BadValue(
                "seats", "the first seat is the player's; give each other a `bot`, as in `bot: easy`"
            )

    @property
    def key(self) -> str:
        """What its stars are kept under."""
        return f"{self.career}/{self.id}" if self.career else self.id

    @property
    def is_puzzle(self) -> bool:
        return self.kind is ChallengeKind.PUZZLE

    @property
    def plain_stars(self) -> set[int]:
        """Those that ask for no more than the goal."""
        return {number for number, line in enumerate(self.stars) if line.lower() in (WIN, SURVIVE)}

    @property
    def limit(self) -> int:
        return self.turns or self.rounds


class Verdict(NamedTuple):
    time: int
    """The turn or round that it is, in the units of the limit."""
    holding: frozenset[int]
    """The stars that a win would bring, as things stand."""
    is_won: bool
    on_course: frozenset[int] = frozenset()
    """While the game goes on: those that hold, and the goal's own only if it is a condition that does."""
    counts: tuple[int | None, ...] = ()
    """For each star that asks for a number of things, how many there are."""

    @property
    def earned(self) -> frozenset[int]:
        return self.holding if self.is_won else frozenset()


@lru_cache(1 << 8)
def condition_in(language: Language, line: str) -> Condition:
    """Of a goal or a star. Raises ValueError for a line that can't be read."""
    if line.lower() in (WIN, SURVIVE) or _WITHIN.fullmatch(line):
        return ()
    return Parser(language, line, "challenges").condition()


def apply(challenge: Challenge | None, state: State, move: Move, seat: int | None = None) -> list[Event]:
    """As `State.apply`, but no turn begins once time is up."""
    if not (challenge and challenge.limit and state.turns >= _last_turn(challenge, state)):
        return state.apply(move, seat)
    rest_of_game = state.stack.pop(0)  # the step that would begin the next turn
    events = state.apply(move, seat)
    if state.stack:
        state.stack.insert(0, rest_of_game)
    elif not state.winners:
        table: Any = state
        is_met = challenge.goal.lower() != WIN and _holds(table, challenge.goal)
        state.finish(PLAYER if is_met else max(range(1, state.players), key=table.standing))
    return events


def verdict(challenge: Challenge, state: State) -> Verdict:
    own_turns = max(1, (state.turns - _turns_before_player(state) - 1) // state.players + 1)

    def is_holding(star: str) -> bool:
        return own_turns <= int(within[1]) if (within := _WITHIN.fullmatch(star)) else _holds(state, star)

    plain, stars = challenge.plain_stars, list(enumerate(challenge.stars))
    holding = frozenset(number for number, star in stars if is_holding(star))
    is_goal_met = challenge.goal.lower() not in (WIN, SURVIVE) and _holds(state, challenge.goal)
    return Verdict(
        max(1, -(-state.turns // state.players)) if challenge.rounds else own_turns,
        holding,
        PLAYER in state.winners,
        frozenset() if state.over else holding if is_goal_met else holding - plain,
        tuple(_count_for(state, challenge.goal if number in plain else star) for number, star in stars),
    )


def _count_for(table: Any, line: str) -> int | None:
    """Only where one player's things are meant."""
    one_player = (Who.OWN, Who.RIVAL) if table.players == 2 else (Who.OWN,)
    match condition_in(table.LANGUAGE, line):
        case [Compare(counted, _how, number)] if number > _SEEN_AT_A_GLANCE and counted.who in one_player:
            return count(table, counted, Cast(PLAYER, PLAYER, 0))
    return None


def _turns_before_player(state: State) -> int:
    return (PLAYER - state.starter) % state.players


def _last_turn(challenge: Challenge, state: State) -> int:
    if challenge.rounds:
        return challenge.rounds * state.players
    return (challenge.turns - 1) * state.players + _turns_before_player(state) + 1


def _holds(table: Any, line: str) -> bool:
    return holds(table, condition_in(table.LANGUAGE, line), Cast(PLAYER, PLAYER, 0))


def goals_in_words(challenge: Challenge, language: Any) -> list[tuple[int | None, str]]:
    """Each star's, with its number. If no star is for the goal itself, that comes first, with None."""

    def condition(line: str) -> str:
        return Wording(language, _).condition(condition_in(language, line))

    def star(line: str) -> str:
        if not (within := _WITHIN.fullmatch(line)):
            return _("At the end, {condition}.").format(condition=condition(line))
        by_round = _("Do it by round {count}.") if language.by_rounds else _("Do it by your turn {count}.")
        return by_round.format(count=int(within[1]))

    limit = challenge.limit
    if challenge.rounds:
        time = ngettext("one round", "{count} rounds", limit).format(count=limit)
    else:
        time = ngettext("one turn", "{count} turns", limit).format(count=limit)
    if challenge.goal.lower() == SURVIVE:
        goal = _("Let no rival win for {time}.").format(time=time)
    elif condition_in(language, challenge.goal):
        goal = _("After {time}, {condition}.").format(time=time, condition=condition(challenge.goal))
    elif challenge.rounds:
        goal = ngettext("Win in one round.", "Win within {count} rounds.", limit).format(count=limit)
    elif challenge.turns:
        goal = ngettext("Win in one turn.", "Win within {count} turns.", limit).format(count=limit)
    else:
        goal = _("Win the game.")
    plain, stars = challenge.plain_stars, enumerate(challenge.stars)
    worded = [(number, goal if number in plain else star(line)) for number, line in stars]
    return [*worded] if plain else [(None, goal), *worded]
