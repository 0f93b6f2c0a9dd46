"""The band. Each instrument turns a pitch and a length into one note."""

import numpy as np

from game.client.audio.synthesis import TAU, Wave, faded, layer, oscillate, ring, sweep, times

TINE = ((1, 1, 1), (2, 0.16, 0.5), (3, 0.04, 0.3), (6.27, 0.05, 0.07))


def music_box(pitch: float, seconds: float) -> Wave:
    """A tine has no damper, so it rings on past its length."""
    return faded(ring(pitch, 0.35 + 0.1 * seconds, TINE), 0.003, 0.1)


def reed(pitch: float, seconds: float) -> Wave:
    t = times(seconds + 0.5)
    tone = oscillate(pitch * (1 + 0.0012 * np.sin(TAU * 4.3 * t)), (1, 0.2, 0.3, 0.06, 0.08))
    return faded(tone, 0.5, 0.7)


def drone(pitch: float, seconds: float) -> Wave:
    """Its fades are as long as its overhang, so that each note melts into the next."""
    return faded(oscillate(np.full_like(times(seconds + 2), pitch), (1, 0.5, 0.2)), 2, 2)


def horn(pitch: float, seconds: float) -> Wave:
    t = times(seconds + 0.12)
    scoop = -0.015 * np.exp(-np.minimum(t, 1) / 0.03)
    vibrato = 0.003 * np.minimum(t, 1) * np.sin(TAU * 5 * t)
    pitches = pitch * (1 + scoop + vibrato)
    # Brass brightens as it swells, so the upper harmonics come late and leave early.
    body = faded(oscillate(pitches, (1, 0.55)), 0.05, 0.18)
    blare = oscillate(pitches, (0, 0.2, 0.42, 0.22, 0.11, 0.05))
    note: Wave = (body + faded(blare, min(0.16, seconds), seconds * 0.8)) / (1 + 0.2 * t)
    return note


def bass(pitch: float, seconds: float) -> Wave:
    string = ((1, 1, 1), (2, 0.7, 0.8), (3, 0.4, 0.55), (4, 0.2, 0.4), (5, 0.1, 0.3))
    return faded(ring(pitch, 0.1 + 0.15 * seconds, string), 0.012, 0.05)


def drum(pitch: float, seconds: float) -> Wave:
    skin = ((1, 1, 1), (1.5, 0.5, 0.7), (1.98, 0.35, 0.5), (2.44, 0.2, 0.3))
    decay = 0.2 + 0.04 * seconds
    return layer((0, 1, ring(pitch, decay, skin)), (0, 0.5, sweep(pitch * 2, pitch, 0.03)))
