"""One window, with a friend who has none, over loopback."""

import re
import sys
import threading
from dataclasses import replace
from functools import partial

import pygame
import pytest

from game.content.words import _
from game.games import GAMES
from game.games.bad_guys.rules.orders import ChooseOrders
from game.games.suet.rules.moves import Decline, Play
from game.net import guest as guests
from game.net import messages, waits
from game.scenes import network_banners
from game.scenes.open_game import scene_for
from game.storage.settings import Language, TextSize
from game.ui.app import waiting_events
from game.ui.window import SMALLEST
from tests.games.suet.rules.table import suet
from tests.net.tables import CODE, Tables, play_for
from tests.ui.sight import check_fits


@pytest.fixture
def net(window, monkeypatch):
    monkeypatch.setattr(messages, "USUAL_PORT", 0)
    yield (opened := Tables())
    opened.close()


def until(net, driver, holds, *friends):
    def go_on():
        driver.frames = 0
        driver.frame()
        for friend in friends:
            play_for(friend)

    net.until(holds, go_on)
    driver.table = driver.app.stack[-1]
    check_fits(driver.app.canvas)


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_hosting_from_the_menu_chat_a_missing_friend_and_coming_back(window, net, language):
    driver = window(size=SMALLEST, language=language, text_size=TextSize.LARGEST)
    for label in _("Host"), "Event Master", _("Start"):
        driver.click(label)
    own = driver.app.stack[-1].guest
    until(net, driver, lambda: _("Waiting for a friend…") in driver.text)
    assert (driver.screen["scene"], driver.screen["targets"], own.code in driver.text) == ("lobby", [], True)
    friend = net.join(own.address, own.code, name="Zoë")
    until(net, driver, lambda: driver.screen["scene"] == "table" and driver.screen["targets"], friend)
    driver.key(0x435, scancode=pygame.KSCAN_T, text="\u0435")  # T, on a Russian keyboard
    driver.type("{who} <b> hi")
    driver.key(pygame.K_RETURN)
    until(net, driver, lambda: friend.chat and "“{who} <b> hi”" in driver.log[-1])
    driver.app.back_to_first()
    until(net, driver, lambda: friend.session.is_cut_off)
    driver.click(_("Continue"))
    until(net, driver, lambda: driver.screen["scene"] == "table" and not friend.session.is_cut_off)
    friend.close()
    until(net, driver, lambda: driver.controls(_("Let a bot play")))
    driver.click(_("Let a bot play"))
    until(net, driver, lambda: _("A bot is playing for {name}.").format(name="Zoë") in driver.text)


def test_joining_from_the_menu_a_listed_table_after_a_wrong_code(window, net):
    driver, host = window(), net.host("bad-guys")
    driver.click("Join")
    until(net, driver, lambda: driver.controls(host.own_address))
    driver.click(host.own_address)
    driver.type(CODE + "x")
    driver.click("Take a seat")
    until(net, driver, lambda: "not this table's code" in driver.text)
    driver.click("Back")
    driver.key(pygame.K_BACKSPACE)
    driver.click("Take a seat")
    until(net, driver, lambda: "Waiting for a friend" in driver.text)


def test_shift_tab_goes_back_through_the_join_form(window):
    driver = window()
    driver.click("Join")
    for text, mod in ("a", 0), ("b", 0), ("c", pygame.KMOD_SHIFT), ("d", pygame.KMOD_SHIFT), ("e", 0):
        driver.type(text)
        driver.key(pygame.K_TAB, mod=mod)
    assert [driver.control(label).about for label in ("Address", "Code", "Your name")] == ["ae", "bd", "c"]


def test_a_click_on_a_box_hosts_it_and_the_invitation_can_be_copied(window, net, monkeypatch):
    driver, copied = window(), []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    driver.click("Host")
    x, y = driver.point(driver.controls("Event Master")[0])
    driver.click((x, y - 140))
    driver.click("Start")
    own = driver.app.stack[-1].guest
    until(net, driver, lambda: own.roll)
    driver.click("Copy the invitation")
    assert (own.roll.game, copied) == ("event-master", [f"Address: {own.address}\nCode: {own.code}"])


