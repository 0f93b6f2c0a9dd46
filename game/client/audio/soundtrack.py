"""Mixes sound offline, for exported video."""

from functools import cache

import numpy as np

from game.client.audio.desk import Desk
from game.client.audio.library import LOOPS, Loop, render_loop, render_sound
from game.client.audio.sounds import Mood, Sound
from game.client.audio.synthesis import RATE, Wave

__all__ = ["RATE", "Soundtrack"]

# The limiter leaves everything below this untouched.
KNEE = 0.7
# Fades are drawn as straight lines of at most this many samples, however long an update is.
LONGEST_BLOCK = 2048


class Soundtrack:
    """A `Listener` that needs no device."""

    def __init__(self) -> None:
        self._desk = Desk()
        self._sound = cache(render_sound)
        self._loop = cache(render_loop)
        self._seconds = 0.0
        self._mixed = 0
        self._unplayed: list[Wave] = []
        self._places: dict[Loop, int] = {}
        self._blocks: list[Wave] = []

    def play(self, sound: Sound, pan: float = 0, gain: float = 1) -> None:
        if cue := self._desk.cue(sound, pan, gain):
            sides = np.array([[cue.left], [cue.right]], np.float32)
            self._unplayed.append(sides * self._sound(cue.sound, cue.variant))

    def surround(
        self, engines: float, wind: float, fire: float, rain: float = 0, gale: float = 0
    ) -> None:
        self._desk.surround(engines, wind, fire, rain, gale)

    def score(self, mood: Mood | None) -> None:
        self._desk.score(mood)

    def update(self, seconds: float) -> None:
        # Rounding the total, and not each step, keeps the length from drifting.
        self._seconds += seconds
        while (due := round(self._seconds * RATE) - self._mixed) > 0:
            self._blocks.append(self._mix(min(due, LONGEST_BLOCK)))

    def take(self) -> Wave:
        """What was mixed since the last call, with the shape (2, n)."""
        blocks, self._blocks = self._blocks, []
        return np.concatenate([np.zeros((2, 0), np.float32), *blocks], axis=1)

    def _mix(self, count: int) -> Wave:
        block = np.zeros((2, count), np.float32)
        for wave in self._unplayed:
            block[:, : wave.shape[1]] += wave[:, :count]
        self._unplayed = [wave[:, count:] for wave in self._unplayed if wave.shape[1] > count]
        levels = {loop: self._desk.level(loop) for loop in LOOPS}
        self._desk.update(count / RATE)
        for loop, before in levels.items():
            after = self._desk.level(loop)
            place = self._places.pop(loop, 0)
            if before or after:
                wave = self._loop(loop).take(np.arange(place, place + count), axis=1, mode="wrap")
                block += wave * np.linspace(before, after, count, endpoint=False, dtype=np.float32)
                self._places[loop] = (place + count) % self._loop(loop).shape[1]
        self._mixed += count
        return _limited(block)


def _limited(block: Wave) -> Wave:
    within = np.clip(block, -KNEE, KNEE)
    limited: Wave = within + (1 - KNEE) * np.tanh((block - within) / (1 - KNEE))
    return limited
