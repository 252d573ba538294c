"""Whole games over loopback: what guests are told, and what survives a drop."""

import json
import random
import re
import socket
import subprocess
import sys
from collections import Counter, deque
from dataclasses import replace

import pytest

from game.core import seen_by
from game.games import GAMES, find_game
from game.games.bad_guys.rules.orders import ChooseOrders
from game.match.bot_runner import advice
from game.net import discovery, messages
from game.net.guest import Guest
from game.net.messages import Opening
from game.net.remote import pack_in
from game.storage import journal, results, saves
from game.storage.codec import encode
from tests.content.packing import HEAD, folder_of, packs_of, png
from tests.net.tables import CODE, is_over, play_for

SECRET_FIELDS = {
    "luck",
    "seed",
    "deck",
    "hands",
    "memories",
    "spare_objectives",
    "scheme_pile",
    "weaknesses_hidden",
}


def finish(tables, guests, made=None):
    tables.until(lambda: all(map(is_over, guests)), lambda: [play_for(guest, made) for guest in guests])


def spy_on_guests(monkeypatch):
    """All that the host writes to any socket."""
    sent, written = [], messages.written

    def noted(message, *version):
        sent.append((message, text := written(message, *version)))
        return text

    monkeypatch.setattr(messages, "written", noted)
    return sent


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_tm14_a_guest_is_sent_nothing_that_its_seat_may_not_know(tables, game, monkeypatch):
    sent, host = spy_on_guests(monkeypatch), tables.host(game, "remote,remote,easy")
    guests = [tables.join(host, watch=True), tables.join(host), tables.join(host)]
    finish(tables, guests)
    saved = journal.read(host.room.match.file.path, GAMES)
    states, checked = list(saved.states()), Counter()
    for message, text in sent:
        assert str(saved.header.seed) not in text
        assert not SECRET_FIELDS & set(re.findall(r'"(\w+)":', text))
        if isinstance(message, messages.News) and message.sights[0].events:
            state, sights = states[message.first], json.loads(text)["sights"]
            assert [each["seat"] for each in sights] in ([None], [None, 0], [None, 1])
            for sight in sights:
                # Had the hidden things been dealt in any other way, the very same would have been sent.
                twin = state.view(sight["seat"]).sample(message.first) if not state.over else state
                assert sight["view"] == encode(twin.view(sight["seat"]))
                assert sight["events"] == [
                    encode(seen_by(sight["seat"], saved.entries[message.first].events))
                ]
                checked[sight["seat"]] += 1
    assert checked[0] == checked[1] == len(states)
    assert [list(guest.session.connections) for guest in guests] == [[None], [None, 0], [None, 1]]
    tokens = [guest.welcome.token for guest in guests[1:]]
    assert [
        sum(token in text for message, text in sent if isinstance(message, messages.FromHost))
        for token in tokens
    ] == [1, 1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_with_links_cut_and_the_host_killed_no_move_is_lost_or_made_twice(tables, game, monkeypatch):
    """34 cuts in each game, some with an answer on its way, and one kill."""
    links, chance, made, port = [], random.Random(1), {}, free_port()
    visit = Guest._send_all
    monkeypatch.setattr(
        "game.net.guest.Guest._send_all",
        lambda guest, link: (links.append((guest, link)), visit(guest, link))[1],
    )
    flags = (
        f"host {game} --headless --seats remote,remote --bind 127.0.0.1 --port {port} --code {CODE} --seed 5"
    )
    flags += " --option timer=10" * (game == "bad-guys")

    def start(words):
        process = subprocess.Popen([sys.executable, "-m", "game", *words.split()], stdout=subprocess.PIPE)
        tables._closing.callback(lambda: (process.kill(), process.wait(), process.stdout.close()))
        assert CODE.encode() in process.stdout.readline()
        return process

    process, guests = start(flags), [tables.join(f"127.0.0.1:{port}") for _ in range(2)]
    for cut in range(34):
        answers = len(made)
        tables.until(
            lambda answers=answers: len(made) > answers, lambda: [play_for(each, made) for each in guests]
        )
        if cut == 17:
            process.kill()
            process.wait()
            process = start("resume --headless")
        tables.until(lambda: not any(each.session.is_cut_off for each in guests))
        guest = chance.choice(guests)
        link, welcome = next(link for owner, link in reversed(links) if owner is guest), guest.welcome
        play_for(guest, made)
        guest._background.soon(link.transport.abort)
        tables.until(lambda guest=guest, welcome=welcome: guest.welcome is not welcome)
    finish(tables, guests, made)
    lines = [json.loads(line) for line in saves.played_last_first()[0].read_bytes().splitlines()[1:]]
    for seat in 0, 1:
        answers = [
            encode(move)
            for (who, _number), move in sorted(made.items(), key=lambda each: each[0])
            if who == seat
        ]
        assert [line["move"] for line in lines if line["seat"] == seat] == answers
    entries = journal.read(saves.played_last_first()[0], GAMES).entries
    for guest in guests:
        (seat,) = guest.session.people
        assert guest.session.connections[seat].past == [seen_by(seat, entry.events) for entry in entries]


def test_bg11_orders_are_chosen_by_everyone_at_once(tables):
    host = tables.host("bad-guys")
    guests = [tables.join(host), tables.join(host)]

    def views():
        return [guest.session.connections[seat].view for seat, guest in enumerate(guests)]

    def set_up():
        for guest in guests:
            for connection in guest.session.connections.values():
                while connection.receive():
                    pass
            if not isinstance(guest.session.connections[None].view.question, ChooseOrders):
                play_for(guest)

    tables.until(lambda: all(guest.session for guest in guests))
    tables.until(
        lambda: all(isinstance(view.question, ChooseOrders) and view.moves for view in views()), set_up
    )
    later = 1 - views()[0].stack[-1].seat
    guests[later].session.answer(later, views()[later].moves[7])
    tables.until(lambda: views()[1 - later].table.has_sealed[later], set_up)
    assert (views()[1 - later].sealed, bool(views()[1 - later].moves)) == (None, True)


def test_the_host_hands_a_missing_seat_to_a_bot_and_gives_it_back(tables):
    host = tables.host("event-master", "human,remote", headless=False)
    own, friend = tables.own(host), tables.join(host, name="Zoë")
    friend.close()
    tables.guests.remove(friend)
    tables.until(lambda: own.session and not own.roll.seats[1].is_here)
    own.send(messages.Substitute(1, True))
    tables.until(lambda: host.room.match.answered[1] > 3, lambda: play_for(own))
    back = tables.join(host)
    assert (back.welcome.seats, back.session.header.players[1].name, back.session.can_answer(1)) == (
        (1,),
        "Zoë",
        False,
    )
    own.send(messages.Substitute(1, False))
    finish(tables, [own, back])
    assert not own.roll.seats[1].has_bot


@pytest.mark.slow
def test_chat_stays_text_and_a_rematch_needs_everyone(tables):
    host = tables.host("bad-guys")
    one, other = tables.join(host, name="A\x1b[2J\u202eb"), tables.join(host)
    one.send(messages.Say("<b>{who}</b>\n%s" + "x" * 500))
    finish(tables, [one, other])
    assert (other.chat[0].name, other.chat[0].text[:16], len(other.chat[0].text)) == (
        "A [2J b",
        "<b>{who}</b> %sx",
        200,
    )
    first = other.session
    tables.until(first.coming_race.done)
    one.send(messages.Rematch())
    tables.until(lambda: other.roll.seats[0].wants_rematch)
    assert other.session is first
    other.send(messages.Rematch())
    tables.until(lambda: other.session is not first and one.session.moves == 0)
    assert (len(results.recorded()), len(saves.played_last_first())) == (2, 2)


def test_the_hosts_pack_arrives_whole_and_is_checked_like_any_other(tables, tmp_path):
    files = {
        "pack.yaml": HEAD + 'actions: [{name: "No: #1 😈", effects: break, picture: m.png}]',
        "m.png": png(),
    }
    pack = find_game("suet").load_pack(folder_of(tmp_path, files))
    host = tables.host()
    host.room.header = replace(host.room.header, pack=pack)
    guests = [tables.join(host), tables.join(host)]
    assert guests[1].session.header.pack == pack
    opening = Opening.of(host.room.match.header, "x")
    with pytest.raises(ValueError, match="`copies` should be a whole number from 0 to 99"):
        pack_in(
            replace(opening, pack=opening.pack.replace('"copies": 1', '"copies": 1000')), find_game("suet")
        )


@pytest.mark.parametrize("count", [1, 2])
def test_combined_packs_arrive_whole_with_their_authors(tables, tmp_path, count):
    paths = packs_of(tmp_path, "author: Ann\nactions: [{name: X, effects: break}]", "version: 1.10")
    pack, host = find_game("suet").load_pack(paths[:count]), tables.host()
    host.room.header = replace(host.room.header, pack=pack)
    guests = [tables.join(host), tables.join(host)]
    assert guests[1].session.header.pack == pack


def test_a_table_is_found_on_loopback_without_its_code(tables):
    finder, host = tables.kept(discovery.HostFinder(GAMES)), tables.host("event-master")
    wanted = discovery.Found("event-master", "", host.own_address, host.invitation.table)
    tables.until(lambda: wanted in finder.found)
    host.close()
    tables.until(lambda: wanted not in finder.found)


def test_a_game_is_not_offered_to_the_window_until_its_deal_has_arrived(tables):
    host = tables.host()
    first, _second = tables.kept(Guest(GAMES, host.own_address, CODE)), tables.join(host)
    tables.until(lambda: sum(isinstance(each, messages.News) for each in list(first._inbox)) == 2)
    arrived, first._inbox = first._inbox, deque()
    for message in list(arrived):
        first._inbox.append(message)
        first.poll()
        assert first.session is None or first.session.connections[None].updates
    assert first.session


def test_a_guest_is_told_a_bots_style_and_the_hosts_bot_plays_by_it(tables):
    host = tables.host("suet", "remote,normal:builder")
    guest = tables.join(host)
    assert guest.roll.seats[1].player.kind == guest.session.players[1].kind == "normal:builder"
    tables.until(lambda: guest.session.moves > 20, lambda: play_for(guest))


def test_a_guests_hint_comes_from_its_own_view(tables):
    guest = tables.join(tables.host("event-master", "remote,easy"))
    session = guest.session
    tables.until(lambda: session.moves > 6, lambda: play_for(guest))
    connection = session.connections[0]
    tables.until(lambda: not connection.receive() and connection.view.moves)
    advised = session.hint(0).result(60)
    assert advised.move in connection.view.moves
    assert advised == advice(session.header.game, connection.view)
