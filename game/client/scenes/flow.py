"""Which screen leads to which."""

import secrets
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

import pygame

from game.ai import LEVELS
from game.client.app import App
from game.client.caches import clear_away_battles, empty_caches
from game.client.crewed.shipyard.editor import CompartmentEditor
from game.client.fleet.point_buy import PointBuy
from game.client.guide import USUAL
from game.client.scenes.battle import BattleScene
from game.client.scenes.browse import saves_gallery
from game.client.scenes.choose import Choose, Mode
from game.client.scenes.key_list import KeyList
from game.client.scenes.learn import Learn
from game.client.scenes.lesson import LessonScene
from game.client.scenes.menu import Menu, Still
from game.client.scenes.pause import Pause
from game.client.scenes.report import ReportScene
from game.client.scenes.result import ResultScene
from game.client.scenes.rulebook import Rulebook
from game.client.scenes.settings import SettingsMenu
from game.client.scenes.shipyard.editor import Editor, Yard
from game.client.scenes.shipyard.scene import Shipyard
from game.client.scenes.title import Title
from game.client.skirmish.menu import SkirmishMenu
from game.content.errors import UserError, briefly
from game.content.scenarios import Setup
from game.match.files import open_record, open_scenario
from game.match.programme import programme
from game.match.seats import HUMAN, Seats, seat
from game.match.sitting import Sitting
from game.match.tuition import Tuition

_EDITORS: dict[str, Callable[[Yard], Editor]] = {"crewed": CompartmentEditor, "fleet": PointBuy}


class Menus:
    def __init__(self, app: App) -> None:
        self.app = app
        app.help = {pygame.K_F1: self.keys, pygame.K_F2: self.rulebook}
        self._from_the_yard = False
        self.unattended = False  # whether each battle that is watched leads on to the next unasked
        self._shows: Iterator[Sitting] = iter(())

    def title(self) -> None:
        # The battle closes first, so that its last autosave is there to continue.
        self.app.quit()
        self._from_the_yard = False
        self.app.push(Title(self))

    def way_back(self) -> tuple[str, Callable[[], None]]:
        """From a battle, with its label."""
        return (
            ("Shipyard", self._to_the_yard) if self._from_the_yard else ("Title menu", self.title)
        )

    def _to_the_yard(self) -> None:
        self.title()
        self.shipyard()

    def _fly(self, setup: Setup, seats: Seats) -> None:
        self._from_the_yard = True
        self.begin(setup, seats)

    def choose(self, over: Menu, mode: Mode) -> None:
        self.app.push(Choose(over, mode, self.begin))

    def browse(self, over: Menu) -> None:
        self.app.push(saves_gallery(over, self.open))

    def skirmish(self, over: Menu) -> None:
        self.app.push(SkirmishMenu(over, self.begin))

    def shipyard(self) -> None:
        self.app.push(Shipyard(self.app, _EDITORS, self._fly))

    def learn(self, over: Menu) -> None:
        self.app.push(Learn(self, over))

    def lesson(self, name: str) -> None:
        self.app.go_to(LessonScene(self, Tuition(name)))

    def first_battle(self, scenario: str) -> None:
        self.begin(open_scenario(scenario), (HUMAN, next(iter(LEVELS))))

    def begin(self, setup: Setup, seats: Seats) -> None:
        sittings = (Sitting.begin(setup, seats, secrets.randbelow(10**9)) for _ in count())
        self.watch(sittings, unattended=False)

    def watch(self, sittings: Iterator[Sitting], *, unattended: bool = True) -> None:
        self._shows, self.unattended = sittings, unattended
        self.next_show()

    def next_show(self) -> None:
        empty_caches()
        if not (sitting := next(self._shows, None)):
            self._shows = self.shows(secrets.randbelow(10**9))
        self.battle(sitting or next(self._shows))

    def shows(self, seed: int) -> Iterator[Sitting]:
        return (Sitting.begin(setup, Mode.WATCH.seats(setup), n) for setup, n in programme(seed))

    def settings(self, over: Menu) -> None:
        self.app.push(SettingsMenu(self, over))

    def keys(self) -> None:
        self._toggle(KeyList)

    def rulebook(self) -> None:
        self._toggle(Rulebook)

    def _toggle(self, kind: type[KeyList | Rulebook]) -> None:
        over = self.app.scene
        if isinstance(over, kind):
            self.app.pop()
        else:
            backdrop = over.backdrop if isinstance(over, Menu) else Still(self.app.screen)
            guide = next((each.guide for each in self.app.scenes[::-1] if each.guide), USUAL)
            self.app.push(kind(self.app, backdrop, guide))

    def report(self, over: Menu, sitting: Sitting) -> None:
        self.app.push(ReportScene(over, sitting))

    def open(self, over: Menu, path: Path) -> None:
        """Resumes an unfinished battle, and replays a finished one."""
        try:
            record = open_record(path)
            seats = seat(record.header.setup, record.header.players)
        except UserError as error:
            over.say(briefly(error, path), trouble=True)
            return
        self.battle(
            Sitting.replay(record) if record.finished else Sitting.resume(record, seats, path)
        )

    def battle(self, sitting: Sitting) -> None:
        self.app.go_to(BattleScene(self.app, sitting, self))
        clear_away_battles()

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
