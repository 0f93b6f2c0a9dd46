"""Walnut panels in brass frames, and parchment."""

from fnmatch import fnmatchcase
from functools import cache, lru_cache

import numpy as np
import pygame

from game.client.paint import art, fields, shapes
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Box, Canvas

BRASS = ("#f6e0a0", "#c99e4e", "#85602a", "#b48a42")
GOLD = ("#fbe7a8", "#dcae55", "#a87a30")


@cache
def _walnut() -> pygame.Surface:
    width, height = 320, 240  # Stretched lengthwise in use, as grain is.
    grain = sum(
        fields.noise(fields.span(width, long), fields.span(height, thick), seed) * strength
        for seed, (long, thick, strength) in enumerate(
            ((90, 4, 0.1), (25, 1.4, 0.09), (120, 30, 0.12))
        )
    )
    shade = 1.1 + grain - np.linspace(0, 0.25, height)[:, None]
    colour = (fields.rgb(p.WALNUT) * shade[..., None]).astype(np.float32)
    return fields.to_surface(colour, np.ones((height, width), np.float32))


@cache
def _parchment() -> pygame.Surface:
    width, height = 320, 200
    mottle = fields.fractal(fields.span(width, 45), fields.span(height, 45), 7, 5, 0.62)
    rows, columns = np.mgrid[:height, :width]
    edge = np.minimum(np.minimum(columns, width - columns), np.minimum(rows, height - rows))
    age = np.clip(np.exp(-edge / 7) * (0.5 + mottle * 0.15), 0, 1)
    colour = fields.mix(fields.rgb(p.PARCHMENT) + mottle[..., None] * 4, fields.rgb("#b08f58"), age)
    return fields.to_surface(colour, np.ones((height, width), np.float32))


@lru_cache(maxsize=12)
def _sheet(size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_parchment(), size).convert()


@lru_cache(maxsize=16)
def _board(width: float, height: float, scale: float) -> pygame.Surface:
    canvas = Canvas(width, height, scale)
    inside = canvas.pixels((4, 4, width - 8, height - 8))
    grain = _walnut().subsurface(0, 0, _walnut().width, min(_walnut().height, round(height)))
    canvas.surface.blit(pygame.transform.smoothscale(grain, inside.size), inside)
    # A frame is the same all along its sides, so a small one is drawn and stretched.
    small = Canvas(_FRAME, _FRAME, scale)
    small.plaque((0, 0, _FRAME, _FRAME), None, "#120b06", 9, 2)
    small.plaque((4, 4, _FRAME - 8, _FRAME - 8), None, "#120b06", 5, 2)
    small.plaque((1.5, 1.5, _FRAME - 3, _FRAME - 3), None, p.BRASS, 7.5, 2.8)
    _stretch_border(small.surface, canvas.surface)
    side = round(min(24, height / 3) * scale)
    corner = art.picture("ui/corner", (side, side))
    frame = canvas.surface.get_rect().inflate(-round(4 * scale), -round(4 * scale))
    for name in ("topleft", "topright", "bottomleft", "bottomright"):
        piece = pygame.transform.flip(corner, "right" in name, "bottom" in name)
        canvas.surface.blit(piece, piece.get_rect(**{name: getattr(frame, name)}))
    return canvas.surface


_FRAME = 32


def _stretch_border(small: pygame.Surface, large: pygame.Surface) -> None:
    cut = small.width // 2 - 1

    def thirds(length: int) -> tuple[tuple[int, int], ...]:
        return (0, cut), (cut, length - 2 * cut), (length - cut, cut)

    for column, ((x, wide), (to_x, to_wide)) in enumerate(
        zip(thirds(small.width), thirds(large.width), strict=True)
    ):
        for row, ((y, high), (to_y, to_high)) in enumerate(
            zip(thirds(small.height), thirds(large.height), strict=True)
        ):
            if (column, row) != (1, 1):
                piece = small.subsurface(x, y, wide, high)
                large.blit(pygame.transform.scale(piece, (to_wide, to_high)), (to_x, to_y))


def panel(width: float, height: float, scale: float) -> Canvas:
    canvas = Canvas(width, height, scale)
    canvas.surface, canvas.solid = _board(width, height, scale).copy(), True
    return canvas


@lru_cache(maxsize=1)
def cut_down(whole: Canvas, patterns: tuple[str, ...]) -> Canvas | None:
    """Just enough of a panel for the controls whose names match. None if none does."""
    kept = [
        spot for spot in whole.hotspots if any(fnmatchcase(spot.name, each) for each in patterns)
    ]
    if not kept:
        return None
    margin, span = round(20 * whole.scale), kept[0].rect.unionall([spot.rect for spot in kept])
    span = span.inflate(2 * margin, 2 * margin)
    canvas = panel(span.width // whole.scale, span.height // whole.scale, whole.scale)
    board = _board(whole.width, whole.height, whole.scale)
    for spot in kept:
        piece = whole.surface.subsurface(spot.rect).copy()
        # Its own wood would show as a patch.
        wood = pygame.mask.from_threshold(piece, 0, (1, 1, 1, 255), board.subsurface(spot.rect))
        wood.to_surface(piece, setcolor=(0, 0, 0, 0), unsetcolor=None)
        canvas.surface.blit(piece, spot.rect.move(-span.x, -span.y))
        canvas.hotspots.append(spot._replace(rect=spot.rect.move(-span.x, -span.y)))
    return canvas


def parchment(canvas: Canvas, box: Box) -> None:
    rect = canvas.pixels(box)
    canvas.surface.blit(_sheet(rect.size), rect)
    pygame.draw.rect(canvas.surface, "#120b06", rect, 1)


def heading(canvas: Canvas, words: str, x: float, y: float, width: float) -> None:
    """On parchment, over whatever starts at `y`."""
    canvas.text(words, x, y - 22, 14, p.RED_INK, Face.BOLD)
    canvas.fill((x, y - 10, width, 1), "#a08a58")


def rule(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, "#6b4f28")


def tag(width: float, height: float, scale: float, edge: shapes.Fill, radius: float = 5) -> Canvas:
    """A dark label to lie over the map."""
    canvas = Canvas(width, height, scale)
    canvas.plaque((0, 0, width, height), p.NIGHT, edge, radius, 1.4)
    return canvas


@lru_cache(maxsize=1)
def _drape(size: tuple[int, int]) -> pygame.Surface:
    width, height = 480, 135
    folds = fields.fractal(fields.span(width, 11), fields.span(height, 400), 3, 2, 0.4)
    across, down = np.linspace(-1, 1, width), np.linspace(-0.6, 1, height)[:, None]
    light = (1 + folds * 0.38) * (1.05 - 0.4 * across**2 - 0.35 * down**2)
    colour = (fields.rgb("#4a1518") * light[..., None]).astype(np.float32)
    cloth = fields.to_surface(colour, np.ones((height, width), np.float32))
    return pygame.transform.smoothscale(cloth, size).convert()


def draw_drape(screen: pygame.Surface) -> None:
    screen.blit(_drape(screen.size), (0, 0))
