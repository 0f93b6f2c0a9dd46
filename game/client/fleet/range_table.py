"""In the shipyard: a section's field of fire, and what its weapons would do to her rival."""

from collections.abc import Sequence
from functools import lru_cache

from game.client.board.sprites import draw_ship
from game.client.fleet.looks import FACINGS
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, Box, Canvas
from game.client.widgets.materials import parchment
from game.content.ships import Design
from game.content.warships import Effect, Power, Section
from game.match.files import as_built
from game.match.words import percent
from game.rules.fleet.attacks import attack_by, harm_odds, toughness_check
from game.rules.fleet.components import Plight
from game.rules.fleet.events import Degree
from game.rules.fleet.orders import Use
from game.rules.fleet.ships import warship_of
from game.table.state import View

_RANGES = (4, 8, 12, 16, 20)
_COLUMN = 54


facing_off = lru_cache(maxsize=1)(as_built)


def least_height(powers: Sequence[Power]) -> int:
    return 62 + 17 * max(1, sum(power.effect is Effect.DAMAGE for power in powers))


def paint_range_table(canvas: Canvas, box: Box, view: View, section: Section) -> None:
    (x, y, wide, high), (ship, rival) = box, view.ships
    parchment(canvas, box)
    side = min(150, high - 12)
    _field_of_fire(canvas, (x + 8, y + (high - side) / 2, side, side), view.design(ship), section)
    left, right, powers = x + side + 18, x + wide - 16, warship_of(view, ship).powers(section)
    columns = [right - 90 - _COLUMN * n for n in reversed(range(len(_RANGES)))]
    weapons = [n for n, power in enumerate(powers) if power.effect is Effect.DAMAGE]
    toughness = toughness_check(view, ship, section, 0).bonus
    words = f"Toughness {toughness}. " + (
        f"Against {view.design(rival).name}, at so many hexes:" if weapons else "It has no weapon."
    )
    canvas.text(words, left, y + 20, 15, p.FADED_INK, Face.ITALIC, room=right - left)
    for at, title in zip((*columns, right), (*_RANGES, "STAGGERS"), strict=True) if weapons else ():
        canvas.text(str(title), at, y + 46, 13, p.RED_INK, Face.BOLD, RIGHT)
    each = min(28, (high - 62) / max(1, len(weapons)))
    for row, number in enumerate(weapons):
        top, use = y + 56 + (row + 0.5) * each, Use(section, number, rival, (Section.PORT,))
        canvas.text(
            powers[number].name, left, top, 15, p.INK, Face.BOLD, room=columns[0] - left - 44
        )
        for at, hexes in zip(columns, _RANGES, strict=True):
            attack = attack_by(view, ship, view.get(ship, Plight), use, hexes)
            canvas.text(percent(attack.chance) if attack else "–", at, top, 15, p.INK, align=RIGHT)
        grave = sum(harm_odds(view, rival, Section.PORT, powers[number].rank)[Degree.STAGGERED :])
        canvas.text(percent(grave), right, top, 15, p.INK, Face.BOLD, RIGHT)
    tip = "The chance of a hit at each range, and that a hit on her side staggers it or worse."
    canvas.hotspot(box, f"{section.capitalize()} odds", tip=f"Odds\n{tip}")


def _field_of_fire(canvas: Canvas, box: Box, design: Design, section: Section) -> None:
    (x, y, side, _), way = box, FACINGS[section]
    middle, length = (side / 2, side / 2), side * 0.5
    centre = shapes.polar(middle, length * 0.4 * (way % 180 == 0), way)
    radius = side * (0.28 if way % 180 == 0 else 0.46)
    points = " ".join(f"{a:.1f},{b:.1f}" for a, b in shapes.arc(centre, radius, way - 90, way + 90))
    canvas.drawing(box, f'<polygon points="{points}" fill="#e9bd5a" stroke="#8a6428"/>')
    place = (x + side / 2) * canvas.scale, (y + side / 2) * canvas.scale
    draw_ship(
        canvas.surface, design, p.LIVERIES[0], place, 0, length / design.length * canvas.scale
    )
