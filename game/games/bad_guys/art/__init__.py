"""Bad Guys' look: its colours and symbols, its pieces, and the cards that explain them."""

from game.art.cards import Back
from game.art.printed import Art, Printed
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.cut_outs import PLAYERS
from game.games.bad_guys.art.sheets import boards
from game.games.bad_guys.rules.pack import WEAKNESSES_EACH, Pack


def printed(pack: Pack) -> list[Printed]:
    scheme, skill, hero = (
        Back("#5a2a6b", "bad-guys/master-plan"),
        Back("#34445a", "bad-guys/goon"),
        "bad-guys/tower",
    )
    cards = [
        Printed(faces.scheme(pack, index), scheme, each.copies) for index, each in enumerate(pack.schemes)
    ]
    cards += [Printed(faces.any_level(each), skill, PLAYERS) for each in pack.skills]  # BG02
    cards += [Printed(faces.power(villain), skill) for villain in pack.villains if villain.text]
    for cape in pack.capes:
        cards.append(Printed(faces.hero(pack, cape), Back("#8c6a08", hero)))
        back = Back("#7a2447", f"bad-guys/{pack.heroes[cape].picture}")
        cards += [Printed(faces.weakness(pack, cape, index), back) for index in range(WEAKNESSES_EACH)]
    places = (faces.space(city, index) for city in pack.cities for index in range(len(city.places)))
    return cards + [Printed(face, skill, 0) for face in places]


ART = Art(printed, boards)
