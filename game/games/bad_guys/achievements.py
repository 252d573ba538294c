"""Things worth doing in a game of Bad Guys."""

from collections import Counter, defaultdict

from game.content.words import later
from game.core import Event
from game.games.bad_guys.rules.events import (
    AuctionWon,
    Fought,
    HeroBeaten,
    PhaseBegan,
    SchemeConducted,
    scores_by_round,
)
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.table import VILLAIN
from game.match.achievements import Achievement, Played, first_win


def _heroes_beaten(game: Played) -> int:
    return len({each.hero for each in game.every(HeroBeaten) if each.seat == game.seat})


def _rounds(game: Played) -> list[Played]:
    rounds, number = defaultdict[int, list[Event]](list), 0
    for event in game.events:
        number = event.round if isinstance(event, PhaseBegan) else number
        rounds[number].append(event)
    return [game._replace(events=events) for events in rounds.values()]


def _fights_won(game: Played) -> list[tuple[Side, Side]]:
    """The seat's side, and the loser."""
    decided = (each for each in game.every(Fought) if len(set(each.totals)) > 1)
    sides = (
        (it.attacker, it.defender) if it.totals[0] > it.totals[1] else (it.defender, it.attacker)
        for it in decided
    )
    return [(winner, loser) for winner, loser in sides if winner.seat == game.seat]


def _was_last_at_half_time(game: Played) -> bool:
    rounds, points = [*scores_by_round(game.events).values()], Counter[int]()
    for scored in rounds[: (len(rounds) + 1) // 2]:
        for each in scored:
            points[each.seat] += each.gain
    return all(points[game.seat] < points[seat] for seat in range(game.view.players) if seat != game.seat)


ACHIEVEMENTS: tuple[Achievement[Played], ...] = (
    first_win("city", later("Key to the City"), later("End as the most feared villain.")),
    Achievement(
        "hero",
        "boxing-glove",
        later("Never Meet Your Heroes"),
        later("Beat a hero with your villain alone."),
        lambda game: any(
            ours.units == (VILLAIN,) and foe.hero is not None for ours, foe in _fights_won(game)
        ),
    ),
    Achievement(
        "two-heroes",
        "hanger",
        later("Cape Collector"),
        later("Beat two different heroes in one round."),
        lambda game: any(_heroes_beaten(each) >= 2 for each in _rounds(game)),
    ),
    Achievement(
        "underdog",
        "dice-multiple",
        later("Quality over Quantity"),
        later("Win a fight with fewer dice than your rival."),
        lambda game: any(ours.dice < foe.dice for ours, foe in _fights_won(game)),
    ),
    Achievement(
        "schemes",
        "head-lightbulb",
        later("Wheels within Wheels"),
        later("Conduct three schemes in one game."),
        lambda game: sum(each.conducted.seat == game.seat for each in game.every(SchemeConducted)) >= 3,
    ),
    Achievement(
        "auction",
        "gavel",
        later("Money Talks"),
        later("Win an auction, and go on to win the game."),
        lambda game: game.is_won and any(each.seat == game.seat for each in game.every(AuctionWon)),
    ),
    Achievement(
        "comeback",
        "trending-up",
        later("You Haven't Seen the Last of Me"),
        later("Win from last place at half time."),
        lambda game: game.is_won and _was_last_at_half_time(game),
    ),
)
