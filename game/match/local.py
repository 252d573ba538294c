"""A match whose rules run on this computer."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, Future
from dataclasses import replace
from typing import Self

from game.bots.advice import Advice
from game.core import BadUsage, Event, IllegalMove, Move, State, View, Viewer
from game.core.errors import cause_of, one_of
from game.match.bot_runner import BotRunner
from game.match.session import STAND_IN, Session
from game.match.undo import MadeMove, UndoHistory
from game.match.win_chances import Race, race_in
from game.playable import PackPaths, Playable, fresh_seed
from game.rules import challenges
from game.storage import dailies, journal, progress
from game.storage.careers import set_up
from game.storage.journal import HUMAN, REMOTE, Header, Leaving, Player, Saved
from game.storage.saves import SaveFile


def plan_match(
    game: Playable,
    players: Sequence[Player],
    seed: int | None = None,
    pack: PackPaths = None,
    options: Mapping[str, str] | None = None,
    hosted: bool = False,
) -> Header:
    """Check that such a match can be played, before anything is opened or written."""
    kinds = [HUMAN, *[REMOTE] * hosted, *game.bot_kinds]
    for player in players:
        if player.strength in game.bot_kinds:
            game.make_bot(player.kind)  # refuses an unknown style
        elif player.kind not in kinds:
            raise BadUsage(f"There is no seat kind called {player.kind!r}; choose {one_of(kinds)}.")
    seed = fresh_seed() if seed is None else seed
    header = Header(
        game,
        tuple(players),
        seed,
        tuple((key, str(value)) for key, value in (options or {}).items()),
        game.load_pack(pack),
    )
    set_up(header)
    return header


def rematch(header: Header) -> Header:
    return replace(header, seed=fresh_seed(), is_restart=False, daily="")


def same_deal(header: Header) -> Header:
    return replace(header, is_restart=True)


class Match(Session):
    IS_HOSTED = False
    """Then whoever concedes may stay and watch, and bots play the game out if nobody is left."""

    def __init__(
        self,
        header: Header,
        state: State,
        past: Sequence[Sequence[Event]],
        file: SaveFile,
        workers: Executor | None,
    ) -> None:
        super().__init__(header, moves=max(0, len(past) - 1), pool=workers)
        self.file = file
        self._only_game = {header.game.id: header.game}
        self._state = state
        bots = {seat: player.kind for seat, player in enumerate(header.players) if player.is_bot}
        self._bot_runner = BotRunner(header, bots, self.pool)
        self._history = UndoHistory()
        self._saving_works = True
        self._leavings: list[Leaving] = []
        people = [seat for seat, player in enumerate(header.players) if player.kind == HUMAN]
        self.connect([None, *people], state, past)

    @classmethod
    def begin(cls, header: Header, workers: Executor | None = None) -> Self:
        state = set_up(header)
        match = cls(header, state, [], SaveFile.new(header.game.id), workers)
        events = state.advance()
        dailies.note_start(header)
        match._record(journal.first_line(header, state, events), events)
        return match

    @classmethod
    def resume(cls, saved: Saved, workers: Executor | None = None) -> Self:
        past = [entry.events for entry in saved.entries]
        match = cls(saved.header, saved.last_state(), past, SaveFile.reopen(saved), workers)
        match.stand_ins |= saved.stand_ins
        for leaving in saved.leavings:
            match._follow(leaving)
        if saved.damaged:
            match.warnings.append(saved.damage_report)
        match._bot_runner.consider(match._state, match.moves)
        return match

    def answer(self, viewer: Viewer, move: Move) -> None:
        if viewer is None or move not in self._state.moves_of(viewer):
            raise IllegalMove("That move is not open to this seat now.")
        before = self._state.copy()
        events = challenges.apply(self.header.challenge, self._state, move, viewer)
        self.moves += 1
        self._history.note(viewer, MadeMove(before, move, events), self._state)
        if viewer in self.conceded:
            self.stand_ins[self.moves] = viewer
        if self._state.over and not self.is_given_up:
            self.count_result(self._state.view(None))
            self._end_daily(dailies.WON if 0 in self._state.winners else dailies.LOST)
        self._record(journal.move_line(self._lines, viewer, move, events, before, self._state), events)

    def verdict(self) -> challenges.Verdict | None:
        return challenges.verdict(self.header.challenge, self._state) if self.header.challenge else None

    def count_result(self, view: View, conceded: int | None = None) -> None:
        """A challenge earns stars, and stays out of the statistics."""
        if challenge := self.header.challenge:
            name, earned = (
                self.players[challenges.PLAYER].name,
                challenges.verdict(challenge, self._state).earned,
            )
            progress.add_stars(name, self.header.game.id, challenge.key, earned)
        else:
            super().count_result(view, conceded)

    def advance(self) -> bool:
        if (move := self._bot_runner.ready(self.moves)) is None:
            return False
        self.answer(self._state.to_move, move)
        return True

    @property
    def is_given_up(self) -> bool:
        return any(each.ends_game for each in self._leavings)

    @property
    def is_counted(self) -> bool:
        return super().is_counted and not self.is_given_up

    def can_concede(self, seat: int) -> bool:
        return super().can_concede(seat) and not self.is_given_up

    def concede(self, seat: int) -> None:
        """A loss. A bot takes the seat if other people remain, and otherwise the game ends (TM33)."""
        if not self.can_concede(seat):
            raise IllegalMove("That seat has no game to concede.")
        self.count_result(self._state.view(None), conceded=seat)
        self._leave(Leaving(self.moves, seat, ends_game=not (self.has_company or self.IS_HOSTED)))

    def give_up(self) -> None:
        """Before a restart, so that the deal can't be looked at there and then won here (TM34)."""
        if not (self._state.over or self.is_given_up):
            self._leave(Leaving(self.moves, None, ends_game=True))

    def hint(self, seat: int) -> Future[Advice]:
        dailies.note(self.header, dailies.HINT)
        return super().hint(seat)

    def can_undo(self, seat: int) -> bool:
        return self._history.can_undo(seat)

    def can_redo(self, seat: int) -> bool:
        return self._history.to_redo(seat) is not None

    def undo(self, seat: int) -> None:
        if not self.can_undo(seat):
            raise IllegalMove("That move can't be taken back.")
        dailies.note(self.header, dailies.UNDO)
        undone = self._history.take_back()
        self._state, self.moves = undone[0].before, self.moves - len(undone)
        self.file.retract(len(undone))
        self.publish([event for made in undone for event in made.events], self._state, len(undone))
        self._bot_runner.consider(self._state, self.moves)

    def redo(self, seat: int) -> None:
        if (move := self._history.to_redo(seat)) is None:
            raise IllegalMove("There is no move to make again.")
        self.answer(seat, move)

    def race(self) -> Future[Race]:
        return self.pool.submit(race_in, self.file.path, self.file.content, self._only_game)

    def saved(self) -> Saved:
        return journal.parse(self.file.path, self.file.content, self._only_game)

    def close(self) -> None:
        super().close()
        self.file.close()

    @property
    def _lines(self) -> int:
        """In the save, after the first."""
        return self.moves + len(self._leavings)

    def _end_daily(self, outcome: str) -> None:
        dailies.note_end(self.header, outcome, self._state.view(None).turns_each)

    def _leave(self, leaving: Leaving) -> None:
        self._end_daily(dailies.GAVE_UP)
        self._follow(leaving)
        self._history = UndoHistory()
        self._save(journal.leaving_line(self._lines, leaving))
        self._bot_runner.consider(self._state, self.moves)

    def _follow(self, leaving: Leaving) -> None:
        self._leavings.append(leaving)
        if leaving.seat is not None and not leaving.ends_game:
            self.conceded.add(leaving.seat)
            self._bot_runner.bots[leaving.seat] = STAND_IN
            if not self.IS_HOSTED:
                self.connections.pop(leaving.seat, None)

    def _record(self, line: bytes, events: Sequence[Event]) -> None:
        """Save before showing (TM19)."""
        self._save(line)
        self.publish(events, self._state)
        self._bot_runner.consider(self._state, self.moves)

    def _save(self, line: bytes) -> None:
        """If saving fails, warn once and play on (TM20)."""
        try:
            self.file.append(line)
        except OSError as error:
            if self._saving_works:
                self.warnings.append(
                    f"This game can't be saved just now ({cause_of(error)}), but play goes on."
                )
            self._saving_works = False
        else:
            self._saving_works = True
