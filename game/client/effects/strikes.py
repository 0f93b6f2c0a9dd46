"""Jaws snapping shut, and claws raking, drawn large over whatever they strike."""

from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.client.board.camera import Camera, Point
from game.client.board.layers import groups
from game.client.paint import art
from game.content.ordnance import Bore

CLOSED = 0.4  # of its time, by when the blow has fallen

_STEPS = 6  # pictures until then
_GAPE = 42  # degrees that each jaw opens
_FADING = 0.7


@dataclass(slots=True)
class Strike:
    weapon: Bore
    at: Point
    degrees: float  # the way that the blow goes
    size: float  # in spaces
    seconds: float
    share: float = 0

    def draw(self, screen: pygame.Surface, camera: Camera, *, calm: bool) -> None:
        step = _STEPS if calm else min(_STEPS, 1 + int(self.share / CLOSED * _STEPS))
        pixels = round(self.size * camera.zoom / 8) * 8 + 8
        picture = _picture(self.weapon, step, round(self.degrees), pixels)
        picture = art.faded(picture, round(255 * min(1, (1 - self.share) / (1 - _FADING))))
        screen.blit(picture, picture.get_rect(center=camera.to_screen(*self.at)))


@lru_cache(maxsize=4)
def _picture(weapon: Bore, step: int, degrees: int, pixels: int) -> pygame.Surface:
    name, done = f"effects/{weapon}", step / _STEPS
    width, parts = art.drawing(name).width, groups(name)
    if weapon is Bore.JAWS:
        gape = _GAPE * (1 - done**2)
        moves = {
            "upper": f"rotate({-gape} {-width / 3} 0)",
            "lower": f"rotate({gape} {-width / 3} 0)",
        }
    else:
        moves = {"marks": f"translate({(done - 1) * width * 0.4}) scale({done} 1)"}
    markup = "".join(f'<g transform="{move}">{parts[part]}</g>' for part, move in moves.items())
    place = f"translate({pixels / 2} {pixels / 2}) rotate({degrees - 90}) scale({pixels / width})"
    return art.rasterised(markup, (pixels, pixels), place)
