"""A surface painted in design units (pixels at 1920x1080), which remembers what can be clicked."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.paint import text as type_
from game.client.paint.palette import Livery
from game.client.paint.text import Face

Box = tuple[float, float, float, float]  # x, y, width, height
Action = Callable[[], object]

Slide = Callable[[float, float], object]  # given how far across and down the mouse is, 0 to 1
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Entry(NamedTuple):
    """Words that can be typed over."""

    text: str
    commit: Callable[[str], object]
    longest: int


class Hotspot(NamedTuple):
    rect: pygame.Rect
    name: str
    action: Action | None
    tip: str  # its first line is a heading
    keys: tuple[int, ...]
    about: object  # what the board should pick out while it is pointed at
    slide: Slide | None = None
    entry: Entry | None = None


class Canvas:
    def __init__(self, width: float, height: float, scale: float, *, opaque: bool = False) -> None:
        self.width, self.height, self.scale = width, height, scale
        size = round(width * scale), round(height * scale)
        self.surface = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA)
        self.solid = False  # whether nothing shows through it, away from its edges
        self.hotspots: list[Hotspot] = []
        self.shortcuts: dict[int, Action] = {}  # keys that have no button of their own

    def pixels(self, box: Box) -> pygame.Rect:
        x, y, width, height = (value * self.scale for value in box)
        return pygame.Rect(round(x), round(y), max(1, round(width)), max(1, round(height)))

    def paste(self, picture: pygame.Surface, x: float, y: float) -> None:
        self.surface.blit(picture, (round(x * self.scale), round(y * self.scale)))

    def fill(self, box: Box, colour: str) -> None:
        self.surface.fill(colour, self.pixels(box))

    def plaque(
        self,
        box: Box,
        fill: shapes.Fill,
        edge: shapes.Fill = None,
        radius: float = 5,
        line: float = 1.2,
    ) -> None:
        self.paste(shapes.plaque(box[2], box[3], self.scale, fill, edge, radius, line), *box[:2])

    def drawing(self, box: Box, body: str) -> None:
        self.paste(shapes.drawing(body, box[2], box[3], self.scale), *box[:2])

    def picture(
        self, name: str, box: Box, livery: Livery | None = None, tint: str | None = None
    ) -> None:
        rect = self.pixels(box)
        self.surface.blit(art.picture(name, rect.size, livery, tint), rect)

    def icon(self, name: str, x: float, y: float, size: float, tint: str = p.GOLD) -> None:
        self.picture(f"icons/{name}", (x - size / 2, y - size / 2, size, size), tint=tint)

    def badge(self, livery: Livery, x: float, y: float, size: float, emblem: bool = True) -> None:
        self.paste(art.badge(livery, round(size * self.scale), emblem), x - size / 2, y - size / 2)

    def measure(self, words: str, size: float, face: Face = Face.LABEL) -> float:
        return measure(words, size, face, self.scale)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = 15,
        colour: str = p.TEXT,
        face: Face = Face.LABEL,
        align: float = LEFT,
        room: float | None = None,
    ) -> float:
        """One line, centred on `y` and cut short to fit `room`. Returns its width."""
        size *= self.scale
        if room is not None:
            words = type_.shortened(words, face, size, room * self.scale)
        letters = type_.lettering(words, face, size, colour)
        corner = (
            x * self.scale - 1 - (letters.width - 2) * align,
            y * self.scale - letters.height / 2,
        )
        self.surface.blit(letters, (round(corner[0]), round(corner[1])))
        return (letters.width - 2) / self.scale

    def paragraph(
        self,
        words: str,
        x: float,
        y: float,
        room: float,
        size: float = 15,
        colour: str = p.TEXT,
        align: float = LEFT,
    ) -> float:
        """Wrapped lines, the first centred on `y`. Returns where a next line would be."""
        for line in lines(words, size, room, self.scale):
            self.text(line, x, y, size, colour, align=align)
            y += size * LEADING
        return y

    def hotspot(
        self,
        box: Box,
        name: str = "",
        action: Action | None = None,
        tip: str = "",
        keys: tuple[int, ...] = (),
        about: object = None,
    ) -> None:
        self.hotspots.append(Hotspot(self.pixels(box), name, action, tip, keys, about))

    def slider(self, box: Box, name: str, slide: Slide, tip: str) -> None:
        self.hotspots.append(Hotspot(self.pixels(box), name, None, tip, (), None, slide))


LEADING = 1.3


def measure(words: str, size: float, face: Face, scale: float) -> float:
    return type_.width(words, face, size * scale) / scale


def lines(words: str, size: float, room: float, scale: float) -> tuple[str, ...]:
    return type_.wrapped(words, Face.LABEL, size * scale, room * scale)
