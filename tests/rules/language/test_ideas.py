"""Cards as a designer would first type them. Each means what was meant, or is refused with a fix."""

import csv

import pytest

from game.core import BadFile
from game.games import find_game

SECTIONS = {
    "suet actions": {},
    "suet geniuses": {"name": find_game("suet").box().geniuses[0].name, "when": "I build"},
    "event-master actions": {"purpose": "hinder"},
    "event-master employees": {"when": "I build", "effects": "draw"},
    "bad-guys skills": {"colour": "cash", "when": "I collect", "effects": "score"},
}
MEANT = """
# suet actions
effects | Draw 2. Discard 1. | draw 2, discard
effects | each opponent discards a card at random | each rival (discard-random)
effects | discard a random card, draw 3 | I discard-random, draw 3
effects | skip next turn | skip-turn mine
effects | Choose one: draw two or repair a Component | either draw 2 or repair
effects | either: [draw 2, repair] | either draw 2 or repair
effects | [each rival: [discard: 1, draw: 1]] | each rival (discard, draw)
effects | [draw: 2, each rival discards: 1] | draw 2, each rival (discard)
effects | {if: my turn, then: [draw: 2, repair], else: draw} | if my turn then (draw 2, repair) else draw
effects | roll a die: on 5 or more, draw 3; otherwise discard 1 | if roll 5+ then draw 3 else discard
effects | Roll a die. On 4+ steal a Component | if roll 4+ then steal-component
effects | if roll 1-3 then draw 3 | if not roll 4+ then draw 3
effects | discard your hand and draw 5 cards | discard all, draw 5
effects | draw until you have 5 cards | draw-until 5
effects | draw a card for each broken Component you have | draw per broken component
effects | the player to your left discards 2 | left neighbour (discard 2)
effects | swap hands with a rival | trade-hands
effects | take a blue Component from the Black Market | take-from-market blue
effects | You may discard a card. If you do, draw 2. | may discard to draw 2
effects | you may break a Component | may break rival
effects | if you have fewer than 3 cards, draw 3 | if at most 2 cards then draw 3
effects | each rival discards 1, then draws 1 | each rival (discard, draw)
effects | each rival discards 1, then draw 1 | each rival (discard), draw
effects | discard any 2 cards | discard 2
effects | return one of your Components to your hand | return-component mine
effects | play 2 more cards | extra-plays 2
effects | discard a rival's Enhancement | destroy-enhancement rival
effects | Look at the top three cards of the deck, and put them back in any order. | arrange 3
only-if | no rival has an Enhancement | each rival has at most 0 enhancements
only-if | you don't have a red Component | at most 0 red components
only-if | you have more Components than anyone else | most components
only-if | [my turn, hand is empty] | my turn and no cards
only-if | if you're not in the lead | not leading
cost | discard a red or blue Component | discard red blue component
# suet geniuses
when | at the start of your turn | turn-begins
when | whenever a rival builds a Component | rival build
when | a Component breaks | anyone component-breaks
when | a rival plays an Action on me | targeted action
when | one of your Components is stolen | component-stolen
power | your Components can't be stolen | immune steal-component
power | hand limit +3 | bigger-hand 3
# event-master actions
effects | every rival discards one Light piece from their Event | each rival (discard-piece light)
effects | discard a Video or Light piece | discard-piece video light
effects | take a Video piece from the Warehouse | take-from-warehouse video
effects | steal a piece from the leader | take-piece leader
effects | build twice more this turn | extra-work 2
effects | take an Action from the disposal pile | recover action
effects | look at a rival's Objective | see-objective
effects | return a rival's piece to their hand | return-piece
cost | discard an Employee | discard-employee mine
# event-master employees
when | a rival delays me | delayed
ability | you can't be Delayed | punctual
ability | protect my Light pieces | protect light
# bad-guys skills
effects | gain 2 points | score 2
effects | score 1 for each cube in the Red district | score per red cube
effects | each rival loses 1 point | each rival (lose-points)
when | at the start of each round | round-begins
when | a hero beats me | lose-to-hero
effect | +2 when defending | strong 2 if defending
effect | your gangs fight at +2 | strong-gangs 2
"""
REFUSED = """
# suet actions
effects | give a card to a rival | can't be done to another player
effects | draw a card from a rival | can't be done to another player
effects | a rival discards 1 and draw 1 | Write `and draws` for them, or `and I draw`
effects | discard 2 to break 2 | put what is paid under `cost`
effects | draw 2 if you have no Components | put the condition first
effects | a rival discards 2 unless they break | write `either ... or ...`
effects | draw up to 5 cards | give the exact number
effects | draw 2 cards next turn | an effect happens at once
effects | look at the top 3 cards | `arrange 3`
effects | break a Component draw a card | put a comma before it
effects | if roll 3 then draw | a roll reads
only-if | more Components | compare with a number
only-if | they have no cards | `they` needs a player
# suet geniuses
when | I repair a Component | did you mean `component-repaired`?
# event-master actions
only-if | a rival is Delayed | only of oneself
# bad-guys skills
when | a rival's round begins | takes no player
effects | remove-cube it | `it` needs something
"""


def ideas_in(table):
    for part in table.split("# ")[1:]:
        where, *rows = part.splitlines()
        yield from ((where, *row.split(" | ")) for row in rows)


def read(folder, where, key, line, in_a_cell=False):
    game, section = where.split()
    entry = {"name": "Idea", "effects": "draw"} | SECTIONS[where] | {key: line}
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([entry, entry.values()])
    listed = "\n  - " + "\n    ".join(f"{key}: {value}" for key, value in entry.items())
    head = f"game: {game}\nformat: 2\nname: Mine\nbased-on: standard\n{section}:"
    (folder / "pack.yaml").write_text(head + (" cards.csv" if in_a_cell else listed), encoding="utf-8")
    designs = getattr(find_game(game).load_pack(folder), section)
    return next(each.script for each in designs if each.name == entry["name"])


@pytest.mark.parametrize(("where", "key", "typed", "meant"), [*ideas_in(MEANT)])
def test_ordinary_words_mean_what_was_meant(tmp_path, where, key, typed, meant):
    script = read(tmp_path, where, key, meant)
    assert read(tmp_path, where, key, typed) == script
    assert read(tmp_path, where, key, typed, in_a_cell=True) == script


@pytest.mark.parametrize("in_a_cell", [False, True])
@pytest.mark.parametrize(("where", "key", "typed", "fix"), [*ideas_in(REFUSED)])
def test_what_could_be_misread_is_refused_with_its_place_and_a_fix(
    tmp_path, where, key, typed, fix, in_a_cell
):
    place = r"cards\.csv, line 2" if in_a_cell else r"pack\.yaml, line [7-9]"
    with pytest.raises(BadFile, match=f"{place}: in `{key}`, ") as refusal:
        read(tmp_path, where, key, typed, in_a_cell)
    assert fix in str(refusal.value)
