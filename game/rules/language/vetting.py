"""A save or a host may name any word or number. Those that the pack and its game don't have are refused."""

from typing import Any

from game.core import NOBODY, Step
from game.rules.language import piles, resolving, triggers
from game.rules.language.limits import DIE_FACES, MOST_AMOUNT, MOST_OPTIONS, MOST_PARTS
from game.rules.language.syntax import (
    As,
    AtCard,
    Cast,
    Count,
    Do,
    Effect,
    Either,
    If,
    IsSo,
    Owned,
    Paying,
    Target,
    Test,
)
from game.rules.language.vocabulary import Language

_BASES = Step, Effect, Test, Target, Owned


def vet(language: Language | None, pack: Any, players: int, record: object) -> None:
    """For one record, whose parts have been vetted already."""
    is_ours = type(record).__module__.startswith("game.rules.language.")
    if type(record) in _BASES or (language and is_ours and not _is_sound(language, pack, players, record)):
        raise ValueError(f"no card in this game could lead to that {type(record).__name__}")


def _is_sound(language: Language, pack: Any, players: int, record: Any) -> bool:
    seats = (getattr(record, key, None) for key in ("seat", "player", "them", "holder"))
    if not all(seat is None or NOBODY <= seat < players for seat in seats):
        return False
    if getattr(record, "source", 0) not in range(len(pack.scripted)):
        return False
    match record:
        case Do(name, _, amount, filters):
            verb = language.verbs.get(name)
            return (
                verb is not None
                and 1 <= amount.number <= verb.most
                and {*filters} <= verb.noun.filters.keys()
            )
        case Count(name, _, filters):
            return name in language.nouns and {*filters} <= language.nouns[name].filters.keys()
        case IsSo(fact):
            return fact in language.facts
        case Either(options):
            return 2 <= len(options) <= MOST_OPTIONS
        case If(condition):
            return bool(condition)
        case Paying(cost):
            return all(isinstance(each, Do) for each in cost)
        case Cast():
            return record.seat != NOBODY and 1 <= record.level <= MOST_AMOUNT
        case Owned(seat):
            return seat != NOBODY
        case AtCard(card):
            return card in range(len(pack.scripted))
        case resolving.Perform(effects):
            return 1 <= len(effects) <= 2 * MOST_PARTS
        case resolving.ChooseTarget():
            return isinstance(record.effect, Do | As)
        case resolving.DieRolled():
            return 1 <= record.face <= DIE_FACES
        case triggers.Triggered(cast):
            return pack.scripts[cast.source].trigger is not None
        case piles.Arrange():
            return 0 <= record.placed <= record.count <= MOST_AMOUNT
    return True
