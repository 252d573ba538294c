"""Hosts that move, close and restart, and guests who find their seats again."""

import asyncio
import base64
import errno
import json
import random
import socket
import ssl
import subprocess
import sys
from dataclasses import replace

import pytest
import trustme

from game.content.pictures import Picture
from game.core import PlainError, seen_by
from game.games import GAMES
from game.net import discovery, guest, messages, tokens
from game.net import host as hosting
from game.net.background import Background
from game.net.host import Host, invite, reopen
from game.storage import journal, saves
from game.storage.codec import encode
from tests.net.slow_line import SlowLine
from tests.net.tables import CODE, is_over, plan, play_for


def dealt(tables, game="event-master", names=("Ann", "Bob")):
    host = tables.host(game)
    guests = [tables.join(host, name=name) for name in names]
    tables.until(lambda: all(each.session for each in guests))
    return host, guests


def saved_by(host):
    host.close()
    return journal.read(host.room.match.file.path, GAMES)


@pytest.mark.slow
def test_guests_follow_a_host_to_another_port_and_show_no_token_to_the_table_in_its_place(tables):
    host, guests = dealt(tables)
    saved = saved_by(host)
    tables.until(lambda: "has closed the table" in guests[0].trouble)
    other = tables.kept(Host(plan("suet", "remote,remote"), invite("127.0.0.1", host.invitation.port, "X")))
    hellos = []
    other.room.admit = lambda peer, hello: hellos.append(hello) or messages.Reason.WRONG_CODE
    tables.until(lambda: all(each.session.is_cut_off for each in guests))
    again = tables.kept(reopen(saved, headless=True))
    tables.until(lambda: not any(each.session.is_cut_off for each in guests))
    assert again.invitation.port != host.invitation.port
    assert ([each.welcome.seats for each in guests], hellos) == ([(0,), (1,)], [])
    tables.join(other, "X")
    assert [hello.tokens for hello in hellos] == [()]


def test_guests_who_share_a_home_type_the_new_address_and_get_their_own_seats(tables):
    host, guests = dealt(tables)
    for each in guests:
        each.close()
    again = tables.kept(reopen(saved_by(host), headless=True, port=0))
    assert tables.join(again, CODE.lower(), name="Bob").welcome.seats == (1,)
    assert tables.join(again, name="Bob").welcome.seats == (1,)  # his last window may not be known dead yet
    assert tables.join(again, name="Ann").welcome.seats == (0,)


def test_a_token_that_the_first_release_kept_is_still_offered():
    tokens._keep(tokens._file("guest", "ws://127.0.0.1:1 TEA42"), ("old",))
    tokens.keep_token("tea42", "new")
    assert tokens.tokens_for("tea42", "ws://127.0.0.1:1") == ("new", "old")


def test_a_game_is_not_hosted_twice(tables):
    host, _guests = dealt(tables)
    with pytest.raises(PlainError, match="is another table open"):
        reopen(journal.read(host.room.match.file.path, GAMES), headless=True)


def test_a_host_whose_address_changes_advertises_the_new_one(tables, monkeypatch):
    monkeypatch.setattr(discovery, "SECONDS_BETWEEN_LOOKS", 0.05)
    finder, host = tables.kept(discovery.HostFinder(GAMES)), tables.host()

    def listed():
        return [each.address for each in finder.found if each.table == host.invitation.table]

    tables.until(listed)
    monkeypatch.setattr(discovery, "reached_at", lambda bind: ["127.0.0.2"])
    tables.until(lambda: listed() == [f"127.0.0.2:{host.invitation.port}"])


def test_chat_that_crosses_a_drop_is_heard_once_by_everyone(tables):
    host, (ann, bob) = dealt(tables)
    ann.say("Before")
    tables.until(lambda: ann.chat and bob.chat)
    saved = saved_by(host)
    tables.until(lambda: ann.session.is_cut_off)
    ann.say("During")
    again = tables.kept(reopen(saved, headless=True))
    tables.until(lambda: len(ann.chat) > 1 and len(bob.chat) > 1)
    welcome = bob.welcome
    again.background.soon(next(peer for peer in again.room.peers if peer.name == "Bob").hang_up)
    ann.say("After")
    tables.until(lambda: bob.welcome is not welcome and bob.chat[-1].text == "After")
    assert [each.text for each in bob.chat] == ["Before", "During", "After"]


@pytest.mark.slow
def test_a_pack_that_takes_longer_than_a_ping_may_arrives_over_one_connection(tables, monkeypatch):
    for module in hosting, guest:
        monkeypatch.setattr(module, "KEEP_ALIVE", 1.0)
    host, shares = tables.host(seats="remote,easy"), set()
    picture = Picture("noise", base64.b64encode(random.Random(1).randbytes(3_000_000)).decode())
    host.room.header = replace(host.room.header, pack=replace(host.room.header.pack, pictures=(picture,)))
    line = tables.kept(SlowLine(host.invitation.port, rate=400_000))
    tables.guests.append(friend := tables.kept(guest.Guest(GAMES, line.own_address, CODE)))
    tables.until(lambda: friend.session or line.connections > 1, lambda: shares.add(friend.loaded))
    assert (line.connections, friend.session.header.pack.pictures) == (1, (picture,))
    assert {int(share * 10) for share in shares if share} >= {1, 5, 8}


def test_a_long_message_is_still_one_message_to_a_guest_of_version_1(tables, monkeypatch):
    monkeypatch.setattr(hosting, "LONG", 100)
    monkeypatch.setattr(hosting, "PIECE", 100)
    link = tables.raw(tables.host(seats="remote,easy"), version=1)
    assert [json.loads(link.socket.recv(60))["is"] for _ in range(3)] == ["Welcome", "Opening", "News"]


