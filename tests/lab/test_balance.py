"""Lending things to a seat, and weighing them."""

import random
from collections import Counter

import pytest

from game.cli import main
from game.games import GAMES
from game.lab import verdicts
from game.lab.balance import FEWEST_GAMES, SECONDS, Balance, Verdict
from game.lab.forks import Bench, Played
from game.lab.yardstick import marks_of
from game.storage.careers import set_up
from game.storage.journal import HUMAN, Header, Player
from tests.lab.weighing import BROKEN, pack_file


def balance_of(folder, game, lines=None, seed=1):
    game = GAMES[game]
    return Balance(game, game.load_pack(pack_file(folder, game.id, lines)), game.box(), seed)


def made_up(balance, gain, rounds=lambda job: 10):
    """Runs it to its end on made-up games, each of which takes half a second."""
    while balance.progress < 1:
        job = balance.next_job()
        count = {key: 5 if balance.weights[key].loan.ROUNDS else 1 for key in job.keys}
        gains = {key: [gain(key) for _ in range(count[key])] for key in job.keys}
        balance.add(job, Played(rounds(job), gains), 0.5)
    return " ".join(each.text for each in verdicts.sentences(balance))


HAS = {
    "geniuses": lambda state, loan: state.pack.geniuses[state.geniuses[0]] == loan.design,
    "managers": lambda state, loan: state.pack.managers[state.managers[0]] == loan.design,
    "villains": lambda state, loan: state.pack.villains[state.villains[0]] == loan.design,
    "objectives": lambda state, loan: state.pack.objective(state.objectives[0]) == loan.design,
    "skills": lambda state, loan: state.pack.skills[state.skills[0][0]] == loan.design,
    "schemes": lambda state, loan: state.pack.schemes[state.ready[0][0]] == loan.design,
    "heroes": lambda state, loan: state.pack.heroes[state.awake - 1] == loan.design,
    "maps": lambda state, loan: state.pack.locations == loan.design.locations,
}


