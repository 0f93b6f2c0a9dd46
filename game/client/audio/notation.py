"""Reads written music and performs it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from game.client.audio.synthesis import Rng, Wave, layer, reverberation, samples, scratch, wrap

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
HALL_DECAY = 0.28
HALL_LEVEL = 0.32
HALL_FFT = 1 << 17


@dataclass(frozen=True)
class Part:
    """In `notes`, "F#5:2" lasts two beats, "D3+A3" is a chord, "-" rests and "|" ends a bar."""

    instrument: Callable[[float, float], Wave]
    level: float
    rightward: float
    notes: str

    def steps(self) -> Iterator[tuple[list[float], float]]:
        """The pitches and the beats of each note, chord or rest."""
        for word in self.notes.replace("|", " ").split():
            names, _, beats = word.partition(":")
            yield [pitch_of(name) for name in names.split("+") if name != "-"], float(beats or 1)


@dataclass(frozen=True)
class Piece:
    tempo: int
    beats: int
    parts: tuple[Part, ...]

    def once(self, rng: Rng) -> Wave:
        """In mono, and left to ring out."""
        return layer(*(note for part in self.parts for note in self._play(part, rng)))

    def looped(self, rng: Rng) -> Wave:
        """In stereo, with the last notes and their reverberation ringing on over the first."""
        loop = _silence(2, samples(self.beats * 60 / self.tempo))
        for part in self.parts:
            sides = np.sqrt(np.array([[1 - part.rightward], [part.rightward]], np.float32))
            for start, level, wave in self._play(part, rng):
                wrap(loop, samples(start), sides * level * wave)
        _add_hall(loop, rng)
        return loop

    def _play(self, part: Part, rng: Rng) -> Iterator[tuple[float, float, Wave]]:
        instrument = cache(part.instrument)
        start = 0.0
        for pitches, beats in part.steps():
            seconds = beats * 60 / self.tempo
            for pitch in pitches:
                # A player is never quite even in time or in touch.
                late, touch = rng.uniform(0, 0.008), rng.uniform(0.85, 1)
                yield start + late, part.level * touch, instrument(pitch, seconds)
            start += seconds


def pitch_of(name: str) -> float:
    semitone = SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * int(name[-1])
    return 440 * 2 ** ((semitone - 57) / 12)


def _silence(sides: int, count: int) -> Wave:
    return np.frombuffer(scratch(4 * sides * count), np.float32).reshape(sides, count)


def _add_hall(loop: Wave, rng: Rng) -> None:
    halls = np.stack([reverberation(rng, HALL_DECAY) for _ in loop]) * HALL_LEVEL
    response = np.fft.rfft(halls, HALL_FFT)
    dry = loop.mean(axis=0, out=_silence(1, loop.shape[1])[0])
    block = HALL_FFT - halls.shape[1]
    for start in range(0, len(dry), block):
        spectrum = np.fft.rfft(dry[start : start + block], HALL_FFT)
        wrap(loop, start, np.fft.irfft(spectrum * response))
