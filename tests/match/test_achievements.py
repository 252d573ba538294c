"""Each achievement is earned by its deed, and not by one that just falls short or is a rival's."""

from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from game.games import GAMES
from game.games.bad_guys.rules import events as city
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.rules.table import VILLAIN, Conducted, Phase
from game.games.event_master.rules import events as stage
from game.games.suet.rules import events as lab
from game.games.suet.rules.pieces import Announcement, AtAnnouncement, Lab, Part
from game.match import Player, achievements
from game.match.achievements import GENERAL, Played
from game.rules.cards import Moved, Place
from game.rules.language.syntax import AtSeat
from game.storage.dailies import WON, Try
from game.storage.record import Outing, Record

HERO, OTHER_HERO, *_REST = Cape
BLOCK = Announcement(1, 1, 0, AtAnnouncement(0))
ATTACK = Announcement(1, 1, 0, AtSeat(0))
ANSWER = lab.Announced(Announcement(2, 0, 0, AtAnnouncement(1)))
BROKE = lab.Turned(0, Place("lab", 0, 0), True)
ROUNDS = [city.PhaseBegan(number, Phase.HEROES, 0) for number in range(1, 5)]


def game(*events, winners=(0,), **view):
    return Played(0, SimpleNamespace(winners=winners, players=2, **view), events)


def got(why, zone="lab", seat=0):
    return Moved(0, Place("deck"), Place(zone, seat), why)


def labs(*counts, cheat=None):
    return [Lab((Part(0, cheat=cheat),) * count + (None,) * (4 - count)) for count in counts]


def crew(count):
    return game()._replace(view=SimpleNamespace(winners=(0,), events=[[SimpleNamespace(employee=0)] * count]))


def fight(units, foe, dice):
    return city.Fought(0, foe, Side((), 0, units), (3,) * foe.dice, dice)


def points(seat):
    return city.Scored(seat, 3, city.Why.CUBES)


BUILT, PIECE = got(lab.Why.BUILT), got(stage.Why.BUILT, "event")
REMOVED = Moved(0, Place("event", 0), Place("discards"), stage.Why.REMOVED)
BEATEN = city.HeroBeaten(HERO, 0, None), city.HeroBeaten(OTHER_HERO, 0, None)
SCHEME, RIVALS_SCHEME = (city.SchemeConducted(0, Conducted(seat, 0)) for seat in (0, 1))
CAPED, GANG = Side((), hero=HERO), Side((), 1, (1, 2))

