"""Check an installed program: `python smoke_test.py PATH-TO-best-laid-plans`.

Bots play each game to its end in an unseen window, and the save must agree. Then `simulate` must
start its workers. The Python that runs this needs the game installed, to learn which games there are.
"""

import contextlib
import dataclasses
import io
import json
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from game.games import GAMES, find_game

PATIENCE = 180

Screen = dict[str, Any]


@dataclasses.dataclass(frozen=True)
class Window:
    """A running program, seen through its `--inspect` file."""

    process: subprocess.Popen[bytes]
    inspect: Path

    def wait_until(self, holds: Callable[[Screen], object], what: str) -> Screen:
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            # The file isn't there at first, and Windows refuses to read it while it is being replaced.
            with contextlib.suppress(FileNotFoundError, PermissionError):
                screen: Screen = json.loads(self.inspect.read_bytes())
                if screen["scene"] == "trouble":
                    sys.exit(screen["prompt"])
                if holds(screen):
                    return screen
            time.sleep(0.01)
        sys.exit(f"The window never showed {what}.")


@contextlib.contextmanager
def playing(program: str, game: str, first_seat: str, driver: str) -> Iterator[Window]:
    """A table in a home of its own. By the end of the block, its save must be of a finished game."""
    with tempfile.TemporaryDirectory() as home:
        inspect = Path(home, "screen.json")
        env = os.environ | {"BEST_LAID_PLANS_HOME": home, "SDL_VIDEODRIVER": driver}
        command = [program, "play", *short_match(game, first_seat), "--fast", "--inspect", str(inspect)]
        with subprocess.Popen(command, env=env) as process:
            try:
                yield Window(process, inspect)
            finally:
                process.terminate()
        (save,) = Path(home, "saves").iterdir()
        summary = ask(program, "replay", str(save))
    if not summary["over"]:
        sys.exit(f"The save of {game} is not of a finished game.")
    print(f"{game}: played {summary['moves']} moves to the end.")


def short_match(game: str, first_seat: str) -> list[str]:
    """The fewest seats, and a short timer if the game has one."""
    book = find_game(game)
    seats = [first_seat, *["normal"] * max(1, book.players[0] - 1)]
    timed = any(option.name == "timer" for option in dataclasses.fields(book.rules.options))
    return [game, "--seats", ",".join(seats), "--seed", "1", *(["--option", "timer=25"] if timed else [])]


def ask(program: str, *words: str) -> Any:
    return json.loads(subprocess.check_output([program, *words, "--json"], timeout=PATIENCE))


def check(program: str, game: str) -> None:
    with playing(program, game, "easy", driver="dummy") as window:
        window.wait_until(lambda screen: screen["scene"] == "results", f"the results of {game}")
    results = ask(program, "simulate", *short_match(game, "easy"), "--games", "4", "--jobs", "2")
    if results["unfinished"]:
        sys.exit(f"Simulated games of {game} did not finish.")


def check_packs(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        pdf, out = Path(folder, "cards.pdf"), Path(folder, ".out")  # hidden, so no part of the pack
        export = ["export", "suet", "--pack", folder, "--out", str(out)]
        for words in (
            ["new-pack", "suet", folder],
            ["check", folder],
            ["print", "suet", "--pack", folder, "--out", str(pdf)],
            [*export, "--only-new", "--bleed"],
            [*export, "--as", "spreadsheet"],
            [*export, "--as", "zip", "--overwrite"],
        ):
            subprocess.run([program, *words], check=True, timeout=PATIENCE, stdout=subprocess.DEVNULL)
        if not pdf.read_bytes().startswith(b"%PDF"):
            sys.exit("`print` wrote no PDF.")
        if {Image.open(io.BytesIO(each.read_bytes())).size for each in out.glob("*.png")} != {(832, 1132)}:
            sys.exit("`export` wrote no cards with bleed.")
        for copy in out / "pack.yaml", *out.glob("*.zip"):
            if ask(program, "check", str(copy)) != ask(program, "check", folder):
                sys.exit(f"{copy.name} is not the pack that was exported.")


def check_files(program: str) -> None:
    """Each kind of file is read by a library that is imported late, and so could be left out."""
    pictures = "photo.jpg", "photo.webp", "photo.avif", "drawing.svg"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for picture in pictures[:-1]:
            Image.new("RGB", (2000, 1500), "teal").save(folder / picture)
        (folder / "drawing.svg").write_text('<svg viewBox="0 0 9 9"><text y="9">A</text></svg>')
        rows = [("name", "effects", "picture"), *((each, "look", each) for each in pictures)]
        write_workbook(folder / "cards.ods", rows)
        (folder / "more.csv").write_text("name,effects\nCafé crème,look\n", "cp1252")
        (folder / "pack.yaml").write_text(
            "game: suet\nname: Mine\nbased-on: standard\nactions: [more.csv, cards.ods]"
        )
        cards = ask(program, "check", name)["actions"][-len(pictures) :]
    if [(card["name"], card["picture"][:4]) for card in cards] != [(each, "own-") for each in pictures]:
        sys.exit(f"The workbook and its pictures were read as {cards}.")


def write_workbook(path: Path, rows: Sequence[Sequence[str]]) -> None:
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    table = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    kinds = "office", "table", "text"
    spaces = " ".join(f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in kinds)
    with zipfile.ZipFile(path, "w") as workbook:
        workbook.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        workbook.writestr("META-INF/manifest.xml", "<manifest/>")
        workbook.writestr("content.xml", f'<table:table {spaces} table:name="Cards">{table}</table:table>')


def check_network(program: str) -> None:
    """A host with no window, and a guest who gets as far as the first question."""
    flags = [
        "suet",
        "--headless",
        "--seats",
        "remote,easy",
        "--bind",
        "127.0.0.1",
        "--port",
        "0",
        "--code",
        "tea",
    ]
    with tempfile.TemporaryDirectory() as home:
        env = {
            **os.environ,
            "BEST_LAID_PLANS_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        with subprocess.Popen([program, "host", *flags], env=env, stdout=subprocess.PIPE, text=True) as host:
            try:
                assert host.stdout
                address, screen = host.stdout.readline().split()[3], Path(home, "screen.json")
                joining = [program, "join", address, "--code", "tea", "--fast", "--inspect", str(screen)]
                with subprocess.Popen(joining, env=env) as guest:
                    try:
                        Window(guest, screen).wait_until(
                            lambda shown: shown["targets"], "a question from the host"
                        )
                    finally:
                        guest.kill()
            finally:
                host.kill()


if __name__ == "__main__":
    for game_id in GAMES:
        check(sys.argv[1], game_id)
    check_packs(sys.argv[1])
    check_files(sys.argv[1])
    check_network(sys.argv[1])
