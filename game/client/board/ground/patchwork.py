"""A large picture in patches, so that only its soft edges pay for blending."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil

import numpy as np
import pygame

from game.client.paint.shapes import uncovered

_BANDS = 7  # More would blend less, but each patch has its own cost.
_CLEAR, _SOLID = 7, 243  # of 255


class Patchwork:
    """For a picture whose solid part is all in one piece."""

    def __init__(self, picture: pygame.Surface) -> None:
        self.picture = picture
        self._patches: list[tuple[int, int, int, int, bool]] = []  # edges, and whether solid
        alpha = pygame.surfarray.array_alpha(picture)
        for top, bottom in pairwise(np.linspace(0, picture.height, _BANDS + 1, dtype=int).tolist()):
            seen = np.flatnonzero(alpha[:, top:bottom].max(1, initial=0) > _CLEAR).tolist()
            solid = np.flatnonzero(alpha[:, top:bottom].min(1, initial=255) > _SOLID).tolist()
            if seen:
                edges = [seen[0], *solid[:1], *solid[-1:], seen[-1] + 1]
                spans = enumerate(pairwise(edges))
                self._patches += [(left, top, right, bottom, n == 1) for n, (left, right) in spans]

    def _in_view(
        self, canvas: pygame.Surface, target: pygame.Rect, covered: Sequence[pygame.Rect]
    ) -> Iterator[tuple[pygame.Rect, bool]]:
        across, down = target.width / self.picture.width, target.height / self.picture.height
        screen, (east, south) = canvas.get_rect(), target.topleft
        for left, top, right, bottom, solid in self._patches:
            x, y = int(left * across), int(top * down)
            wide, high = int(right * across) - x, int(bottom * down) - y
            patch = screen.clip(east + x, south + y, wide, high)
            yield from ((piece, solid) for piece in uncovered(patch, covered))

    def draw_rough(
        self, canvas: pygame.Surface, target: pygame.Rect, covered: Sequence[pygame.Rect] = ()
    ) -> None:
        """By nearest neighbour, which will do while the camera moves. The canvas has 32 bits."""
        across, down = self.picture.width / target.width, self.picture.height / target.height
        for patch, solid in self._in_view(canvas, target, covered):
            x, y, wide, high = patch.move(-target.x, -target.y)
            area = x * across, y * down, ceil(wide * across), ceil(high * down)
            part = self.picture.subsurface(self.picture.get_rect().clip(area))
            if solid:
                pygame.transform.scale(part, patch.size, canvas.subsurface(patch))
            else:
                canvas.blit(pygame.transform.scale(part, patch.size), patch)

    def draw_smooth(self, canvas: pygame.Surface, target: pygame.Rect) -> None:
        """Scales only the part that is in view."""
        across, down = target.width / self.picture.width, target.height / self.picture.height
        shown = target.clip(canvas.get_rect()).move(-target.x, -target.y)
        area = shown.x / across, shown.y / down, shown.width / across + 2, shown.height / down + 2
        part = self.picture.get_rect().clip(area)
        size = ceil(part.width * across), ceil(part.height * down)
        scaled = pygame.transform.smoothscale(self.picture.subsurface(part), size)
        canvas.blit(scaled, (target.x + part.x * across, target.y + part.y * down))

    def draw_scaled(
        self,
        canvas: pygame.Surface,
        target: pygame.Rect,
        scaled: pygame.Surface,
        covered: Sequence[pygame.Rect] = (),
    ) -> None:
        """`scaled` is the whole picture at the target's size."""
        unblended = scaled.subsurface(scaled.get_rect())
        unblended.set_alpha(None)
        for patch, solid in self._in_view(canvas, target, covered):
            canvas.blit(unblended if solid else scaled, patch, patch.move(-target.x, -target.y))
