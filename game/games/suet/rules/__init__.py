"""The rules of SUET. docs/suet.md numbers them.

pack       the cards as data             opening   setting up (SU01-SU05)
pieces     Labs, targets, announcements  turn      a turn (SU08-SU17)
state      the table, and moving cards   plays     which plays are legal
view       what one seat may know        answers   announcing, answering, resolving (SU19-SU22)
moves      what a player can say         nouns     what a card can fall on
events     what can happen               verbs     what a card can do
upgrades   reading older saves           powers    lasting powers, and the moments that set cards off
position   laying out a challenge        loans     lending a seat a card, to try it
"""

from game.games.suet.rules import answers, events, moves, opening, pieces, position, turn, upgrades, verbs
from game.games.suet.rules.loans import loans_in
from game.games.suet.rules.pack import Pack
from game.games.suet.rules.state import Suet
from game.games.suet.rules.view import SuetView
from game.rules import cards
from game.rules.language import STORED, piles
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    state=Suet,
    view=SuetView,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, pieces, moves, events, opening, turn, answers, verbs, upgrades, piles, *STORED),
    position=position.SuetPosition,
    loans=loans_in,
    move_cap=20_000,
    upgrade=upgrades.upgrade,
)
