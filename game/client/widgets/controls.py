"""Buttons and meters."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.client.keys import key_name
from game.client.paint import palette as p
from game.client.paint import shapes
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, Action, Box, Canvas
from game.client.widgets.materials import GOLD
from game.client.widgets.tips import usual_tip

WOOD = ("#4e3827", "#2a1c13")
BLUE = ("#3f8fdc", "#1a4a86")
MUTED = "#7d6b50"


def key_cap(canvas: Canvas, key: int, x: float, y: float, align: float = CENTRE) -> float:
    width = max(19, round(canvas.measure(key_name(key), 13, Face.BOLD)) + 10)
    x -= width * align
    canvas.plaque((x, y - 9, width, 18), "#e6d5a8", "#120b06", 3, 1)
    canvas.text(key_name(key), x + width / 2, y, 13, p.INK, Face.BOLD, CENTRE)
    return width


def button_face(canvas: Canvas, box: Box, *, on: bool = False, enabled: bool = True) -> None:
    if on:
        canvas.plaque(box, BLUE, "#bfe2ff", 6, 1.6)
    else:
        canvas.plaque(box, WOOD if enabled else "#21160f", "#8a6a34" if enabled else "#4a3822", 6)


def button(
    canvas: Canvas,
    box: Box,
    label: str,
    action: Action | None,
    *,
    key: int | None = None,
    tip: str = "",
    on: bool = False,
    size: float = 16,
    name: str = "",
    icon: str = "",
    about: object = None,
) -> None:
    """With no action it is greyed out. With an icon and no label, the key is told in the tip."""
    x, y, width, height = box
    tip = tip or usual_tip(name or label)
    button_face(canvas, box, on=on, enabled=action is not None)
    colour = p.WHITE if on else p.TEXT if action else MUTED
    if label:
        cap = key_cap(canvas, key, x + width - 7, y + height / 2, 1) + 6 if key else 0
        middle = x + (width - (cap if width < 200 else 0)) / 2
        if icon:
            canvas.icon(icon, x + 19, y + height / 2, 20, p.GOLD if colour == p.TEXT else colour)
            middle += 12
        canvas.text(label, middle, y + height / 2, size, colour, align=CENTRE, room=width - cap - 6)
    else:
        canvas.icon(
            icon,
            x + width / 2,
            y + height / 2,
            height * 0.62,
            p.GOLD if colour == p.TEXT else colour,
        )
        tip += f"\nKey: {key_name(key)}" if key else ""
    canvas.hotspot(box, name or label, action, tip, (key,) if key else (), about)


def main_button(
    canvas: Canvas,
    box: Box,
    label: str,
    action: Action,
    keys: tuple[int, ...],
    note: str = "",
    tip: str = "",
) -> None:
    """The brass plate: the one thing that a screen is asking for."""
    x, y, width, height = box
    canvas.plaque(box, GOLD, "#3b2810", 8, 1.5)
    canvas.plaque((x + 4, y + 4, width - 8, height - 8), None, "#8a6428", 5, 1)
    if note:
        canvas.text(label, x + width / 2, y + height / 2 - 20, 30, p.INK, Face.NAME, CENTRE)
        canvas.text(note, x + width / 2, y + height / 2 + 6, 14, "#4a3216", align=CENTRE)
        key_cap(canvas, keys[0], x + width / 2, y + height / 2 + 29)
    else:
        cap = key_cap(canvas, keys[0], x + width - 12, y + height / 2, 1)
        middle = min(width / 2, width - cap - 24 - canvas.measure(label, 24, Face.NAME) / 2)
        canvas.text(label, x + middle, y + height / 2, 24, p.INK, Face.NAME, CENTRE)
    canvas.hotspot(box, label, action, tip or usual_tip(label), keys)


def tile(
    canvas: Canvas, box: Box, label: str, meaning: str, icon: str, action: Action, key: int
) -> None:
    """A large button that says what it is for."""
    x, y, width, height = box
    button_face(canvas, box)
    canvas.icon(icon, x + 44, y + height / 2, height * 0.56)
    canvas.text(label, x + 84, y + height / 2 - 11, 27, p.TEXT, Face.NAME)
    canvas.text(meaning, x + 84, y + height / 2 + 17, 16, p.DIM, room=width - 130)
    key_cap(canvas, key, x + width - 24, y + height / 2)
    canvas.hotspot(box, label, action, meaning, (key,))


def key_tile(
    canvas: Canvas,
    x: float,
    y: float,
    label: str,
    icon: str,
    key: int,
    possible: bool,
    on: bool = False,
) -> Box:
    """The face of one of a console's square buttons."""
    button_face(canvas, (x, y, 75, 70), on=on, enabled=possible)
    canvas.icon(icon, x + 38, y + 34, 26, p.GOLD if possible else MUTED)
    key_cap(canvas, key, x + 14, y + 14)
    canvas.text(label, x + 37.5, y + 57, 14, p.TEXT if possible else MUTED, align=CENTRE)
    return x, y, 75, 70


