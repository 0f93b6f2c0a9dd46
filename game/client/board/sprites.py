"""Ships and their shadows on the board: painted level, then turned to their heading and kept."""

import math
from enum import IntEnum, auto
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.client.board import gait, lighting, scars, turrets
from game.client.board.camera import Point
from game.client.board.layers import (
    MARGIN,
    USUAL,
    Outline,
    circles,
    groups,
    outline_of,
    shelf,
    stack,
)
from game.client.board.scars import Scar
from game.client.board.sprite_store import Shelf, SpriteStore
from game.client.board.turrets import GunPose
from game.client.paint import art
from game.client.paint.palette import Livery
from game.content.ships import Design

_LIT_EVERY = 15  # degrees
_DETAILS = (44, USUAL, 132)
_FINEST, _FINEST_FROM = 176, 150  # It takes a whole frame to paint, so it waits for this zoom.
_OVERSAMPLING = 1.3  # Turning blurs a picture unless it has pixels to spare.
_SHADOW_SLIDE = (0.11, 0.13)  # spaces for each vert of clearance
_SHADOW_SCALE = 0.9
_VERTS_PER_SOFTNESS = 4
_SOFTEST = 4
_BLADE_STEPS = 6  # in half a revolution

_strokes = Shelf(26_000_000)


class Look(IntEnum):
    SOUND = auto()
    BATTERED = auto()
    GHOST = auto()
    WRECK = auto()
    AWASH = auto()  # a wreck in the sea


class Dress(NamedTuple):
    """All that a ship's picture shows, besides her heading and her guns."""

    livery: Livery
    look: Look = Look.SOUND
    scars: tuple[Scar, ...] = ()
    roll: float = 0  # from -1 to port to 1 to starboard
    haze: float = 0
    burnt: float = 0
    lost: tuple[str, ...] = ()  # sails, wings or fins
    stroke: int = 0  # of a monster's beat


