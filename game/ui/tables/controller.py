"""The pace of a table: what is shown when, to whom, and which questions are worth asking."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.art import pictures
from game.content.words import translated
from game.core import Ask, Event, Move, View, Viewer
from game.match import Session
from game.storage.journal import REMOTE
from game.ui.tables.kit import AnswerRound, Kit, PrivateLook
from game.ui.tables.rehearsal import Passage, Rehearsal
from game.ui.tables.roster import Roster
from game.ui.tables.timing import GLANCE
from game.ui.widgets.log import Line

SHORTEST_SHARED_BEAT = 0.3
"""The share of a beat that no setting removes when people share the screen: it is their only chance."""
SHARED_BEAT = 1.5
"""How much longer it is then, since someone has to look up, read, and reach for the mouse."""
_HURRY = 6
_FINAL_BOW = 1.0


@dataclass(frozen=True)
class Pace:
    slowness: float
    """How long things take against their usual time; 0 for no time at all."""
    always_ask: bool


class TableController:
    def __init__(self, session: Session, kit: Kit) -> None:
        self.session = session
        self._stops = kit.stops()
        pictures.learn(session.header.pack.pictures)
        self._pack = translated(session.header.pack)
        self._views: dict[Viewer, tuple[View, View]] = {}
        public = self.view_of(None)
        roster = Roster(
            session.players, kit.seated(public), is_watched=not session.people, limit=session.header.limit
        )
        self.narrators = {
            viewer: kit.narrator(roster.speaking_to(viewer), public) for viewer in session.connections
        }
        self.logs = {viewer: self._log_of(viewer) for viewer in session.connections}
        self.shared = len(session.people) > 1
        self.has_company = session.has_company
        """Other people can see how long a seat takes, so that must never depend on what it holds."""
        self._is_alone = bool(session.people) and not self.has_company
        self.looker: Viewer = session.people[0] if len(session.people) == 1 else None
        """Whose secrets are on the screen."""
        self.asking: int | None = None
        """The person whose move it is. During a beat they may, but need not, make one."""
        self.cover: int | None = None
        """The person who must take the screen before anything more is shown (TM17)."""
        self._interrupted: int | None = None
        """Whose own turn it still is, though a countdown has turned their hand face down."""
        self.showings: deque[tuple[int, PrivateLook]] = deque()
        self.just_shown: deque[tuple[Event, Line | None]] = deque()
        """Events whose showing has begun, until the scene takes them for sound and speech."""
        self.over = False
        self.steps = 0
        """How often it has shown something new."""

        self.board = kit.board(roster.speaking_to(self.looker), self.view)
        self.board.face(next(iter(session.people), public.seat or 0))
        self.rehearsal = Rehearsal(kit)

        self._overlaps = self._is_alone and self.board.overlaps
        """A move's time on show is then the next bot's time to think, and there is no pause between."""
        self.round: AnswerRound | None = None
        self.beat_left = 0.0
        self._held = self._hold_used = self._let_pass = False
        self._script: deque[tuple[Event, Line | None]] = deque()
        self._outcome: Line | None = None
        self._settled = False
        self._wait = 0.0
        self._lost = 0.0
        """To the rehearsal's head start. It is made up at the next wait."""
        self._hurried = False

    @property
    def view(self) -> View:
        return self.view_of(self.looker)

    def view_of(self, viewer: Viewer) -> View:
        """With the cards in the player's language. It is the same object until the game moves on."""
        view = self.session.connections[viewer].view
        if viewer not in self._views or self._views[viewer][0] is not view:
            self._views[viewer] = view, view.with_pack(self._pack)
        return self._views[viewer][1]

    @property
    def playing_back(self) -> bool:
        return not self._settled or bool(self.session.connections[None].updates)

    @property
    def can_hold(self) -> bool:
        """The countdown is running, and "Hold on!" would stop it."""
        is_open = not (self._held or self._let_pass or self.playing_back or self.showings)
        return bool(is_open and self.round and self.round.counts_down and self.session.people)

    @property
    def waits_for_person(self) -> bool:
        if self.playing_back or self.can_hold:
            return False
        return self.over or self.asking is not None or self.cover is not None or self.showing is not None

    @property
    def is_telling(self) -> bool:
        """The latest news is all that there is to say. Between overlapping moves, more would only flicker."""
        return self.playing_back or (self._overlaps and not (self.waits_for_person or self.can_hold))

    @property
    def is_resuming(self) -> bool:
        """The screen has not changed hands since this person had it, so they need no cover (TM17)."""
        return self.cover is not None and self.cover == self._interrupted

    @property
    def showing(self) -> PrivateLook | None:
        ready = self.showings and self.showings[0][0] == self.looker and not self.playing_back
        return self.showings[0][1] if ready else None

    @property
    def moves_on_offer(self) -> Sequence[Move]:
        if self.asking is None or self.showings:
            return ()
        view = self.view_of(self.asking)
        return view.moves if self.cover is None else self._stops.blind_moves(view)

    def tick(self, seconds: float, pace: Pace) -> float:
        """Go as far as the time allows. Returns how much time the board should think has passed."""
        passed = seconds / pace.slowness if pace.slowness else float("inf")
        passed *= _HURRY if self._hurried else 1
        self._wait = max(0, self._wait - passed)
        if self.round and not self.playing_back and not self.showings:
            shared_slowness = max(pace.slowness * SHARED_BEAT, SHORTEST_SHARED_BEAT)
            self.beat_left -= seconds / shared_slowness if self.has_company else passed
        while not (self._wait and pace.slowness) and self._go_on(pace):
            self.steps += 1
            if pace.slowness and self.rehearsal.takes_head_start(seconds):
                self._lost = passed
                break
        return passed

    def hurry(self) -> None:
        """TM09: until the next move."""
        self._hurried = True

    def hold_on(self) -> None:
        if self.can_hold:
            self._held, self._hold_used = True, False

    def carry_on_from(self, earlier: "TableController") -> None:
        """The table has been laid afresh: keep what the person had begun."""
        self._held, self._hold_used, self.showings = earlier._held, earlier._hold_used, earlier.showings
        self.board.carry_on_from(earlier.board)

    def lift_cover(self) -> None:
        seat, self.cover, self._interrupted = self.cover, None, None
        if seat is not None:
            self.board.face(seat)
            self._look(seat)

    def dismiss_showing(self) -> None:
        self.showings.popleft()
        self._hide_unless_asked()

    def answer(self, move: Move) -> None:
        assert self.asking is not None
        self._stops.answered(self.view_of(self.asking), move)
        self._hold_used = True
        self._send(self.asking, move)

    def rethink(self, undo_or_redo: Callable[[int], None]) -> None:
        seat, self.asking = self.asking, None
        assert seat is not None
        undo_or_redo(seat)

    def _log_of(self, viewer: Viewer) -> list[Line]:
        past = self.session.connections[viewer].past
        return [line for entry in enumerate(past) for line in self._story(viewer, *entry) if line]

    def _story(self, viewer: Viewer, entry: int, events: Sequence[Event]) -> list[Line | None]:
        narrator = self.narrators[viewer]
        with narrator.roster.standing_in_for(self.session.stand_ins.get(entry)):
            return narrator.story(events)

    def _send(self, seat: int, move: Move) -> None:
        self.asking = self.cover = None
        self.session.connections[seat].answer(move)

    def _go_on(self, pace: Pace) -> bool:
        """Take one step, unless there is something to wait for."""
        if self._outcome:
            self.logs[self.looker].append(self._outcome)
            self._outcome = None
        elif self._script:
            event, line = self._script.popleft()
            if line and line.is_outcome:
                self._outcome = line
            elif line:
                self.logs[self.looker].append(line)
            wait = self.board.animate(event)
            self._wait, self._lost = max(0, wait - self._lost), max(0, self._lost - wait)
            self.just_shown.append((event, line))
        elif not self._settled:
            if self.board.travelling and pace.slowness and not self._overlaps:
                return False
            self._settle()
        elif self.playing_back:
            self._receive()
        else:
            return self._put_question(pace)
        return True

    def _receive(self) -> None:
        self._settled, before = False, self.view
        for viewer, connection in self.session.connections.items():
            update, narrator = connection.receive(), self.narrators[viewer]
            assert update
            if update.undone:
                self.logs[viewer] = self._log_of(viewer)
                if viewer == self.looker:
                    self._script.extend((event, None) for event in self.board.take_back(update.events))
                continue
            lines = self._story(viewer, len(connection.past) - 1, update.events)
            if viewer == self.looker:
                self.board.foresee(update.events)
                self._script.extend(zip(update.events, lines, strict=True))
                told, script = self.logs[viewer][-1:], [*self._script]
                self.rehearsal.begin(Passage(self.board, narrator, told, before, script, self.view))
            else:
                self.logs[viewer] += filter(None, lines)
            if viewer is not None:
                self.showings += [
                    (viewer, shown) for event in update.events if (shown := narrator.showing(event))
                ]

    def _settle(self) -> None:
        """The board has caught up with the game."""
        view, question = self.view, self.view.question
        self._settled = True
        self.board.show(view)
        if self.asking is not None and not self.view_of(self.asking).moves:  # a bot has answered for them
            self.asking = self.cover = None
        if self.playing_back:
            return
        stops = self._stops
        current = stops.round_alone(self.board.roster, view) if self._is_alone else stops.round_of(view)
        if current != self.round:
            self.round, self.beat_left, self._let_pass = current, current.beat if current else 0, False
            self._held = self._held and not self._hold_used and current is not None
            self._hurried = False
            if self._overlaps:  # a card lands before anyone answers it
                self._wait = min(GLANCE, self.beat_left)
        self._hide_unless_asked()
        if question is None:
            self._wait = _FINAL_BOW
        elif question.seat not in self.session.connections and not self._overlaps:
            self._wait = stops.bot_pause(view)

    def _question(self) -> Ask | None:
        """Where several seats are asked at once, people here need not wait for a friend elsewhere."""
        question = self.view.question
        if question and self.session.header.players[question.seat].kind == REMOTE:
            own = (self.view_of(seat) for seat in self.session.people)
            return next((view.question for view in own if view.moves), question)
        return question

    def _put_question(self, pace: Pace) -> bool:
        question = self._question()
        if question is None:
            self.over = True
        elif self.showings:
            self._call(self.showings[0][0])
        elif question.seat in self.session.connections:
            return self._ask(question.seat, pace)
        elif self.session.people or self.beat_left <= 0:
            return self.session.advance()
        return False

    def _ask(self, seat: int, pace: Pace) -> bool:
        """TM13, TM16. On a shared screen, what a hand holds must never decide whether the game stops."""
        view = self.view_of(seat)
        if not self.session.can_answer(seat):
            self.asking = None
            return False
        if self.round and not self._held:
            if self.asking is None and self._stops_round(view, pace):
                self._held = True
            elif self.beat_left > 0:
                self.asking = seat if self.round.counts_down and not self.shared else None
                return False
            else:
                self._let_pass = True
                self._send(seat, self.round.silence)
                return True
        is_open = self._stops.is_open(view)
        moves = self._stops.real_moves(view)
        is_forced = len(moves) == 1 and not (self._stops.waits_for_undo(view) and self.session.can_undo(seat))
        if is_forced and not self.round and (is_open or not self.has_company):
            self._send(seat, moves[0])
            return True
        self.asking, self._hurried = seat, False
        if not is_open:
            self._call(seat)
        return False

    def _stops_round(self, view: View, pace: Pace) -> bool:
        if self.has_company:
            return pace.always_ask
        return len(view.moves) > 1 and (pace.always_ask or self._stops.must_stop(view))

    def _call(self, seat: int) -> None:
        if self.looker != seat:
            self.cover = seat
            self._hide_secrets()
            if not self.round:
                self.board.face(seat)

    def _hide_unless_asked(self) -> None:
        """A countdown is for the whole table to watch, so no hand stays up through one."""
        question, turn = self.view.question, self.board.turn
        is_own_turn = self._interrupted == turn or (self.round and self.looker == turn)
        self._interrupted = turn if is_own_turn else None
        if question is None or question.seat != self.looker or (self.round and not self._held):
            self._hide_secrets()

    def _hide_secrets(self) -> None:
        if self.shared and self.looker is not None:
            self._look(None)

    def _look(self, viewer: Viewer) -> None:
        self.looker = viewer
        self.board.roster = self.narrators[viewer].roster
        self.board.show(self.view)
