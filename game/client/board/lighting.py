"""Lights a ship's flat layers from the north-west of wherever she is heading, and casts shadows."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame

from game.client.board.gait import bent
from game.client.board.layers import COARSE, Outline, coarse, layer, shelf, stack, wreck_layer
from game.client.paint.fields import Field, ramp, to_surface
from game.client.paint.palette import Livery

_SUN = (0.74, 0.67)  # along the ground, and upwards
_GLINT = (0.40, 0.915)
_SHADE = np.array([110, 118, 144], np.float32)
_SUNLIGHT = np.array([192, 178, 138], np.float32)
_GLINT_COLOUR = np.array([40, 42, 40], np.float32)
_SHADOW = (6, 18, 30)
_PLAN_BLUES = ramp(
    np.arange(256, dtype=np.float32), [(0, "#0f468c"), (120, "#4aa4fa"), (255, "#e0f2ff")]
).astype(np.uint8)
# In a full bank each layer leans by this share of the beam, which is how a roll looks from above.
ENVELOPE_LEAN, TOP_LEAN, _KEEL_LEAN = 0.04, 0.12, -0.05


def lit(
    outline: Outline,
    livery: Livery,
    degrees: int,
    roll: float,
    detail: int,
    lost: tuple[str, ...] = (),
) -> pygame.Surface:
    """All of her that is under her guns."""
    (keel, *others), _ = stack(outline, lost)
    ship = layer(keel, outline, livery, detail).copy()
    ship.scroll(0, round(roll * outline.beam * detail * _KEEL_LEAN), pygame.SCROLL_REPEAT)
    lay_over(ship, others, outline, livery, degrees, roll, detail)
    return ship


def lay_over(
    ship: pygame.Surface,
    groups: Iterable[str],
    outline: Outline,
    livery: Livery,
    degrees: int,
    roll: float,
    detail: int,
) -> None:
    """Each group casts its shade on what is there already."""
    lean, away = roll * outline.beam * detail, math.radians(135 - degrees)
    for group in groups:
        if group == "envelope":
            top, leaning, drop = (
                _lit_envelope(outline, livery, degrees, detail),
                ENVELOPE_LEAN,
                0.056,
            )
        else:
            top, leaning, drop = layer(group, outline, livery, detail), TOP_LEAN, 0.025
        shift = round(lean * leaning)
        cast = round(math.cos(away) * drop * detail), round(math.sin(away) * drop * detail) + shift
        ship.blit(_shade(group, outline, livery, detail), cast, None, pygame.BLEND_RGB_MULT)
        ship.blit(top, (0, shift))


def hazed(ship: pygame.Surface, share: float) -> None:
    """Puts some blue air between a ship and the eye."""
    air = pygame.Surface(ship.size, pygame.SRCALPHA)
    air.fill([round(255 * (1 - share))] * 3)
    ship.blit(air, special_flags=pygame.BLEND_RGB_MULT)
    air.fill([round(channel * share) for channel in (164, 200, 222)])
    ship.blit(air, special_flags=pygame.BLEND_RGB_ADD)


def ghostly(ship: pygame.Surface) -> pygame.Surface:
    solid = pygame.surfarray.array_alpha(ship)
    pygame.surfarray.pixels3d(ship)[:] = _PLAN_BLUES[
        pygame.surfarray.array_red(pygame.transform.grayscale(ship))
    ]
    ship = _rimmed(ship, (232, 250, 255, 255))
    alpha = pygame.surfarray.pixels_alpha(ship)
    alpha -= np.minimum(alpha, solid // 4)
    return ship


def wreck(outline: Outline, livery: Livery, detail: int, *, awash: bool) -> pygame.Surface:
    hull = wreck_layer("hull", outline, livery, detail)
    if not awash:
        ground = wreck_layer("ground", outline, livery, detail).copy()
        ground.blit(hull)
        return ground
    shape = pygame.transform.box_blur(wreck_layer("hull", outline, livery, COARSE), 2)
    shape.blit(shape.copy(), special_flags=pygame.BLEND_RGBA_ADD)
    sea = wreck_layer("ground", outline, livery, detail).copy()
    sea.set_alpha(110)
    foam = pygame.transform.smoothscale(_flattened(shape, (226, 248, 250, 190)), hull.size)
    wash = pygame.Surface(hull.size, pygame.SRCALPHA)
    wash.blits([(each, (0, 0)) for each in (sea, foam, hull)])
    return wash


def shadow(
    outline: Outline, softness: int, stroke: int, lost: tuple[str, ...], degrees: float, zoom: float
) -> pygame.Surface:
    turned = pygame.transform.rotozoom(_blurred(outline, softness, stroke, lost), 90 - degrees, 1)
    # Turning leaves empty corners, which would be slow to draw. Even trimming keeps it centred.
    box = turned.get_bounding_rect(1)
    opposite = box.move_to(right=turned.width - box.left, bottom=turned.height - box.top)
    trimmed = turned.subsurface(box.union(opposite))
    return pygame.transform.smoothscale_by(trimmed, zoom / COARSE)


@lru_cache(maxsize=32)
def _normals(outline: Outline) -> tuple[Field, Field, Field]:
    """Which way the envelope faces (forward, starboard, up), taking each cross-section as round."""
    cover = pygame.surfarray.array_alpha(coarse("envelope", outline)).T / 255

    def from_edge(cover: Field) -> Field:
        total = np.cumsum(cover, 0)
        at_edge = np.maximum.accumulate(np.where(cover == 0, total, 0))
        return np.asarray(total - at_edge - cover / 2, np.float32)

    height = np.sqrt(np.abs(from_edge(cover) * from_edge(cover[::-1])[::-1]))
    across, along = np.gradient(height)
    along = sum(np.roll(along, shift, 1) for shift in range(-1, 2)) / 3
    length = np.sqrt(along**2 + across**2 + 1)
    forward, starboard, up = np.array([-along, -across, cover]) / length
    return forward.astype(np.float32), starboard.astype(np.float32), up.astype(np.float32)


@shelf.keeps
def _lit_envelope(outline: Outline, livery: Livery, degrees: int, detail: int) -> pygame.Surface:
    forward, starboard, up = _normals(outline)
    bearing, solid = math.radians(-45 - degrees), np.ones_like(up)
    sunward = forward * math.cos(bearing) + starboard * math.sin(bearing)
    sunlit = np.clip(sunward * _SUN[0] + up * _SUN[1], 0, 1)
    glint = np.clip(sunward * _GLINT[0] + up * _GLINT[1], 0.5, 1) ** 24
    envelope = layer("envelope", outline, livery, detail).copy()
    size = [round(side * detail / COARSE) for side in up.shape[::-1]]
    for colour, enlarge, blend in (
        (_SHADE + sunlit[..., None] * _SUNLIGHT, pygame.transform.smoothscale, pygame.BLEND_MULT),
        (glint[..., None] * _GLINT_COLOUR, pygame.transform.scale, pygame.BLEND_ADD),
    ):
        light = enlarge(to_surface(colour, solid), size)
        envelope.blit(light, light.get_rect(center=envelope.get_rect().center), None, blend)
    return envelope


@shelf.keeps
def _shade(group: str, outline: Outline, livery: Livery, detail: int) -> pygame.Surface:
    """To multiply by, which darkens only where there is something already."""
    shape = layer(group, outline, livery, detail)
    shade = pygame.Surface(shape.size, pygame.SRCALPHA)
    shade.fill("white")
    shade.blit(_flattened(shape, (*_SHADOW, 105)))
    return shade


def _flattened(shape: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    flat = pygame.Surface(shape.size, pygame.SRCALPHA)
    flat.fill((255, 255, 255, 0))
    flat.blit(shape, special_flags=pygame.BLEND_RGBA_MAX)
    paint = pygame.Surface(shape.size, pygame.SRCALPHA)
    paint.fill(colour)
    flat.blit(paint, special_flags=pygame.BLEND_RGBA_MULT)
    return flat


def _rimmed(ship: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    edge = _flattened(ship, colour)
    rimmed = pygame.Surface(ship.size, pygame.SRCALPHA)
    rimmed.blits([(edge, step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))])
    rimmed.blit(ship)
    return rimmed


@shelf.keeps
def _blurred(outline: Outline, softness: int, stroke: int, lost: tuple[str, ...]) -> pygame.Surface:
    (under, over), margin = stack(outline, lost), 2 * softness
    shape = pygame.Surface(coarse("hull", outline).size, pygame.SRCALPHA)
    shape.blits([(coarse(group, outline), (0, 0)) for group in under + over])
    canvas = pygame.Surface((shape.width + 2 * margin, shape.height + 2 * margin), pygame.SRCALPHA)
    canvas.blit(bent(shape, outline, COARSE, stroke, lost), (margin, margin))
    if softness:
        canvas = pygame.transform.box_blur(pygame.transform.box_blur(canvas, softness), 1)
    return _flattened(canvas, (*_SHADOW, 170 - 16 * softness))
