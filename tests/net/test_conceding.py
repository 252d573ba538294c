"""Conceding and restarting, over the network."""

import pytest

from game.games import GAMES
from game.net import messages
from game.net.host import reopen
from game.storage import journal, results
from tests.net.tables import is_over, play_for


def test_tm33_a_conceded_seat_is_a_bots_for_good_and_is_counted_once(tables):
    host = tables.host()
    quitter, other = tables.join(host, name="Q"), tables.join(host, name="O")
    tables.until(lambda: quitter.session)
    quitter.session.concede(0)
    tables.until(lambda: quitter.session.conceded and other.session.conceded)
    assert [(each.conceded, each.winners) for each in results.recorded()] == [(0, ())]
    path = host.room.match.file.path
    host.close()
    tables.until(lambda: other.session.is_cut_off)
    host = tables.kept(reopen(journal.read(path, GAMES), headless=True))
    tables.until(lambda: not (other.session.is_cut_off or quitter.session.is_cut_off))
    quitter.send(messages.Substitute(0, by_bot=False))
    tables.until(lambda: is_over(other) and is_over(quitter), lambda: [*map(play_for, (other, quitter))])
    assert host.room.match.has_stand_in(0)
    _conceded, ended = results.recorded()
    assert [each.kind for each in ended.players] == ["normal", "human"]


def test_tm33_nobody_concedes_for_another_and_version_1_only_hears_of_a_bot(tables):
    host = tables.host()
    old = tables.raw(host, version=1)
    old.next("Welcome")
    new = tables.raw(host)
    new.next("Opening")
    assert new.refusal({"is": "Resign", "seat": 0}) == "not_allowed"
    new.send({"is": "Restart"})
    assert new.refusal({"is": "Resign", "seat": 9}) == "not_allowed"
    new.send({"is": "Resign", "seat": 1})
    while not (seat := old.next("Roll")["seats"][1])["has_bot"]:
        pass
    assert seat.keys() == {"is", "player", "is_here", "has_bot", "wants_rematch"}
    assert new.refusal({"is": "Resign", "seat": 1}) == "not_allowed"
    assert not host.room.header.is_restart


@pytest.mark.slow
def test_tm34_a_restart_needs_everyone_deals_the_same_and_is_not_counted(tables):
    host = tables.host()
    guests = one, two = tables.join(host, name="A"), tables.join(host, name="B")
    tables.until(lambda: one.session)
    first, before = host.room.match, [each.session for each in guests]
    one.send(messages.Restart())
    tables.until(lambda: two.roll.seats[0].wants_restart)
    assert host.room.match is first
    two.send(messages.Restart())
    tables.until(lambda: all(each.session not in before for each in guests))
    assert host.room.match.saved().entries[0] == first.saved().entries[0]
    assert journal.looks_finished(first.file.path)
    tables.until(lambda: all(map(is_over, guests)), lambda: [*map(play_for, guests)])
    assert results.recorded() == []
