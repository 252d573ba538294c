"""What a seat can be lent in Bad Guys."""

from collections.abc import Iterator, Sequence

from game.core import Move
from game.games.bad_guys.rules.moves import SwapSkill
from game.games.bad_guys.rules.pack import SKILLS_EACH, Hero, Pack, Scheme, Skill
from game.games.bad_guys.rules.position import CityPosition, VillainSeat
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import put, put_in
from game.rules.cards import without
from game.rules.challenges import PLAYER
from game.rules.loans import Fork, Loan, roles


class SkillLoan(Loan):
    KIND, ROUNDS = "skill", 5

    def lay(self, state: BadGuys) -> None:
        """On the mat already."""
        _skip_set_up(state)
        waiting = without(state.waiting_skills[PLAYER], self.number)[: SKILLS_EACH - 1]
        state.waiting_skills = put(state.waiting_skills, PLAYER, waiting)
        state.skills = put_in(state.skills, PLAYER, 0, self.number)

    def fork(self, state: BadGuys) -> Fork:
        """A space of the mat holds it, or is empty. A strong skill will often have been there already."""
        seat, skill, lacking = _any_seat(state), self.number, state.copy()
        placed = state.skills[seat]
        space = next(placed.index(each) for each in (skill, None, placed[-1]) if each in placed)
        lacking.skills = put_in(state.skills, seat, space, None)
        lacking.waiting_skills = put(state.waiting_skills, seat, without(state.waiting_skills[seat], skill))
        having = lacking.copy()
        having.skills = put_in(state.skills, seat, space, skill)
        return Fork(seat, having, lacking, self._fetches)

    def _fetches(self, move: Move) -> bool:
        return isinstance(move, SwapSkill) and move.new == self.number


class SchemeLoan(Loan):
    KIND, ROUNDS = "scheme", 5

    def lay(self, state: BadGuys) -> None:
        """Ready to be conducted."""
        state.ready = put(state.ready, PLAYER, (self.number,))
        state.hide_the_rest()
        _skip_set_up(state)

    def fork(self, state: BadGuys) -> Fork | None:
        """It is planned in place of another, so that what it asks counts as well as what it gives."""
        seat, scheme, lacking = _any_seat(state), self.number, state.copy()
        if not (copies := (state.scheme_pile + state.schemes_set_aside).count(scheme)):
            return None
        space = max((0, 1), key=lambda each: state.edges_wanted(seat)[each].total())
        # Who else drew a copy would be luck, and the stronger the scheme, the more that would hide it.
        lacking.scheme_pile = tuple(each for each in state.scheme_pile if each != scheme)
        lacking.schemes_set_aside = tuple(each for each in state.schemes_set_aside if each != scheme)
        lacking.schemes_gone += (scheme,) * copies
        having = lacking.copy()
        having.schemes_gone = lacking.schemes_gone[:-1]
        if (old := state.plans[seat][space]) is not None:
            having.schemes_set_aside += (old,)
        having.plans, having.schemes_offered = put_in(state.plans, seat, space, None), (scheme,)
        having.then(ChooseScheme(seat, space))
        return Fork(seat, having, lacking)


class HeroLoan(Loan):
    def lay(self, state: BadGuys) -> None:
        """Awake from the start, with those that wake before it."""
        _skip_set_up(state)
        state.awake = self.number + 1


class MapLoan(Loan):
    def lay(self, state: BadGuys) -> None:
        """At the first round, since the choice of skills would hide the map."""
        _skip_set_up(state)


def _any_seat(state: BadGuys) -> int:
    return state.round % state.players


def _skip_set_up(state: BadGuys) -> None:
    """Everyone has a hideout by chance, and their villain's ready-made skills."""
    state.shuffle(homes := [each for each in state.pack.places if each.squares == 1])
    seats = (VillainSeat(hideout=f"{each.district.name} {each.number}") for each in homes[: state.players])
    CityPosition(seats=tuple(seats)).lay(state, (), is_puzzle=False)


def loans_in(pack: Pack) -> Iterator[Loan]:
    yield from roles("villains", pack.villains)
    yield from _numbered(SkillLoan, pack.skills, {*pack.skill_pool})
    yield from _numbered(SchemeLoan, pack.schemes, {*pack.scheme_pile})
    yield from _numbered(HeroLoan, pack.heroes, {*pack.capes})
    yield from (MapLoan("maps", it.name, it, options=(("map", it.name),)) for it in pack.maps)


def _numbered(kind: type[Loan], designs: Sequence[Skill | Scheme | Hero], dealt: set[int]) -> Iterator[Loan]:
    for number, it in enumerate(designs):
        yield kind(it.SECTION, it.name, it, number=number, picture=it.picture, is_dealt=number in dealt)
