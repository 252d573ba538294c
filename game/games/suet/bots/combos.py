"""Cards that are only as good as the plays that follow them: extra plays, and a Look before a pick."""

from collections.abc import Iterator

from game.core import Move
from game.games.suet.bots.forecast import forecast
from game.games.suet.bots.judge import Judge
from game.games.suet.bots.sketch import Sketch
from game.games.suet.rules.moves import Build, Buy, Discard, Play
from game.games.suet.rules.pack import Instant, Power, Verb
from game.games.suet.rules.view import SuetView
from game.rules.cards import distinct

PICKS = (Verb.STEAL_CARD, Verb.DISCARD_RANDOM)


def uses_a_play(view: SuetView, move: Move) -> bool:
    """On one's own turn (SU13, SU38)."""
    match move:
        case Play(card):
            return not isinstance(view.pack.designs[card], Instant)
        case Build(free=free):
            return not free
    return isinstance(move, Buy | Discard)


def gain_with_pick(judge: Judge, look: Play, after: Sketch) -> float:
    """A Look, together with the best pick that could be made from that Hand in this turn."""
    view = judge.view
    picks = (
        move
        for move in view.moves
        if isinstance(move, Play)
        and move.target == look.target
        and move.card in after.mine.cards
        and any(view.pack.does(move.card, verb) for verb in PICKS)
    )
    return max(map(judge.gain, (after, *(forecast(after, pick) for pick in picks))))


def gain_with_extra_plays(judge: Judge, play: Play, after: Sketch) -> float:
    """The card, the best play after it, and those further plays that there'd be no time for without it.

    Counting the best play makes the result comparable with making that play at once.
    """
    in_hand = judge.view.plays
    with_card = in_hand - uses_a_play(judge.view, play) + after.mine.plays
    sketch = after.copy()
    sketch.update(after.mine._replace(plays=0))  # valued here by their use, not at the flat rate
    steps = _best_steps(judge, sketch, with_card)
    return judge.gain(sketch) + sum(step for index, step in enumerate(steps) if not 0 < index < in_hand)


def _best_steps(judge: Judge, sketch: Sketch, plays: int) -> Iterator[float]:
    """What each play would gain, taking the best one each time while any is worth making."""
    so_far = judge.gain(sketch)
    for _ in range(plays):
        best = max((forecast(sketch, move) for move in _next_plays(sketch)), key=judge.gain, default=sketch)
        step = judge.gain(best) - so_far
        if step <= 0:
            return
        yield step
        if best.winner is not None:
            return
        sketch, so_far = best, so_far + step


def _next_plays(sketch: Sketch) -> Iterator[Move]:
    """The view's plays whose cards are still in the Hand, and the building of anything just bought."""
    view, mine = sketch.view, sketch.mine
    for move in view.moves:
        match move:
            case Buy(give) if give in mine.cards:
                yield move
            case Play(card, _, pay) if card in mine.cards and pay in (None, *mine.cards):
                if uses_a_play(view, move) and not view.pack.does(card, Verb.EXTRA_PLAYS):
                    yield move
    yield from _builds(sketch)


def _builds(sketch: Sketch) -> Iterator[Build]:
    view, mine = sketch.view, sketch.mine
    cheats = [card for card in distinct(mine.cards) if view.pack.does(card, Verb.CHEAT)]
    costly = mine.power(view.pack) is Power.BUILD_COST
    for card in mine.cards:
        if view.pack.is_component(card) and mine.lab.has_room(view.pack.colour_of(card)):
            for cheat in [None] if view.may_build(mine.seat, card) else cheats:
                for pay in [each for each in mine.cards if each not in (card, cheat)] if costly else [None]:
                    yield Build(card, cheat, pay)
