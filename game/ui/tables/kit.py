"""The parts that a game hands to the scenes, which themselves know no game."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pygame import FRect

from game.art.cards import Face, Figure
from game.art.palette import Theme
from game.art.portraits import Character
from game.bots.advice import Advice
from game.core import Event, Move
from game.rules.cards import Card, Place
from game.ui.canvas import Canvas
from game.ui.deeds import Deed
from game.ui.scene import Scene, SceneManager
from game.ui.tables.bench import Bench
from game.ui.tables.board import Board
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Route, Spot
from game.ui.widgets.log import Line
from game.workshop.draft import Draft


@dataclass(frozen=True)
class Prompt:
    headline: str
    detail: str = ""


@dataclass(frozen=True)
class AnswerRound:
    """A time when everyone is asked whether they want to interrupt."""

    key: Hashable
    beat: float
    """Seconds that it lasts, whoever can answer (TM15)."""
    silence: Move
    counts_down: bool = True
    """Otherwise the beat is only the time to see the card, and there is nothing to hold on for."""


@dataclass(frozen=True)
class PrivateLook:
    """Cards that one seat has just been allowed to look at."""

    title: str
    cards: Sequence[tuple[Face, ...]]


class SpreadCard(NamedTuple):
    face: Face
    note: str
    spot: Spot | None


class Spread(NamedTuple):
    """Cards that a question lays out in an order of its own, each copy apart."""

    title: str
    cards: Sequence[SpreadCard]


class Stops:
    """When the game should stop for a person. The defaults suit a game without interruptions."""

    def round_of(self, view: Any) -> AnswerRound | None:
        """Must depend on public facts alone."""
        return None

    def round_alone(self, roster: Roster, view: Any) -> AnswerRound | None:
        """For someone alone against bots. Nobody can read their timing, so it may depend on their hand."""
        return self.round_of(view)

    def must_stop(self, view: Any) -> bool:
        """Is this round worth stopping for, for someone alone against bots (TM16)?"""
        return False

    def is_open(self, view: Any) -> bool:
        """Can the question be answered without seeing any secret?"""
        return False

    def blind_moves(self, view: Any) -> Sequence[Move]:
        """Moves that everyone knows are legal, and that can sensibly be made from behind the cover."""
        return ()

    def real_moves(self, view: Any) -> Sequence[Move]:
        """Less any that the table doesn't offer, because they could do nothing but harm."""
        moves: Sequence[Move] = view.moves
        return moves

    def waits_for_undo(self, view: Any) -> bool:
        """Would the only move end a turn? Then it is left to the player, while they could take one back."""
        return False

    def bot_pause(self, view: Any) -> float:
        """Seconds before a bot's move. It must depend on public facts alone (TM15)."""
        return 0.08 if self.round_of(view) else 0.55

    def answered(self, view: Any, move: Move) -> None:
        """A person has made this move by hand."""


class Narrator:
    """Puts the game into words for one viewer."""

    def __init__(self, roster: Roster, view: Any) -> None:
        self.roster = roster

    def story(self, events: Sequence[Event]) -> list[Line | None]:
        """For each event, its line in the log, if it has one."""
        told = zip(events, self.lines(events), strict=True)
        return [line and replace(line, deed=self.deed(event)) for event, line in told]

    def lines(self, events: Sequence[Event]) -> list[Line | None]:
        raise NotImplementedError

    def deed(self, event: Event) -> Deed | None:
        return None

    def standing(self, view: Any, deduces: bool) -> Line | None:
        """Who is nearest to winning, as far as this viewer can tell (TM30)."""
        return None

    def prompt(self, view: Any, asked: bool) -> Prompt:
        """What is wanted: of the player if `asked`, otherwise of whoever is being waited for."""
        raise NotImplementedError

    def refusal(self, view: Any, card: Card | None, source: Place, destination: Place | None) -> str:
        """Why a card can't be dropped there (TM03)."""
        raise NotImplementedError

    def idle_click(self, view: Any, place: Place) -> str:
        """Why a click on a card there did nothing, if anyone might have expected it to (TM03)."""
        return ""

    def showing(self, event: Event) -> PrivateLook | None:
        return None

    def spread(self, view: Any) -> Spread | None:
        return None


@dataclass(frozen=True)
class StarterChoice:
    """The seat picked at set-up, such as who starts or who deals."""

    option: str
    label: str
    by_chance: str


class Choice(NamedTuple):
    value: str
    name: str
    note: str
    picture: Figure | None = None
    """Up to twice as wide as its size."""


@dataclass(frozen=True)
class HouseRule:
    option: str
    label: str
    explanation: str
    choices: tuple[Choice, ...] = ()
    """The first is on offer at first. Without any, the rule is off or on."""
    only_with: int | None = None
    """The one number of players with which it does anything."""
    after_a_game: bool = False
    """It is recommended once a game has been finished, and not before."""

    @property
    def values(self) -> list[str]:
        return [each.value for each in self.choices] or ["off", "on"]

    def suits(self, players: int) -> bool:
        return self.only_with in (None, players)


@dataclass(frozen=True)
class Topic:
    """A page of the rule book, which is also printed."""

    key: str
    title: str
    text: str
    """A line for each paragraph."""
    faces: Sequence[Face] = ()
    screen_note: str = ""
    paper_note: str = ""
    """The notes say how it is done at each kind of table. Paper stays in English."""

    @property
    def on_screen(self) -> str:
        return f"{self.text}\n{self.screen_note}".strip()

    @property
    def on_paper(self) -> str:
        return f"{self.text}\n{self.paper_note}".strip()


@dataclass(frozen=True)
class Ending:
    title: str
    line: str
    standings: Sequence[tuple[int, str]]
    """Seats, best first, each with how it did."""
    draw_trophy: Callable[[Canvas, FRect], None]


TryIt = Callable[[str, str], None]
"""Starts a game with the entry of this section and name."""


class Designer(NamedTuple):
    """A game's own part of the workshop, for the sections of a pack that forms don't suit."""

    label: str
    icon: str
    sections: tuple[str, ...]
    scene: Callable[[SceneManager, Draft, TryIt], Scene]


@dataclass(frozen=True, kw_only=True)
class Kit:
    theme: Theme
    characters: Callable[[Any], Sequence[Character]]
    """Those that a pack offers at set-up."""
    characters_option: str
    seated: Callable[[Any], Sequence[Character]]
    """Those in a view's seats."""
    opener: StarterChoice
    house_rules: Callable[[Any, int], Sequence[HouseRule]]
    """For a pack, and a number of people at the table."""
    topics: Callable[[Any], Sequence[Topic]]
    """With a pack's cards for pictures."""
    topic_of: Callable[[Any], str]
    """The key of the one that explains a view's question."""
    reason: Callable[[Roster, Any, Advice], str]
    """For a hint: why a move is advised, in a view."""
    sound: Callable[[Event], str | None]
    board: Callable[[Roster, Any], Board]
    stops: Callable[[], Stops]
    narrator: Callable[[Roster, Any], Narrator]
    routes: Callable[[Roster, Any], list[Route]]
    ending: Callable[[Roster, Any], Ending]
    bench: Bench = field(default_factory=Bench)
    ledger: Callable[[Roster, Any, Sequence[Event], Canvas, FRect], None] | None = None
    """Draws a page of the results, from the last view and all that happened: where the points came from."""
    designer: Designer | None = None
