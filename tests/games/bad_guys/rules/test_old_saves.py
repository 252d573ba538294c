import gzip

from game.games import GAMES
from game.storage import journal
from tests.storage.test_released_formats import SAMPLES


def test_a_released_save_plays_on_into_the_next_round_from_every_position(tmp_path):
    path = tmp_path / "old.blpsave"
    path.write_bytes(gzip.decompress((SAMPLES / "bad-guys.blpsave.gz").read_bytes()))
    used, bot = set(), GAMES["bad-guys"].make_bot("random")
    for state in journal.read(path, GAMES).states():
        used.update(*state.skill_uses)
        begun = state.round
        while not state.over and state.round == begun:
            state.apply(bot.choose(state.view(state.to_move)))
    assert used
    assert used <= state.LANGUAGE.powers.keys(), "Uses that were spent stay spent."
