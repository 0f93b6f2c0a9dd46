"""A console in the bottom right corner, and the panels and notices that pile up above it."""

from collections.abc import Callable, Iterable
from functools import partial

from game.client.widgets.canvas import Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.notice import notice


class Stack:
    def __init__(self, hud: Hud) -> None:
        self._hud, self._bottom = hud, hud.height - 10

    def _show(self, name: str, key: object, paint: Callable[[], Canvas]) -> None:
        hud = self._hud
        shown = hud.show(name, key, paint, "bottomright", hud.width - 10, self._bottom)
        self._bottom = shown.top / hud.scale - 4

    def panel(self, name: str, key: object, paint: Callable[[], Canvas]) -> None:
        self._show(name, key, paint)
        self._hud.displace("charts")

    def notices(self, notes: Iterable[tuple[str, str]]) -> None:
        """Each is its words and their colour."""
        for index, note in enumerate(notes):
            self._show(f"notice {index}", note, partial(notice, *note, self._hud.scale))
            self._hud.give_way()
