"""The box beside a target, with the odds of each shot at her."""

from functools import lru_cache

import pygame

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, measure
from game.client.widgets.canvas import lines as wrapped_lines
from game.client.widgets.materials import GOLD, rule, tag

Row = tuple[str, str, str]  # the chance, the gun and the damage
_WIDEST_HEADING = 280


@lru_cache(maxsize=16)
def odds_box(
    target: str,
    groups: tuple[tuple[str, tuple[Row, ...]], ...],
    scale: float,
    effect: str = "DAMAGE",
) -> pygame.Surface:
    every = [row for _, rows in groups for row in rows]
    titles = max(measure(title, 15, Face.LABEL, scale) for _, title, _ in every)
    figures = max(measure(damage, 16, Face.BOLD, scale) for _, _, damage in every)
    width = round(titles + max(measure(effect, 13, Face.BOLD, scale), figures)) + 96
    heading = f"TO HIT {target.upper()}"
    wanted = sum(measure(words, 13, Face.BOLD, scale) for words in (heading, effect)) + 36
    width = max(width, min(_WIDEST_HEADING, round(wanted)))
    noted = [
        len(wrapped_lines(notes, 13, width - 36, scale)) if notes else 0 for notes, _ in groups
    ]
    canvas, y = tag(width, 36 + 26 * len(every) + 17 * sum(noted), scale, GOLD, radius=6), 43
    taken = canvas.text(effect, canvas.width - 12, 16, 13, p.DIM, Face.BOLD, RIGHT)
    canvas.text(heading, 12, 16, 13, p.DIM, Face.BOLD, room=width - taken - 34)
    rule(canvas, (12, 27, canvas.width - 24, 1))
    for (notes, rows), lines in zip(groups, noted, strict=True):
        for chance, title, damage in rows:
            canvas.text(chance, 62, y, 21, p.TARGET, Face.BOLD, RIGHT)
            canvas.text(title, 72, y, 15)
            canvas.text(damage, canvas.width - 12, y, 16, p.TEXT, Face.BOLD, RIGHT)
            y += 26
        canvas.paragraph(notes, 24, y - 7, width - 36, 13, p.DIM)
        y += 17 * lines
    return canvas.surface
