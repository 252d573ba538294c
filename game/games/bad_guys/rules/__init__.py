"""The rules of Bad Guys. docs/bad-guys.md numbers them.

pack     the box as data              opening   setting up (BG01-BG07)
hexes    hex grids, tiles and mats    rounds    the six steps, and step 1 (BG08-BG10, BG44)
supply   tokens on their tracks       orders    steps 2 and 3 (BG11-BG16)
table    all that lies open           contests  fights and auctions between rivals (BG17-BG19)
state    the secrets, and changes     fights    what each side brings to a fight
view     what one seat may know       heroes    step 4, and fighting heroes (BG20-BG30)
moves    what a player can say        shop      step 5: what can be bought (BG31-BG36)
events   what can happen              schemes   step 5: tiles and schemes (BG37-BG40)
upgrade  older saves                  earning   step 6 (BG41-BG43)
position laying out a challenge       loans     lending a seat a card, to try it

The cards' words are in `language`: `targets`, `nouns`, `verbs` and `powers`.
"""

from game.games.bad_guys.rules import (
    contests,
    earning,
    events,
    heroes,
    moves,
    opening,
    orders,
    position,
    powers,
    rounds,
    schemes,
    shop,
    targets,
    verbs,
)
from game.games.bad_guys.rules.loans import loans_in
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.upgrade import upgrade
from game.games.bad_guys.rules.view import BadGuysView
from game.rules.language import STORED
from game.rules.rulebook import Rulebook

RULEBOOK = Rulebook(
    state=BadGuys,
    view=BadGuysView,
    pack=Pack,
    options=opening.Options,
    lay_out=opening.lay_out,
    vocabulary=(
        *(moves, events, opening, rounds, orders, contests, heroes, shop, schemes, earning),
        *(targets, verbs, powers, *STORED),
    ),
    position=position.CityPosition,
    loans=loans_in,
    workshop_options=(("advanced", "on"), ("timer", "50")),
    upgrade=upgrade,
    move_cap=20_000,
)
