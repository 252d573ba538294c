"""Which clicks answer a card: a thing on the table is clicked there, and all else is a chip."""

from collections.abc import Iterator

from game.content.words import _
from game.core import Move
from game.games.bad_guys.art.legend import SUPPLIES, tile_name
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.targets import AtCube, AtHero, AtScheme, AtSpace, AtSupply, AtTile, AtUnit
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.spots import Kind
from game.rules.language.resolving import Aim, ChooseOption, Option, Skip
from game.rules.language.syntax import AtSeat, Target
from game.rules.language.triggers import Use
from game.rules.language.wording import Wording, sentence
from game.ui.tables.roster import Roster
from game.ui.tables.routes import PASS_SLOT, Button, Hop, OnOption, Route, click


def card_routes(roster: Roster, view: BadGuysView, move: Move) -> Iterator[Route]:
    match move, view.question:
        case Aim(target), _question:
            yield click(move, *_hops_to(roster, view, target))
        case Option(number), ChooseOption(either=either, cast=cast):
            words = Wording(LANGUAGE, _, cast.level).effects(either.options[number])
            yield click(move, Hop(OnOption(number), sentence(words)))
        case Skip(), _question:
            yield click(move, Hop(Button(_("Pass"), PASS_SLOT)))
        case Use(source), _question:
            yield click(move, Hop(Kind.POWER.of(source)))


def _hops_to(roster: Roster, view: BadGuysView, target: Target) -> list[Hop]:
    match target:
        case AtSpace(space) | AtScheme(space=space):
            return [Hop(Kind.SPACE.of(space))]
        case AtCube(seat, space):
            return [
                Hop(Kind.SPACE.of(space)),
                Hop(Kind.VICTIM.of(seat), roster.name(seat), _("Pick whose cube.")),
            ]
        case AtUnit(seat, unit):
            return [Hop(Kind.UNIT.of((seat, unit)))]
        case AtHero(hero):
            return [Hop(Kind.HERO.of(hero))]
        case AtSupply(_seat, kind):
            return [Hop(Kind.SUPPLY.of(kind), SUPPLIES[kind].name)]
        case AtTile(seat, tile):
            which = Hop(Kind.TILES.of((tile,)), tile_name(tile), _("Pick the tile."))
            owners = {
                move.target.seat
                for move in view.moves
                if isinstance(move, Aim) and isinstance(move.target, AtTile)
            }
            return [which] if len(owners) == 1 else [*_hops_to(roster, view, AtSeat(seat)), which]
    assert isinstance(target, AtSeat)
    return [Hop(Kind.PLAYER.of(target.seat))]
