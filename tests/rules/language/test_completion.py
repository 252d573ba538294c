"""What the workshop offers for a line, and where it says a mistake is."""

import random
from dataclasses import fields

import pytest

from game.content.words import use_language
from game.games import GAMES
from game.games.bad_guys.rules.pack import Scheme, Weakness
from game.games.event_master.rules.pack import Employee
from game.games.suet.rules.pack import Action, End
from game.rules.language import piles
from game.rules.language.completion import HOW_MANY, WHAT, Completion
from game.rules.language.scripts import Scripted
from game.rules.language.slots import Holds, Slot
from game.rules.language.vocabulary import Language

EFFECTS, COST = Slot.of(Action, "effects"), Slot.of(Action, "cost")
ODD_WORDS = ", ( ) . if then or either else may to per not they it 2 99 -1 d6 roll [ } İß ½ 🎲 `"


def slots_of(game):
    kinds = dict.fromkeys(type(each) for each in GAMES[game].load_pack().scripted)
    kinds = [*(each for each in kinds if issubclass(each, Scripted)), *[End] * (game == "suet")]
    return [slot for kind in kinds for field in fields(kind) if (slot := Slot.of(kind, field.name))]


def at_end(slot, line):
    return Completion(slot, line, len(line))


def follow(slot, *picks):
    line, caret = "", 0
    for menu, words in picks:
        (offer,) = (each for each in Completion(slot, line, caret).offers(menu) if each.words == words)
        line, caret = offer.line, offer.caret
    return line


def wander(game, seed, walks):
    chance, slots = random.Random(seed), slots_of(game)
    assert {each.holds for each in slots} == {*Holds}
    for slot in (slots[walk % len(slots)] for walk in range(walks)):
        line, caret = "", 0
        for _ in range(7):
            completion = Completion(slot, line, caret)
            if line and chance.random() < 0.1:
                line = completion.without_part
                assert len(line) < len(completion.line)
                caret = len(line)
                if slot.mistake(line):  # what is left says `it` or `they` of the part that went
                    assert slot.mistake(line).cause.startswith(("`it` needs", "`they` needs")), line
                    break
                continue
            offer = chance.choice(completion.offers(chance.choice(completion.menus)))
            line, caret = offer.line, chance.choice([offer.caret, chance.randint(0, len(offer.line))])
            assert slot.mistake(line) is None, (completion.line, offer)
            assert offer.is_chosen or offer.meaning.lstrip("…") in slot.reading(line), offer


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_following_offers_at_random_gives_lines_that_parse(game):
    wander(game, seed=1, walks=6)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_and_so_it_does_in_every_place_of_every_kind_of_card(game):
    wander(game, seed=2, walks=30)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_that_a_game_defines_is_offered_somewhere(game):
    slots = slots_of(game)
    language = slots[0].language
    offered = {(slot.holds, each.words) for slot in slots for each in at_end(slot, "").offers(WHAT)}
    assert offered >= {
        *((Holds.EFFECTS, name) for name, verb in language.verbs.items() if verb.listed),
        *((Holds.POWERS, name) for name in language.powers),
        *((Holds.MOMENT, name) for name in language.moments),
        *((Holds.CONDITION, name) for name in (*language.nouns, *language.facts)),
    }


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_anything_may_be_typed_and_a_mistake_always_has_words_to_mark(game):
    chance, slots = random.Random(3), slots_of(game)
    language = slots[0].language
    words = [*language.verbs, *language.nouns, *language.powers, *language.moments, *language.facts]
    odds = ODD_WORDS.split()
    for _ in range(60):
        slot = chance.choice(slots)
        line = " ".join(
            chance.choice(chance.choice([words, odds, odds])) for _ in range(chance.randint(1, 6))
        )
        line = line[: len(line) - chance.randrange(3)]
        completion = Completion(slot, line, chance.randint(0, len(line)))
        offers = [*completion.matches, *completion.offers(chance.choice(completion.menus or [WHAT]))]
        assert all(each.meaning and each.caret <= len(each.line) for each in offers), line
        assert len(completion.without_part) <= len(line)
        if mistake := slot.mistake(line):
            assert line[slice(*mistake.span)].strip(), line


