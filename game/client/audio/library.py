"""Which recipe makes each sound, how loud it is, and the finish that all of them get."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np

from game.client.audio import ambience, music, sky_voices, voices
from game.client.audio.sounds import Mood, Sound
from game.client.audio.synthesis import (
    RATE,
    Rng,
    Wave,
    band,
    faded,
    fast_size,
    reverberation,
    samples,
)

HIGHEST_PEAK = 0.75
# A tail is cut once it is this far below the peak, to save memory.
TAIL_FLOOR = 0.004
OUTDOOR_DECAY = 0.16


class Ambience(StrEnum):
    ENGINES = auto()
    WIND = auto()
    FIRE = auto()
    RAIN = auto()
    GALE = auto()


Loop = Ambience | Mood


@dataclass(frozen=True)
class Voice:
    """`decibels` is the RMS of the loudest tenth of a second, against full scale."""

    recipe: Callable[[Rng], Wave]
    decibels: float
    variants: int = 1
    reverb: float = 0.2


# In the order that they are first likely to be wanted.
VOICES = {
    Sound.CLICK: Voice(voices.click, -35, 2, reverb=0),
    Sound.REFUSAL: Voice(voices.refusal, -27, reverb=0),
    Sound.EXECUTE: Voice(voices.execute, -26, reverb=0.1),
    Sound.DICE: Voice(voices.dice, -31, 3, reverb=0),
    Sound.BELL: Voice(voices.bell, -24),
    Sound.TRAVERSE: Voice(voices.traverse, -31, 2, reverb=0.1),
    Sound.MUSKET: Voice(voices.musket, -23, 2, reverb=0.3),
    Sound.TORPEDO: Voice(voices.torpedo, -20, reverb=0.2),
    Sound.LIGHT_GUN: Voice(voices.light_gun, -16, 3, reverb=0.3),
    Sound.MEDIUM_GUN: Voice(voices.medium_gun, -13, 3, reverb=0.3),
    Sound.HEAVY_GUN: Voice(voices.heavy_gun, -10, 2, reverb=0.3),
    Sound.NEAR_MISS: Voice(voices.near_miss, -24, 3),
    Sound.ARMOR: Voice(voices.armor, -19, 3),
    Sound.HIT: Voice(voices.hit, -17, 3),
    Sound.WRECK: Voice(voices.wreck, -15, 2),
    Sound.EXPLOSION: Voice(voices.explosion, -10, 2, reverb=0.3),
    Sound.IGNITION: Voice(voices.ignition, -21),
    Sound.STEAM: Voice(voices.steam, -25),
    Sound.RAM: Voice(voices.ram, -12),
    Sound.CRASH: Voice(voices.crash, -11, reverb=0.3),
    Sound.SPLASH: Voice(voices.splash, -17),
    Sound.FOUNDERING: Voice(voices.foundering, -19, reverb=0.3),
    Sound.GRAPPLE: Voice(voices.grapple, -23),
    Sound.SNAP: Voice(voices.snap, -23),
    Sound.CUTLASS: Voice(voices.cutlass, -27, 3),
    Sound.HAMMER: Voice(voices.hammer, -28, 2),
    Sound.DOUSE: Voice(voices.douse, -27),
    Sound.THUNDER: Voice(sky_voices.thunder, -12, reverb=0.4),
    Sound.RUMBLE: Voice(sky_voices.rumble, -25, 2, reverb=0.4),
    Sound.GUST: Voice(sky_voices.gust, -22),
    Sound.ICE: Voice(sky_voices.ice, -27),
    Sound.CANVAS: Voice(sky_voices.canvas, -23),
    Sound.CREAK: Voice(sky_voices.creak, -23),
    Sound.GASP: Voice(sky_voices.gasp, -29, reverb=0.1),
    Sound.ROAR: Voice(sky_voices.roar, -15, 2, reverb=0.35),
    Sound.BITE: Voice(sky_voices.bite, -17, 2),
    Sound.BREATH: Voice(sky_voices.breath, -16, reverb=0.3),
    Sound.VICTORY: Voice(music.VICTORY.once, -17, reverb=0.3),
    Sound.DEFEAT: Voice(music.DEFEAT.once, -19, reverb=0.3),
}

# Each with the RMS of the whole loop, in decibels.
LOOPS: dict[Loop, tuple[Callable[[Rng], Wave], float]] = {
    Mood.CALM: (music.CALM.looped, -29),
    Mood.BATTLE: (music.BATTLE.looped, -29),
    Ambience.ENGINES: (ambience.engines, -29),
    Ambience.WIND: (ambience.wind, -32),
    Ambience.FIRE: (ambience.fire, -30),
    Ambience.RAIN: (ambience.rain, -32),
    Ambience.GALE: (ambience.gale, -31),
}


def render_sound(sound: Sound, variant: int) -> Wave:
    """In mono."""
    voice = VOICES[sound]
    rng = _seeded(f"{sound} {variant}")
    wave = _outdoors(voice.recipe(rng), voice.reverb, rng)
    heights = np.abs(wave)
    peak = float(heights.max())
    end = np.flatnonzero(heights > peak * TAIL_FLOOR)[-1] + samples(0.02)
    wave = faded(wave[:end], 0.0005, 0.02)
    return wave * min(10 ** (voice.decibels / 20) / loudness(wave), HIGHEST_PEAK / peak)


def render_loop(loop: Loop) -> Wave:
    """In stereo, with the shape (2, n)."""
    recipe, decibels = LOOPS[loop]
    wave = recipe(_seeded(loop))
    for side in wave:
        side -= side.mean()
    wave *= 10 ** (decibels / 20) / np.sqrt(np.einsum("ij,ij", wave, wave) / wave.size)
    return wave


def loudness(wave: Wave) -> float:
    """The RMS of the loudest tenth of a second."""
    hundredths = np.add.reduceat(np.square(wave), np.arange(0, len(wave), samples(0.01)))
    return float(np.sqrt(np.convolve(hundredths, np.ones(10)).max() / samples(0.1)))


def _seeded(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))


def _outdoors(dry: Wave, reverb: float, rng: Rng) -> Wave:
    """Adds the open air, and takes away DC and what is too low or too high to be welcome."""
    air = reverberation(rng, OUTDOOR_DECAY) * reverb
    air[0] = 1
    count = len(dry) + len(air)
    size = fast_size(count)
    # The low cut is causal, or it would ring before the attack and wrap round to the tail.
    rising = 1j * np.fft.rfftfreq(size, 1 / RATE).astype(np.float32)
    tone = (rising / (rising + 15)) ** 2 * band(size, 0, 12000)
    spectrum = np.fft.rfft(dry, size) * np.fft.rfft(air, size) * tone
    wave: Wave = np.fft.irfft(spectrum, size)[:count]
    return wave
