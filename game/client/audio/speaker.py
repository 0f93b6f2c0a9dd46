"""Plays sound live, through pygame's mixer."""

import threading

import pygame

from game.client.audio.desk import Desk, clamped
from game.client.audio.device import open_device, playable
from game.client.audio.library import LOOPS, VOICES, Loop, render_loop, render_sound
from game.client.audio.sounds import Mood, Sound

# Each loop has one of the first channels to itself.
CHANNELS = 64
INTERFACE = (Sound.CLICK, Sound.REFUSAL, Sound.EXECUTE, Sound.DICE)


class Speaker:
    """A `Listener` that skips what is not synthesised yet, and is silent with no sound card.

    The mixer is global, so close one speaker before making another, and before `pygame.quit`.
    """

    def __init__(self) -> None:
        self._desk = Desk()
        self._effects = self._music = 1.0
        self._sounds: dict[tuple[Sound, int], pygame.mixer.Sound] = {}
        self._loops: dict[Loop, pygame.mixer.Sound] = {}
        self._opened = self._closed = False
        # Keeps `close` from shutting the mixer while the thread is using it.
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._prepare, name="synthesis")
        self._thread.start()

    def play(self, sound: Sound, pan: float = 0, gain: float = 1) -> None:
        cue = self._desk.cue(sound, pan, gain)
        if not cue or not self._effects or not (ready := self._sounds.get((sound, cue.variant))):
            return
        channels = map(pygame.mixer.Channel, range(len(LOOPS), CHANNELS))
        if channel := next((each for each in channels if not each.get_busy()), None):
            _start(channel, ready, cue.left * self._effects, cue.right * self._effects)

    def surround(
        self, engines: float, wind: float, fire: float, rain: float = 0, gale: float = 0
    ) -> None:
        self._desk.surround(engines, wind, fire, rain, gale)

    def score(self, mood: Mood | None) -> None:
        self._desk.score(mood)

    def update(self, seconds: float) -> None:
        self._desk.update(seconds)
        for number, loop in enumerate(LOOPS):
            if loop not in self._loops:
                self._desk.hold(loop)
                continue
            channel = pygame.mixer.Channel(number)
            volume = self._music if isinstance(loop, Mood) else self._effects
            level = self._desk.level(loop) * volume
            if not level:
                channel.stop()
            elif channel.get_busy():
                # Two volumes have 255 steps, where one has only 128.
                channel.set_volume(level, level)
            else:
                _start(channel, self._loops[loop], level, level, repeats=-1)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1. The lasting sounds and the stings count as effects."""
        self._effects, self._music = clamped(effects), clamped(music)

    def wait(self) -> None:
        """Blocks until there is nothing more to synthesise."""
        self._thread.join()

    def close(self) -> None:
        with self._lock:
            if self._closed:
                return
            self._closed = True
            self._sounds.clear()
            self._loops.clear()
            if self._opened:
                pygame.mixer.quit()

    def _prepare(self) -> None:
        with self._lock:
            self._opened = not self._closed and open_device(CHANNELS)
        if not self._opened:
            return
        # The title's music comes before anything that only a battle needs.
        for name in dict.fromkeys((*INTERFACE, Mood.CALM, *VOICES, *LOOPS)):
            if self._closed:
                return
            if isinstance(name, Sound):
                self._prepare_sound(name)
            else:
                self._prepare_loop(name)

    def _prepare_sound(self, sound: Sound) -> None:
        for variant in range(VOICES[sound].variants):
            wave = render_sound(sound, variant)
            with self._lock:
                if not self._closed:
                    self._sounds[sound, variant] = playable(wave)

    def _prepare_loop(self, loop: Loop) -> None:
        wave = render_loop(loop)
        with self._lock:
            if not self._closed:
                self._loops[loop] = playable(wave)


def _start(
    channel: pygame.mixer.Channel,
    sound: pygame.mixer.Sound,
    left: float,
    right: float,
    repeats: int = 0,
) -> None:
    # Set first so that no buffer escapes at full volume, and again as playing may reset it.
    channel.set_volume(left, right)
    channel.play(sound, repeats)
    channel.set_volume(left, right)