def test_no_line_of_a_shipped_card_is_taken_for_a_mistake():
    packs = (game.load_pack(path) for game in GAMES.values() for path in (None, game.expansion))
    for design in (each for pack in packs for each in pack.scripted if isinstance(each, Scripted)):
        for field in fields(design):
            if slot := Slot.of(type(design), field.name, design.when):
                assert slot.mistake(getattr(design, field.name)) is None, design.name


def test_a_new_verb_appears_by_itself():
    language = Language({})
    piles.teach(language, {})
    language.verb("juggle", "juggle {n} ball{s}", counted=True, most=3)(lambda *_: None)
    slot = Slot(language, Holds.EFFECTS)
    assert "Juggle one ball." in [each.meaning for each in at_end(slot, "").offers(WHAT)]
    assert [each.line for each in at_end(slot, "draw, jug").matches] == ["draw, juggle "]
    assert [each.words for each in at_end(slot, "juggle").offers(HOW_MANY)] == ["1", "2", "3", "d6"]


@pytest.mark.parametrize(
    ("slot", "picks", "line"),
    [
        (COST, [(WHAT, "discard")], "discard 1"),
        (
            EFFECTS,
            [
                (WHAT, "break"),
                ("Which kind", "blue"),
                ("Whose", "the leader's"),
                (HOW_MANY, "2"),
                ("Which kind", "red"),
            ],
            "break 2 of the leader's red or blue components",
        ),
        (
            EFFECTS,
            [(WHAT, "draw"), ("Who does it", "each rival"), ("Then…", "then repair")],
            "each rival draws 1, then repair",
        ),
        (
            EFFECTS,
            [(WHAT, "draw"), ("Or instead…", "or repair"), ("Or instead…", "or break")],
            "either draw 1 or repair or break",
        ),
        (
            EFFECTS,
            [(WHAT, "draw"), ("For each…", "per component"), ("Which kind", "broken")],
            "draw 1 per broken component",
        ),
        (EFFECTS, [(WHAT, "repair"), ("By choice or chance", "may discard 1 to")], "may discard 1 to repair"),
        (
            EFFECTS,
            [(WHAT, "repair"), ("By choice or chance", "if roll 4+ then"), ("Otherwise…", "else discard")],
            "if roll 4+ then repair else discard 1",
        ),
        (
            Slot.of(Action, "only-if"),
            [(WHAT, "card"), ("More or fewer", "no"), ("Which player", "a rival")],
            "a rival has no cards",
        ),
        (
            Slot.of(End, "when"),
            [(WHAT, "build"), ("Which player", "a rival"), ("How often", "once")],
            "a rival builds once a turn",
        ),
        (
            Slot.of(End, "power"),
            [(WHAT, "bigger-hand"), (HOW_MANY, "1"), ("Only if…", "if leading")],
            "bigger-hand 1 if leading",
        ),
    ],
)
def test_menus_write_what_a_person_would(slot, picks, line):
    assert follow(slot, *picks) == line


def test_only_what_the_place_allows_is_offered():
    assert "block" not in [each.words for each in at_end(EFFECTS, "").offers(WHAT)]
    assert "d6" not in [each.words for each in at_end(COST, "discard").offers(HOW_MANY)]
    after_a_moment = Slot.of(End, "effects", when="my Component breaks")
    assert "it" in [each.words for each in at_end(after_a_moment, "repair").offers(HOW_MANY)]
    assert "it" not in [each.words for each in at_end(EFFECTS, "repair").offers(HOW_MANY)]
    assert Slot.of(Weakness, "when").holds is Holds.CONDITION
    assert Slot.of(Scheme, "also") is None


def test_the_rest_of_a_line_stays_as_it_was_written():
    line = "Break a rival's Component; draw two cards, then Repair"
    offers = Completion(EFFECTS, line, line.index("two")).offers(HOW_MANY)
    assert [each.words for each in offers if each.is_chosen] == ["2"]
    assert offers[2][1:3] == ("Draw three cards.", "Break a rival's Component; draw 3, then Repair")