@pytest.mark.parametrize(("name", "seat"), [("", 0), ("", 1), ("Ann", 0), ("Ann", 1)])
def test_guests_who_share_a_home_and_a_name_are_asked_which_seat_is_theirs(window, net, name, seat):
    driver, host = window(), net.host("event-master")
    join = partial(guests.Guest, GAMES, host.own_address, CODE, name)
    friend = net.join(host, name=name)
    driver.app.push(scene_for(driver.app, join()))
    until(net, driver, lambda: driver.screen["scene"] == "table")
    called = driver.table.board.roster.name(1)
    driver.app.back_to_first()
    friend.close()
    net.until(lambda: not host.room.peers)
    driver.app.push(scene_for(driver.app, again := join()))
    until(net, driver, lambda: "Which seat is yours?" in driver.text)
    assert [each.about for each in driver.controls("That's me")] == [name or "Friend online", called]
    driver.click(driver.screen["targets"][seat]["at"])
    until(net, driver, lambda: driver.screen["scene"] == "table")
    assert (again.welcome.seats, net.join(host, name=name).welcome.seats) == ((seat,), (1 - seat,))


def test_orders_that_are_half_laid_stay_when_a_friend_seals_theirs(window, net):
    driver, host = window(), net.host("bad-guys", "human,remote", headless=False)
    driver.app.push(scene_for(driver.app, own := guests.Guest.of(host)))
    friend = net.join(host)

    def is_ordering():
        return isinstance(host.room.match._state.stack[-1], ChooseOrders)

    def set_up():
        driver.frame()
        if not is_ordering():
            play_for(friend)

    until(net, driver, lambda: driver.screen["scene"] == "table")
    while not is_ordering():
        net.until(lambda: is_ordering() or (driver.screen["idle"] and driver.screen["targets"]), set_up)
        if not is_ordering():
            driver.click(driver.screen["targets"][0]["at"])
    until(net, driver, lambda: driver.controls("No orders"))
    driver.drag("Terrorize", "Gang A")
    laid, moves = driver.table.board.orders.orders, own.session.moves
    until(net, driver, lambda: own.session.moves > moves and driver.screen["idle"], friend)
    assert driver.table.board.orders.orders == laid
    assert driver.controls("Seal orders")


@pytest.mark.parametrize("hand", [["block"], ["cheat"]])
def test_tm15_tm16_the_beat_is_as_long_whatever_a_hand_holds_and_a_click_does_not_hurry_it(window, net, hand):
    host = net.host("suet", "human,remote", headless=False)
    friend, own = net.join(host), net.own(host)
    table = suet(hands=[hand, ["break"]], labs=[["red"]], turn=1)
    table.state.apply(next(move for move in table.state.moves if isinstance(move, Play)))
    net.until(lambda: own.session and friend.session)
    for viewer, connection in own.session.connections.items():
        connection.updates.clear()
        connection.view = table.state.view(viewer)
    sent = []
    own.session.connections[0].answer = lambda move: (
        sent.append(move),
        setattr(own.session, "is_cut_off", True),
    )
    driver = window(fast=False, frame=0.05).sit(own.session, settle=False)
    driver.click((640, 5))
    assert driver.until(lambda: sent) == pytest.approx(2.9, abs=0.11)
    assert sent == [Decline()]


def at_a_table(window, net, game, turn_clock=0, name="Zoë", **settings):
    driver, host = window(**settings), net.host(game, "human,remote", headless=False, turn_clock=turn_clock)
    driver.app.push(scene_for(driver.app, own := guests.Guest.of(host)))
    friend = net.join(host, name=name)
    until(net, driver, lambda: driver.screen["scene"] == "table" and friend.session)
    return driver, host, own, friend


def test_a_guest_whose_host_has_closed_is_told_that_the_game_has_stopped(window, net):
    driver, host = window(), net.host("suet", "remote,remote")
    driver.app.push(scene_for(driver.app, guest := net.join(host)))
    net.join(host, name="Zoë")
    until(net, driver, lambda: driver.screen["scene"] == "table")
    assert "stopped" not in driver.prompt
    host.close()
    until(net, driver, lambda: guest.session.is_cut_off and not driver.table.controller.playing_back)
    assert driver.prompt.endswith("The game has stopped: there is no link to the host.")


