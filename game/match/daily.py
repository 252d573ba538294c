"""Today's deal: the date decides the seed, so every computer deals it alike with no network."""

import contextlib
import zlib
from dataclasses import replace
from datetime import date

from game.content.words import _, ngettext
from game.core import BadFile
from game.core.dice import seed_from
from game.match.local import Match, plan_match
from game.playable import Playable
from game.storage import dailies, journal, progress, saves
from game.storage.dailies import Try
from game.storage.journal import HUMAN, Header, Player, Saved

_RIVALS = Player("normal"), Player("normal")


def plan(game: Playable, day: date, player: str) -> Header:
    seed = seed_from(zlib.crc32(game.id.encode()), day.toordinal()) % (1 << 48)
    players = [Player(HUMAN, player), *_RIVALS][: game.players[-1]]
    return replace(plan_match(game, players, seed), daily=day.isoformat())


def sit_down(game: Playable, day: date, player: str) -> Match:
    """The first try, begun or taken up again; once that has ended or been deleted, practice."""
    header = plan(game, day, player)
    known = dailies.try_at(header)
    if known and not known.outcome and (saved := unfinished(game, day, player)):
        return Match.resume(saved)
    match = Match.begin(replace(header, is_restart=known is not None))
    if known:
        match.warnings.append(_("This is practice: only your first try at a daily deal counts."))
    elif day != dailies.now().date():
        match.warnings.append(_("Your first try counts, but only today's deal adds to your streak."))
    return match


def unfinished(game: Playable, day: date, player: str) -> Saved | None:
    wanted, games = (day.isoformat(), progress.profile(player), False), {game.id: game}
    for path in saves.played_last_first():
        with contextlib.suppress(BadFile):
            if not journal.looks_finished(path):
                header = journal.read_header(path, games)
                if (header.daily, progress.profile(header.players[0].name), header.is_restart) == wanted:
                    return journal.read(path, games)
    return None


def outcome_of(played: Try) -> str:
    if played.is_won:
        won = ngettext("Won in {count} turn", "Won in {count} turns", played.turns)
        return won.format(count=played.turns)
    return _("Lost") if played.outcome == dailies.LOST else _("Given up")


def help_in(played: Try) -> str:
    hints = _("hints used") if played.used_hints else _("no hints")
    return f"{hints}, {_('undo used') if played.used_undo else _('no undo')}"


def line_to_share(game: Playable, played: Try) -> str:
    """It names no card, character or rival, so it spoils nothing."""
    program = f"Best Laid Plans {played.version}"
    return " · ".join([program, game.title, played.day.isoformat(), outcome_of(played), help_in(played)])
