"""Ships and their shadows on the board, painted once and kept."""

from enum import Enum, auto
from functools import partial

import pygame

from game.client.board import lighting
from game.client.board.camera import Point
from game.client.board.lighting import Outline
from game.client.board.sprite_store import SpriteStore
from game.client.paint.palette import Livery
from game.content.ships import Design

_LIT_EVERY = 15  # degrees; a turning ship is rotated from the nearest of these
_TURNING_ZOOM = 96  # the most detail worth painting for a heading passed through
_SHADOW_SLIDE = (0.11, 0.13)  # spaces for each vert of clearance
_SHADOW_SCALE = 0.9
_VERTS_PER_SOFTNESS = 4
_SOFTEST = 4


class Look(Enum):
    SOUND = auto()
    BATTERED = auto()
    GHOST = auto()
    WRECK = auto()


_PAINTERS = {
    Look.SOUND: lighting.sound,
    Look.BATTERED: lighting.battered,
    Look.GHOST: lighting.ghost,
    Look.WRECK: lighting.wreck,
}


_ships = SpriteStore(limit=25_000_000, smooth_up_to=70_000)
_shadows = SpriteStore(limit=12_000_000, smooth_up_to=0)


def draw_ship(
    screen: pygame.Surface,
    design: Design,
    livery: Livery,
    centre: Point,
    degrees: float,
    zoom: float,
    look: Look = Look.SOUND,
    opacity: float = 1.0,
) -> None:
    """Draws a ship heading `degrees` clockwise from north, at `zoom` pixels to a space."""
    if not _in_view(screen, design, centre, zoom):
        return
    outline = Outline(design.silhouette, design.length, design.beam)
    heading = round(degrees / _LIT_EVERY) * _LIT_EVERY
    subject = (outline, livery, look, heading % 360)
    paint = partial(_PAINTERS[look], outline, livery, heading % 360)
    if abs(degrees - heading) < 0.25:
        sprite = _ships.get(subject, _rounded(zoom), paint)
    else:
        detail = min(_rounded(zoom), _TURNING_ZOOM)
        sprite = _ships.get(subject, detail, paint)
        sprite = pygame.transform.rotozoom(sprite, heading - degrees, zoom / detail)
    _blit(screen, sprite, centre, opacity)


def draw_shadow(
    screen: pygame.Surface,
    design: Design,
    centre: Point,
    degrees: float,
    zoom: float,
    clearance: float,
    opacity: float = 1.0,
) -> None:
    """Draws the shadow of a ship at `centre` that is `clearance` verts above the ground."""
    clearance = max(0.0, clearance)
    slide = (clearance + 0.4) * zoom
    centre = (centre[0] + slide * _SHADOW_SLIDE[0], centre[1] + slide * _SHADOW_SLIDE[1])
    if not _in_view(screen, design, centre, zoom):
        return
    outline = Outline(design.silhouette, design.length, design.beam)
    softness = min(_SOFTEST, round(clearance / _VERTS_PER_SOFTNESS))
    subject = (outline, softness, round(degrees) % 360)
    paint = partial(lighting.shadow, *subject)
    sprite = _shadows.get(subject, _rounded(zoom * _SHADOW_SCALE), paint)
    _blit(screen, sprite, centre, opacity)


def _rounded(zoom: float) -> float:
    """A change of less than this moves neither end of a ship by a pixel."""
    return max(1.0, round(zoom * 2) / 2)


def _in_view(screen: pygame.Surface, design: Design, centre: Point, zoom: float) -> bool:
    reach = (max(design.length, design.beam) + 1) * zoom
    return screen.get_clip().inflate(reach, reach).collidepoint(centre)


def _blit(screen: pygame.Surface, sprite: pygame.Surface, centre: Point, opacity: float) -> None:
    sprite.set_alpha(round(255 * min(1.0, max(0.0, opacity))))
    screen.blit(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)))
    sprite.set_alpha(255)