def in_hand(state, loan):
    return loan.design in [state.pack.designs[card] for card in state.hands[0]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_seat_can_begin_with_anything_and_no_card_is_made_or_lost(game):
    pack, players = game.load_pack(game.expansion), (Player(HUMAN), Player("normal"))
    for seed, loan in enumerate(game.rules.loans(pack)):
        usual = game.set_up(2, seed, pack, dict(loan.options))
        state = set_up(Header(game, players, seed, (("first", "1"), *loan.options), pack, tried=loan.key))
        state.advance()
        assert HAS.get(loan.section, in_hand)(state, loan), loan.key
        assert state.to_move == 0 or not loan.ROUNDS
        assert Counter(state.inventory()) == Counter(usual.inventory())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_fork_lends_the_thing_and_leaves_the_position_alone(game):
    bench = Bench(game, game.box())
    state = game.set_up(4, 5, game.box(), {})
    position = bench.play_on(state, 5, rounds=2)[-1]
    before, forked = position.copy(), Counter()
    for loan in (each for each in bench.loans.values() if each.ROUNDS):
        if fork := loan.fork(position):
            forked[loan.KIND] += 1
            assert fork.having != fork.lacking
            assert Counter(fork.having.inventory()) == Counter(position.inventory())
    assert position == before
    assert min(forked.values()) >= 10
    assert bench.scores(position, 9, 1) == bench.scores(position, 9, 1) != bench.scores(position, 10, 1)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_yardstick_has_every_standard_card(game):
    """If this fails, run benchmarks/yardstick.py."""
    loans = [each for each in game.rules.loans(game.box()) if each.ROUNDS and each.is_dealt]
    marked = {mark.loan.key for kind in {each.KIND for each in loans} for mark in marks_of(game, kind)}
    assert marked == {each.key for each in loans}


def test_only_what_plays_differently_is_weighed(tmp_path):
    lines = """
actions:
  - {name: Break, flavour: New words., copies: 1}
  - {name: Destroy, cost: discard 1}
  - {name: Dance, text: Do a dance.}
geniuses:
  - {name: Doctor Drizzle, power: second-draw}
  - {name: Admiral Honk, bio: New words.}
"""
    balance = balance_of(tmp_path, "suet", lines)
    assert {*balance.weights} == {"actions/destroy", "geniuses/doctor-drizzle"}
    assert [each.name for each in balance.unweighed] == ["Dance"]


def test_a_game_counts_for_every_changed_character_at_the_table(tmp_path):
    lines = ", ".join(
        f"{{name: {each.name}, power: refill 5}}" for each in GAMES["event-master"].box().managers
    )
    balance = balance_of(tmp_path, "event-master", f"managers: [{lines}]")
    balance.play_one()
    assert sorted(each.gain.top for each in balance.weights.values() if each.trials) == [-0.25] * 3 + [0.75]


def test_games_go_to_what_is_still_in_doubt(tmp_path):
    balance = balance_of(tmp_path, "suet", BROKEN["suet"] + "\n  - {name: Close Call, effects: draw 3}")
    luck, top = random.Random(1), marks_of(GAMES["suet"], "card")[-1].worth
    made_up(balance, lambda key: luck.gauss(0.5 if key.endswith("theft") else top, 0.25))
    plain, close = balance.weights.values()
    assert (plain.verdict, close.verdict) == (Verdict.TOO_STRONG, Verdict.FAIR)
    assert plain.gain.games == FEWEST_GAMES < close.gain.games


@pytest.mark.parametrize("lines", [None, "geniuses: [{name: Doctor Drizzle, power: second-draw}]"])
def test_looking_after_every_game_seldom_raises_a_false_alarm(tmp_path, lines):
    """With a card as good as the best standard one, and with a character that wins its share."""
    luck, alarms, first = random.Random(2), 0, balance_of(tmp_path, "suet", lines)
    top = marks_of(GAMES["suet"], "card")[-1].worth
    for _ in range(40):
        balance = Balance(GAMES["suet"], *(each.pack for each in first.benches), seed=1)
        said = made_up(
            balance,
            lambda key: (luck.random() < 0.25) - 0.25 if lines else luck.gauss(top, 0.25),
            lambda job: luck.gauss(10, 3),
        )
        alarms += any(words in said for words in ("too strong", "too weak", "% longer", "% shorter"))
    assert alarms <= 2


def test_a_card_that_is_seldom_tried_is_not_passed_on_a_few_quiet_trials(tmp_path):
    balance = balance_of(tmp_path, "suet")
    for _ in range(12):
        balance.add(balance.next_job(), Played(10, {"instants/grand-theft": [0.02] * 3}), 0.5)
    assert balance.in_doubt


def test_what_is_unknown_is_said_and_can_be_looked_into(tmp_path):
    balance, luck = balance_of(tmp_path, "suet"), random.Random(3)
    assert "not been tried often enough" in verdicts.sentences(balance)[0].text
    said = made_up(balance, lambda key: luck.gauss(0.1, 3), lambda job: 10 if job.is_base else None)
    assert "Grand Theft is still in doubt." in said
    assert "Games with no winner after 60 rounds" in said
    assert balance.seconds == SECONDS
    balance.look_closer()
    assert balance.progress < 1


@pytest.mark.slow
def test_bots_find_a_broken_scheme_in_three_runs_of_four(tmp_path):
    found = Counter()
    for seed in 1, 100, 200, 300:
        balance = balance_of(tmp_path, "bad-guys", seed=seed)
        while balance.in_doubt and balance.games < 15:
            balance.play_one()
        found.update(each.verdict for each in balance.weights.values())
    assert found[Verdict.TOO_STRONG] >= 3
    assert set(found) <= {Verdict.TOO_STRONG, Verdict.IN_DOUBT}


@pytest.mark.slow
def test_a_comparison_names_a_broken_card_that_its_whole_games_would_miss(tmp_path, capsys):
    pack = str(pack_file(tmp_path, "suet", "instants: [{name: Grand Theft, effects: steal-component 4}]"))
    flags = ["--seats", "easy,easy", "--games", "16", "--seed", "1", "--jobs", "1"]
    assert main(["simulate", "suet", "--compare", pack, *flags]) == 0
    assert "- Grand Theft is too strong." in capsys.readouterr().out
