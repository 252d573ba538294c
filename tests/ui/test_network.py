"""One window, with a friend who has none, over loopback."""

import pygame
import pytest

from game.content.words import _
from game.games.bad_guys.rules.orders import ChooseOrders
from game.games.suet.rules.moves import Decline, Play
from game.net import guest as guests
from game.net import messages
from game.scenes.open_game import scene_for
from game.storage.settings import Language, TextSize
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