DEEDS = {
    **{(id, "win"): (game(), game(winners=(1,))) for id in GAMES},
    ("suet", "block-a-block"): (
        game(ANSWER, lab.Blocked(BLOCK)),
        game(ANSWER, lab.Blocked(ATTACK)),
        game(ANSWER),
    ),
    ("suet", "theft"): (
        game(got(lab.Why.STOLEN)),
        game(got(lab.Why.STOLEN, "hand")),
        game(got(lab.Why.STOLEN, seat=1)),
    ),
    ("suet", "two-builds"): (game(BUILT, BUILT), game(BUILT, lab.TurnBegan(0), BUILT)),
    ("suet", "battered"): (game(BROKE, BROKE), game(BROKE), game(BROKE, BROKE, winners=(1,))),
    ("suet", "cheats"): (game(labs=labs(2, cheat=0)), game(labs=labs(1, 4, cheat=0)), game(labs=labs(4))),
    ("suet", "close"): (game(labs=labs(4, 3)), game(labs=labs(4, 2))),
    ("event-master", "rivals-turn"): (game(stage.TurnBegan(1)), game(stage.TurnBegan(1), stage.TurnBegan(0))),
    ("event-master", "full-crew"): (crew(3), crew(2)),
    ("event-master", "no-crew"): (game(got(stage.Why.HIRED, seat=1)), game(got(stage.Why.HIRED))),
    ("event-master", "two-builds"): (
        game(PIECE, PIECE),
        game(PIECE, stage.TurnBegan(0), PIECE),
    ),
    ("event-master", "peek"): (game(stage.Peeked(0, 1, 0)), game(stage.Peeked(1, 0, None))),
    ("event-master", "second-thoughts"): (game(REMOVED), game(), game(REMOVED, winners=(1,))),
    ("bad-guys", "hero"): (
        game(fight((VILLAIN,), CAPED, (4,))),
        game(fight((VILLAIN,), CAPED, (3,))),
        game(fight((VILLAIN, 1), CAPED, (4, 4))),
    ),
    ("bad-guys", "two-heroes"): (game(BEATEN[0], BEATEN[1]), game(BEATEN[0], ROUNDS[0], BEATEN[1])),
    ("bad-guys", "underdog"): (
        game(fight((1,), GANG, (7,))),
        game(fight((1,), GANG, (5,))),
        game(fight((1, 2), GANG, (6, 6))),
    ),
    ("bad-guys", "schemes"): (game(SCHEME, SCHEME, SCHEME), game(SCHEME, SCHEME, RIVALS_SCHEME)),
    ("bad-guys", "auction"): (game(city.AuctionWon(0, 0, 1)), game(city.AuctionWon(1, 0, 1))),
    ("bad-guys", "comeback"): (
        game(*ROUNDS[:2], points(1), *ROUNDS[2:]),
        game(*ROUNDS[:3], points(1), ROUNDS[3]),
    ),
}


def record(*outings, **more):
    return Record(frozenset(GAMES), outings, **more)


def win(game="suet", rival="normal", character="", is_won=True):
    return Outing(game, is_won, (Player(rival),), None, character, 0)


def tries(*days, **more):
    starts = (datetime.fromisoformat("2027-03-01T12:00Z") + timedelta(day) for day in days)
    return tuple(Try("suet", start.date(), start, WON, **more) for start in starts)


def stars(count, game="suet"):
    return tuple((game, str(star // 3)) for star in range(count))


DEEDS |= {
    ("", "graduate"): (record(learnt=frozenset(GAMES)), record(learnt=frozenset(["suet"]))),
    ("", "all-rounder"): (record(*map(win, GAMES)), record(*(win(id, is_won=id != "suet") for id in GAMES))),
    ("", "hard"): (record(win(rival="hard:bully")), record(win(), win(rival="hard", is_won=False))),
    ("", "hat-trick"): (
        record(win(), win(), win()),
        record(win(), win(rival="easy"), win(), win(is_won=False), win()),
    ),
    ("", "disguises"): (
        record(*(win(character=it) for it in "abcd")),
        record(win(), *(win(character=it) for it in "abcc")),
    ),
    ("", "unaided"): (
        record(tries=tries(0)),
        record(tries=tries(0, used_hints=True) + tries(1, used_undo=True)),
    ),
    ("", "daily-streak"): (record(tries=tries(0, 1, 2)), record(tries=tries(0, 1, 3))),
    ("", "three-stars"): (record(starred=stars(3)), record(starred=stars(2) + stars(2, "bad-guys"))),
    ("", "constellation"): (record(starred=stars(30)), record(starred=stars(29) + stars(9, "bad-guys"))),
}
EVERY = {(id, each.id): each for id in GAMES for each in GAMES[id].achievements} | {
    ("", each.id): each for each in GENERAL
}


@pytest.mark.parametrize("key", EVERY, ids="/".join)
def test_the_deed_earns_it_and_a_near_miss_does_not(key):
    deed, *near_misses = DEEDS[key]
    assert EVERY[key].holds(deed)
    assert not any(map(EVERY[key].holds, near_misses))


def test_wins_from_before_there_were_achievements_earn_what_they_prove():
    achievements.catch_up("Zoë", record(win(rival="hard")))
    assert (achievements.earned("Zoë"), achievements.earned("")) == ({("suet", "win"), ("", "hard")}, set())
