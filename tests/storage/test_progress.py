import os
import random
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from game.storage import progress
from game.storage.progress import add_stars, stars

COPIES = "progress.log", "progress-copy.log"
SAMPLE = Path(__file__).parent / "samples" / "format-3" / "progress.log"
EARNING = """
import sys
from game.storage.progress import add_stars
for number in range(int(sys.argv[2])):
    add_stars("Zoë", "suet", f"{sys.argv[1]}{number}", [0, 1])
    print(number, flush=True)
"""


def earning(prefix, count):
    return subprocess.Popen([sys.executable, "-c", EARNING, prefix, str(count)], stdout=subprocess.PIPE)


def test_stars_add_up_and_belong_to_a_name_and_a_game():
    add_stars("Zoë", "suet", "first", [0, 2])
    add_stars("Zoe\u0308 ", "suet", "first", [0, 1])
    add_stars("", "suet", "second", [0])
    assert stars("Zoë", "suet") == {"first": {0, 1, 2}}
    assert stars("", "suet") == {"second": {0}}
    assert stars("Zoë", "bad-guys") == {}


def test_a_star_earned_again_takes_no_room(home):
    add_stars("", "suet", "first", [0])
    before = (home / COPIES[0]).read_bytes()
    add_stars("", "suet", "first", [0])
    assert (home / COPIES[0]).read_bytes() == before


def test_a_write_cut_off_at_any_byte_loses_no_earlier_star_and_no_later_one(home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    add_stars("", "suet", "before", [0])
    before = (home / COPIES[0]).read_bytes()
    add_stars("", "suet", "during", [0])
    after = (home / COPIES[0]).read_bytes()
    for length in range(len(before), len(after)):
        (home / COPIES[0]).write_bytes(after[:length])
        (home / COPIES[1]).write_bytes(before)
        add_stars("", "suet", "later", [0])
        (home / COPIES[1]).unlink()
        assert {"before", "later"} <= stars("", "suet").keys() <= {"before", "during", "later"}


def test_a_kill_loses_no_star_that_was_earned():
    with earning("a", 100_000) as window:
        last = [int(window.stdout.readline()) for _ in range(10)][-1]
        window.kill()
    assert all(stars("Zoë", "suet")[f"a{number}"] == {0, 1} for number in range(last + 1))


def test_two_windows_lose_none_of_each_others_stars():
    with earning("a", 25) as one, earning("b", 25) as other:
        one.communicate(), other.communicate()
    assert stars("Zoë", "suet") == {f"{prefix}{number}": {0, 1} for prefix in "ab" for number in range(25)}


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[: len(content) // 2],
        lambda content: bytes(len(content)),
        lambda content: random.Random(1).randbytes(len(content)),
        lambda content: content.replace(b'"value": "1"', b'"value": "2"'),
        lambda content: content.replace(b"\n", b" "),
    ],
)
def test_each_copy_in_turn_may_be_damaged_and_no_star_is_lost_or_invented(home, damage):
    earned = {f"number {number}": {0, 1} for number in range(4)}
    for challenge, goals in earned.items():
        add_stars("", "suet", challenge, goals)
    for name in COPIES:
        (home / name).write_bytes(damage((home / name).read_bytes()))
        assert stars("", "suet") == earned


def test_a_star_that_the_disk_refuses_still_counts_and_is_written_later(home):
    home.write_text("a file where the folder should be")
    add_stars("", "suet", "first", [0])
    assert stars("", "suet") == {"first": {0}}
    home.unlink()
    stars("", "suet")
    assert all(b"first" in (home / name).read_bytes() for name in COPIES)


def test_a_later_versions_lines_are_kept_and_read_as_far_as_they_can_be(home):
    known = b'{"player": "", "kind": "star", "game": "suet", "key": "first", "value": "2", "shine": 9}'
    home.mkdir()
    (home / COPIES[0]).write_bytes(b"".join(b"%08x %b\n" % (zlib.crc32(it), it) for it in (known, b"[7]")))
    assert stars("", "suet") == {"first": {2}}
    assert b"[7]" in (home / COPIES[1]).read_bytes()


def test_the_released_format_opens(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    assert stars("Zoë", "suet") == {"sample": {0, 2}}
    assert len(progress.marks()) == len(SAMPLE.read_bytes().strip().replace(b"\n\n", b"\n").splitlines())
