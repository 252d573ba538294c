"""How often a turn of Event Master holds a real choice, and how fresh its Warehouse is.

Run it from the top of the repository: python -m benchmarks.real_choices --help

Four `normal` bots play. A turn holds a real choice if at some point it offers two moves that are worth a
thought, beside stopping. Those are the plays of Actions, by card and by the player or pile aimed at; hiring,
by card; powers; removing a piece that is one too many; and building a needed piece, whichever it is.
"""

import argparse
from collections import Counter

from benchmarks.strength import UNTUNED_SEEDS
from game.core import Move
from game.games import find_game
from game.games.event_master.bots.rollout import fits, gap_of
from game.games.event_master.rules.moves import Build, Hire, Play, Remove
from game.games.event_master.rules.pieces import first_of
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.turn import Manage, Refill
from game.rules.language.triggers import Use


def gist_of(state: EventMaster, move: Move) -> object:
    """None for a move that is not worth a thought."""
    gap = gap_of(state, state.turn)
    match move:
        case Play(card, target):
            return card, getattr(first_of(target), "seat", target)
        case Hire(card):
            return (card,)
        case Use():
            return move
        case Build(card) if fits(state, card, gap.short):
            return Build
        case Remove() if gap.surplus:
            return Remove
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pack", help="by default, the standard one")
    parser.add_argument("--games", type=int, default=100)
    arguments, game, counts = parser.parse_args(), find_game("event-master"), Counter[str]()
    pack = game.load_pack(arguments.pack)
    for seed in range(UNTUNED_SEEDS, UNTUNED_SEEDS + arguments.games):
        state, bot = game.set_up(4, seed, pack, {}), game.make_bot("normal", seed)
        assert isinstance(state, EventMaster)
        state.advance()
        with_choice, offers = set[int](), dict[int, bool]()
        while not state.over:
            if isinstance(state.stack[-1], Manage):
                if len({gist_of(state, move) for move in state.moves} - {None}) > 1:
                    with_choice.add(state.turns)
            elif isinstance(state.stack[-1], Refill) and state.turns not in offers:
                short, kinds = gap_of(state, state.turn).short, state.pack.kinds
                offers[state.turns] = any(not kinds[it] or fits(state, it, short) for it in state.warehouse)
            state.apply(bot.choose(state.view(state.to_move)))
        counts.update(
            turns=state.turns, choices=len(with_choice), refills=len(offers), fresh=sum(offers.values())
        )
    print(f"{counts['choices'] / counts['turns']:.1%} of {counts['turns']:,} turns hold a real choice")
    print(f"{counts['fresh'] / counts['refills']:.1%} of refills find a card of use in the Warehouse")


if __name__ == "__main__":
    main()
