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
from game.ui.tables.kit import Topic

_QUESTIONS: dict[str, tuple[type, ...]] = {
    "orders": (ChooseOrders, CarryOut, SecondCube),
    "moving": (ChooseHideout,),
    "fights": (Muster, Propose, Raise, PayBid),
    "heroes": (ChooseLanding, ChooseLoss),
    "schemes": (ChooseScheme,),
    "skills": (ChooseSkills,),
    "shop": (Spend,),
    "supply": (Climb,),
}


def topic_of(view: BadGuysView) -> str:
    return next((key for key, kinds in _QUESTIONS.items() if isinstance(view.question, kinds)), "goal")


def topics(pack: Pack) -> list[Topic]:
    villain, few = pack.villains[0], range(4)
    goal = _(
        "Have the most points when the timer runs out. Each of your terror cubes scores 1 every round, and a "
        "finished scheme 6.\n"
        "A round has six steps: tiles arrive, everyone gives orders, the orders are carried out, the heroes "
        "move, everyone spends, and everyone earns. Whoever has the fewest cubes starts the next round."
    )
    orders = _(
        "Everyone secretly gives their villain and three gangs an order each: Move, Collect tiles, Terrorize "
        "to place a cube, or Lure a hero.\n"
        "Then each player carries theirs out, in any order, and picks the details. Any order but a Lure that "
        "you can pay for may be waived."
    )
    moving = _(
        "Go next door, or home. From your hideout or a place with your cube, go anywhere in or beside that "
        "connected territory.\n"
        "No rival may enter your hideout. A truck has tiles to collect, but no terror squares."
    )
    fights = _(
        "Moving onto a rival starts a fight, or an auction if both agree. The loser goes home.\n"
        "In a fight a gang rolls a D6 plus its goons, and a villain a D6 plus 5. Winning gangs lose one "
        "goon, and losing gangs two. In an auction you bid active supply, and only the winner pays."
    )
    heroes = _(
        "They wake as the leader's points rise, and each lowers the timer by one a round. They land where "
        "the dice say, fight whoever is there, clear cubes, and sweep units off the trucks that they "
        "pass.\n"
        "Beat one, and every player scores 5, but you alone take its token: 5 more at the end. It also "
        "shows a weakness."
    )
    schemes = _(
        "In step 5, fix tiles so that edges of the right colour face a scheme. With enough edges it is "
        "finished, and scores 6.\n"
        "Conduct it on any location but a hideout: rivals go home, and its squares and tiles are yours. It "
        "then absorbs the next hero or Terrorize there."
    )
    skills = _(
        "You choose six skills, and can place three of them, each for one of each supply.\n"
        "Every tile edge of its colour that faces a placed skill raises its level, up to 3."
    )
    shop = _(
        "In step 5, do as much as you like: fix tiles, conduct schemes, place skills, and shop.\n"
        "A tile from a location with your cube costs two of each supply, and a goon any three. Selling a "
        "tile regains two of one supply, and two tiles buy an extra token."
    )
    supply = _(
        "Power, Respect and Connections pay for things. A spent token needs three steps to be active again.\n"
        "Each cube earns a step for each tile at its location, and at least one, in its district's colour. "
        "Green steps go anywhere."
    )
    fights += " " + _("Your other units with Move orders may go in too, if they can reach.")
    heroes += " " + _(
        "Lose to one, and you go home and lose a token of your choice for good, though never a track's last."
    )
    advanced = _(
        "Villains' powers and schemes' effects that are marked Advanced count only with this switch on. A "
        "gang with no goons then can't Collect or Terrorize."
    )
    powers = [faces.power(each) for each in pack.villains if each.text][:4]
    return [
        Topic("goal", _("The goal"), goal, [faces.space(pack, 6 * district + 4) for district in few]),
        Topic("orders", _("Orders"), orders, [faces.order(order) for order in ORDERS]),
        Topic("moving", _("Moving"), moving, [faces.space(pack, 0), faces.space(pack, len(pack.places))]),
        Topic(
            "fights", _("Fights and auctions"), fights, [faces.unit(villain, 0, 0), faces.unit(villain, 1, 3)]
        ),
        Topic("heroes", _("Heroes"), heroes, [faces.hero(pack, cape) for cape in pack.capes]),
        Topic(
            "schemes", _("Schemes"), schemes, [faces.scheme(pack, each) for each in few[: len(pack.schemes)]]
        ),
        Topic("skills", _("Skills"), skills, [faces.skill(pack, each) for each in few]),
        Topic("shop", _("Spending"), shop, [faces.tile(each) for each in few]),
        Topic("supply", _("Supply"), supply, [faces.supply(kind) for kind in Supply]),
        Topic("advanced", _("Advanced game"), advanced, powers or [faces.unit(villain, 1, 0)]),
    ]
