"""Something small that travels from one point to another, such as a hand or a torpedo."""

from dataclasses import dataclass
from math import sin

import pygame

from game.client.board.camera import Camera, Point
from game.client.paint import art
from game.client.paint.palette import Livery

TORPEDO = (1.05, 0.35)


@dataclass(slots=True)
class Rider:
    picture: str
    size: Point  # in spaces
    livery: Livery
    start: Point
    end: Point
    seconds: float
    degrees: float = 90  # the way that the right of its picture points
    share: float = 0

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        at = pygame.Vector2(self.start).lerp(self.end, min(1, self.share))
        at.y += 0 if calm else sin(self.share * 20) / 40
        sprite = turned(self.picture, self.size, self.livery, self.degrees, camera.zoom)
        screen.blit(sprite, sprite.get_rect(center=camera.to_screen(at.x, at.y)))


def turned(name: str, size: Point, livery: Livery, degrees: float, zoom: float) -> pygame.Surface:
    wide, high = (max(4, round(side * zoom / 2) * 2) for side in size)
    sprite = art.picture(name, (wide, high), livery)
    return sprite if degrees == 90 else pygame.transform.rotozoom(sprite, 90 - degrees, 1)
