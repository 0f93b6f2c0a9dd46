"""Which screen leads to which."""

import secrets
from pathlib import Path

from game.client.app import App
from game.client.panels.pace import Pace
from game.client.scenes.battle import BattleScene
from game.client.scenes.browse import Browse
from game.client.scenes.choose import Choose, Mode
from game.client.scenes.menu import Menu
from game.client.scenes.pause import Pause
from game.client.scenes.result import ResultScene
from game.client.scenes.title import Title
from game.content.errors import UserError
from game.content.scenarios import Setup
from game.match.files import open_record
from game.match.seats import Seats, seat
from game.match.sitting import Sitting


class Menus:
    def __init__(self, app: App) -> None:
        self.app = app
        self.pace = Pace()

    def title(self) -> None:
        # The battle closes first, so that its last autosave is there to continue.
        self.app.quit()
        self.app.push(Title(self))

    def choose(self, over: Menu, mode: Mode) -> None:
        self.app.push(Choose(over, mode, self.begin))

    def browse(self, over: Menu) -> None:
        self.app.push(Browse(over, self.open))

    def begin(self, setup: Setup, seats: Seats) -> None:
        self.battle(Sitting.begin(setup, seats, secrets.randbelow(10**9)))

    def open(self, over: Menu, path: Path) -> None:
        """Resumes an unfinished battle, and replays a finished one."""
        try:
            record = open_record(path)
            seats = seat(record.header.setup, record.header.players)
        except UserError as error:
            over.say(str(error).replace(str(path), path.name), trouble=True)
            return
        self.battle(
            Sitting.replay(record) if record.finished else Sitting.resume(record, seats, path)
        )

    def battle(self, sitting: Sitting) -> None:
        self.app.go_to(BattleScene(self.app, sitting, self))

    def pause(self, sitting: Sitting) -> None:
        self.app.push(Pause(self, sitting))

    def result(self, sitting: Sitting) -> None:
        self.app.push(ResultScene(self, sitting))

    def rematch(self, sitting: Sitting) -> None:
        try:
            seats = seat(sitting.setup, sitting.record.header.players)
        except UserError:
            seats = Mode.WATCH.seats(sitting.setup)
        self.begin(sitting.setup, seats)

    def replay(self, sitting: Sitting) -> None:
        self.battle(Sitting.replay(sitting.record))
