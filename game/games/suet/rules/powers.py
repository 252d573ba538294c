"""The lasting powers that the rules ask for, the moments that they announce, and facts for conditions."""

from game.content.words import later
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.nouns import ANNOUNCED, CARD, COMPONENT, OF_A_PART
from game.rules.language.vocabulary import Fact, Moment, Noun, Power

ANY_PART = Noun("component", COMPONENT.one, COMPONENT.many, lambda table, seat: (), filters=OF_A_PART)
"""A Component that is not yet in a Lab."""


def _power(name: str, sentence: str, amount: str = "", noun: Noun | None = None) -> str:
    LANGUAGE.powers[name] = Power(sentence, amount, noun)
    return name


def _moment(name: str, sentence: str, noun: Noun | None = None) -> str:
    LANGUAGE.moments[name] = Moment(sentence, noun)
    return name


FREE_REPAIR = _power("free-repair", later("once in each of your turns, repair a Component"))
FREE_BUILD = _power("free-build", later("once in each of your turns, build without using a play"))
FREE_BUY = _power("free-buy", later("once in each of your turns, buy without using a play"))
SECOND_DRAW = _power("second-draw", later("draw a second card in each of your turns"))
SECOND_PLAY = _power("second-play", later("you may make a second play in each of your turns"))
BIGGER_HAND = _power("bigger-hand", later("you may keep {n} more card{s} in your Hand"), "2")
BUILD_ANY = _power("build-any", later("you may build any genius's {things}"), noun=ANY_PART)
KEEP_SETBACKS = _power("keep-setbacks", later("a Setback that you draw goes into your Hand"))
UNBLOCKABLE = _power("unblockable", later("Blocks cannot stop you"))

SMALLER_HAND = _power("smaller-hand", later("you may keep {n} fewer card{s} in your Hand"), "2")
REPAIR_COST = _power("repair-cost", later("a repair card costs you one discard"))
BUILD_COST = _power("build-cost", later("a build costs you one discard"))
NO_BUYING = _power("no-buying", later("you cannot buy from the Black Market"))
NO_ANSWERS = _power("no-answers", later("you can play Instants only in your own turn"))
OPEN_HAND = _power("open-hand", later("your Hand lies face up"))

TURN_BEGINS = _moment("turn-begins", later("{whose} turn begins"))
TURN_ENDS = _moment("turn-ends", later("{whose} turn ends"))
BUILDS = _moment("build", later("{who} build{s} a {thing}"), COMPONENT)
BUYS = _moment("buy", later("{who} buy{s} a {thing}"), ANY_PART)
PLAYS = _moment("play", later("{who} play{s} any {thing}"), ANNOUNCED)
DISCARDS_A_CARD = _moment("discard", later("{who} discard{s} any {thing}"), CARD)
PASSES = _moment("pass", later("{whose} play is a pass"))
BLOCKS = _moment("block", later("{who} block{s} a card"))
DRAWS_A_SETBACK = _moment("draw-setback", later("{who} draw{s} a Setback"), ANNOUNCED)
IS_TARGETED = _moment("targeted", later("any {thing} is played on {who}"), ANNOUNCED)
IS_BLOCKED = _moment("blocked", later("{whose} card is blocked"))
PART_BREAKS = _moment("component-breaks", later("{whose} {thing} breaks"), COMPONENT)
PART_IS_REPAIRED = _moment("component-repaired", later("{whose} {thing} is repaired"), COMPONENT)
PART_IS_STOLEN = _moment("component-stolen", later("{whose} {thing} is stolen"), ANY_PART)
PART_IS_LOST = _moment("lose-component", later("{who} lose{s} a {thing}"), ANY_PART)

LANGUAGE.facts["my-turn"] = Fact(
    later("it is your turn"), lambda table, cast: table.turn == cast.seat, later("it is not your turn")
)
LANGUAGE.aliases |= dict.fromkeys(
    ("my component is broken", "one of my components is broken", "one of my components breaks"),
    "my component breaks",
)
