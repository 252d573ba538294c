"""The rules of Event Master. docs/event-master.md numbers them.

pack     the cards as data                 opening  the planning phase (EM01-EM05)
pieces   equipment in an Event, targets    turn     a turn and the refill (EM06-EM16)
state    the table, and moving cards       verbs    what each Action does (EM19, EM20)
view     what one seat may know            moves    what a player can say
events   what can happen
"""

from game.games.event_master.rules import events, moves, opening, pieces, turn
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import EventMasterView
from game.rules import cards
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    state=EventMaster,
    view=EventMasterView,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, pieces, moves, events, opening, turn),
    move_cap=20_000,
)
