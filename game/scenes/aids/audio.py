"""Events as sounds, and as spoken sentences. Both get only what the person looking may see (TM14)."""

from game.core import Event
from game.scenes.aids.aid import Aid
from game.ui.widgets.log import Line


class Audio(Aid):
    def witness(self, event: Event, line: Line | None) -> None:
        app = self.table.app
        if line:
            app.speech.say(line.text)
        if sound := self.table.kit.sound(event):
            app.sounds.play(sound)

    def tick(self, seconds: float) -> None:
        while self.table.board.noises:
            self.table.app.sounds.play(self.table.board.noises.pop(0))
