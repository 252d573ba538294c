"""The card games' bots know no verb, power or card, so a new verb needs only its rule."""

import ast
from itertools import repeat
from pathlib import Path

import pytest

import game
from game.games.event_master.rules import pack as em_pack
from game.games.event_master.rules.events import Why
from game.games.event_master.rules.pieces import AtPiece
from game.games.suet.rules import pack as suet_pack
from game.games.suet.rules.nouns import COMPONENT, is_whole
from game.rules.language.vocabulary import Verb
from tests.bots.playing import play_turn
from tests.games.event_master.rules import table as em
from tests.games.suet.rules import table as su

each_bot = pytest.mark.parametrize("kind", ["normal", "hard"])


@pytest.fixture
def inverter(monkeypatch):
    """A SUET pack with an Action that repairs one's broken Components, and breaks the whole ones."""

    def invert(state, cast, at, amount):
        for part in COMPONENT.find(state, at.seat):
            state.set_broken(part, is_whole(state, cast, part), at.seat)

    monkeypatch.setitem(
        suet_pack.LANGUAGE.verbs, "invert", Verb("invert", "turn over your Components", invert)
    )
    return su.pack_with(suet_pack.Action(name="Novelty", effects="invert"))


@pytest.fixture
def striker(monkeypatch):
    """An Event Master pack with an Action that discards one's two newest pieces."""

    def strike(state, cast, at, amount):
        for piece in state.events[at.seat][-2:]:
            state.scrap(AtPiece(at.seat, piece.number), Why.DISCARDED)

    monkeypatch.setitem(
        em_pack.LANGUAGE.verbs, "strike", Verb("strike", "discard your two newest pieces", strike)
    )
    return em.pack_with("Novelty", "strike")


def plays_the_novelty(game_id, table, kind):
    moves = play_turn(game_id, table, kind, repeat(0))
    return any(type(move).__name__ == "Play" and table.name(move.card) == "novelty" for move in moves)


@each_bot
def test_a_new_suet_verb_is_played_when_it_wins(inverter, kind):
    table = su.suet(
        hands=[["break", "novelty"]], labs=[[f"broken {each}" for each in su.COLOURS], ["red"]], pack=inverter
    )
    assert plays_the_novelty("suet", table, kind)
    assert table.state.winners == (0,)


@each_bot
@pytest.mark.parametrize("hand", [["novelty"], ["novelty", "break"]])
def test_a_new_suet_verb_is_left_alone_when_it_harms(inverter, kind, hand):
    table = su.suet(hands=[hand], labs=[["red", "blue", "broken green"], ["red"]], pack=inverter)
    assert any(
        type(move).__name__ == "Play" and move.card == table.card("novelty") for move in table.state.moves
    )
    assert not plays_the_novelty("suet", table, kind)


@each_bot
def test_a_new_event_master_verb_is_played_when_it_wins(striker, kind):
    events = [[*em.pieces("3213"), "sound", "light"]]
    table = em.event_master(hands=[["video", "novelty"]], events=events, pack=striker)
    assert plays_the_novelty("event-master", table, kind)
    assert table.state.winners == (0,)


@each_bot
@pytest.mark.parametrize("built", ["3212", "2110"])
def test_a_new_event_master_verb_is_left_alone_when_it_harms(striker, kind, built):
    table = em.event_master(hands=[["novelty"]], events=[em.pieces(built)], pack=striker)
    assert any(type(move).__name__ == "Play" for move in table.state.moves)
    assert not plays_the_novelty("event-master", table, kind)


VOCABULARIES = (em_pack.Purpose,)
WAYS_TO_ASK = {"LANGUAGE", "verb", "verbs", "effects", "grants", "does", "repairs", "cheats"}
WAYS_TO_ASK |= {"ability", "ability_of", "ability_on", "employs", "power_of", "has", "end_of", "name", "text"}


def names_in(source):
    """Whatever in it names a verb, a power or a card, or asks the rules for one."""
    words = {each.__name__ for each in VOCABULARIES} | {word.name for each in VOCABULARIES for word in each}
    ends = [end for card in su.PACK.enhancements for end in (card.enhancement, card.hindrance)]
    cards = {getattr(each, "name", None) for each in (*su.PACK.designs, *ends, *em.PACK.designs)} - {None}
    keywords = {word.lower().replace("_", "-") for word in words if "_" in word}
    for language in em_pack.LANGUAGE, suet_pack.LANGUAGE:
        keywords |= {name for name in (*language.verbs, *language.powers) if "-" in name}
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Name(id=word) | ast.alias(name=word) if word in words:
                yield word
            case ast.Attribute(attr=word) if word in words | WAYS_TO_ASK:
                yield word
            case ast.Constant(value=str(word)) if word in words | cards | keywords:
                yield word


def test_no_card_game_bot_names_a_verb_a_power_or_a_card():
    root = Path(game.__file__).parent
    folders = "bots", "games/suet/bots", "games/event_master/bots"
    files = [path for folder in folders for path in (root / folder).rglob("*.py")]
    assert len(files) > len(folders)
    assert [(path.name, word) for path in files for word in names_in(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "source", ["state.LANGUAGE", "'take-piece'", "design.effects", "'Quick Break'", "'steal-card'"]
)
def test_the_search_for_names_finds_them(source):
    assert list(names_in(source))
