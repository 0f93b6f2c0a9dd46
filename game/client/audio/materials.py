"""What iron, wood, water and powder sound like. Voices are put together from these."""

from collections.abc import Callable

import numpy as np

from game.client.audio.synthesis import (
    TAU,
    Rng,
    Wave,
    burst,
    driven,
    faded,
    layer,
    noise,
    oscillate,
    ring,
    sweep,
    times,
)

PLATE = (1, 1.59, 2.14, 2.65, 3.16, 4.06, 5.4, 6.8)
PLANK = ((1, 1, 1), (1.72, 0.6, 0.7), (2.76, 0.45, 0.5), (4.3, 0.25, 0.3))


def near(rng: Rng, value: float, spread: float = 0.08) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def iron(rng: Rng, pitch: float, decay: float) -> Wave:
    modes = [(near(rng, mode, 0.03), near(rng, mode**-0.6, 0.4), mode**-0.5) for mode in PLATE]
    return layer((0, 0.5, ring(pitch, decay, modes)), (0, 0.3, burst(rng, 1200, 7000, 0.004)))


def wood(rng: Rng, pitch: float, decay: float) -> Wave:
    knock = burst(rng, pitch, pitch * 5, decay / 3)
    return layer((0, 0.6, ring(pitch, decay, PLANK)), (0, 0.25, knock))


def scatter(rng: Rng, make: Callable[[], Wave], count: int, seconds: float) -> Wave:
    """Debris, which thins and weakens as it falls. A few pieces stand for many, to save time."""
    pieces = [make() for _ in range(5)]
    shares = [rng.random() ** 1.6 for _ in range(count)]
    return layer(
        *(
            (share * seconds, rng.uniform(0.3, 1) * (1 - 0.85 * share), pieces[index % 5])
            for index, share in enumerate(shares)
        )
    )


def splinters(rng: Rng, count: int, seconds: float) -> Wave:
    return scatter(rng, lambda: wood(rng, rng.uniform(350, 1500), 0.012), count, seconds)


def scrap(rng: Rng, count: int, seconds: float) -> Wave:
    return scatter(rng, lambda: iron(rng, rng.uniform(500, 1700), 0.035), count, seconds)


def bubbles(rng: Rng, count: int, seconds: float) -> Wave:
    def bubble() -> Wave:
        pitch = rng.uniform(350, 1100)
        return sweep(pitch, pitch * 1.7, 0.016)

    return scatter(rng, bubble, count, seconds)


def blast(rng: Rng, pitch: float, decay: float) -> Wave:
    """A crack, a thump, a bark and a rolling rumble."""
    parts = layer(
        (0, 0.55, burst(rng, 900, 6500, decay * 0.06, 0.0005)),
        (0, 1.2, sweep(pitch * 2.6, pitch * 0.8, decay * 0.35)),
        (0, 0.75, burst(rng, pitch * 2, pitch * 14, decay * 0.35)),
        (0.01, 0.35, burst(rng, pitch * 0.7, pitch * 4.5, decay, 0.03)),
    )
    return driven(parts, 2.6)


def groan(rng: Rng, start: float, end: float, seconds: float) -> Wave:
    """Girders under strain, which stick and slip."""
    t = times(seconds)
    pitches = (start + (end - start) * t / seconds) * (1 + 0.018 * noise(rng, seconds, 2, 14))
    judder = 0.7 + 0.3 * np.sin(TAU * (26 - 6 * t / seconds) * t)
    tone = oscillate(pitches, (0.3, 0.35, 0.4, 0.15, 0.3, 0.1, 0.15, 0.07))
    return faded(tone * judder, seconds * 0.25, seconds * 0.6)
