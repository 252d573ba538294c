import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest

from game.games import find_game
from game.lab.comparison import changes
from game.lab.estimates import Ratio, wilson
from game.lab.findings import findings
from game.lab.record import Record
from game.lab.report import page
from game.lab.series import Outcome
from game.lab.simulation import simulate
from game.lab.tally import Tally
from tests.lab.running import series


def made_up(winners, used=(), had=(), pack=None):
    """A tally of two-player games of SUET, won by these seats."""
    tally = Tally(series("suet", "easy,easy", pack), len(winners))
    for seed, winner in enumerate(winners):
        record = Record(had=[(0, card) for card in had], used=[(0, card) for card in used])
        tally.add(Outcome(seed, 100, 20, 0, (0, 1), (winner,), record))
    return tally


def said(found):
    return " ".join(finding.sentence for finding in found)


def test_the_interval_for_a_share_is_wilsons():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_the_error_of_a_mean_is_the_usual_one():
    mean = Ratio()
    for value in 2, 4, 4, 4, 5, 5, 7, 9:
        mean.add(value)
    assert (mean.value, mean.error) == pytest.approx((5, 0.7559), abs=1e-4)


def test_a_seat_that_wins_too_often_is_named_and_luck_is_not():
    assert "Seat 1 (75%)" in said(findings(made_up([0, 0, 0, 1] * 50)))
    assert "Nothing is clearly out of balance" in said(findings(made_up([0] * 106 + [1] * 94)))
    assert "Too few games" in said(findings(made_up([0] * 10)))


def test_a_card_that_is_held_but_never_played_is_named():
    pack = find_game("suet").load_pack()
    dead, busy = (pack.designs.index(action) for action in pack.actions[:2])
    sentences = said(findings(made_up([0, 1] * 200, used=[busy], had=[dead, busy])))
    assert re.search(rf"seldom used[^.]*{pack.actions[0].name} \(0%\)", sentences)


def test_a_comparison_names_what_changed_and_nothing_else():
    fair = made_up([0, 1] * 100)
    assert "Seat 1 (50% to 90%)" in said(changes(fair, made_up([0] * 180 + [1] * 20)))
    assert "No change" in said(changes(fair, made_up([1, 0] * 100)))


@pytest.mark.slow
def test_text_from_a_pack_stays_text_and_the_page_needs_no_other_file():
    nasty, pack = '<script src="x">&amp;</script>', find_game("suet").load_pack()
    pack = replace(pack, name=nasty, actions=(replace(pack.actions[0], name=nasty), *pack.actions[1:]))
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda *tag: tags.append(tag), texts.append
    parser.feed(page(*(simulate(series("suet", "easy,easy", each), 2, 1) for each in (None, pack))))
    assert nasty in texts
    assert not {"script", "link", "a"} & {name for name, _ in tags}
    assert all(value.startswith("data:") for _, pairs in tags for key, value in pairs if key == "src")
