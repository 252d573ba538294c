"""Reading the challenges in a pack, and finding the packs that have any."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node, ScalarNode

from game.content import keyword_of
from game.content.keywords import BadValue, keys_of
from game.content.nodes import Refusal, as_one_line, hint_for, node_at
from game.content.packs import CHALLENGES, PackReader
from game.content.problems import Problems
from game.core import BadFile, BadUsage, Dice, State
from game.playable import EXPANSION, Playable, fresh_seed
from game.rules.challenges import Challenge, Position, condition_in, verdict
from game.rules.rulebook import PACK_FORMAT, BasePack
from game.storage import packs
from game.storage.journal import HUMAN, Header, Player

MOST_CHALLENGES = 60
BOXES = "standard", EXPANSION
SETTING = "box", "cards", "options"
"""The keys of a challenge that go to make its pack and options."""


@dataclass(frozen=True)
class Stage:
    """A challenge, with all that its table needs."""

    game: Playable
    challenge: Challenge
    pack: BasePack
    options: tuple[tuple[str, str], ...]

    def header(self, name: str = "", seed: int | None = None) -> Header:
        """The seed is the bots', and deals whatever the challenge leaves to chance."""
        players = Player(HUMAN, name), *(Player(each.bot.lower()) for each in self.challenge.seats[1:])
        seed = fresh_seed() if seed is None else seed
        return Header(self.game, players, seed, self.options, self.pack, challenge=self.challenge)


@dataclass(frozen=True)
class Career:
    name: str
    stages: tuple[Stage, ...]

    def find(self, id: str) -> Stage:
        stages = {each.challenge.id: each for each in self.stages}
        if keyword_of(id) not in stages:
            advice = hint_for(id, stages) or "; `best-laid-plans challenges` lists them."
            raise BadUsage(f"{self.name} has no challenge called {id!r}{advice}")
        return stages[keyword_of(id)]


def set_up(header: Header, pool: Sequence[str] | None = None) -> State:
    """A state in which nothing has happened yet. `pool` puts a challenge's unseen cards in that order."""
    challenge = header.challenge
    seed = challenge.seed if challenge and (challenge.seed or challenge.is_puzzle) else header.seed
    state = header.game.set_up(len(header.players), seed, header.pack, dict(header.options))
    if challenge:
        if pool is None:
            Dice(header.seed).shuffle(pool := [*challenge.position.pool])
        challenge.position.lay(state, pool, challenge.is_puzzle)
    for loan in header.game.rules.loans(header.pack) if header.tried else ():
        if loan.key == header.tried and loan.is_dealt:
            loan.lay(state)
            break
    return state


@cache
def own_career(game: Playable) -> Career:
    """The one that ships with it."""
    folder = game.data / "career"
    return CareerReader(folder, game).career(is_ours=True) if folder.is_dir() else Career(game.title, ())


def careers_of(game: Playable) -> list[Career]:
    """Ours, and then those of the installed packs that can be read."""
    found = [own_career(game)]
    for path in packs.installed():
        with contextlib.suppress(BadFile):
            if (reader := CareerReader(path, game)).has_challenges:
                found.append(reader.career())
    return [each for each in found if each.stages]


