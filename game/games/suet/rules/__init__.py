"""The rules of SUET. docs/suet.md numbers them.

pack       the cards as data            opening   setting up (SU01-SU05)
pieces     Labs, targets, announcements  turn      a turn (SU08-SU17)
state      the table, and moving cards  plays     which plays are legal
view       what one seat may know       answers   announcing, answering, resolving (SU19-SU22)
moves      what a player can say        verbs     what each effect does
events     what can happen              choices   questions that an effect asks
                                        aiming    what a card could be played on
"""

from game.games.suet.rules import answers, choices, events, moves, opening, pieces, turn
from game.games.suet.rules.pack import Pack
from game.games.suet.rules.state import Suet
from game.games.suet.rules.view import SuetView
from game.rules import cards
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    state=Suet,
    view=SuetView,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, pieces, moves, events, opening, turn, answers, choices),
    move_cap=20_000,
)
