"""Files from every released format still open. Never regenerate a sample: write a migration instead."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from game import make_bot, new_game
from game.core import Dice
from game.games import GAMES
from game.storage import journal, results
from game.storage.settings import Settings, Speed, load_settings
from tests.storage.stored_names import stored_names, with_bars

SAMPLES = Path(__file__).parent / "samples" / "format-1"
SECOND, NEWEST = SAMPLES.with_name("format-2"), SAMPLES.with_name("format-3")

UPGRADED = {
    "bad-guys": {"Knack", "Condition", "Skill", "Weakness", "BadGuys"},
    "event-master": {"Pack", "Persona", "Action", "Effect", "Verb", "Employee", "Ability"},
    "suet": {
        "Power",
        "Apply",
        "Aim",
        "Verb",
        "ChooseLoss",
        "Effect",
        "Instant",
        "Action",
        "Setback",
        "End",
        "Suet",
        "Genius",
    },
}
"""The classes that each game's `Rulebook.upgrade` brings up to date."""

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
@pytest.mark.parametrize("samples", [SAMPLES, SECOND, NEWEST], ids=lambda path: path.name)
def test_no_stored_name_has_changed(game, samples):
    released = json.loads(with_bars((samples / f"{game}-names.json").read_text()))
    current = stored_names(game)
    upgraded = UPGRADED.get(game, ()) if samples != NEWEST else ()
    released = {kind: members for kind, members in released.items() if kind not in upgraded}
    assert released.keys() <= current.keys(), "A class was renamed or dropped."
    is_listed = samples != NEWEST or released.keys() == current.keys()
    assert is_listed, "A new class is not yet listed."
    for kind, members in released.items():
        kept = all(current[kind].get(name) in (hint, f"{hint}?") for name, hint in members.items())
        assert kept, f"{kind} has changed, so old saves need a migration."
        added = current[kind].keys() - members.keys()
        assert all(current[kind][name].endswith("?") for name in added), f"{kind}'s new fields need defaults."


@every_game
def test_a_released_save_opens_whole_and_can_be_played_on(game, tmp_path):
    path = tmp_path / "old.blpsave"
    path.write_bytes(gzip.decompress((SAMPLES / f"{game}.blpsave.gz").read_bytes()))
    saved = journal.read(path, GAMES)
    assert not saved.damaged
    assert saved.moves == len(path.read_bytes().splitlines()) - 1
    states = list(saved.states())
    assert list(states[-1].winners) == json.loads(path.read_bytes().splitlines()[-1])["changed"]["winners"]

    state, bot = states[len(states) // 2], make_bot(game, "normal")
    while not state.over:
        state.apply(bot.choose(state.view(state.to_move)))
    assert state.winners


@every_game
def test_a_released_pack_reads_as_it_did(game, tmp_path):
    """The sample save was played with the sample pack, and holds it as it was understood then."""
    path = tmp_path / "old.blpsave"
    path.write_bytes(gzip.decompress((SAMPLES / f"{game}.blpsave.gz").read_bytes()))
    assert new_game(game, 2, pack=SAMPLES / f"{game}-pack.yaml").pack == journal.read(path, GAMES).header.pack


def test_released_settings_open_whole(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings.yaml", home)
    expected = Settings(
        speed=Speed.BRISK, always_ask=True, full_screen=True, window_width=1600, window_height=900
    )
    assert load_settings() == (expected, None)


def test_a_format_2_save_opens_with_its_own_picture_as_its_pack_still_reads(tmp_path):
    path = tmp_path / "old.blpsave"
    path.write_bytes(gzip.decompress((SECOND / "suet.blpsave.gz").read_bytes()))
    saved = journal.read(path, GAMES)
    assert (saved.damaged, saved.last_state().over, len(saved.header.pack.pictures)) == (False, True, 1)
    pack = new_game("suet", 2, pack=SECOND / "suet-pack").pack  # the standard cards under it may be retuned
    assert (pack.actions[-1], pack.pictures) == (saved.header.pack.actions[-1], saved.header.pack.pictures)


@pytest.mark.parametrize(
    ("sample", "steps"),
    [
        (SECOND / "suet-mid-card.blpsave.gz", [b"Apply", b"ChooseLoss", b"ChooseFromHand"]),
        (NEWEST / "suet.blpsave.gz", [b"Perform", b"ChooseTarget", b"Arrange", b"AfterTrigger"]),
    ],
    ids=["format-2", "format-3"],
)
def test_a_save_plays_on_from_the_middle_of_any_card(sample, steps, tmp_path):
    content, dice = gzip.decompress(sample.read_bytes()), Dice(1)
    assert all(step in content for step in steps)
    saved = journal.parse(tmp_path, content, GAMES)
    assert not saved.damaged
    for state, following in zip(saved.states(), saved.entries[1:], strict=False):
        assert state.to_move == following.seat
        cards = sorted(state.inventory())
        for _ in range(8):
            if not state.over:
                state.apply(dice.pick(state.moves))
        assert sorted(state.inventory()) == cards


def test_a_card_that_format_2_left_half_resolved_ends_as_it_did_then(tmp_path):
    content = gzip.decompress((SECOND / "suet-mid-card.blpsave.gz").read_bytes())
    states, lines = [*journal.parse(tmp_path, content, GAMES).states()], content.splitlines()
    halfway = [number for number, line in enumerate(lines) if b"ChooseLoss" in line or b"Apply" in line]
    endings = [number for number in halfway if number + 1 not in halfway]
    assert endings
    for number in endings:
        state, then = states[number], states[number + 1]
        outcomes = [state.copy() for _ in state.moves]
        for outcome, move in zip(outcomes, state.moves, strict=True):
            outcome.apply(move)
        assert (then.labs, then.hands) in [(each.labs, each.hands) for each in outcomes]


def test_format_2_results_and_settings_open_whole(home):
    home.mkdir()
    for name in "results.jsonl", "settings.yaml":
        shutil.copy(SECOND / name, home)
    assert [result.winners for result in results.recorded()] == [(1,)]
    settings, warning = load_settings()
    assert (settings.language.value, settings.volume, settings.reduced_motion, warning) == (
        "hu",
        30,
        True,
        None,
    )
