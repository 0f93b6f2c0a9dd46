"""Houses, roads and piers. Points here are complex numbers, x + yj, in spaces."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from random import Random

import pygame

from game.client.board.ground.relief import Relief
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import Window
from game.client.paint.fields import Field
from game.content.terrain import Place

_SMALLEST_HOUSES = 16  # The least density at which towns are drawn.
_REACH = 6
_ROOFS = {
    "gabled": (
        '{walls} y="-5.6" height="11.2" fill="{shaded}"/>'
        '{walls} y="-5.6" height="5.6" fill="{sunlit}"/>'
    ),
    "flat": (
        '{walls} y="-6" height="12" fill="{shaded}" stroke="{sunlit}" stroke-width="2.2"/>'
        '<rect x="0.8" y="-2.8" width="4.4" height="4.4" fill="#4a3828" opacity="0.5"/>'
        '<rect x="0" y="-4" width="4.4" height="4.4" fill="{sunlit}"/>'
    ),
}
_BOAT = '<path d="M14 0Q2 8 -12 4.4V-4.4Q2 -8 14 0" fill="#e8dcc0" stroke="#3b2414"/>'


def build_towns(surface: pygame.Surface, window: Window, survey: Survey) -> None:
    if window.density >= _SMALLEST_HOUSES:
        near = [town for town in survey.towns if window.is_near(town.x, town.y, _REACH)]
        if near:
            surface.blit(window.drawing("".join(_town_shapes(survey, town) for town in near)))


@lru_cache(maxsize=32)
def _town_shapes(survey: Survey, town: Place) -> str:
    return _Town(survey, town).shapes()


class _Town:
    def __init__(self, survey: Survey, place: Place) -> None:
        side = (2 * (_REACH - 2) + 1) * _SMALLEST_HOUSES
        left, top = int(place.x) - _REACH + 2, int(place.y) - _REACH + 2
        around = Window(left, top, _SMALLEST_HOUSES, side, side)
        self.relief = Relief(survey, around)
        self.style = survey.scenery.towns
        self.dice = Random(place.name)
        self.centre = complex(place.x, place.y)
        compass = [cmath.rect(1, math.tau * step / 24) for step in range(24)]
        wet = sum(way for way in compass if self._at(self.relief.inland, self.centre + way) < 0)
        self.seaward = cmath.rect(1, cmath.phase(wet) if wet else self.dice.uniform(0, math.tau))

    def _at(self, field: Field, point: complex) -> float:
        return float(self.relief.window.sample(field, point.real, point.imag))

    def shapes(self) -> str:
        roads = [self._road(-self.seaward * cmath.rect(1, turn)) for turn in (-0.9, 0.1, 1)]
        return "".join(
            [*(shape for road in roads for shape in road), *self._piers(), *self._houses()]
        )

    def _road(self, heading: complex) -> Iterator[str]:
        """Wanders inland by the easiest way, and fades out."""
        point, bend, steps = self.centre, 0.0, 40
        for step in range(steps):
            bend = bend * 0.7 + self.dice.uniform(-0.14, 0.14)
            here = self._at(self.relief.rounded, point)
            _, turn = min(
                (abs(self._at(self.relief.rounded, ahead) - max(here, 1.5)) + abs(turn) / 4, turn)
                for turn in (-0.15, 0, 0.15)
                for ahead in [point + heading * cmath.rect(0.4, turn)]
            )
            heading *= cmath.rect(1, bend + turn)
            if self._at(self.relief.inland, point + heading * 0.12) < 0.1 or here > 6:
                return
            opacity = 0.55 * min(1, (steps - step) / 12)
            paint = f'stroke="{self.style.road}" stroke-width="3.6" opacity="{opacity}"'
            yield _placed(f'<path d="M0 0h12" {paint}/>', point, heading)
            point += heading * 0.12

    def _piers(self) -> Iterator[str]:
        for along in (-0.45, 0, 0.42):
            start = self.centre + self.seaward * complex(-0.4, along)
            walk = [start + self.seaward * step * 0.04 for step in range(45)]
            dry = [self._at(self.relief.inland, point) > 0.02 for point in walk]
            if not dry[0] or all(dry):
                continue
            foot, reach = walk[dry.index(False)], self.dice.uniform(34, 50)
            deck = f'<path d="M-8 0H{reach}" stroke-width="6" stroke='
            boat = f'<g transform="translate({reach - 12} 11)">{_BOAT}</g>'
            yield _placed(f'{deck}"#0b2028" opacity="0.4"/>', foot + 0.03 + 0.03j, self.seaward)
            yield _placed(f'{deck}"#a88c5e"/>{boat}', foot, self.seaward)

    def _houses(self) -> Iterator[str]:
        for street in range(-6, 5):
            for plot in range(-6, 7):
                jitter = complex(self.dice.uniform(-0.03, 0.03), self.dice.uniform(-0.03, 0.03))
                offset = complex(street * 0.19, (plot + 0.3 * street % 1) * 0.2) + jitter
                point = self.centre + offset * self.seaward
                built = self.dice.random() < 1.5 - abs(offset) * 1.2
                if built and self._at(self.relief.inland, point) > 0.12:
                    yield self._house(point, self.seaward * self.dice.choice((1, 1j, 1j)))

    def _house(self, point: complex, ridge: complex) -> str:
        half = self.dice.uniform(6, 9)
        sunlit, shaded = self.dice.choice(self.style.roofs)
        if ridge.real < ridge.imag:  # Keeps the sunlit slope to the north-west.
            ridge = -ridge
        walls = f'<rect x="{-half}" width="{2 * half}"'
        shadow = f'{walls} y="-6" height="12" fill="#14201c" opacity="0.5"/>'
        roof = _ROOFS[self.style.house].format(walls=walls, sunlit=sunlit, shaded=shaded)
        return _placed(shadow, point + 0.035 + 0.035j, ridge) + _placed(roof, point, ridge)


def _placed(shape: str, point: complex, facing: complex) -> str:
    angle = math.degrees(cmath.phase(facing))
    place = f"translate({point.real * 100:.1f} {point.imag * 100:.1f}) rotate({angle:.1f})"
    return f'<g transform="{place}">{shape}</g>'
