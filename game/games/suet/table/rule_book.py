"""SUET's pages of the rule book."""

from game.art.cards import Face
from game.content.words import _
from game.games.suet.art import face_of
from game.games.suet.rules.answers import Answer
from game.games.suet.rules.pack import REPAIRS, Action, Colour, Enhancement, Instant, Pack, Setback
from game.games.suet.rules.verbs import OfferCheat
from game.games.suet.rules.view import SuetView
from game.rules.language.piles import LOOKS, PICKS, ChooseFromHand
from game.ui.tables.kit import Topic

_MOST_PICTURES = 4
_SET_UP_ON_PAPER = (
    "Your Lab is the table in front of you. If your genius has a Character card, lay it there: it is never "
    "shuffled in. A card that says to roll needs a six-sided die."
)
_INSTANTS_ON_PAPER = (
    "Announce each card or build with its target, pay its cost, and give everyone a moment to answer, "
    "clockwise. You may also play Instants in your own turn, and as anyone's turn ends. A card whose target "
    "has gone does nothing."
)


def topic_of(view: SuetView) -> str:
    match view.question:
        case None:
            return "goal"
        case Answer():
            return "instants"
        case _ if view.pending and isinstance(view.pack.designs[view.pending[-1].card], Setback):
            return "setbacks"
        case OfferCheat():
            return "cheats"
        case ChooseFromHand():
            return "hands"
    return "turn"


def topics(pack: Pack) -> list[Topic]:
    def of_kind(kind: type) -> list[Face]:
        cards = [card for card, design in enumerate(pack.designs) if isinstance(design, kind)]
        return [face_of(pack, card) for card in cards[:_MOST_PICTURES]]

    def doing(*tags: str) -> list[Face]:
        cards = [card for card in range(len(pack.designs)) if any(pack.does(card, tag) for tag in tags)]
        return [face_of(pack, card) for card in cards[: _MOST_PICTURES - 1]]

    enhancements = [card for card, design in enumerate(pack.designs) if isinstance(design, Enhancement)]
    opening_market = [face_of(pack, card) for card in pack.opening_market]
    goal = _(
        "Be first to have four unbroken Components in your Lab: Red, Blue, Green and Purple.\n"
        "You may build those with your genius's symbol, and Universal ones, which show a globe. Your Lab "
        "holds one of each colour."
    )
    set_up = _(
        "Two to four play, each as a genius. The Components of the other geniuses stay in the box. One "
        "Universal set starts face up as the Black Market.\n"
        "Shuffle the rest into the Deck, and deal four cards each. A Setback that you are dealt stays in "
        "your Hand. The best maniacal laugh starts, and turns go clockwise.\n"
        "Used cards go face up to the Discard Pile, which is shuffled into a new Deck when the Deck runs out."
    )
    turn = _(
        "You draw a card, then make one play: build a Component, play a card, trade at the Black Market, or "
        "discard. With three cards or fewer you may pass instead.\n"
        "Then discard down to your Maximum Hand, which is five. Some Actions give extra plays, which you "
        "need not use."
    )
    market = _(
        "As your play, trade a Component in your Hand for any one in the Black Market. It goes to your Hand, "
        "so building it takes another play.\n"
        "A discarded Component goes to the Black Market, where a rival may buy it."
    )
    broken = _(
        "A broken Component lies upside down and doesn't count. Repair it, or build the same colour over "
        "it.\n"
        "It is whole again once it reaches a Hand or the Black Market."
    )
    instants = _(
        "These cost no play, and can answer anyone's card while it waits in the middle. The "
        "newest card takes effect first.\n"
        "A Block cancels an Action or an Instant, even another Block. It can't stop a Setback or a plain "
        "build, but breaking a part just before the last one is built does stop the win."
    )
    setbacks = _(
        "One drawn at the start of your turn strikes you, and you lose the turn. One that you get in any "
        "other way can be played on a rival.\n"
        "The victim picks which Component suffers, or gives up their Enhancement to block it."
    )
    upgrades = _(
        "Lay one in your Lab for its power, or upside down in a rival's as a Hindrance.\n"
        "A Lab holds one such card. You may replace your own, but can only hinder a rival who has none."
    )
    cheats = _(
        "A Cheat lets you build another genius's Component, or keep a stolen one in your Lab. It stays under "
        "that Component, and is discarded when the Component leaves.\n"
        "Without a Cheat, a stolen Component that you can't build goes to your Hand."
    )
    hands = _(
        "A card that is stolen or discarded from a rival's Hand is picked at random. If you have looked at "
        "that Hand in this turn, you choose it."
    )
    return [
        Topic("goal", _("The goal"), goal, [face_of(pack, card) for card in range(len(Colour))]),
        Topic("set-up", _("Setting up"), set_up, opening_market, paper_note=_SET_UP_ON_PAPER),
        Topic("turn", _("Your turn"), turn, of_kind(Action)),
        Topic("market", _("Black Market"), market, opening_market),
        Topic(
            "broken",
            _("Broken Components"),
            broken,
            [face_of(pack, 0, True), *doing(REPAIRS)],
        ),
        Topic(
            "instants",
            _("Instant Actions"),
            instants,
            of_kind(Instant),
            _("Press “Hold on!” to stop the countdown."),
            _INSTANTS_ON_PAPER,
        ),
        Topic("setbacks", _("Setbacks"), setbacks, of_kind(Setback)),
        Topic(
            "enhancements",
            _("Enhancements"),
            upgrades,
            [face_of(pack, card, turned) for card in enhancements[:2] for turned in (False, True)],
        ),
        Topic(
            "cheats",
            _("Cheats"),
            cheats,
            [face_of(pack, card) for card in sorted(pack.cheats)[:_MOST_PICTURES]],
        ),
        Topic(
            "hands",
            _("Rivals' Hands"),
            hands,
            doing(LOOKS, PICKS),
            _("The table remembers what you have seen: click a rival's Hand."),
        ),
    ]
