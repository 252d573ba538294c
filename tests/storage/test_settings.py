import pytest

from game.storage import folders
from game.storage.settings import Settings, Speed, load_settings, save_settings


def test_settings_come_back_as_they_were_saved():
    assert load_settings() == (Settings(), None)
    chosen = Settings(speed=Speed.HASTY, always_ask=True, window_width=1920)
    save_settings(chosen)
    assert load_settings() == (chosen, None)


@pytest.mark.parametrize("content", [b"speed: ludicrous", b"\xff\x00junk", b"", b"[1, 2", b"format: 2"])
def test_tm22_a_broken_settings_file_gives_the_defaults_a_warning_and_is_kept(home, content):
    home.mkdir()
    (home / "settings.yaml").write_bytes(content)
    settings, warning = load_settings()
    assert settings == Settings()
    assert "settings.yaml" in warning
    save_settings(settings)
    assert (home / "settings.broken.yaml").read_bytes() == content


def test_without_a_portable_home_the_folders_are_the_systems(monkeypatch, tmp_path):
    monkeypatch.delenv("BEST_LAID_PLANS_HOME")
    monkeypatch.setattr(folders.platformdirs, "user_data_path", lambda name, appauthor: tmp_path / name)
    assert folders.saves_folder() == tmp_path / "best-laid-plans" / "saves"


@pytest.mark.parametrize(
    ("line", "volume"),
    [
        ("volume: 50%", 50),
        ("volume: 50 %", 50),
        ("volume: loud", 70),
        ("volume: [50", 70),
        ("volume:50", 70),
        ("volum: 50", 70),
    ],
)
def test_tm22_a_value_that_cannot_be_read_falls_back_alone(home, line, volume):
    home.mkdir()
    (home / "settings.yaml").write_text(f"# Mine\nspeech: true\n{line}\n\nspeed: hasty\n", encoding="utf-8")
    settings, warning = load_settings()
    assert settings == Settings(speech=True, speed=Speed.HASTY, volume=volume)
    assert warning is None if volume == 50 else "settings.yaml, line" in warning
