"""Typing into a field. Enter, Tab or a click elsewhere keeps the words, and Esc drops them."""

from unicodedata import normalize

import pygame

from game.client.paint import palette as p
from game.client.widgets.canvas import Box, Canvas, Entry, Hotspot
from game.client.widgets.materials import tag

_KEEP = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB)


def field(
    canvas: Canvas, box: Box, name: str, entry: Entry, tip: str = "", size: float = 17
) -> None:
    x, y, width, height = box
    canvas.plaque(box, "#170f0a", "#5c4526", 5)
    canvas.text(entry.text, x + 10, y + height / 2, size, room=width - 38)
    canvas.icon("quill", x + width - 15, y + height / 2, 16, p.DIM)
    tip = tip or f"{name}\nClick to type another."
    canvas.hotspots.append(Hotspot(canvas.pixels(box), name, None, tip, (), None, entry=entry))


class Typing:
    def __init__(self, rect: pygame.Rect, entry: Entry) -> None:
        self._rect, self._entry, self._text = rect, entry, entry.text
        self._fresh = True  # The old words are selected, so that typing replaces them.
        self.over = False

    def handle(self, event: pygame.Event) -> bool:
        """True if nothing else should get the event."""
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self._write(("" if self._fresh else self._text) + event.text)
        elif key == pygame.K_BACKSPACE:
            self._write("" if self._fresh else self._text[:-1])
        elif key in (pygame.K_END, pygame.K_RIGHT):
            self._fresh = False
        elif event.type == pygame.MOUSEBUTTONDOWN and self._rect.collidepoint(event.pos):
            self._fresh = False
            return True
        elif key in (*_KEEP, pygame.K_ESCAPE) or event.type == pygame.MOUSEBUTTONDOWN:
            self.over, words = True, " ".join(normalize("NFC", self._text).split())
            if key != pygame.K_ESCAPE and words and words != self._entry.text:
                self._entry.commit(words)
        return key not in (None, pygame.K_TAB)

    def _write(self, text: str) -> None:
        self._text, self._fresh = (
            "".join(filter(str.isprintable, text))[: self._entry.longest],
            False,
        )

    def draw(self, screen: pygame.Surface, scale: float) -> None:
        canvas, text = (
            tag(self._rect.width / scale, self._rect.height / scale, scale, p.PLAN),
            self._text,
        )
        while (wide := canvas.measure(text, 17)) > canvas.width - 24:
            text = text[1:]
        middle, wide = canvas.height / 2, wide + 4 * text.endswith(" ")
        if self._fresh:
            canvas.fill((9, middle - 11, wide + 3, 22), "#1a4a86")
        canvas.text(text, 10, middle, 17, p.WHITE)
        canvas.fill((12 + wide, middle - 11, 2, 22), p.PLAN)
        screen.blit(canvas.surface, self._rect)
