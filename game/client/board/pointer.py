"""Pressing on the map to choose a place, and dragging from there to choose a heading."""

from collections.abc import Callable
from math import dist

import pygame

from game.client.board.camera import Camera, Point
from game.client.paint.shapes import direction
from game.client.widgets.hud import Hud

_DRAG = 22  # design units that the mouse must travel before a press is a drag


class Pointer:
    def __init__(self, point_at: Callable[[Point], None], face: Callable[[float], None]) -> None:
        self._point_at, self._face = point_at, face
        self._pressed: tuple[int, int] | None = None

    def handle(self, event: pygame.Event, camera: Camera, hud: Hud) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed = event.pos
            self._point_at(camera.to_map(*event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pressed = None
        elif event.type == pygame.MOUSEMOTION and self._pressed:
            if dist(event.pos, self._pressed) > _DRAG * hud.scale:
                self._face(direction(self._pressed, event.pos))
        else:
            return False
        return True
