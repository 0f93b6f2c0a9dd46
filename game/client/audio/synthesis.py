"""The raw materials of sound: noise, ringing modes and sweeps, and ways to shape and layer them.

Times are in seconds and pitches in hertz. A decay is the time to fall to 1/e.
"""

import mmap
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
TAU = 2 * np.pi
# After this many decays a sound is 52 dB down, and can be faded out unheard.
DECAYS_HEARD = 6

# Single precision in practice, though numpy's stubs lose track of that in arithmetic.
Wave = NDArray[np.floating]
Rng = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float32) / np.float32(RATE)


def scratch(size: int) -> memoryview:
    """Zeroed bytes that go back to the system when dropped. malloc would keep blocks this big."""
    return memoryview(mmap.mmap(-1, size))


def faded(wave: Wave, attack: float, release: float) -> Wave:
    """Eases both ends to zero, in place, so that neither clicks."""
    rise, fall = samples(attack), samples(release)
    wave[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise, dtype=np.float32)) ** 2
    wave[len(wave) - fall :] *= np.sin(np.linspace(np.pi / 2, 0, fall, dtype=np.float32)) ** 2
    return wave


def fast_size(count: int) -> int:
    """The next length that an FFT is quick at."""
    return min(odd << (-(-count // odd) - 1).bit_length() for odd in (1, 3, 5, 9, 15))


def band(size: int, low: float, high: float) -> Wave:
    """The gain of each FFT bin, falling by 12 dB an octave outside the band."""
    squares = (np.arange(size // 2 + 1, dtype=np.float32) * (RATE / size) + 0.01) ** 2
    gains: Wave = 1 / np.sqrt((1 + (low**2 / squares) ** 2) * (1 + (squares / high**2) ** 2))
    return gains


def noise(rng: Rng, seconds: float, low: float, high: float) -> Wave:
    """A band of noise at unit RMS. It loops, if its length is a whole number of seconds."""
    count = samples(seconds)
    size = count if count % RATE == 0 else fast_size(count)
    gains = band(size, low, high)
    spectrum = (rng.random(2 * len(gains), dtype=np.float32) - 0.5).view(np.complex64) * gains
    wave: Wave = np.fft.irfft(spectrum, size)[:count]
    wave /= wave.std()
    return wave


def burst(rng: Rng, low: float, high: float, decay: float, attack: float = 0.001) -> Wave:
    seconds = attack + DECAYS_HEARD * decay
    envelope = np.exp(np.minimum(attack - times(seconds), 0) / decay)
    return faded(noise(rng, seconds, low, high) * envelope, attack, decay)


def ring(pitch: float, decay: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A struck body. Each mode is a multiple of the pitch, a level and a multiple of the decay."""
    t = times(DECAYS_HEARD * decay * max(life for _, _, life in modes))
    wave = np.zeros_like(t)
    for ratio, level, life in modes:
        heard = t[: samples(1.5 * DECAYS_HEARD * decay * life)]
        envelope = level * np.exp(heard / (-decay * life))
        wave[: len(heard)] += envelope * np.sin(TAU * pitch * ratio * heard)
    return faded(wave, 0.001, decay)


def oscillate(pitches: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    # Whole turns are dropped while there is still the precision to do it.
    turns = np.cumsum(pitches, dtype=np.float64) / RATE
    phase = (turns - np.floor(turns)).astype(np.float32) * TAU
    wave = np.zeros_like(phase)
    for number, level in enumerate(harmonics, 1):
        wave += level * np.sin(number * phase)
    return wave


def sweep(start: float, end: float, decay: float, attack: float = 0.002) -> Wave:
    """A dying tone that slides in pitch: a thump, a ricochet or a bubble."""
    fall = np.exp(times(DECAYS_HEARD * decay) / -decay)
    return faded(oscillate(end + (start - end) * fall, (1, 0.25)) * fall, attack, decay)


def layer(*parts: tuple[float, float, Wave]) -> Wave:
    """The sum of parts, each a start, a level and a wave."""
    mixed = np.zeros(max(samples(start) + len(wave) for start, _, wave in parts), np.float32)
    for start, level, wave in parts:
        mixed[samples(start) :][: len(wave)] += level * wave
    return mixed


def wrap(loop: Wave, start: int, wave: Wave) -> None:
    """Adds a wave to a loop, carrying what overhangs the end round to the beginning."""
    start %= loop.shape[-1]
    fits = min(wave.shape[-1], loop.shape[-1] - start)
    loop[..., start : start + fits] += wave[..., :fits]
    loop[..., : wave.shape[-1] - fits] += wave[..., fits:]


def driven(wave: Wave, drive: float) -> Wave:
    """Saturates, which gives a boom the overtones that small speakers can play."""
    saturated: Wave = np.tanh(wave * (drive / np.abs(wave).max()))
    return saturated


def reverberation(rng: Rng, decay: float) -> Wave:
    """An impulse response whose treble dies first, as it does in air."""
    response = layer(
        (0.02, 0.6, burst(rng, 500, 4500, decay * 0.45, 0.01)),
        (0.03, 0.6, burst(rng, 150, 1200, decay, 0.03)),
    )
    response /= np.sqrt(np.square(response).sum())
    return response
