"""A large picture in patches, so that only its soft edges pay for blending."""

from itertools import pairwise
from math import ceil, floor

import numpy as np
import pygame

_BANDS = 10
_CLEAR, _SOLID = 3, 252  # of 255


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

    def draw(self, canvas: pygame.Surface, target: pygame.Rect, *, smooth: bool) -> None:
        """Scales only the part that is in view."""
        across, down = target.width / self.picture.width, target.height / self.picture.height
        shown = target.clip(canvas.get_rect()).move(-target.x, -target.y)
        left, top = floor(shown.left / across), floor(shown.top / down)
        part = pygame.Rect(
            left, top, ceil(shown.right / across) - left, ceil(shown.bottom / down) - top
        ).clip(self.picture.get_rect())
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        size = ceil(part.width * across), ceil(part.height * down)
        corner = target.x + round(left * across), target.y + round(top * down)
        self.draw_scaled(canvas, target, scale(self.picture.subsurface(part), size), corner)

    def draw_scaled(
        self,
        canvas: pygame.Surface,
        target: pygame.Rect,
        scaled: pygame.Surface,
        corner: tuple[int, int],
    ) -> None:
        """`scaled` is some or all of the picture at the target's size, and belongs at `corner`."""
        across, down = target.width / self.picture.width, target.height / self.picture.height
        unblended, held = scaled.subsurface(scaled.get_rect()), scaled.get_rect(topleft=corner)
        unblended.set_alpha(None)
        for left, top, right, bottom, solid in self._patches:
            x, y = round(left * across), round(top * down)
            patch = pygame.Rect(x, y, round(right * across) - x, round(bottom * down) - y)
            if patch := patch.move(target.topleft).clip(held):
                canvas.blit(unblended if solid else scaled, patch, patch.move(-held.x, -held.y))
