"""The commands that sit down at a table. Each returns the exit status."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import DEFAULT_SEATS
from game.cli.output import show
from game.cli.window import open_window
from game.content.packs import PackReader
from game.core import BadFile, BadUsage
from game.games import GAMES, find_game
from game.match import Header, Match, Player, Replay, daily
from game.match.local import plan_match
from game.playable import Playable, game_of_pack
from game.storage import dailies, journal, people, saves
from game.storage.careers import Career, CareerReader, own_career


def play(arguments: Namespace) -> int:
    if arguments.daily is not None:
        return _play_daily(arguments)
    plan = _plan(arguments)
    return open_window(arguments, lambda: Match.begin(plan))


def resume(arguments: Namespace) -> int:
    path = arguments.file or next(iter(saves.played_last_first()), None)
    if path is None:
        raise BadFile("There is no saved game to resume yet.")
    saved = _read_save(path)
    if saved.header.is_hosted:
        from game.cli.network import host_again  # only such a game needs it

        return host_again(arguments, saved)
    if arguments.headless:
        raise BadUsage(f"{path.name} has no remote seats, so it needs a window.")
    return open_window(arguments, lambda: Match.resume(saved))


def replay(arguments: Namespace) -> int:
    saved = _read_save(arguments.file)
    if not arguments.json:
        return open_window(arguments, lambda: Replay(saved))
    state = saved.last_state()
    seats = [player.kind for player in saved.header.players]
    summary = {"game": saved.header.game.id, "seats": seats, "moves": saved.moves}
    print(json.dumps(summary | {"over": state.over, "winners": state.winners, "damaged": saved.damaged}))
    return 0


def challenges(arguments: Namespace) -> int:
    if arguments.pack and not arguments.game:
        games = [game_of_pack(PackReader(Path(arguments.pack[0])), GAMES)]
    else:
        games = [find_game(arguments.game)] if arguments.game else [*GAMES.values()]
    listed = [
        {"id": it.id, "game": game.id, "title": it.title, "kind": it.kind.value, "tier": it.tier}
        for game in games
        for it in (stage.challenge for stage in _career(game, arguments.pack).stages)
    ]
    if arguments.json:
        print(json.dumps(listed, indent=1))
    for each in () if arguments.json else listed:
        show("{game:13} {id:22} {kind:7} tier {tier}  {title}".format(**each))
    return 0


def _career(game: Playable, packs: list[str] | None) -> Career:
    if packs and len(packs) > 1:
        raise BadUsage("A challenge brings its own cards; give just the one `--pack` that holds it.")
    return CareerReader(Path(packs[0]), game).career() if packs else own_career(game)


def _plan_challenge(arguments: Namespace) -> Header:
    if arguments.option or arguments.seats != DEFAULT_SEATS.split(","):
        raise BadUsage("A challenge sets its own seats and options; leave out `--seats` and `--option`.")
    game = find_game(arguments.game)
    return _career(game, arguments.pack).find(arguments.challenge).header(people.current(), arguments.seed)


def _play_daily(arguments: Namespace) -> int:
    given = [
        name for name in ("seed", "pack", "option", "challenge") if getattr(arguments, name) not in (None, [])
    ]
    if given := given + ["seats"] * (arguments.seats != DEFAULT_SEATS.split(",")):
        raise BadUsage(f"A daily deal is the same for everyone; leave out `--{given[0]}`.")
    game, day = find_game(arguments.game), arguments.daily or dailies.now().date()
    return open_window(arguments, lambda: daily.sit_down(game, day, people.current()))


def _plan(arguments: Namespace) -> Header:
    if arguments.challenge is not None:
        return _plan_challenge(arguments)
    players = [Player(kind) for kind in arguments.seats]
    return plan_match(
        find_game(arguments.game), players, arguments.seed, arguments.pack, dict(arguments.option)
    )


def _read_save(path: Path) -> journal.Saved:
    saved = journal.read(path, GAMES)
    if saved.damaged:
        print(saved.damage_report, file=sys.stderr)
    return saved


COMMANDS = {"play": play, "resume": resume, "replay": replay, "challenges": challenges}
