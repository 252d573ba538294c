"""What the Bad Guys table says to one viewer."""

from collections.abc import Sequence

from game.content.words import _
from game.core import Ask, Event
from game.games.bad_guys.art.legend import SUPPLIES
from game.games.bad_guys.rules.contests import PayBid, Propose, Raise
from game.games.bad_guys.rules.earning import Climb
from game.games.bad_guys.rules.heroes import ChooseLanding, ChooseLoss
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.opening import ChooseHideout, ChooseSkills
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, Muster, SecondCube
from game.games.bad_guys.rules.schemes import ChooseScheme
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.log_lines import BadGuysLogWriter
from game.rules.language.resolving import ChooseOption, ChooseTarget
from game.rules.language.triggers import Use
from game.rules.language.wording import Wording
from game.ui.tables.kit import Narrator, Prompt
from game.ui.tables.roster import Roster
from game.ui.widgets.log import Line


class BadGuysNarrator(Narrator):
    def __init__(self, roster: Roster, view: BadGuysView) -> None:
        super().__init__(roster, view)
        self._story = BadGuysLogWriter(roster, view.table)

    def story(self, events: Sequence[Event]) -> list[Line | None]:
        return [self._story.line(event) for event in events]

    def standing(self, view: BadGuysView, deduces: bool) -> Line | None:
        points = view.table.points
        if (most := max(points)) == min(points):
            return None
        leaders = [seat for seat in view.table.seats if points[seat] == most]
        return self.roster.lists(leaders, _("Most points, with {count}: {names}."), count=most)

    def prompt(self, view: BadGuysView, asked: bool) -> Prompt:
        question, says = view.question, self.roster.says
        if question is None:
            is_shared = len(view.winners) > 1
            return Prompt(
                _("The win is shared!")
                if is_shared
                else says(view.winners[0], _("{who} {rule|rules} the city!")).text
            )
        if not asked:
            waiting = (
                _("{who} {are|is} giving orders…")
                if isinstance(question, ChooseOrders)
                else _("{who} {are|is} scheming…")
            )
            return Prompt(says(question.seat, waiting).text)
        request, detail = _request(question, view.table)
        if any(isinstance(move, Use) for move in view.moves):
            detail = _("You have a power to use: click what is lit at the foot of your mat.")
        return Prompt(self.roster.asks(question.seat, request), detail)


def _request(question: Ask, table: Table) -> tuple[str, str]:
    match question:
        case ChooseSkills():
            return _("choose six skills."), _(
                "You can place three in the game. New to this? Take the ready-made set."
            )
        case ChooseHideout():
            return _("pick your hideout."), _(
                "Your units start there, and return there when beaten. No rival may enter."
            )
        case ChooseScheme():
            return _("keep one of these schemes."), _(
                "Face it with enough tile edges of its colour, and it scores."
            )
        case ChooseOrders():
            return _("give each unit an order."), _("Cubes score; tiles build schemes.")
        case ChooseTarget(effect=effect, cast=cast):
            clause = Wording(LANGUAGE, _, cast.level).effect(effect)
            return f"{clause}.", _("For {card}. Click what is lit.").format(
                card=table.pack.scripted[cast.source].name
            )
        case ChooseOption(cast=cast):
            return _("choose one."), _("For {card}. Click what is lit.").format(
                card=table.pack.scripted[cast.source].name
            )
        case Muster():
            return _("who else goes in?"), _("Click each unit that joins the attack. It uses up its Move.")
        case CarryOut(seat) if not any(table.orders_left[seat]):
            return _("end your turn."), _("All your orders are carried out.")
        case CarryOut():
            return _("carry out your orders."), _(
                "Drag a unit that moves. Click one that collects, terrorizes or lures."
            )
        case SecondCube():
            return _("place a second cube."), _("Pick an empty square, or whose cube to replace.")
        case Propose(seat, dispute) if seat == dispute.mover:
            return _("fight, or offer an auction?"), _(
                "A fight can cost both sides goons. An auction needs both to agree."
            )
        case Propose():
            return _("fight, or agree to an auction?"), _(
                "In an auction only the winner pays, in supply. The loser goes home."
            )
        case Raise():
            return _("bid, or pass and go home."), _("Only the winner pays.")
        case PayBid(_seat, price):
            return _("pay your bid of {price}.").format(price=price), _("Pick what to pay with.")
        case ChooseLanding(_seat, hero):
            return _("pick where {hero} lands.").format(hero=table.pack.heroes[hero].name), _(
                "Click any location."
            )
        case ChooseLoss():
            return _("pick a supply token to lose."), _(
                "Every loss to a hero costs one of your choice as well."
            )
        case Climb(_seat, steps):
            names = [*(look.name for look in SUPPLIES.values()), _("of any kind")]
            left = ", ".join(f"{count} {name}" for count, name in zip(steps, names, strict=True) if count)
            return _("win back spent supply."), _(
                "Your cubes earned steps: {steps}. Each moves a token one box."
            ).format(steps=left)
    return _("spend and scheme."), _("Drag tiles, skills or ready schemes from your mat, or use the shop.")