def play_until(net, driver, holds, *friends):
    """The window takes the last thing on offer, which ends a turn."""

    def is_done():
        if not holds() and driver.screen["idle"] and (targets := driver.screen["targets"]):
            driver.click(next((each for each in reversed(targets) if not each["drops"]), targets[0])["at"])
        return holds()

    until(net, driver, is_done, *friends)


def drop(net, driver, host, own, missing=0):
    """Cut the window's link, and have it come back `missing` entries behind."""
    welcome, own._hello = own.welcome, replace(own._hello, seen=own._hello.seen - missing)
    host.background.soon(next(peer for peer in host.room.peers if peer.seats == (0,)).hang_up)
    until(net, driver, lambda: own.welcome is not welcome and not own.session.is_cut_off)
    driver.frame()


def until_a_card_is_announced(net, driver, friend):
    table = driver.table

    def is_announced():
        if not table.controller.round:
            play_for(friend)
        return table.controller.can_hold and table.controller.asking == 0

    def friend_passes():
        view = friend.session.connections[1].view
        if table.controller.round and (friend.session.connections[1].updates or view.moves):
            play_for(friend)
        return is_announced()

    play_until(net, driver, friend_passes)


@pytest.mark.parametrize("cover", ["Pause", "Rule book (F1)"])
def test_a_countdown_runs_out_under_a_pause_or_the_rule_book(window, net, cover):
    driver, host, _own, friend = at_a_table(window, net, "suet", fast=False)
    until_a_card_is_announced(net, driver, friend)
    answered = host.room.match.answered[0]
    driver.click(cover)
    until(net, driver, lambda: host.room.match.answered[0] > answered)
    assert driver.screen["scene"] != "table"


def test_tm24_hold_on_takes_a_click_as_soon_as_it_shows(window, net):
    driver, _host, _own, friend = at_a_table(window, net, "suet", fast=False)
    until_a_card_is_announced(net, driver, friend)
    driver.click_again("Hold on!")
    assert not driver.controls("Hold on!")
    driver.wait(5)
    assert driver.controls("Let it happen")


@pytest.mark.parametrize("missing", [0, 1])
def test_hold_on_and_the_chat_outlast_a_drop(window, net, missing):
    driver, host, own, friend = at_a_table(window, net, "suet", fast=False)
    friend.say("Good luck")
    until_a_card_is_announced(net, driver, friend)
    driver.click("Hold on!")
    log, answered = driver.log, host.room.match.answered[0]
    drop(net, driver, host, own, missing)
    driver.wait(5)
    assert (driver.screen["idle"], host.room.match.answered[0], driver.log) == (True, answered, log)
    assert "Zoë: “Good luck”" in log


@pytest.mark.slow
@pytest.mark.parametrize("missing", [0, 1])
def test_orders_that_are_half_laid_outlast_a_drop(window, net, missing):
    driver, host, own, friend = at_a_table(window, net, "bad-guys")
    play_until(net, driver, lambda: driver.controls("No orders"), friend)
    until(net, driver, lambda: not friend.session.connections[1].view.moves and driver.screen["idle"], friend)
    driver.drag("Terrorize", "Gang A")
    laid = driver.table.board.orders.orders
    drop(net, driver, host, own, missing)
    assert driver.settle().table.board.orders.orders == laid
    assert driver.controls("Seal orders")


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_the_table_shows_whom_it_waits_for_and_a_stand_ins_moves_are_its_own(
    window, net, monkeypatch, language
):
    monkeypatch.setattr(network_banners, "NOTICED_AFTER", 0)
    monkeypatch.setattr(waits, "PATIENCE", 0.0)
    settings = {"size": SMALLEST, "language": language, "text_size": TextSize.LARGEST}
    driver, _host, own, _friend = at_a_table(window, net, "event-master", **settings)
    play_until(net, driver, lambda: driver.controls(_("Waiting for {name}.").format(name="Zoë")))
    assert "0:0" in driver.text
    driver.click(_("Let a bot play"))
    play_until(net, driver, lambda: any(_("{name}'s bot").format(name="Zoë") in line for line in driver.log))
    own.send(messages.Substitute(1, False))
    until(net, driver, lambda: [each.seat for each in own.waiting.seats] == [0], _friend)
    own.send(messages.Substitute(0, True))
    until(net, driver, lambda: any(_("Your bot") in line for line in driver.log), _friend)
    driver.click(_("Take it back"))
    until(net, driver, lambda: not own.roll.seats[0].has_bot)