def pager(
    canvas: Canvas, x: float, y: float, page: int, pages: int, turn: Callable[[int], None]
) -> None:
    """200 wide, if there is more than one page."""
    if pages < 2:
        return
    for name, icon, key, left, to in (
        ("Last page", "left", pygame.K_PAGEUP, x, page - 1),
        ("Next page", "right", pygame.K_PAGEDOWN, x + 148, page + 1),
    ):
        action = partial(turn, to) if 0 <= to < pages else None
        button(canvas, (left, y, 52, 44), "", action, name=name, icon=icon, key=key, tip=name)
    canvas.text(f"{page + 1} of {pages}", x + 100, y + 22, 17, align=CENTRE)


class Choice(NamedTuple):
    label: str
    action: Action
    on: bool
    tip: str = ""


def choices(
    canvas: Canvas, box: Box, name: str, options: Sequence[Choice], size: float = 14
) -> None:
    """A row of which one is chosen."""
    x, y, width, height = box
    each = (width + 4) // len(options)
    for index, (label, action, on, tip) in enumerate(options):
        place = (x + index * each, y, each - 4, height)
        button(
            canvas,
            place,
            label,
            action,
            on=on,
            tip=tip or usual_tip(label),
            size=size,
            name=f"{name} {label}",
        )


def beside[T](items: Sequence[T], item: T | None, step: int) -> T:
    return items[(items.index(item) + step) % len(items)] if item in items else items[min(0, step)]


def stepper(
    canvas: Canvas,
    y: float,
    name: str,
    value: str,
    wished: int | None,
    release: Action,
    steps: Sequence[Action],
) -> None:
    """A row of an orders panel: a value to step through, or to leave to the crew."""
    less, more = steps or (None, None)
    canvas.text(name, 28, y + 16, 15, p.DIM)
    button(
        canvas,
        (112, y, 122, 32),
        "Crew pick",
        release,
        on=wished is None,
        size=14,
        name=f"{name} auto",
        tip=usual_tip("Crew pick"),
    )
    button(
        canvas,
        (238, y, 36, 32),
        "",
        less,
        name=f"{name} less",
        icon="left",
        tip=f"{name}: the one before",
    )
    button(
        canvas,
        (576, y, 36, 32),
        "",
        more,
        name=f"{name} more",
        icon="right",
        tip=f"{name}: the next",
    )
    canvas.plaque((278, y, 294, 32), "#170f0a", "#5c4526" if wished is None else p.PLAN)
    canvas.text(value, 425, y + 16, 15, align=CENTRE, room=284)


def close_button(canvas: Canvas, close: Action) -> None:
    box = (canvas.width - 54, 15, 34, 30)
    button(canvas, box, "", close, key=pygame.K_ESCAPE, tip="Close", name="Close", icon="clear")


def health_colour(share: float) -> str:
    return p.SOUND if share > 0.6 else p.DAMAGED if share > 0.3 else p.BURNING


def bar(canvas: Canvas, box: Box, share: float, colour: str) -> None:
    canvas.fill(box, "#0a0806")
    if share > 0:
        canvas.fill((box[0], box[1], box[2] * min(1, share), box[3]), colour)


def condition_bar(canvas: Canvas, box: Box, share: float) -> None:
    """A whole ship's, with a notch at the half where she founders."""
    bar(canvas, box, share, health_colour(share * 2 - 1))
    canvas.fill((box[0] + box[2] / 2 - 1, box[1] - 1, 2, box[3] + 2), p.TEXT)


def gauge(
    canvas: Canvas, x: float, y: float, bands: Sequence[tuple[float, float, str]], needle: float
) -> None:
    """A dial centred on (x, y). Bands and the needle run from 0 to 1."""
    radius, middle = 56, (56.0, 56.0)

    def angle(share: float) -> float:
        return -120 + 240 * min(1, max(0, share))

    body = ""
    for first, last, colour in ((0, 1, "#3a2c1e"), *bands):
        if last > first:
            points = shapes.arc(middle, radius * 0.735, angle(first), angle(last))
            path = " ".join(f"{px:.1f},{py:.1f}" for px, py in points)
            body += f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="8.5"/>'
    body += (
        f'<path transform="rotate({angle(needle):.0f} 56 56)" d="M56 8L52.6 29H59.4Z" '
        'fill="#a82414" stroke="#fff6dc" stroke-width="0.8"/>'
    )
    box = (x - radius, y - radius, 2 * radius, 2 * radius)
    canvas.picture("ui/dial", box)
    canvas.drawing(box, body)


def icon_buttons(
    canvas: Canvas, box: Box, buttons: Sequence[tuple[str, str, Action | None, int, str]]
) -> None:
    """A row that fills the box. Each has its name, icon, action, key and tip."""
    (x, y, width, height), gap = box, 2
    each = (width + gap) / len(buttons)
    for index, (name, icon, action, key, tip) in enumerate(buttons):
        place = x + index * each, y, each - gap, height
        button(canvas, place, "", action, key=key, tip=tip, name=name, icon=icon)
