"""How a pack's load time grows with its size, and how soon one past a limit is refused. It needs Linux.

Run it from the top of the repository: python -m benchmarks.pack_loading
"""

import os
import subprocess
import sys
import tempfile
import time
import timeit
import zipfile
from functools import partial
from pathlib import Path

import yaml

from game.content import DATA
from game.content.files import MAX_UNPACKED
from game.games import find_game

REFUSAL = """
import sys, time
from game.games import find_game
book, started = find_game("suet"), time.perf_counter()
try:
    book.load_pack(sys.argv[1])
except ValueError as error:
    print(f"{time.perf_counter() - started:.2f} s, {str(error).splitlines()[0][-58:]}", end="")
"""
PAST_THE_LIMITS = {
    "bytes": "#" * 3_000_000,
    "nesting": "[" * 1_000_000,
    "aliases": "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(12)),
    "values": "a: [" + "x," * 900_000 + "]",
    "cards": "game: suet\nname: X\nbased-on: standard\nactions:\n"
    + "".join(f"- {{name: c{n}, effects: look}}\n" for n in range(30_000)),
}


def times_larger(times: int) -> str:
    pack = yaml.safe_load((DATA / "suet" / "pack.yaml").read_bytes())
    for section in "geniuses", "instants", "actions", "setbacks":
        pack[section] = [
            each | {"name": f"{each['name']} {n}"} for n in range(times) for each in pack[section]
        ]
    pack["enhancements"] *= times
    yaml.SafeDumper.ignore_aliases = lambda *_: True
    return yaml.safe_dump(pack)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, seconds = Path(folder, "pack.yaml"), []
        for times in 1, 10:
            path.write_text(times_larger(times))
            seconds.append(
                min(
                    timeit.repeat(
                        partial(find_game("suet").load_pack, path), number=1, timer=time.process_time
                    )
                )
            )
        print(
            f"Standard {seconds[0] * 1000:.0f} ms; ten times the cards: {seconds[1] / seconds[0]:.1f} times"
        )
        with (
            zipfile.ZipFile(bomb := Path(folder, "pack.zip"), "w", zipfile.ZIP_DEFLATED) as archive,
            archive.open("pack.yaml", "w") as member,
        ):
            for _ in range(MAX_UNPACKED // 1_000_000 + 1):  # in pieces: a child's peak starts at its parent's
                member.write(bytes(1_000_000))
        for name, text in [*PAST_THE_LIMITS.items(), ("unpacked", "")]:
            path.write_text(text)
            print(f"{name:9}", end="", flush=True)
            child = subprocess.Popen([sys.executable, "-c", REFUSAL, path if text else bomb])
            print(f" {os.wait4(child.pid, 0)[2].ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
