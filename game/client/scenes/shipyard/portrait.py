"""A design as she will look on the board, over a patch of sea."""

import pygame

from game.client.board.sprites import draw_shadow, draw_ship
from game.client.paint import palette as p
from game.client.widgets.canvas import Box, Canvas
from game.content.ships import Design

_EAST = 90  # so that her bow is to the right, as in the cutaway
_CLEARANCE = 0.6  # verts, for her shadow


def paint_sea(canvas: Canvas, box: Box, design: Design) -> None:
    shades = ("#27607a", "#17405a") if design.flies else ("#66783c", "#44562a")
    canvas.plaque(box, shades, "#120b06", 4, 1)


def paint_portrait(
    canvas: Canvas, box: Box, design: Design, most_zoom: float, side: int = 0
) -> None:
    """As large as fits the box, up to so many units a space."""
    zoom = min(most_zoom, box[2] / (design.length + 0.3), box[3] / (design.beam + 0.3))
    # Her shadow needs something opaque to fall on.
    rect = canvas.pixels(box).inflate(round(8 * canvas.scale), round(8 * canvas.scale))
    patch = pygame.Surface(rect.size)
    patch.blit(canvas.surface, (0, 0), rect)
    centre = patch.get_rect().center
    draw_shadow(patch, design, centre, _EAST, zoom * canvas.scale, _CLEARANCE)
    draw_ship(patch, design, p.LIVERIES[side], centre, _EAST, zoom * canvas.scale)
    canvas.surface.blit(patch, rect)
