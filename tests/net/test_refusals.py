"""Each thing that a host or a guest refuses, and that the game goes on."""

import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.cli import main
from game.net import admission, messages
from game.net import host as hosting
from tests.net.tables import CODE, is_over, play_for


def reply(seat, number=0, move=0):
    return {"is": "Reply", "seat": seat, "number": number, "move": move}


@pytest.fixture
def seated(tables):
    """Two bare sockets at a game of Event Master: that of the seat which is asked, and the other."""
    host = tables.host("event-master")
    links = []
    for _seat in range(2):
        links.append(tables.raw(host))
        links[-1].next("Welcome")
    links[1].next("News")
    links[1].next("Roll")
    seat = host.room.match.connections[None].view.question.seat
    return host, seat, links[seat], links[1 - seat]


def test_a_wrong_code_is_refused_and_then_even_the_right_one_but_not_a_seats_token(tables):
    host = tables.host()
    token = tables.raw(host, code=" tea 42").next("Welcome")["token"]
    for _try in range(admission.WRONG_TRIES_EACH):
        assert tables.join(host, "guess").failure == "That is not this table's code."
    assert "too many wrong codes" in tables.join(host).failure
    assert tables.raw(host, code="", tokens=[token], game="x").next("Welcome")["seats"] == [0]


def test_wrong_tries_are_limited_over_all_addresses_and_forgotten_after_a_minute(monkeypatch):
    door = admission.Admission(CODE)
    for number in range(admission.WRONG_TRIES_IN_ALL):
        assert door.objection("guess", f"address {number}") is messages.Reason.WRONG_CODE
    assert door.objection(CODE, "another") is messages.Reason.TOO_MANY_TRIES
    monkeypatch.setattr(admission, "TRIES_REMEMBERED", -1)
    assert door.objection(CODE, "another") is None


def test_a_left_seat_needs_its_token_and_a_full_table_can_be_watched(tables, seated):
    host, _seat, asked, _other = seated
    asked.socket.close()
    assert "Every seat at this table is taken" in tables.join(host).failure
    assert tables.raw(host, tokens=["guess"], game=host.room.game_id).refusal() == "full"
    assert tables.join(host, watch=True).session.people == []


def test_another_version_gets_a_plain_message(tables, monkeypatch):
    host = tables.host()
    assert tables.raw(host, version=3, news="unheard of").refusal() == "other_version"
    monkeypatch.setattr(
        messages, "written", lambda *it, old=messages.written: old(*it).replace('"version":2', '"version":3')
    )
    assert "another version" in tables.join(host).failure


def test_a_busy_port_an_unreachable_host_and_a_bad_address_get_plain_messages(tables, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["host", "suet", "--bind", "127.0.0.1", "--port", str(port)]) == 1
    assert main(["join", f"127.0.0.1:{port}", "--code", CODE]) == 1
    assert main(["join", "no such:thing", "--code", CODE]) == 2
    assert main(["host", "suet", "--seats", "human,easy"]) == 2
    assert main(["play", "suet", "--seats", "human,remote"]) == 2
    errors = capsys.readouterr().err.splitlines()
    assert [each[:16] for each in errors[1:]] == [
        "No table answers",
        "An address looks",
        "A hosted game ne",
        "There is no seat",
    ]
    assert "is in use" in errors[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "message",
    [
        *(
            "",
            "{",
            "[]",
            "null",
            "[" * 2000,
            b"\xff",
            '{"is": "Welcome"}',
            '{"is": "FromGuest"}',
            '{"is": ["Reply"]}',
        ),
        *(
            reply("0"),
            reply(True),
            reply(0.0),
            reply(0) | {"more": 1},
            {"is": "Reply"},
            {"is": "Say", "text": " "},
        ),
    ],
    ids=lambda message: str(message)[:24],
)
def test_a_malformed_message_is_refused_and_the_game_goes_on(seated, message):
    host, seat, asked, _other = seated
    assert asked.refusal(message) == "malformed"
    asked.send(reply(seat))
    assert asked.next("News")["first"] == host.room.match.moves == 1


def test_late_repeated_and_out_of_turn_answers_are_refused(seated):
    host, seat, asked, other = seated
    assert other.refusal(reply(1 - seat)) == "out_of_turn"
    assert other.refusal(reply(seat)) == "not_allowed"
    assert other.refusal({"is": "Substitute", "seat": seat, "by_bot": True}) == "not_allowed"
    assert other.refusal({"is": "Rematch"}) == "not_allowed"
    assert [asked.refusal(reply(seat, move=index)) for index in (-1, 99)] == ["malformed"] * 2
    assert asked.refusal(reply(seat, number=5)) == "late"
    asked.send(reply(seat))
    assert asked.refusal(reply(seat)) == "late"
    assert host.room.match.moves == 1


def test_only_the_host_hands_a_seat_to_a_bot_and_a_watcher_makes_no_move(tables):
    host = tables.host("suet", "human,remote,remote", headless=False)
    tables.own(host)
    guest, leaver = tables.raw(host), tables.join(host)
    leaver.close()
    assert (
        guest.refusal({"is": "Substitute", "seat": leaver.welcome.seats[0], "by_bot": True}) == "not_allowed"
    )
    assert tables.raw(host, watch=True).refusal(reply(0)) == "not_allowed"


def test_too_large_or_too_fast_ends_that_link_alone(seated):
    host, _seat, asked, other = seated
    other.send("x" * (messages.MOST_FROM_A_GUEST + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        other.next("Refused")
    for _ in range(admission.MOST_CHATTER + 1):
        asked.send({"is": "Say", "text": "hello"})
    assert asked.refusal() == "too_fast"
    assert not host.background.finished.done()


def test_too_many_connections_a_silent_one_and_a_web_page_are_refused(tables, monkeypatch):
    monkeypatch.setattr(hosting, "MOST_CONNECTIONS", 1)
    host, url = tables.host(), "ws://{0.own_address}".format
    with pytest.raises(InvalidStatus), connect(url(host), proxy=None, origin="https://example.com"):
        pass
    monkeypatch.setattr(hosting, "SECONDS_TO_SAY_HELLO", 0.05)
    with connect(url(host), proxy=None) as silent, pytest.raises(ConnectionClosed):
        silent.recv(60)
    monkeypatch.setattr(hosting, "SECONDS_TO_SAY_HELLO", 60)
    assert not tables.join(host).failure
    assert "no room for more" in tables.join(host).failure


@pytest.mark.slow
def test_a_guest_that_reads_nothing_holds_up_nobody_and_is_dropped(tables, monkeypatch):
    monkeypatch.setattr(hosting, "MOST_UNSENT", 20)
    send_all = hosting._send_all

    async def stuck_for_the_first(link, *_others):
        monkeypatch.setattr(hosting, "_send_all", send_all)
        await link.wait_closed()

    monkeypatch.setattr(hosting, "_send_all", stuck_for_the_first)
    host = tables.host("event-master")
    tables.raw(host, watch=True)
    tables.until(lambda: host.room.peers)
    guests = [tables.join(host), tables.join(host)]
    tables.until(lambda: all(map(is_over, guests)), lambda: [*map(play_for, guests)])
    assert guests[0].roll.watchers == 0
