"""Pictures from the SVG files under assets/art, in a side's livery or a tint."""

import io
import re
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.client.paint.palette import Livery
from game.content.files import ASSETS

ART = ASSETS / "art"

# The files are painted in these colours, which are swapped as they are drawn.
STAND_IN = Livery("star", "#2f7fd6", "#8cc8ff", "#173f75", "#efe9d8", "#2b78d0", "#fefefe")
STAND_IN_TINT = "#f0c96a"

_COLOUR = re.compile(r"#[0-9a-f]{6}\b")
_DOCUMENT = re.compile(r'<svg\b[^>]*\bviewBox="([^"]+)"[^>]*>(.*)</svg>', re.DOTALL)


class Drawing(NamedTuple):
    """An SVG file's view box and the markup inside it."""

    left: float
    top: float
    width: float
    height: float
    markup: str


@cache
def drawing(name: str) -> Drawing:
    found = _DOCUMENT.search((ART / f"{name}.svg").read_text(encoding="utf-8"))
    if found is None:
        raise ValueError(f"{name}.svg has no viewBox.")
    left, top, width, height = map(float, found[1].split())
    return Drawing(left, top, width, height, found[2])


def recoloured(markup: str, livery: Livery | None = None, tint: str | None = None) -> str:
    swaps = dict(zip(STAND_IN, livery or STAND_IN, strict=True))
    if tint:
        swaps[STAND_IN_TINT] = pygame.Color(tint).hex[:7]
    return _COLOUR.sub(lambda colour: swaps.get(colour[0], colour[0]), markup)


def rasterised(markup: str, size: tuple[int, int], transform: str = "") -> pygame.Surface:
    """Draws SVG markup which `transform` takes to pixels."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="{transform}">{markup}</g></svg>'
    )
    loaded = pygame.image.load(io.BytesIO(document.encode()), "art.svg")
    # Only the screen's own channel order is quick to blit.
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.size, "BGRA")


def _filling(art: Drawing, markup: str, size: tuple[int, int]) -> pygame.Surface:
    wide, high = max(1, round(size[0])), max(1, round(size[1]))
    fit = f"scale({wide / art.width} {high / art.height}) translate({-art.left} {-art.top})"
    return rasterised(markup, (wide, high), fit)


@lru_cache(maxsize=512)
def picture(
    name: str, size: tuple[int, int], livery: Livery | None = None, tint: str | None = None
) -> pygame.Surface:
    """assets/art/NAME.svg, stretched to `size`. The surface is shared: copy it to change it."""
    art = drawing(name)
    return _filling(art, recoloured(art.markup, livery, tint), size)


def emblem_markup(livery: Livery, x: float, y: float, radius: float, degrees: float = 0) -> str:
    """The side's emblem, still in the stand-in colours, to be placed in another drawing."""
    art = drawing(f"emblems/{livery.emblem}")
    place = f"translate({x} {y}) rotate({degrees}) scale({2 * radius / art.width})"
    return f'<g transform="{place}">{art.markup}</g>'


@lru_cache(maxsize=128)
def badge(livery: Livery, pixels: int, emblem: bool = True) -> pygame.Surface:
    """The side's badge. Without its emblem it has room for a number in `livery.figure`."""
    art = drawing(f"badges/{livery.emblem}")
    markup = art.markup + (emblem_markup(livery, 0, 0, art.width * 0.33) if emblem else "")
    return _filling(art, recoloured(markup, livery), (pixels, pixels))


def faded(picture: pygame.Surface, opacity: int) -> pygame.Surface:
    """This and drawing it take half the time of drawing a picture with `set_alpha`."""
    if opacity >= 255:
        return picture
    veil = pygame.Surface(picture.size, pygame.SRCALPHA)
    veil.fill((255, 255, 255, opacity))
    veil.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return veil
