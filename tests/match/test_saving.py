import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from game import make_bot
from game.core import BadFile, Dice, IllegalMove
from game.games import GAMES
from game.match import Replay
from game.storage import journal, results, saves
from tests.matches import begin, resume

BOTS = "normal,easy,normal"


def play(match, moves=10**6):
    while moves and match.advance():
        moves -= 1
    return match


def public_view(match):
    connection = match.connections[None]
    while connection.receive():
        pass
    return connection.view


def age(path, seconds):
    os.utime(path, (path.stat().st_mtime - seconds,) * 2)


def test_tm19_every_move_is_on_disk_before_anyone_sees_it(monkeypatch):
    match, on_disk = begin("suet", BOTS), []
    monkeypatch.setattr(
        match, "publish", lambda *_: on_disk.append(journal.read(match.file.path, GAMES).moves)
    )
    play(match, 5)
    assert on_disk == [1, 2, 3, 4, 5]


@pytest.mark.slow
def test_tm19_after_a_kill_at_any_byte_the_game_goes_on_to_the_same_end(tmp_path):
    whole = play(begin("suet", "normal,normal")).file.path.read_bytes()
    dice, first = Dice(1), whole.index(b"\n")
    for cut in [first, first + 1, *(first + dice.below(len(whole) - first) for _ in range(6))]:
        path = tmp_path / f"killed-{cut}.blpsave"
        path.write_bytes(whole[:cut])
        assert play(resume(path)).file.path.read_bytes() == whole


def test_tm20_a_damaged_save_opens_at_its_last_whole_move_says_so_and_is_kept():
    path = play(begin("suet", BOTS), 30).file.path
    lines = path.read_bytes().splitlines(keepends=True)
    lines[21] = lines[21].replace(b'"seat":', b'"seat":1', 1)  # still good JSON
    path.write_bytes(damaged := b"".join(lines))

    match = resume(path)
    assert match.moves == 20
    assert "damaged after move 20" in match.warnings[0]
    play(match, 5)
    assert path.read_bytes() == damaged
    assert saves.played_last_first() == [match.file.path]
    assert (journal.read(match.file.path, GAMES).moves, journal.read(match.file.path, GAMES).damaged) == (
        25,
        False,
    )


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_tm20_a_full_or_read_only_disk_warns_once_and_play_goes_on(monkeypatch, code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    match = play(begin("suet", BOTS), 3)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        play(match, 10)
    assert match.moves == 13
    assert [os.strerror(code).lower() in warning for warning in match.warnings] == [True]
    play(match, 1)
    assert journal.read(match.file.path, GAMES).moves == 14


def test_tm20_a_home_that_cannot_be_made_warns_and_play_goes_on(home):
    home.write_text("a file, not a folder")
    match = play(begin("suet", BOTS))
    assert public_view(match).over
    assert len(match.warnings) == 1
    assert saves.game_to_continue(GAMES) is None


def test_tm20_a_new_game_never_replaces_an_unfinished_one():
    first, second = (play(begin("suet", BOTS), moves).file.path for moves in (3, 7))
    assert [journal.read(path, GAMES).moves for path in (first, second)] == [3, 7]


def test_two_windows_on_one_save_each_keep_their_game():
    path = play(begin("suet", BOTS), 3).file.path
    one, other = resume(path), resume(path)
    play(one, 4), play(other, 2), play(one, 1)
    assert [journal.read(match.file.path, GAMES).moves for match in (one, other)] == [8, 5]


def two_windows():
    """The same game, with another move made in each."""
    first = begin("suet", "human,human", options={"first": "1"})
    matches = first, resume(first.file.path)
    for match, move in zip(matches, first._state.moves, strict=False):
        match.answer(0, move)
    return [match.file.path for match in matches]


@pytest.mark.parametrize("which", [0, 1])
def test_games_that_parted_in_two_windows_are_each_listed_and_deleted_alone(which):
    paths = two_windows()
    assert set(saves.played_last_first()) == set(paths)
    saves.delete(paths[which])
    assert saves.played_last_first() == [paths[1 - which]]


def test_a_file_that_another_window_left_at_the_same_length_is_not_added_to(home):
    ours, theirs = (saves.SaveFile(home / "saves" / "game.blpsave") for _ in range(2))
    ours.append(b"deal\nour move\n")
    theirs.append(b"deal\nits move\n")
    ours.append(b"more\n")
    assert [each.path.read_bytes() for each in (ours, theirs)] == [ours.content, theirs.content]


@pytest.mark.parametrize("is_freed_before_closing", [True, False])
def test_tm20_what_a_full_disk_refused_is_written_on_leaving(monkeypatch, is_freed_before_closing):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    at_exit = []
    monkeypatch.setattr("atexit.register", lambda *call: at_exit.append(call))
    match = begin("suet", "human,normal")
    bot = make_bot("suet", "normal")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        while not match._state.over:
            if not match.advance():
                match.answer(0, bot.choose(match._state.view(0)))
        if not is_freed_before_closing:
            match.close()
    if is_freed_before_closing:
        match.close()
        assert journal.read(match.file.path, GAMES).moves == match.moves
    for function, *arguments in at_exit:
        function(*arguments)
    assert journal.read(match.file.path, GAMES).moves == match.moves
    assert len(results.recorded()) == 1


def test_continue_finds_the_newest_unfinished_game_that_opens(home):
    older, newer = (play(begin("suet", BOTS), moves).file.path for moves in (3, 7))
    age(older, 200), age(newer, 100)
    play(begin("suet", BOTS))
    (home / "saves" / "junk.blpsave").write_text("junk")
    assert saves.game_to_continue(GAMES).path == newer


def test_a_save_from_another_folder_is_the_last_played_once_it_is_played(tmp_path):
    ours = play(begin("suet", BOTS), 3).file.path
    age(ours, 100)
    theirs = Path(shutil.copy(ours, tmp_path / "from a friend.blpsave"))
    play(resume(theirs), 2)
    assert saves.game_to_continue(GAMES).path == theirs


def test_a_save_that_passed_through_windows_tools_opens_whole(tmp_path):
    content = play(begin("suet", BOTS), 9).file.path.read_bytes()
    path = tmp_path / "mailed.blpsave"
    path.write_bytes(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n") + b"\r\n")
    assert (journal.read(path, GAMES).moves, journal.read(path, GAMES).damaged) == (9, False)


def test_a_save_can_name_only_the_games_own_classes():
    path = begin("suet", BOTS).file.path
    first = json.loads(path.read_bytes())
    del first["check"]
    first["changed"]["stack"][0]["is"] = "Path"
    path.write_bytes(journal._seal(first))
    with pytest.raises(BadFile, match="damaged in its first line"):
        journal.read(path, GAMES)


def test_a_person_can_answer_only_their_own_question():
    match = begin("suet", "human,human", options={"first": "1"})
    while (update := match.connections[0].receive()) is not None:
        move = update.view.moves[0]
    for viewer in 1, None:
        with pytest.raises(IllegalMove):
            match.connections[viewer].answer(move)
    assert match.moves == 0


def test_a_replay_shows_what_the_onlooker_saw():
    match = play(begin("suet", BOTS))
    replay = play(Replay(journal.read(match.file.path, GAMES)))
    assert list(replay.connections) == [None]
    assert list(replay.connections[None].updates) == list(match.connections[None].updates)[1:]
