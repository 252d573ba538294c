"""Each verb: what it can fall on, what it does, and how it is said. Only `build` is a build (EM19)."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.content.words import later
from game.core import only, shared
from game.games.event_master.rules.events import Cancelled, Delayed, Peeked, Redirected, Why
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.nouns import (
    EMPLOYEE,
    HELD_PIECE,
    PIECE,
    SCRAP,
    STOCK,
    USED_CARD,
    pieces_of,
)
from game.games.event_master.rules.pieces import (
    IN_PLAY,
    WAREHOUSE,
    AtPiece,
    Gift,
    Swap,
    crew_of,
    delay_on,
    first_of,
    stand_of,
)
from game.games.event_master.rules.state import EventMaster
from game.rules.cards import distinct
from game.rules.hands import DISCARDS, hand_of
from game.rules.language.resolving import ask_second_target
from game.rules.language.selecting import choices, power
from game.rules.language.syntax import CHOSEN, AtCard, AtSeat, Cast, Owned, Target, Who
from game.rules.language.triggers import fire
from game.rules.language.vocabulary import Noun, at_card, at_seat

verb = LANGUAGE.verb
_gift = shared(Gift)
_ALL_GUARDED, _NO_CREW = later("No rival has an unguarded piece."), later("No rival has an Employee.")

# Pieces


def _is_unguarded(state: EventMaster, cast: Cast, at: Owned) -> bool:
    """EM12: a guard stops only the cards of rivals."""
    return at.seat == cast.player or not (isinstance(at, AtPiece) and state.is_guarded(at))


def _has_open_gate(state: EventMaster, cast: Cast, at: Owned) -> bool:
    return at.seat == cast.player or not power(state, at.seat, "gatekeeper")


def _losing(state: EventMaster, cast: Cast, at: AtPiece, moment: str = "lose-piece") -> None:
    """Before it goes, so that its own Employee is still there to notice."""
    if at.seat != cast.player:
        fire(state, moment, at.seat, at, by=cast.player)


@verb(
    "discard-piece",
    later("discard {what}"),
    is_price=True,
    lack=_ALL_GUARDED,
    noun=PIECE,
    who=Who.RIVAL,
    needs=_is_unguarded,
)
def _discard_piece(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    _losing(state, cast, at)
    state.scrap(at, Why.DISCARDED)


@verb(
    "take-piece",
    later("move {what} into your Event"),
    lack=_ALL_GUARDED,
    noun=PIECE,
    who=Who.RIVAL,
    needs=lambda state, cast, at: (
        _is_unguarded(state, cast, at) and _has_open_gate(state, cast, at_seat(cast.seat))
    ),
    between_two=True,
)
def _take_piece(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    _losing(state, cast, at)
    state.hand_over(at, cast.seat)


@verb("return-piece", later("send {what} back to the hand"), noun=PIECE, who=Who.RIVAL, needs=_is_unguarded)
def _return_piece(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    _losing(state, cast, at)
    state.move(state.lift_piece(at), stand_of(at.seat, at.number), hand_of(at.seat), Why.RETURNED)


def _can_swap(state: EventMaster, cast: Cast, at: AtPiece) -> bool:
    return (
        bool(state.events[cast.seat]) and _is_unguarded(state, cast, at) and _has_open_gate(state, cast, at)
    )


@verb(
    "swap-pieces",
    later("swap {what} with one of yours"),
    lack=later("A swap needs a piece of yours and an unguarded one of theirs."),
    noun=PIECE,
    who=Who.RIVAL,
    needs=_can_swap,
    between_two=True,
)
def _swap_pieces(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    named = state.announced and state.announced.target
    if isinstance(named, Swap) and named.theirs == at and state.find_piece(named.mine):
        _swap_for(state, cast.aimed(at, at.seat), named.mine, 1)
    else:
        ask_second_target(state, "swap-for", cast, at)


@verb("swap-for", later("give {what} in exchange"), noun=PIECE, needs=_is_unguarded, listed=False)
def _swap_for(state: EventMaster, cast: Cast, mine: AtPiece, amount: int) -> None:
    theirs = cast.target
    assert isinstance(theirs, AtPiece)
    _losing(state, cast, theirs)
    state.hand_over(theirs, mine.seat)
    state.hand_over(mine, theirs.seat)


@verb(
    "give-piece",
    later("put a piece from your hand into {whose} Event"),
    lack=later("It needs equipment in your hand, and a rival who can be given it."),
    who=Who.RIVAL,
    needs=lambda state, cast, at: bool(state.hands[cast.seat]) and _has_open_gate(state, cast, at),
    between_two=True,
)
def _give_piece(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    played = state.announced
    if played and isinstance(gift := played.target, Gift) and gift.card in state.hands[cast.seat]:
        state.announced = replace(played, target=at)  # any further gift is asked for
        _give_this(state, cast.aimed(at, at.seat), at_card(gift.card), 1)
    else:
        ask_second_target(state, "give-this", cast, at)


@verb("give-this", later("give {what} from your hand"), noun=HELD_PIECE, listed=False)
def _give_this(state: EventMaster, cast: Cast, at: AtCard, amount: int) -> None:
    assert cast.them is not None
    given = state.install(cast.them, at.card, hand_of(cast.seat), Why.GIVEN)
    fire(state, "given-piece", cast.them, given, by=cast.seat)


@verb(
    "pass-piece",
    later("move one of your pieces into {whose} Event"),
    who=Who.RIVAL,
    needs=lambda state, cast, at: bool(state.events[cast.seat]) and _has_open_gate(state, cast, at),
    between_two=True,
)
def _pass_piece(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    ask_second_target(state, "pass-this", cast, at)


@verb("pass-this", later("hand over {what}"), noun=PIECE, needs=_is_unguarded, listed=False)
def _pass_this(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    assert cast.them is not None
    _losing(state, cast, at)
    fire(state, "given-piece", cast.them, state.hand_over(at, cast.them), by=cast.seat)


def _gifts(state: EventMaster, seat: int, rivals: Sequence[AtSeat]) -> list[Target]:
    cards = distinct(filter(state.pack.is_equipment, state.hands[seat]))
    return [_gift(at.seat, card) for at in rivals for card in cards]


def _swaps(state: EventMaster, seat: int, theirs: Sequence[AtPiece]) -> list[Target]:
    own = pieces_of(state, seat)
    return [Swap(mine, other) for other in theirs for mine in own]


WHOLE_TARGETS: dict[str, Callable[..., list[Target]]] = {"give-piece": _gifts, "swap-pieces": _swaps}
"""A card that begins with one of these verbs names both its targets as it is played."""

# Work


def _is_working(state: EventMaster, cast: Cast, at: AtSeat) -> bool:
    return at.seat == state.turn


@verb(
    "extra-work",
    later("build or remove {n} more this turn"),
    needs=_is_working,
    counted=True,
    keeps_targets=True,
)
def _extra_work(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    state.work += amount


@verb(
    "spend-build",
    later("use up {n} build{s}"),
    is_price=True,
    needs=lambda state, cast, at: state.work * (at.seat == state.turn and not state.is_delayed(at.seat)),
    counted=True,
    keeps_targets=True,
)
def _spend_build(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    state.work = max(0, state.work - amount)


@verb(
    "build",
    later("build {what} for free"),
    noun=HELD_PIECE,
    needs=lambda state, cast, at: state.may_build(cast.seat, at.card),
)
def _build(state: EventMaster, cast: Cast, at: AtCard, amount: int) -> None:
    state.build(cast.seat, at.card)


# Employees


@verb("discard-employee", later("discard {what}"), is_price=True, lack=_NO_CREW, noun=EMPLOYEE, who=Who.RIVAL)
def _discard_employee(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    _losing(state, cast, at, "lose-employee")
    state.dismiss(at, Why.DISMISSED)


@verb("return-employee", later("send {what} back to the hand"), noun=EMPLOYEE, who=Who.RIVAL)
def _return_employee(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    _losing(state, cast, at, "lose-employee")
    state.move(state.unstaff(at), crew_of(at.seat, at.number), hand_of(at.seat), Why.RETURNED)


def _has_vacancy(state: EventMaster, cast: Cast, at: AtPiece) -> bool:
    """EM09."""
    crew = len(EMPLOYEE.find(state, cast.seat))
    return crew < min(len(state.events[cast.seat]), state.crew_limit(cast.seat))


@verb(
    "take-employee",
    later("move {what} onto one of your pieces"),
    noun=EMPLOYEE,
    who=Who.RIVAL,
    needs=_has_vacancy,
    between_two=True,
)
def _take_employee(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    ask_second_target(state, "employ-on", cast, at)


@verb(
    "employ-on",
    later("put them to work on {what}"),
    noun=PIECE,
    needs=lambda state, cast, at: state.piece(at).employee is None,
    listed=False,
)
def _employ_on(state: EventMaster, cast: Cast, at: AtPiece, amount: int) -> None:
    old = cast.target
    assert isinstance(old, AtPiece)
    _losing(state, cast, old, "lose-employee")
    state.staff(at, employee := state.unstaff(old))
    state.move(employee, crew_of(old.seat, old.number), crew_of(at.seat, at.number), Why.MOVED)


# Delays and Objectives


@verb(
    "delay",
    later("Delay {who}. They cannot build in their next turn"),
    lack=later("No rival can be Delayed just now."),
    who=Who.RIVAL,
    needs=lambda state, cast, at: not (state.is_delayed(at.seat) or power(state, at.seat, "punctual")),
    between_two=True,
    keeps_targets=True,
)
def _delay(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    """EM20. The card lies by its first victim. Any other Delay goes without one."""
    if cast.source in state.in_play:
        state.delays[at.seat] = cast.source
        state.move(cast.source, IN_PLAY, delay_on(at.seat), Why.LAID)
    else:
        state.late += (at.seat,)
        state.tell(Delayed(at.seat, True))
    fire(state, "delayed", at.seat, by=cast.player)


@verb(
    "lift-delay",
    later("lift a Delay from {who}"),
    needs=lambda state, cast, at: state.is_delayed(at.seat),
    keeps_targets=True,
)
def _lift_delay(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    state.lift_delay(at.seat)


def _burdens(state: EventMaster, seat: int) -> list[Owned]:
    return [*[at_seat(seat)] * state.is_delayed(seat), *pieces_of(state, seat)]


@verb(
    "clear",
    later("discard a Delay on {who}, or {what}"),
    lack=later("You have no piece and no Delay."),
    noun=Noun("piece", PIECE.one, PIECE.many, _burdens),
    needs=_is_unguarded,
)
def _clear(state: EventMaster, cast: Cast, at: Owned, amount: int) -> None:
    if isinstance(at, AtPiece):
        _discard_piece(state, cast, at, amount)
    else:
        state.lift_delay(at.seat)


@verb(
    "see-objective",
    later("see {whose} Objective, for the rest of the game"),
    lack=later("You have seen every Objective already."),
    who=Who.RIVAL,
    needs=lambda state, cast, at: (cast.seat, at.seat) not in state.peeks,
    between_two=True,
    keeps_targets=True,
)
def _see_objective(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    seat, rival = cast.seat, at.seat
    state.peeks += ((seat, rival),)
    state.tell(Peeked(seat, rival, state.objectives[rival], audience=only(seat)))
    state.tell(Peeked(seat, rival, None, audience=~only(seat)))


# The Warehouse and the disposal pile


@verb(
    "salvage",
    later("take {what} from the disposal pile into your hand"),
    lack=later("There is no equipment in the disposal pile."),
    noun=SCRAP,
)
@verb("recover", later("take {what} from the disposal pile into your hand"), noun=USED_CARD)
def _salvage(state: EventMaster, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, DISCARDS, hand_of(cast.seat), Why.TAKEN)


@verb(
    "take-from-warehouse",
    later("take {what}"),
    lack=later("The Warehouse is empty."),
    noun=STOCK,
)
def _take_from_warehouse(state: EventMaster, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, WAREHOUSE, hand_of(cast.seat), Why.TAKEN)


@verb("discard-from-warehouse", later("discard {what}"), noun=STOCK)
def _discard_from_warehouse(state: EventMaster, cast: Cast, at: AtCard, amount: int) -> None:
    state.move(at.card, WAREHOUSE, DISCARDS, Why.CLEARED)


@verb(
    "discard-warehouse", later("discard the Warehouse"), needs=lambda state, cast, at: bool(state.warehouse)
)
def _discard_warehouse(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    for card in [*state.warehouse]:
        state.move(card, WAREHOUSE, DISCARDS, Why.CLEARED)


@verb("restock", later("restock the Warehouse"), needs=lambda state, cast, at: state.has_gaps)
def _restock(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    state.restock()


@verb("renew-warehouse", later("discard and restock the Warehouse"))
def _renew_warehouse(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    _discard_warehouse(state, cast, at, amount)
    state.restock()


LANGUAGE.aliases["restock it"] = "restock"

# Answers (EM22)


def _is_answerable(state: EventMaster, cast: Cast, at: Target) -> bool:
    played = state.announced
    return played is not None and played.is_open and played.seat != cast.seat


@verb("cancel", later("cancel that Action"), needs=_is_answerable, keeps_targets=True)
def _cancel(state: EventMaster, cast: Cast, at: AtSeat, amount: int) -> None:
    played = state.announced
    assert played
    state.announced = replace(played, is_open=False)
    state.tell(Cancelled(played.seat, played.card))


def _other_aims(state: EventMaster, seat: int) -> Sequence[Target]:
    """What of this seat's the announced Action would work on, if it is aimed at someone else."""
    played = state.announced
    if not played or not (lead := state.pack.scripts[played.card].lead) or lead.who not in CHOSEN:
        return ()
    if not isinstance(aim := first_of(played.target), Owned) or aim.seat == seat:
        return ()
    return choices(
        state, replace(lead, who=Who.THEY), Cast(played.seat, played.seat, played.card, None, seat)
    )


@verb(
    "redirect",
    later("aim that Action at {who} instead"),
    noun=Noun("target", PIECE.one, PIECE.many, _other_aims),
    who=Who.RIVAL,
    needs=_is_answerable,
    most=1,
)
def _redirect(state: EventMaster, cast: Cast, at: Owned, amount: int) -> None:
    played = state.announced
    assert played
    match played.target, at:
        case Swap(mine), AtPiece() as theirs:
            target: Target = Swap(mine, theirs)
        case Gift(_, card), _:
            target = Gift(at.seat, card)
        case _:
            target = at
    state.announced = replace(played, target=target)
    state.tell(Redirected(played.seat, played.card, target))


LANGUAGE.aliases |= {"cancel it": "cancel", "redirect it": "redirect"}
