"""The standard box, and what the schema of a pack accepts and refuses."""

from collections import Counter
from dataclasses import replace

import pytest

from game.content import keyword_of
from game.core import BadFile
from game.games.event_master.rules.pack import Effect, Kind, Needs, Verb
from tests.games.event_master.rules.table import BOOK, PACK
from tests.rules.tables import edit_pack

DIGITS = """
    3213/3212/3112 3132/3122/3121 3312/2312/2311 3231/2231/2131 3123/2123/2113
    2331/2321/1321 2313/2213/1213 2133/2132/1132 1323/1322/1312 1332/1232/1231
"""
FIRST_NEEDS = "{video: 3, sound: 2, light: 1, branding: 3}"


def test_the_box_holds_84_cards_beside_the_guidance_cards():
    assert (len(PACK.draw_pile), len(PACK.objective_cards)) == (74, 10)
    assert Counter(map(PACK.kind_of, filter(PACK.is_equipment, PACK.draw_pile))) == dict.fromkeys(Kind, 10)
    assert len({design.name for design in PACK.designs}) == len(PACK.designs)


def test_the_objectives():
    digits = [["".join(map(str, each.needs(players))) for players in (2, 3, 4)] for each in PACK.objectives]
    assert ["/".join(each) for each in digits] == DIGITS.split()


def test_the_actions():
    assert [
        (each.purpose.name.lower(), *(keyword_of(effect.verb.name) for effect in each.effects), each.copies)
        for each in PACK.actions
    ] == [
        ("hinder", "discard-piece", 7),
        ("hinder", "take-piece", 1),
        ("hinder", "swap-pieces", 2),
        ("hinder", "give-piece", "draw", 2),
        ("hinder", "discard-employee", "draw", 1),
        ("hinder", "delay", 4),
        ("hinder", "see-objective", "draw", 1),
        ("improve", "extra-work", 2),
        ("improve", "salvage", 2),
        ("improve", "take-from-warehouse", "extra-work", 1),
        ("mitigate", "clear", 2),
    ]


def test_the_employees():
    assert [(keyword_of(each.ability.name), each.copies) for each in PACK.employees] == [
        ("guard", 2),
        ("gatekeeper", 1),
        ("punctual", 1),
        ("bigger-refill", 2),
        ("free-removal", 1),
        ("wild", 1),
        ("draw-on-build", 1),
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("[salvage]", "[]", "Gaffer Tape has no effects"),
        ("[salvage]", "[salvege]", "did you mean `salvage`?"),
        ("[salvage]", "[salvage: 2]", "`salvage` takes no number"),
        ("[salvage]", "[draw: 10]", "from 1 to 9, not `10`"),
        ("[salvage]", "[salvage, delay]", "only one effect of Gaffer Tape may need a target"),
        ("copies: 7", "copies: 100", "from 0 to 99, not `100`"),
        ("type: video", "type: catering", "`catering` is not a known `type`"),
        ("purpose: hinder", "purpose: annoy", "`annoy` is not a known `purpose`"),
        ("ability: wild", "ability: tame", "`tame` is not a known `ability`"),
        (FIRST_NEEDS, "{video: 7}", "from 0 to 6, not `7`"),
        (FIRST_NEEDS, "{video: 0}", "from 1 to 12 pieces"),
        (FIRST_NEEDS, "{video: 6, sound: 6, light: 1}", "from 1 to 12 pieces"),
        (f"    two: {FIRST_NEEDS}\n", "", "`two` is missing"),
        ('"#c2478a"', "pink", "the tint of Clipboard Klára should look like"),
        ("name: Gaffer Gabi", "name: last-minute-lou", "each with a name of their own"),
    ],
)
def test_a_bad_pack_is_refused_with_its_line(tmp_path, old, new, complaint):
    with pytest.raises(BadFile, match=rf"pack\.yaml, line \d+: .*{complaint}"):
        BOOK.load_pack(edit_pack(BOOK.id, tmp_path, old, new))


def test_a_card_of_several_verbs_is_read(tmp_path):
    pack = BOOK.load_pack(edit_pack(BOOK.id, tmp_path, "[clear]", "[draw: 2, clear]"))
    assert pack.actions[-1].effects == (Effect(Verb.DRAW, 2), Effect(Verb.CLEAR))


def test_a_pack_holds_four_to_twenty_objectives():
    for count in 4, 20:
        replace(PACK, objectives=PACK.objectives[:1] * count)
    for count in 3, 21:
        with pytest.raises(ValueError, match="from 4 to 20 Objectives"):
            replace(PACK, objectives=PACK.objectives[:1] * count)


@pytest.mark.parametrize("table", ["two", "three", "four"])
def test_an_objective_cannot_need_more_of_a_type_than_there_is(table):
    def needing(count):
        greedy = replace(PACK.objectives[0], **{table: Needs(video=count)})
        return replace(PACK, equipment=PACK.equipment[3:], objectives=(*PACK.objectives, greedy))

    needing(4)
    with pytest.raises(ValueError, match="Product Launch needs more video than the pack holds"):
        needing(5)


def test_a_pack_holds_at_most_two_thousand_cards():
    with pytest.raises(ValueError, match="at most 2,000 cards"):
        replace(PACK, equipment=PACK.equipment * 50)
