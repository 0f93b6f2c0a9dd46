"""The lasting sounds, as stereo loops. Everything in one is periodic, so it has no seam."""

import numpy as np

from game.client.audio.materials import iron, near, wood
from game.client.audio.synthesis import (
    RATE,
    TAU,
    Rng,
    Wave,
    burst,
    layer,
    noise,
    oscillate,
    samples,
    sweep,
    times,
    wrap,
)


def engines(rng: Rng) -> Wave:
    seconds, strokes = 4, 16
    t = times(seconds)
    # The airscrews hum on D, the key of the score, and make whole cycles in the loop.
    hum = 0.3 * np.sin(TAU * 73.5 * t) + 0.14 * np.sin(TAU * 147 * t) * np.sin(TAU * 0.5 * t)
    loop: Wave = _wide(rng, seconds, 45, 220) * 0.2 + hum
    for stroke in range(strokes):
        chuff = layer(
            (0, 0.5, burst(rng, 160, 850, 0.05, 0.012)),
            (0, 0.07, burst(rng, 1800, 4200, 0.05, 0.02)),
            (0, 1, sweep(95, 55, 0.045, 0.006)),
            (0.125, 0.12, iron(rng, 330 + 90 * (stroke % 2), 0.018)),
        )
        level = near(rng, (1, 0.6, 0.8, 0.6)[stroke % 4])
        wrap(
            loop, samples(stroke * seconds / strokes), _placed(chuff * level, 0.4 + stroke % 2 / 5)
        )
    return loop


def wind(rng: Rng) -> Wave:
    seconds = 10
    turn = times(seconds) * (TAU / seconds)
    loop = _wide(rng, seconds, 70, 300) * 0.35
    # Higher bands gust later and harder, so that the pitch seems to rise and fall.
    for lag, level, low, high in ((0, 0.8, 330, 620), (0.5, 0.35, 800, 1500)):
        gust = 0.55 + 0.25 * np.sin(turn - lag) + 0.17 * np.sin(3 * (turn - lag) + 1)
        loop += _wide(rng, seconds, low, high) * (level * gust ** (1 + 2 * lag))
    return loop


def fire(rng: Rng) -> Wave:
    seconds = 5
    flicker = 1 + 0.22 * noise(rng, seconds, 1, 7)
    loop = (_wide(rng, seconds, 60, 380) + 0.12 * _wide(rng, seconds, 900, 3800)) * flicker
    crackles = [burst(rng, 1200, 6000, rng.uniform(0.001, 0.004)) for _ in range(6)]
    crackles += [wood(rng, rng.uniform(500, 1300), 0.006) * 2 for _ in range(3)]
    for index in range(130):
        crackle = crackles[index % len(crackles)] * (0.3 + 2.2 * rng.random() ** 4)
        wrap(loop, int(rng.integers(seconds * RATE)), _placed(crackle, rng.uniform(0.2, 0.8)))
    return loop


def rain(rng: Rng) -> Wave:
    """A hiss, and nearer drops pattering on an envelope."""
    seconds = 4
    loop = _wide(rng, seconds, 1500, 7000) * 0.8 + _wide(rng, seconds, 300, 1400) * 0.45
    drops = [burst(rng, 900, 5000, rng.uniform(0.001, 0.003)) for _ in range(5)]
    drops += [wood(rng, rng.uniform(260, 620), 0.007) * 1.6 for _ in range(4)]
    for index in range(420):
        drop = drops[index % len(drops)] * (0.4 + 1.6 * rng.random() ** 3)
        wrap(loop, int(rng.integers(seconds * RATE)), _placed(drop, rng.uniform(0.15, 0.85)))
    return loop


def gale(rng: Rng) -> Wave:
    """Buffeting, and a howl in the rigging that rises with each gust."""
    seconds = 7
    turn = times(seconds) * (TAU / seconds)
    gust = 0.6 + 0.24 * np.sin(turn) + 0.16 * np.sin(3 * turn + 2)
    loop: Wave = _wide(rng, seconds, 45, 240) * (gust * (1 + 0.2 * noise(rng, seconds, 2, 9)))
    loop += _wide(rng, seconds, 700, 2600) * (0.3 * gust**3)
    for pitch, level, rightward in ((440, 0.4, 0.3), (660, 0.24, 0.7), (1030, 0.1, 0.5)):
        # Each averages a whole number of cycles in the loop.
        howl = oscillate(pitch * (1 + 0.5 * (gust - 0.6))) * noise(rng, seconds, 3, 28)
        loop += _placed(howl * level * gust**2, rightward)
    return loop


def _wide(rng: Rng, seconds: int, low: float, high: float) -> Wave:
    """Noise that reaches the ears too far apart in time for them to match it up."""
    wave = noise(rng, seconds, low, high)
    return np.stack((wave, np.roll(wave, len(wave) * 2 // 5)))


def _placed(wave: Wave, rightward: float) -> Wave:
    return np.stack((wave * (2 - 2 * rightward), wave * (2 * rightward)))
