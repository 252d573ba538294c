import pytest

from game.content.words import _
from game.games import GAMES, find_game
from game.storage.settings import Language
from tests.matches import begin


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_games_characters_are_named_in_the_players_language(window, game):
    match = begin(game, "human,easy")
    english = [each.name for each in find_game(game).table().seated(match.connections[None].updates[-1].view)]
    match.close()
    driver = window(language=Language.HUNGARIAN)
    driver.click(_("Saved games"))
    assert [*map(_, english)] != english
    assert ", ".join(map(_, english)) in driver.settle().text
