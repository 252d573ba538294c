"""A Bad Guys table laid out by hand, so that a test reads give, play, assert.

    table = bad_guys("actions", units=["- R4", "R5"], orders=["- move"], dice=[6, 1])
    table.march(0, 1, "R5")
    table.move(0, Fight())
    assert table.units(1)[0] == "Y1"

    a space   "R4" is Red 4. Trucks go clockwise from "T1", between Red and Blue, to "T4".
    a unit    0 is the villain and 1 to 3 the gangs. Lists of four are words, villain first:
              "R4 - T1", "move collect". A "-", or nothing, means at home, or no order.
    a tile    "cash/tech"; a list of tiles is words too, or a number for so many "cash/tech".
    a skill   its effect: "long-move".
    a scheme  its colour and edges: "cash3".
    a hero    its colour: "black". A weakness goes by its condition: "in-green".

What belongs to a player is given as a list by seat, which may stop short, or as {seat: ...}.
`PACK` is the frozen box of format 1 with its numbers pinned, so that tuning `STANDARD` breaks no test.
"""

from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count, cycle, product
from unittest.mock import patch

from game.content import DATA
from game.core import Ask, Dice
from game.games import find_game
from game.games.bad_guys.rules.hexes import SPINS, TILES, Fixed, Resource
from game.games.bad_guys.rules.moves import Done, GiveOrders, March
from game.games.bad_guys.rules.orders import CarryOut
from game.games.bad_guys.rules.pack import Cape, Weakness
from game.games.bad_guys.rules.rounds import Begin, EndRound, Round
from game.games.bad_guys.rules.supply import MOST_TOKENS, active
from game.games.bad_guys.rules.table import UNITS, Conducted, Order, Phase, put

SPACES = [f"{district}{number}" for district in "RBYG" for number in range(1, 7)] + ["T1", "T2", "T3", "T4"]
TILE_NAMES = ["/".join(colour.name.lower() for colour in colours) for colours in TILES]
HIDEOUTS = "R1", "Y1", "B1", "G1"

STRENGTHS = 4, 5, 6, 8, 9
WEAKNESSES = (
    "against-several in-green attacked",
    "against-gangs in-red lured",
    "against-villain in-blue attacked",
    "against-several in-yellow lured",
    "against-villain against-gangs attacked",
)
SKILL_COLOURS = {
    Resource.CASH: "cheap-goons green-steps tough-goons",
    Resource.TECH: "strong-villain defence strong-gangs",
    Resource.CHEMICALS: "hero-bane second-cube extra-tile",
    Resource.SECRETS: "long-move cheap-lure scheme-bonus",
}
# Slots count from 0 in reading order. The schemes share slots 3 and 6.
PLANNING_AREA = "- o o - -", "o S o o -", "- o o S o", "- - o o -"
SKILLS_AREA = "- - o - -", "o S o o -", "- o o S o", "- S o - -"


def _member(kind, name):
    return kind[name.upper().replace("-", "_")]


def _pinned(pack):
    colours = {name: hue for hue, names in SKILL_COLOURS.items() for name in names.split()}
    conditions = [names.split() for names in WEAKNESSES]
    return replace(
        pack,
        format=STANDARD.format,
        planning_area=PLANNING_AREA,
        villains=tuple(replace(villain, skills_area=SKILLS_AREA) for villain in pack.villains),
        skills=tuple(replace(skill, colour=colours[skill.effect]) for skill in pack.skills),
        schemes=tuple(
            replace(scheme, colour=colour, edges=edges, copies=6)
            for (colour, edges), scheme in zip(product(Resource, (3, 4)), cycle(pack.schemes))
        ),
        heroes=tuple(
            replace(
                hero,
                strength=strength,
                wakes=standard.wakes,
                effects=standard.effects,
                text="",
                weaknesses=tuple(
                    Weakness(name=card.name, when=when)
                    for card, when in zip(hero.weaknesses, whens, strict=True)
                ),
            )
            for hero, standard, strength, whens in zip(
                pack.heroes, STANDARD.heroes, STRENGTHS, conditions, strict=True
            )
        ),
    )


STANDARD = find_game("bad-guys").load_pack()
PACK = _pinned(find_game("bad-guys").load_pack(DATA / "bad-guys" / "format-1"))


def space(name):
    return SPACES.index(name)


def tile(name):
    return TILE_NAMES.index(name)


def cape(name):
    return _member(Cape, name)


def skill(name, pack=PACK):
    return [each.effect for each in pack.skills].index(name)


def scheme(name, pack=PACK):
    return [_scheme_name(each) for each in pack.schemes].index(name)


