"""Damage painted on a ship: the marks that she keeps, and the fire that strips her as she falls."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.client.board.layers import COARSE, Outline, coarse, shelf, wreck_layer
from game.client.paint import art
from game.client.paint.fields import Field, fractal, smoothstep, span, to_surface
from game.client.paint.palette import Livery

_EMBERS = np.array([255, 150, 36], np.float32)


class Scar(NamedTuple):
    ahead: float
    starboard: float
    width: float
    holed: bool


def mark(
    ship: pygame.Surface, scars: Iterable[Scar], detail: int, lean: float, *, flesh: bool
) -> None:
    for scar in scars:
        degrees = round(scar.ahead * 700 + scar.starboard * 900) % 360  # so that no two look alike
        name = "wound" if flesh else "hole" if scar.holed else "scorch"
        picture = _mark(name, degrees, max(2, round(scar.width * detail)))
        centre = ship.width / 2 + scar.ahead * detail, ship.height / 2 + scar.starboard * detail
        box = picture.get_rect(center=centre).move(0, lean)
        shared = box.clip(ship.get_rect())
        patch = ship.subsurface(shared)
        # Soot must not hang in the air beside the hull.
        cover = pygame.surfarray.array_alpha(patch)
        ship.blit(picture, box)
        pygame.surfarray.pixels_alpha(patch)[:] = cover


def burn(
    ship: pygame.Surface, outline: Outline, livery: Livery, detail: int, share: float
) -> pygame.Surface:
    """The skin chars and burns back from amidships, leaving the ribs that will be her wreck."""
    ahead_of_fire = _fuse(outline) - (share * 1.25 - 0.2)
    char = (0.12 + 0.88 * smoothstep(0.03, 0.26, ahead_of_fire))[..., None] * np.float32(255)
    skin = to_surface(char, smoothstep(-0.04, 0, ahead_of_fire))
    heat = smoothstep(0.085, 0.01, ahead_of_fire)
    glow = to_surface(heat[..., None] * _EMBERS, heat)
    ship.blit(pygame.transform.smoothscale(skin, ship.size), special_flags=pygame.BLEND_RGBA_MULT)
    ship.blit(pygame.transform.scale(glow, ship.size), special_flags=pygame.BLEND_RGB_ADD)
    ribs = wreck_layer("hull", outline, livery, detail).copy()
    ribs.blit(ship)
    return ribs


@shelf.keeps
def _mark(name: str, degrees: int, pixels: int) -> pygame.Surface:
    drawing = art.drawing(f"effects/{name}")
    place = (
        f"translate({pixels / 2} {pixels / 2}) rotate({degrees}) scale({pixels / drawing.width})"
    )
    return art.rasterised(drawing.markup, (pixels, pixels), place)


@lru_cache(maxsize=16)
def _fuse(outline: Outline) -> Field:
    """How late the fire reaches each part of her, from 0 to 1."""
    wide, high = coarse("envelope", outline).size
    ragged = fractal(span(wide, COARSE / 3), span(high, COARSE / 3), 5, 2)
    from_midships = np.abs(np.linspace(-1, 1, wide, dtype=np.float32))
    return np.asarray(np.clip(from_midships + ragged * 0.15, 0, 1), np.float32)
