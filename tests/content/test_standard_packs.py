import pytest
import yaml

from game.content import DATA, document
from game.games import GAMES, find_game


@pytest.mark.parametrize("game", GAMES)
def test_a_standard_pack_reads_the_same_where_pyyaml_lacks_its_c_parser(game, monkeypatch):
    standard = find_game(game).load_pack()
    monkeypatch.setattr(document, "_LOADER", yaml.SafeLoader)
    assert find_game(game).load_pack(DATA / game) == standard
