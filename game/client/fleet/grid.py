"""The hexes, drawn over the ground."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import repeat
from math import sqrt

import numpy as np
import pygame

from game.client.board.camera import Camera
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.rules.fleet.board import Board, Hex

_CORNER = 1 / sqrt(3)  # spaces from a hex's middle
_FINEST = 20  # pixels to a hex, below which the grid would be only noise
HIGH = f'fill="{p.HAZARD_DARK}" fill-opacity=".42" stroke="{p.HAZARD_LIGHT}" stroke-opacity=".85"'
REACHED = f'fill="{p.PLAN}" fill-opacity=".38" stroke="#dff3ff" stroke-opacity=".9"'
OCCUPIED = 'fill="#ffffff" fill-opacity=".3" stroke="#ffffff"'


@lru_cache(maxsize=24)
def _hexagon(zoom: int, turned: float, paint: str) -> pygame.Surface:
    half = round(zoom * _CORNER) + 2
    corners = (
        shapes.polar((half, half), zoom * _CORNER * 0.93, turned + 30 + 60 * n) for n in range(6)
    )
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    shape = f'<polygon points="{points}" {paint} stroke-width="{max(1, zoom / 45):.1f}"/>'
    return art.rasterised(shape, (2 * half,) * 2)


@lru_cache(maxsize=8)
def _corner(zoom: int, turned: float) -> pygame.Surface:
    """Where three hexes meet. Marks at the corners alone are much quicker than whole lines."""
    half = max(3, min(9, zoom // 7)) + 1
    arms = (shapes.polar((half, half), half - 1, turned + 120 * n) for n in range(3))
    path = "".join(f"M{half} {half}L{x:.1f} {y:.1f}" for x, y in arms)
    lines = (("#0b2a3c", 2.6, 0.22), ("#ffffff", 1.1, 0.5))
    shape = "".join(
        f'<path d="{path}" stroke="{ink}" stroke-width="{wide}" opacity="{alpha}"/>'
        for ink, wide, alpha in lines
    )
    return art.rasterised(shape, (2 * half,) * 2)


def _stamp(
    screen: pygame.Surface, camera: Camera, picture: pygame.Surface, places: np.ndarray
) -> None:
    corners = places * camera.zoom + camera.to_screen(0, 0) - picture.width / 2
    seen = ((corners > -picture.width) & (corners < camera.size)).all(1)
    screen.fblits(zip(repeat(picture), corners[seen].round().tolist()))


def shade(
    screen: pygame.Surface, camera: Camera, board: Board, hexes: Iterable[Hex], paint: str
) -> None:
    if centres := list(map(board.centre, hexes)):
        _stamp(
            screen, camera, _hexagon(round(camera.zoom), board.degrees(0), paint), np.array(centres)
        )


@lru_cache(maxsize=2)
def _centres(board: Board) -> tuple[np.ndarray, np.ndarray]:
    """Of the open hexes, and of the high ones."""
    rows = board.hexes.rows
    every = [
        board.hexes.axial(column, row) for row in range(len(rows)) for column in range(len(rows[0]))
    ]
    centres, high = (
        np.array(list(map(board.centre, every))),
        np.array(list(map(board.is_high, every))),
    )
    return centres[~high], centres[high]


def draw_grid(screen: pygame.Surface, camera: Camera, board: Board, ruled: bool) -> None:
    """The ground of a hexagonal map is `ruled` already."""
    (level, high), zoom, turned = _centres(board), round(camera.zoom), board.degrees(0)
    _stamp(screen, camera, _hexagon(zoom, turned, HIGH), high)
    for way in (turned + 90, turned + 270) if zoom >= _FINEST and not ruled else ():
        _stamp(screen, camera, _corner(zoom, way % 120), level + shapes.polar((0, 0), _CORNER, way))
