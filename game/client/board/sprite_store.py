"""Caches for pictures that are slow to paint, bounded by their bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame

SETTLED = 4  # uses at one zoom before it is worth painting
REST = 12  # requests between repaintings: about one frame's worth
_TOO_COARSE = 1.8  # times enlarged
_MOVING_DETAIL = 90  # A higher zoom is painted only once the camera has stopped.
_OVERHEAD = 600  # bytes that even the smallest picture takes to keep


def _weight(surface: pygame.Surface) -> int:
    return surface.get_pitch() * surface.height + _OVERHEAD


class Shelf:
    """Keeps what painters return, up to `limit` bytes. The surfaces are shared."""

    def __init__(self, limit: int) -> None:
        self.weight = 0
        self._limit = limit
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def clear(self) -> None:
        self._kept.clear()
        self.weight = 0

    def keeps[*Ts](self, paint: Callable[[*Ts], pygame.Surface]) -> Callable[[*Ts], pygame.Surface]:
        def kept(*details: *Ts) -> pygame.Surface:
            key = paint, details
            surface = self._kept.get(key)
            if surface is not None:
                self._kept.move_to_end(key)
                return surface
            surface = self._kept[key] = paint(*details)
            self.weight += _weight(surface)
            while self.weight > self._limit:
                self.weight -= _weight(self._kept.popitem(last=False)[1])
            return surface

        return kept


@dataclass(slots=True)
class _Sprite:
    surface: pygame.Surface
    painted: bool  # rather than scaled from another zoom
    uses: int = 0

    @property
    def weight(self) -> int:
        return _weight(self.surface)


class SpriteStore:
    """Keeps pictures by subject and zoom, up to `limit` bytes.

    A new zoom is scaled from the subject's last painting, smoothly if neither has more than
    `smooth_up_to` pixels. It is painted afresh when the zoom settles, one subject at a time.
    """

    def __init__(self, limit: int, smooth_up_to: int) -> None:
        self.weight = 0
        self._limit = limit
        self._smooth_up_to = smooth_up_to
        self._sprites: OrderedDict[tuple[Hashable, float], _Sprite] = OrderedDict()
        self._last_painted: dict[Hashable, float] = {}
        self._requests = 0

    def get(
        self, subject: Hashable, zoom: float, paint: Callable[[float], pygame.Surface]
    ) -> pygame.Surface:
        self._requests += 1
        sprite = self._recall(subject, zoom)
        if sprite and sprite.painted:
            return sprite.surface
        source_zoom = self._last_painted.get(subject, 0)
        source = self._recall(subject, source_zoom)
        settled = sprite is not None and sprite.uses >= SETTLED
        coarse = source_zoom * _TOO_COARSE < zoom <= _MOVING_DETAIL
        if source is None or ((settled or coarse) and self._requests >= REST):
            self._requests = 0
            self._last_painted[subject] = zoom
            sprite = _Sprite(paint(zoom), painted=True)
            self._keep(subject, zoom, sprite)
        elif sprite is None:
            sprite = _Sprite(self._scaled(source.surface, zoom / source_zoom), painted=False)
            self._keep(subject, zoom, sprite)
        sprite.uses += 1
        return sprite.surface

    def _scaled(self, surface: pygame.Surface, ratio: float) -> pygame.Surface:
        size = (round(surface.width * ratio), round(surface.height * ratio))
        if surface.width * surface.height * max(1, ratio**2) > self._smooth_up_to:
            return pygame.transform.scale(surface, size)
        return pygame.transform.smoothscale(surface, size)

    def _recall(self, subject: Hashable, zoom: float) -> _Sprite | None:
        sprite = self._sprites.get((subject, zoom))
        if sprite:
            self._sprites.move_to_end((subject, zoom))
        return sprite

    def _keep(self, subject: Hashable, zoom: float, sprite: _Sprite) -> None:
        if replaced := self._sprites.get((subject, zoom)):
            self.weight -= replaced.weight
        self._sprites[subject, zoom] = sprite
        self.weight += sprite.weight
        while self.weight > self._limit:
            (old_subject, old_zoom), old = self._sprites.popitem(last=False)
            self.weight -= old.weight
            if self._last_painted.get(old_subject) == old_zoom:
                del self._last_painted[old_subject]
