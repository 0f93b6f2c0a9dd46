"""The ground under a sky that rains or snows all over it."""

from functools import lru_cache

import pygame

from game.client.board.ground.chunks import Chunk
from game.client.board.ground.mosaic import Mosaic
from game.client.board.ground.painter import OUTER_SEA
from game.client.board.ground.survey import Survey

_GLOOM = 116  # of 255


class Overcast(Mosaic):
    """Each chunk is darkened once, as it arrives, so that a frame costs no more."""

    def __init__(self, survey: Survey) -> None:
        super().__init__(survey)
        _darken(self._overview)

    def add(self, chunk: Chunk, pixels: bytes) -> None:
        super().add(chunk, pixels)
        if chunk in self._held:
            _darken(self._held[chunk])


def _darken(ground: pygame.Surface) -> None:
    """Towards the colour of the outer sea, so that the two still join."""
    ground.blit(_veil(ground.size))


@lru_cache(maxsize=2)
def _veil(size: tuple[int, int]) -> pygame.Surface:
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((*tuple(pygame.Color(OUTER_SEA))[:3], _GLOOM))
    return veil
