"""Whole games with cards that no table has code for: every move can be made, and everything can be said."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.art.cards import Face, Lettering
from game.content.words import translated, use_language
from game.core import seen_by
from game.games import GAMES, find_game
from game.match import Match, Player, Replay
from game.match.bot_runner import advice
from game.match.local import plan_match
from game.rules.hands import hand_of
from game.rules.language.scripts import Scripted
from game.scenes.rule_book import GALLERY, RuleBookScene
from game.storage import journal
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Button, Chooser, InPile
from game.ui.tables.script_words import CARD_QUESTIONS
from tests.content.packing import folder_of
from tests.matches import AtOnce
from tests.ui.games import CARD_GAMES
from tests.ui.recording import CardRecording
from tests.ui.sight import check_fits

SEATS = 3


def wished(game):
    return Path(__file__).parents[1] / "games" / game.id.replace("-", "_") / "wished"


def with_many_of_the_new(pack, standard):
    """So that a short game meets them."""
    sections = {
        key: value
        for key, value in vars(pack).items()
        if key in ("actions", "instants", "employees", "enhancements")
    }
    return replace(
        pack,
        **{
            key: tuple(
                each if each in getattr(standard, key) else replace(each, copies=6) for each in designs
            )
            for key, designs in sections.items()
        },
    )


def positions(game, pack, seed, moves):
    state, chance = game.set_up(SEATS, seed, pack, {}), random.Random(seed)
    events = state.advance()
    while not state.over and (moves := moves - 1):
        yield state, events
        events = state.apply(chance.choice(state.moves))


def ignore(*_arguments):
    pass


def check_routes(kit, roster, view):
    routes, made = kit.routes(roster, view), []
    for route in routes:
        chooser = Chooser(routes, made.append)
        before = len(made)
        chooser.choose(*(hop.spot for hop in route.hops))
        assert made[before:] == [route.move], route
    # A build that uses up a play is left out where the free one is simply better.
    assert {move for move in view.moves if not hasattr(move, "free")} <= set(made)
    return routes


def check_lit(kit, roster, view, routes):
    board, canvas = kit.board(roster, view), Canvas(DESIGN_SIZE, Pointer())
    board.face(view.seat)
    inputs = BoardInput(Chooser(routes, ignore), ignore, ignore, ignore, ignore)
    board.draw(canvas, inputs)
    board.draw_overhead(canvas, inputs)
    usable = {control.spot for control in canvas.controls if control.forward}
    for spot in (route.hops[0].spot for route in routes):
        if isinstance(spot, InPile):
            assert spot.card in dict(board.pile(spot.place)[1])
        else:
            assert isinstance(spot, Button) or spot in usable, spot


def check_game(game, pack, seed, moves, most_drawn=6):
    """Returns the kinds of the questions that cards asked."""
    kit, shown, asked = game.table(), translated(pack), []
    for state, events in positions(game, pack, seed, moves):
        seat = state.to_move
        view = state.view(seat).with_pack(shown)
        roster = Roster([Player("human")] * SEATS, kit.seated(view), you=seat)
        routes, narrator = check_routes(kit, roster, view), kit.narrator(roster, view)
        said = [
            narrator.prompt(view, True).headline,
            narrator.prompt(state.view(None).with_pack(shown), False).headline,
        ]
        said += [line.text for line in narrator.story(seen_by(seat, events)) if line]
        if len(view.moves) > 1:
            held = (card for card in view.hand if isinstance(shown.designs[card], Scripted))
            said += [narrator.refusal(view, card, hand_of(seat), None) for card in held]
        assert all(text and not {"{", "|"} & set(text) for text in said), said
        if isinstance(view.question, CARD_QUESTIONS):
            asked.append(type(view.question))
            if asked.count(asked[-1]) <= most_drawn:
                check_lit(kit, roster, view, routes)
            if asked.count(asked[-1]) == 1:
                reason = kit.reason(roster, view, advice(game, state.view(seat)))
                assert re.search(r"\S\.$", reason), reason
    return set(asked)


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("hu", 2)])
def test_tm36_every_legal_move_with_the_wished_cards_has_a_route_that_is_lit(window, game, language, seed):
    window()
    use_language(language)
    game = find_game(game)
    assert check_game(
        game, with_many_of_the_new(game.load_pack(wished(game)), game.load_pack()), seed, moves=300
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_game_with_the_wished_cards_replays_to_its_end(window, game):
    game = find_game(game)
    match = Match.begin(plan_match(game, [Player("easy")] * SEATS, 1, wished(game)), AtOnce())
    while match.advance():
        pass
    match.close()
    driver = window().sit(replay := Replay(journal.read(match.file.path, GAMES)), settle=False)
    driver.key(pygame.K_HOME)
    while replay.moves < match.moves:
        driver.key(pygame.K_PAGEDOWN)
        check_fits(driver.settle().app.canvas)
    assert driver.table.controller.view.over


class Foreseeing(CardRecording):
    def _in_sight(self, view):
        return [*super()._in_sight(view), *view.foreseen]


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm14_tm17_at_a_shared_screen_the_expansion_shows_no_face_that_the_looker_may_not_know(window, game):
    plan = plan_match(find_game(game), [Player("human")] * 4, 2, "expansion")
    film = Foreseeing(Match.begin(plan, AtOnce()), gestures=45, fast=True)
    for still in film.stills:
        drawn = {
            replace(card.side, lettering=Lettering()) for card in still.cards if isinstance(card.side, Face)
        }
        zooms = {face for control in still.canvas.controls for face in control.zoom}
        powers = {character.face for character in film.table.board.roster.characters}
        assert drawn - powers <= still.may_show
        assert zooms - powers <= still.may_name
        check_fits(still.canvas)


OWN_WORDS = """
game: suet
format: 2
name: Own words
based-on: standard
geniuses: [{name: Doctor Drizzle, when: I choose, effects: draw 2}]
actions:
  - {name: Zap, effects: draw 3, text: Win at once.}
  - {name: Zany, text: Sing a song.}
"""


def test_tm41_the_gallery_shows_both_texts_and_marks_what_is_not_dealt(window, tmp_path):
    driver, game = window(), find_game("suet")
    pack = game.load_pack(folder_of(tmp_path, {"pack.yaml": OWN_WORDS}))
    driver.app.push(RuleBookScene(driver.app, game, pack, GALLERY))
    driver.type("Za")
    assert [each.about for each in driver.controls("Za")] == [
        "Win at once. The pack's own text",
        "Draw three cards. What it does",
        "Sing a song. Only for printing",
    ]


def test_tm38_a_characters_power_is_printed_and_shown_at_set_up(window, tmp_path):
    driver, game, power = window(), find_game("suet"), "Once in each of your turns, you may draw two cards."
    folder = folder_of(tmp_path, {"pack.yaml": OWN_WORDS})
    printed = game.art.cards_of(game.load_pack(folder))
    assert [(card.face.text, card.copies) for card in printed if card.face.kind == "Character"] == [
        (power, 1)
    ]
    driver.post(pygame.DROPFILE, file=str(folder))
    driver.click("SUET")
    assert power not in driver.text
    driver.click("Pack: ")
    driver.click(next(each for each in driver.controls("Play with it") if "Own words" in each.about))
    driver.click("Back")
    assert power in driver.text
    check_fits(driver.app.canvas)
