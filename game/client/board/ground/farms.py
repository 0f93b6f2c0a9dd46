"""Patchworks of fields on the lowland."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.client.board.ground.relief import Relief
from game.client.board.ground.scenery import Farms
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import Window, length
from game.client.paint.fields import Field, from_surface, mix, smoothstep

_SMALLEST_FIELDS = 16  # The least density at which fields are drawn.
_SPACING = 6
_HIGHEST_FIELD = 4.6
_TOWN_RADIUS = 1.15


class _Farm(NamedTuple):
    x: float
    y: float
    radius: float
    seed: str


def _farms(survey: Survey, window: Window) -> Iterator[_Farm]:
    """At most one to each square of a wide grid, and more often where a town is near."""
    if window.density < _SMALLEST_FIELDS:
        return
    style = survey.scenery.farms
    for row in range(int(window.top // _SPACING) - 1, int(window.bottom // _SPACING) + 2):
        for column in range(int(window.left // _SPACING) - 1, int(window.right // _SPACING) + 2):
            dice = Random(seed := f"{column} {row}")
            x = (column + 0.5 * (row % 2) + dice.uniform(0.15, 0.35)) * _SPACING
            y = (row + dice.uniform(0.4, 0.6)) * _SPACING
            radius = dice.uniform(2.1, 2.8) * style.size
            has_market = any(math.hypot(town.x - x, town.y - y) < 5.5 for town in survey.towns)
            wanted = dice.random() < (style.near_towns if has_market else style.elsewhere)
            wanted &= window.is_near(x, y, radius + 1)
            if wanted and (dice.random() >= style.thirst or _has_water(survey, x, y)):
                yield _Farm(x, y, radius, seed)


def _has_water(survey: Survey, x: float, y: float) -> bool:
    around = np.arange(-2, 3)
    return not survey.block(int(x) + around, int(y) + around).all()


def clearings(relief: Relief) -> Field:
    """Positive where farms and towns have felled the woods."""
    window = relief.window
    x, y = window.points
    cleared = np.zeros_like(relief.height)
    for farm in _farms(relief.survey, window):
        cleared += smoothstep(farm.radius + 0.7, farm.radius - 0.5, length(x - farm.x, y - farm.y))
    cleared *= smoothstep(_HIGHEST_FIELD + 0.6, _HIGHEST_FIELD - 0.2, relief.height)
    if window.density >= _SMALLEST_FIELDS:
        for town in relief.survey.towns:
            if window.is_near(town.x, town.y, 2):
                cleared += smoothstep(2, _TOWN_RADIUS, length(x - town.x, y - town.y))
    return cleared * 1.5


def paint_fields(colour: Field, window: Window, relief: Relief) -> Field:
    farms = list(_farms(relief.survey, window))
    if not farms:
        return colour
    arable = (relief.inland > 0.3) & (relief.height < _HIGHEST_FIELD) & (relief.ruggedness < 0.25)
    x, y = relief.window.points
    for town in relief.survey.towns:
        if relief.window.is_near(town.x, town.y, _TOWN_RADIUS):
            arable &= length(x - town.x, y - town.y) > _TOWN_RADIUS
    soil = arable.astype(np.float32)
    shapes = "".join(
        shape
        for farm in farms
        for corners, shape in _fields(farm, window, relief.scenery.farms)
        if relief.window.sample(soil, corners.real, corners.imag).min() > 0.5
    )
    return mix(colour, *from_surface(window.drawing(shapes))) if shapes else colour


def _fields(farm: _Farm, window: Window, style: Farms) -> Iterator[tuple[np.ndarray, str]]:
    """The corners, as complex numbers, and the SVG of each field that may show in the window."""
    dice = Random(farm.seed + " fields")
    bearing = dice.choice((-1, 1)) * dice.uniform(12, 40)
    turn = np.exp(1j * math.radians(bearing))
    down = -farm.radius
    while down < farm.radius:
        depth, across = dice.uniform(0.29, 0.48) * style.size, -farm.radius - dice.random() * 0.4
        while across < farm.radius:
            width = dice.uniform(0.35, 0.8) * style.size
            middle = complex(across + width / 2, down + depth / 2)
            sown = abs(middle) < farm.radius * dice.uniform(0.7, 1) and dice.random() < 0.88
            crop, angle = dice.choice(style.crops), bearing + dice.uniform(-2.5, 2.5)
            centre = complex(farm.x, farm.y) + middle * turn
            if sown and window.is_near(centre.real, centre.imag, 0.6):
                diagonals = np.array([complex(width, depth), complex(width, -depth)]) * turn / 2
                shape = _field(width * 100, depth * 100, crop, style.hedge, window.density > 32)
                place = f"translate({centre.real * 100} {centre.imag * 100}) rotate({angle})"
                corners = centre + np.concatenate([diagonals, -diagonals])
                yield corners, f'<g transform="{place}">{shape}</g>'
            across += width
        down += depth


def _field(width: float, depth: float, crop: str, hedge: str, furrowed: bool) -> str:
    shape = (
        f'<rect x="{-width / 2}" y="{-depth / 2}" width="{width}" height="{depth}" fill="{crop}" '
        f'fill-opacity="0.64" stroke="{hedge}" stroke-width="2.4" stroke-opacity="0.42"/>'
    )
    if not furrowed:
        return shape
    rows = range(round(5 - depth / 2), round(depth / 2 - 2), 6)
    furrows = "".join(f"M{2 - width / 2} {y}h{width - 4}" for y in rows)
    return f'{shape}<path d="{furrows}" stroke="{hedge}" stroke-width="1.3" opacity="0.2"/>'
