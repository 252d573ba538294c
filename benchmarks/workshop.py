"""The workshop's frames with a pack of 2,000 cards, each a design of its own, in YAML and in CSV.

Run it from the top of the repository: python -m benchmarks.workshop
Times are the thread's own, so they leave out the wait for the disk.
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import pygame

from game.content import ASSETS
from game.games import find_game
from game.rules.rulebook import MAX_CARDS
from game.scenes.workshop.entrance import open_workshop
from tests.ui.driver import Driver

GAME = find_game("suet")
HEAD = "game: suet\nformat: 2\nname: Large\nbased-on: standard\nactions:"
EFFECTS = "draw 2", "break then draw 1", "steal a card from the leader", "each rival discards 1"
KEYS = "name", "effects", "picture", "flavour"


class Timed(Driver):
    def frame(self):
        events, started = pygame.event.get(), time.thread_time()
        self.app.step(events, 1 / 60)
        self.times.append(1000 * (time.thread_time() - started))

    def report(self, what, gesture, times):
        self.times = []
        for number in range(times):
            gesture(number)
        most = quantiles(self.times, n=20, method="inclusive")[-1]
        print(
            f"  {what:<22} median {median(self.times):5.1f} ms, 95% {most:5.1f}, worst {max(self.times):5.1f}"
        )


def write_pack(folder: Path, kind: str) -> None:
    box, pictures = GAME.box(), sorted(each.stem for each in (ASSETS / "pictures" / "suet").glob("*.svg"))
    count = MAX_CARDS - len(box.cards_in_play(tuple(range(len(box.geniuses))))) - 10
    rows = [(f"Card {n}", EFFECTS[n % 4], pictures[n % len(pictures)], f"Joke {n}") for n in range(count)]
    if kind == "CSV":
        (folder / "cards.csv").write_text("".join(",".join(row) + "\n" for row in (KEYS, *rows)))
        (folder / "pack.yaml").write_text(f"{HEAD} cards.csv\n")
    else:
        entries = ("\n    ".join(map(": ".join, zip(KEYS, row, strict=True))) for row in rows)
        (folder / "pack.yaml").write_text(HEAD + "".join(f"\n  - {each}" for each in entries) + "\n")


def measure(folder: Path) -> None:
    Timed.times = []
    driver, started = Timed((1920, 1080), frame=1 / 60), time.thread_time()
    open_workshop(driver.app, GAME, folder)
    driver.frame()
    print(f"  opening                {time.thread_time() - started:.2f} s")

    def type_a_word(_number):
        for letter in "card ":
            driver.type(letter)
            driver.wait(0.05)
        driver.wait(0.3)

    def step(_number):
        driver.key(pygame.K_DOWN)

    driver.move("Card 3")
    driver.report("scrolling", lambda _number: driver.post(pygame.MOUSEWHEEL, y=-1), 500)
    driver.click("Card 1003")
    driver.report("choosing the next card", step, 100)
    driver.click("Flavour")
    driver.report("typing, with saves", type_a_word, 10)
    driver.report("copying a card", lambda _number: driver.click("Copy"), 8)
    driver.report("undoing", lambda _number: driver.key(pygame.K_z, pygame.KMOD_CTRL), 8)
    driver.click("Search all cards")
    driver.report("searching", type_a_word, 4)
    assert GAME.load_pack(folder) == driver.app.stack[-1].draft.pack
    driver.close()


def main() -> None:
    for kind in "YAML", "CSV":
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BEST_LAID_PLANS_HOME=home)
            (folder := Path(home, "large")).mkdir()
            write_pack(folder, kind)
            print(kind)
            measure(folder)


if __name__ == "__main__":
    main()
