"""The mixing decisions, which are the same in live play and in an exported video."""

import math
import random
from dataclasses import dataclass

from game.client.audio.library import LOOPS, VOICES, Ambience, Loop
from game.client.audio.sounds import Mood, Sound

# Repeats closer than this would be heard as one louder sound.
SAME_INSTANT = 0.06
FAINTEST = 0.01
# A sound wholly in one ear is tiring on headphones.
WIDTH = 0.7
# The power of recent sounds at which a new one comes in 3 dB down, and how fast it is forgotten.
CROWDED = 0.05
CROWD_DECAY = 0.35
GLIDE_SECONDS = 1.2
CROSS_FADE_SECONDS = 3.0
STINGS = (Sound.VICTORY, Sound.DEFEAT)
STING_SECONDS = 4.5
HUSH_SECONDS = 0.4


@dataclass(frozen=True)
class Cue:
    sound: Sound
    variant: int
    left: float
    right: float


class Desk:
    def __init__(self) -> None:
        self._now = 0.0
        self._rng = random.Random(0)
        self._variants: dict[Sound, int] = {}
        self._last_played: dict[Sound, tuple[float, float]] = {}
        self._crowd = 0.0
        self._sting_ends = 0.0
        self._faders: dict[Loop, float] = dict.fromkeys(LOOPS, 0.0)
        self._targets = dict(self._faders)

    def cue(self, sound: Sound, pan: float, gain: float) -> Cue | None:
        """How to play a sound now, if at all."""
        gain = clamped(gain)
        when, gain_then = self._last_played.get(sound, (-math.inf, 0))
        # A distant gun must not silence a near one that fires with it.
        if gain < FAINTEST or (self._now - when < SAME_INSTANT and gain < 2 * gain_then):
            return None
        self._last_played[sound] = self._now, gain
        if sound in STINGS:
            self._sting_ends = self._now + STING_SECONDS
        else:
            gain = self._make_room(sound, gain)
        angle = (1 + WIDTH * clamped(pan, -1)) * math.pi / 4
        return Cue(sound, self._next_variant(sound), gain * math.cos(angle), gain * math.sin(angle))

    def surround(
        self, engines: float, wind: float, fire: float, rain: float = 0, gale: float = 0
    ) -> None:
        self._targets[Ambience.ENGINES] = clamped(engines)
        self._targets[Ambience.WIND] = clamped(wind)
        self._targets[Ambience.FIRE] = clamped(fire)
        self._targets[Ambience.RAIN] = clamped(rain)
        self._targets[Ambience.GALE] = clamped(gale)

    def score(self, mood: Mood | None) -> None:
        for each in Mood:
            self._targets[each] = float(each == mood)

    def update(self, seconds: float) -> None:
        for loop, fader in self._faders.items():
            target, travel = self._targets[loop], GLIDE_SECONDS
            if isinstance(loop, Mood):
                travel = CROSS_FADE_SECONDS
                if self._now < self._sting_ends:
                    target, travel = 0, HUSH_SECONDS
            step = seconds / travel
            self._faders[loop] = clamped(target, fader - step, fader + step)
        self._crowd *= math.exp(-seconds / CROWD_DECAY)
        self._now += seconds

    def hold(self, loop: Loop) -> None:
        """Keeps down a loop that cannot be played yet, so that it still fades in."""
        self._faders[loop] = 0

    def level(self, loop: Loop) -> float:
        """A loop at 0 is stopped, and starts again from its beginning."""
        fader = self._faders[loop]
        # Along a sine, two scores that cross keep the same power between them.
        return math.sin(fader * math.pi / 2) if isinstance(loop, Mood) else fader

    def _make_room(self, sound: Sound, gain: float) -> float:
        """Turns a sound down in a crowd, since pygame's mixer has no limiter."""
        gain /= math.sqrt(1 + self._crowd / CROWDED)
        self._crowd += gain * 10 ** (VOICES[sound].decibels / 10)
        return gain

    def _next_variant(self, sound: Sound) -> int:
        others = [v for v in range(VOICES[sound].variants) if v != self._variants.get(sound)]
        self._variants[sound] = self._rng.choice(others or [0])
        return self._variants[sound]


def clamped(value: float, low: float = 0, high: float = 1) -> float:
    return min(high, max(low, value))
