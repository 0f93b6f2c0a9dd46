"""Paints a ship from above: its flat SVG is turned to its heading, then lit from the north-west.

A ship's file has its bow to the right, a view box that is its length by its beam, and four groups:
`hull`, `envelope` (shaded as if round), `fittings` (on top) and `damage` (hidden until it is hit).
Each circle of class `emblem` gets the side's emblem.
"""

import math
import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree import ElementTree

import numpy as np
import pygame

from game.client.paint import art
from game.client.paint.fields import Field, ramp, to_surface
from game.client.paint.palette import Livery
from game.content.ships import Silhouette

_MARGIN = 0.08  # spaces left round a ship for its rim and shadows
_RELIEF_ZOOM = 40  # Shading is smooth enough to be worked out small and enlarged.
_SHADOW_ZOOM = 24
_SUN = (0.74, 0.67)  # along the ground, and upwards
_GLINT = (0.40, 0.915)
_SHADE = np.array([110, 118, 144], np.float32)
_SUNLIGHT = np.array([192, 178, 138], np.float32)
_SHADOW = (6, 18, 30)
_ROUNDEL = re.compile(r'<circle class="emblem" cx="(\S+)" cy="(\S+)" r="(\S+)"[^>]*>')
_PLAN_BLUES = ramp(
    np.arange(256, dtype=np.float32), [(0, "#0f468c"), (120, "#4aa4fa"), (255, "#e0f2ff")]
).astype(np.uint8)


class Outline(NamedTuple):
    """As much of a design as shows from above."""

    silhouette: Silhouette
    length: float
    beam: float


def sound(outline: Outline, livery: Livery, degrees: float, zoom: float) -> pygame.Surface:
    name = f"ships/{outline.silhouette}"
    ship = _layer(name, "hull", outline, livery, degrees, zoom)
    envelope = _layer(name, "envelope", outline, livery, degrees, zoom)
    _light(envelope, outline, degrees, zoom)
    _stack(ship, envelope, zoom * 0.04)
    _stack(ship, _layer(name, "fittings", outline, livery, degrees, zoom), zoom * 0.018)
    return ship


def battered(outline: Outline, livery: Livery, degrees: float, zoom: float) -> pygame.Surface:
    ship = sound(outline, livery, degrees, zoom)
    ship.fill((238, 230, 222), special_flags=pygame.BLEND_RGB_MULT)
    damage = _layer(f"ships/{outline.silhouette}", "damage", outline, livery, degrees, zoom)
    _overpaint(ship, damage, (0, 0))
    return ship