def give(words):
    """The move that gives these orders."""
    return GiveOrders(tuple(Order.NONE if word == "-" else _member(Order, word) for word in _four(words)))


def bad_guys(
    step="orders",
    *,
    players=2,
    first=0,
    round=1,
    timer=100,
    hideouts=HIDEOUTS,
    units=(),
    goons=(),
    orders=(),
    cubes=None,
    tiles=None,
    conducted=None,
    heroes=None,
    awake=None,
    lured=None,
    shown=None,
    supply=(),
    points=(),
    tokens=(),
    standby=(),
    skills=(),
    waiting=(),
    plans=(),
    ready=(),
    rolls=(),
    dice=(),
    stop=False,
    pack=PACK,
    seed=1,
    **options,
):
    """A table at which `step` has begun, and has run on to its first question.

    step       "resources", "orders", "actions", "heroes", "scheming" or "earning"
    goons      [(1, 0, 6)], for the three gangs
    orders     ["move - lure"]; at "orders" those seats have sealed them, and later they are revealed
    cubes      {"R5": [0, 0, 1]}
    tiles      {"R5": "cash/tech tech/secrets", "T1": 1}
    conducted  {"R5": (0, "cash3")}, which brings its cubes
    heroes     {"red": "R5"}; `awake` is how many are active, by default as few as can be
    lured      {"red": 0}
    shown      {"red": "attacked in-green"}
    supply     [(5, 0, (1, 0, 1, 2))]: for each supply the active tokens, or its boxes from the bottom up
    tokens     ["red blue"]
    skills     [{"long-move": 3}], placed, with the tiles for that level
    waiting    ["defence hero-bane"]; by default enough ready-made ones to make six
    plans      [{"cash3": 2, "tech4": 0}], with so many edges met; with `PACK`, by default "cash4" and "tech4"
    ready      ["cash3"]
    rolls      for `Table.load`, as are `dice`
    options    any other, such as `advanced="on"`
    stop       wait as each step ends, until `Table.go_on`; such a state can't be saved
    """
    villains = [villain.name for villain in pack.villains[:players]]
    state = find_game("bad-guys").set_up(
        players, seed, pack, {"first": first + 1, "villains": villains} | options
    )
    state.timer, state.hideouts = timer, tuple(map(space, hideouts[:players]))

    def by_seat(given, default, make=lambda value: value):
        given = given if isinstance(given, dict) else dict(enumerate(given))
        assert all(seat < players for seat in given), f"There are only {players} players."
        return tuple(make(given.get(seat, default)) for seat in range(players))

    state.positions = tuple(
        tuple(home if word == "-" else space(word) for word in words)
        for home, words in zip(state.hideouts, by_seat(units, "", _four), strict=True)
    )
    state.goons = by_seat(goons, (1, 1, 1), lambda gangs: (0, *gangs))
    state.points = by_seat(points, 1)
    state.tracks = by_seat(supply, (2, 2, 2), lambda tracks: tuple(map(_track, tracks)))
    state.hero_tokens = by_seat(tokens, "", lambda words: tuple(sorted(map(cape, words.split()))))
    state.standby = by_seat(standby, "", lambda words: tuple(sorted(_tiles(words))))
    state.ready = by_seat(ready, "", lambda words: tuple(scheme(word, pack) for word in words.split()))
    for seat, (levels, words) in enumerate(zip(by_seat(skills, {}), by_seat(waiting, None), strict=True)):
        _lay_skills(state, seat, levels, words)
    _lay_city(state, cubes or {}, tiles or {}, conducted or {})
    usual = {"cash4": 0, "tech4": 0} if pack.schemes is PACK.schemes else None
    planned = by_seat(plans, usual)
    for seat in sorted(state.seats, key=lambda seat: planned[seat] is None):
        _lay_plans(state, seat, planned[seat])
    state.stack.clear()
    Round().run(state)
    _lay_heroes(state, heroes or {}, awake, lured or {}, shown or {})
    state.hide_the_rest()

    state.round, phase = round, _member(Phase, step)
    del state.stack[state.stack.index(Begin(phase)) + 1 :]
    sealed = by_seat(orders, None, lambda words: None if words is None else give(words).orders)
    if phase > Phase.ORDERS:
        state.orders = tuple(each or give("").orders for each in sealed)
    if phase is Phase.ACTIONS:
        state.sealed = state.orders
    if stop:
        later = [index for index, each in enumerate(state.stack[:-1]) if isinstance(each, Begin | EndRound)]
        for index in reversed(later):
            state.stack.insert(index + 1, Stopped(first))

    table = Table(state)
    table.load(*rolls, *dice)
    with table._loaded():
        table.events += state.advance()
    for seat, each in enumerate(sealed if phase is Phase.ORDERS else ()):
        if each:
            table.move(seat, GiveOrders(each))
    check_consistent(state)
    return table


