"""What skills, powers and schemes are worth: each deed of a round is tried with them and without.

The deeds are tried on six made-up tables, one for each face of a die.
"""

from collections.abc import Callable, Mapping
from statistics import fmean

from game.core import Dice, Move
from game.games.bad_guys.bots import fighting, orders
from game.games.bad_guys.bots.judge import Judge
from game.games.bad_guys.bots.rehearsal import FACES, Rehearsal
from game.games.bad_guys.bots.weights import weights_of
from game.games.bad_guys.rules import schemes
from game.games.bad_guys.rules.contests import Dispute
from game.games.bad_guys.rules.earning import Earn
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.moves import BuyGoon, BuyTiles, Conduct, Lure, Terrorize
from game.games.bad_guys.rules.opening import Options, lay_out
from game.games.bad_guys.rules.orders import CarryOut, ways_to_obey
from game.games.bad_guys.rules.pack import Cape, Pack, Space
from game.games.bad_guys.rules.rounds import Announce
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.supply import active
from game.games.bad_guys.rules.table import GANGS, UNITS, VILLAIN, Conducted, Order, Phase, Table, put, put_in
from game.games.bad_guys.rules.targets import Occasion
from game.rules.language.triggers import uses
from game.rules.language.vocabulary import CHOOSE, Source

ME, RIVAL = 0, 1
Cards = tuple[Source, ...]
"""A seat's placed skills, and its villain's power if that is in force."""

_PACKS_KEPT = 8


class Stage(Rehearsal):
    """The first seat has `cards`, and the others none. It notes all that the rules ask about."""

    cards: Cards = ()
    asked: set[str]

    def sources(self, seat: int) -> Cards:
        return self.cards if seat == ME else ()

    def is_awaited(self, moment: str) -> bool:
        return bool(self.cards)

    def grants(self, seat: int, power: str, occasion: Occasion | None = None) -> list[tuple[int, int]]:
        self.asked.add(power)
        return self.all_grants(seat, power, occasion) if self.cards and seat == ME else []

    def announce(self, moment: str, seat: int, here: Occasion | None = None, by: int | None = None) -> None:
        self.asked.add(moment)
        super().announce(moment, seat, here, by)


