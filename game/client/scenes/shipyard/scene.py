"""The shipyard: a bar of what can be done with the design in hand, above her editor."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game.client.app import App
from game.client.audio.sounds import Sound
from game.client.guide import Guide
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.menu import Menu, Still
from game.client.scenes.question import Answer, Question
from game.client.scenes.shipyard.drawing_board import DrawingBoard, board_as_left
from game.client.scenes.shipyard.editor import Editor, Yard
from game.client.scenes.shipyard.galleries import hulls_gallery, ships_gallery
from game.client.scenes.shipyard.proving_ground import rival_of, terrain_of
from game.client.scenes.shipyard.sea_trials import SeaTrials
from game.client.widgets.canvas import Action, Box, Canvas, Entry
from game.client.widgets.controls import button, main_button
from game.client.widgets.entries import field
from game.client.widgets.hud import Hud
from game.client.widgets.materials import panel
from game.content.errors import Flaw, UserError
from game.content.files import unused_path, write_bytes
from game.content.scenarios import Setup
from game.content.ships import LONGEST_NAME, Design
from game.content.yard.ship_file import path_for
from game.match.seats import Seats, solo
from game.match.trials import BATTLES, duel

_LARGEST = (2200, 1200)
_BAR, _GAP = 68, 6


class _Floor:
    """Bare under the yard itself. Whatever opens over the yard has the yard behind it, dimmed."""

    restful = True

    def __init__(self, hud: Hud) -> None:
        self._hud = hud
        self._still: Still | None = None

    def update(self, seconds: float) -> None:
        """Nothing moves."""

    def draw(self, screen: pygame.Surface, hud: Hud) -> None:
        if hud is self._hud:
            self._still = None
            screen.fill("#0f1a22")
        else:
            self._still = self._still or Still(screen)
            self._still.draw(screen, hud)


class Shipyard(Menu):
    guide = Guide(
        "shipyard",
        (
            ("A number; arrows", "pick from the palette; move over the decks"),
            ("Space; Shift", "place it; keep hold of it"),
            ("M; C; X or Delete", "move, copy or scrap a compartment"),
            ("Z; Y", "undo; redo"),
            ("N; O; S", "new; open; save"),
            ("T; F", "sea trials; fly it"),
        ),
        {},
    )

    def __init__(
        self,
        app: App,
        editors: Mapping[str, Callable[[Yard], Editor]],
        begin: Callable[[Setup, Seats], None],
    ) -> None:
        hud = Hud(arrows_move_focus=False)
        super().__init__(app, _Floor(hud))
        self.hud, self._begin = hud, begin
        self._editors = {ruleset: editor(self) for ruleset, editor in editors.items()}
        self.board = self._board_as_left()

    @property
    def editor(self) -> Editor:
        return self._editors[self.board.design.ruleset]

    def _hulls(self) -> dict[Design, str]:
        return {
            hull: about for each in self._editors.values() for hull, about in each.hulls().items()
        }

    def _board_as_left(self) -> DrawingBoard:
        try:
            if board := board_as_left(lambda design: self._editors[design.ruleset].knows(design)):
                return board
        except UserError as error:
            self.say(f"{error} This is a new hull in its place.", trouble=True)
        hull = next(iter(self._hulls()))
        return DrawingBoard(hull, hull)

    def close(self) -> None:
        # The window may be closing, with nobody left to tell. Back and Fly it have asked already.
        with suppress(UserError):
            self.board.leave()

    def refuse(self, why: str) -> None:
        self.say(why, trouble=True)
        self.app.listener.play(Sound.REFUSAL)

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
            self.say("")
        if self.hud.typing or not self.editor.handle(event, self.hud):
            self.hud.handle(event)

    def _rename(self, name: str) -> None:
        self.board.change(self.editor.renamed(self.board.design, name))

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

    def _with_work_safe(self, then: Action, *, reverting: bool = False) -> None:
        if not self.board.unsaved:
            then()
            return
        answers = (
            Answer(
                "Save first",
                partial(self._save, None if reverting else then),
                "Saves her, and then goes on.",
            ),
            Answer("Discard", then, "Throws away all changes since she was last saved."),
        )
        words = f"{self.board.design.name} has changes that are not saved."
        self.app.push(Question(self, "Save her first?", words, answers))

    def _new(self) -> None:
        self.app.push(hulls_gallery(self, self._hulls(), self._pick))

    def _choose(self) -> None:
        self.app.push(ships_gallery(self, "Open a design", None, self._pick))

    def _pick(self, design: Design, file: str) -> None:
        # Saving over the very file that was picked leaves nothing older to open.
        reverting = bool(file) and file == self.board.file
        self._with_work_safe(partial(self._open, design, file), reverting=reverting)

    def _open(self, design: Design, file: str) -> None:
        self.board.start(design, file)
        self.board.design = self.editor.take_in(design)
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
        self.app.push(Question(self, "Replace that file?", words, answers))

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
            self.app.push(SeaTrials(self, self.board, self.editor.post_mortem, self._fly))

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

    def _area(self) -> Box:
        hud = self.hud
        wide, high = int(min(hud.width, _LARGEST[0])), int(min(hud.height, _LARGEST[1]))
        left, top = (hud.width - wide) // 2, (hud.height - high) // 2
        return left + _GAP, top + _GAP, wide - 2 * _GAP, high - 2 * _GAP

    def state(self) -> object:
        board = self.board
        history = board.unsaved, board.file, not board.past, not board.future
        return self._area(), board.design.name, history, rival_of(board)

    def lay_out(self) -> None:
        hud, (x, y, wide, high) = self.hud, self._area()
        hud.show("bar", self.state(), partial(self.paint, hud.scale), "topleft", x, y)
        self.editor.show(hud, (x, y + _BAR + _GAP, wide, high - _BAR - _GAP))
        self.show_message(hud.width / 2, y + _BAR + 2)

    def paint(self, scale: float) -> Canvas:
        canvas, board = panel(self._area()[2], _BAR, scale), self.board
        back, tip = partial(self._leave, self.app.pop), "Back\nShe will be here when you return."
        button(canvas, (24, 14, 110, 40), "Back", back, key=pygame.K_ESCAPE, tip=tip)
        canvas.text("Shipyard", 150, 34, 30, p.GOLD, Face.NAME)
        entry = Entry(board.design.name, self._rename, LONGEST_NAME)
        field(canvas, (296, 14, 290, 40), "Name", entry, "Her name\nIt names her file too.", 19)
        for x, label, action, key, tip in (
            (598, "New", self._new, pygame.K_n, "A simple ship of any build, to start from."),
            (702, "Open", self._choose, pygame.K_o, "A built-in ship, or one of your own."),
            (806, "Save", self._save, pygame.K_s, "As a file in your ships folder."),
        ):
            button(canvas, (x, 14, 100, 40), label, action, key=key, tip=f"{label}\n{tip}")
        for x, name, step, key in (
            (918, "Undo", board.undo if board.past else None, pygame.K_z),
            (966, "Redo", board.redo if board.future else None, pygame.K_y),
        ):
            box: Box = (x, 14, 44, 40)
            button(canvas, box, "", step, key=key, tip=name, name=name, icon=name.lower())
        state = "Not saved" if board.unsaved else Path(board.file).name
        colour, right = p.DAMAGED if board.unsaved else p.DIM, canvas.width - 26
        canvas.text(state, 1026, 34, 17, colour, Face.ITALIC, room=right - 1440)
        tip = f"Sea trials\nThe AI fights her {BATTLES} times against a ship of your choosing."
        box = (right - 400, 14, 190, 40)
        button(canvas, box, "Sea trials", self._try, key=pygame.K_t, tip=tip, size=18)
        tip = f"Fly it\nTake command of her against {rival_of(board).name}. "
        tip += "Choose another ship or map under Sea trials."
        main_button(canvas, (right - 200, 10, 200, 48), "Fly it", self._fly, (pygame.K_f,), tip=tip)
        return canvas