def one_step(step, **position):
    """A table that stops when the step is over."""
    return bad_guys(step, stop=True, **position)


@dataclass(frozen=True, slots=True)
class Stopped(Ask):
    def options(self, state):
        return [Done()]

    def answer(self, state, move):
        pass


def check_consistent(state):
    """No card is lost or doubled, and nothing is over its limit."""
    pack = state.pack
    assert Counter(state.inventory()) == Counter([*pack.scheme_pile, *product(pack.capes, range(3))])
    for place, cubes, tiles in zip(pack.spaces, state.cubes, state.tiles, strict=True):
        assert len(cubes) <= getattr(place, "squares", 0)
        assert len(tiles) <= 3
    for seat in state.seats:
        assert all(0 <= goons <= 6 for goons in state.goons[seat])
        assert all(min(track) >= 0 and sum(track) <= MOST_TOKENS for track in state.tracks[seat])
        assert set(state.positions[seat]) & set(state.hideouts) <= {state.hideouts[seat]}


class Table:
    """`state` is the real thing, and `events` all that it has told."""

    def __init__(self, state):
        self.state = state
        self.events = []
        self.rolls, self.dice = [], []
        self.ends_turns = True
        """Whether `Done` follows a player's last order unasked."""

    # Chance

    def load(self, *throws):
        """Fix the next throws made through this table: "R4" for the D4 and D6, a number for a fight's die.

        A fight takes the attacker's dice first, and a hero who lands is the attacker.
        """
        for throw in throws:
            (self.rolls if isinstance(throw, str) else self.dice).append(throw)

    def rig(self, *throws):
        """Find real luck for the very next few throws, so that a copy or a save has them too."""
        wanted = [pair for throw in throws for pair in _numbers(throw)]
        assert len(wanted) <= 6, "So many throws would take too long to find."
        for luck in count():
            dice = Dice(luck)
            if all(dice.below(bound) == number for bound, number in wanted):
                self.state.luck = luck
                return

    @contextmanager
    def _loaded(self):
        state = self.state

        def loading(method, queue):
            due, honest = [], state.below

            def below(bound):
                if queue and not due:
                    due.extend(_numbers(queue.pop(0)))
                sides, number = due.pop(0) if due else (bound, honest(bound))
                assert sides == bound, f"A D{bound} was rolled where a D{sides} was loaded."
                return number

            def loaded(*arguments):
                with patch.dict(vars(state), below=below):
                    return method(*arguments)

            return loaded

        state.fight = loading(state.fight, self.dice)
        state.roll_location = loading(state.roll_location, self.rolls)
        try:
            yield
        finally:
            del state.fight, state.roll_location

    # Moves

    def move(self, seat, *moves):
        for move in moves:
            assert self.state.moves_of(seat), f"Seat {seat} is not asked; the question is {self.question}."
            with self._loaded():
                self.events += self.state.apply(move, seat)
            check_consistent(self.state)
            if (
                self.ends_turns
                and isinstance(self.question, CarryOut)
                and not any(self.state.orders_left[self.state.to_move])
            ):
                self.done(self.state.to_move)

    def give(self, seat, words):
        self.move(seat, give(words))

    def march(self, seat, unit, to):
        self.move(seat, March(unit, space(to)))

    def done(self, *seats):
        for seat in seats:
            self.move(seat, Done())

    def go_on(self):
        assert self.stopped, f"The step is not over; the question is {self.question}."
        self.done(self.state.to_move)

    def skip_to(self, step):
        """Do as little as possible until this step next begins, or the game ends."""
        phase, now = _member(Phase, step), (self.state.round, self.state.phase)
        while not self.state.over and (self.state.phase != phase or (self.state.round, phase) == now):
            self.move(self.state.to_move, self.state.moves[0 if self.offers(GiveOrders) else -1])

    # What is being asked

    @property
    def question(self):
        return self.state.stack[-1] if self.state.stack else None

    @property
    def stopped(self):
        return isinstance(self.question, Stopped)

    def offers(self, kind):
        return [move for move in self.state.moves if isinstance(move, kind)]

    def spaces(self, kind):
        """The names of the spaces for which there is a move of this kind."""
        return {SPACES[move.space] for move in self.offers(kind)}

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    # What lies on the table

    def units(self, seat):
        return [SPACES[at] for at in self.state.positions[seat]]

    def goons(self, seat):
        return self.state.goons[seat][1:]

    def active(self, seat):
        return active(self.state.tracks[seat])

    def standby(self, seat):
        return [TILE_NAMES[each] for each in self.state.standby[seat]]

    def plans(self, seat):
        return [self._scheme(plan) for plan in self.state.plans[seat]]

    def ready(self, seat):
        return [self._scheme(each) for each in self.state.ready[seat]]

    @property
    def cubes(self):
        return {SPACES[at]: sorted(cubes) for at, cubes in enumerate(self.state.cubes) if cubes}

    @property
    def tiles(self):
        """How many lie on each space that has any."""
        return {SPACES[at]: len(tiles) for at, tiles in enumerate(self.state.tiles) if tiles}

    @property
    def conducted(self):
        lying = enumerate(self.state.conducted)
        return {SPACES[at]: (each.seat, self._scheme(each.scheme)) for at, each in lying if each}

    @property
    def heroes(self):
        spaces = zip(self.state.pack.capes, self.state.hero_spaces, strict=True)
        return {hero.name.lower(): SPACES[at] for hero, at in spaces if at is not None}

    def _scheme(self, index):
        return None if index is None else _scheme_name(self.state.pack.schemes[index])


