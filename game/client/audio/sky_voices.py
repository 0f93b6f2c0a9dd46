"""Recipes for the sounds of weather, sail and monsters."""

import numpy as np

from game.client.audio.materials import blast, groan, near, scatter, splinters, wood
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

_ICICLE = ((1, 1, 1), (2.76, 0.5, 0.6))


def _swell(rng: Rng, low: float, high: float, rise: float, fall: float) -> Wave:
    return faded(noise(rng, rise + fall, low, high), rise, fall)


def rumble(rng: Rng) -> Wave:
    """Each stretch of the bolt is further off than the last, and so later and duller."""
    return layer(
        *(
            (near(rng, 0.3 * nth, 0.3), near(rng, 0.8**nth, 0.3), burst(rng, 45, top, 0.25, 0.1))
            for nth, top in enumerate((420, 320, 260, 190, 150))
        )
    )


def thunder(rng: Rng) -> Wave:
    tearing = scatter(rng, lambda: burst(rng, 700, 7000, 0.012), 26, 0.3)
    clap = layer((0, 0.7, tearing), (0.05, 1, blast(rng, 52, 0.3)), (0.3, 0.3, rumble(rng)))
    return driven(clap, 1.5)


def gust(rng: Rng) -> Wave:
    t = times(1.3)
    whistle = oscillate(520 + 330 * np.sin(t * np.pi / 1.3)) * noise(rng, 1.3, 4, 40)
    return layer(
        (0, 1, _swell(rng, 70, 420, 0.3, 1.2)),
        (0.08, 0.7, _swell(rng, 450, 1300, 0.3, 0.8)),
        (0.15, 0.25, _swell(rng, 1400, 3800, 0.25, 0.55)),
        (0.05, 0.4, faded(whistle, 0.4, 0.8)),
    )


def ice(rng: Rng) -> Wave:
    """It cracks, and the pieces tinkle."""
    return layer(
        (0, 0.8, scatter(rng, lambda: burst(rng, 1800, 8000, 0.003), 22, 0.35)),
        (0, 0.5, sweep(1900, 420, 0.04)),
        (0.08, 0.5, scatter(rng, lambda: ring(rng.uniform(2100, 3900), 0.05, _ICICLE), 16, 0.7)),
    )


def canvas(rng: Rng) -> Wave:
    """A sail flogging, slower as she loses way."""
    flaps, start = [(0.0, 0.12, _swell(rng, 250, 1800, 0.2, 0.9))], 0.02
    for nth in range(8):
        flap = layer(
            (0, 1, burst(rng, 80, 420, 0.028, 0.014)), (0.014, 0.55, burst(rng, 700, 3800, 0.009))
        )
        flaps.append((start, near(rng, 0.9**nth, 0.3), flap))
        start += near(rng, 0.09 + 0.011 * nth, 0.25)
    return layer(*flaps)


def creak(rng: Rng) -> Wave:
    """Rope and timber taking a strain."""
    return layer(
        (0, 1, wood(rng, 130, 0.06)),
        (0.04, 0.6, groan(rng, 170, 250, 0.55)),
        (0.3, 0.4, groan(rng, 310, 220, 0.45)),
        (0.05, 0.3, splinters(rng, 7, 0.5)),
    )


def gasp(rng: Rng) -> Wave:
    """A short breath in and a long one out, over a heartbeat."""
    return layer(
        (0, 0.5, _swell(rng, 1100, 2300, 0.24, 0.08)),
        (0.42, 0.4, _swell(rng, 520, 1250, 0.08, 0.5)),
        (0.1, 1.6, sweep(95, 55, 0.045, 0.008)),
        (0.34, 1.1, sweep(105, 60, 0.04, 0.008)),
    )


def roar(rng: Rng) -> Wave:
    seconds = near(rng, 1.5)
    t = times(seconds)
    arch = np.sin(np.pi * (t / seconds) ** 0.55)
    pitches = near(rng, 62) * (1 + 0.9 * arch) * (1 + 0.035 * noise(rng, seconds, 8, 50))
    # Two bumps among the overtones make an open throat of it.
    throat = [
        1 / n + np.exp(-((n - 6) ** 2) / 5) + np.exp(-((n - 12) ** 2) / 8) / 2 for n in range(1, 19)
    ]
    voice = oscillate(pitches, throat) + 0.7 * oscillate(pitches / 2, (1, 0, 0.6, 0, 0.4))
    rasp = noise(rng, seconds, 500, 2800) * (0.3 + 0.6 * arch)
    growl = 0.7 + 0.3 * np.sin(TAU * (33 - 5 * t) * t)
    return faded(driven((voice + rasp) * growl, 2.2), 0.12, seconds * 0.6)


def bite(rng: Rng) -> Wave:
    """A lunge, teeth meeting, and a crunch."""
    return layer(
        (0, 0.2, _swell(rng, 300, 1800, 0.09, 0.03)),
        (0.1, 1, wood(rng, near(rng, 640), 0.012)),
        (0.1, 1.1, sweep(near(rng, 170), 60, 0.06)),
        (0.115, 0.4, burst(rng, 400, 3200, 0.05)),
        (0.12, 0.7, splinters(rng, 24, 0.35)),
    )


def breath(rng: Rng) -> Wave:
    """It catches with a thump, and roars like a blowlamp."""
    jet = noise(rng, 1.3, 70, 600) * (1 + 0.3 * noise(rng, 1.3, 8, 30))
    return layer(
        (0, 1.6, sweep(130, 50, 0.1, 0.02)),
        (0, 1, faded(jet, 0.1, 0.8)),
        (0.03, 0.45, _swell(rng, 900, 4500, 0.15, 1)),
        (0.2, 0.8, scatter(rng, lambda: burst(rng, 1200, 6000, 0.003), 30, 1.1)),
    )
