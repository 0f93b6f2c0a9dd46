"""Pictures, films and reports of a recorded battle, made with no window."""

import os
import sys
from collections.abc import Generator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame

from game.client.app import App
from game.client.audio.sounds import Listener
from game.client.paint.files import png_bytes
from game.client.panels.batch_chart import paint_chart
from game.client.panels.report_sheet import paint_report
from game.client.scenes.battle import BattleScene
from game.client.scenes.flow import Menus
from game.client.theatre import kit_for
from game.content.files import write_bytes
from game.match.batch import Batch
from game.match.report import as_text
from game.match.sitting import Sitting
from game.match.tally import Tally
from game.table.record import Record

_FULL_HD = (1920, 1080)
_FRAME = 1 / 30


def unseen_screen(size: tuple[int, int]) -> pygame.Surface:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    return pygame.display.set_mode(size)


@contextmanager
def filming(
    record: Record, from_round: int, size: tuple[int, int], listener: Listener | None = None
) -> Generator[BattleScene]:
    if from_round > record.round:
        print(f"The battle has only {record.round} rounds, so this is its last.", file=sys.stderr)
    with closing(App(unseen_screen(size), listener=listener, refine_terrain=False)) as app:
        sitting = Sitting.replay(record)
        sitting.skip_to_round(min(from_round, record.round))
        app.push(scene := BattleScene(app, sitting, Menus(app), filming=True))
        scene.playback.patient = True
        yield scene


def save_screenshot(record: Record, path: Path, number: int, size: tuple[int, int] | None) -> None:
    """Pictures the first hit of a round, or if there is none its end."""
    with filming(record, number, size or _FULL_HD) as scene:
        theatre, number = scene.theatre, scene.sitting.view.round
        while not (theatre.struck or scene.playback.waiting) and scene.sitting.view.round == number:
            scene.update(_FRAME)
        for _ in range(4):
            scene.update(_FRAME)
        theatre.frame_all()
        scene.rig.settle()
        scene.app.ground(scene.sitting.setup.terrain).finish(scene.rig.camera)
        # Ships are repainted sharp for a new zoom one a frame.
        for _ in range(len(scene.playback.stage.tokens) + 8):
            scene.app.draw()
        write_bytes(path, png_bytes(scene.app.screen))


def save_report(record: Record, path: Path) -> None:
    report = kit_for(record.header.setup).report(record)
    if path.suffix.lower() == ".png":
        unseen_screen((1, 1))
        write_bytes(path, png_bytes(paint_report(report, 1).surface))
    else:
        write_bytes(path, as_text(report).encode())


def save_chart(batch: Batch, tally: Tally, path: Path) -> None:
    unseen_screen((1, 1))
    write_bytes(path, png_bytes(paint_chart(batch, tally, 1).surface))
