"""Paints any part of a map at any density."""

import math

import numpy as np
import pygame

from game.client.board.ground.land import paint_land
from game.client.board.ground.relief import Relief
from game.client.board.ground.sea import paint_sea
from game.client.board.ground.survey import Survey
from game.client.board.ground.towns import build_towns
from game.client.board.ground.window import Window, length
from game.client.board.ground.woods import SMALLEST_TREES, plant_trees, woodland
from game.client.paint.fields import Field, mix, rgb, smoothstep, to_surface
from game.content.hexes import BETWEEN_LINES, Hexes
from game.content.terrain import Terrain

VERSION = 4  # Raise it whenever the picture changes, so that cached chunks are painted again.
MARGIN = 3  # Spaces painted beyond the map's edge, over which the sea fades to OUTER_SEA.
OUTER_SEA = "#122c3b"

_THUMBNAIL_PIXELS = 44_000
_THUMBNAIL_DENSITY = 15  # Any denser, and fields, towns and waves make a small map slow.


def paint_board(survey: Survey, window: Window) -> pygame.Surface:
    """The landscape with its guide grid, and the sea darkened beyond the map's edge."""
    surface = _landscape(survey, window)
    if window.density >= 16 and survey.hexes:
        _rule_hexes(surface, window, survey.hexes)
    elif window.density >= 16:
        _rule_grid(surface, window)
    x, y = window.points
    east = np.maximum(abs(x - survey.width / 2) - survey.width / 2, 0)
    south = np.maximum(abs(y - survey.height / 2) - survey.height / 2, 0)
    if east.any() or south.any():
        beyond = length(east, south)
        gloom = (beyond > 0) * (0.55 + 0.45 * smoothstep(0, MARGIN - 0.5, beyond))
        surface.blit(to_surface(rgb(OUTER_SEA), gloom.astype(np.float32)))
    return surface


def thumbnail(terrain: Terrain, size: tuple[int, int]) -> pygame.Surface:
    """The whole map, with open sea filling whatever room is left."""
    zoom = max(1, min(size[0] / terrain.width, size[1] / terrain.height))
    shrink = min(
        1, math.sqrt(_THUMBNAIL_PIXELS / max(1, size[0] * size[1])), _THUMBNAIL_DENSITY / zoom
    )
    if terrain.artwork:  # Tiles are quick to paint at any size.
        shrink = 1
    columns, rows = (max(2, round(side * shrink)) for side in size)
    density = min(columns / terrain.width, rows / terrain.height)
    left, top = (terrain.width - columns / density) / 2, (terrain.height - rows / density) / 2
    picture = _landscape(Survey.of(terrain), Window(left, top, density, columns, rows))
    return pygame.transform.smoothscale(picture, size)


def opaque(pixels: bytes, size: tuple[int, int]) -> pygame.Surface:
    """RGB bytes as a surface that is quick to scale and to blit."""
    surface = pygame.Surface(size, depth=32)
    surface.blit(pygame.image.frombuffer(pixels, size, "RGB"))
    return surface


def _landscape(survey: Survey, window: Window) -> pygame.Surface:
    if survey.artwork:
        from game.client.board.ground.tiles import paint_tiles  # Most maps never need Pillow.

        return opaque(paint_tiles(survey.artwork, window), (window.columns, window.rows))
    relief = Relief(survey, window)
    woods = woodland(relief)
    # Slopes are wrong in a window's outermost pixels, so those are painted and thrown away.
    colour = _colours(window.grown(1), relief, woods)[1:-1, 1:-1]
    pixels = np.clip(colour, 0, 255).astype(np.uint8)
    surface = opaque(pixels.tobytes(), (window.columns, window.rows))
    if window.density >= SMALLEST_TREES:
        plant_trees(surface, window, relief, woods)
    build_towns(surface, window, survey)
    return surface


def _colours(window: Window, relief: Relief, woods: Field) -> Field:
    inland = relief.window.enlarged(relief.inland, window)
    inland += window.noise(0.14, 16, 3) * 0.04
    shadow = relief.window.enlarged(relief.shadow, window)
    pixels_inland = inland / (length(*window.slope(inland)) / window.density + 1e-4)
    land = smoothstep(-0.8, 0.8, pixels_inland)
    if not land.any():
        return paint_sea(window, relief, inland, shadow)
    colour = paint_land(window, relief, inland, shadow, woods)
    return colour if land.all() else mix(paint_sea(window, relief, inland, shadow), colour, land)


def _rule_grid(surface: pygame.Surface, window: Window) -> None:
    """Faint lines, with a brighter cross where they meet."""
    side = round(window.density)
    arm, strength = round(side / 14), min(1, side / 48)
    alpha = np.zeros((side, side), np.float32)
    alpha[0] = alpha[:, 0] = 0.075
    for near_corner in (slice(0, arm + 1), slice(side - arm, side)):
        alpha[0, near_corner] = alpha[near_corner, 0] = 0.2
    space = to_surface(rgb("#eef4ea"), alpha * strength)
    lefts, tops = range(0, window.columns, side), range(0, window.rows, side)
    surface.fblits([(space, (left, top)) for top in tops for left in lefts])


def _rule_hexes(surface: pygame.Surface, window: Window, hexes: Hexes) -> None:
    """Their centres lie on two rectangular grids, one shifted into the gaps of the other."""
    (x, y), (west, north) = window.points, hexes.centre(0, 0)
    along, across = (x - west, y - north) if hexes.pointy else (y - north, x - west)
    outward = []
    for shift in (0, 0.5):
        aside = abs((along + shift + 0.5) % 1 - 0.5)
        ahead = abs((across / (2 * BETWEEN_LINES) + shift + 0.5) % 1 - 0.5) * 2 * BETWEEN_LINES
        outward.append(np.maximum(aside, aside / 2 + ahead * BETWEEN_LINES))
    pixels_from_an_edge = (0.5 - np.minimum(*outward)) * window.density
    alpha = np.clip(1 - pixels_from_an_edge, 0, 1) * 0.26 * min(1, window.density / 40)
    surface.blit(to_surface(rgb("#eef4ea"), alpha.astype(np.float32)))
