"""What the card tables do with the room that they have."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.art import cards, fonts
from game.art.cards import ASPECT, Face, Lettering
from game.art.painter import around
from game.art.palette import GOLD, RED
from game.content.words import translated, use_language
from game.games import find_game
from game.games.event_master.art import OBJECTIVE_BACK
from game.rules.hands import hand_of
from game.storage.settings import Language, TextSize
from game.ui.canvas import Canvas
from game.ui.pointer import Pointer
from game.ui.widgets.arrow import arrow_between
from tests.games.event_master.rules.table import event_master, pieces
from tests.games.suet.rules.table import suet
from tests.matches import begin, from_position
from tests.ui.looking import area
from tests.ui.sight import check_fits, check_targets_are_hit

FOUR, SMALL, WIDE = "human,easy,easy,easy", (1280, 720), (1720, 720)
HANDS = {
    "suet": [
        "block",
        "look",
        "take-2",
        "quick-break",
        "green",
        "purple",
        "draw-two",
        "cheat",
        "break",
        "repair",
    ],
    "event-master": ["blown-fuse", "leaked-brief", "sponsors-gift", "runner", "delay", *pieces("2111")],
}
either_game = pytest.mark.parametrize("game", HANDS)


def sit(window, game, count=4, size=SMALL, **settings):
    table = {"suet": suet, "event-master": event_master}[game](players=4, hands=[HANDS[game][:count]])
    return window(size=size, **settings).sit(from_position(game, table.state, FOUR))


def faces_in(driver, rect):
    return [card for card in driver.cards if isinstance(card.side, Face) and rect.collidepoint(card.at)]


def words_of(driver, card):
    """Each line that is printed on a card, with where it lies on the table and its size there."""
    sheet = cards.draw_side(card.side, card.width, driver.app.canvas.scale)
    zoom, corner = card.width / sheet.rect.w, around(card.at, card.width, card.width * ASPECT).topleft
    return [
        (line.text, FRect([side * zoom for side in line.rect]).move(corner), line.style.size * zoom)
        for line in sheet.written
    ]


def check_names_show(driver, rect, count):
    shown = faces_in(driver, rect)
    assert len(shown) == count
    for index, card in enumerate(shown):
        above = [around(each.at, each.width, each.width * ASPECT) for each in shown[index + 1 :]]
        words = " ".join(text for text, at, _ in words_of(driver, card) if at.collidelist(above) < 0)
        face = card.side
        assert face.name in words or (not face.caption and face.banner in words), words


@either_game
@pytest.mark.parametrize("count", [5, 7, 10])
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_tm06_every_card_of_a_big_hand_shows_its_name(window, game, count, language):
    driver = sit(window, game, count, language=language)
    check_names_show(driver, area(driver, hand_of(0)), count)
    check_targets_are_hit(driver.app.canvas, driver.screen)


@pytest.mark.parametrize("count", [5, 8, 12])
def test_tm06_every_card_of_a_big_market_shows_its_name(window, count):
    table = suet(players=4, hands=[["block"]])
    table.state.market = list(range(count))
    driver = window().sit(from_position("suet", table.state, FOUR))
    check_names_show(driver, driver.table.board.layout.market, count)


@pytest.mark.parametrize(
    "lines",
    [
        ("Pirítós-", "reaktor"),
        ("Bűntudat-", "sugár"),
        ("Körlevél-", "torony"),
        ("Vissza-", "küldés"),
        ("Repos-", "sessed"),
    ],
)
@pytest.mark.usefixtures("_display")
def test_tm06_a_word_too_long_for_its_card_is_hyphenated(lines):
    assert fonts.wrap("".join(lines).replace("-", ""), fonts.narrow(13), 55, 1) == lines


@either_game
@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize("width", [58, 72, 92])
def test_tm06_no_name_on_a_crowded_small_card_breaks_without_a_hyphen(game, language, width):
    use_language(language)
    for card in find_game(game).art.cards_of(translated(find_game(game).load_pack())):
        face = replace(card.face, lettering=Lettering(crowded=True))
        if card.back != OBJECTIVE_BACK:
            printed = " ".join(line.text for line in cards.draw_side(face, width, 1).written)
            assert printed.replace("- ", "").replace("-", "") == (face.caption or face.banner).replace(
                "-", ""
            )


@either_game
def test_the_text_size_reaches_the_cards_in_the_hand_at_once(window, game):
    def rules_size():
        card = faces_in(driver, area(driver, hand_of(0)))[0]
        return next(size for text, _, size in words_of(driver, card) if card.side.text.startswith(text))

    driver = sit(window, game)
    usual = rules_size()
    driver.app.change_settings(text_size=TextSize.LARGEST)
    driver.settle()
    assert rules_size() >= 1.25 * usual
    check_fits(driver.app.canvas)


@pytest.mark.slow
@either_game
@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("language", ["en", "hu"])
@pytest.mark.parametrize("lettering", [Lettering(1, True), Lettering(1.3), Lettering(1.3, True)], ids=str)
@pytest.mark.parametrize("scale", [1, 2])
def test_tm06_no_lettering_cuts_a_word_or_runs_off_a_card(game, language, lettering, scale):
    use_language(language)
    for card in find_game(game).art.cards_of(translated(find_game(game).load_pack())):
        if lettering.crowded and card.back == OBJECTIVE_BACK:  # it never lies in a hand
            continue
        sheet = cards.draw_side(replace(card.face, lettering=lettering), 150, scale)
        printed = " ".join(line.text for line in sheet.written)
        words = [*printed.split(), *printed.replace("- ", "").split(), *printed.replace("- ", "-").split()]
        assert set(f"{card.face.name} {card.face.banner} {card.face.text}".split()) <= set(words)
        assert all(sheet.rect.inflate(4, 4).contains(line.rect) for line in sheet.written)


def test_the_text_size_reaches_the_objective(window):
    def sizes(text_size):
        driver = sit(window, "event-master", text_size=text_size)
        checklist = driver.table.board.layout.checklist
        return [line.style.size for line in driver.app.canvas.written if checklist.contains(line.rect)]

    usual, largest = sizes(TextSize.NORMAL), sizes(TextSize.LARGEST)
    assert min(large / small for small, large in zip(usual, largest, strict=True)) > 1.1


@either_game
def test_tm07_an_ultrawide_window_has_larger_cards_and_a_log_of_full_height(window, game):
    def measures(size):
        driver = sit(window, game, size=size)
        check_fits(driver.app.canvas)
        return faces_in(driver, area(driver, hand_of(0)))[0].width, driver.table.board.common_areas.log

    (usual, _), (wide, log) = measures(SMALL), measures(WIDE)
    assert wide > usual
    assert log.bottom > 700


@pytest.mark.parametrize("size", [SMALL, WIDE], ids=str)
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_the_picked_objective_covers_no_words(window, size, language):
    driver = window(size=size, language=language)
    driver.sit(begin("event-master", "human,human", options={"first": 1}))
    driver.click(driver.screen["targets"][0]["at"])
    picked = driver.settle().table.board.layout.events[0].objective.rect
    assert any(picked.collidepoint(card.at) for card in driver.cards)
    assert [line.text for line in driver.app.canvas.written if line.rect.colliderect(picked)] == []


@either_game
@pytest.mark.parametrize("size", [SMALL, WIDE], ids=str)
def test_tm10_an_arrow_to_anywhere_is_unbroken_and_crosses_no_words_or_cards(window, game, size):
    driver = sit(window, game, size=size)
    layout, written = driver.table.board.layout, driver.app.canvas.written
    played = around((layout.stage if game == "suet" else layout.guidance).center, 150, 210)
    faces = [around(each.at, each.width, each.width * ASPECT) for each in driver.cards if each.label]
    targets = [rect for place, rect in layout.areas.items() if place.zone in ("lab", "event", "discards")]
    assert len(targets) == 5
    for target in targets:
        canvas = Canvas(size, Pointer())
        canvas.written = written
        arrow_between(canvas, played, target, RED, [played, *faces])
        *dots, head = (FRect(rect) for _, rect in canvas.layers)
        assert head.colliderect(target)
        assert dots[0].inflate(40, 40).colliderect(played)
        for dot, following in zip(dots, [*dots[1:], head], strict=True):
            assert dot.inflate(-6, -6).collidelist([*faces, *(line.rect for line in written)]) < 0
            assert dot.inflate(24, 24).colliderect(following)


@pytest.mark.usefixtures("_display")
def test_tm10_an_arrow_leaves_by_the_side_rather_than_creep_round_its_card():
    canvas, card = Canvas(SMALL, Pointer()), FRect(780, 180, 150, 210)
    arrow_between(canvas, card, FRect(356, 8, 338, 160), RED, [card])
    assert all(FRect(rect).centerx < card.left for _, rect in canvas.layers)


@either_game
def test_tm10_an_arrow_lies_over_the_prompt(window, game, monkeypatch):
    driver = sit(window, game)
    board = driver.table.board
    monkeypatch.setattr(
        board, "arrows", lambda: [(FRect(700, 200, 100, 140), FRect(700, 560, 100, 140), GOLD)]
    )
    driver.move((2, 2))
    prompt = board.common_areas.prompt
    surface, row = driver.app.window.surface, range(int(prompt.y) + 6, int(prompt.y) + 22)
    assert any(
        surface.get_at((x, y))[:3] == (*bytes.fromhex(GOLD[1:]),) for y in row for x in range(700, 900)
    )
