"""The minimap, and beside it the sky seen from the south."""

from functools import lru_cache, partial
from math import dist

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.board.ground import thumbnail
from game.client.kit import Decider
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.paint.palette import Livery
from game.client.paint.text import Face
from game.client.panels import chart_weather
from game.client.theatre import Theatre
from game.client.widgets.canvas import RIGHT, Box, Canvas
from game.client.widgets.controls import button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.ships import Design, Silhouette
from game.content.terrain import CEILING, Terrain
from game.rules import ruleset_for

_WIDTH, _HEIGHT = 392, 132
_MAP, _SKY = (14, 12, 146, 108), (184, 12, 194, 108)
_FOLD = (_WIDTH - 38, 13, 23, 18)
_SEA_LEVEL, _HEADROOM = 4, 7  # design units below altitude 0, and above the ceiling
_STRIPS = 48
_FANNED = 7  # design units between two ships, at the least
_LEAST_SPAN = 16  # spaces across the side view
_NEARBY = 4  # spaces north or south of the ships

_thumbnail = lru_cache(maxsize=2)(thumbnail)


def _map_box(terrain: Terrain) -> Box:
    x, y, wide, high = _MAP
    density = min(wide / terrain.width, high / terrain.height)
    across, down = terrain.width * density, terrain.height * density
    return x + (wide - across) / 2, y + (high - down) / 2, across, down


def _level(altitude: float) -> float:
    return _SKY[1] + _SKY[3] - _SEA_LEVEL - altitude / CEILING * (_SKY[3] - _SEA_LEVEL - _HEADROOM)


class Charts:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre, self._terrain = theatre, theatre.sitting.setup.terrain
        self._open, self._sky = True, ruleset_for(theatre.sitting.setup).in_full

    def _fold(self) -> None:
        self._open = not self._open

    def _look_at(self, across: float, down: float) -> None:
        self._theatre.rig.look_at(across * self._terrain.width, down * self._terrain.height)

    def show(self, hud: Hud, top: float, decider: Decider | None) -> None:
        name = "charts" if self._open else "folded charts"
        hud.show(name, None, partial(self._paint, hud.scale), "topright", hud.width - 10, top)
        if self._open:
            hud.enliven(partial(self._draw, hud.scale, decider.hazard_above() if decider else None))

    def _paint(self, scale: float) -> Canvas:
        width = _WIDTH if self._sky else _MAP[2] + 58
        canvas = panel(width, _HEIGHT, scale) if self._open else Canvas(44, 26, scale)
        if self._open:
            box = _map_box(self._terrain)
            canvas.paste(_thumbnail(self._terrain, canvas.pixels(box).size), *box[:2])
            canvas.slider(
                box, "Minimap", self._look_at, "The whole map\nClick or drag to look there."
            )
        if self._open and self._sky:
            canvas.plaque(_SKY, ("#27507c", "#7fb0cc"), "#120b06", 3, 1)
            for altitude in range(0, CEILING + 1, 5):
                canvas.fill((_SKY[0] + 1, _level(altitude), _SKY[2] - 2, 1), "#6f9cbe")
                canvas.text(
                    str(altitude), _SKY[0] - 4, _level(altitude), 12, p.DIM, Face.BOLD, RIGHT
                )
            tip = "Altitude, seen from the south\nDark ground is under the ships; pale, nearby."
            if heavens := self._theatre.heavens:
                tip += chart_weather.explained(heavens.outlook)
            canvas.hotspot(_SKY, "Altitude strip", tip=tip)
        icon, tip = (
            ("unfold", "Fold the charts away")
            if self._open
            else ("fold", "The minimap and altitudes")
        )
        box = (width - _WIDTH + _FOLD[0], *_FOLD[1:]) if self._open else (4, 0, 36, 26)
        button(canvas, box, "", self._fold, key=pygame.K_u, tip=tip, name="Charts", icon=icon)
        return canvas

    def _draw(self, scale: float, planned: int | None, page: pygame.Surface) -> None:
        camera, tokens = (
            self._theatre.rig.camera,
            list(self._theatre.playback.stage.flying().values()),
        )
        x, y, wide, high = (part * scale for part in _map_box(self._terrain))
        density = wide / self._terrain.width
        (west, north), (east, south) = camera.to_map(0, 0), camera.to_map(*camera.size)
        seen = pygame.Rect(
            x + west * density,
            y + north * density,
            (east - west) * density,
            (south - north) * density,
        )
        outlook = self._theatre.heavens.outlook if self._theatre.heavens else None
        if outlook and outlook.banks:
            size = round(wide), round(high)
            page.blit(chart_weather.from_above(outlook.banks, size, density), (x, y))
        pygame.draw.rect(page, p.TEXT, seen.clip(x, y, wide, high), max(1, round(scale)))
        for token in tokens:
            badge = art.badge(token.livery, round(11 * scale), False)
            page.blit(
                badge, badge.get_rect(center=(x + token.at[0] * density, y + token.at[1] * density))
            )
        if not (tokens and self._sky):
            return
        xs, ys = ([token.at[axis] for token in tokens] for axis in (0, 1))
        span = max(_LEAST_SPAN, max(xs) - min(xs) + 6)
        west, left, across = (
            (max(xs) + min(xs) - span) / 2,
            (_SKY[0] + 1) * scale,
            (_SKY[2] - 2) * scale / span,
        )
        places = tuple((round(x), round(y)) for x, y in zip(xs, ys, strict=True))
        skyline = _skyline(self._terrain, places, round(west), round(span), scale)
        page.blit(skyline, (left, _SKY[1] * scale))
        figures: list[tuple[pygame.Surface, pygame.Rect]] = []
        for token in sorted(tokens, key=lambda token: token.at[1]):
            profile = _profile(token.design, token.livery, token.degrees > 180, scale)
            centre = left + (token.at[0] - west) * across, _level(token.altitude) * scale
            box = profile.get_rect(center=centre)
            # Ships in one place are fanned out, so that each shows.
            while any(dist(box.center, other.center) < _FANNED * scale for _, other in figures):
                box.x += 1
            figures.append((profile, box))
        if outlook:
            strip = pygame.Rect(left, 0, skyline.width, page.height).clip(page.get_rect())
            area = pygame.FRect(west, min(ys), span, max(ys) - min(ys)).inflate(0, 2 * _NEARBY)
            fold = pygame.Rect([side * scale for side in _FOLD])
            taken = [rect.move(-left, 0) for rect in (fold, *(rect for _, rect in figures))]
            chart_weather.draw_from_the_south(
                page.subsurface(strip), outlook, area, _level, scale, taken
            )
        if planned is not None:
            level = _level(planned) * scale
            pygame.draw.line(page, p.PLAN, (left, level), (left + span * across, level))
        page.blits(figures)