def _scheme_name(design):
    return f"{design.colour.name.lower()}{design.edges}"


def _four(words):
    return (words.split() + ["-"] * len(UNITS))[: len(UNITS)]


def _tiles(given):
    return (0,) * given if isinstance(given, int) else tuple(map(tile, given.split()))


def _track(given):
    return (max(0, 2 - given), 0, 0, given) if isinstance(given, int) else tuple(given)


def _numbers(throw):
    """What `Dice.below` must be asked, and say, for a throw."""
    if isinstance(throw, str):
        return list(zip((4, 6), divmod(space(throw), 6), strict=True))
    return [(6, throw - 1)]


def _serve(area, colours, edges):
    """Tiles that face each space with so many matching edges, in unshared slots where there are any."""
    laid = [None] * len(area.slots)
    for target, wanted in enumerate(edges):
        for slot in sorted(range(len(laid)), key=lambda slot: len(area.facing[slot])):
            if wanted and not laid[slot]:
                ways = (Fixed(*way) for way in product(range(len(TILES)), SPINS))
                laid[slot] = next((way for way in ways if area.served(slot, way, colours) == [target]), None)
                wanted -= laid[slot] is not None
        assert not wanted, f"The mat has no room for {edges} edges."
    return tuple(laid)


def _lay_skills(state, seat, levels, waiting):
    pack = state.pack
    placed = [skill(name, pack) for name in levels]
    state.skills = put(state.skills, seat, (*placed, None, None, None)[:3])
    edges = [level - 1 for level in levels.values()]
    laid = _serve(state.skills_area(seat), state.skill_colours(seat), edges)
    state.skill_tiles = put(state.skill_tiles, seat, laid)
    if waiting is None:
        others = [each for each in pack.ready_made(state.villains[seat]) if each not in placed]
        chosen = others[: 6 - len(placed)]
    else:
        chosen = [skill(name, pack) for name in waiting.split()]
    state.waiting_skills = put(state.waiting_skills, seat, tuple(chosen))


def _lay_plans(state, seat, edges):
    if edges is None:
        state.hide_the_rest()
        state.plans = put(state.plans, seat, (*state.scheme_pile, None, None)[:2])
        return
    state.plans = put(state.plans, seat, (*(scheme(name, state.pack) for name in edges), None, None)[:2])
    laid = _serve(state.pack.planning, state.plan_colours(seat), list(edges.values()))
    state.plan_tiles = put(state.plan_tiles, seat, laid)


def _lay_city(state, cubes, tiles, conducted):
    for name, (seat, design) in conducted.items():
        state.conducted = put(state.conducted, space(name), Conducted(seat, scheme(design, state.pack)))
        state.cubes = put(state.cubes, space(name), (seat,) * state.pack.places[space(name)].squares)
    for name, seats in cubes.items():
        state.cubes = put(state.cubes, space(name), tuple(seats))
    for name, given in tiles.items():
        state.tiles = put(state.tiles, space(name), _tiles(given))


def _lay_heroes(state, heroes, awake, lured, shown):
    state.awake = awake or 1 + max(map(cape, [*heroes, *lured]), default=0)
    for name, at in heroes.items():
        state.hero_spaces = put(state.hero_spaces, cape(name), space(at))
    for name, seat in lured.items():
        state.lured_by = put(state.lured_by, cape(name), seat)
    for name, words in shown.items():
        cards = [card.when for card in state.pack.heroes[cape(name)].weaknesses]
        indices = tuple(map(cards.index, words.split()))
        state.weaknesses_shown = put(state.weaknesses_shown, cape(name), indices)
