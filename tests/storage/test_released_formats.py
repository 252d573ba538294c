"""Files from every released format still open. Never regenerate a sample: write a migration instead."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from game import make_bot, new_game
from game.games import GAMES
from game.storage import journal, results
from game.storage.settings import Settings, Speed, load_settings
from tests.storage.stored_names import stored_names, with_bars

SAMPLES = Path(__file__).parent / "samples" / "format-1"
NEWEST = SAMPLES.with_name("format-2")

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
@pytest.mark.parametrize("samples", [SAMPLES, NEWEST], ids=lambda path: path.name)
def test_no_stored_name_has_changed(game, samples):
    released = json.loads(with_bars((samples / f"{game}-names.json").read_text()))
    current = stored_names(game)
    released = {kind: members for kind, members in released.items() if kind not in UPGRADED.get(game, ())}
    assert released.keys() <= current.keys(), "A class was renamed or dropped."
    is_listed = samples != NEWEST or game in UPGRADED or released.keys() == current.keys()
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
    path.write_bytes(gzip.decompress((NEWEST / "suet.blpsave.gz").read_bytes()))
    saved = journal.read(path, GAMES)
    assert (saved.damaged, saved.last_state().over, len(saved.header.pack.pictures)) == (False, True, 1)
    pack = new_game("suet", 2, pack=NEWEST / "suet-pack").pack  # the standard cards under it may be retuned
    assert (pack.actions[-1], pack.pictures) == (saved.header.pack.actions[-1], saved.header.pack.pictures)


def test_format_2_results_and_settings_open_whole(home):
    home.mkdir()
    for name in "results.jsonl", "settings.yaml":
        shutil.copy(NEWEST / name, home)
    assert [result.winners for result in results.recorded()] == [(1,)]
    settings, warning = load_settings()
    assert (settings.language.value, settings.volume, settings.reduced_motion, warning) == (
        "hu",
        30,
        True,
        None,
    )