@lru_cache(maxsize=48)
def _profile(design: Design, livery: Livery, westward: bool, scale: float) -> pygame.Surface:
    if design.monster:
        winged = "roc" if design.silhouette is Silhouette.ROC else "dragon"
        name, size = (
            winged if design.winged else "sky-serpent",
            (round(28 * scale), round(18 * scale)),
        )
        return pygame.transform.flip(
            art.picture(f"miniatures/{name}", size, livery), westward, False
        )
    body = (
        '<g stroke="#0d0a08" stroke-width=".9">'
        f'<path d="M1 1L5 4L1 7ZM8 7H15L14 10H9Z" fill="{livery.colour}"/>'
        f'<ellipse cx="12" cy="4" rx="9" ry="3.4" fill="{livery.skin}"/></g>'
        f'<path d="M12 1V7" stroke="{livery.band}" stroke-width="3"/>'
    )
    return pygame.transform.flip(shapes.drawing(body, 22, 11, scale), westward, False)


@lru_cache(maxsize=1)
def _heights(terrain: Terrain) -> NDArray[np.int64]:
    return np.array(terrain.rows)


@lru_cache(maxsize=1)
def _skyline(
    terrain: Terrain, ships: tuple[tuple[int, int], ...], west: int, span: int, scale: float
) -> pygame.Surface:
    canvas, (xs, ys) = Canvas(_SKY[2] - 2, _SKY[3] - 1, scale), np.array(ships).T
    along, (wide, high) = np.linspace(west, west + span, _STRIPS), canvas.surface.size
    columns = np.clip(along, 0, terrain.width - 1).astype(int)
    under = np.clip(ys[abs(along[:, None] - xs).argmin(1)], 0, terrain.height - 1)
    around = _heights(terrain)[max(0, ys.min() - _NEARBY) : max(0, ys.max()) + _NEARBY + 1, columns]
    for heights, colour in (
        (around.max(0, initial=0), "#7a9caa"),
        (_heights(terrain)[under, columns], "#3b4a30"),
    ):
        tops = [
            (n * wide / (_STRIPS - 1), (_level(height) - _SKY[1]) * scale)
            for n, height in enumerate(heights.tolist())
        ]
        pygame.draw.polygon(canvas.surface, colour, [*tops, (wide, high), (0, high)])
    return canvas.surface
