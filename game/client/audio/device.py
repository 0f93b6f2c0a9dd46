"""Opens the sound card, and puts waves in the form that it plays."""

import os
from collections.abc import Generator
from contextlib import ExitStack, contextmanager, suppress

import numpy as np
import pygame

from game.client.audio.synthesis import RATE, Wave, scratch

BUFFER = 1024
STDERR = 2


def open_device(channels: int) -> bool:
    try:
        with _stderr_hidden():
            # With no changes allowed, SDL converts for a card that wants another format.
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(channels)
    return True


def playable(wave: Wave) -> pygame.mixer.Sound:
    """From mono or stereo."""
    frames = np.frombuffer(scratch(4 * wave.shape[-1]), np.int16).reshape(-1, 2)
    for side, source in zip(frames.T, np.broadcast_to(wave, frames.T.shape), strict=True):
        np.multiply(source, 32767, out=side, casting="unsafe")
    return pygame.mixer.Sound(buffer=frames.data)


@contextmanager
def _stderr_hidden() -> Generator[None]:
    """ALSA complains of a missing card from C, where `sys.stderr` cannot catch it."""
    with ExitStack() as undo:
        # A windowed program may have no stderr to hide.
        with suppress(OSError):
            real = os.dup(STDERR)
            undo.callback(os.close, real)
            undo.callback(os.dup2, real, STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, STDERR)
            os.close(nowhere)
        yield
