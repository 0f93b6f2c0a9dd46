"""Shades the area that a ship can reach, by the risk of flying there."""

from math import ceil, floor

import numpy as np
import pygame

from game.client.board.camera import Camera
from game.client.crewed.plan import Plan
from game.client.paint import fields
from game.client.paint import palette as p
from game.rules.crewed.banks import solid_to
from game.rules.crewed.plotting import risks, within_reach
from game.table.components import Pose

_GRAIN = 24  # pixels to a space, before it is scaled to the screen
_BLOB = 0.62  # spaces around each place that count as reached
# The most risk in each band, its colour, and how often it is striped, so as not to need colour.
BANDS = ((1.0, p.DARING, 6), (0.25, p.DAMAGED, 10), (0.0, p.PLAN, 0))


class Reach:
    def __init__(self, plan: Plan) -> None:
        view, start = plan.view, plan.view.get(plan.ship, Pose)
        options = within_reach(plan.manned, plan.ship, plan.means, plan.climb)
        xs, ys = options.ends(start)
        self._corner = xs.min(initial=start.x) - 1.5, ys.min(initial=start.y) - 1.5
        self._span = (
            ceil(xs.max(initial=start.x) + 1.5 - self._corner[0]),
            ceil(ys.max(initial=start.y) + 1.5 - self._corner[1]),
        )
        size, risk = (
            (self._span[0] * _GRAIN, self._span[1] * _GRAIN),
            risks(plan.manned, plan.ship, options),
        )
        # Overspeed is a risk of its own, and so is counting on an overcharge.
        risk[options.power > plan.means.power - plan.means.hoped] += 0.01
        risk[options.spaces > view.design(plan.ship).overspeed] = 1
        places = np.stack([xs - self._corner[0], ys - self._corner[1]], 1) * _GRAIN
        terrain, altitude = view.setup.terrain, start.altitude + plan.climb
        for bank in solid_to(view, plan.ship):
            if bank.floor <= altitude <= bank.ceiling:
                risk[bank.depth_at(xs, ys) >= 0] = 1
        clear = np.array(
            [
                terrain.elevation(x, y) <= altitude or not view.design(plan.ship).flies
                for x, y in zip(xs.tolist(), ys.tolist(), strict=True)
            ],
            bool,
        )
        left, top = map(floor, self._corner)
        hills = [
            pygame.Rect(
                (x - self._corner[0]) * _GRAIN, (y - self._corner[1]) * _GRAIN, _GRAIN, _GRAIN
            )
            for x in range(left, left + self._span[0] + 1)
            for y in range(top, top + self._span[1] + 1)
            if view.design(plan.ship).flies and terrain.elevation(x + 0.5, y + 0.5) > altitude
        ]
        self._picture = _paint(size, places[clear].round().astype(int), risk[clear], hills)
        self._scaled: tuple[float, bool, pygame.Surface] | None = None

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        if self._scaled is None or self._scaled[:2] != (camera.zoom, True):
            # Rough while the zoom is changing, and smooth once it rests.
            rested = self._scaled is None or self._scaled[0] == camera.zoom
            scale = pygame.transform.smoothscale if rested else pygame.transform.scale
            size = round(self._span[0] * camera.zoom), round(self._span[1] * camera.zoom)
            self._scaled = camera.zoom, rested, scale(self._picture, size)
        screen.blit(self._scaled[2], camera.to_screen(*self._corner))


def _paint(
    size: tuple[int, int], places: np.ndarray, risk: np.ndarray, hills: list[pygame.Rect]
) -> pygame.Surface:
    # Each band's blobs go in one colour channel, so one blur rounds them all.
    blobs = pygame.Surface(size)
    for x, y, band in _least_risky_last(places, risk):
        pygame.draw.circle(blobs, (255, 255 * (band > 0), 255 * (band > 1)), (x, y), _BLOB * _GRAIN)
    for hill in hills:
        pygame.draw.rect(blobs, 0, hill)
    for _ in range(2):
        blobs = pygame.transform.box_blur(blobs, _GRAIN // 4)
    cover = pygame.surfarray.array3d(blobs).T.astype(np.float32)
    # So blurred, an edge rises at a known rate, which gives the pixels to it.
    depth = (cover - 120) / (510 / _GRAIN)
    rows, columns = np.ogrid[: size[1], : size[0]]
    picture = pygame.Surface(size, pygame.SRCALPHA)
    for band, (_, colour, every) in enumerate(BANDS):
        alone = np.clip(-depth[band + 1] - 1, 0, 1) if band + 1 < len(BANDS) else 1
        if not (area := np.clip(depth[band] + 0.5, 0, 1) * alone).any():
            continue
        stripes = ((columns - rows) % every < 2) * np.float32(0.36) if every else 0.17
        rim = np.clip(1 - abs(depth[band]) / 0.9, 0, 1) * alone
        shade = np.clip(1 - abs(depth[band] + 1) / 0.9, 0, 1) * alone
        picture.blit(fields.to_surface(fields.rgb("#0b2a3c"), shade * 0.55), (0, 0))
        picture.blit(
            fields.to_surface(fields.rgb(colour), area * (0.08 + stripes) + rim * 0.8), (0, 0)
        )
    return picture


def _least_risky_last(places: np.ndarray, risk: np.ndarray) -> list[list[int]]:
    band = sum(risk <= most for most, _, _ in BANDS) - 1
    rows = np.unique(np.column_stack([band, places]), axis=0)
    return list(rows[:, [1, 2, 0]].tolist())
