import pytest

from tests.rules.language.toy import Charm, Trick


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("crack", "Crack a rival's gem."),
        ("crack 2 any", "Crack any two gems."),
        ("crack my red blue", "Crack one of your red or blue gems."),
        ("crack the leader's whole gem", "Crack one of the leader's whole gems."),
        ("mend all", "Mend all your gems."),
        ("crack, steal-gem", "Crack a rival's gem. Take that gem."),
        ("crack, crack", "Crack a rival's gem. Crack a rival's gem."),
        ("each rival discards 1", "Each rival must discard one card."),
        ("each rival cracks", "Each rival must crack one of their gems."),
        ("a rival skips their next turn", "A rival must skip their next turn."),
        ("draw 3, then discard 1", "Draw three cards. Discard one card."),
        ("either draw 2 or mend", "Choose one: draw two cards; or mend one of your gems."),
        ("everyone may draw 1", "Each player may draw one card."),
        ("anyone draws 1", "A player of your choice must draw one card."),
        ("may (a rival draws 1)", "You may have a rival draw one card."),
        ("may (may draw 1)", "You may draw one card."),
        ("skip-turn 2", "A rival must skip their next turn, twice."),
        (
            "each rival (if no gems then draw 1, discard 1)",
            "Each rival must (do this: if they have no gems, draw one card), then discard one card.",
        ),
        ("draw d6", "Roll a die, and draw that many cards."),
        ("draw 1 per whole gem", "Draw one card for each whole gem you have."),
        ("if a rival has no cards then draw 1", "If a rival has no cards, draw one card."),
        (
            "if roll 4+ then steal gem else crack mine",
            "Roll a die. On 4+, take a rival's gem; otherwise crack one of your gems.",
        ),
        (
            "steal-card, discard-random 2",
            "Take one random card from a rival's hand. That player must discard two cards at random.",
        ),
    ],
)
def test_rules_text_is_written_from_the_effects(line, text):
    assert Trick(line).text == text


@pytest.mark.parametrize(
    ("design", "text"),
    [
        (
            lambda: Trick("draw 3", cost="discard 2", only_if="fewest whole gems"),
            "Only if you have fewer whole gems than anyone else. Cost: discard two cards. Draw three cards.",
        ),
        (lambda: Charm("draw 1", when="my red gem cracks"), "When your red gem cracks, draw one card."),
        (
            lambda: Charm("mend", when="I choose", cost="discard 1"),
            "Once in each of your turns, you may discard one card to mend one of your gems.",
        ),
        (lambda: Charm(power="shine 3L if my turn"), "If it is your turn, you shine at +3L."),
        (
            lambda: Charm(power="immune to steal-gem or skip-turn"),
            "Rivals cannot take your gems or make you skip your next turn.",
        ),
    ],
)
def test_rules_text_tells_of_every_part(design, text):
    assert design().text == text


@pytest.mark.parametrize(
    "line",
    [
        "Steal_Gem: 2",
        "steal two gems",
        "steals 2 rivals' gems",
        "STEAL-GEM 2,",
        "(steal 2 gems from a rival)",
    ],
)
def test_spellings_of_one_effect_mean_the_same(line):
    assert Trick(line).script == Trick("steal-gem 2").script


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("crak 2", "`crak` is not a known verb; did you mean `crack`"),
        ("crack a rde gem", "`rde` doesn't go with `crack`; did you mean `red`"),
        ("draw 10", "from 1 to 9, not `10`"),
        ("draw -1", "from 1 to 9, not `-1`"),
        ("draw 1 or mend", "put `either` before"),
        ("either draw 1", "from 2 to 4 options"),
        ("if roll 4 then draw 1", "a roll reads from `roll 2+`"),
        ("if my turn", "needs its `then`"),
        ("(draw 1", "never closed"),
        ("draw 1 and", "an effect is missing at the end"),
        ("they draw 1", "`they` needs a player"),
        ("steal-gem mine", "must fall on another player"),
        ("each rival (everyone draws 1)", "one `each` can't lie inside another"),
        ("if no odd cards then draw 1", "would count what is secret"),
        ("(((((draw 1)))))", "at most 4 deep"),
        (", ".join(["draw 1"] * 13), "at most 12 parts"),
    ],
)
def test_a_mistake_gets_its_key_its_cause_and_a_fix(line, complaint):
    with pytest.raises(ValueError, match=r"^in `effects`, ") as refusal:
        Trick(line)
    assert complaint in str(refusal.value)
    assert refusal.value.key == "effects"
