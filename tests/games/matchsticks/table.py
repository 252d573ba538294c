from pygame import FRect

from game.art.fonts import heading
from game.art.palette import HOUSE
from game.art.portraits import Character
from game.ui.tables.board import Board, CommonAreas
from game.ui.tables.kit import Ending, Kit, Narrator, Prompt, StarterChoice, Stops
from game.ui.tables.routes import Button, Hop, click

PEOPLE = Character("Red", "", "icon", "#c0392b"), Character("Blue", "", "icon", "#2b62c0")


class SticksBoard(Board):
    travelling = moving = False
    stillness = None

    def __init__(self, roster, view):
        self.roster, self.noises = roster, []
        middle, side = FRect(20, 20, 900, 500), FRect(960, 20, 300, 500)
        self.common_areas = CommonAreas(
            FRect(20, 600, 1240, 56), side, FRect(960, 530, 300, 40), middle, middle, side
        )
        self.show(view)

    def show(self, view):
        self.sticks, self.turn = view.sticks, view.question.seat if view.question else 0

    def face(self, seat):
        pass

    def animate(self, event):
        return 0.1

    def tick(self, seconds, pointer, chooser):
        pass

    def draw(self, canvas, inputs):
        canvas.text(f"{self.sticks} sticks", (470, 270), heading(60))

    def draw_overhead(self, canvas, inputs):
        pass


class SticksNarrator(Narrator):
    def lines(self, events):
        return [
            self.roster.says(each.seat, "{who} {take|takes} {count}.", count=each.count) for each in events
        ]

    def prompt(self, view, asked):
        return Prompt("Take one or two.")


def routes(roster, view):
    return [click(move, Hop(Button(f"Take {move.count}", move.count))) for move in view.moves]


def kit():
    return Kit(
        theme=HOUSE,
        characters=lambda pack: PEOPLE,
        characters_option="people",
        seated=lambda view: PEOPLE,
        opener=StarterChoice("first", "Who starts", "Toss for it"),
        house_rules=lambda _pack, _people: (),
        topics=lambda pack: (),
        topic_of=lambda view: "",
        reason=lambda roster, view, advice: "",
        sound=lambda event: None,
        board=SticksBoard,
        stops=Stops,
        narrator=SticksNarrator,
        routes=routes,
        ending=lambda roster, view: Ending("No sticks left", "", [(view.winners[0], "Won")], lambda *_: None),
    )
