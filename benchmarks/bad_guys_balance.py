"""Is there more than one way to win Bad Guys? Bots play it, free and bound, and each aim is checked.

Games have four `normal` seats, timer 50 and `advanced=on`, where nothing else is said.

Run it from the top of the repository: python -m benchmarks.bad_guys_balance --help
"""

import argparse
import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from statistics import fmean, stdev

from benchmarks.bad_guys_seats import GAME, Played, Seat, play
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.pack import Pack

UNTUNED_SEEDS = 500_000
"""Tune on seeds below this."""
NEVER = -1e6

PLANS = {
    "terror": Seat(skills=("Spray Cans", "Protection Racket"), tastes={"terrorize": 1}),
    "scheming": Seat(skills=("Master Plan", "Sticky Fingers"), tastes={"collect": 1}),
    "brawling": Seat(skills=("Brass Knuckles", "Temp Agency"), tastes={"attack": 1, "hire": 1}),
    "hunting": Seat(skills=("Green Rocks", "Power Armour"), tastes={"hunt": 1}),
    "luring": Seat(skills=("Cat up a Tree", "Front-Row Seat"), tastes={"lure": 1}),
    "outbidding": Seat(skills=("Rubber Cheque", "Shill Bidder"), tastes={"outbid": 1}),
}
BANS = {
    "buy goons": Seat(tastes={"hire": NEVER}, banned=moves.BuyGoon),
    "Lure": Seat(tastes={"lure": NEVER}, banned=moves.Lure),
    "bid": Seat(tastes={"outbid": NEVER}, banned=moves.Bid),
    "attack jointly": Seat(tastes={"join": NEVER}, banned=moves.Join),
}
AT_LEAST = {"Lure": 2, "auction won with a bid": 1, "joint attack": 2}
ALSO_COUNTED = "Terrorize", "Collect", "Conduct", "Fight", "hero beaten", "BuyGoon", "BuyTiles", "BuyToken"


def _error(values: Sequence[float]) -> float:
    return 1.96 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0


def show(name: str, values: Sequence[float], low: float = 0, high: float = math.inf, note: str = "") -> None:
    """The mean and its 95% interval. `low` and `high` are the aim."""
    mean, error = fmean(values), _error(values)
    verdict = "" if (low, high) == (0, math.inf) else "met" if low <= mean <= high else "MISSED"
    print(f"  {name:34}{mean:6.1f} ±{error:4.1f} of {len(values):<5} {verdict:7}{note}", flush=True)


class Bench:
    def __init__(self, flags: argparse.Namespace) -> None:
        pack = GAME.load_pack(flags.pack)
        assert isinstance(pack, Pack)
        self.flags, self.pack, self.seeds = flags, pack, count(flags.seed)

    def games(self, number: int, seats: Sequence[Seat], **options: str) -> Iterator[Played]:
        """Chance deals the villains and picks who starts, so no seat is special."""
        return (play(seats, next(self.seeds), self.pack, **options) for _ in range(number))

    def trial(self, name: str, seat: Seat, low: float, high: float, rivals: str = "normal") -> None:
        games = list(self.games(self.flags.trials, [seat, *[Seat(rivals)] * 3]))
        own = {each: fmean(game.counts[0][each] for game in games) for each in (*AT_LEAST, *ALSO_COUNTED[:6])}
        leads = [game.margin(0) for game in games]
        note = f"lead {fmean(leads):+5.1f} ±{_error(leads):.0f}; " + ", ".join(
            f"{each.split()[0]} {mean:.1f}" for each, mean in own.items()
        )
        show(name, [100 * game.share(0) for game in games], low, high, note)

    def free(self) -> None:
        everywhere = []
        for name in self.flags.maps or self.pack.map_names:
            print(f" On the map `{name}`: % won by")
            games = list(self.games(self.flags.games, [Seat()] * 4, map=name))
            self._roles(games)
            everywhere += games
        print(" On all those maps: in an average game")
        for name in *AT_LEAST, *ALSO_COUNTED:
            show(
                name, [sum(each[name] for each in game.counts) for game in everywhere], AT_LEAST.get(name, 0)
            )
        show("rounds", [game.end.round for game in everywhere])
        show("points of the winner", [max(game.end.points) for game in everywhere])
        show("points of the last", [min(game.end.points) for game in everywhere])
        show("% won by the half-time leader", [*map(_leaders_share, everywhere)], 0, 60)
        print(" % of seats that placed")
        for skill in self.pack.skill_pool:
            mats = [(game, seat) for game in everywhere for seat in game.end.seats]
            by = Counter(game.end.villains[seat] for game, seat in mats if skill in game.end.skills[seat])
            note = "by villain: " + " ".join(f"{by[each]:4}" for each in range(len(self.pack.villains)))
            placed = [100 * (skill in game.end.skills[seat]) for game, seat in mats]
            show(self.pack.skills[skill].name, placed, 8, 60, note)

    def _roles(self, games: Sequence[Played]) -> None:
        villains, hideouts = defaultdict(list), defaultdict(list)
        for game, seat in product(games, range(4)):
            end, hideout = game.end, game.end.hideouts[seat]
            assert hideout is not None
            villains[end.pack.villains[end.villains[seat]].name].append(100 * game.share(seat))
            hideouts[end.pack.places[hideout].name].append(100 * game.share(seat))
        for wins, low, high in (villains, 21, 29), (hideouts, 0, 32):
            for name in sorted(wins):
                show(name, wins[name], low, high)

    def skills(self) -> None:
        for name in (self.pack.skills[skill].name for skill in self.pack.skill_pool):
            self.trial(f"opening with {name}", Seat(skills=(name,)), 19, 32)

    def plans(self) -> None:
        for name, seat in PLANS.items():
            self.trial(name, seat, 20, 100)

    def bans(self) -> None:
        for name, seat in BANS.items():
            self.trial(f"forbidden to {name}", seat, 0, 20 if seat.banned is moves.BuyGoon else 25)

    def strength(self) -> None:
        self.trial("hard against normal", Seat("hard"), 50, 100)
        self.trial("normal against easy", Seat(), 40, 100, rivals="easy")

    def endings(self) -> None:
        """A game that doesn't end stops the run."""
        kinds = Seat("hard"), Seat(), Seat("easy"), Seat("hard")
        for players, advanced in product(GAME.players, ("on", "off")):
            games = [
                game
                for name in self.pack.map_names
                for game in self.games(self.flags.endings, kinds[:players], advanced=advanced, map=name)
            ]
            show(f"rounds, {players} players, advanced={advanced}", [game.end.round for game in games])


def _leaders_share(game: Played) -> float:
    half_time = game.scores[game.end.round // 2]
    return 100 * fmean(game.share(seat) for seat, points in enumerate(half_time) if points == max(half_time))


def main() -> None:
    parts = ["free", "skills", "plans", "bans", "strength", "endings"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--games", type=int, default=2000, help="of free play, on each map")
    parser.add_argument("--trials", type=int, default=400, help="games for each bound bot")
    parser.add_argument("--endings", type=int, default=10, help="games for each table size, switch and map")
    parser.add_argument("--maps", nargs="+", help="for free play; by default, all")
    parser.add_argument("--seed", type=int, default=UNTUNED_SEEDS, help="the rest count up from it")
    parser.add_argument("--pack", help="instead of the standard one; `plans` needs the standard skills")
    bench = Bench(parser.parse_args())
    for part in bench.flags.parts:
        print(part.title())
        started = time.process_time()
        getattr(bench, part)()
        print(f" {time.process_time() - started:.0f} s of processor")


if __name__ == "__main__":
    main()