class Painter:
    """Headings are degrees clockwise from north, and `zoom` is pixels to a space."""

    def __init__(self, limit: int) -> None:
        self._ships = SpriteStore(limit * 2 // 3, smooth_up_to=9_000)
        # A monster has a picture for each stroke, which would push out all the ships.
        self._monsters = SpriteStore(limit // 2, smooth_up_to=9_000)
        self._shadows = SpriteStore(limit // 3, smooth_up_to=0)

    def ship(
        self,
        screen: pygame.Surface,
        design: Design,
        dress: Dress,
        guns: tuple[GunPose, ...],
        centre: Point,
        degrees: float,
        zoom: float,
        opacity: float,
        *,
        sharp: bool = False,
    ) -> None:
        """What is drawn only once must be `sharp` at once, and not scaled from another zoom."""
        if _in_view(screen, design, centre, zoom):
            subject = design, dress, guns, round(degrees) % 360
            store = self._monsters if design.monster else self._ships
            sprite = store.get((subject, sharp and zoom), _rounded(zoom), partial(_paint, *subject))
            _blit(screen, sprite, centre, opacity)

    def shadow(
        self,
        screen: pygame.Surface,
        design: Design,
        centre: Point,
        degrees: float,
        zoom: float,
        clearance: float,
        opacity: float = 1.0,
        stroke: int = 0,
        lost: tuple[str, ...] = (),
    ) -> None:
        """Draws the shadow of a ship at `centre` that is `clearance` verts above the ground."""
        clearance = max(0.0, clearance) if design.flies else 0
        centre = shadow_of(centre, clearance + 0.4, zoom)
        if _in_view(screen, design, centre, zoom):
            softness = min(_SOFTEST, round(clearance / _VERTS_PER_SOFTNESS))
            stroke -= stroke % 2  # A blur needs only half the pictures.
            subject = outline_of(design), softness, stroke, lost, round(degrees / 3) * 3 % 360
            paint = partial(lighting.shadow, *subject)
            store = self._monsters if design.monster else self._shadows
            sprite = store.get(subject, _rounded(zoom * _SHADOW_SCALE), paint)
            _blit(screen, sprite, centre, opacity)


_offstage = Painter(4_500_000)
draw_shadow = _offstage.shadow


def draw_ship(
    screen: pygame.Surface,
    design: Design,
    livery: Livery,
    centre: Point,
    degrees: float,
    zoom: float,
    look: Look = Look.SOUND,
    opacity: float = 1.0,
    revolutions: float = 0.0,
) -> None:
    """Draws a ship that is on no stage. Her propellers have made this many `revolutions`."""
    guns, dress = turrets.at_rest(design), Dress(livery, look)
    portrait = look is not Look.GHOST and opacity == 1
    _offstage.ship(screen, design, dress, guns, centre, degrees, zoom, opacity, sharp=portrait)
    if look in (Look.SOUND, Look.BATTERED) and opacity == 1:
        draw_propellers(screen, outline_of(design), centre, degrees, zoom, revolutions, True)


def draw_propellers(
    screen: pygame.Surface,
    outline: Outline,
    centre: Point,
    degrees: float,
    zoom: float,
    revolutions: float,
    blurred: bool,
) -> None:
    x, y, step = round(centre[0]), round(centre[1]), int(revolutions * 2 * _BLADE_STEPS)
    placed = _propeller_places(outline, round(degrees), _rounded(zoom))
    for nth, (heading, pixels, east, south) in enumerate(placed):
        blades = _propeller(heading, (step + nth) % _BLADE_STEPS, blurred, pixels)
        screen.blit(blades, (x + east, y + south))


@lru_cache(maxsize=64)
def _propeller_places(outline: Outline, degrees: int, zoom: float) -> list[tuple[int, ...]]:
    east, north = math.sin(math.radians(degrees)) * zoom, math.cos(math.radians(degrees)) * zoom
    places: list[tuple[int, ...]] = []
    for ahead, starboard, radius in circles("propeller", outline):
        half = max(2, round(radius * zoom))
        x, y = round(ahead * east + starboard * north), round(starboard * east - ahead * north)
        places.append((round(degrees / 22.5) * 45 // 2 % 180, 2 * half, x - half, y - half))
    return places


def shadow_of(centre: Point, clearance: float, zoom: float) -> Point:
    slide = clearance * zoom
    return centre[0] + slide * _SHADOW_SLIDE[0], centre[1] + slide * _SHADOW_SLIDE[1]


def _paint(
    design: Design, dress: Dress, guns: tuple[GunPose, ...], degrees: int, zoom: float
) -> pygame.Surface:
    outline = outline_of(design)
    most = _FINEST if zoom > _FINEST_FROM else _DETAILS[-1]
    needed = zoom * (1 if design.monster else _OVERSAMPLING)
    detail = next((each for each in _DETAILS if each >= needed), most)
    sun = round(degrees / _LIT_EVERY) * _LIT_EVERY % 360
    if dress.look in (Look.WRECK, Look.AWASH):
        level = lighting.wreck(outline, dress.livery, detail, awash=dress.look is Look.AWASH)
    elif design.monster and not dress.burnt:
        level = _in_stride(design, dress._replace(haze=0), guns, detail)
    else:
        level = _armed(design, dress, guns, sun, detail)
    ship = _turned(level, outline, degrees, zoom, zoom / detail)
    if dress.haze:
        lighting.hazed(ship, dress.haze)
    return lighting.ghostly(ship) if dress.look is Look.GHOST else ship


@shelf.keeps
def _hull(outline: Outline, dress: Dress, sun: int, detail: int, flesh: bool) -> pygame.Surface:
    ship = lighting.lit(outline, dress.livery, sun, dress.roll, detail, dress.lost)
    if dress.look is Look.BATTERED:
        grime = pygame.Surface(ship.size, pygame.SRCALPHA)
        grime.fill((236, 228, 220))
        ship.blit(grime, special_flags=pygame.BLEND_RGB_MULT)
    lean = dress.roll * outline.beam * detail * lighting.ENVELOPE_LEAN
    scars.mark(ship, dress.scars, detail, lean, flesh=flesh)
    return ship


@lru_cache(maxsize=4)  # A turning ship is the same for several frames, but for her heading.
def _armed(
    design: Design, dress: Dress, guns: tuple[GunPose, ...], sun: int, detail: int
) -> pygame.Surface:
    outline = outline_of(design)
    ship = _hull(
        outline, dress._replace(haze=0, burnt=0, stroke=0), sun, detail, design.monster
    ).copy()
    lean = dress.roll * design.beam * detail * lighting.TOP_LEAN
    turrets.arm(ship, design, dress.livery, guns, detail, lean)
    _, aloft = stack(outline, dress.lost)
    lighting.lay_over(ship, aloft, outline, dress.livery, sun, dress.roll, detail)
    ship = gait.bent(ship, outline, detail, dress.stroke, dress.lost)
    return scars.burn(ship, outline, dress.livery, detail, dress.burnt) if dress.burnt else ship


@_strokes.keeps
def _in_stride(
    design: Design, dress: Dress, guns: tuple[GunPose, ...], detail: int
) -> pygame.Surface:
    """Bending is slow, so a monster has one picture of each stroke, lit alike on every heading."""
    return _armed(design, dress, guns, 0, detail)


def _turned(
    level: pygame.Surface, outline: Outline, degrees: int, zoom: float, ratio: float
) -> pygame.Surface:
    if degrees % 90 == 0:
        size = [2 * round(side * ratio / 2) for side in level.size]
        return pygame.transform.rotate(pygame.transform.smoothscale(level, size), 90 - degrees)
    turned = pygame.transform.rotozoom(level, 90 - degrees, ratio)
    east, north = abs(math.sin(math.radians(degrees))), abs(math.cos(math.radians(degrees)))
    # Empty corners are slow to draw, though fins reach a little way into them.
    round_end = outline.beam * (0.85 + 0.15 * (east + north) ** 2) + 2 * MARGIN
    straight = max(0, outline.length - outline.beam)
    wide, high = (2 * math.ceil((straight * way + round_end) * zoom / 2) for way in (east, north))
    box = turned.get_rect()
    return turned.subsurface(box.inflate(wide - box.width, high - box.height).clip(box)).copy()


@shelf.keeps
def _propeller(degrees: int, step: int, blurred: bool, pixels: int) -> pygame.Surface:
    parts, width = groups("ships/propeller"), art.drawing("ships/propeller").width
    reach = math.cos(math.pi * (step + 0.5) / _BLADE_STEPS)
    blades = f'<g transform="scale(1 {reach:.2f})">{parts["blades"]}</g>'
    place = f"translate({pixels / 2} {pixels / 2}) rotate({degrees - 90}) scale({pixels / width})"
    return art.rasterised(parts["blur"] * blurred + blades + parts["hub"], (pixels, pixels), place)


def _rounded(zoom: float) -> float:
    """A change of less than this moves neither end of a ship by a pixel."""
    return max(1.0, round(zoom * 2) / 2)


def _in_view(screen: pygame.Surface, design: Design, centre: Point, zoom: float) -> bool:
    reach = (max(design.length, design.beam) + 1) * zoom
    return screen.get_clip().inflate(reach, reach).collidepoint(centre)


def _blit(screen: pygame.Surface, sprite: pygame.Surface, centre: Point, opacity: float) -> None:
    sprite = art.faded(sprite, round(255 * max(0.0, opacity)))
    screen.blit(
        sprite, (round(centre[0]) - sprite.width // 2, round(centre[1]) - sprite.height // 2)
    )
