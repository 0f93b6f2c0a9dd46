"""A line of warning or advice."""

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import Canvas, measure
from game.client.widgets.materials import tag

_WIDEST = 900


def notice(words: str, colour: str, scale: float) -> Canvas:
    """Advice is in the plan's colour. Anything else gets a warning sign."""
    left = 14 if colour == p.PLAN else 38
    canvas = tag(
        min(_WIDEST, round(measure(words, 16, Face.BOLD, scale))) + left + 15, 32, scale, colour
    )
    if colour != p.PLAN:
        canvas.icon("warning", 20, 16, 20, colour)
    canvas.text(words, left, 16, 16, colour, Face.BOLD, room=_WIDEST)
    return canvas
