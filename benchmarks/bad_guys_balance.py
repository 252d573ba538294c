"""Bots play Bad Guys, and the counts for docs/figures.md are printed.

Run it from the top of the repository: python -m benchmarks.bad_guys_balance --help
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from game import make_bot, new_game
from game.core import Event, Move
from game.core.dice import seed_from
from game.games import find_game
from game.games.bad_guys.rules import events, moves
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Order

GAME = "bad-guys"
USES = (
    *(f"order {order.name.title()}" for order in Order if order),
    *("March", "Collect", "Terrorize", "Lure", "Fight", "Auction", "Bid", "Concede", "Pay"),
    *("BuyTiles 1", "BuyTiles 2", "PlaceSkill", "BuyGoon", "SwapSkill", "SellTile", "BuyToken"),
    *("FixTile for schemes", "FixTile for skills", "Conduct", "Lift", "LiftHighest"),
)
"""Printed even if they never happen, which is when they matter most."""


class Tally:
    def __init__(self) -> None:
        self.unfinished = 0
        self.uses: Counter[str] = Counter()
        self.figures: defaultdict[str, list[float]] = defaultdict(list)
        self.wins: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
        """By heading and name, a share of the win for each time that it was played."""

    def add_move(self, move: Move) -> None:
        match move:
            case moves.GiveOrders(orders):
                self.uses.update(f"order {order.name.title()}" for order in orders)
            case moves.BuyTiles(tiles=tiles):
                self.uses[f"BuyTiles {len(tiles)}"] += 1
            case moves.FixTile(for_skills=for_skills):
                self.uses[f"FixTile for {'skills' if for_skills else 'schemes'}"] += 1
            case _:
                self.uses[type(move).__name__] += 1

    def add_game(self, end: BadGuys, kinds: Sequence[str], told: Sequence[Event]) -> None:
        pack, happened = end.pack, Counter(map(type, told))
        beaten = {event.hero for event in told if isinstance(event, events.HeroBeaten)}
        figures = {
            "rounds": end.round,
            "points of the winner": max(end.points),
            "points of the last": min(end.points),
            "auctions": happened[events.AuctionWon],
            "schemes conducted by a player": happened[events.SchemeConducted] / end.players,
            "% of games that ran out of schemes": 100 * any(None in plans for plans in end.plans),
            "heroes beaten": happened[events.HeroBeaten],
            "% of games with a hero beaten": 100 * bool(beaten),
            **{f"% with {hero.name} beaten": 100 * (cape in beaten) for cape, hero in enumerate(pack.heroes)},
        }
        for name, figure in figures.items():
            self.figures[name].append(figure)
        for seat, hideout in enumerate(end.hideouts):
            assert hideout is not None
            place = pack.places[hideout]
            for played in (
                ("bot", kinds[seat]),
                ("character", pack.villains[end.villains[seat]].name),
                ("hideout", f"{place.district.name[0]}{place.number} {place.name}"),
                ("place in the first round", str(1 + (seat - end.starter) % end.players)),
                *(
                    ("placed skill", pack.skills[skill].name)
                    for skill in end.skills[seat]
                    if skill is not None
                ),
            ):
                self.wins[played].append((seat in end.winners) / len(end.winners))

    def show(self, games: int) -> None:
        print(f"unfinished: {self.unfinished}\n\nIn an average game")
        for name, values in self.figures.items():
            print(f"  {name:36}{fmean(values):8.1f}")
        print("\nUses, in all and in a game")
        for name in USES:
            print(f"  {name:36}{self.uses[name]:8}{self.uses[name] / games:8.2f}")
        for heading in dict.fromkeys(heading for heading, _ in self.wins):
            print(f"\nWins by {heading}")
            for (each, name), shares in sorted(self.wins.items()):
                if each == heading:
                    print(f"  {name:36}{fmean(shares):8.1%} of {len(shares)}")


def play(tally: Tally, flags: argparse.Namespace, seed: int) -> None:
    state = new_game(GAME, flags.players, seed, flags.pack, {"timer": flags.timer})
    assert isinstance(state, BadGuys)
    kinds = [flags.bot if seat == seed % flags.players else flags.rivals for seat in state.seats]
    bots = [make_bot(GAME, kind, seed_from(seed, seat)) for seat, kind in enumerate(kinds)]
    told: list[Event] = []
    for _ in range(find_game(GAME).rules.move_cap):
        if flags.ready_made and moves.ReadyMade() in state.moves:
            move: Move = moves.ReadyMade()
        elif len(state.moves) == 1:
            move = state.moves[0]
        else:
            move = bots[state.to_move].choose(state.view(state.to_move))
        tally.add_move(move)
        told += state.apply(move)
        if state.over:
            tally.add_game(state, kinds, told)
            return
    tally.unfinished += 1


def main() -> None:
    kinds = list(find_game(GAME).bot_kinds)
    parser = argparse.ArgumentParser(description="Bots play Bad Guys, and the results are counted.")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--players", type=int, default=4, choices=find_game(GAME).players)
    parser.add_argument("--seed", type=int, default=0, help="of the first game; the rest count up from it")
    parser.add_argument(
        "--bot", default="normal", choices=kinds, help="in one seat, a different one each game"
    )
    parser.add_argument("--rivals", default="normal", choices=kinds, help="in the other seats")
    parser.add_argument("--timer", type=int, default=100)
    parser.add_argument("--pack", help="a pack to try instead of the standard one")
    parser.add_argument("--ready-made", action="store_true", help="everyone takes their ready-made skills")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be 1 or more")

    tally, started = Tally(), time.process_time()
    for number in range(flags.games):
        play(tally, flags, flags.seed + number)
    seconds = (time.process_time() - started) / flags.games
    print(f"{flags.games} games of {flags.players} from seed {flags.seed}, {seconds:.2f} s of CPU each")
    tally.show(flags.games)


if __name__ == "__main__":
    main()
