"""A whole map in a menu, with its cloud and ships."""

from functools import lru_cache
from typing import NamedTuple, Self

import pygame
from msgspec.structs import replace

from game.client.board.camera import Point
from game.client.board.ground import thumbnail
from game.client.board.ground.billows import extent, paint_bank
from game.client.board.sprites import draw_ship
from game.client.paint.palette import Livery
from game.client.panels.chart_weather import from_above
from game.client.widgets.canvas import Box, Canvas
from game.content.ships import Design
from game.content.terrain import Terrain
from game.content.weather import Bank

_thumbnail = lru_cache(maxsize=4)(thumbnail)
_MOST_PAINTED = 12  # banks, which take 5 ms or more each
_FINEST_CLOUD = 12  # pixels a space
_LEAST_SHIP = 13  # design units a space, however large the map


class Chart(NamedTuple):
    terrain: Terrain
    left: float
    top: float
    space: float  # in design units

    @classmethod
    def within(cls, box: Box, terrain: Terrain) -> Self:
        x, y, wide, high = box
        space = min(wide / terrain.width, high / terrain.height)
        return cls(
            terrain,
            x + (wide - terrain.width * space) / 2,
            y + (high - terrain.height * space) / 2,
            space,
        )

    @classmethod
    def filling(cls, canvas: Canvas, terrain: Terrain, middle: Point | None = None) -> Self:
        """Cut to the canvas, around this point."""
        x, y = middle or (terrain.width / 2, terrain.height / 2)
        space = min(canvas.width, max(canvas.width / terrain.width, canvas.height / terrain.height))
        space = min(space, 2 * canvas.width / max(terrain.width, terrain.height))
        left = max(canvas.width - terrain.width * space, min(0, canvas.width / 2 - x * space))
        top = max(canvas.height - terrain.height * space, min(0, canvas.height / 2 - y * space))
        return cls(terrain, left, top, space)

    @property
    def box(self) -> Box:
        return (
            self.left,
            self.top,
            self.terrain.width * self.space,
            self.terrain.height * self.space,
        )

    def place(self, x: float, y: float) -> Point:
        return self.left + x * self.space, self.top + y * self.space

    def paint(self, canvas: Canvas) -> None:
        box, weather = self.box, self.terrain.weather
        canvas.paste(
            _thumbnail(replace(self.terrain, weather=None), canvas.pixels(box).size), *box[:2]
        )
        if weather and weather.banks:
            sky = _clouds if len(weather.banks) <= _MOST_PAINTED else from_above
            clouds = sky(weather.banks, canvas.pixels(box).size, self.space * canvas.scale)
            canvas.paste(clouds, *box[:2])

    def ship(
        self, canvas: Canvas, design: Design, livery: Livery, x: float, y: float, heading: int
    ) -> None:
        across, down = self.place(x, y)
        size = round(design.length * min(self.space, _LEAST_SHIP) * 0.6 + 12)
        canvas.drawing(
            (across - size / 2, down - size / 2, size, size),
            f'<circle cx="{size / 2}" cy="{size / 2}" r="{size / 2 - 1}" fill="{livery.dark}" '
            f'fill-opacity=".75" stroke="{livery.light}" stroke-width="1.6"/>',
        )
        zoom = max(self.space, _LEAST_SHIP * min(1, self.space / 8) ** 0.25) * canvas.scale
        draw_ship(
            canvas.surface,
            design,
            livery,
            (across * canvas.scale, down * canvas.scale),
            heading * 45,
            zoom,
        )


@lru_cache(maxsize=4)
def _clouds(banks: tuple[Bank, ...], size: tuple[int, int], density: float) -> pygame.Surface:
    sky = pygame.Surface(size, pygame.SRCALPHA)
    for nth, bank in enumerate(banks):
        place = pygame.Rect([round(n * density) for n in extent(bank).move(bank.x, bank.y)])
        picture = paint_bank(bank, nth, min(density, _FINEST_CLOUD))
        sky.blit(pygame.transform.smoothscale(picture, place.size), place)
    return sky
