from game.games.suet.rules.moves import Build, Buy, Decline, Discard, Pass
from game.rules.language.syntax import AtSeat
from tests.games.suet.bots.playing import THREE_PARTS, cards_played, choices
from tests.games.suet.rules.table import suet


def easy(table):
    """Everything that the bot might do."""
    return set(choices(table, "easy"))


def test_builds_what_it_needs():
    table = suet(hands=[["red", "1's blue", "block"]])
    assert easy(table) == {Build(table.card("red", 0))}
    assert {type(move) for move in easy(suet(hands=[["red", "1's blue", "cheat"]]))} == {Build}


def test_buys_what_it_needs():
    table = suet(hands=[["1's red"]], labs=[THREE_PARTS])
    assert easy(table) == {Buy(table.card("1's red"), table.card("market purple"))}


def test_repairs():
    table = suet(hands=[["repair"]], labs=[["broken red"]])
    assert cards_played(table, easy(table)) == ["repair"]


def test_always_takes_a_win():
    table = suet(hands=[["purple", "break"]], labs=[THREE_PARTS, THREE_PARTS])
    assert easy(table) == {Build(table.card("purple", 0))}


def test_attacks_now_and_then_and_not_just_the_leader():
    table = suet(hands=[["break"]], labs=[[], ["red", "blue"], THREE_PARTS])
    moves = choices(table, "easy")
    assert len(moves) / 2 < moves.count(Pass()) < len(moves)
    assert {move.target.seat for move in moves if move != Pass()} == {1, 2}


def test_seldom_blocks():
    table = suet(hands=[["steal-a-part"], ["block"]], labs=[[], ["red"]])
    table.play(0, "steal-a-part")
    moves = choices(table, "easy")
    assert len(moves) * 2 / 3 < moves.count(Decline()) < len(moves)


def test_never_blocks_its_own_card():
    table = suet(hands=[["break", "block"]], labs=[[], ["red"]])
    table.play(0, "break")
    table.decline(1)
    assert easy(table) == {Decline()}


def test_never_blocks_a_block_that_protects_it():
    table = suet(hands=[["break"], ["block"], ["block"]], labs=[[], [], ["red"]])
    table.play(0, "break")
    table.play(1, "block")
    assert easy(table) == {Decline()}


def test_discards_anything_before_a_component_it_needs():
    hand = ["red", "blue", "block", "block", "block", "block", "block"]
    table = suet(hands=[hand], labs=[["broken universal red"]])
    table.build(0, "blue")
    table.next_turn()
    assert easy(table) == {Discard(table.card("block"))}


def test_does_not_pay_with_a_component_it_needs():
    table = suet(hands=[["red", "blue", "block"]], labs=[["broken universal red", "costly-build"]])
    assert {move.pay for move in easy(table)} == {table.card("block")}


def test_does_not_trade_away_a_component_it_needs():
    table = suet(hands=[["red", "trade-hands"], ["block", "block", "break"]])
    assert easy(table) == {Build(table.card("red", 0))}


def test_leaves_its_enhancement_alone_even_when_it_must_play_something():
    table = suet(hands=[["turn-it-over", "turn-it-over", "extra-draw", "hand+2"]], labs=[["extra-draw"]])
    assert all(isinstance(move, Discard) or move.target != AtSeat(0) for move in easy(table))


def test_replaces_a_hindrance():
    table = suet(hands=[["free-repair"]], labs=[["no-buying"], ["hand+2"]])
    assert {move.target for move in easy(table)} == {AtSeat(0)}
