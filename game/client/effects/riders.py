"""Something small that travels from one point to another, such as a hand along a line."""

from dataclasses import dataclass
from math import sin

import pygame

from game.client.board.camera import Camera, Point
from game.client.paint import art
from game.client.paint.palette import Livery


@dataclass(slots=True)
class Rider:
    picture: str
    size: Point  # in spaces
    livery: Livery
    start: Point
    end: Point
    seconds: float
    share: float = 0

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        at = pygame.Vector2(self.start).lerp(self.end, min(1, self.share))
        at.y += 0 if calm else sin(self.share * 20) / 40
        wide, high = (max(4, round(side * camera.zoom / 2) * 2) for side in self.size)
        sprite = art.picture(self.picture, (wide, high), self.livery)
        screen.blit(sprite, sprite.get_rect(center=camera.to_screen(at.x, at.y)))
