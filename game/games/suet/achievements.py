"""Things worth doing in a game of SUET."""

from game.content.words import later
from game.games.suet.rules.events import Announced, Blocked, TurnBegan, Turned, Why
from game.games.suet.rules.pieces import AtAnnouncement
from game.match.achievements import Achievement, Played, first_win
from game.rules.cards import Moved


def _blocked_a_block(game: Played) -> bool:
    """The seat's answer was aimed at a rival's answer, and stopped it."""
    made = (each.announcement for each in game.every(Announced))
    aims = {it.target.number for it in made if it.seat == game.seat and isinstance(it.target, AtAnnouncement)}
    stopped = (each.announcement for each in game.every(Blocked))
    return any(
        it.number in aims and it.seat != game.seat and isinstance(it.target, AtAnnouncement) for it in stopped
    )


def _fitted(game: Played, *whys: Why) -> int:
    arrivals = (each.destination for each in game.every(Moved) if each.why in whys)
    return sum((place.zone, place.seat) == ("lab", game.seat) for place in arrivals)


def _breakages(game: Played) -> int:
    broken = (each.place for each in game.every(Turned) if each.upside_down)
    return sum((place.zone, place.seat) == ("lab", game.seat) for place in broken)


def _is_close(game: Played) -> bool:
    rivals = (lab for seat, lab in enumerate(game.view.labs) if seat != game.seat)
    return any(lab.working == len(lab.parts) - 1 for lab in rivals)


ACHIEVEMENTS: tuple[Achievement[Played], ...] = (
    first_win("flask", later("It's Alive!"), later("Finish your device first.")),
    Achievement(
        "block-a-block",
        "shield-sword",
        later("No, You Don't"),
        later("Block a rival's Block."),
        _blocked_a_block,
    ),
    Achievement(
        "theft",
        "robber",
        later("Finders Keepers"),
        later("Steal a Component straight into your Lab."),
        lambda game: _fitted(game, Why.STOLEN),
    ),
    Achievement(
        "two-builds",
        "hammer-wrench",
        later("Double Shift"),
        later("Build two Components in one turn."),
        lambda game: any(_fitted(turn, Why.BUILT) >= 2 for turn in game.between(TurnBegan)),
    ),
    Achievement(
        "battered",
        "bandage",
        later("Held Together by Tape"),
        later("Win after your Components were broken twice."),
        lambda game: game.is_won and _breakages(game) >= 2,
    ),
    Achievement(
        "cheats",
        "cards-playing",
        later("Borrowed Genius"),
        later("Win with two Cheats in your Lab."),
        lambda game: (
            game.is_won
            and sum(bool(it and it.cheat is not None) for it in game.view.labs[game.seat].parts) >= 2
        ),
    ),
    Achievement(
        "close",
        "timer-sand",
        later("By a Whisker"),
        later("Win while a rival lacks only one Component."),
        lambda game: game.is_won and _is_close(game),
    ),
)
