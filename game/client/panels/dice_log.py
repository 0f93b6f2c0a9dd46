"""The dice log: the latest roll worked out in full, and what has followed."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import zip_longest

import pygame

from game.client.board.stage import livery_of
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Canvas, lines
from game.client.widgets.controls import button
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel, parchment
from game.match.log import Entry, Tone, arithmetic, signed
from game.table.events import Roll
from game.table.state import View

_WIDTH, _HEIGHT, _LINE = 392, 262, 19
_KEPT = 2000
_CUBE = 6  # sides
_STRAYED = "\nA called shot that fails its roll can still hit the compartment next door."
_MOST_TERMS, _TERMS_WIDTH = 5, 212
_TERMS = {
    "crew": "skill",
    "Cannoneering": "gunner",
    "Bulk/range": "size",
    "malfunction": "fault",
    "Piloting": "pilot",
    "Airmanship": "pilot",
    "short-handed": "short",
    "massed fire": "massed",
    "own evasive order": "jinking",
    "her evasive order": "evasive",
    "finding the range": "ranging",
    "no Anti-Air": "aloft",
    "extra Action": "busy",
    "Bulk/2": "size",
    "mark/range": "mark",
}


class DiceLog:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._version = 0
        self.open = False
        self._scrolled = 0

    def replace(self, entries: Iterable[Entry]) -> None:
        self.entries, self._scrolled = list(entries), 0
        self._version += 1

    def extend(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.entries.append(entry)
            self._scrolled += bool(self._scrolled)
            self._version += self.open or entry.tone is not Tone.MINOR or len(self.entries) < 80
        del self.entries[:-_KEPT]

    def scroll(self, notches: int) -> None:
        if self.open:
            self._scrolled = max(0, min(len(self.entries) - 8, self._scrolled + notches * 3))

    def to_the_latest(self) -> None:
        self._scrolled = 0

    def _toggle(self) -> None:
        self.open, self._scrolled = not self.open, 0

    def show(self, hud: Hud, view: View) -> pygame.Rect:
        height = round(hud.height) - 330 if self.open else _HEIGHT
        key = self._version, height, self._scrolled
        return hud.show(
            "log", key, partial(self._paint, view, height, hud.scale), "topright", hud.width - 10, 8
        )

    def _paint(self, view: View, height: float, scale: float) -> Canvas:
        canvas = panel(_WIDTH, height, scale)
        canvas.text("Dice log", 30, 23, 19, p.GOLD, Face.NAME)
        label, tip = (
            ("Less", "") if self.open else ("Every roll", "Open out the log\nThe wheel scrolls it.")
        )
        button(
            canvas,
            (_WIDTH - 140, 10, 114, 26),
            label,
            self._toggle,
            key=pygame.K_l,
            tip=tip,
            size=14,
            name="Log",
        )
        parchment(canvas, (10, 40, _WIDTH - 20, height - 50))
        if self.open:
            list_entries(
                canvas,
                view,
                self.entries[: len(self.entries) - self._scrolled],
                46,
                height - 16,
                sums=True,
            )
            return canvas
        news = [entry for entry in self.entries[-80:] if entry.tone is not Tone.MINOR]
        if all(entry.tone is Tone.HEADING for entry in news):
            news = self.entries[-80:]  # Until there is any, show all.
        latest = _latest_roll(news)
        if latest and latest.roll:
            _headline(canvas, view, latest, latest.roll)
        rest = _without_empty_rounds([entry for entry in news if entry is not latest])
        list_entries(canvas, view, rest, 162 if latest else 46, height - 14)
        return canvas


def _without_empty_rounds(entries: list[Entry]) -> list[Entry]:
    return [
        entry
        for entry, after in zip_longest(entries, entries[1:])
        if not (after and entry.tone is after.tone is Tone.HEADING)
    ]


def _latest_roll(entries: Sequence[Entry]) -> Entry | None:
    """Of this round or the last. An older one would be taken for news."""
    rounds = 0
    for entry in reversed(entries):
        if entry.roll or (rounds := rounds + (entry.tone is Tone.HEADING)) > 1:
            return entry if entry.roll else None
    return None


def _terms(canvas: Canvas, terms: list[tuple[str, int]]) -> None:
    """Each has a share of the room by the length of its word."""
    words = [_TERMS.get(name, name.lower()) for name, _ in terms]
    widths = [max(32, canvas.measure(word, 14)) + 4 for word in words]
    stretch, left = _TERMS_WIDTH / max(1, sum(widths)), 78.0
    figures, letters = (21, 14) if stretch > 1.15 else (18, 13) if stretch > 0.95 else (16, 12)
    for (_, value), word, width in zip(terms, words, widths, strict=True):
        x, ink = left + width * stretch / 2, p.RED_INK if value < 0 else p.INK
        canvas.text(signed(value), x, 104, figures, ink, Face.BOLD, CENTRE)
        canvas.text(word, x, 143, letters, p.FADED_INK, align=CENTRE, room=width * stretch)
        left += width * stretch


def _headline(canvas: Canvas, view: View, entry: Entry, roll: Roll) -> None:
    good = roll.success is not False or entry.verdict.startswith("HIT")
    flag = round(canvas.measure(entry.verdict, 14, Face.BOLD)) + 16 if entry.verdict else 0
    canvas.badge(livery_of(view, entry.ships[0]), 31, 59, 19)
    canvas.text(entry.text, 46, 59, 16, p.INK, Face.NAME, room=_WIDTH - 70 - flag)
    if flag:
        canvas.plaque(
            (_WIDTH - 20 - flag, 48, flag, 22), "#1f6a5c" if good else "#8c2a1c", None, 4, 0
        )
        canvas.text(entry.verdict, _WIDTH - 20 - flag / 2, 59, 14, p.WHITE, Face.BOLD, CENTRE)
    if roll.sides == _CUBE:
        canvas.plaque((25, 81, 46, 46), ("#c8432f", "#8a2119"), "#2b1d12", 9, 1.6)
    else:
        canvas.picture("ui/die", (20, 76, 56, 56))
    canvas.text(str(roll.die), 48, 105, 19, p.WHITE, Face.BOLD, CENTRE)
    canvas.text(f"D{roll.sides}", 48, 143, 14, p.FADED_INK, align=CENTRE)
    terms = list(roll.modifiers.items())
    if len(terms) > _MOST_TERMS:
        # The tip has them all.
        terms[2:-2] = [("others", sum(value for _, value in terms[2:-2]))]
    _terms(canvas, terms)
    canvas.text(
        f"= {roll.total}",
        _WIDTH - 24,
        104,
        27,
        p.GREEN_INK if roll.success is not False else p.INK if good else p.RED_INK,
        Face.BOLD,
        RIGHT,
    )
    strayed = good and roll.success is False
    if roll.difficulty is not None:
        canvas.text(
            "strays, hits" if strayed else f"needs {roll.difficulty}",
            _WIDTH - 24,
            143,
            14,
            p.FADED_INK,
            align=RIGHT,
        )
    canvas.fill((22, 157, _WIDTH - 44, 1), "#b09a68")
    canvas.hotspot(
        (12, 44, _WIDTH - 24, 112),
        "Latest roll",
        tip=f"{entry.text}\n{arithmetic(roll)}" + _STRAYED * strayed,
        about=entry.ships,
    )


def list_entries(
    canvas: Canvas,
    view: View,
    entries: Sequence[Entry],
    top: float,
    bottom: float,
    *,
    sums: bool = False,
) -> int:
    """As many of the latest entries as fit, oldest first. Returns how many."""
    room, rows, used = (
        canvas.width - 68,
        list[tuple[Entry, tuple[str, ...], tuple[str, ...]]](),
        0.0,
    )
    for entry in reversed(entries):
        verdict = entry.verdict.lower() or (str(entry.roll.total) if entry.roll else "")
        words = lines(entry.text + f": {verdict}" * bool(verdict), 15, room, canvas.scale)
        working = (
            lines(arithmetic(entry.roll), 13, room, canvas.scale) if sums and entry.roll else ()
        )
        used += (len(words) + len(working)) * _LINE + 2
        if used > bottom - top:
            break
        rows.append((entry, words, working))
    y = top
    for entry, words, working in reversed(rows):
        start = y
        if entry.tone is Tone.HEADING:
            left = 28 + canvas.text(entry.text.upper(), 22, y + 10, 13, p.FADED_INK, Face.BOLD)
            canvas.fill((left, y + 10, canvas.width - 22 - left, 1), "#b09a68")
        else:
            for ship in entry.ships[:1]:
                canvas.badge(livery_of(view, ship), 31, y + 10, 16)
            colour = {Tone.GRAVE: p.RED_INK, Tone.MINOR: p.FADED_INK}.get(entry.tone, p.INK)
            for row, line in enumerate((*words, *working)):
                plain = row < len(words)
                canvas.text(
                    line,
                    46,
                    y + 10 + row * _LINE,
                    15 if plain else 13,
                    colour if plain else p.FADED_INK,
                )
        y += (len(words) + len(working)) * _LINE + 2
        tip = f"{entry.text}\n{arithmetic(entry.roll)}" if entry.roll and not sums else ""
        canvas.hotspot(
            (12, start, canvas.width - 24, y - start), "Log line", tip=tip, about=entry.ships
        )
    return len(rows)
