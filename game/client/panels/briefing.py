"""A battle before it begins: the map with its ships, and what it is about."""

from functools import lru_cache

import pygame

from game.client.board.ground import thumbnail
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Box, Canvas
from game.content.scenarios import Setup
from game.content.terrain import Terrain
from game.match.summaries import weather_in_words

_WORDS = 380  # design units across


def paint_briefing(canvas: Canvas, box: Box, setup: Setup) -> None:
    (x, y, wide, high), terrain = box, setup.terrain
    space = min((wide - _WORDS - 24) / terrain.width, high / terrain.height)
    chart = (
        x,
        y + (high - terrain.height * space) / 2,
        terrain.width * space,
        terrain.height * space,
    )
    canvas.plaque((chart[0] - 2, chart[1] - 2, chart[2] + 4, chart[3] + 4), None, p.BRASS, 3, 2)
    canvas.paste(_chart(terrain, canvas.pixels(chart).size), *chart[:2])
    for side, fleet in enumerate(setup.scenario.sides):
        for ship in fleet.ships:
            canvas.badge(p.LIVERIES[side], x + ship.x * space, chart[1] + ship.y * space, 22)
    left = x + wide - _WORDS
    canvas.text(setup.scenario.name, left, y + 26, 38, p.TEXT, Face.NAME, room=_WORDS)
    over = f"Over {terrain.name}, for up to {setup.scenario.endings.round_limit} rounds"
    canvas.text(over, left, y + 66, 17, p.GOLD, room=_WORDS)
    canvas.paragraph(setup.scenario.description, left, y + 108, _WORDS, 21, p.TEXT)
    if terrain.weather:
        canvas.text("WEATHER", left, y + 300, 14, p.GOLD, Face.BOLD)
        canvas.paragraph(f"{weather_in_words(terrain.weather)}.", left, y + 328, _WORDS, 18, p.DIM)


@lru_cache(maxsize=4)
def _chart(terrain: Terrain, size: tuple[int, int]) -> pygame.Surface:
    return thumbnail(terrain, size)
