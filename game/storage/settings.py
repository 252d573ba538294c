"""The user's settings, in a YAML file that they may also edit."""

import contextlib
import shutil
from dataclasses import dataclass
from enum import Enum
from typing import Annotated

import yaml

from game import content
from game.content import Between, keyword_of
from game.core import BadFile
from game.storage.codec import TAG, encode
from game.storage.folders import settings_file, write_whole

FORMAT = 1

Pixels = Annotated[int, Between(1, 20_000)]


class Speed(Enum):
    """How long things take, against their usual time."""

    RELAXED = 1.4
    NORMAL = 1.0
    BRISK = 0.6
    HASTY = 0.3


class TextSize(Enum):
    """Against the usual size."""

    NORMAL = 1.0
    LARGE = 1.15
    LARGEST = 1.3


class Language(Enum):
    SYSTEM = ""
    ENGLISH = "en"
    HUNGARIAN = "hu"


@dataclass(frozen=True)
class Settings:
    format: Annotated[int, Between(1, FORMAT)] = FORMAT
    speed: Speed = Speed.NORMAL
    always_ask: bool = False
    full_screen: bool = False
    window_width: Pixels = 1280
    window_height: Pixels = 720
    text_size: TextSize = TextSize.NORMAL
    reduced_motion: bool = False
    language: Language = Language.SYSTEM
    volume: Annotated[int, Between(0, 100)] = 70
    muted: bool = False
    speech: bool = False


def load_settings() -> tuple[Settings, str | None]:
    """The settings, and a warning if the file was broken. That never stops the program (TM22)."""
    path = settings_file()
    try:
        return (content.load(path, Settings) if path.exists() else Settings()), None
    except (BadFile, OSError) as error:
        kept = path.with_name("settings.broken.yaml")
        with contextlib.suppress(OSError):  # the next change of a setting will replace the original
            shutil.copyfile(path, kept)
        return Settings(), f"{error} The usual settings are in use, and yours are kept as {kept.name}."


def save_settings(settings: Settings) -> None:
    values = {keyword_of(name): value for name, value in encode(settings).items() if name != TAG}
    write_whole(settings_file(), yaml.safe_dump(values, sort_keys=False).encode())
