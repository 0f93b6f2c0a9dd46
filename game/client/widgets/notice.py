"""A line of warning or advice."""

from game.client.paint import palette as p
from game.client.paint.text import Face, wrapped
from game.client.widgets.canvas import Canvas, measure
from game.client.widgets.materials import tag

_WIDEST = 900


def notice(words: str, colour: str, scale: float) -> Canvas:
    """Advice is in the plan's colour. Anything else gets a warning sign."""
    left = 14 if colour == p.PLAN else 38
    rows = wrapped(words, Face.BOLD, 16 * scale, _WIDEST * scale)
    width = max(round(measure(row, 16, Face.BOLD, scale)) for row in rows)
    canvas = tag(width + left + 15, 11 + 21 * len(rows), scale, colour)
    if colour != p.PLAN:
        canvas.icon("warning", 20, 16, 20, colour)
    for index, row in enumerate(rows):
        canvas.text(row, left, 16 + 21 * index, 16, colour, Face.BOLD)
    return canvas
