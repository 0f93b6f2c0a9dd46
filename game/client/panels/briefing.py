"""A battle before it begins: the map with its ships, and what it is about."""

from game.client.paint.text import Face
from game.content.compass import POINTS
from game.content.progress import Best
from game.match.laurels import in_words

_WORDS = 400  # design units across


def paint_briefing(canvas: Canvas, box: Box, setup: Setup, best: Best | None) -> None:
    (x, y, wide, high), terrain, scenario = box, setup.terrain, setup.scenario
    chart = Chart.within((x, y, wide - _WORDS - 24, high), terrain)
    chart.paint(canvas)
    canvas.plaque(chart.box, None, p.BRASS, 2, 2)
    for livery, side in zip(p.LIVERIES, scenario.sides, strict=False):
        for ship in side.ships:
            chart.ship(canvas, setup.designs[ship.design], livery, ship.x, ship.y, POINTS.index(ship.heading))
    left = x + wide - _WORDS
    canvas.text(scenario.name, left, y + 22, 38, p.TEXT, Face.NAME, room=_WORDS)
    over = f"Over {terrain.name}, for up to {scenario.endings.round_limit} rounds"
    canvas.text(over, left, y + 60, 17, p.GOLD, room=_WORDS)
    canvas.surface.set_clip(canvas.pixels((left - 4, y, _WORDS + 4, high)))
    below = canvas.paragraph(scenario.description, left, y + 96, _WORDS, 19, p.TEXT)
    parts = {
        "YOUR BEST": best and in_words(best),
        f"FOR {scenario.sides[0].name.upper()}": scenario.briefing,
        "WEATHER": terrain.weather and f"{weather_in_words(terrain.weather)}.",
    }
    for title, words in parts.items():
        if words:
            canvas.text(title, left, below + 10, 13, p.GOLD, Face.BOLD, room=_WORDS)
            below = canvas.paragraph(words, left, below + 33, _WORDS, 17, p.DIM)
    canvas.surface.set_clip(None)
