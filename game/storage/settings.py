"""The user's settings, in a YAML file that they may also edit."""

import contextlib
import shutil
from dataclasses import asdict, dataclass, replace
from enum import Enum
from typing import Annotated

import yaml

from game.content import Between, keyword_of
from game.content.convert import Converter
from game.content.document import Document
from game.content.encodings import text_of
from game.content.files import read_file
from game.core import BadFile
from game.storage.codec import TAG, encode
from game.storage.folders import settings_file, write_whole

FORMAT = 1
_MAX_BYTES = 20_000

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
    deduction: bool = True
    full_screen: bool = False
    window_width: Pixels = 1280
    window_height: Pixels = 720
    text_size: TextSize = TextSize.NORMAL
    reduced_motion: bool = False
    language: Language = Language.SYSTEM
    volume: Annotated[int, Between(0, 100)] = 70
    muted: bool = False
    speech: bool = False
    voices: bool = True


def load_settings() -> tuple[Settings, str | None]:
    """A value that can't be read falls back alone, with a warning, and never stops the program (TM22)."""
    path, settings, errors = settings_file(), Settings(), list[Exception]()
    try:
        text = text_of(read_file(path, _MAX_BYTES), str(path)) if path.exists() else "{}"
    except (BadFile, OSError) as error:
        text, errors = "{}", [error]
    try:
        settings = _read(text, str(path), settings)
    except BadFile as whole:
        for above, line in enumerate(text.splitlines()):  # each setting has a line to itself
            try:
                if line.partition("#")[0].strip(" \t-."):
                    settings = _read("\n" * above + line.strip(), str(path), settings)
            except BadFile as error:
                errors.append(error)
        errors = errors or [whole]
    if not errors:
        return settings, None
    kept = path.with_name("settings.broken.yaml")
    with contextlib.suppress(OSError):  # the next change of a setting will replace the original
        shutil.copyfile(path, kept)
    causes = " ".join(map(str, errors[:3]))
    return settings, f"{causes} What can't be read has its usual value, and your file is kept as {kept.name}."


class _Reader(Converter):
    def number(self, node: yaml.Node, key: str, bounds: Between) -> int:
        if key == "`volume`" and isinstance(node, yaml.ScalarNode):
            node.value = node.value.rstrip(" %")
        return super().number(node, key, bounds)


def _read(text: str, name: str, base: Settings) -> Settings:
    document = Document(text, name)
    settings: Settings = _Reader(document).read(document.root, Settings, "a setting", base)
    return settings


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Given what they were `before`, only the changes are saved: another window may have made others."""
    if before:
        changes = asdict(settings).items() - asdict(before).items()
        settings = replace(load_settings()[0], **dict(changes))
    values = {keyword_of(name): value for name, value in encode(settings).items() if name != TAG}
    write_whole(settings_file(), yaml.safe_dump(values, sort_keys=False).encode())