class CareerReader(PackReader):
    def __init__(self, path: Path, game: Playable) -> None:
        super().__init__(path)
        self._game = game

    @property
    def has_challenges(self) -> bool:
        return node_at(self.document.root, (CHALLENGES,)) is not None

    def career(self, is_ours: bool = False) -> Career:
        """Raises BadFile, with every mistake."""
        pack, stages = self._game.read_pack(self), dict[str, Stage]()
        listed = node_at(self.document.root, (CHALLENGES,))
        for number, node in enumerate(self.items(listed, str, "") if listed else ()):
            try:
                if number == MOST_CHALLENGES:
                    self.note(self.line_of(node), f"a pack may hold {number} challenges; start another")
                    break
                if stage := self._stage(node, pack, "" if is_ours else pack.name):
                    if stages.setdefault(id := stage.challenge.id, stage) is not stage:
                        raise Refusal(node, f"two challenges have the `id` `{id}`; change one")
                    self.named[f"`{id}`"] = self.line_of(node)
            except Refusal as refusal:
                self.note(self.line_of(refusal.node), str(refusal))
        if self.problems:
            raise Problems(self.problems)
        return Career(pack.name, tuple(stages.values()))

    def convert(self, node: Node, wanted: Any, key: str, base: Any = None) -> Any:
        return super().convert(node, self._game.rules.position if wanted is Position else wanted, key, base)

    def _stage(self, node: Node, own: BasePack, career: str) -> Stage | None:
        known, game = len(self.problems), self._game
        challenge = self.record(node, Challenge, "a challenge", also=SETTING)
        pack, options = self._cards(node, own), self._options(node)
        if len(self.problems) > known:
            return None
        if characters := game.rules.position.CHARACTERS:
            options[characters] = ",".join(each.character.replace(",", " ") for each in challenge.seats)
        stage = Stage(game, replace(challenge, career=career), pack, tuple(options.items()))
        try:
            _try_out(stage)
        except BadValue as error:
            blamed = (each for each in _scalars(node) if keyword_of(error.key) == keyword_of(each.value))
            near = (each for each in _scalars(node) if error.key in each.value.split(" + "))
            raise Refusal(next(blamed, None) or next(near, node), str(error)) from error
        except BadUsage as error:
            quoted = (each for each in _scalars(node) if repr(each.value) in str(error))
            raise Refusal(next(quoted, node), str(error).rstrip(".")) from error
        return stage

    def _cards(self, node: Node, own: BasePack) -> Any:
        box, game = own, self._game
        if named := node_at(node, ("box",)):
            is_standard = self.keyword(named, BOXES[: 1 + bool(game.expansion)], "`box`") != EXPANSION
            box = game.box(PACK_FORMAT) if is_standard else _expansion(game)
        if cards := node_at(node, ("cards",)):
            afresh = node_at(cards, ("replace",))
            sections = self.items(afresh, str, "") if afresh else ()
            self._base, self._replaced = box, {self.keyword(it, self._sections, "section") for it in sections}
            box = self.record(cards, type(box), "`cards`", box, ["replace"])
        pictures = tuple(dict.fromkeys(self._pictures.values()))
        return replace(box, pictures=pictures) if pictures and not self.problems else box

    def _options(self, node: Node) -> dict[str, str]:
        """The player starts, unless they say otherwise."""
        schema, given = self._game.rules.options, node_at(node, ("options",))
        if given is None:
            return {"first": "1"}
        self.record(given, schema, "`options`")
        keys = [key for key in keys_of(schema) if node_at(given, (key,))]
        options = {key: str(as_one_line(node_at(given, (key,)) or given).value) for key in keys}
        return {"first": "1"} | options


def _try_out(stage: Stage) -> None:
    challenge, game = stage.challenge, stage.game
    for line in challenge.goal, *challenge.stars:
        try:
            condition_in(game.rules.language, line)
        except ValueError as error:
            raise BadValue(line, f"in `{line[:40]}`, {error}") from error
    for each in challenge.seats[1:]:
        try:
            game.make_bot(each.bot.lower())
        except BadUsage as error:
            raise BadValue(each.bot, str(error).rstrip(".")) from error
    if challenge.is_puzzle and challenge.position == Position():
        raise BadValue("puzzle", "a puzzle needs a `position`; without one, make it a `match`")
    state = set_up(stage.header(seed=0))
    state.advance()
    verdict(challenge, state)


@cache
def _expansion(game: Playable) -> BasePack:
    return game.load_pack(game.expansion)


def _scalars(node: Node) -> Iterator[Node]:
    """Last first, since a card runs out at its last use."""
    if isinstance(node, ScalarNode):
        yield node
        return
    inner = [each for pair in node.value for each in pair] if isinstance(node, MappingNode) else node.value
    for each in reversed(inner):
        yield from _scalars(each)
