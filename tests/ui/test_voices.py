"""The characters' remarks."""

from itertools import pairwise

import pytest
from pygame import FRect

from game.art import fonts
from game.games import find_game
from game.scenes.aids.voices import Voices
from game.ui.deeds import Doing
from game.ui.remarks import QUIET_TURNS, Remarks, voices
from game.ui.tables.roster import Roster
from tests.matches import begin
from tests.ui.games import CARD_GAMES, fullest
from tests.ui.sight import check_fits


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm35_each_character_has_short_lines_of_their_own_in_both_languages(game):
    characters = find_game(game).table().characters(find_game(game).load_pack())
    own = [voices()[each.picture] for each in characters]
    assert all(voice.keys() == own[0].keys() <= {each.name.lower() for each in Doing} for voice in own)
    lines = [line for voice in own for lines in voice.values() for line in lines]
    words = [line[language] for line in lines for language in ("en", "hu")]
    assert len(set(words)) == len(words) > 100
    assert max(len(fonts.wrap(each, fonts.strong(14), 216, 1)) for each in words) <= 2


@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm35_remarks_are_rare_never_repeated_and_the_same_for_every_viewer(game):
    match, kit = begin(game, "easy,easy,easy,easy"), find_game(game).table()
    while match.advance():
        pass
    saved = match.saved()
    match.connect([None, 0], saved.last_state(), [entry.events for entry in saved.entries])
    match.close()
    heard = []
    for viewer, connection in match.connections.items():
        roster = Roster(saved.header.players, kit.seated(connection.view), viewer)
        narrator, remarks, turn, said = (
            kit.narrator(roster, connection.view),
            Remarks(roster.characters),
            0,
            [],
        )
        for line in filter(None, (line for events in connection.past for line in narrator.story(events))):
            turn += bool(line.opens)
            said += [(turn, *each) for each in [remarks.on(line)] if each]
        heard.append(said)
    assert heard[0] == heard[1]
    assert len({words for _turn, _seat, words in said}) == len(said) > 2
    assert all(later[0] - earlier[0] >= QUIET_TURNS for earlier, later in pairwise(said[:-1]))
    assert said[-1][1] == saved.last_state().winners[0]


def test_tm35_a_short_remark_leaves_no_tail_of_the_words_beneath_it(window):
    driver = window().sit(begin("suet", "human,easy"))
    status = next(line.rect for line in driver.app.canvas.written if line.text.startswith("Your Lab"))
    aid, canvas = next(each for each in driver.table.aids if isinstance(each, Voices)), driver.app.canvas
    aid.saying, before = (0, "Ha!"), len(canvas.layers)
    aid.draw(canvas)
    assert max(rect[0] + rect[2] for _, rect in canvas.layers[before:]) > status.right


@pytest.mark.parametrize("game", CARD_GAMES)
@pytest.mark.parametrize("seats", ["human,easy", "human,easy,easy", "human,easy,easy,easy"])
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_tm35_a_remark_lies_by_its_speaker_and_covers_no_name(window, game, seats, size):
    driver = window(size=size).sit(begin(game, seats))
    board, canvas = driver.table.board, driver.app.canvas
    aid, everyone = (
        next(it for it in driver.table.aids if isinstance(it, Voices)),
        range(seats.count(",") + 1),
    )
    names = [line.rect for line in canvas.written if line.text in map(board.roster.name, everyone)]
    assert len(names) >= len(everyone)
    for seat in everyone:
        alone = canvas.blank()
        alone.written, aid.saying = (
            [*canvas.written],
            (seat, "You will all regret this, and soon, I promise you."),
        )
        aid.draw(alone)
        bubble = FRect([side / canvas.scale for side in alone.layers[0][1]]).inflate(-1, -1)
        assert bubble.collidelistall(names) == []
        assert bubble.move(-10, 0).colliderect(board.portrait_of(seat))


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm35_a_remark_is_shown_and_spoken_until_settings_turn_them_off(window, game):
    driver, spoken = window(), []
    driver.app.speech.say = lambda text, interrupt=False: spoken.append(text)
    driver.sit(begin(game, fullest(game, "human")))
    aid = next(each for each in driver.table.aids if isinstance(each, Voices))
    next(screen for screen in driver.play_at_random(seed=1) if aid.saying)
    assert aid.saying[1] in driver.text
    assert any(text.endswith(aid.saying[1]) for text in spoken)
    check_fits(driver.app.canvas)
    for label in "Pause", "Settings", "Characters talk", "Done", "Back to the game":
        driver.click(label)
    assert not any(aid.saying for _screen in driver.play_at_random(seed=1, gestures=30))
