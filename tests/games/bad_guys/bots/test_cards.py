"""Cards that the bots have never met: they find what each is worth from the rules."""

import pickle
from dataclasses import replace

import pytest

from game import new_game
from game.games.bad_guys.bots.trials import Trials, trials_of
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.pack import Skill
from game.games.bad_guys.rules.table import put
from game.rules.language.triggers import Use
from game.rules.language.vocabulary import Source
from tests.games.bad_guys.bots.playing import only, turn
from tests.games.bad_guys.rules.table import PACK, one_step


def trials_with(lines):
    skills = [
        Skill(name=f"Skill {at}", colour=PACK.skills[0].colour, **each) for at, each in enumerate(lines)
    ]
    return Trials(replace(PACK, skills=(*skills, *PACK.skills[: 24 - len(skills)])), 4, advanced=True)


@pytest.mark.parametrize("half", [0, 1])
def test_every_power_is_found_to_help_some_deed(half):
    powers = [each for each in LANGUAGE.powers if each not in ("immune", "strong-lure")][half::2]
    trials = trials_with([{"effect": each} for each in powers])
    perks = {name: trials.perks((Source(at, 3),)) for at, name in enumerate(powers)}
    assert [name for name in powers if max(perks[name].values()) < 0.01] == []


def test_a_card_is_judged_by_what_it_does_and_when():
    lines = ("I collect", "score 3"), ("I collect", "lose 3 points"), ("I win an auction", "score 3")
    trials = trials_with([{"when": when, "effects": effects} for when, effects in lines])
    gift, curse, toll = (trials.perks((Source(at),)) for at in range(3))
    assert (gift["collect"], curse["collect"]) == pytest.approx((2.75, -2.75), abs=0.3)
    assert (gift["outbid"], toll["collect"]) == (0, 0)
    assert toll["outbid"] > 0


def test_cards_are_tried_on_the_same_tables_whichever_map_is_played():
    tables = (new_game("bad-guys", 4, 1, options={"map": name}) for name in ("standard", "elbowroom"))
    first, second = (trials_of(pickle.loads(pickle.dumps(each.view(0))).table) for each in tables)
    assert first is second


@pytest.mark.parametrize(("effects", "uses"), [("score 9", 1), ("each rival scores 9", 0)])
def test_a_power_is_used_only_if_it_pays(effects, uses):
    villain = replace(PACK.villains[0], when="I choose", cost="spend 1", effects=effects)
    table = one_step("scheming", pack=replace(PACK, villains=put(PACK.villains, 0, villain)), timer=1)
    assert len(only(Use, turn(table))) == uses