def ghost(outline: Outline, livery: Livery, degrees: float, zoom: float) -> pygame.Surface:
    ship = sound(outline, livery, degrees, zoom)
    solid = pygame.surfarray.array_alpha(ship)
    pygame.surfarray.pixels3d(ship)[:] = _PLAN_BLUES[
        pygame.surfarray.array_red(pygame.transform.grayscale(ship))
    ]
    ship = _rimmed(ship, (232, 250, 255, 255))
    alpha = pygame.surfarray.pixels_alpha(ship)
    alpha -= np.minimum(alpha, solid // 4)
    return ship


def wreck(outline: Outline, livery: Livery, degrees: float, zoom: float) -> pygame.Surface:
    return _layer(f"ships/{outline.silhouette}-wreck", "hull", outline, livery, degrees, zoom)


def shadow(outline: Outline, softness: int, degrees: float, zoom: float) -> pygame.Surface:
    turned = pygame.transform.rotozoom(_blurred(outline, softness), 90 - degrees, 1)
    # Turning leaves empty corners, which would be slow to draw.
    trimmed = turned.subsurface(turned.get_bounding_rect(1))
    return pygame.transform.smoothscale_by(trimmed, zoom / _SHADOW_ZOOM)


@lru_cache(maxsize=64)
def _groups(name: str, livery: Livery) -> dict[str, str]:
    """Each group's markup, with the gradients it may need."""

    def with_emblem(roundel: re.Match[str]) -> str:
        x, y, radius = map(float, roundel.groups())
        return roundel[0] + art.emblem_markup(livery, x, y, radius * 0.82, 90)

    markup = art.recoloured(_ROUNDEL.sub(with_emblem, art.drawing(name).markup), livery)
    root = ElementTree.fromstring(f"<svg>{markup}</svg>")
    gradients = "".join(ElementTree.tostring(defs, "unicode") for defs in root.findall("defs"))
    groups = {}
    for group in root.findall("g"):
        group.attrib.pop("display", None)
        groups[group.attrib["id"]] = gradients + ElementTree.tostring(group, "unicode")
    return groups


def _layer(
    name: str, group: str, outline: Outline, livery: Livery, degrees: float, zoom: float
) -> pygame.Surface:
    drawing = art.drawing(name)
    east, north = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
    # Fins reach a little way into the corners that a capsule leaves empty.
    round_end = outline.beam * (0.85 + 0.15 * (east + north) ** 2) + 2 * _MARGIN
    straight = outline.length - outline.beam
    wide = 2 * math.ceil((max(0, straight * east) + round_end) * zoom / 2)
    high = 2 * math.ceil((max(0, straight * north) + round_end) * zoom / 2)
    stretch = f"{outline.length * zoom / drawing.width} {outline.beam * zoom / drawing.height}"
    transform = f"translate({wide / 2} {high / 2}) rotate({degrees - 90}) scale({stretch})"
    return art.rasterised(_groups(name, livery)[group], (wide, high), transform)


def _level(outline: Outline, group: str, zoom: float) -> pygame.Surface:
    return _layer(f"ships/{outline.silhouette}", group, outline, art.STAND_IN, 90, zoom)


@lru_cache(maxsize=32)
def _normals(outline: Outline) -> tuple[Field, Field, Field]:
    """Which way the envelope faces (forward, starboard, up), taking each cross-section as round."""
    cover = pygame.surfarray.array_alpha(_level(outline, "envelope", _RELIEF_ZOOM)).T / 255

    def from_edge(cover: Field) -> Field:
        total = np.cumsum(cover, 0)
        at_edge = np.maximum.accumulate(np.where(cover == 0, total, 0))
        return np.asarray(total - at_edge - cover / 2, np.float32)

    height = np.sqrt(np.abs(from_edge(cover) * from_edge(cover[::-1])[::-1]))
    across, along = np.gradient(height)
    along = sum(np.roll(along, shift, 1) for shift in range(-2, 3)) / 5
    length = np.sqrt(along**2 + across**2 + 1)
    forward, starboard, up = np.array([-along, -across, cover]) / length
    return forward.astype(np.float32), starboard.astype(np.float32), up.astype(np.float32)


def _light(envelope: pygame.Surface, outline: Outline, degrees: float, zoom: float) -> None:
    forward, starboard, up = _normals(outline)
    bearing = math.radians(-45 - degrees)
    sunward = forward * math.cos(bearing) + starboard * math.sin(bearing)
    lit = np.clip(sunward * _SUN[0] + up * _SUN[1], 0, 1)
    glint = np.clip(sunward * _GLINT[0] + up * _GLINT[1], 0, 1) ** 24
    # One surface carries both, with the glint as alpha, so that only one has to be turned.
    light = to_surface(_SHADE + lit[..., None] * _SUNLIGHT, glint * 0.26)
    light = pygame.transform.rotozoom(light, 90 - degrees, zoom / _RELIEF_ZOOM)
    place = light.get_rect(center=envelope.get_rect().center).topleft
    envelope.blit(light, place, special_flags=pygame.BLEND_RGB_MULT)
    _overpaint(envelope, _flattened(light, (255, 248, 226, 255)), place)


def _flattened(shape: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    flat = pygame.Surface(shape.size, pygame.SRCALPHA)
    flat.fill(colour)
    white = shape.copy()
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    flat.blit(white, special_flags=pygame.BLEND_RGBA_MULT)
    return flat


def _overpaint(base: pygame.Surface, paint: pygame.Surface, place: tuple[int, int]) -> None:
    """Paints only where there is something already."""
    alpha = pygame.surfarray.array_alpha(base)
    base.blit(paint, place)
    pygame.surfarray.pixels_alpha(base)[:] = alpha


def _stack(base: pygame.Surface, top: pygame.Surface, drop: float) -> None:
    _overpaint(base, _flattened(top, (*_SHADOW, 105)), (round(drop), round(drop)))
    base.blit(top)


def _rimmed(ship: pygame.Surface, colour: tuple[int, int, int, int]) -> pygame.Surface:
    edge = _flattened(ship, colour)
    rimmed = pygame.Surface(ship.size, pygame.SRCALPHA)
    rimmed.blits([(edge, step) for step in ((1, 0), (-1, 0), (0, 1), (0, -1))])
    rimmed.blit(ship)
    return rimmed


@lru_cache(maxsize=256)
def _blurred(outline: Outline, softness: int) -> pygame.Surface:
    shape = _shape(outline)
    margin = 2 * softness + 2
    canvas = pygame.Surface((shape.width + 2 * margin, shape.height + 2 * margin), pygame.SRCALPHA)
    canvas.blit(shape, (margin, margin))
    if softness:
        canvas = pygame.transform.box_blur(pygame.transform.box_blur(canvas, softness), 1)
    return _flattened(canvas, (*_SHADOW, 170 - 16 * softness))


@lru_cache(maxsize=32)
def _shape(outline: Outline) -> pygame.Surface:
    shape = _level(outline, "hull", _SHADOW_ZOOM)
    shape.blit(_level(outline, "envelope", _SHADOW_ZOOM))
    return shape
