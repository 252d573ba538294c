"""What the menu suggests playing next."""

from typing import Literal, NamedTuple

from game.content.words import _
from game.definition import Game
from game.games import GAMES
from game.storage import dailies, progress
from game.storage.careers import own_career
from game.storage.record import Record


class Suggestion(NamedTuple):
    kind: Literal["tutorial", "challenge", "daily"]
    game: Game
    words: str


def suggest(player: str, record: Record) -> Suggestion | None:
    """A first tutorial, today's deal after any real game, the career, then a game that is still unknown."""
    marks = [mark for mark in progress.marks() if mark.game in GAMES]
    learnt = [it.game for it in marks if it.kind == progress.TUTORIAL and it.player in (player, "")]
    known = [*learnt, *(each.game for each in record.outings), *(game for game, _id in record.starred)]
    known = [*dict.fromkeys(game for game in reversed(known) if game in GAMES)]
    today, streak = dailies.now().date(), record.daily_streak.current
    todays = [each for each in record.tries if each.day == today and each.outcome]
    if record.outings and len(todays) < len(GAMES) and not any(each.adds_to_streak for each in todays):
        words = _("today's deal, for day {count} of your streak") if streak else _("today's deal")
        return Suggestion("daily", GAMES[known[0]], words.format(count=streak + 1))
    for game in (GAMES[id] for id in known):
        for stage in own_career(game).stages:
            if (game.id, stage.challenge.key) not in record.starred:
                words = _("“{title}”, in the {game} career")
                return Suggestion(
                    "challenge", game, words.format(title=_(stage.challenge.title), game=game.title)
                )
    for game in GAMES.values():
        if game.id not in known:
            return Suggestion("tutorial", game, _("learn {game} in a few minutes").format(game=game.title))
    return None
