"""Opens the window, and runs it."""

import gc
import os
from collections.abc import Iterator
from contextlib import closing, suppress

import pygame

from game.client.app import App
from game.client.audio.speaker import Speaker
from game.client.caches import keep_one_heap
from game.client.paint import art
from game.client.paint.palette import LIVERIES
from game.client.preferences import Preferences
from game.client.scenes.flow import Menus
from game.content.errors import UserError
from game.content.settings import settings_path
from game.match.sitting import Sitting

_UNSEEN = ("offscreen", "dummy", "evdev")  # drivers that show nothing
_SMALLEST_WINDOW = (640, 360)
# Frames a second, after so many seconds in which nothing has needed watching or been touched.
_RESTING = ((20.0, 4), (5.0, 20), (0.0, 60))
_MINIMISED_NAP = 500  # milliseconds


def require_display() -> None:
    try:
        pygame.display.init()
        # Left to itself, SDL falls back on a driver that shows nothing, and the game seems to hang.
        unseen = pygame.display.get_driver() in _UNSEEN
        found = not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))
    except pygame.error:
        found = False
    if not found:
        raise UserError(
            "there is no display to open a window on. "
            "Without one, use demo or replay with --screenshot or --video, or simulate."
        )


class _Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        self._size = size or (desktop[0] * 9 // 10, desktop[1] * 17 // 20)
        self._full: bool | None = None
        if pygame.display.get_driver() == "x11":
            # X shows a drawn frame as it is. Going through OpenGL can cost 100 MB for nothing.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption("Brasswind")
        pygame.display.set_icon(art.badge(LIVERIES[0], 64))

    def screen(self, full: bool) -> pygame.Surface:
        window = pygame.display.get_surface()
        if window and self._full is False:
            self._size = (
                max(window.width, _SMALLEST_WINDOW[0]),
                max(window.height, _SMALLEST_WINDOW[1]),
            )
        if window and full == self._full and (full or window.size == self._size):
            return window
        self._full = full
        if full:
            return pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        return pygame.display.set_mode(self._size, pygame.RESIZABLE)


def open_window(
    sittings: Iterator[Sitting] | None = None, size: tuple[int, int] | None = None
) -> None:
    """Runs the game until it is closed: in these battles, or with none from the title menu."""
    keep_one_heap()
    require_display()
    window, preferences = _Window(size), Preferences(settings_path())
    screen = window.screen(preferences.settings.full_screen)
    with closing(Speaker()) as speaker, closing(App(screen, preferences, speaker)) as app:
        if sittings:
            Menus(app).watch(sittings)
        else:
            Menus(app).title()
        spare_the_frames()
        clock = pygame.Clock()
        while app.scenes:
            settings, shown = app.settings, pygame.display.get_active()
            speaker.set_volumes(
                settings.effects_volume / 100 * shown, settings.music_volume / 100 * shown
            )
            app.idle *= app.scene.restful
            rate = next(rate for after, rate in _RESTING if app.idle >= after)
            if not shown or rate < _RESTING[-1][1]:
                _nap(1000 // rate if shown else _MINIMISED_NAP)
            app.screen = window.screen(settings.full_screen)
            seconds = clock.tick(_RESTING[-1][1]) / 1000
            if shown or pygame.event.peek():
                app.frame(seconds * shown)
                pygame.display.flip()
    pygame.quit()


def last_words(words: str) -> None:
    """For a player who has a window open, and may have no terminal in sight."""
    if pygame.display.get_init() and pygame.display.get_driver() not in _UNSEEN:
        with suppress(pygame.error):
            pygame.display.message_box("Brasswind", words.replace(". ", ".\n"), "error")


def _nap(milliseconds: int) -> None:
    """Any event ends it at once."""
    if (
        not pygame.event.peek()
        and (event := pygame.event.wait(milliseconds)).type != pygame.NOEVENT
    ):
        for each in (event, *pygame.event.get()):
            pygame.event.post(each)


def spare_the_frames() -> None:
    """A full garbage collection would otherwise go through all the code too, and drop frames."""
    gc.freeze()
