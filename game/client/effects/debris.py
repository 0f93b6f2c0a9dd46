"""Pieces of ship that tumble, knock each other aside and fall. pymunk moves them over the map."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import pygame
import pymunk

from game.client.board.camera import Camera, Point
from game.client.paint.shapes import polar

MOST_PIECES = 32

_STEP = 1 / 60  # fixed, so that the frame rate does not change where they land
_MOST_STEPS = 12
_GRAVITY = 7  # verts a second, each second
_OUT_OF_REACH = 2  # verts fallen, after which a piece passes under newer ones
_EDGE = "#1c120c"
# Corners in spaces, and a colour unless it is the ship's own.
_KINDS: tuple[tuple[list[Point], str | None], ...] = (
    ([(-0.13, -0.025), (0.1, -0.025), (0.14, 0.025), (-0.11, 0.025)], "#c08c50"),
    ([(-0.09, -0.06), (0.1, -0.04), (0.03, 0.02), (-0.03, 0.09)], None),
    ([(-0.09, -0.02), (0.09, -0.03), (0.06, 0.03), (-0.1, 0.02)], "#8a5c34"),
    ([(-0.05, -0.05), (0.06, -0.04), (0.05, 0.05), (-0.06, 0.03)], "#a9b1b9"),
)
_SCALE = [(-0.09, 0.0), (0.02, -0.04), (0.08, 0.0), (0.02, 0.04)], None  # or feather


@dataclass(slots=True)
class _Piece:
    body: pymunk.Body
    shape: pymunk.Poly
    corners: list[Point]
    colour: pygame.Color
    start: float  # its altitude then
    toss: float  # verts a second upwards
    tumble: float  # radians a second, end over end
    burning: bool
    age: float = 0

    @property
    def fallen(self) -> float:
        return self.age * (_GRAVITY * self.age / 2 - self.toss)


class Debris:
    def __init__(self, chance: random.Random, elevation: Callable[[float, float], int]) -> None:
        self._random, self._elevation = chance, elevation
        self.clear()

    def __len__(self) -> int:
        return len(self._pieces)

    def clear(self) -> None:
        self._space = pymunk.Space()
        self._space.damping = 0.3
        self._space.collision_slop = 0.005  # The default is wider than a plank.
        self._pieces: list[_Piece] = []
        self._owed = 0.0

    def add(
        self,
        at: Point,
        altitude: float,
        skin: str,
        speed: float,
        *,
        burning: bool,
        hull: bool = True,
    ) -> None:
        if len(self._pieces) == MOST_PIECES:
            self._remove(self._pieces[0])
        between, (corners, colour) = (
            self._random.uniform,
            self._random.choice(_KINDS) if hull else _SCALE,
        )
        size, degrees = between(0.7, 1.25), between(0, 360)
        corners = [(x * size, y * size) for x, y in corners]
        body = pymunk.Body()
        body.position, body.angle = polar(at, between(0.05, 0.25), degrees), between(0, math.tau)
        body.velocity = polar((0, 0), speed * between(0.4, 1), degrees + between(-50, 50))
        body.angular_velocity = between(-12, 12)
        shape = pymunk.Poly(body, corners)
        shape.density, shape.elasticity, shape.friction = 1, 0.7, 0.5
        self._space.add(body, shape)
        paint, toss, tumble = pygame.Color(colour or skin), between(0.5, 3), between(4, 11)
        self._pieces.append(_Piece(body, shape, corners, paint, altitude, toss, tumble, burning))

    def update(self, seconds: float) -> list[Point]:
        """Returns where pieces have landed."""
        if not self._pieces:
            return []
        steps, self._owed = divmod(self._owed + seconds, _STEP)
        for _ in range(min(_MOST_STEPS, int(steps))):
            self._space.step(_STEP)
        landed: list[Point] = []
        for piece in self._pieces.copy():
            piece.age += seconds
            x, y = piece.body.position
            if piece.start - piece.fallen < self._elevation(x, y):
                landed.append((x, y))
                self._remove(piece)
            elif piece.fallen > _OUT_OF_REACH:
                piece.shape.sensor = True
        return landed

    def alight(self) -> list[Point]:
        return [piece.body.position for piece in self._pieces if piece.burning]

    def _remove(self, piece: _Piece) -> None:
        self._space.remove(piece.body, piece.shape)
        self._pieces.remove(piece)

    def draw(self, screen: pygame.Surface, camera: Camera) -> None:
        for piece in self._pieces:
            x, y = camera.to_screen(*piece.body.position)
            size, angle = camera.zoom / (1 + piece.fallen / 9), piece.body.angle
            cos, sin = math.cos(angle) * size, math.sin(angle) * size
            facing = abs(math.cos(piece.age * piece.tumble))
            flat = 0.35 + 0.65 * facing
            corners = [
                (x + a * cos - b * flat * sin, y + a * sin + b * flat * cos)
                for a, b in piece.corners
            ]
            pygame.draw.polygon(screen, piece.colour.lerp(_EDGE, 0.5 - facing / 2), corners)
            pygame.draw.aalines(screen, _EDGE, True, corners)