def test_a_guest_is_told_that_the_lobby_has_closed(tables):
    host = tables.host()
    friend = tables.join(host)
    host.close()
    tables.until(lambda: friend.failure)
    assert friend.failure == "The host has closed the table."


@pytest.mark.slow
def test_a_headless_table_takes_new_players_once_its_game_is_over_and_all_have_left(tables):
    host, guests = dealt(tables, "bad-guys")
    tables.until(lambda: all(map(is_over, guests)), lambda: [*map(play_for, guests)])
    for each in guests:
        each.close()
    tables.until(lambda: not host.room.peers)
    assert tables.raw(host, name="Cy").next("Welcome")["seats"] == [0]
    newcomer = tables.join(host, name="Di")
    tables.until(lambda: newcomer.session)
    assert ([each.name for each in newcomer.session.header.players], newcomer.session.moves) == (
        ["Cy", "Di"],
        0,
    )


def served(tables, words):
    command = [sys.executable, "-m", "game", *words.split()]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    tables._closing.callback(lambda: (process.kill(), process.communicate()))
    return process, process.stdout.readline().partition(" at ")[2].split()[0]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch.")
def test_sigterm_closes_a_headless_table_tidily(tables):
    process, address = served(tables, f"host suet --headless --port 0 --code {CODE} --turn-clock 30")
    friend = tables.join(address)
    process.terminate()
    assert (process.communicate(timeout=60)[1], process.returncode) == ("", 0)
    tables.until(lambda: friend.failure)


@pytest.mark.slow
def test_100_cuts_and_20_killed_hosts_some_on_a_new_port_lose_no_move_and_no_seat(tables, monkeypatch):
    links, chance, made, send_all = {}, random.Random(1), {}, guest.Guest._send_all
    monkeypatch.setattr(
        guest.Guest, "_send_all", lambda it, link: links.update({it: link}) or send_all(it, link)
    )
    flags = f"--seats remote,remote --port 0 --code {CODE} --seed 5"
    process, address = served(tables, f"host bad-guys --headless {flags}")
    guests, addresses = [tables.join(address), tables.join(address)], {address}

    def come_back(dropped, drop):
        welcomes = [each.welcome for each in dropped]
        for each in dropped:
            play_for(each, made)  # so that an answer is often on its way
        drop()
        tables.until(lambda: all(it.welcome is not was for it, was in zip(dropped, welcomes, strict=True)))

    def restart():
        nonlocal process
        process.kill()
        process.wait()
        process, address = served(tables, "resume --headless" + " --port 0" * (cut % 15 == 0))
        addresses.add(address)

    for cut in range(100):
        answers, one = len(made), chance.choice(guests)
        tables.until(lambda n=answers: len(made) > n, lambda: [play_for(each, made) for each in guests])
        come_back([one], lambda one=one: one._background.soon(links[one].transport.abort))
        if cut % 5 == 0:
            come_back(guests, restart)
        assert [each.welcome.seats for each in guests] == [(0,), (1,)]
    tables.until(lambda: all(map(is_over, guests)), lambda: [play_for(each, made) for each in guests])
    (path,) = saves.played_last_first()
    lines = [json.loads(line) for line in path.read_bytes().splitlines()[1:]]
    entries = journal.read(path, GAMES).entries
    assert len(addresses) == 8
    for seat, each in enumerate(guests):
        answers = [encode(made[key]) for key in sorted(made) if key[0] == seat]
        assert [line["move"] for line in lines if line["seat"] == seat] == answers
        assert each.session.connections[seat].past == [seen_by(seat, entry.events) for entry in entries]


def test_wss_trusts_what_the_system_does_and_a_bad_certificate_is_named(tables, monkeypatch):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    proxy = tables.kept(SlowLine(tables.host().invitation.port, 10**8, tls))
    assert "No secure connection could be made (" in tables.join(f"wss://{proxy.own_address}").failure

    def trusting(protocol, systems=guest.truststore.SSLContext):
        authority.configure_trust(context := systems(protocol))
        return context

    monkeypatch.setattr(guest.truststore, "SSLContext", trusting)
    assert tables.join(f"wss://{proxy.own_address}").welcome.seats == (0,)


def test_a_socket_error_is_given_in_the_systems_own_words(monkeypatch):
    def bind(_socket, _address):
        raise OSError(10013, "An attempt was made to access a socket in a forbidden way.")

    monkeypatch.setattr(socket.socket, "bind", bind)
    with pytest.raises(PlainError, match=r": an attempt was made to access a socket in a forbidden way\.$"):
        Host(plan("suet", "remote,remote"), invite("127.0.0.1", 0))


def test_the_listener_outlives_a_failed_accept_whatever_the_systems_usual_loop(tables, monkeypatch):
    monkeypatch.setattr(asyncio, "new_event_loop", asyncio.BaseEventLoop)
    idle = Background(asyncio.sleep(0))
    assert isinstance(idle._loop, asyncio.SelectorEventLoop)
    idle.stop()
    accept = socket.socket.accept

    def fail_once(_socket):
        monkeypatch.setattr(socket.socket, "accept", accept)
        raise OSError(errno.ECONNRESET, "The network name is no longer available")

    monkeypatch.setattr(socket.socket, "accept", fail_once)
    assert tables.join(tables.host()).welcome


@pytest.mark.parametrize(
    "name", ["\ufe0f", "\u200b\u200d", "\u0301 \u0301", "\u3164", "\ud800", "\x00"], ids=ascii
)
def test_a_name_with_nothing_to_see_is_no_name(name):
    assert messages.plain_text(name, 18) == ""
    assert messages.plain_text("❤\ufe0f", 18) == "❤\ufe0f"
