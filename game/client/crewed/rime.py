"""The frost that lies on an iced ship."""

from functools import lru_cache
from math import sqrt
from random import Random

import pygame

from game.client.board.camera import Camera
from game.client.board.stage import Stage
from game.client.paint import art
from game.rules.crewed.ships import weathering
from game.table.state import View

_PATCHES = 2  # for each layer, and each space of her length
_WIDEST = 0.38  # spaces from the keel; beyond may be only sail or wing


@lru_cache(maxsize=32)
def _patches(length: float, beam: float, layers: int) -> list[tuple[float, float, float]]:
    """Each one's distance ahead and to starboard, and its size.

    It creeps aft along her flanks, and leaves her emblem to be seen.
    """
    dice, half, patches = Random(1), min(_WIDEST, beam * 0.32), []
    count = round(_PATCHES * length)
    for nth in range(count * layers):
        ahead = 0.95 - 1.9 * min(1, (nth + dice.random()) / count / 3)
        across = (-1) ** nth * dice.uniform(0.75, 1) * half * sqrt(1 - ahead**2)
        patches.append((ahead * length * 0.42, across, dice.choice((0.28, 0.34, 0.42))))
    return patches


def draw(screen: pygame.Surface, camera: Camera, view: View, stage: Stage) -> None:
    for ship, token in stage.flying().items() if view.setup.terrain.weather else ():
        layers = weathering(view, ship).ice
        if not layers or ship in view.hidden or token.appearance.burnt:
            continue
        for ahead, starboard, size in _patches(token.design.length, token.design.beam, layers):
            patch = art.picture("weather/rime", (max(4, round(size * camera.zoom / 3) * 3),) * 2)
            at = camera.to_screen(*token.along(ahead, starboard))
            screen.blit(patch, patch.get_rect(center=at))
