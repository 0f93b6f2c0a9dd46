"""The after-action report, and saving it."""

from contextlib import suppress

import pygame

from game.client.paint.files import png_bytes
from game.client.panels.report_sheet import HEIGHT, WIDTH, paint_report
from game.client.scenes.menu import Menu
from game.client.theatre import kit_for
from game.client.widgets.canvas import Canvas
from game.client.widgets.controls import button
from game.content.errors import FileError
from game.content.files import unused_path, user_folder, write_bytes
from game.match.report import as_text
from game.match.saves import file_stem
from game.match.sitting import Sitting


class ReportScene(Menu):
    def __init__(self, over: Menu, sitting: Sitting) -> None:
        super().__init__(over.app, over.backdrop)
        self._stem, self._report = (
            file_stem(sitting.record),
            kit_for(sitting.setup).report(sitting.record),
        )

    def _save(self, suffix: str, data: bytes, also: str = "") -> None:
        path = unused_path(user_folder() / "reports", self._stem, suffix)
        try:
            write_bytes(path, data)
            self.say(f"Saved as {path}{also}")
        except FileError as error:
            self.say(str(error), trouble=True)

    def _save_picture(self) -> None:
        self._save(".png", png_bytes(paint_report(self._report, 1).surface))

    def _save_text(self) -> None:
        text, also = as_text(self._report), ""
        with suppress(pygame.error):
            pygame.scrap.put_text(text)
            also = ", and copied"
        self._save(".txt", text.encode(), also)

    def paint(self, scale: float) -> Canvas:
        canvas, y = paint_report(self._report, scale, foot=56), HEIGHT - 8
        button(canvas, (30, y, 200, 46), "Back", self.app.pop, key=pygame.K_ESCAPE, size=19)
        button(
            canvas,
            (WIDTH - 480, y, 220, 46),
            "Save picture",
            self._save_picture,
            key=pygame.K_p,
            size=19,
        )
        button(
            canvas, (WIDTH - 250, y, 220, 46), "Save text", self._save_text, key=pygame.K_t, size=19
        )
        return canvas
