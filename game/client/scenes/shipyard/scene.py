"""The shipyard: a bar of what can be done with the design in hand, above her editor."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.client.app import App, Scene
from game.client.audio.sounds import Sound
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.shipyard.drawing_board import DrawingBoard, board_as_left
from game.client.scenes.shipyard.editor import Editor, Yard
from game.client.scenes.shipyard.picker import Offer, Picker
from game.client.scenes.shipyard.proving_ground import rival_of, terrain_of
from game.client.scenes.shipyard.question import Answer, Question
from game.client.scenes.shipyard.sea_trials import SeaTrials
from game.client.widgets.canvas import Action, Canvas, Entry
from game.client.widgets.controls import button, main_button
from game.client.widgets.entries import field
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.client.widgets.notice import notice
from game.content.errors import Flaw, UserError
from game.content.files import unused_path, write_bytes
from game.content.scenarios import Setup
from game.content.ships import LONGEST_NAME, Design
from game.content.yard.ship_file import path_for
from game.match.seats import Seats, solo
from game.match.trials import BATTLES, duel

_LARGEST = (2200, 1200)
_BAR, _GAP = 68, 6


class Shipyard(Scene):
    def __init__(
        self,
        app: App,
        editor: Callable[[Yard], Editor],
        begin: Callable[[Setup, Seats], None],
    ) -> None:
        super().__init__(app)
        self.hud = Hud(arrows_move_focus=False)
        self.message, self._trouble = "", False
        self.editor, self._begin = editor(self), begin
        self.board = self._board_as_left()

    def _board_as_left(self) -> DrawingBoard:
        try:
            if board := board_as_left():
                for design in (board.design, board.rival or board.design):
                    self.editor.taken_in(design)
                return board
        except (UserError, Flaw):
            self.say("The design that was left here cannot be read, so this is a new one.", True)
        hull = next(iter(self.editor.hulls()))
        return DrawingBoard(hull, hull)

    def close(self) -> None:
        # The window may be closing, with nobody left to tell. Back and Fly it have asked already.
        with suppress(UserError):
            self.board.leave()

    def say(self, message: str, trouble: bool = False) -> None:
        self.message, self._trouble = message, trouble

    def refuse(self, why: str) -> None:
        self.say(why, True)
        self.app.listener.play(Sound.REFUSAL)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.say("")
        if self.hud.typing or not self.editor.handle(event, self.hud):
            self.hud.handle(event)

    def _rename(self, name: str) -> None:
        self.board.change(replace(self.board.design, name=name))

    def _fit_to(self, deed: str) -> bool:
        if objections := self.editor.objections(self.board.design):
            self.refuse(f"She cannot {deed} yet. {objections[0]}")
        return not objections

    def _leave(self, then: Action) -> None:
        try:
            self.board.leave()
        except UserError:
            self._with_work_safe(then)
        else:
            then()

    def _with_work_safe(self, then: Action) -> None:
        if not self.board.unsaved:
            then()
            return
        answers = (
            Answer("Save first", partial(self._save, then), "Saves her, and then goes on."),
            Answer("Discard", then, "Throws away all changes since she was last saved."),
        )
        words = f"{self.board.design.name} has changes that are not saved."
        self.app.push(Question(self.app, "Save her first?", words, answers))

    def _choose(self) -> None:
        def pick(offer: Offer) -> None:
            self._with_work_safe(partial(self._open, offer))

        self.app.push(Picker(self.app, "Open a design", self.editor.hulls(), pick))

    def _open(self, offer: Offer) -> None:
        self.board.start(offer.design, str(offer.file or ""))
        self.board.design = self.editor.taken_in(offer.design)
        if self.board.unsaved:
            self.say(
                "Her figures have been brought within the yard's rules. Her file is unchanged."
            )

    def _save(self, then: Action | None = None) -> None:
        if not self._fit_to("be saved"):
            return
        board = self.board
        same = board.file and board.design.name == board.clean.name
        path = Path(board.file) if same else path_for(board.design.name)
        try:
            # Only what the yard itself wrote of this very ship is replaced without asking.
            ours = same and path.read_bytes() == self.editor.as_text(board.clean).encode()
            free = ours or not path.exists()
        except OSError:
            free = not path.is_file()
        if free:
            self._write(path, then)
            return
        other = unused_path(path.parent, path.stem, path.suffix)
        answers = (
            Answer("Keep both", partial(self._write, other, then), f"Saves her as {other.name}."),
            Answer(
                "Replace", partial(self._write, path, then), "What is in that file will be lost."
            ),
        )
        words = f"Your ships folder already has a {path.name}."
        self.app.push(Question(self.app, "Replace that file?", words, answers))

    def _write(self, path: Path, then: Action | None) -> None:
        try:
            write_bytes(path, self.editor.as_text(self.board.design).encode())
        except UserError as error:
            self.refuse(str(error))
            return
        self.board.clean, self.board.file = self.board.design, str(path)
        self.say(f"Saved as {path}")
        if then:
            then()

    def _try(self) -> None:
        if self._fit_to("go on trials"):
            self.app.push(SeaTrials(self.app, self.board, self.editor.post_mortem))

    def _fly(self) -> None:
        if not self._fit_to("leave the yard"):
            return
        try:
            setup = duel(terrain_of(self.board), self.board.design, rival_of(self.board))
        except Flaw as flaw:
            self.refuse(f"Choose another map under Sea trials: {flaw.cause}")
        except UserError as error:
            self.refuse(str(error))
        else:
            self._leave(partial(self._begin, setup, solo(setup)))

    def lay_out(self) -> None:
        hud, board = self.hud, self.board
        wide, high = (
            int(min(*sides)) - 2 * _GAP
            for sides in zip((hud.width, hud.height), _LARGEST, strict=True)
        )
        x, y = (hud.width - wide) // 2, (hud.height - high) // 2
        rival = rival_of(board)
        key = wide, board.design.name, board.unsaved, board.file, not board.past, not board.future
        hud.show("bar", (key, rival), partial(self._paint_bar, wide, rival), "topleft", x, y)
        self.editor.show(hud, (x, y + _BAR + _GAP, wide, high - _BAR - _GAP))
        if self.message:
            colour = p.HAZARD_LIGHT if self._trouble else p.PLAN
            paint = partial(notice, self.message, colour, hud.scale)
            hud.show("message", self.message, paint, "midtop", hud.width / 2 - 80, y + _BAR + 2)

    def _paint_bar(self, wide: float, rival: Design) -> Canvas:
        canvas, board = panel(wide, _BAR, self.hud.scale), self.board
        back, tip = partial(self._leave, self.app.pop), "Back\nShe will be here when you return."
        button(canvas, (24, 14, 110, 40), "Back", back, key=pygame.K_ESCAPE, tip=tip)
        canvas.text("Shipyard", 152, 34, 30, p.GOLD, Face.NAME)
        entry = Entry(board.design.name, self._rename, LONGEST_NAME)
        field(canvas, (300, 14, 330, 40), "Name", entry, "Her name\nIt names her file too.", 19)
        undo, redo = board.undo if board.past else None, board.redo if board.future else None
        for nth, (label, action, key, tip) in enumerate(
            (
                ("Open", self._choose, pygame.K_o, "A blank hull, a built-in ship or your own."),
                ("Save", self._save, pygame.K_s, "As a file in your ships folder."),
            )
        ):
            button(
                canvas,
                (644 + nth * 116, 14, 110, 40),
                label,
                action,
                key=key,
                tip=f"{label}\n{tip}",
            )
        for x, name, step, key in (
            (890, "Undo", undo, pygame.K_z),
            (940, "Redo", redo, pygame.K_y),
        ):
            button(
                canvas, (x, 14, 44, 40), "", step, key=key, tip=name, name=name, icon=name.lower()
            )
        state = "Not saved" if board.unsaved else Path(board.file).name
        colour = p.DAMAGED if board.unsaved else p.DIM
        canvas.text(state, 1002, 34, 17, colour, Face.ITALIC, room=wide - 1440)
        tip = f"Sea trials\nThe AI fights her {BATTLES} times against a ship of your choosing."
        button(
            canvas,
            (wide - 426, 14, 190, 40),
            "Sea trials",
            self._try,
            key=pygame.K_t,
            tip=tip,
            size=18,
        )
        tip = f"Fly it\nTake command of her against {rival.name}. Sea trials chooses the ship and map."
        main_button(canvas, (wide - 226, 10, 200, 48), "Fly it", self._fly, (pygame.K_f,), tip=tip)
        return canvas

    def draw(self, screen: pygame.Surface) -> None:
        screen.fill("#0f1a22")
