"""Event Master: Project Managers race to stage a secret event. docs/event-master.md numbers the rules.

pack     the cards as data                 opening  the planning phase (EM01-EM05)
pieces   equipment in an Event, targets    turn     a turn and the refill (EM06-EM16)
state    the table, and moving cards       verbs    what each Action does (EM19, EM20)
view     what one seat may know            moves    what a player can say
events   what can happen
"""

from game.rules import cards
from game.rules.event_master import events, moves, opening, pieces, turn
from game.rules.event_master.pack import Pack
from game.rules.event_master.state import EventMaster
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    id="event-master",
    title="Event Master",
    players=range(2, 5),
    state=EventMaster,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(cards, pieces, moves, events, opening, turn),
    move_cap=20_000,
)
