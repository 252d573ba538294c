"""What hosts and guests keep on disk, so that they find each other again after either has quit."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from game.net.admission import as_heard
from game.storage.codec import Decoder, encode
from game.storage.folders import data_folder, write_whole

_TOKENS_KEPT = 8


@dataclass(frozen=True)
class Invitation:
    """It lies apart from the save, which can then be passed around without giving seats away."""

    bind: str
    port: int
    code: str
    tokens: tuple[str, ...] = ()
    """By seat; empty for a bot's or a free one."""
    game_id: str = ""
    format: int = 1
    table: str = ""
    """A public id, by which guests know the table at any address. It says nothing of the code."""
    turn_clock: int = 0
    """Seconds for each move; 0 for no limit."""
    stand_ins: tuple[tuple[int, int], ...] = ()
    """The entry and the seat of each move that a bot made for a person."""


def _file(kind: str, key: str) -> Path:
    return (
        data_folder()
        / "network"
        / f"{kind}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:20]}.json"
    )


def _keep(path: Path, value: object) -> None:
    with contextlib.suppress(OSError):  # play goes on, as it does when the game can't be saved
        for folder in data_folder() / "network", path.parent:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, json.dumps(encode(value)).encode())


def keep_invitation(game: str, seed: int, invitation: Invitation) -> None:
    _keep(_file("host", f"{game} {seed}"), invitation)


def invitation_for(game: str, seed: int) -> Invitation | None:
    with contextlib.suppress(OSError, ValueError):
        found: Invitation = Decoder([]).decode(
            json.loads(_file("host", f"{game} {seed}").read_bytes()), Invitation
        )
        return found
    return None


def keep_token(code: str, token: str) -> None:
    """Each has a file of its own, since two windows may be seated in the same moment."""
    _keep(_token_file(code, token), (token,))
    with contextlib.suppress(OSError):
        for path in _token_files(code)[_TOKENS_KEPT:]:
            path.unlink()
            path.with_suffix(".name").unlink(missing_ok=True)


def keep_seat_name(code: str, token: str, name: str) -> None:
    """What the table called its holder, who will know that better than a seat's number."""
    _keep(_token_file(code, token).with_suffix(".name"), (name,))


def seat_name_of(code: str, token: str) -> str:
    return "".join(_texts_in(_token_file(code, token).with_suffix(".name")))


def tokens_for(code: str, url: str) -> tuple[str, ...]:
    """The newest first. The first release kept them by address as well as code."""
    paths = [_file("guest", f"{url} {code.upper()}")]
    with contextlib.suppress(OSError):
        paths[:0] = _token_files(code)
    return tuple(token for path in paths for token in _texts_in(path))


def _folder_for(code: str) -> Path:
    return _file("seats", as_heard(code)).with_suffix("")


def _token_file(code: str, token: str) -> Path:
    return _folder_for(code) / _file("token", token).name


def _token_files(code: str) -> list[Path]:
    return sorted(_folder_for(code).glob("token-*.json"), key=lambda path: -path.stat().st_mtime)


def _texts_in(path: Path) -> tuple[str, ...]:
    with contextlib.suppress(OSError, ValueError):
        texts: tuple[str, ...] = Decoder([]).decode(json.loads(path.read_bytes()), tuple[str, ...])
        return texts
    return ()


def keep_code(table: str, code: str) -> None:
    _keep(_file("code", table), (code,))


def code_of(table: str) -> str:
    """Empty unless this computer has been let in there."""
    return "".join(_texts_in(_file("code", table)))


def keep_last_joined(address: str, code: str, name: str) -> None:
    _keep(_file("guest", "last"), (address, code, name))


def last_joined() -> tuple[str, ...]:
    """The address, the code and the name; nothing if this computer has never joined."""
    return _texts_in(_file("guest", "last"))
