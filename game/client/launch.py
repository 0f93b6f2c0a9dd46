"""Opens the window, or takes a picture without one."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import pygame

from game.client.app import App
from game.client.paint import art
from game.client.paint.palette import LIVERIES
from game.client.scenes.battle import BattleScene
from game.client.scenes.flow import Menus
from game.content.errors import UserError
from game.content.files import write_bytes
from game.match.sitting import Sitting
from game.table.record import Record

_FULL_HD = (1920, 1080)
_SMALLEST_WINDOW = (640, 360)
_FRAMES_A_SECOND = 60
_PICTURED_ROUND = 3


def require_display() -> None:
    try:
        pygame.display.init()
        # Left to itself, SDL falls back on a driver that shows nothing, and the game seems to hang.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
        found = not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))
    except pygame.error:
        found = False
    if not found:
        raise UserError(
            "there is no display to open a window on. "
            "Without one, use demo or replay with --screenshot, or simulate."
        )


def open_window(
    sit: Callable[[], Sitting] | None = None,
    size: tuple[int, int] | None = None,
    from_round: int | None = None,
) -> None:
    """Runs the game until it is closed: in a battle, or with none given from the title menu."""
    require_display()
    desktop = pygame.display.get_desktop_sizes()[0]
    pygame.display.set_caption("Brasswind")
    pygame.display.set_icon(art.badge(LIVERIES[0], 64))
    pygame.display.set_mode(size or (desktop[0] * 9 // 10, desktop[1] * 17 // 20), pygame.RESIZABLE)
    with closing(App(_screen())) as app:
        if sit:
            sitting = sit()
            sitting.skip_to_round(from_round or 0)
            Menus(app).battle(sitting)
        else:
            Menus(app).title()
        clock = pygame.Clock()
        while app.scenes:
            app.screen = _screen()
            app.frame(clock.tick(_FRAMES_A_SECOND) / 1000)
            pygame.display.flip()
    pygame.quit()


def _screen() -> pygame.Surface:
    window = pygame.display.get_surface()
    assert window is not None
    if window.width < _SMALLEST_WINDOW[0] or window.height < _SMALLEST_WINDOW[1]:
        size = max(window.width, _SMALLEST_WINDOW[0]), max(window.height, _SMALLEST_WINDOW[1])
        return pygame.display.set_mode(size, pygame.RESIZABLE)
    return window


def save_screenshot(
    record: Record, path: Path, round_wanted: int | None, size: tuple[int, int] | None
) -> None:
    """Pictures the first hit of a round, or if there is none its end."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    number = min(round_wanted or _PICTURED_ROUND, record.round)
    if round_wanted and round_wanted > number:
        print(f"The battle has only {number} rounds, so this is its last.", file=sys.stderr)
    with closing(App(pygame.display.set_mode(size or _FULL_HD), refine_terrain=False)) as app:
        sitting = Sitting.replay(record)
        sitting.skip_to_round(number)
        scene = BattleScene(app, sitting, Menus(app))
        app.push(scene)
        scene.pose_for_picture()
        picture = io.BytesIO()
        pygame.image.save(app.screen, picture, "screenshot.png")
    write_bytes(path, picture.getvalue())
