"""What a Bad Guys move is good for, in a few words."""

from game.bots.advice import Advice
from game.content.words import _
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.opening import ChooseHideout
from game.games.bad_guys.rules.pack import District
from game.games.bad_guys.rules.view import BadGuysView
from game.ui.tables.roster import Roster


def reason(roster: Roster, view: BadGuysView, advice: Advice) -> str:
    match advice.move:
        case moves.GiveOrders():
            return _("work where there are squares or tiles, and move on from where there are none.")
        case moves.March(space=space) if view.table.heroes_at(space):
            return _("the hero is worth the risk.")
        case moves.Join():
            return _("it makes the fight much safer.")
        case moves.March():
            return _("there is work to do there next round.")
        case moves.Terrorize():
            return _("a cube scores in every round that it lasts.")
        case moves.Collect() | moves.BuyTiles() | moves.FixTile(for_skills=False):
            return _("tiles finish schemes.")
        case moves.PlaceSkill(skill) | moves.ChooseSkill(skill) | moves.SwapSkill(new=skill):
            return view.table.pack.skills[skill].text_at(1)
        case moves.ChooseSpace(space) if isinstance(view.question, ChooseHideout):
            is_green = view.table.pack.places[space].district is District.GREEN
            return (
                _("cubes in Green earn supply of any kind.")
                if is_green
                else _("it is as good as any that is free.")
            )
        case moves.FixTile() | moves.ReadyMade():
            return _("a good skill pays in every round.")
        case moves.Conduct():
            return _("this is where its cubes and tiles are worth most.")
        case moves.KeepScheme():
            return _("it is the easier one to finish.")
        case moves.Fight():
            return _("the dice are a better bet than bidding.")
        case moves.Auction() | moves.Bid():
            return _("the space is worth the supply.")
        case moves.Concede():
            return _("the space isn't worth a higher bid.")
        case moves.BuyGoon():
            return _("goons win fights.")
        case moves.Done():
            return _("nothing else is worth doing now.")
    return _("of these, this leaves you best off.")