def test_the_turn_clock_is_set_at_set_up_and_counts_down_at_the_table(window, net, monkeypatch):
    monkeypatch.setattr(network_banners, "CLOCK_SHOWN_AFTER", 0)
    driver = window()
    for label in "Host", "Event Master", "Turn clock −", "Start":
        driver.click(label)
    own = driver.app.stack[-1].guest
    net.join(own.address, own.code)
    until(net, driver, lambda: re.search(r"(5:00|4:\d\d) left", driver.text))


@pytest.mark.parametrize(
    "odd", ["\ufe0f", "\ud800{who}\u202e\x00", "a" + "\u0301" * 30, "😈\ufe0f%s"], ids=ascii
)
def test_an_odd_name_or_line_crashes_neither_the_host_nor_continue(window, net, odd):
    driver, _host, _own, friend = at_a_table(window, net, "event-master", name=odd)
    for text in odd, "Done":
        friend.send(messages.Say(text))
    until(net, driver, lambda: any("“Done”" in line for line in driver.log))
    name = driver.table.board.roster.name(1)
    assert (name == driver.table.board.roster.characters[1].name) == (odd == "\ufe0f")
    driver.app.back_to_first()
    driver.frame()
    driver.click("Continue")
    until(net, driver, lambda: driver.screen["scene"] == "table")
    assert driver.table.board.roster.name(1) == name


def test_other_threads_run_while_the_window_asks_the_system_for_events(window):
    """Windows keeps that call for as long as a window is dragged, and a host is such a thread."""
    window()
    go, ran, usual = threading.Event(), [], sys.getswitchinterval()
    thread = threading.Thread(target=lambda: go.wait() and ran.append(True))
    sys.setswitchinterval(100)  # so that it runs only if it is let
    try:
        thread.start()
        go.set()
        assert any(waiting_events() is not None and ran for _try in range(5_000))
    finally:
        sys.setswitchinterval(usual)
        thread.join()


def test_several_slow_people_share_one_banner_which_hides_no_line_of_the_log(window, net, monkeypatch):
    monkeypatch.setattr(network_banners, "NOTICED_AFTER", 0)
    driver, host = window(), net.host("bad-guys", "human,remote,remote", headless=False)
    driver.app.push(scene_for(driver.app, guests.Guest.of(host)))
    friends = [net.join(host, name=name) for name in ("Ann", "Bob")]

    def set_up():
        for friend in friends if not isinstance(host.room.match._state.stack[-1], ChooseOrders) else ():
            play_for(friend)
        return driver.controls("Waiting for Ann, Bob.")

    until(net, driver, lambda: driver.screen["scene"] == "table")
    play_until(net, driver, set_up)
    friends[0].say("Sorry")
    until(net, driver, lambda: "Sorry" in driver.text)
    said = next(line for line in driver.app.canvas.written if "Sorry" in line.text)
    assert len(driver.table.banners) == 1
    assert not driver.control("Waiting for Ann, Bob.").rect.colliderect(said.rect)


@pytest.mark.slow
def test_tm32_tm33_tm34_the_host_agrees_to_a_restart_concedes_and_opens_the_replay_from_the_review(
    window, net
):
    driver = window(size=SMALLEST, text_size=TextSize.LARGEST)
    for label in "Host", "Event Master", "Start":
        driver.click(label)
    own = driver.app.stack[-1].guest
    friend = net.join(own.address, own.code, name="Zoë")
    until(net, driver, lambda: driver.screen["scene"] == "table" and driver.screen["targets"], friend)
    friend.send(messages.Restart())
    until(net, driver, lambda: driver.controls("Agree"))
    driver.click("Agree")
    until(net, driver, lambda: own.session.header.is_restart and driver.screen["targets"], friend)
    for label in "Pause", "Concede", "Concede":
        driver.click(label)
    until(net, driver, lambda: "concedes, and a bot" in driver.text)
    until(net, driver, lambda: "What decided it" in driver.text, friend)
    driver.click(driver.controls("Turn ")[-1])
    assert (driver.screen["scene"], driver.screen["moves"] > 0) == ("replay", True)
