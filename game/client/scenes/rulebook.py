"""The manual's own pages of rules, to read in the game."""

from functools import cache, partial
from pathlib import Path

import pygame

from game.client.app import App
from game.client.guide import Guide
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.panels.typesetting import Page, Run, Section, typeset
from game.client.scenes.menu import Backdrop, Menu
from game.client.widgets.canvas import Canvas, Entry
from game.client.widgets.controls import button
from game.client.widgets.entries import field
from game.client.widgets.materials import panel, parchment
from game.content.files import DOCS
from game.content.toml import folded

_CHAPTERS = ("battle", "flight", "gunnery", "damage", "crew", "grapples")  # before any others
_WIDTH, _HEIGHT, _LEFT = 1440, 900, 380
_PAPER = (_LEFT, 24, _WIDTH - _LEFT - 56, _HEIGHT - 48)
_MARGIN, _NOTCH, _ROWS = 36, 90, 24


def chapters() -> list[Path]:
    rules = sorted(
        (DOCS / "rules").glob("*.md"), key=lambda path: (*_CHAPTERS, path.stem).index(path.stem)
    )
    return [DOCS / "playing.md", *rules, DOCS / "shipyard.md"]


@cache
def page_of(path: Path) -> Page:
    return typeset(path.read_text(encoding="utf-8"), _PAPER[2] - 2 * _MARGIN)


@cache
def _title(path: Path) -> str:
    return (
        path.read_text(encoding="utf-8")
        .partition("\n")[0]
        .lstrip("# ")
        .removeprefix("Rules: ")
        .capitalize()
    )


def destination(page: Path, link: str) -> tuple[Path, str] | None:
    """None for a page that is not in the rulebook."""
    file, _, anchor = link.partition("#")
    path = (page.parent / file).resolve() if file else page
    return (path, anchor) if path in chapters() else None


class Rulebook(Menu):
    def __init__(self, app: App, backdrop: Backdrop, guide: Guide) -> None:
        super().__init__(app, backdrop)
        self._path = next(path for path in chapters() if path.stem == guide.chapter)
        self._top, self._sought = 0.0, ""

    def state(self) -> object:
        return self._path, self._top, self._sought

    def _scroll_to(self, top: float) -> None:
        self._top = max(0, min(page_of(self._path).height - _PAPER[3] / 2, top))

    def _scroll(self, by: float) -> None:
        self._scroll_to(self._top + by)

    def _open(self, path: Path, anchor: str = "") -> None:
        self._path = path
        self._scroll_to(next((s.y for s in page_of(path).sections if s.anchor == anchor), 0))

    def _seek(self, words: str) -> None:
        self._sought = words
        for path, section in self._found()[:1]:
            self._open(path, section.anchor)

    def _found(self) -> list[tuple[Path, Section]]:
        """Those that have it in their titles come first."""
        sought, sections = (
            folded(self._sought),
            ((path, s) for path in chapters() for s in page_of(path).sections),
        )
        found = [(path, s) for path, s in sections if sought and sought in folded(s.text)]
        return sorted(found, key=lambda pair: sought not in folded(pair[1].title))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-event.y * _NOTCH)
        elif event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self._scroll(_NOTCH if event.key == pygame.K_DOWN else -_NOTCH)
        else:
            super().handle(event)

    def paint(self, scale: float) -> Canvas:
        canvas, page = panel(_WIDTH, _HEIGHT, scale), page_of(self._path)
        canvas.text("Rulebook", 32, 48, 34, p.GOLD, Face.NAME)
        entry = Entry(self._sought or "Search", self._seek, 40)
        field(
            canvas,
            (30, 78, _LEFT - 94, 36),
            "Search",
            entry,
            "Search\nType a word, and press Enter.",
        )
        clear = partial(self._seek, "") if self._sought else None
        button(
            canvas,
            (_LEFT - 58, 78, 36, 36),
            "",
            clear,
            name="Contents",
            icon="clear",
            tip="Back to the contents",
        )
        self._contents(canvas)
        button(
            canvas, (30, _HEIGHT - 72, 200, 48), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19
        )
        self._paint_page(canvas, page)
        bar, length = (_WIDTH - 46, 24, 20, _PAPER[3]), page.height + _PAPER[3] / 2
        canvas.plaque(bar, "#120b06", "#5c4526", 6)
        thumb = (
            bar[0] + 3,
            bar[1] + 3 + self._top / length * (bar[3] - 6),
            14,
            round(min(1, bar[3] / length) * (bar[3] - 6)),
        )
        canvas.plaque(thumb, p.BRASS, None, 5, 0)
        canvas.slider(
            bar,
            "Scroll",
            lambda _, down: self._scroll_to(down * length - bar[3] / 2),
            "The wheel also scrolls.",
        )
        leap = _PAPER[3] - _NOTCH
        canvas.shortcuts = {
            pygame.K_PAGEUP: partial(self._scroll, -leap),
            pygame.K_PAGEDOWN: partial(self._scroll, leap),
        }
        return canvas

    def _contents(self, canvas: Canvas) -> None:
        rows = [
            (path, s, _title(path) + f": {s.title}" * (s is not page_of(path).sections[0]))
            for path, s in self._found()[:_ROWS]
        ]
        for path in () if self._sought else chapters():
            rows.append((path, Section("", 0), _title(path)))
            rows += (
                [(path, s, s.title) for s in page_of(path).sections[1:]]
                if path == self._path
                else []
            )
        if not rows:
            canvas.text("No page has that.", 36, 146, 17, p.DIM)
        each = min(32, (_HEIGHT - 214) / max(1, len(rows)))
        for row, (path, section, words) in enumerate(rows):
            y, inset = 128 + row * each, 20 * bool(section.title and not self._sought)
            colour = p.GOLD if path == self._path and not inset else p.DIM if inset else p.TEXT
            size, face = (16, Face.LABEL) if section.title else (20, Face.NAME)
            canvas.text(
                words, 38 + inset, y + each / 2, size, colour, face, room=_LEFT - 66 - inset
            )
            canvas.hotspot(
                (30, y, _LEFT - 52, each),
                f"Read {words}",
                partial(self._open, path, section.anchor),
                "Turn to it",
            )

    def _paint_page(self, canvas: Canvas, page: Page) -> None:
        parchment(canvas, _PAPER)
        (x, y, wide, high), sought = _PAPER, folded(self._sought).split()
        canvas.surface.set_clip(canvas.pixels((x, y + 6, wide, high - 12)))
        x, top = x + _MARGIN, y - self._top
        for height in page.rules:
            canvas.fill((x, top + height, page.width, 1), "#c4ad7a")
        for run in (run for run in page.runs if y - 20 < top + run.y < y + high + 20):
            self._paint_run(canvas, run._replace(x=x + run.x, y=top + run.y), sought)
        canvas.surface.set_clip(None)

    def _paint_run(self, canvas: Canvas, run: Run, sought: list[str]) -> None:
        words, link = run.words.rstrip(), destination(self._path, run.link) if run.link else None
        box = run.x - 2, run.y - 12, canvas.measure(words, run.size, run.face) + 5, 24
        if any(word in folded(words) for word in sought):
            canvas.fill(box, "#f5cf6a")
        canvas.text(
            words, run.x, run.y, run.size, p.INK if run.link and not link else run.colour, run.face
        )
        if link and _PAPER[1] < run.y < _PAPER[1] + _PAPER[3]:
            canvas.hotspot(
                box, f"Link {words}", partial(self._open, *link), f"See {_title(link[0])}"
            )
