"""The words of Bad Guys' rule book, by topic."""

from game.content.words import later

# Each paragraph comes after the rules of docs/bad-guys.md that it explains.
# fmt: off
PARAGRAPHS = {
    "goal": [
        ("BG44", later(
            "The most points after the last round wins. A tie goes to whoever has more cubes on the map, "
            "and otherwise the win is shared."
        )),
        ("BG41", later(
            "At the end of every round, each of your terror cubes scores 1. A finished scheme scores too, "
            "and so does a beaten hero."
        )),
        ("", later(
            "A round has six steps: 1, tiles arrive; 2, everyone gives orders; 3, the orders are carried "
            "out; 4, the heroes move; 5, everyone spends and schemes; 6, everyone earns."
        )),
        ("BG08", later(
            "Play goes clockwise. After the first round, whoever has the fewest cubes starts; among equals, "
            "the one with the fewest points, and then the next after the last starter."
        )),
    ],
    "set-up": [
        ("BG01", later(
            "Two to four play. The baddest of you starts the first round; if you can't agree, roll for it."
        )),
        ("BG02", later(
            "Take a villain and its mat. In turn and in the open, choose six different skills, or take your "
            "villain's ready-made set. Rivals may choose the same ones."
        )),
        ("BG03", later(
            "Last player first, pick a free location with just one terror square as your hideout. Your "
            "units start there, and no rival may ever enter it."
        )),
        ("BG05", later(
            "Your units are your villain and three gangs. Each gang begins with one goon, and can never "
            "hand a goon to another."
        )),
        ("BG07", later(
            "Everyone begins on 1 point, and the timer at the length that you chose: 25, 50 or 100. For "
            "each of your two scheme spaces, draw two schemes and keep one."
        )),
    ],
    "city": [
        ("", later(
            "Every map has four districts of six locations, and armored trucks. A truck carries tiles, but "
            "has no terror squares and is never part of a territory. Nobody enters the heroes' tower."
        )),
        ("BG09", later(
            "In step 1 a D4 picks a district and a D6 a location in it. That location and those next to it "
            "each gain a random tile, unless they already hold three."
        )),
        ("BG10", later(
            "A truck gains a tile too, if it has neither a tile nor a unit on it."
        )),
        ("BG13", later(
            "A Move goes next door, or to your hideout. Your hideout and the locations with your cubes, "
            "where they touch, form a territory: from inside one, go anywhere in it or beside it. Nothing "
            "blocks the way, and your units may share a space."
        )),
    ],
    "orders": [
        ("BG11", later(
            "In step 2 everyone secretly gives each unit one order or none: Move, Collect, Terrorize or "
            "Lure. The details can wait until it is carried out."
        )),
        ("BG12", later(
            "In step 3 all orders are shown. In turn, each player carries out theirs in any order, and may "
            "waive any but a Lure. A unit that was sent home keeps its order."
        )),
        ("BG14", later(
            "Collect takes every tile where the unit stands into your standby area, which holds any number."
        )),
        ("BG15", later(
            "Terrorize puts your cube on one square where the unit stands, empty or a rival's, whose cube "
            "comes off."
        )),
        ("BG16", later(
            "Lure costs three of each supply when it is carried out. If you can pay you must; if not, "
            "nothing happens. Name a hero who is awake and not yet lured: in step 4 you choose where it "
            "lands. It still lowers the timer."
        )),
    ],
    "fights": [
        ("BG13 BG17", later(
            "When you move onto a rival or a hero, your other units that still have a Move order and could "
            "reach that space may go in too, using up their orders."
        )),
        ("BG17", later(
            "Against a rival, the mover proposes a fight or an auction. It is an auction only if both "
            "agree. Every unit there takes part; the winners stay, and the losers go home."
        )),
        ("BG18", later(
            "In a fight each gang adds a D6 and its goons, even if it has none, and a villain a D6 and 5. "
            "Add your skills. The higher total wins, and a tie is rolled again. Each winning gang loses one "
            "goon, and each losing gang two."
        )),
        ("BG19", later(
            "In an auction you bid active supply of any kinds. The mover opens at one or more, or gives up; "
            "then you raise in turn until one passes, and only the winner pays."
        )),
    ],
    "heroes": [
        ("BG20", later(
            "A hero wakes as step 4 begins, once any player has the points on its card. The usual five are "
            "Red from the start, Blue at 25, Yellow at 50, Black at 75 and White at 100."
        )),
        ("BG21 BG23", later(
            "In that order, each hero who is awake lands where a D4 and a D6 say, and lowers the timer by "
            "one. Once the timer is at 1 or less, this round is the last."
        )),
        ("BG22", later(
            "A hero flying from one district to another sends home the units on the truck between the two. "
            "If no truck joins them, it clears every truck. A hero who stays in its district, or comes from "
            "off the map, clears none."
        )),
        ("BG24", later(
            "When all have landed, each in turn fights all the units at its location together, with a D6 "
            "plus its strength. A hideout gives no shelter, and a hero who meets nobody wins."
        )),
    ],
    "losing": [
        ("BG25", later(
            "A winning hero does what its card says. Red, Blue and Yellow clear the cubes there, and take "
            "2, 3 and 4 goons from each gang. If a gang fought, they also take one token: Red a Power, Blue "
            "a Respect, Yellow a Connections."
        )),
        ("BG26", later(
            "Black takes every goon, but no cubes. White takes two goons from each gang, and clears the "
            "cubes there and in every location next door. These losses are instead of a fight's usual two "
            "goons."
        )),
        ("BG27", later(
            "Whichever hero it was, your beaten units go home, and you lose one more token, of a supply "
            "that you choose."
        )),
        ("BG27", later(
            "A lost token is the lowest on its track, and is gone for good: only two tiles buy another. A "
            "track with only two tokens keeps them, but its highest drops to the bottom."
        )),
    ],
    "hunting": [
        ("BG28", later(
            "A hero stays where it is until its next roll, and units that share its space may Collect and "
            "Terrorize in peace. To attack it, use a Move order to go in, or to stay if you are there. All "
            "your units there join in."
        )),
        ("BG28", later(
            "Heroes hold no auctions. You fight those in a space one by one, before any rival there, and go "
            "home at your first defeat."
        )),
        ("BG06 BG29", later(
            "Each hero has three weaknesses, face down. A beaten hero shows one more, which helps everyone "
            "from then on, and leaves the map until the next hero roll. Your gangs still lose a goon each."
        )),
        ("BG30 BG41", later(
            "In step 6 every player scores 5 for each different hero beaten that round. The victor alone "
            "takes its token, at most one of each colour, and each is 5 more points at the end."
        )),
    ],
    "schemes": [
        ("BG37", later(
            "In step 5, spin a standby tile and fix it in an empty slot, so that one of its edges faces a "
            "scheme or skill of that edge's colour. One tile may serve two of them. Once fixed, it can't be "
            "moved."
        )),
        ("BG38", later(
            "A scheme faced by all the edges that it asks for is finished. It scores its points, usually 6, "
            "and is ready to conduct. Its tiles are used up, even shared ones. Draw two schemes, and keep "
            "one for the empty space."
        )),
        ("BG39", later(
            "Conduct it, then or in a later step 5, on any location without a hideout or a scheme. You take "
            "the tiles there, rival units go home, and every square gets your cube. No tiles arrive while "
            "the scheme lies there."
        )),
        ("BG40", later(
            "The first hero to land there, or rival to Terrorize there, removes the scheme and does nothing "
            "else. It stops nothing more: White's sweep from next door, or the win of a hero attacked "
            "there, clears its cubes and leaves it lying."
        )),
    ],
    "skills": [
        ("BG32", later(
            "Your six skills wait beside your mat, and do nothing there. In step 5, pay one of each supply "
            "to put one on an empty skill space. There are three, and a placed skill stays for the whole "
            "game."
        )),
        ("BG37", later(
            "A placed skill works at level 1. Each tile edge of its colour that faces it adds a level, up "
            "to 3, even if the tile was there first."
        )),
        ("BG34", later(
            "For any one supply, swap a waiting skill for one that you don't have."
        )),
    ],
    "shop": [
        ("", later(
            "In step 5 each player in turn may fix tiles, conduct schemes, place skills and trade, as often "
            "as they like and in any order."
        )),
        ("BG31", later(
            "Buy a tile that lies at a location with your cube for two of each supply, or two tiles from "
            "one such location for three of each."
        )),
        ("BG33", later(
            "Buy a goon for any three supply. A gang holds six at most."
        )),
        ("BG35", later(
            "Sell a standby tile to make the two lowest spent tokens of one supply active at once."
        )),
        ("BG36", later(
            "Give up two standby tiles for a new token of any supply. It starts at the bottom of its track."
        )),
    ],
    "supply": [
        ("BG04", later(
            "Power, Respect and Connections are your supply. You begin with two tokens of each, and may own "
            "up to five of each. Only active tokens can be spent."
        )),
        ("BG42", later(
            "In step 6 each of your cubes earns a step for every tile at its location, and always at least "
            "one. Red earns Power, Blue Respect, Yellow Connections, and Green whichever you like."
        )),
        ("BG43", later(
            "A spent token drops to the bottom of its track. A step lifts one token by one box, so three "
            "steps make it active again. Steps that you can't use are lost."
        )),
    ],
    "advanced": [
        ("", later(
            "The Advanced game is chosen at set-up. It adds two rules, and is best tried after one "
            "plain game."
        )),
        ("BG45", later(
            "A gang with no goons can't Collect or Terrorize. It may still Move, fight and Lure. In the "
            "plain game it can do everything."
        )),
        ("BG46", later(
            "Villains' powers, and the effects of conducting a scheme, come into play. Cards mark them as "
            "Advanced; any without that mark count in every game."
        )),
    ],
}

# What the window does by itself.
ON_PAPER = {
    "set-up": (
        "Bring a D4, two D6 and a cup for the tiles, and a small D6 for each gang, to count its goons. Join "
        "the parts of one map. Mark your hideout with its token, your points with a cube on the track, and "
        "the timer with its token. Your supply tokens start active.\n"
        "Shuffle the scheme cards into a pile. Set aside those that are drawn and not kept, and shuffle them "
        "when the pile runs out. Lay out the heroes' cards, each over its three weaknesses, shuffled and "
        "face down. Every skill and scheme has a card with its rules, and a hex that goes on your mat or the "
        "map."
    ),
    "city": "On the D4, 1 is Red, 2 Blue, 3 Yellow and 4 Green. Draw tiles blind from the cup.",
    "orders": "To give an order, lay its token face down in that unit's ring on your mat.",
}