def _stage(pack: Pack, players: int, advanced: bool, face: int) -> Stage:
    """The middle of a game. The higher the face, the more supply there is."""
    stage, dice = Stage.of(lay_out(players, face, pack, Options(timer=36, advanced=advanced))), Dice(face)
    stage.face, stage.phase, stage.awake, stage.asked = (
        face,
        Phase.ACTIONS,
        1 + (face + 1) * (len(pack.heroes) - 1) // FACES,
        set(),
    )
    homes = [space for space, place in enumerate(pack.places) if place.squares == 1]
    dice.shuffle(homes)
    stage.hideouts, stage.points = (
        tuple(homes[:players]),
        tuple(55 + (seat + face) % 4 * 4 for seat in stage.seats),
    )
    streets = [space for space in range(len(pack.places)) if space not in stage.hideouts]
    dice.shuffle(streets)
    stage.positions = tuple(tuple(streets[seat::players][: len(UNITS)]) for seat in stage.seats)
    stage.positions = put_in(stage.positions, ME, GANGS[-1], dice.pick([*pack.truck_spaces] or streets[-1:]))
    for space in streets:  # each player keeps to a district or two, and so is short of some supply
        owner = (pack.places[space].district + face % 3) % players
        stage.cubes = put(stage.cubes, space, (owner,) * (pack.places[space].squares - dice.below(2)))
    stage.tiles = tuple(tuple(dice.below(6) for _ in range(dice.below(2))) for _ in pack.spaces)
    for space in (*stage.positions[RIVAL], stage.positions[ME][-1]):  # which are worth fighting over
        stage.tiles = put(stage.tiles, space, (face, 5 - face)[: 1 + face % 2])
    stage.cubes, stage.tiles = put(stage.cubes, homes[ME], (ME,)), put(stage.tiles, homes[ME], ())
    stage.goons = tuple((0, 1 + dice.below(3), face % 3, 1) for _ in stage.seats)
    stage.tracks = tuple(
        tuple((dice.below(2) * (face < 4), 0, 0, (face + kind + 5) // 4) for kind in range(3))
        for _ in stage.seats
    )
    stage.standby = tuple(tuple(dice.below(6) for _ in range((face + seat) % 2)) for seat in stage.seats)
    stage.plans = tuple(tuple(dice.pick([*pack.scheme_pile] or [None]) for _ in each) for each in stage.plans)
    stage.hero_tokens = (pack.capes[: face // 2],) * players
    return stage


# The deeds. Each lays its scene, and says what the first seat makes of it.


def _obeying(order: Order) -> Callable[[Judge, Stage], float]:
    def deed(judge: Judge, stage: Stage) -> float:
        units = UNITS[stage.face // 2 :][: 1 + stage.face % 2]
        for unit in units:
            space = stage.positions[ME][unit]
            stage.tiles = put(stage.tiles, space, (FACES - 1 - stage.face,))
            stage.cubes = put(stage.cubes, space, stage.cubes[space][: unit % 2])

        def obey(world: Rehearsal) -> None:
            for unit in units:
                for move in ways_to_obey(world, ME, unit, order)[-1:]:
                    world.play_out().make(move, CarryOut(ME))

        return judge.lead(judge.rehearse(obey).gains) / len(units)

    return deed


def _round(judge: Judge, stage: Stage) -> float:
    stage.asked.add(CHOOSE)
    chosen = sum(max(0, judge.answering(Spend(ME), move)) for move in uses(stage, ME))
    return chosen + judge.lead(judge.rehearse(Announce("round-ends").run).gains)


def _dawn(judge: Judge, stage: Stage) -> float:
    return judge.lead(judge.rehearse(Announce("round-begins").run).gains)


def _earn(judge: Judge, stage: Stage) -> float:
    stage.pay(ME, active(stage.tracks[ME]))
    return judge.lead(judge.rehearse(Earn(ME).run).gains)


def _move(judge: Judge, stage: Stage) -> float:
    rota = orders.Rota(judge, UNITS)
    return max(rota.walk(unit).gain for unit in UNITS)


def _setting_out(stage: Stage) -> Space:
    """The first seat's units have nothing to do at home. This is a rival's space for them to go to."""
    stage.positions = put(stage.positions, ME, (stage.hideouts[ME] or 0,) * len(UNITS))
    return stage.positions[RIVAL][stage.face % 3]


def _attack(judge: Judge, stage: Stage) -> float:
    space = _setting_out(stage)
    fights = (fighting.battle(judge, ME, party, space) for party in ((VILLAIN,), GANGS[:1], GANGS[:2]))
    return max(
        0, *(judge.lead(each.gains) - (more // 2) * judge.cube / 2 for more, each in enumerate(fights))
    )


def _outbid(judge: Judge, stage: Stage) -> float:
    space, party = _setting_out(stage), GANGS[:1]
    dispute = Dispute(ME, party[0], RIVAL, space)
    worth = max(0, judge.lead(fighting.auction(judge, dispute, party).gains))
    return worth if fighting.forces_auction(stage, dispute, party) else worth / 2  # the rival may refuse


def _defend(judge: Judge, stage: Stage) -> float:
    party = (VILLAIN,) if stage.face % 2 else GANGS[:1]
    return min(0, judge.lead(fighting.battle(judge, RIVAL, party, stage.positions[ME][stage.face % 3]).gains))


def _hunt(judge: Judge, stage: Stage) -> float:
    space = _setting_out(stage)
    stage.send_home(RIVAL, space)
    stage.hero_spaces = put(stage.hero_spaces, stage.face // 2 % stage.awake, space)
    fights = (fighting.battle(judge, ME, party, space) for party in ((VILLAIN,), UNITS[:2], UNITS[:3]))
    return max(0, *(judge.lead(each.gains) - more * judge.cube / 2 for more, each in enumerate(fights)))


def _landing_on(seat: int) -> Callable[[Judge, Stage], float]:
    def deed(judge: Judge, stage: Stage) -> float:
        hero = Cape(stage.face * 2 // 3 % stage.awake)
        stage.hero_spaces = put(stage.hero_spaces, hero, stage.face * 4)
        landing = fighting.landing(judge, None, hero, stage.positions[seat][stage.face % 3])
        return judge.lead(landing.gains)

    return deed


def _lure(judge: Judge, stage: Stage) -> float:
    moves = [move for move in ways_to_obey(stage, ME, VILLAIN, Order.LURE) if isinstance(move, Lure)]
    if not stage.cards:  # so that a card which waits for a Lure is known to matter here
        judge.answering(CarryOut(ME), Lure(VILLAIN, Cape.RED, (0, 0, 0)))
        fighting.best_landing(judge, [Cape.RED], is_thorough=False)
    return max(0, fighting.lure(judge, moves)[0] - judge.cube / 2) if moves else 0


def _buying(kind: type[Move]) -> Callable[[Judge, Stage], float]:
    def deed(judge: Judge, stage: Stage) -> float:
        stage.phase = Phase.SCHEMING
        moves = [move for move in Spend(ME).options(stage) if isinstance(move, kind)]
        return max(0, judge.answering(Spend(ME), moves[0])) if moves else 0

    return deed


def _scheme(judge: Judge, stage: Stage, scheme: int | None = None) -> float:
    """Finishing and conducting it, by default the first that the seat plans."""
    stage.phase, plan = Phase.SCHEMING, stage.plans[ME][0] if scheme is None else scheme
    if plan is None:
        return 0

    def finish(world: Rehearsal) -> None:
        world.ready = put(world.ready, ME, (plan,))
        world.score(ME, world.scheme_points(ME, plan), Why.SCHEME)
        world.announce("finish-scheme", ME)
        schemes.conduct(world, ME, Conduct(plan, stage.positions[RIVAL][VILLAIN]))

    return judge.lead(judge.rehearse(finish).gains)


def _losing_ground(judge: Judge, stage: Stage) -> float:
    space = stage.positions[RIVAL][VILLAIN]
    stage.cubes = put(stage.cubes, space, (ME,))
    if stage.face < 2 and (plan := stage.plans[ME][0]) is not None:
        stage.conducted = put(stage.conducted, space, Conducted(ME, plan))
    return judge.answering(CarryOut(RIVAL), Terrorize(VILLAIN, ME))


DEEDS: dict[str, Callable[[Judge, Stage], float]] = {
    "round": _round,
    "dawn": _dawn,
    "earn": _earn,
    "move": _move,
    "terrorize": _obeying(Order.TERRORIZE),
    "collect": _obeying(Order.COLLECT),
    "attack": _attack,
    "outbid": _outbid,
    "defend": _defend,
    "hunt": _hunt,
    "hunted": _landing_on(ME),
    "watch": _landing_on(RIVAL),
    "lure": _lure,
    "hire": _buying(BuyGoon),
    "buy": _buying(BuyTiles),
    "scheme": _scheme,
    "retreat": _losing_ground,
}


class Trials:
    """Each is made when first wanted, and only with the cards that the rules ask about in that deed."""

    def __init__(self, pack: Pack, players: int, advanced: bool) -> None:
        self.game = pack, players, advanced
        stages = [_stage(pack, players, advanced, face) for face in range(FACES)]
        self._judges = [Judge(stage, ME, weights_of("normal"), {}).settled() for stage in stages]
        self._asked = {deed: set[str]() for deed in DEEDS}
        self._worths = {(deed, Cards()): self._tried(DEEDS[deed], (), self._asked[deed]) for deed in DEEDS}
        self._perks: dict[Cards, dict[str, float]] = {}
        self._schemes: dict[int, float] = {}

    def perks(self, cards: Cards) -> Mapping[str, float]:
        """What these cards add to each deed."""
        if cards not in self._perks:
            self._perks[cards] = {deed: self._worth(deed, cards) - self._worths[deed, ()] for deed in DEEDS}
        return self._perks[cards]

    def scheme(self, scheme: int) -> float:
        if scheme not in self._schemes:
            self._schemes[scheme] = self._tried(lambda judge, stage: _scheme(judge, stage, scheme), (), set())
        return self._schemes[scheme]

    def _worth(self, deed: str, cards: Cards) -> float:
        scripts, asked = self.game[0].scripts, self._asked[deed]
        bearing = tuple(
            card
            for card in sorted(cards)
            if not asked.isdisjoint((script := scripts[card.number]).grants)
            or (script.trigger and script.trigger.moment in asked)
        )
        if (deed, bearing) not in self._worths:
            self._worths[deed, bearing] = self._tried(DEEDS[deed], bearing, set())
        return self._worths[deed, bearing]

    def _tried(self, deed: Callable[[Judge, Stage], float], cards: Cards, asked: set[str]) -> float:
        worths = []
        for judge in self._judges:
            stage = Stage.of(judge.table)
            stage.cards, stage.asked = cards, asked
            worths.append(deed(judge.at(stage), stage))
        return fmean(worths)


_known: list[Trials] = []


def trials_of(table: Table) -> Trials:
    """On the pack's first map, whichever is played: six tables are too few to tell maps apart from luck."""
    game = table.pack.first_city, table.players, table.advanced
    for trials in _known:  # comparing is far quicker than hashing when it is the very same pack
        if trials.game == game:
            return trials
    _known[:] = Trials(*game), *_known[: _PACKS_KEPT - 1]
    return _known[0]
