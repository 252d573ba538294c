"""The rules of Event Master. docs/event-master.md numbers them.

pack     the cards as data                 opening  the planning phase (EM01-EM05)
pieces   equipment in an Event, targets    turn     a turn and the refill (EM06-EM16)
tally    an Event against an Objective     actions  playing and answering (EM19, EM22)
state    the table, and moving cards       nouns    what cards fall on and count
view     what one seat may know            verbs    what cards do
moves    what a player can say             powers   lasting powers, moments and facts
events   what can happen                   upgrades old saves
position laying out a challenge            loans    lending a seat a card, to try it
"""

from game.games.event_master.rules import actions, events, moves, opening, pieces, position, turn
from game.games.event_master.rules import powers as powers  # it teaches the language its words
from game.games.event_master.rules.loans import loans_in
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.upgrades import upgrade
from game.games.event_master.rules.view import EventMasterView
from game.rules import cards, language
from game.rules.language import piles
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    state=EventMaster,
    view=EventMasterView,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, *language.STORED, pieces, moves, events, opening, turn, actions, piles),
    position=position.EventPosition,
    loans=loans_in,
    move_cap=20_000,
    upgrade=upgrade,
)
