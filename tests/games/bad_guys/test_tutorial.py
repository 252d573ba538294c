"""The tutorial's dice must suit the box. Run this module to find luck that does."""

from functools import cache
from itertools import count
from types import SimpleNamespace

from game.games import find_game
from game.games.bad_guys import tutorial
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.events import Fought, HeroBeaten, SchemeFoiled, UnitsMoved, Why

GAME = find_game("bad-guys")
TAUGHT = {moves.Collect, moves.Terrorize, moves.March, moves.Join, moves.Fight, moves.FixTile}
TAUGHT |= {moves.Conduct, moves.BuyGoon, moves.PlaceSkill}
EXPLAINED = TAUGHT | {moves.ReadyMade, moves.ChooseSpace, moves.KeepScheme, moves.GiveOrders}
EXPLAINED |= {moves.LiftHighest, moves.Done}


def flaws(game=GAME):
    state, _pack = tutorial.COURSE.deal(game)
    events, made = [*state.advance()], set()
    while not state.over:
        move = tutorial.plain_move(view := state.view(state.to_move))
        if state.to_move == 0 and len(view.moves) > 1:
            made.add(type(move))
        events += state.apply(move)
    checks = {
        "it teaches every kind of move, and asks for no other": TAUGHT <= made <= EXPLAINED,
        "the pupil wins": state.winners == (0,),
        "is never sent home": all(
            e.why is Why.ORDERED for e in events if isinstance(e, UnitsMoved) and not e.seat
        ),
        "nor foiled": not any(isinstance(event, SchemeFoiled) for event in events),
        "and alone beats a hero": [event.seat for event in events if isinstance(event, HeroBeaten)] == [0],
        "there are few fights": sum(isinstance(event, Fought) for event in events) <= 3,
    }
    return [name for name, holds in checks.items() if not holds]


def test_the_tutorial_meets_every_idea_and_no_setback():
    assert flaws() == []


if __name__ == "__main__":
    loaded_once = SimpleNamespace(load_pack=cache(GAME.load_pack), set_up=GAME.set_up)
    for tutorial.LUCK in count():
        if not flaws(loaded_once):
            print(f"LUCK = {tutorial.LUCK}")
            break
