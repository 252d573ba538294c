"""SUET: evil geniuses race to build a doomsday device. docs/suet.md numbers the rules.

pack       the cards as data            opening   setting up (SU01-SU05)
pieces     Labs, targets, announcements  turn      a turn (SU08-SU17)
state      the table, and moving cards  plays     which plays are legal
view       what one seat may know       answers   announcing, answering, resolving (SU19-SU22)
moves      what a player can say        verbs     what each effect does
events     what can happen              choices   questions that an effect asks
                                        aiming    what a card could be played on
"""

from game.rules import cards
from game.rules.rulebook import Rulebook
from game.rules.suet import answers, choices, events, moves, opening, pieces, turn
from game.rules.suet.pack import Pack
from game.rules.suet.state import Suet

RULEBOOK = Rulebook(
    id="suet",
    title="SUET",
    players=range(2, 5),
    state=Suet,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, pieces, moves, events, opening, turn, answers, choices),
    move_cap=20_000,
)
