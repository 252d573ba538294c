"""The lasting powers that the rules ask about, the moments that they announce, and the facts of a fight."""

from collections.abc import Callable

from game.content.words import later
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.nouns import LOCATION, occasion_of
from game.games.bad_guys.rules.pack import District
from game.games.bad_guys.rules.table import VILLAIN, Table
from game.games.bad_guys.rules.targets import Occasion
from game.rules.language.vocabulary import CHOOSE, Fact, Moment, Power

LANGUAGE.powers |= {
    # Fights and auctions
    "strong": Power(later("you fight at +{digits}"), "L"),
    "strong-villain": Power(later("your villain fights at +{digits}"), "2L"),
    "strong-gangs": Power(later("your gangs fight at +{digits}, once a fight"), "L"),
    "hero-bane": Power(later("you fight heroes at +{digits}"), "2L"),
    "defence": Power(later("you defend against rivals at +{digits}"), "2L"),
    "offence": Power(later("you attack rivals at +{digits}"), "2L"),
    "tough-goons": Power(later("each of your gangs loses {digits} fewer goon{s} in a fight"), "L"),
    "brutal": Power(later("each gang that you beat loses {digits} more goon{s}"), "L"),
    "cheap-bids": Power(later("your bids cost {digits} less supply"), "L"),
    "forced-auctions": Power(later("your attacks can force auctions")),
    # Orders
    "second-cube": Power(
        later("{digits}× a round, a Terrorize that places a cube places another there"), "L"
    ),
    "extra-tile": Power(later("{digits}× a round, a Collect that takes a tile also draws a random one"), "L"),
    "long-move": Power(
        later("{digits}× a round, a Move may go on through a space with no unit or hero"), "L"
    ),
    "cheap-lure": Power(later("a Lure costs you {digits} less supply, of the kinds you choose"), "2L"),
    "free-lure": Power(later("{digits}× a round, your Lure is free"), "1"),
    "strong-lure": Power(later("a hero that you lure fights rivals at +{digits}"), "2L"),
    "safe-trucks": Power(later("heroes don't sweep you off trucks")),
    "skeleton-crew": Power(later("your gangs work even with no goons")),
    # Spending and earning
    "cheap-goons": Power(later("{digits}× a round, a goon costs you one supply less"), "L"),
    "cheap-tiles": Power(later("{digits}× a round, buying tiles costs you one less of each supply"), "L"),
    "green-steps": Power(later("you earn {digits} more Green step{s} each round"), "L"),
    "scheme-bonus": Power(later("each scheme that you finish scores {digits} more"), "L"),
    "token-bonus": Power(later("each of your hero tokens scores {digits} more"), "L"),
}

LANGUAGE.moments |= {
    CHOOSE: Moment(later("in step 5, once")),
    "round-begins": Moment(later("a round begins")),
    "round-ends": Moment(later("a round ends")),
    "terrorize": Moment(later("{who} terrorize{s} any {thing}"), LOCATION),
    "lose-cube": Moment(later("{whose} cube is replaced in any {thing}"), LOCATION),
    "collect": Moment(later("{who} collect{s}")),
    "lure": Moment(later("{who} use{s} a Lure order")),
    "win-fight": Moment(later("{who} win{s} a fight with a player")),
    "lose-fight": Moment(later("{who} lose{s} a fight with a player")),
    "beat-hero": Moment(later("{who} beat{s} a hero")),
    "lose-to-hero": Moment(later("{who} lose{s} to a hero")),
    "win-auction": Moment(later("{who} win{s} an auction")),
    "lose-auction": Moment(later("{who} lose{s} an auction")),
    "buy-goon": Moment(later("{who} buy{s} a goon")),
    "finish-scheme": Moment(later("{who} complete{s} a scheme")),
    "conduct": Moment(later("{who} conduct{s} a scheme in any {thing}"), LOCATION),
    "scheme-foiled": Moment(later("{whose} scheme is foiled")),
}


def _fact(sentence: str, test: Callable[[Table, Occasion], object]) -> Fact:
    return Fact(sentence, lambda table, cast: bool(test(table, occasion_of(table, cast))))


def _in(district: District, sentence: str) -> Fact:
    return _fact(sentence, lambda table, here: table.pack.district_of(here.space) is district)


def _was_lured(table: Table, fight: Occasion) -> bool:
    return fight.hero is not None and not fight.attacking and table.lured_by[fight.hero] is not None


LANGUAGE.facts |= {
    "in-red": _in(District.RED, later("this is the Red district")),
    "in-blue": _in(District.BLUE, later("this is the Blue district")),
    "in-yellow": _in(District.YELLOW, later("this is the Yellow district")),
    "in-green": _in(District.GREEN, later("this is the Green district")),
    "on-truck": _fact(later("this is a truck"), lambda table, here: not table.pack.is_location(here.space)),
    "gang-fights": _fact(later("a gang fights"), lambda table, fight: set(fight.units) - {VILLAIN}),
    "villain-fights": _fact(later("your villain fights"), lambda table, fight: VILLAIN in fight.units),
    "several-fight": _fact(
        later("two or more of your units fight"), lambda table, fight: len(fight.units) > 1
    ),
    "attacking": _fact(later("you attack"), lambda table, fight: fight.attacking),
    "defending": _fact(later("you defend"), lambda table, fight: fight.units and not fight.attacking),
    "against-hero": _fact(later("you fight a hero"), lambda table, fight: fight.hero is not None),
    "lured": _fact(later("the hero lands by a Lure"), _was_lured),
}

# A weakness may put it as the hero would.
LANGUAGE.aliases |= {
    "against-gangs": "gang-fights",
    "against-villain": "villain-fights",
    "against-several": "several-fight",
    "attacked": "attacking",
}
