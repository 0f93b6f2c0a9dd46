"""Forked lightning."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random

import pygame

from game.client.board.camera import Camera, Point

Fork = tuple[list[Point], float]  # its kinks, and its thickness beside the main stroke's

_SHORTEST_KINK = 0.22  # spaces
_LAYERS = (("#9690f4", 2.3), ("#d4d4ff", 1.4), ("#ffffff", 0.7))  # from its halo to its core


def _jagged(start: pygame.Vector2, end: pygame.Vector2, dice: Random) -> list[pygame.Vector2]:
    if start.distance_to(end) < _SHORTEST_KINK:
        return [start, end]
    kink = start.lerp(end, dice.uniform(0.4, 0.6))
    kink += (end - start).rotate(90) * dice.uniform(-0.2, 0.2)
    return _jagged(start, kink, dice)[:-1] + _jagged(kink, end, dice)


@lru_cache(maxsize=8)
def forks(start: Point, end: Point, seed: int) -> list[Fork]:
    dice = Random(seed)
    stroke = _jagged(pygame.Vector2(start), pygame.Vector2(end), dice)
    found = []
    for nth, share in enumerate((0.15, 0.35, 0.5, 0.7)):
        root, turn = stroke[int(share * len(stroke))], dice.uniform(25, 55) * (-1) ** nth
        tip = root + (stroke[-1] - stroke[0]).rotate(turn) * dice.uniform(0.15, 0.34)
        found.append((_jagged(root, tip, dice), 0.4))
    return [([(at.x, at.y) for at in kinks], thick) for kinks, thick in (*found, (stroke, 1))]


def draw_forks(
    screen: pygame.Surface, camera: Camera, strokes: Sequence[Fork], strength: float
) -> None:
    for kinks, thickness in strokes:
        points = [camera.to_screen(*kink) for kink in kinks]
        core = camera.zoom / 17 * thickness * strength
        for colour, width in _LAYERS if core > 1 else _LAYERS[1:2]:
            for start, end in pairwise(points):
                pygame.draw.aaline(screen, colour, start, end, max(1, round(core * width)))
