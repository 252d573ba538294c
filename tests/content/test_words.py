import re

from game.content.words import _, ngettext, translated, use_language
from game.games import find_game
from tests.content.catalogue import catalogue_of, everything, untranslated

SPEAKER = {"who", "whose"}
"""`Roster.says` fills in both, and Hungarian often needs the other, or neither."""


def blanks(text):
    """Without those that only English needs: its endings, and a noun's plural."""
    found = re.findall(r"\{(\w+)(?::[^{}|]*)?\}", text)
    return {"thing" if name == "things" else name for name in found} - {"s", "are"}


def test_everything_has_a_hungarian_translation_and_nothing_else_does():
    assert untranslated("hu") == []
    assert catalogue_of("hu").keys() - set(everything()) == set()


def test_a_translation_has_the_blanks_of_its_english():
    pairs = (pair for entry in catalogue_of("hu").items() for pair in zip(*entry, strict=True))
    for english, hungarian in pairs:
        assert blanks(hungarian) - SPEAKER == blanks(english) - SPEAKER, english
        assert bool(blanks(english) & SPEAKER) >= bool(blanks(hungarian) & SPEAKER), english


def test_switching_changes_words_plurals_and_cards_and_an_unknown_language_is_english():
    pack = find_game("event-master").load_pack()
    use_language("hu")
    assert (_("Warehouse"), ngettext("a tile", "{count} tiles", 3)) == ("Raktár", "{count} lapka")
    assert translated(pack).actions[0].name != pack.actions[0].name
    assert translated(pack).actions[0].picture == pack.actions[0].picture
    assert _("") == ""
    use_language("xx")
    assert (_("Warehouse"), translated(pack)) == ("Warehouse", pack)


def test_no_hungarian_sentence_leaves_the_reader_to_choose_an_article_or_an_ending():
    forms = [form for entry in catalogue_of("hu").values() for form in entry]
    assert [form for form in forms if re.search(r"(?i)\ba\(z\)|\ba/az\b|\w\(\w{1,3}\)|\}-\w+/", form)] == []
