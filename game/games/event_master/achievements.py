"""Things worth doing in a game of Event Master."""

from game.content.words import later
from game.games.event_master.rules.events import Peeked, TurnBegan, Why
from game.games.event_master.rules.view import MOST_EMPLOYEES
from game.match.achievements import Achievement, Played, first_win
from game.rules.cards import Moved


def _gained(game: Played, why: Why) -> int:
    return sum(each.why == why and each.destination.seat == game.seat for each in game.every(Moved))


def _removed(game: Played) -> bool:
    return any(each.why == Why.REMOVED and each.source.seat == game.seat for each in game.every(Moved))


def _crew(game: Played) -> int:
    return sum(piece.employee is not None for piece in game.view.events[game.seat])


ACHIEVEMENTS: tuple[Achievement[Played], ...] = (
    first_win("party-popper", later("Doors Open"), later("Stage your Event first.")),
    Achievement(
        "rivals-turn",
        "gift",
        later("You Shouldn't Have"),
        later("Win on a rival's turn."),
        lambda game: game.is_won and any(each.seat != game.seat for each in game.every(TurnBegan)[-1:]),
    ),
    Achievement(
        "full-crew",
        "account-hard-hat",
        later("Fully Staffed"),
        later("Win with three Employees at work."),
        lambda game: game.is_won and _crew(game) >= MOST_EMPLOYEES,
    ),
    Achievement(
        "no-crew",
        "account-off",
        later("Do It Yourself"),
        later("Win without hiring anyone."),
        lambda game: game.is_won and not _gained(game, Why.HIRED),
    ),
    Achievement(
        "two-builds",
        "run-fast",
        later("Crunch Time"),
        later("Build two pieces in one turn."),
        lambda game: any(_gained(turn, Why.BUILT) >= 2 for turn in game.between(TurnBegan)),
    ),
    Achievement(
        "peek",
        "incognito",
        later("Inside Information"),
        later("Look at a rival's Objective, and go on to win."),
        lambda game: game.is_won and any(each.seat == game.seat for each in game.every(Peeked)),
    ),
    Achievement(
        "second-thoughts",
        "delete-sweep",
        later("Change of Plan"),
        later("Remove a piece of your own, and go on to win."),
        lambda game: game.is_won and _removed(game),
    ),
)
