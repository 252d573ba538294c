"""Bad Guys' look: its colours and symbols, its pieces, and the cards that explain them."""

from dataclasses import replace

from game.art.cards import Back, Face
from game.art.printed import Art, Printed
from game.content.words import _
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
    cards += [Printed(_skill(pack, index), skill, PLAYERS) for index in range(len(pack.skills))]  # BG02
    cards += [Printed(faces.power(villain), skill) for villain in pack.villains if villain.text]
    for cape in pack.capes:
        cards.append(Printed(faces.hero(pack, cape), Back("#8c6a08", hero)))
        back = Back("#7a2447", f"bad-guys/{pack.heroes[cape].picture}")
        cards += [Printed(faces.weakness(pack, cape, index), back) for index in range(WEAKNESSES_EACH)]
    places = (faces.space(city, index) for city in pack.cities for index in range(len(city.places)))
    return cards + [Printed(face, skill, 0) for face in places]


def _skill(pack: Pack, index: int) -> Face:
    """One card has to serve for every level."""
    return replace(faces.skill(pack, index), text=pack.skills[index].text, banner=_("L is its level, 1 to 3"))


ART = Art(printed, boards)
