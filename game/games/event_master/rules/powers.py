"""The lasting powers that Event Master's rules ask for, the moments they announce, and its facts."""

from game.content.words import later
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.nouns import ACTION, EMPLOYEE, PIECE, STOCK, TYPES
from game.rules.language.vocabulary import Fact, Moment, Noun, Power

_CREW = ("employees",)
_TYPE = Noun("type", PIECE.one, PIECE.many, PIECE.find, filters=TYPES)

LANGUAGE.powers |= {
    "guard": Power(later("rivals cannot discard, take or swap this piece"), only_in=_CREW),
    "protect": Power(later("rivals cannot discard, take or swap your {things}"), noun=PIECE),
    "gatekeeper": Power(later("rivals cannot put or swap pieces into your Event")),
    "punctual": Power(later("you cannot be Delayed")),
    "refill": Power(later("you refill to {n} card{s}"), "5"),
    "refill-blind": Power(later("you cannot refill from the Warehouse")),
    "free-removal": Power(later("one removal a turn is free")),
    "more-work": Power(later("your turns begin with {n} more build{s} or removal{s}"), "1"),
    "crew-limit": Power(later("you may have {n} Employee{s}"), "4"),
    "cannot-build": Power(later("you cannot build {things}"), noun=_TYPE),
    "wild": Power(later("this piece counts as whichever type you need"), only_in=_CREW),
    "counts-as": Power(later("this piece may also count as {kinds}"), noun=_TYPE, only_in=_CREW),
}
LANGUAGE.moments |= {
    "turn-begins": Moment(later("{whose} turn begins")),
    "turn-ends": Moment(later("{whose} turn ends")),
    "build": Moment(later("{who} build{s} a {thing}"), PIECE),
    "remove": Moment(later("{who} remove{s} a {thing}"), PIECE),
    "hire": Moment(later("{who} hire{s} an {thing}"), EMPLOYEE),
    "play": Moment(later("{who} play{s} an {thing}"), ACTION),
    "lose-piece": Moment(later("{who} lose{s} a {thing} to a rival"), PIECE),
    "lose-employee": Moment(later("{who} lose{s} an {thing} to a rival"), EMPLOYEE),
    "given-piece": Moment(later("{who} {are} given a {thing}"), PIECE),
    "delayed": Moment(later("{who} {are} Delayed")),
    "refill-from-warehouse": Moment(later("{who} refill{s} with a {thing}"), STOCK),
    "new-hand": Moment(later("{who} take{s} a new hand")),
}
LANGUAGE.facts |= {
    "my-turn": Fact(
        later("it is your turn"), lambda table, cast: table.turn == cast.seat, later("it is not your turn")
    ),
    "delayed": Fact(
        later("you are Delayed"),
        lambda table, cast: table.is_delayed(cast.seat),
        later("you are not Delayed"),
    ),
    "aimed": Fact(later("it is aimed at you"), lambda table, cast: cast.seat in table.victims()),
}
LANGUAGE.aliases |= {
    "bigger-refill": "refill 5",
    "I take a new hand": "I new hand",
}
