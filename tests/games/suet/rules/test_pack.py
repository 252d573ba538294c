"""What the schema of a SUET pack accepts and refuses."""

from dataclasses import replace
from functools import partial

import pytest

from game import new_game
from game.core import BadFile
from game.games import find_game
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.pack import Action, Instant, Setback
from tests.games.suet.rules.table import PACK, custom, pack_with
from tests.rules.tables import edit_pack

VERBS = {name for name, verb in LANGUAGE.verbs.items() if verb.listed}


@pytest.fixture
def edited(tmp_path):
    return partial(edit_pack, "suet", tmp_path)


def accepted(make):
    def accepts(verb):
        try:
            make(verb)
        except ValueError:
            return False
        return True

    return set(filter(accepts, VERBS))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("effects: draw 3", "effects: []", "`effects` is missing from Draw Three"),
        ("effects: draw 3", "effects: [drow: 3]", "did you mean `draw`?"),
        ("effects: draw 3", "effects: [draw: 0]", "from 1 to 9, not `0`"),
        ("effects: draw 3", "effects: draw 10", "from 1 to 9, not `10`"),
        ("effects: draw 3", "effects: block", "`block` can't be used among the actions"),
        ("effects: draw 2", "effects: lose-play", "`lose-play` can't be used among the instants"),
        ("effects: cheat", "effects: [cheat, draw]", "must be a card's only effect"),
        ("effects: cheat", "effects: cheat\n    cost: discard", "with no `cost`"),
        ("copies: 5", "copies: -1", "from 0 to 99, not `-1`"),
        ("copies: 5", "copies: 100", "from 0 to 99, not `100`"),
        ("    effects: block\n", "", "`effects` is missing"),
        ("power: free-build", "power: free-lunch", "`free-lunch` is not a known power"),
        ("amount: 2", "amount: 0", "from 1 to 9, not `0`"),
        ("red, flavour_name: Hot", "pink, flavour_name: Hot", "`pink` is not a known `colour`"),
        ("red, flavour_name: Hot", "blue, flavour_name: Hot", "Doctor Drizzle needs exactly one Component"),
        ("red, flavour_name: Used", "blue, flavour_name: Used", "`market-set` needs exactly one Component"),
        (
            "deck_set:\n",
            "deck_set:\n  - {colour: red, flavour_name: Spare}\n",
            "`deck-set` needs exactly one",
        ),
        ('"#1f8a99"', "teal", "the tint of Doctor Drizzle should look like"),
        ('"#1f8a99"', '"#1f8a990"', "the tint of Doctor Drizzle should look like"),
        ("name: Granny Mayhem", "name: doctor-drizzle", "each with a name of their own"),
        ("format: 2", "format: 3", "`format` should be a whole number from 1 to 2"),
    ],
)
def test_a_bad_pack_is_refused_with_its_line(edited, old, new, complaint):
    with pytest.raises(BadFile, match=rf"pack\.yaml, line \d+: .*{complaint}"):
        find_game("suet").load_pack(edited(old, new))


def test_another_games_pack_is_refused(edited):
    with pytest.raises(BadFile, match="is a pack for 'chess', not for SUET"):
        find_game("suet").load_pack(edited("game: suet", "game: chess"))


def test_a_card_of_several_verbs_is_read(edited):
    pack = new_game(
        "suet", 2, seed=1, pack=edited("effects: draw 3", "effects: [look, steal-card: 2, draw]")
    ).pack
    assert pack.actions[-1].effects == "look, steal-card 2, draw"


def test_no_copies_leaves_a_card_out(edited):
    pack = find_game("suet").load_pack(edited("copies: 5", "copies: 0"))
    assert not any("block" in pack.scripts[card].verbs for card in pack.cards_in_play((0, 1)))


def test_which_verbs_each_type_of_card_may_use():
    assert accepted(lambda verb: custom(Instant, "X", verb)) == VERBS - {"lose-play"}
    assert accepted(lambda verb: custom(Action, "X", verb)) == VERBS - {
        "block",
        "redirect",
        "cheat",
        "lose-play",
    }
    assert accepted(lambda verb: custom(Setback, "X", verb)) == VERBS - {"block", "redirect", "cheat"}


def test_a_card_with_only_a_text_is_printed_but_not_dealt(edited):
    game = find_game("suet")
    pack = game.load_pack(edited("effects: draw 3", "text: Sing a song."))
    card = pack.designs.index(pack.actions[-1])
    assert card not in pack.cards_in_play((0, 1))
    assert "Sing a song." in [each.face.text for each in game.art.cards_of(pack) if each.copies]
    assert [*game.lab.doubts(pack)] == [
        "Draw Three has only a `text`, so it is printed, but not dealt on screen"
    ]


@pytest.mark.parametrize("geniuses", [PACK.geniuses[:3], (*PACK.geniuses, PACK.geniuses[0])])
def test_a_pack_needs_four_geniuses_with_different_names(geniuses):
    with pytest.raises(ValueError, match="four or more geniuses, each with a name of their own"):
        replace(PACK, geniuses=geniuses)


def test_a_fifth_genius_can_be_picked():
    pack = replace(PACK, geniuses=(*PACK.geniuses, replace(PACK.geniuses[0], name="Fifth")))
    state = find_game("suet").set_up(2, 1, pack, {"geniuses": "Fifth"})
    state.advance()
    assert state.geniuses[0] == 4
    assert [pack.designs[card] for card in state.market[:4]] == list(pack.market_set)


def test_a_pack_holds_at_most_two_thousand_cards():
    filler = [custom(Action, "X", "draw", copies=copies) for copies in [99] * 19 + [36]]
    assert len(pack_with(*filler).cards_in_play((0, 1, 2, 3))) == 2_000
    with pytest.raises(ValueError, match="at most 2,000 cards"):
        pack_with(*filler, custom(Action, "X", "draw", copies=1))
