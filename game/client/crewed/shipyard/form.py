"""The inspector's rows, laid down the page one after another."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Action, Box, Canvas, Entry, Hotspot
from game.client.widgets.controls import Choice, button
from game.content.yard.table import Span

_MARGIN, _GAP = 20, 4


class Dial(NamedTuple):
    """A number that its buttons, the wheel and typing can all set."""

    value: int
    span: Span
    change: Callable[[int], object]
    step: int = 1
    per_unit: int = 1

    def written(self, value: int) -> str:
        return f"{value / self.per_unit:g}".replace("-", "–")

    def set_to(self, value: float) -> None:
        self.change(round(max(self.span[0], min(self.span[1], value))))

    def turn(self, notches: int) -> None:
        self.set_to(self.value + notches * self.step)

    def type_in(self, text: str) -> None:
        with suppress(ValueError):
            self.set_to(float(text.replace("–", "-").replace(",", ".")) * self.per_unit)


class Form:
    def __init__(self, canvas: Canvas, top: float, row_height: float) -> None:
        self.canvas, self.y, self._high = canvas, top, row_height

    def row(self, high: float = 0) -> Box:
        box = _MARGIN, self.y, self.canvas.width - 2 * _MARGIN, (high or self._high) - _GAP
        self.y += high or self._high
        return box

    def heading(self, title: str) -> None:
        x, y, wide, _ = self.row(self._high * 0.7)
        middle = y + self._high * 0.34
        start = x + 8 + self.canvas.text(title.upper(), x, middle, 13, p.GOLD, Face.BOLD)
        self.canvas.fill((start, middle, x + wide - start, 1), "#6b4f28")

    def note(self, words: str, colour: str = p.DIM) -> None:
        room = self.canvas.width - 2 * _MARGIN
        self.y = self.canvas.paragraph(words, _MARGIN, self.y + 12, room, 15, colour) - 4

    def number(self, name: str, dial: Dial, about: str, aside: str = "") -> None:
        canvas, (x, y, wide, high) = self.canvas, self.row()
        right, middle = x + wide, y + high / 2
        least, most = map(dial.written, dial.span)
        tip = f"{name}\n{about}\nFrom {least} to {most}. Type it, or turn the wheel."
        canvas.text(name, x, middle, 16)
        canvas.text(aside, right - 160, middle, 14, p.GOLD, align=RIGHT)
        canvas.hotspot((x, y, wide, high), tip=tip, about=dial)
        for word, icon, left, notches, room in (
            ("less", "minus", right - 150, -1, dial.value > dial.span[0]),
            ("more", "plus", right - 36, 1, dial.value < dial.span[1]),
        ):
            turn = partial(dial.turn, notches) if room else None
            box = (left, y, 36, high)
            button(canvas, box, "", turn, tip=tip, name=f"{name} {word}", icon=icon, about=dial)
        box, text = (right - 111, y, 72, high), dial.written(dial.value)
        canvas.plaque(box, "#170f0a", "#5c4526")
        canvas.text(text, right - 75, middle, 17, p.TEXT, Face.BOLD, CENTRE)
        entry = Entry(text, dial.type_in, 6)
        canvas.hotspots.append(Hotspot(canvas.pixels(box), name, None, tip, (), dial, entry=entry))

    def options(
        self, name: str, options: Sequence[Choice], across: int, doubtful: Sequence[str] = ()
    ) -> None:
        """Those that are `doubtful` would break a rule."""
        for (label, action, on, tip), box in zip(
            options, self.boxes(len(options), across), strict=True
        ):
            button(self.canvas, box, label, action, on=on, tip=tip, size=14, name=f"{name} {label}")
            if label in doubtful:
                self.canvas.icon("warning", box[0] + box[2] - 5, box[1] + 5, 15, "#ff7a5c")

    def commands(self, commands: Sequence[tuple[str, Action, int, str]]) -> None:
        """Along the foot of the page."""
        self.y = self.canvas.height - 54
        boxes = self.boxes(len(commands), len(commands), 40)
        for (label, action, key, tip), box in zip(commands, boxes, strict=True):
            name = f"{label} it"  # Move is also a wing's output, and Tab goes by name.
            button(
                self.canvas, box, label, action, key=key, tip=f"{name}\n{tip}", size=15, name=name
            )

    def boxes(self, count: int, across: int, high: float = 0) -> list[Box]:
        boxes: list[Box] = []
        while len(boxes) < count:
            x, y, wide, tall = self.row(high)
            each = (wide + _GAP) // across
            boxes += [(x + n * each, y, each - _GAP, tall) for n in range(across)]
        return boxes[:count]