@pytest.mark.parametrize(
    ("typed", "finished"),
    [
        ("bre", "break "),
        ("steal co", "steal-component "),
        ("break a rival's Comp", "break a rival's component "),
        ("break the le", "break the leader "),
        ("each ri", "each rival "),
        ("eit", "either "),
        ("either dr", "either draw "),
        ("if my-t", "if my-turn "),
        ("brake, rep", "brake, repair "),
    ],
)
def test_a_word_is_finished(typed, finished):
    assert at_end(EFFECTS, typed).matches[0].line == finished


def test_offers_are_read_and_sought_in_the_players_language():
    use_language("hu")
    assert at_end(EFFECTS, "").offers(WHAT)[0].meaning.startswith("Húzz")
    assert at_end(EFFECTS, "húz").matches[0].line == "draw 1"


@pytest.mark.parametrize(
    ("line", "blamed", "mended"),
    [
        ("draw 2, then Brake", "Brake", "draw 2, then break"),
        ("break a rival's purpel Component", "purpel", "break a rival's purple Component"),
        ("draw, then steal 2 componnts", "steal 2 componnts", "draw, then steal-component 2"),
        ("brake the leader's Component", "brake", "break the leader's Component"),
        ("draw 12, discard 1", "12", ""),
        ("draw 2 or repair", "or", ""),
        ("break red, draw red", "red", ""),
        ("draw 1, then", "then", ""),
        ("draw, they discard, repair", "they", ""),
        ("repair, if roll 9 then draw, break", "if roll 9", ""),
    ],
)
def test_a_mistake_is_found_in_its_place(line, blamed, mended):
    mistake = EFFECTS.mistake(line)
    assert mistake.span == (line.rindex(blamed), line.rindex(blamed) + len(blamed))
    assert mistake.mended == mended


@pytest.mark.parametrize(
    ("line", "word", "left"),
    [
        ("break, then draw 2", "draw", "break"),
        ("break, then draw 2", "break", "draw 2"),
        ("break, then draw 2, then repair", "draw", "break, then repair"),
        ("either draw or repair", "repair", "draw"),
        ("break, then if my-turn then draw", "my-turn", "break, then draw"),
        ("if my-turn then draw 1 per card", "draw", ""),
        ("draw 1 per card, repair", "card", "draw 1, repair"),
    ],
)
def test_a_part_is_removed_with_its_joining_words(line, word, left):
    assert Completion(EFFECTS, line, line.index(word) + 1).without_part == left


def test_a_power_is_removed_with_its_condition():
    line = "bigger-hand 1 per card if leading, open-hand"
    assert Completion(Slot.of(End, "power"), line, 1).without_part == "open-hand"


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("suet", ["discard", "break", "discard-random"]),
        ("event-master", ["discard", "discard-random", "skip-turn"]),
        ("bad-guys", ["spend", "lose-points", "lose-token"]),
    ],
)
def test_a_cost_is_offered_prices_first(game, first):
    slot = next(each for each in slots_of(game) if each.holds is Holds.COST)
    assert [each.words for each in at_end(slot, "").offers(WHAT)][:3] == first


def test_a_verb_is_first_offered_with_an_amount_that_makes_sense():
    lines = {each.words: each.line for each in at_end(EFFECTS, "").offers(WHAT)}
    assert [lines[each] for each in ("draw", "arrange", "draw-until")] == [
        "draw 1",
        "arrange 3",
        "draw-until 5",
    ]


@pytest.mark.parametrize("line", ["draw-on-build", "Draw on build", "wild, draw-on-build"])
def test_format_1s_trigger_among_the_abilities_reads_as_its_card_does(line):
    slot = Slot.of(Employee, "ability")
    assert slot.mistake(line) is None
    assert slot.reading(line) == Employee(name="Buyer", ability=line).text
    assert all(slot.mistake(each.line) is None for each in at_end(slot, line).offers(WHAT))
    assert Slot.of(Employee, "effects").mistake(line)
    assert slot.mistake(f"{line}, wlid").mended == f"{line}, wild"
