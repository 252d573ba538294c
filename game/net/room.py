"""A host's decisions: who sits where, and what each message does. It knows nothing of sockets."""

import secrets
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field, replace

from game.match import HUMAN, Header, Player
from game.match.local import rematch, same_deal
from game.match.win_chances import Race
from game.net import messages
from game.net.admission import Admission, RateLimit, is_same_secret
from game.net.hosted_match import HostedMatch
from game.net.messages import FromGuest, FromHost, Hello, Presence, Reason, Refused, plain_text
from game.net.tokens import Invitation, keep_invitation
from game.net.waits import Waits
from game.storage.journal import Saved


@dataclass(eq=False)
class Peer:
    address: str
    send: Callable[[FromHost], None]
    """Never waits."""
    hang_up: Callable[[], None]
    version: int = 1
    is_loading: bool = False
    """A long message is on its way to it."""
    name: str = ""
    seats: tuple[int, ...] = ()
    may_manage: bool = False
    wants_rematch: bool = False
    wants_restart: bool = False
    rate_limit: RateLimit = field(default_factory=RateLimit)


class Room:
    def __init__(self, game: Header | Saved, invitation: Invitation, headless: bool, pool: Executor) -> None:
        self.header = game if isinstance(game, Header) else game.header
        self.invitation, self._admission, self._pool = invitation, Admission(invitation.code), pool
        self.match = None if isinstance(game, Header) else HostedMatch.resume(game, pool)
        self.game_id = invitation.game_id or secrets.token_hex(8)
        self.peers: list[Peer] = []
        self._race: Future[Race] | None = None
        self._ended: messages.Ended | None = None
        self._chat: deque[messages.Said] = deque(maxlen=messages.CHAT_KEPT)
        self._waits = Waits(invitation.turn_clock)
        self._have_come = set[int]()
        players = self.header.players
        self._people = [seat for seat, player in enumerate(players) if not player.is_bot]
        self._tokens = dict(zip(range(len(players)), invitation.tokens, strict=False))
        self.own_token = "" if headless else secrets.token_urlsafe(16)
        """For the host's own window."""
        self._own_seats = (
            () if headless else tuple(seat for seat in self._people if players[seat].kind == HUMAN)
        )
        self._tokens |= dict.fromkeys(self._own_seats, self.own_token)
        if self.match:
            self.match.stand_ins |= {
                entry: seat for entry, seat in invitation.stand_ins if entry <= self.match.moves
            }
            self._keep()

    @property
    def is_busy(self) -> bool:
        """Something will happen without any message."""
        return bool(self.match and (self.match.waits_for_a_bot or (self.match.is_over and not self._ended)))

    def admit(self, peer: Peer, hello: Hello) -> Reason | messages.WhichSeat | None:
        """A seat's token gets in without the code, so that nobody's guessing can lock a player out."""
        peer.version, is_back = hello.version, hello.is_back or bool(hello.game)
        is_host = bool(self.own_token) and any(is_same_secret(self.own_token, each) for each in hello.tokens)
        held = [seat for seat, token in self._tokens.items() if token and _is_among(token, hello.tokens)]
        if not (is_host or held) and (objection := self._admission.objection(hello.code, peer.address)):
            return objection
        peer.name = plain_text(hello.name, messages.LONGEST_NAME)
        if self._is_abandoned and not (hello.watch or (held and is_back)):
            self._clear_the_table()
            held = []
        if is_host:
            peer.seats, token = self._own_seats, self.own_token
        elif hello.watch:
            token = ""
        elif not (seats := self._seats_for(held, peer.name, is_back)):
            return Reason.FULL
        elif len(seats) > 1 and peer.version > 1:
            peer.send(self._roll())
            everyone = range(len(self.header.players))
            return messages.WhichSeat(tuple(self._tokens[seat] if seat in seats else "" for seat in everyone))
        else:
            peer.seats, token = (seats[0],), self._seat(seats[0], peer.name)
        peer.may_manage = is_host or bool(peer.seats and not self.own_token)
        for other in [each for each in self.peers if set(each.seats) & set(peer.seats)]:
            self.turn_away(other, Reason.SEAT_TAKEN_OVER)
        self.peers.append(peer)
        self._have_come.update(peer.seats)
        peer.send(messages.Welcome(peer.version, token, peer.seats, peer.may_manage))
        if peer.version > 1:  # something for its lobby to show while the pack is on its way
            peer.send(self._roll())
        self._bring_up_to_date(peer, hello)
        return None

    def leave(self, peer: Peer) -> None:
        if peer in self.peers:
            self.peers.remove(peer)
            if not self.match and peer.seats != self._own_seats:
                for seat in peer.seats:  # nothing has been dealt, so anyone may have it
                    self._tokens[seat] = ""
                    self._name(seat, "")
            self._call_the_roll()

    def turn_away(self, peer: Peer, why: Reason | messages.WhichSeat) -> None:
        peer.send(Refused(why) if isinstance(why, Reason) else why)
        peer.hang_up()
        if peer in self.peers:
            self.peers.remove(peer)
            self._call_the_roll()

    def hear(self, peer: Peer, message: FromGuest | None) -> None:
        """None stands for one that made no sense."""
        if peer not in self.peers:
            return
        objection = self._obey(peer, message)
        if (objection or not isinstance(message, messages.Reply)) and peer.rate_limit.is_too_much():
            self.turn_away(peer, Reason.TOO_FAST)
        elif objection:
            peer.send(Refused(objection))
        self._tell_the_news()

    def go_on(self) -> bool:
        """Let a bot move, if one is ready."""
        if not self.match:
            return False
        if self.match.is_over and not self._ended:
            self._race = self._race or self.match.race()
            if self._race.done():
                self._ended = messages.Ended(self._race.result())
                self._tell_all(self._ended)
        self._tell_the_news()
        for seat in self._waits.out_of_time():
            self.match.move_for(seat)
        has_moved = self.match.advance()
        if has_moved and self.match.moves in self.match.stand_ins:
            self._keep()
        self._tell_the_news()
        return has_moved

    def tell_the_waits(self, peer: Peer) -> None:
        """Also after a long message, since the times that lay behind it are stale."""
        peer.send(self._waits.message())

    def say_goodbye(self) -> None:
        self._tell_all(messages.Closed())
        while self.peers:
            self.peers.pop().hang_up()

    def close(self) -> None:
        if self.match:
            self.match.file.close()

    def _obey(self, peer: Peer, message: FromGuest | None) -> Reason | None:
        match message:
            case messages.Reply(seat) if self.match and seat in peer.seats:
                return self.match.take(message)
            case messages.Say(text, line) if said := plain_text(text, messages.LONGEST_CHAT):
                if all(each.id != line for each in self._chat):
                    speaker = next(iter(peer.seats), None)
                    self._chat.append(messages.Said(speaker, peer.name, said, line or secrets.token_hex(8)))
                    self._tell_all(self._chat[-1])
            case messages.Substitute(seat, by_bot) if self.match and self._may_substitute(peer, seat, by_bot):
                self.match.substitute(seat, by_bot)
                self._call_the_roll()
            case messages.Rematch() if self.match and self.match.is_over and peer.seats:
                peer.wants_rematch = True
                self._call_the_roll()
            case messages.Resign(seat) if self.match and seat in peer.seats and self.match.can_concede(seat):
                self.match.concede(seat)
                self._call_the_roll()
            case messages.Restart(wanted) if self._playing(peer):
                peer.wants_restart = wanted
                self._call_the_roll()
            case (
                messages.Reply()
                | messages.Substitute()
                | messages.Rematch()
                | messages.Resign()
                | messages.Restart()
            ):
                return Reason.NOT_ALLOWED
            case _:
                return Reason.MALFORMED
        return None

    def _playing(self, peer: Peer) -> set[int]:
        return set(peer.seats) - self.match.conceded if self.match else set()

    def _all_want_a_restart(self, match: HostedMatch) -> bool:
        """Someone who is away has a say too, until a bot has their seat (TM34)."""
        agreed = {seat for peer in self.peers if peer.wants_restart for seat in self._playing(peer)}
        asked = (seat for seat in self._people if self._is_here(seat) or not match.has_stand_in(seat))
        return bool(agreed) and set(asked) - match.conceded <= agreed

    def _may_substitute(self, peer: Peer, seat: int, by_bot: bool) -> bool:
        if self.match and seat in self.match.conceded:
            return False
        if not by_bot and seat in peer.seats:
            return True
        is_playing = self._is_here(seat) and not self._waits.is_overdue(seat)
        return peer.may_manage and seat in self._people and not (by_bot and is_playing)

    @property
    def _is_abandoned(self) -> bool:
        """A headless table whose game is over, and whose players have all left."""
        is_over = self.match is not None and self.match.is_over
        return is_over and not self.own_token and not any(map(self._is_here, self._people))

    def _clear_the_table(self) -> None:
        self.close()
        self.header, self.match, self._tokens = rematch(self.header), None, {}
        self._chat.clear()
        for seat in self._people:
            self._name(seat, "")

    def _seats_for(self, held: list[int], name: str, is_back: bool) -> list[int]:
        """Those that fit best. Windows on one computer share their tokens, so only names tell them apart."""
        free = [seat for seat in self._people if not self._tokens.get(seat)]
        left = [seat for seat in held if is_back or not self._is_here(seat)]
        named = [seat for seat in held if self.header.players[seat].name == name]
        best = [seat for seat in named if seat in left] or (named if name and not free else [])
        return best or left or free[:1] or held

    def _seat(self, seat: int, name: str) -> str:
        if not self._tokens.get(seat):
            self._tokens[seat] = secrets.token_urlsafe(16)
            if self.match:
                self._keep()
            else:
                self._name(seat, name or self.header.players[seat].name)
        return self._tokens[seat]

    def _name(self, seat: int, name: str) -> None:
        players = list(self.header.players)
        players[seat] = Player(players[seat].kind, name)
        self.header = replace(self.header, players=tuple(players))

    def _is_here(self, seat: int) -> bool:
        return any(seat in peer.seats for peer in self.peers)

    def _bring_up_to_date(self, peer: Peer, hello: Hello) -> None:
        if self.match:
            is_known = hello.game == self.game_id
            if not is_known:
                peer.send(messages.Opening.of(self.match.header, self.game_id))
            first = hello.seen if is_known and 0 <= hello.seen <= self.match.moves + 1 else 0
            peer.send(self.match.news_for(peer.seats, first, is_catching_up=True))
            if self._ended:
                peer.send(self._ended)
            self.tell_the_waits(peer)
        for said in self._chat if peer.version > 1 else ():  # version 1 can't tell which it has heard
            peer.send(said)
        self._call_the_roll()

    def _call_the_roll(self) -> None:
        """Also deals, once the seats are full or everyone who is left wants a rematch."""
        seated = [peer for peer in self.peers if peer.seats]
        if self.match and seated and all(peer.wants_rematch for peer in seated):
            self._deal(rematch(self.header))
        elif self.match and self._all_want_a_restart(self.match):
            self.match.give_up()
            self._deal(same_deal(self.header))
        elif not self.match and all(map(self._is_here, self._people)):
            self._deal(self.header)
        self._tell_all(self._roll())

    def _roll(self) -> messages.Roll:
        seated = [peer for peer in self.peers if peer.seats]
        seats = tuple(
            Presence(
                player,
                player.is_bot or self._is_here(seat),
                bool(self.match and self.match.has_stand_in(seat)),
                any(peer.wants_rematch and seat in peer.seats for peer in seated),
                bool(self.match and seat in self.match.conceded),
                any(peer.wants_restart and seat in self._playing(peer) for peer in seated),
            )
            for seat, player in enumerate(self.header.players)
        )
        return messages.Roll(self.header.game.id, seats, len(self.peers) - len(seated))

    def _deal(self, header: Header) -> None:
        self.close()
        self.header, self.game_id, self._race, self._ended = header, secrets.token_hex(8), None, None
        self.match, self._waits = None, Waits(self.invitation.turn_clock)
        self._keep()
        self.match = HostedMatch.begin(header, self._pool)
        for peer in self.peers:
            peer.wants_rematch = peer.wants_restart = False
        self._tell_all(messages.Opening.of(self.match.header, self.game_id))
        for peer in self.peers:  # the table before the deal, which then follows like any move
            peer.send(self.match.news_for(peer.seats, 0, is_catching_up=True))
        self._tell_the_news()

    def _keep(self) -> None:
        tokens = tuple(self._tokens.get(seat, "") for seat in range(len(self.header.players)))
        kept = tuple("" if token == self.own_token else token for token in tokens)
        stand_ins = tuple(self.match.stand_ins.items()) if self.match else ()
        invitation = replace(self.invitation, tokens=kept, game_id=self.game_id, stand_ins=stand_ins)
        keep_invitation(self.header.game.id, self.header.seed, invitation)

    def _tell_the_news(self) -> None:
        if not self.match:
            return
        for entry in self.match.fresh_entries():
            for peer in self.peers:
                peer.send(self.match.news_for(peer.seats, entry))
        if self._waits.follow(self.match.asked, self._timed_seats()):
            self._tell_all(self._waits.message())

    def _timed_seats(self) -> set[int]:
        """No clock runs at an empty table, or for someone who has yet to see this one."""
        if not any(peer.seats for peer in self.peers):
            return set()
        return self._have_come - {seat for peer in self.peers if peer.is_loading for seat in peer.seats}

    def _tell_all(self, message: FromHost) -> None:
        for peer in self.peers:
            peer.send(message)


def _is_among(token: str, offered: tuple[str, ...]) -> bool:
    return any(is_same_secret(token, each) for each in offered)
