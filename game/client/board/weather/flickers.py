"""Lightning inside a storm cloud. When and where it flickers follows from the clock alone."""

from functools import cache, lru_cache
from math import ceil, cos, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.client.board.camera import Camera, Point
from game.client.board.ground.billows import extent, within
from game.client.board.ground.window import as_field, length
from game.client.effects.lightning import draw_forks, forks
from game.client.paint.fields import ramp, smoothstep, to_surface
from game.client.paint.shapes import polar
from game.content.weather import Bank

_EVERY = 2.6  # seconds, in each of which a bank flickers once
_SECONDS = 0.62
# Two pulses and no more, as quick flashing is harmful to some.
_PULSES = (0, 0.06, 0.3, 0.42, 1), (0, 0.75, 0.25, 1, 0)
_GLOW_PIXELS = 160
_WIDEST = 2.6  # spaces of radius


class Flicker(NamedTuple):
    number: int
    brightness: float

    @property
    def forked(self) -> bool:
        """The others are sheet lightning, deep inside."""
        return self.number % 3 != 0


def flicker(nth: int, clock: float) -> Flicker | None:
    spell, seconds = divmod(clock + nth * 0.97, _EVERY)
    number = int(spell) * 41 + nth
    share = (seconds - number * 0.618 % 1 * (_EVERY - 2 * _SECONDS)) / _SECONDS
    return Flicker(number, float(np.interp(share, *_PULSES))) if 0 < share < 1 else None


def _heart(bank: Bank, number: int) -> tuple[Point, float]:
    """Its middle, in spaces from the bank's, and its radius."""
    dice = Random(number)
    turn, out = dice.uniform(0, tau), dice.uniform(0.15, 0.5)
    return within(bank, cos(turn) * out, sin(turn) * out), min(_WIDEST, min(bank.radii) * 0.72)


@lru_cache(maxsize=6)
def _glow(picture: pygame.Surface, area: tuple[int, ...]) -> pygame.Surface:
    """The light that this part of a bank gives off."""
    part = picture.subsurface(pygame.Rect(area).clamp(picture.get_rect()).clip(picture.get_rect()))
    glow = pygame.transform.smoothscale(part, _falloff().size).premul_alpha()
    # Added to itself it is brighter, and keeps the shapes of the puffs.
    glow.blit(glow.copy(), special_flags=pygame.BLEND_RGB_ADD)
    glow.blit(_falloff(), special_flags=pygame.BLEND_RGB_MULT)
    return glow


@cache
def _falloff() -> pygame.Surface:
    across = as_field(np.linspace(-1, 1, _GLOW_PIXELS))
    near = smoothstep(1, 0.05, length(across, across[:, None]))
    light = ramp(near, ((0, "#000000"), (0.5, "#505088"), (1, "#d8d8ff")))
    return to_surface(light, np.ones_like(near))


def draw_flicker(
    screen: pygame.Surface, camera: Camera, bank: Bank, picture: pygame.Surface, now: Flicker
) -> None:
    ((x, y), radius), box = _heart(bank, now.number), extent(bank)
    at = bank.x + x, bank.y + y
    target = pygame.Rect(
        camera.to_screen(at[0] - radius, at[1] - radius), [2 * radius * camera.zoom] * 2
    )
    if not target.colliderect(screen.get_rect()):
        return
    area = (x - radius - box.x, y - radius - box.y, 2 * radius, 2 * radius)
    glow = _glow(picture, tuple(ceil(spaces * picture.width / box.width) for spaces in area))
    dimmed = pygame.Surface(glow.size, pygame.SRCALPHA)
    dimmed.fill([round(255 * now.brightness)] * 3)
    dimmed.blit(glow, special_flags=pygame.BLEND_RGB_MULT)
    screen.blit(pygame.transform.scale(dimmed, target.size), target, None, pygame.BLEND_RGB_ADD)
    if now.forked and now.brightness > 0.4:
        start, end = (polar(at, side * radius * 0.7, now.number * 67) for side in (-1, 1))
        draw_forks(screen, camera, forks(start, end, now.number), now.brightness * 0.55)
