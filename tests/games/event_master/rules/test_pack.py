"""The standard box, and what the schema of a pack accepts and refuses."""

from collections import Counter
from dataclasses import replace

import pytest

from game.core import BadFile
from game.games.event_master.rules.pack import Kind, Needs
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


def test_the_box_has_25_actions_and_9_employees_whose_text_is_written_for_them():
    assert [sum(each.copies for each in some) for some in (PACK.actions, PACK.employees)] == [25, 9]
    assert [each.name for each in (*PACK.actions, *PACK.employees) if each.has_own_text] == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("effects: salvage", "effects: []", "Gaffer Tape has no effects"),
        (": salvage", ": salvege", "did you mean `salvage`?"),
        (": salvage", ": cancel", "`cancel` works only in an answer"),
        (": salvage", ": discard this piece", "`this` can't be used among the actions"),
        (": salvage", ": [draw: 10]", "from 1 to 9, not `10`"),
        (": wild", ": wild if no cards", "`wild` always holds"),
        (": wild", ": counts as", "`counts-as` needs a type"),
        ("copies: 5", "copies: 100", "from 0 to 99, not `100`"),
        ("type: video", "type: catering", "`catering` is not a known `type`"),
        ("purpose: hinder", "purpose: annoy", "`annoy` is not a known `purpose`"),
        ("ability: wild", "ability: tame", "`tame` is not a known power"),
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
    pack = BOOK.load_pack(edit_pack(BOOK.id, tmp_path, "effects: clear, draw 1", "effects: [draw: 2, clear]"))
    assert "draw 2, clear" in [each.effects for each in pack.actions]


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
