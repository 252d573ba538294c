"""SUET in the workshop."""

from game.art.cards import Face
from game.art.portraits import Character
from game.content.words import _
from game.games.suet import art
from game.games.suet.rules.pack import Component, Enhancement, Genius, Trick
from game.ui.tables.bench import Bench, Key, Section, Shown


def bench() -> Bench:
    ends = {
        "enhancement": {"power": "bigger-hand", "picture": "think-tank"},
        "hindrance": {"name": _("New Hindrance"), "power": "smaller-hand", "picture": "basement"},
    }
    return Bench(
        sections={
            "actions": Section(_("Actions"), "play", _("New Action"), _trick("draw 2", "bath-time-idea")),
            "instants": Section(_("Instants"), "flash", _("New Instant"), _trick("draw 1", "spy-pigeon")),
            "setbacks": Section(_("Setbacks"), "alert", _("New Setback"), _trick("discard 1", "invoice")),
            "enhancements": Section(_("Enhancements"), art.ENHANCEMENT_SYMBOL, _("New Enhancement"), ends),
            "geniuses": Section(_("Geniuses"), "account", _("New Genius")),
            "market-set": Section(_("Market set"), "cart"),
            "deck-set": Section(_("Deck set"), "cards"),
        },
        keys={
            "flavour-name": Key(_("Banner"), _("The gold words under the picture.")),
            "amount": Key(_("Amount"), _("For a bigger or smaller hand that gives no number itself.")),
            "device": Key(_("Device"), _("The name of their doomsday device.")),
            "device-picture": Key(_("Its picture"), _("Shown on the table as it is built.")),
            "victory": Key(_("Victory"), _("What happens to the world when they win.")),
            "components": Key(_("Component")),
            "enhancement": Key(_("Enhancement")),
            "hindrance": Key(_("Hindrance")),
        },
        look=_look,
    )


def _trick(effects: str, picture: str) -> dict[str, object]:
    return {"effects": effects, "copies": 2, "picture": picture}


def _look(shown: Shown) -> Face:
    match design := shown.design, owner := shown.owner:
        case Component(), _:
            return art.component_face(design, owner if isinstance(owner, Genius) else None, broken=False)
        case _, Enhancement():
            return art.enhancement_face(owner, hindering=design is owner.hindrance)
        case Trick(), _:
            return art.trick_face(design)
    return Character.of("suet", owner).face
