"""What side views are drawn with. Lengths are in design units, of `unit` pixels each."""

from collections.abc import Sequence

import pygame

from game.client.paint import art
from game.client.paint.palette import INK, Livery
from game.client.paint.text import Face, lettering, shortened, width

_BRASS = "#d8ac58"
_GRADIENTS = (
    '<defs><linearGradient id="turf" x1="0%" y1="0%" x2="0%" y2="100%">'
    '<stop offset="0" stop-color="#8a9c50"/><stop offset="1" stop-color="#566834"/>'
    '</linearGradient><linearGradient id="weather" x1="0%" y1="0%" x2="100%" y2="0%">'
    '<stop offset="0" stop-color="#fff6dc" stop-opacity="0.16"/>'
    '<stop offset="1" stop-color="#1c2236" stop-opacity="0.34"/></linearGradient></defs>'
)


class Scene:
    def __init__(self, livery: Livery, size: tuple[int, int], unit: float) -> None:
        self.view = pygame.Surface(size, pygame.SRCALPHA)
        self.livery, self.unit = livery, unit
        self.wide, self.high = size[0] / unit, size[1] / unit

    def measured(self, rooms: Sequence[pygame.Rect]) -> list[pygame.FRect]:
        return [pygame.FRect([side / self.unit for side in room]) for room in rooms]

    def draw(self, *shapes: str) -> None:
        markup = f'{_GRADIENTS}<g stroke-linejoin="round">{"".join(shapes)}</g>'
        self.view.blit(art.rasterised(markup, self.view.size, f"scale({self.unit})"))

    def put(self, name: str, x: float, foot: float, wide: float, high: float) -> None:
        size = round(wide * self.unit), round(high * self.unit)
        picture = art.picture(name, size, self.livery)
        self.view.blit(picture, picture.get_rect(midbottom=(x * self.unit, foot * self.unit)))

    def sign(self, name: str, x: float, y: float, wide: float) -> None:
        board = pygame.FRect(x - wide / 2, y - 13, wide, 26)
        self.draw(
            rectangle(board, self.livery.dark),
            rectangle(board.inflate(-5, -5), "none", _BRASS, 1.2),
        )
        room, letters = max(1, wide - 16) * self.unit, name.upper()
        fit = room / max(1, width(letters, Face.NAME, 17 * self.unit))
        size = max(4, int(17 * self.unit * min(1, max(0.6, fit))))
        title = lettering(shortened(letters, Face.NAME, size, room), Face.NAME, size, "#fff6dc")
        self.view.blit(title, title.get_rect(center=(x * self.unit, y * self.unit)))

    def title(self, name: str) -> None:
        """A sign and the side's badge, for what has no gasbag to paint them on."""
        self.sign(name, 103, 22, 136)
        badge = art.badge(self.livery, round(32 * self.unit))
        self.view.blit(badge, badge.get_rect(center=(23 * self.unit, 22 * self.unit)))

    def flag(self, x: float, top: float, foot: float) -> None:
        cloth = f"M{x} {top + 3}q14 -5 28 0t28 0l-7 16l7 16q-14 5 -28 0t-28 0Z"
        self.draw(
            path(cloth, self.livery.colour),
            path(f"M{x - 1.5} {top}h3V{foot}h-3Z", _BRASS, thickness=1),
        )
        badge = art.badge(self.livery, round(26 * self.unit))
        centre = (x + 24) * self.unit, (top + 19) * self.unit
        self.view.blit(badge, badge.get_rect(center=centre))


def path(outline: str, fill: str, edge: str = INK, thickness: float = 1.6) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="{edge}" stroke-width="{thickness}"/>'


def rectangle(box: pygame.FRect, fill: str, edge: str = INK, thickness: float = 1.6) -> str:
    return path(f"M{box.x} {box.y}H{box.right}V{box.bottom}H{box.x}Z", fill, edge, thickness)
