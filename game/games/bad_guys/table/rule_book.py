"""Bad Guys' pages of the rule book."""

from game.content.words import _
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.legend import ORDERS
from game.games.bad_guys.rules.contests import PayBid, Propose, Raise
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.heroes import ChooseLanding, ChooseLoss
from game.games.bad_guys.rules.opening import ChooseHideout, ChooseSkills
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, Muster, SecondCube
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.rule_text import ON_PAPER, PARAGRAPHS
from game.ui.tables.kit import Topic

_QUESTIONS: dict[str, tuple[type, ...]] = {
    "orders": (ChooseOrders, CarryOut, SecondCube),
    "set-up": (ChooseHideout,),
    "fights": (Muster, Propose, Raise, PayBid),
    "heroes": (ChooseLanding,),
    "losing": (ChooseLoss,),
    "schemes": (ChooseScheme,),
    "skills": (ChooseSkills,),
    "shop": (Spend,),
    "supply": (Climb,),
}


def topic_of(view: BadGuysView) -> str:
    return next((key for key, kinds in _QUESTIONS.items() if isinstance(view.question, kinds)), "goal")


def topics(pack: Pack) -> list[Topic]:
    villain, few = pack.villains[0], range(4)
    heroes = [faces.hero(pack, cape) for cape in pack.capes][:5]
    hideouts = [space for space, place in enumerate(pack.places) if place.squares == 1][:4]
    trucks = pack.truck_spaces[:1]
    powers = [faces.power(each) for each in pack.villains if each.text][:4]
    pages = {
        "goal": (_("The goal"), [faces.space(pack, 6 * district + 4) for district in few]),
        "set-up": (_("Setting up"), [faces.space(pack, each) for each in hideouts]),
        "city": (_("Tiles and moving"), [faces.space(pack, each) for each in (1, 3, *trucks)]),
        "orders": (_("Orders"), [faces.order(order) for order in ORDERS]),
        "fights": (_("Fights and auctions"), [faces.unit(villain, 0, 0), faces.unit(villain, 1, 3)]),
        "heroes": (_("Heroes"), heroes),
        "losing": (_("Losing to a hero"), heroes),
        "hunting": (_("Beating a hero"), heroes),
        "schemes": (_("Schemes"), [faces.scheme(pack, each) for each in few[: len(pack.schemes)]]),
        "skills": (_("Skills"), [faces.skill(pack, each) for each in few]),
        "shop": (_("Spending"), [faces.tile(each) for each in few]),
        "supply": (_("Supply"), [faces.supply(kind) for kind in Supply]),
        "advanced": (_("Advanced game"), powers or [faces.unit(villain, 1, 0)]),
    }
    return [
        Topic(
            key,
            title,
            "\n".join(_(english) for _rules, english in PARAGRAPHS[key]),
            pictures,
            paper_note=ON_PAPER.get(key, ""),
        )
        for key, (title, pictures) in pages.items()
    ]
