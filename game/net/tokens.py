"""What hosts and guests keep on disk, so that they find each other again after either has quit."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from game.storage.codec import Decoder, encode
from game.storage.folders import data_folder, write_whole

_TOKENS_KEPT = 4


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


def _file(kind: str, key: str) -> Path:
    return (
        data_folder()
        / "network"
        / f"{kind}-{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:20]}.json"
    )


def _keep(path: Path, value: object) -> None:
    with contextlib.suppress(OSError):  # play goes on, as it does when the game can't be saved
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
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


def keep_token(table: str, token: str) -> None:
    _keep(_file("guest", table), tuple(dict.fromkeys([token, *tokens_for(table)]))[:_TOKENS_KEPT])


def tokens_for(table: str) -> tuple[str, ...]:
    with contextlib.suppress(OSError, ValueError):
        tokens: tuple[str, ...] = Decoder([]).decode(
            json.loads(_file("guest", table).read_bytes()), tuple[str, ...]
        )
        return tokens
    return ()


def keep_last_joined(address: str, code: str, name: str) -> None:
    _keep(_file("guest", "last"), (address, code, name))


def last_joined() -> tuple[str, ...]:
    """The address, the code and the name; nothing if this computer has never joined."""
    return tokens_for("last")
