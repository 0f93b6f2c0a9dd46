"""Words that float up from where something happened."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.client.board.camera import Camera, Point
from game.client.paint.palette import NIGHT
from game.client.paint.text import Face, lettering

_SECONDS = 1.5
_MOST = 8
_FARTHEST = 3  # lines; any lower, it would seem to be of another ship


@dataclass(slots=True)
class _Caption:
    at: Point
    text: str
    colour: str
    age: float = 0
    lowered: int = 0  # pixels, to clear older ones; kept, so that it does not jump when they go


class Captions:
    def __init__(self) -> None:
        self._all: list[_Caption] = []

    def __len__(self) -> int:
        return len(self._all)

    def clear(self) -> None:
        self._all.clear()

    def add(self, at: Point, text: str, colour: str) -> None:
        self._all = [*self._all, _Caption(at, text, colour)][-_MOST:]

    def update(self, seconds: float) -> None:
        for caption in self._all:
            caption.age += seconds
        self._all = [caption for caption in self._all if caption.age < _SECONDS]

    def draw(self, screen: pygame.Surface, camera: Camera, clear_of: Sequence[pygame.Rect]) -> None:
        size, taken = max(18, round(camera.size[1] / 38)), list[pygame.Rect]()
        for caption in self._all:
            share = caption.age / _SECONDS
            letters = lettering(caption.text, Face.BOLD, size, caption.colour, NIGHT).copy()
            letters.set_alpha(round(255 * min(1, (1 - share) * 4)))
            x, y = camera.to_screen(*caption.at)
            # All rise at one speed, so that none catches another up.
            box = letters.get_rect(center=(x, y - size * (1 + 2.2 * share) + caption.lowered))
            drop = _drop_to_clear(box, [*clear_of, *taken])
            if caption.lowered + drop > _FARTHEST * size:
                drop = _drop_to_clear(box, taken)
            caption.lowered += drop
            taken.append(box.move(0, drop))
            screen.blit(letters, taken[-1])


def _drop_to_clear(box: pygame.Rect, taken: Sequence[pygame.Rect]) -> int:
    place = box.copy()
    while (other := place.collidelist(taken)) >= 0:
        place.top = taken[other].bottom
    return place.top - box.top
