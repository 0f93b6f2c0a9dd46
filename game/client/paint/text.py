"""Type: Vollkorn for names and titles, Cabin for labels and every number."""

from enum import Enum
from functools import cache, lru_cache

import fontpkg
import pygame
import pygame.freetype

_GLYPHS = 2048  # With the usual 64, most letters are loaded again each time.
_OVERSAMPLE = 3  # Drawn large and scaled down, small letters are evenly spaced.


class Face(Enum):
    """A family, a style, and which named weight of the variable font."""

    LABEL = ("cabin", "normal", 2)
    BOLD = ("cabin", "normal", 4)
    NAME = ("vollkorn", "normal", 4)
    ITALIC = ("vollkorn", "italic", 3)


@cache
def _font(face: Face) -> pygame.freetype.Font:
    pygame.freetype.init(cache_size=_GLYPHS)
    family, style, weight = face.value
    font = pygame.freetype.Font(fontpkg.path(family, style=style), font_index=weight << 16)
    font.origin = font.kerning = True
    return font


def _printable(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


@lru_cache(maxsize=8192)
def width(text: str, face: Face, size: float) -> float:
    box = _font(face).get_rect(_printable(text), size=size * _OVERSAMPLE)
    return box.right / _OVERSAMPLE


@lru_cache(maxsize=768)
def lettering(
    text: str, face: Face, size: float, colour: str, halo: str | None = None
) -> pygame.Surface:
    """One line, `size` pixels high, with its capitals centred between top and bottom."""
    margin = round(size * 0.2) + 1 if halo else 1
    wide, high = round(width(text, face, size)) + 2 * margin, round(size * 0.7) * 2 + 2 * margin
    large = pygame.Surface((wide * _OVERSAMPLE, high * _OVERSAMPLE), pygame.SRCALPHA)
    large.fill((*tuple(pygame.Color(colour))[:3], 0))
    origin = (margin * _OVERSAMPLE, (high // 2 + round(size * 0.35)) * _OVERSAMPLE)
    _font(face).render_to(large, origin, _printable(text), colour, size=size * _OVERSAMPLE)
    letters = pygame.transform.smoothscale(large, (wide, high))
    if halo is None:
        return letters
    shade = pygame.Surface(letters.size, pygame.SRCALPHA)
    shade.fill(halo)
    mask = letters.copy()
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shade.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    shade = pygame.transform.box_blur(shade, max(1, margin // 2))
    shade.blits([(shade.copy(), (0, 0))] * 2 + [(letters, (0, 0))])
    return shade


def shortened(text: str, face: Face, size: float, room: float) -> str:
    if width(text, face, size) <= room:
        return text
    while text and width(text + "…", face, size) > room:
        text = text[:-1].rstrip()
    return text + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Face, size: float, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}" if line else word
            if line and width(longer, face, size) > room:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(shortened(line, face, size, room) for line in lines)
