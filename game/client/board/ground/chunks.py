"""How the painted map is cut into square chunks, at several densities."""

import math
from typing import NamedTuple

from game.client.board.camera import Camera
from game.client.board.ground.painter import MARGIN
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import Window

DENSITIES = (16, 32, 64, 128)  # pixels to a space
CHUNK_PIXELS = 384

_MOST_ENLARGEMENT = 1.25
_FINEST_SPAN = CHUNK_PIXELS // DENSITIES[-1]


class Chunk(NamedTuple):
    density: int
    column: int
    row: int

    def parent(self) -> Chunk:
        return Chunk(self.density // 2, self.column // 2, self.row // 2)


def density_for(zoom: float) -> int:
    return next((d for d in DENSITIES if d * _MOST_ENLARGEMENT >= zoom), DENSITIES[-1])


class Atlas:
    """The chunks of one map. They start MARGIN spaces beyond its north-west corner."""

    def __init__(self, survey: Survey) -> None:
        self.width, self.height = (
            math.ceil((side + 2 * MARGIN) / _FINEST_SPAN) * _FINEST_SPAN
            for side in (survey.width, survey.height)
        )

    def bounds(self, chunk: Chunk) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in spaces."""
        span = CHUNK_PIXELS // chunk.density
        left, top = chunk.column * span, chunk.row * span
        right, bottom = min(left + span, self.width), min(top + span, self.height)
        return left - MARGIN, top - MARGIN, right - MARGIN, bottom - MARGIN

    def window(self, chunk: Chunk) -> Window:
        left, top, right, bottom = self.bounds(chunk)
        density = chunk.density
        return Window(left, top, density, (right - left) * density, (bottom - top) * density)

    def whole(self, density: float) -> Window:
        columns, rows = round(self.width * density), round(self.height * density)
        return Window(-MARGIN, -MARGIN, density, columns, rows)

    def every(self, density: int) -> list[Chunk]:
        span = CHUNK_PIXELS // density
        columns, rows = math.ceil(self.width / span), math.ceil(self.height / span)
        return [Chunk(density, column, row) for row in range(rows) for column in range(columns)]

    def in_view(self, camera: Camera, density: int, spread: float = 1) -> list[Chunk]:
        """Those on a screen `spread` times as wide and high as the camera's."""
        span = CHUNK_PIXELS // density

        def crossed(middle: float, pixels: int, extent: int) -> range:
            reach = (pixels * spread / 2 + 1) / camera.zoom
            start, end = max(0, middle + MARGIN - reach), min(extent, middle + MARGIN + reach)
            return range(int(start // span), math.ceil(end / span) if start < end else 0)

        columns = crossed(camera.x, camera.size[0], self.width)
        rows = crossed(camera.y, camera.size[1], self.height)
        return [Chunk(density, column, row) for row in rows for column in columns]


def nearest_first(chunks: list[Chunk], x: float, y: float) -> list[Chunk]:
    def distance(chunk: Chunk) -> float:
        span = CHUNK_PIXELS / chunk.density
        east, south = (chunk.column + 0.5) * span, (chunk.row + 0.5) * span
        return math.hypot(east - MARGIN - x, south - MARGIN - y)

    return sorted(chunks, key=distance)
