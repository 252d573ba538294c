"""Synthesises the files in assets/sounds. Run it after changing a recipe: python packaging/make_sounds.py"""

import math
import random
import wave
from array import array
from collections.abc import Callable
from pathlib import Path

RATE = 22_050
Wave = list[float]


def sampled(seconds: float, level_at: Callable[[float], float]) -> Wave:
    return [level_at(index / RATE) for index in range(round(seconds * RATE))]


def struck(sound: Wave, attack: float = 0.003, decay: float = 5) -> Wave:
    """Rises in `attack` seconds, and has died away by the end."""
    end = len(sound)
    return [
        level * min(1, index / RATE / attack) * math.exp(-decay * index / end) * (1 - index / end)
        for index, level in enumerate(sound)
    ]


def tone(seconds: float, start: float, end: float | None = None, harmonics: int = 1) -> Wave:
    slope = ((end or start) - start) / seconds

    def level_at(time: float) -> float:
        phase = math.tau * time * (start + slope * time / 2)
        return sum(math.sin(phase * each) / each for each in range(1, harmonics + 1))

    return sampled(seconds, level_at)


def resonating(sound: Wave, pitch: float, width: float) -> Wave:
    """A two-pole filter, which is a throat's formant or a box's ring."""
    radius = math.exp(-math.pi * width / RATE)
    pull, out = 2 * radius * math.cos(math.tau * pitch / RATE), [0.0, 0.0]
    for level in sound:
        out.append(level + pull * out[-1] - radius**2 * out[-2])
    return normalised(out[2:])


def noise(seconds: float, pitch: float, width: float) -> Wave:
    chance = random.Random(round(pitch))
    return resonating(sampled(seconds, lambda _time: chance.uniform(-1, 1)), pitch, width)


def normalised(sound: Wave, peak: float = 1) -> Wave:
    gain = peak / max(map(abs, sound))
    return [level * gain for level in sound]


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start in seconds, its loudness, and the sound."""
    out = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, loudness, sound in parts:
        for index, level in enumerate(sound, round(start * RATE)):
            out[index] += loudness * level
    return out


def knock(pitch: float) -> Wave:
    return mixed((0, 1, struck(noise(0.05, pitch, 500))), (0, 0.6, struck(tone(0.07, pitch / 4))))


def notes(gap: float, length: float, *pitches: float, harmonics: int = 3) -> Wave:
    return mixed(
        *((gap * n, 1, struck(tone(length, pitch, None, harmonics))) for n, pitch in enumerate(pitches))
    )


def laugh(pitch: float, throat: float) -> Wave:
    """Mwa, and then five ha's that sink: a buzz and a breath through the formants of "ah"."""

    def syllable(seconds: float, start: float, end: float) -> Wave:
        source = mixed((0.03, 1, tone(seconds, start, end, 18)), (0, 0.5, struck(noise(0.08, 1500, 3000))))
        formants = (730, 1.0), (1090, 0.6), (2440, 0.2)
        narrator = mixed(*((0, share, resonating(source, each * throat, 110)) for each, share in formants))
        return struck(narrator, attack=seconds / 4, decay=1)

    has = [(0.36 + 0.17 * n, 1 - 0.1 * n, pitch * (1.5 - 0.11 * n)) for n in range(5)]
    parts = [
        (start, loud, syllable(0.13 + 0.2 * (n == 4), at, at * 0.85))
        for n, (start, loud, at) in enumerate(has)
    ]
    return mixed((0, 0.8, syllable(0.3, pitch * 0.9, pitch * 1.5)), *parts)


def recipes() -> dict[str, tuple[float, Wave]]:
    """Each with its peak. Those that come often are quiet."""
    bounces = enumerate((0, 0.06, 0.2, 0.25, 0.4, 0.47, 0.56, 0.62, 0.66))
    shards = [(0.04 + 0.05 * n, 0.3, struck(tone(0.2, 4100 - 530 * (n * 3 % 5)))) for n in range(6)]
    claps = [(random.Random(n).random() * 1.8, 0.25, knock(1300 + 37 * n)) for n in range(70)]
    return {
        "card": (0.3, mixed((0, 0.6, struck(noise(0.11, 3200, 3000), 0.04, 2)), (0.09, 0.7, knock(700)))),
        "shuffle": (
            0.35,
            mixed(*((0.028 * n, 1, struck(noise(0.03, 2400 + 60 * n, 2000))) for n in range(18))),
        ),
        "dice": (0.6, mixed(*((at, 1 - 0.08 * n, knock(1900 + 400 * (n % 3))) for n, at in bounces))),
        "token": (0.4, knock(1100)),
        "build": (0.5, mixed((0, 1, knock(600)), (0.08, 0.5, notes(0.08, 0.3, 523, 784)))),
        "break": (
            0.8,
            mixed((0, 1, struck(noise(0.45, 900, 2500))), (0, 1, struck(tone(0.3, 140, 50))), *shards),
        ),
        "block": (
            0.7,
            mixed(*((0, 1 / n, struck(tone(0.5, at))) for n, at in enumerate((310, 742, 1190, 1873), 1))),
        ),
        "terror": (
            0.55,
            mixed((0, 1, struck(tone(0.45, 98, 73, 6))), (0, 0.7, struck(tone(0.45, 139, 104, 6)))),
        ),
        "hero": (
            0.5,
            mixed((0, 0.6, struck(noise(0.5, 1200, 900), 0.25, 1)), (0.2, 0.5, notes(0.1, 0.4, 392, 587))),
        ),
        "music": (
            0.45,
            mixed((0, 1, struck(tone(0.2, 130, 45))), (0, 0.4, notes(0.11, 0.22, 220, 330, 294, 440))),
        ),
        "fire": (
            0.9,
            mixed((0, 0.4, struck(tone(0.7, 150, 1500, 4), 0.6, 0)), (0.65, 1, struck(noise(1.5, 90, 260)))),
        ),
        "applause": (0.7, mixed(*claps)),
        "win": (
            0.75,
            mixed(
                (0, 1, notes(0.14, 0.3, 392, 523, 659, harmonics=6)), (0.45, 1, notes(0, 1.3, 523, 659, 784))
            ),
        ),
        **{
            f"laugh-{n}": (0.8, laugh(*narrator))
            for n, narrator in enumerate([(115, 0.95), (250, 1.2), (85, 0.85), (175, 1.08)])
        },
    }


def main() -> None:
    folder = Path(__file__).parent.parent / "assets" / "sounds"
    folder.mkdir(exist_ok=True)
    for name, (peak, sound) in recipes().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(
                array("h", (round(32767 * level) for level in normalised(sound, peak))).tobytes()
            )


if __name__ == "__main__":
    main()
