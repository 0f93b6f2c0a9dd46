"""Things that the rules move at a stroke, and that are shown to drift there."""

from collections.abc import Hashable
from math import exp

import pygame

from game.client.board.camera import Point

_BRISKNESS = 2.5


class Glides:
    def __init__(self) -> None:
        self._shown: dict[Hashable, pygame.Vector2] = {}
        self._goals: dict[Hashable, Point] = {}

    def place(self, name: Hashable, goal: Point) -> Point:
        """Where to draw it now. One that is not asked for between two updates is forgotten."""
        self._goals[name] = goal
        x, y = self._shown.setdefault(name, pygame.Vector2(goal))
        return x, y

    def update(self, seconds: float) -> None:
        share, goals, self._goals = 1 - exp(-_BRISKNESS * seconds), self._goals, {}
        self._shown = {name: self._shown[name].lerp(goal, share) for name, goal in goals.items()}
