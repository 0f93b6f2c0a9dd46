"""Place names, and height numbers at summits and over open ground."""

from functools import reduce
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.camera import Camera
from game.client.board.ground.mosaic import origin
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import chance
from game.client.paint.text import Face, lettering

_LOWEST_SPOT = 2
_LOWEST_SUMMIT = 7
_SUMMIT_SPACING = 2
_SPOT_SPACING = 2
_SPOT_ZOOM = 32  # Below this, on a screen 1080 high, only summits are numbered.


class _Style(NamedTuple):
    face: Face
    size: int
    colour: str
    halo: str


_DANGER = _Style(Face.BOLD, 25, "#ffffff", "#5a1010")
_ON_WATER = _Style(Face.ITALIC, 20, "#d0ecec", "#143440")


class Labels:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._lettered: dict[tuple[str, _Style, float], pygame.Surface] = {}
        halo = survey.scenery.halo
        self._spot = _Style(Face.BOLD, 21, "#f6f0da", halo)
        self._summit = _Style(Face.BOLD, 25, "#fff8e4", halo)
        on_land = _Style(Face.ITALIC, 19, "#f6f6e8", halo)
        heights = survey.heights
        rows, columns = np.arange(survey.height), np.arange(survey.width)
        free = heights > 0
        self._names = []
        for place in survey.places:
            y = place.y - 1.25 * place.town  # A town's name goes above its roofs.
            ground = survey.block(np.array([int(place.x)]), np.array([int(place.y)]))
            style = on_land if place.town or ground.any() else _ON_WATER
            self._names.append((place.name, style, place.x, y))
            free[np.ix_(abs(rows + 0.5 - y) < 1.1, abs(columns + 0.5 - place.x) < 2.1)] = False
            free[np.ix_(abs(rows - place.y) < 1.6, abs(columns - place.x) < 1.6)] &= not place.town
        luck = chance(columns, rows[:, None], 40) * 0.5  # breaks ties
        score = heights + luck
        summits = free & (heights >= _LOWEST_SUMMIT) & (score == _most(score, _SUMMIT_SPACING))
        free &= ~_most(summits, _SUMMIT_SPACING) & (heights >= _LOWEST_SPOT)
        score = (luck + ~_most(heights == 0, 1)) * free  # favours spaces away from the shore
        spots = free & (score == _most(score, _SPOT_SPACING))
        self._rows, self._columns = np.nonzero(summits | spots)
        self._is_summit = summits[self._rows, self._columns]
        for style in (self._spot, on_land):  # Opening a font would stall the first frame.
            lettering("0", *style)

    def draw(
        self, canvas: pygame.Surface, camera: Camera, hazard_above: int | None, most_new: int | None
    ) -> bool:
        """Lettering is slow, so only `most_new` are lettered afresh. Says whether all are shown."""
        scale = max(0.8, round(camera.size[1] / 1080, 1))
        left, top = origin(camera)
        complete = True
        for text, style, x, y in self._in_view(camera, scale, hazard_above):
            key = (text, style, scale)
            if key not in self._lettered:
                if most_new == 0:
                    complete = False
                    continue
                most_new = most_new and most_new - 1
                face, size, colour, halo = style
                self._lettered[key] = lettering(text, face, round(size * scale), colour, halo)
            middle = (left + round(x * camera.zoom), top + round(y * camera.zoom))
            canvas.blit(self._lettered[key], self._lettered[key].get_rect(center=middle))
        return complete

    def _in_view(
        self, camera: Camera, scale: float, hazard_above: int | None
    ) -> list[tuple[str, _Style, float, float]]:
        across, down = (side / 2 / camera.zoom + 2 for side in camera.size)
        shown = (abs(self._columns - camera.x) < across) & (abs(self._rows - camera.y) < down)
        if camera.zoom < _SPOT_ZOOM * scale:
            shown &= self._is_summit
        rows, columns = self._rows[shown], self._columns[shown]
        numbers = (columns, rows, self._survey.heights[rows, columns], self._is_summit[shown])
        labels = []
        for column, row, height, is_summit in zip(
            *(part.tolist() for part in numbers), strict=True
        ):
            too_high = hazard_above is not None and height > hazard_above
            style = _DANGER if too_high else self._summit if is_summit else self._spot
            labels.append((str(height), style, column + 0.5, row + 0.5))
        for name, style, x, y in self._names:
            if abs(x - camera.x) < across + 8 and abs(y - camera.y) < down:
                labels.append((name, style, x, y))
        return labels


def _most(values: NDArray[Any], reach: int) -> NDArray[Any]:
    """The greatest value within `reach` spaces of each."""
    for _ in range(2):
        padded = np.pad(values, ((reach, reach), (0, 0)))
        shifts = [padded[step : step + len(values)] for step in range(2 * reach + 1)]
        values = reduce(np.maximum, shifts).T
    return values
