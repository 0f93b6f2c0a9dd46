"""The battle screen."""

from functools import partial
from typing import Protocol

import pygame

from game.client.app import App, Scene
from game.client.audio.sounds import Sound
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.panels.caption import show_caption
from game.client.panels.charts import Charts
from game.client.panels.live import show_live
from game.client.panels.pace import Pace
from game.client.panels.strip import show_strip
from game.client.panels.timeline import Timeline
from game.client.scenes.curtain import Curtain
from game.client.theatre import Theatre
from game.client.widgets.hud import Hud
from game.client.widgets.notice import notice
from game.match.sitting import Sitting
from game.table.events import Order

_SPACE_GUARD = 0.35  # seconds in which a Space meant for skipping must not execute
_TYPING_PAUSE = 1.2  # seconds


class Exits(Protocol):
    def pause(self, sitting: Sitting) -> None: ...

    def result(self, sitting: Sitting) -> None: ...

    def battle(self, sitting: Sitting) -> None: ...


class BattleScene(Scene):
    def __init__(self, app: App, sitting: Sitting, exits: Exits, *, filming: bool = False) -> None:
        """While filming there are no controls."""
        super().__init__(app)
        self.hud = Hud(arrows_move_focus=False)
        self.sitting, self._exits, self._filming = sitting, exits, filming
        sitting.open_sheets = app.settings.open_sheets
        sitting.watch_as(sitting.view.viewer)
        self.theatre = Theatre(app, sitting, self._clear_areas)
        self.kit, self.playback, self.rig = (
            self.theatre.kit,
            self.theatre.playback,
            self.theatre.rig,
        )
        self.guide = self.kit.guide
        self.decider: Decider | None = None
        self._pace, self._charts = (
            Pace(app.preferences, watching=not sitting.humans),
            Charts(self.theatre),
        )
        replaying = sitting.match is None and not filming
        self.timeline = Timeline(self.theatre, self._pace, exits.battle) if replaying else None
        self._sheet: pygame.Rect | None = None
        self._clock = self._guard_until = self._deaf_until = 0.0
        self._result_shown = False
        self.hud.begin(app.screen.size, app.settings)
        self.lay_out()
        self.theatre.frame_all()
        self.rig.settle()

    def close(self) -> None:
        self.sitting.close()

    @property
    def restful(self) -> bool:
        return self.decider is not None or self._pace.paused or self.playback.waiting

    def _clear_areas(self) -> list[pygame.Rect]:
        """The parts of the screen that the panels leave to the map."""
        (width, height), scale, panels = self.app.screen.size, self.hud.scale, self.hud.panels()
        top = 90 * scale
        bottom = height - (300 if self.sitting.humans else 230 if self.timeline else 168) * scale
        bottom = min(bottom, panels["orders"].top) if "orders" in panels else bottom
        sheet = self._sheet or pygame.Rect(0, height, 0, 0)
        side = pygame.Rect(width, top, 0, 0).unionall(
            [panels[name] for name in ("log", "charts") if name in panels]
        )
        corner = pygame.Rect(0, top, 0, 0).unionall(
            [panels[name] for name in ("live", "objective", "aside") if name in panels]
        )
        left, inner = corner.right, max(corner.right, sheet.right)
        return [
            pygame.Rect(
                0, corner.bottom, side.left, max(1, min(bottom, sheet.top) - corner.bottom)
            ),
            pygame.Rect(left, top, side.left - left, min(bottom, sheet.top) - top),
            pygame.Rect(inner, top, side.left - inner, bottom - top),
            pygame.Rect(sheet.right, side.bottom, width - sheet.right, bottom - side.bottom),
        ]

    def _submit(self, order: Order) -> None:
        self.decider, self.playback.waiting, self._pace.paused = None, False, False
        self.app.listener.play(Sound.EXECUTE)
        self.playback.log.to_the_latest()
        self.sitting.submit(order)

    def _toggle_live(self) -> None:
        """Going live drops the plan in hand. Stepping in waits for the player's next decision."""
        self.sitting.go_live(not self.sitting.live)
        if self.sitting.live:
            self.decider, self.playback.waiting, self._pace.paused = None, False, False
            self.playback.catch_up()
        self.theatre.skipping = False
        self.theatre.director.clear()

    def _skip(self) -> None:
        self.theatre.skipping, self._pace.paused = True, False

    def _select(self, ship: int) -> None:
        self.kit.subject = ship
        self.rig.following = True
        self.theatre.frame([self.playback.stage.tokens[ship].at])

    def _menu(self) -> None:
        self.rig.let_go()
        self.hud.mouse = (-1, -1)  # or a tip would be frozen into the menu's backdrop
        self.app.draw()
        if self._result_shown and self.playback.waiting:
            self._exits.result(self.sitting)
        else:
            self._exits.pause(self.sitting)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        stepping = self.playback.until is not None
        speed = 0 if self._pace.paused and not stepping else self._pace.speed
        self.theatre.update(seconds, None if self.decider else speed)
        if self.timeline:
            self.timeline.update()
        if self.decider is None and self.playback.waiting and not self._filming:
            self._halt()
        self._result_shown &= self.playback.waiting

    def _halt(self) -> None:
        """Everything so far has been shown: someone must decide, or it is over."""
        self._guard_until = self._clock + _SPACE_GUARD * self.theatre.skipping
        self.theatre.skipping, decision = False, self.sitting.decision
        if self.sitting.curtain_for is not None:
            self.rig.let_go()
            self.app.push(
                Curtain(self.app, self.sitting, self.kit, self.playback.catch_up, self._menu)
            )
        elif decision:
            self.decider = self.kit.decider(
                self.playback.view, decision, self._submit, self.sitting.suggest
            )
            self.kit.subject = decision.ship
            self.rig.following = True
            self.hud.begin(self.app.screen.size, self.app.settings)
            self.lay_out()  # The sheet may be about to change size.
            if self.decider.preliminary and self.playback.view.round == 1:
                self.theatre.frame_all()
            else:
                self.theatre.frame(self.decider.focus())
        elif not self._result_shown and not self._pace.paused:
            self._result_shown = True
            self.theatre.director.clear()
            self._menu()

    def handle(self, event: pygame.Event) -> None:
        decider, refusal = self.decider, self.decider and self.decider.refusal
        panels, recast = self.hud.panels(), decider and decider.recast
        self._route(event)
        if decider and decider is self.decider and event.type != pygame.MOUSEMOTION:
            self.hud.begin(self.app.screen.size, self.app.settings)
            self.lay_out()
            if "orders" in self.hud.panels().keys() - panels or decider.recast != recast:
                self.theatre.frame(decider.focus())
        if decider and decider.refusal not in (None, refusal):
            self.app.listener.play(Sound.REFUSAL)

    def _typed_too_soon(self, key: int) -> bool:
        """Orders typed before they can be taken must not be obeyed as a string of hotkeys."""
        unready = self.decider is None or self.decider.preliminary
        begins = key == pygame.K_t and unready and self.sitting.humans and not self._result_shown
        if not (begins or self._clock < self._deaf_until):
            return False
        done = key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)
        self._deaf_until = self._clock + _TYPING_PAUSE * (not done)
        return True

    def _route(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_SPACE and self._clock < self._guard_until:
            return
        if key and self._typed_too_soon(key):
            return
        if not (key and self.decider and self.decider.typing) and self.hud.handle(event):
            return
        camera, log = self.rig.camera, self.hud.panels().get("log")
        if event.type == pygame.MOUSEWHEEL and log and log.collidepoint(self.hud.mouse):
            self.playback.log.scroll(event.y)
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            ship = self.playback.stage.ship_at(camera.to_map(*event.pos))
            if ship is not None:
                self.kit.subject = ship
                if self.decider is None or self.decider.pick(ship):
                    return
        if self.decider and self.decider.handle(event, camera, self.hud):
            return
        if key in (pygame.K_HOME, pygame.K_h):
            self.theatre.frame_all()
        self.rig.handle(event, self.hud.mouse)

    def lay_out(self) -> None:
        hud, view, sitting = self.hud, self.playback.view, self.sitting
        self.rig.resize(self.app.screen.size, hud.scale)
        if not self._filming:
            animating = not (self.decider or self._result_shown or sitting.live or self.timeline)
            self._pace.show(hud, self._menu, self._skip if animating else None)
        if sitting.humans and not self._result_shown:
            show_live(hud, sitting, self._toggle_live)
        show_strip(hud, view, self.playback.stage, self._select)
        log = self.playback.log.show(hud, view)
        if not self.playback.log.open and not self._filming:
            self._charts.show(hud, log.bottom / hud.scale + 2, self.decider)
        self._sheet = self.kit.show_sheet(hud, view, self.decider)
        self.kit.show_aside(hud, view, self.decider)
        if self.timeline:
            self.timeline.show(hud)
        if self.decider:
            self.decider.lay_out(hud)
        elif caption := self.theatre.director.caption:
            left = self._sheet.right / hud.scale if self._sheet else 0
            show_caption(hud, view, caption, left, 166 if self.timeline else 104)
        if self._clock < self._deaf_until:
            paint = partial(notice, "Orders can be typed once her turn comes.", p.PLAN, hud.scale)
            hud.show("too soon", None, paint, "midtop", hud.width / 2, 122)
        if sitting.autosave and (trouble := sitting.autosave.trouble):
            words, refuge = f"Your saves folder {trouble.cause}", sitting.autosave.refuge
            words += f" This battle is kept in {refuge.parent}" if refuge else " Nothing is saved."
            paint = partial(notice, words, p.HAZARD_LIGHT, hud.scale)
            hud.show("unsaved", words, paint, "midtop", hud.width / 2, 82)

    def draw(self, screen: pygame.Surface) -> None:
        self.theatre.draw(screen, self.hud, self.decider)
