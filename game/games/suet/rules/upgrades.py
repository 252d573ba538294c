"""Reading saves of formats 1 and 2, whose cards were lists of verbs."""

from dataclasses import dataclass
from typing import Any

from game.content import keyword_of
from game.core import Step
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.state import Suet
from game.rules.language.resolving import ChooseTarget, perform
from game.rules.language.selecting import choices
from game.rules.language.syntax import Amount, Cast, Do, Owned, Reach, Target, Who
from game.rules.language.vocabulary import PLAYER
from game.rules.upgrades import with_effects_as_a_line


def upgrade(record: dict[str, Any]) -> dict[str, Any]:
    match record:
        case {"is": "Apply" | "ChooseLoss", "effect": {"verb": verb, "amount": amount}, "seat": seat}:
            rest = {"amount": amount, "seat": seat, "target": record.get("target")}
            return {"is": OldEffect.__name__, "verb": keyword_of(verb), **rest}
        case {"powers_used": [str(), *_] as names}:
            return record | {"powers_used": [[keyword_of(name), True] for name in names]}
    return with_effects_as_a_line(record)


@dataclass(frozen=True, slots=True)
class OldEffect(Step):
    """One effect of the card that was resolving. Without a target, a Setback's victim is to pick one."""

    SINCE = 2

    verb: str
    amount: int
    seat: int
    target: Target | None

    def run(self, state: Suet) -> None:
        card = state.pending[-1]
        them = self.target.seat if isinstance(self.target, Owned) else None
        cast = Cast(self.seat, card.seat, card.card, self.target, them)
        if self.target is None:
            # Asked even with one answer, since opening a save must move no card.
            if choices(state, loss := Do(self.verb, Who.OWN), cast):
                state.then(ChooseTarget(self.seat, loss, (), cast))
        elif self.verb == "repair-all":
            perform(state, (Do("repair", Who.OWN, reach=Reach.ALL),), cast)
        else:
            reach = Reach.CHOICE if LANGUAGE.verbs[self.verb].noun is PLAYER else Reach.SAME
            perform(state, (Do(self.verb, Who.THEY, Amount(self.amount), reach=reach),), cast)
