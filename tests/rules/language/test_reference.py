"""The guide and the list of words say what the code does."""

import re
import textwrap
from pathlib import Path

import pytest

from game import make_bot, new_game
from game.cli import main
from game.content.keywords import MAX_TEXT
from game.core.state import MOST_STEPS
from game.games import GAMES, find_game
from game.games.suet.rules.moves import Play
from game.rules.language import limits
from game.rules.language.parser import Parser
from game.rules.language.syntax import AtSeat, Who
from game.rules.language.triggers import PowerFired
from game.rules.language.wording import Wording

GUIDE = (Path(__file__).parents[3] / "docs" / "card-language.md").read_text(encoding="utf-8")
SUET = find_game("suet").rules.language


def rows_under(heading):
    table = GUIDE.partition(f"| {heading} |")[2].partition("\n\n")[0]
    return [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def words_of(game, capsys):
    assert main(["words", game]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_every_word_is_listed(game, capsys):
    language, listed = find_game(game).rules.language, words_of(game, capsys)
    verbs = [name for name, verb in language.verbs.items() if verb.listed]
    names = {*verbs, *language.powers, *language.moments, *language.nouns, *language.facts}
    assert names <= {*re.findall(r"^  (\S+)  +[A-Z0-9]", listed, re.MULTILINE)}
    assert not re.search("[{}|]", listed)


def test_a_new_verb_needs_only_its_definition(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(SUET, "verbs", {**SUET.verbs})
    gloats = []

    @SUET.verb("gloat", "gloat at {who}", who=Who.RIVAL)
    def _gloat(state, cast, at, amount):
        gloats.append(at.seat != cast.seat)

    assert re.search(r"  gloat +Gloat at a rival\.", words_of("suet", capsys))
    path = tmp_path / "pack.yaml"
    cards = "actions: [{name: Smug, copies: 99, effects: gloat and draw 2}]"
    path.write_text(f"game: suet\nformat: 2\nname: X\nbased-on: standard\n{cards}", encoding="utf-8")
    state, bot = new_game("suet", 3, 1, pack=path), make_bot("suet", "normal")
    assert state.pack.actions[-1].text == "Gloat at a rival. Draw two cards."
    for _move in range(60):
        state.apply(bot.choose(state.view(state.to_move)))
    assert {*gloats} == {True}


@pytest.mark.parametrize(
    ("key", "worded"),
    [
        ("effects", lambda words, line: words.sentences(line.effects())),
        ("only-if", lambda words, line: words.condition(line.condition())),
        ("when", lambda words, line: words.trigger(line.trigger())),
        ("power", lambda words, line: words.grant(*line.powers())),
    ],
)
def test_the_guide_s_examples_read_as_it_says(key, worded):
    rows = rows_under(f"`{key}` | reads")
    assert len(rows) > 2
    assert [[line, worded(Wording(SUET, str), Parser(SUET, line))] for line, _text in rows] == rows


def test_the_guide_states_the_limits():
    assert [int(most.replace(",", "")) for _what, most in rows_under("what | at most")] == [
        *(MAX_TEXT, limits.MOST_PARTS, limits.MOST_NESTING, limits.MOST_OPTIONS, limits.MOST_AMOUNT),
        *(limits.MOST_DEPTH, limits.MOST_FIRINGS, limits.MOST_SKIPS, limits.MOST_EFFORT, MOST_STEPS),
    ]


def test_the_guide_s_first_card_comes_to_the_table_and_fires(tmp_path):
    folder = tmp_path / "my-pack"
    assert main(["new-pack", "suet", str(folder)]) == 0
    with (folder / "pack.yaml").open("a", encoding="utf-8") as file:
        file.write(textwrap.dedent(re.search(r"```yaml\n(.*?) *```", GUIDE, re.DOTALL)[1]))
    state, fired = new_game("suet", 4, 1, pack=folder), set()
    card = len(state.pack.designs) - 1
    while not fired and state.turns < 60:
        laying = Play(card, AtSeat(state.to_move))
        events = state.apply(laying if laying in state.moves else state.moves[-1])
        fired = {state.pack.scripted[each.source].name for each in events if isinstance(each, PowerFired)}
    assert fired == {"Insurance"}
