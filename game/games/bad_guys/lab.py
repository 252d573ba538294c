"""What the lab counts in Bad Guys."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core import Event
from game.games.bad_guys.rules import map_faults, moves
from game.games.bad_guys.rules.events import AuctionWon, Chose, HeroBeaten, SchemeConducted, SchemeFoiled
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.state import BadGuys
from game.lab.record import Item, Measures, Record, Recorder

_CHOICES = {
    moves.Lure: "Lures",
    moves.Join: "Units that joined an attack",
    moves.BuyTiles: "Purchases of tiles",
    moves.BuyGoon: "Goons bought",
    moves.BuyToken: "Tokens bought",
    moves.SellTile: "Tiles sold",
    moves.SwapSkill: "Skills swapped",
}


class BadGuysRecorder(Recorder):
    def __init__(self, pack: Pack) -> None:
        super().__init__(
            [Item("Character", each.name, each.picture) for each in pack.villains]
            + [Item("Hideout", each.name, each.picture) for city in pack.cities for each in city.places],
            [Item("Skills", each.name, each.picture) for each in pack.skills]
            + [Item("Schemes", each.name, each.picture) for each in pack.schemes],
        )

    def record(self, end: BadGuys, events: Sequence[Event]) -> Record:
        record, pack = Record(figures=_figures(end, events)), end.pack
        for seat, hideout in enumerate(end.hideouts):
            assert hideout is not None
            record.roles += (
                (seat, end.villains[seat]),
                (seat, len(pack.villains) + end.map * len(pack.places) + hideout),
            )
            record.had += ((seat, skill) for skill in pack.skill_pool)  # BG02: all are on offer
            record.used += ((seat, skill) for skill in end.skills[seat] if skill is not None)
        for event in events:
            match event:
                case Chose(seat, moves.KeepScheme(scheme)):
                    record.had.append((seat, len(pack.skills) + scheme))
                case SchemeConducted(conducted=conducted):
                    record.used.append((conducted.seat, len(pack.skills) + conducted.scheme))
        return record


def _figures(end: BadGuys, events: Sequence[Event]) -> dict[str, float]:
    happened = Counter[type](type(event.move if isinstance(event, Chose) else event) for event in events)
    beaten = Counter(event.hero for event in events if isinstance(event, HeroBeaten))
    return {
        "Points of the winner": max(end.points),
        "Points of the last": min(end.points),
        "Schemes conducted": happened[SchemeConducted],
        "Schemes foiled": happened[SchemeFoiled],
        "Players left without a scheme": sum(None in plans for plans in end.plans),
        "Auctions won": happened[AuctionWon],
        **{name: happened[move] for move, name in _CHOICES.items()},
        **{f"Wins over the {cape.name.title()} hero": beaten[cape] for cape in end.pack.capes},
    }


def flaws(pack: Pack) -> Iterator[str]:
    for city in pack.cities:
        yield from (each.sentence for each in map_faults.islands(city.spaces))
    most = max(sum(space == each for slot in pack.planning.facing for each, _way in slot) for space in (0, 1))
    for scheme in (each for each in pack.schemes if each.size > most and each.copies):
        yield f"{scheme.name} needs {scheme.size} edges, but a planning space has {most} slots at most"


def doubts(pack: Pack) -> Iterator[str]:
    for card in (each for each in (*pack.skills, *pack.schemes) if each.is_only_text):
        yield f"{card.name} has only a `text`, so it is printed, but not dealt on screen"
    for figure in (each for each in (*pack.villains, *pack.heroes) if each.is_only_text):
        yield f"{figure.name} has only a `text`, so it is printed, but the game on screen doesn't follow it"
    for hero in (each for each in pack.line_up if not each.text):
        yield f"{hero.name} has no `effects`, so its wins clear no cubes and take no goons"
    for city in pack.cities:
        yield from (each.sentence for each in map_faults.stray_trucks(city.spaces))


MEASURES = Measures(BadGuysRecorder, flaws, doubts=doubts, trial_options={"timer": 10})
