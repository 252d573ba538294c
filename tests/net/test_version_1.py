"""A guest that says `version: 1` gets only what the first release sent."""

import json
import subprocess
import sys
from dataclasses import dataclass, field, replace
from typing import ClassVar

import pytest
from websockets.sync.client import connect

from game.core import Move
from game.games import GAMES
from game.net import messages
from game.net.host import Host, invite
from game.net.versions import encode_for, keys_of, knows
from game.rules.language.resolving import Aim, Option, Skip
from game.rules.language.syntax import AtCard, Owned
from game.rules.language.triggers import Use
from tests.net import version_1_guest
from tests.net.tables import CODE, plan
from tests.net.version_1_guest import LISTED

RELEASED = [game for game in GAMES if game in LISTED]


@pytest.mark.slow
@pytest.mark.parametrize("game", RELEASED)
def test_a_script_that_speaks_version_1_plays_a_whole_game(tables, game):
    host = tables.host(
        game, "remote,easy:bully" if GAMES[game].bots.styles else "remote,easy", turn_clock=600
    )
    command = [sys.executable, version_1_guest.__file__, host.own_address, CODE]
    played = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (played.stderr, host.room.match.is_over) == ("", True)
    met = set(played.stdout.split())
    assert met > {"Welcome", "Roll", "Opening", "News", "Said", "Ended", GAMES[game].rules.view.__name__}
    assert len(met & LISTED[game].keys()) > 15


QUESTIONS = {
    "suet": "geniuses: [{name: %s, when: turn begins, effects: 'may draw 2, discard 1'}]",
    "event-master": "managers: [{name: %s, when: turn begins, effects: 'may draw 1, discard 1'}]",
    "bad-guys": "villains: [{name: %s, when: round begins, effects: 'may score 1, place-cube'}]",
}


@pytest.mark.slow
@pytest.mark.parametrize("game", RELEASED)
def test_it_answers_the_questions_that_cards_ask_by_index(tables, tmp_path, game):
    key, _, entry = QUESTIONS[game].partition(": ")
    names = [each.name for each in getattr(GAMES[game].box(), key)]
    entries = ", ".join(entry[1:-1].replace("%s", json.dumps(name)) for name in names)
    path = tmp_path / "pack.yaml"
    path.write_text(f"game: {game}\nformat: 2\nname: Quiz\nbased-on: standard\n{key}: [{entries}]", "utf-8")
    header = replace(plan(game, "remote,normal"), pack=GAMES[game].load_pack(path))
    host = tables.kept(Host(header, invite("127.0.0.1", 0, CODE, 0), True))
    command = [sys.executable, version_1_guest.__file__, host.own_address, CODE]
    played = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (played.stderr, host.room.match.is_over) == ("", True)
    assert {"Aim", "Option"} <= set(played.stdout.split())


def test_the_first_release_s_window_is_told_to_update_and_takes_no_seat(tables):
    host = tables.host("suet", "remote,easy")
    hello = '{"is":"Hello","version":1,"code":"%s","name":"","tokens":[],"watch":false,"game":"","seen":0}'
    with connect(f"ws://{host.own_address}", proxy=None, close_timeout=0.1) as link:
        link.send(hello % CODE)
        assert json.loads(link.recv(60)) == {"is": "Refused", "reason": "other_version"}
    assert tables.join(host).welcome.seats == (0,)


@pytest.mark.parametrize("game", RELEASED)
def test_whatever_is_new_since_version_1_says_so_however_rarely_it_is_sent(game):
    looking = {name: LISTED["suet"][name] for name in ("Looked", "Choose", "Pick", "ChooseFromHand")}
    rules, listed = GAMES[game].rules, LISTED["messages"] | looking | LISTED[game]  # card games share those
    bases = listed.keys() - {"Effect"} | {"Event", "Move", "Step"}
    sent = [kind for kind in rules.stored_classes if any(each.__name__ in bases for each in kind.__mro__)]
    for kind in *sent, rules.view, *messages.FromHost.__subclasses__():
        if issubclass(kind, Move):
            assert knows(1, kind), "a guest must be sent every move"
        elif knows(1, kind) and kind is not Owned:  # a base, which is never sent itself
            assert set(keys_of(kind, 1)) == set(listed[kind.__name__]), kind


def test_a_later_event_and_a_later_field_are_withheld_wherever_they_lie():
    @dataclass(frozen=True)
    class Later:
        SINCE: ClassVar[int] = 2

    @dataclass(frozen=True)
    class Earlier:
        events: tuple
        extra: int = field(default=0, metadata={"since": 2})

    value = Earlier(((Later(), Earlier(())),))
    assert encode_for(1, value) == {"is": "Earlier", "events": [[{"is": "Earlier", "events": []}]]}
    assert json.dumps(encode_for(2, value)).count("extra") == 2
    assert encode_for(2, value)["events"][0][0] == {"is": "Later"}


def test_a_guest_of_version_1_can_answer_whatever_a_card_asks():
    moves = Aim(AtCard(7)), Option(1), Use(3), Skip()
    assert encode_for(1, moves) == encode_for(2, moves)
