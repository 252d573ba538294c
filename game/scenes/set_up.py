"""Before a game: who sits where, who they play as, who starts, and the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

import pygame
from pygame import FRect

from game.art import pictures
from game.art.fonts import aside, heading, narrow, plain, strong, wrap
from game.art.painter import around
from game.art.palette import GOLD, MIST, PALE_RED
from game.art.portraits import Character, portrait
from game.content.words import _, translated
from game.core import PlainError
from game.definition import Game
from game.games import GAMES
from game.match import HUMAN, Match, Player
from game.match.local import plan_match
from game.scenes.house_rules import HouseRules
from game.scenes.open_game import host, scene_for, tell_of_packs
from game.scenes.packs import PacksScene
from game.scenes.rule_book import RuleBookScene
from game.scenes.ticked_packs import TickedPacks
from game.storage import results, set_ups
from game.storage.journal import REMOTE
from game.storage.packs import Listed, listing_of
from game.storage.set_ups import SetUp
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import HouseRule
from game.ui.tables.roster import kind_name, style_words
from game.ui.widgets.buttons import arrows, button, stepper, switch
from game.ui.widgets.credits import byline
from game.ui.widgets.panels import cloth, panel
from game.ui.widgets.text_field import LONGEST_NAME, TextField

_TURN_CLOCKS = 0, 30, 60, 120, 300
_POWER_HEIGHT, _MOST_FROM_A_PORTRAIT = 26, 90
_STYLE_HEIGHT = 64


@dataclass(eq=False)
class _Seat:
    kind: str
    character: int
    name: TextField = field(default_factory=TextField)
    style: str = ""
    """Kept while the arrows pass kinds that take none."""


class SetUpScene(Scene):
    name = "set-up"

    def __init__(self, app: SceneManager, game: Game, hosting: bool = False) -> None:
        super().__init__(app)
        self._game, self._kit = game, game.table()
        self._kinds = [HUMAN, *[REMOTE] * hosting, *game.bot_kinds]
        self._hosting = hosting
        self._typing: _Seat | None = None
        last = set_ups.recall(game.id, hosting)
        if not last or not game.players[0] <= len(last.players) <= game.players[-1]:
            kinds = [HUMAN, REMOTE] if hosting else [HUMAN, "easy", "easy"][: game.players[-1]]
            last = SetUp(tuple(map(Player, kinds)))
        self._restore(last)

    def _restore(self, last: SetUp) -> None:
        """Whatever is no longer on offer, such as a pack that has gone, has its usual value."""
        characters = dict(enumerate(last.characters))
        self._seats = [_Seat(each.strength, characters.get(at, at)) for at, each in enumerate(last.players)]
        for seat, player in zip(self._seats, last.players, strict=True):
            seat.name.text = player.name[:LONGEST_NAME]
            if (style := player.kind.partition(":")[2]) in self._game.bots.styles:
                seat.style = style
            elif not self._takes_style(seat):
                seat.kind = player.kind
        self._starter = next((seat for at, seat in enumerate(self._seats) if at == last.starter), None)
        self._turn_clock = last.turn_clock if last.turn_clock in _TURN_CLOCKS else 0
        self._house_rules = HouseRules(last.house_rules, _has_finished(self._game))
        self._ticked = TickedPacks(self._game, last.packs or filter(None, [last.pack]))
        self._expansion = listing_of(self._game.expansion, GAMES) if self._game.expansion else None
        self._use_packs()

    def uncovered(self) -> None:
        self._use_packs(quietly=True)

    def close(self) -> None:
        chosen = SetUp(
            self._players(),
            tuple(seat.character for seat in self._seats),
            self._seats.index(self._starter) if self._starter else None,
            tuple((rule.option, self._house_rules.value_of(rule)) for rule in self._rules),
            turn_clock=self._turn_clock,
            packs=self._ticked.remembered,
        )
        set_ups.remember(self._game.id, self._hosting, chosen)

    def takes_key(self, event: pygame.Event) -> bool:
        return self._typing is not None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_TAB):
            self._type_in(None)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
            self._show_rules()
        elif self._typing:
            self._typing.name.handle(event)

    def click_on_nothing(self) -> None:
        self._type_in(None)

    def escape(self) -> None:
        if self._typing:
            self._type_in(None)
        else:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        theme = self._kit.theme
        cloth(canvas, theme)
        area = around(canvas.rect.center, 1216, 688)
        title = canvas.text(self._game.title, (area.x, area.y + 28), heading(46, GOLD), "midleft")
        room = area.right - title.right - 330
        canvas.text(_(self._game.tagline), (title.right + 20, area.y + 34), aside(22, MIST), "midleft", room)

        most = self._game.players[-1]
        width = (area.w - 16 * (most - 1)) / most
        for index in range(most):
            rect = FRect(area.x + index * (width + 16), area.y + 68, width, 412)
            if index < len(self._seats):
                self._draw_seat(canvas, rect, index)
            else:
                canvas.box(rect, "#00000030", 14, theme.edge, 2, dash=8)
                if index == len(self._seats):
                    button(
                        canvas, around(rect.center, 190, 50), _("Add a player"), self._add_seat, theme=theme
                    )
        if any(seat.kind == REMOTE for seat in self._seats):
            self._draw_turn_clock(canvas, FRect(area.right - 292, area.y + 8, 292, 42))
        self._draw_rules(canvas, FRect(area.x, area.y + 494, area.w, 120))

        self._draw_buttons(canvas, FRect(area.x, area.bottom - 60, area.w, 58))

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        theme, expansion = self._kit.theme, self._expansion
        button(canvas, FRect(row.x, row.y, 120, row.h), _("Back"), self.app.pop, theme=theme)
        button(canvas, FRect(row.x + 132, row.y, 170, row.h), _("Rule book"), self._show_rules, theme=theme)
        start = FRect(row.right - 220, row.y, 220, row.h)
        rect = FRect(row.x + 314, row.y, 276 if expansion else 440, row.h)
        on_its_switch = expansion.pack.credits if expansion and expansion.pack else ()
        others = [
            each for each in self._pack.credits if each not in on_its_switch
        ] or self._game.box().credits
        label = _("Pack: {name}").format(name=" + ".join(_(each.name) for each in others))
        note, colour = byline(others[0]) if len(others) == 1 else "", MIST  # the list has room for more
        if self._ticked.reason:
            note, colour = _("This choice can't be played."), PALE_RED
        if note:
            canvas.text(note, (rect.centerx, rect.bottom - 8), plain(14, colour), width=rect.w)
        button(
            canvas,
            FRect(rect.topleft, (rect.w, rect.h - 20 * bool(note))),
            label,
            self._show_packs,
            theme=theme,
            about=note,
        )
        if expansion and expansion.pack:
            rect = FRect(rect.right + 12, row.y, start.x - rect.right - 24, row.h)
            panel(canvas, rect, theme, GOLD)
            label = _("Expansion: {name}").format(name=_(expansion.pack.name))
            about = byline(on_its_switch[0]) or _("More cards, and more to think about.")
            is_on, flip = expansion.path in self._ticked.paths, partial(self._flip, expansion)
            switch(canvas, FRect(rect.x + 14, rect.y + 9, rect.w - 24, 44), label, about, is_on, flip)
        button(canvas, start, _("Start"), self._start, primary=True)

    def _draw_seat(self, canvas: Canvas, rect: FRect, index: int) -> None:
        seat, theme = self._seats[index], self._kit.theme
        character, title = self._characters[seat.character], _("Seat {number}").format(number=index + 1)
        panel(canvas, rect, theme)
        canvas.text(title, (rect.x + 16, rect.y + 24), strong(16, MIST), "midleft")
        if len(self._seats) > self._game.players[0]:
            label, remove = (
                _("Remove seat {number}").format(number=index + 1),
                partial(self._remove_seat, seat),
            )
            button(
                canvas, FRect(rect.right - 44, rect.y + 10, 34, 34), label, remove, icon="close", theme=theme
            )
        lift = _STYLE_HEIGHT * self._takes_style(seat)
        inner = rect.inflate(-28, 0)
        power_height = self._power_height(canvas, character, inner.w, lift)
        shrink = lift + power_height
        canvas.image(
            portrait(character, 164 - shrink, canvas.scale), (rect.centerx, rect.y + 124 - shrink / 2)
        )
        arrows(
            canvas,
            FRect(inner.x, rect.y + 104 - shrink / 2, inner.w, 40),
            f"{title}: {character.name}",
            partial(self._step_character, seat),
        )
        canvas.text(character.name, (rect.centerx, rect.y + 230 - shrink), heading(26), width=inner.w)
        if power_height:
            _draw_power(canvas, FRect(inner.x, rect.y + 248 - shrink, inner.w, 48 + power_height), character)
        else:
            canvas.paragraph(character.bio, (rect.centerx, rect.y + 250 - lift), aside(16, MIST), inner.w)
        kind = kind_name(seat.kind)
        stepper(
            canvas,
            FRect(inner.x, rect.y + 302 - lift, inner.w, 42),
            f"{title}: {kind}",
            kind,
            partial(self._step_kind, seat),
        )
        if lift:
            name, does = style_words()[seat.style]
            label, row = _("Style of seat {number}").format(number=index + 1), rect.y + 350 - lift
            step = partial(self._step_style, seat)
            stepper(canvas, FRect(inner.x, row, inner.w, 38), label, name, step, does)
            canvas.text(does, (rect.centerx, row + 52), plain(14, MIST), width=inner.w)
        field_rect, focus = FRect(inner.x, rect.y + 354, inner.w, 42), partial(self._type_in, seat)
        seat.name.draw(canvas, field_rect, _("Type a name, if you like"), self._typing is seat, focus)

    def _power_height(self, canvas: Canvas, character: Character, width: float, lift: float) -> float:
        """What its power takes from its portrait; nothing if it has none, or that is switched off."""
        switched_on = self._house_rules.options(self._rules, len(self._seats))
        if not character.power or character.power_needs not in ("", *switched_on):
            return 0
        longest = max(canvas.height_of(each.power, narrow(14), width - 40) for each in self._characters)
        return max(_POWER_HEIGHT, min(round(longest) - 41, _MOST_FROM_A_PORTRAIT - lift))

    def _draw_rules(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect, self._kit.theme)
        canvas.text(self._kit.opener.label, (rect.x + 16, rect.y + 22), heading(18, GOLD), "midleft")
        starter = self._name_of(self._starter) if self._starter else self._kit.opener.by_chance
        stepper(
            canvas,
            FRect(rect.x + 14, rect.y + 42, 264, 42),
            self._kit.opener.label,
            starter,
            self._step_starter,
        )
        if not self._starter:
            canvas.text(_("Chance decides."), (rect.x + 146, rect.y + 101), plain(14, MIST))
        self._house_rules.draw(
            canvas, FRect(rect.x + 304, rect.y, rect.w - 304, rect.h), self._rules, len(self._seats)
        )

    @property
    def _rules(self) -> Sequence[HouseRule]:
        return self._kit.house_rules(self._pack, sum(seat.kind in (HUMAN, REMOTE) for seat in self._seats))

    def _draw_turn_clock(self, canvas: Canvas, rect: FRect) -> None:
        clock = _("{seconds} s for each move").format(seconds=self._turn_clock)
        stepper(
            canvas, rect, _("Turn clock"), clock if self._turn_clock else _("No turn clock"), self._step_clock
        )

    def _step_clock(self, step: int) -> None:
        self._turn_clock = _TURN_CLOCKS[(_TURN_CLOCKS.index(self._turn_clock) + step) % len(_TURN_CLOCKS)]

    def _flip(self, listed: Listed) -> None:
        self._ticked.flip(listed)
        self._use_packs()

    def _use_packs(self, quietly: bool = False) -> None:
        if not quietly:
            tell_of_packs(self.app, self._ticked.news)
        self._pack = self._ticked.pack
        pictures.learn(self._pack.pictures)
        self._characters = self._kit.characters(translated(self._pack))
        on_offer = {seat.character for seat in self._seats} & set(range(len(self._characters)))
        if len(on_offer) < len(self._seats):
            for index, seat in enumerate(self._seats):
                seat.character = index

    def _show_packs(self) -> None:
        self.app.push(PacksScene(self.app, self._game, self._ticked))

    def _show_rules(self) -> None:
        self.app.push(RuleBookScene(self.app, self._game, self._pack))

    def _name_of(self, seat: _Seat) -> str:
        return seat.name.text.strip() or self._characters[seat.character].name

    def _players(self) -> tuple[Player, ...]:
        return tuple(Player(self._kind_of(seat), seat.name.text.strip()) for seat in self._seats)

    def _takes_style(self, seat: _Seat) -> bool:
        return bool(self._game.bots.styles) and seat.kind in self._game.bots.kinds

    def _kind_of(self, seat: _Seat) -> str:
        return f"{seat.kind}:{seat.style}" if seat.style and self._takes_style(seat) else seat.kind

    def _type_in(self, seat: _Seat | None) -> None:
        self._typing = seat

    def _add_seat(self) -> None:
        free = min(set(range(len(self._characters))) - {seat.character for seat in self._seats})
        self._seats.append(_Seat("easy", free))

    def _remove_seat(self, seat: _Seat) -> None:
        self._seats.remove(seat)
        if self._starter is seat:
            self._starter = None

    def _step_character(self, seat: _Seat, step: int) -> None:
        """Taking another seat's character hands it this one's."""
        wanted = (seat.character + step) % len(self._characters)
        for other in self._seats:
            if other.character == wanted:
                other.character = seat.character
        seat.character = wanted

    def _step_kind(self, seat: _Seat, step: int) -> None:
        at = self._kinds.index(seat.kind) + step if seat.kind in self._kinds else 0
        seat.kind = self._kinds[at % len(self._kinds)]

    def _step_style(self, seat: _Seat, step: int) -> None:
        styles = ["", *self._game.bots.styles]
        seat.style = styles[(styles.index(seat.style) + step) % len(styles)]

    def _step_starter(self, step: int) -> None:
        choices = [None, *self._seats]
        self._starter = choices[(choices.index(self._starter) + step) % len(choices)]

    def _start(self) -> None:
        """The packs are read again, since they may have been edited after they were ticked."""
        self._ticked.read()
        self._use_packs()
        if self._ticked.reason:
            return
        options = self._house_rules.options(self._rules, len(self._seats))
        options[self._kit.characters_option] = ",".join(
            self._kit.characters(self._pack)[seat.character].name.replace(",", " ") for seat in self._seats
        )
        if self._starter:
            options[self._kit.opener.option] = str(self._seats.index(self._starter) + 1)
        try:
            plan = plan_match(
                self._game, self._players(), pack=self._ticked.paths, options=options, hosted=True
            )
            scene = scene_for(self.app, host(plan, self._turn_clock) if plan.is_hosted else Match.begin(plan))
        except PlainError as error:
            self.app.notices.add(str(error))
            return
        self.app.pop()
        self.app.push(scene)


def _has_finished(game: Game) -> bool:
    return any(each.game == game.id and each.conceded is None for each in results.recorded())


def _draw_power(canvas: Canvas, rect: FRect, character: Character) -> None:
    """In place of the bio. Both are on its card, which the zoom shows."""
    face, room = character.face, FRect(rect.x + 34, rect.y + 3, rect.w - 40, rect.h - 6)
    canvas.add(Control(("power", character.name), face.label, rect, zoom=(face,)))
    canvas.box(rect, "#00000050", 10, GOLD, 1)
    canvas.icon(face.symbol, (rect.x + 17, rect.centery), 24, GOLD)
    style = canvas.fitted(face.text, narrow(16), room.w, room.h)
    lines, most = wrap(face.text, style, room.w, canvas.scale), int(room.h // style.leading)
    lines = lines if len(lines) <= most else (*lines[: most - 1], " ".join(lines[most - 1 :]))
    for index, line in enumerate(lines):
        y = room.centery + (index - (len(lines) - 1) / 2) * style.leading
        canvas.text(line, (room.x, y), style, "midleft", room.w)
