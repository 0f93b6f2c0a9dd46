"""The battle screen."""

from functools import partial
from math import inf
from typing import Protocol

import pygame

from game.client.app import App, Scene
from game.client.board.camera import Point
from game.client.board.ground import Clouds
from game.client.board.labels import Labels, outline, ring
from game.client.board.rig import Rig
from game.client.board.stage import Script
from game.client.crewed.kit import CrewedKit
from game.client.kit import Decider, Kit
from game.client.paint import palette as p
from game.client.panels.live import show_live
from game.client.panels.objective import show_objective
from game.client.panels.pace import Pace
from game.client.panels.strip import show_strip
from game.client.playback import Playback
from game.client.scenes.curtain import Curtain
from game.client.widgets.hud import Hud
from game.client.widgets.notice import notice
from game.match.sitting import Sitting, Telling
from game.rules import ruleset_for
from game.table.components import TABLE, Round
from game.table.events import Order, RoundBegan, TurnBegan

_KITS: dict[str, type[Kit]] = {"crewed": CrewedKit}
_SPACE_GUARD = 0.35  # seconds in which a Space meant for skipping must not execute


class Exits(Protocol):
    pace: Pace

    def pause(self, sitting: Sitting) -> None: ...

    def result(self, sitting: Sitting) -> None: ...


class BattleScene(Scene):
    def __init__(self, app: App, sitting: Sitting, exits: Exits) -> None:
        super().__init__(app)
        self.hud = Hud(arrows_move_focus=False)
        self.sitting = sitting
        self.kit = _KITS[ruleset_for(sitting.setup).name]()
        self.playback = Playback(sitting, self.kit, self._on_beat)
        self.rig = Rig(sitting.setup.terrain, app.screen.size)
        self.decider: Decider | None = None
        self._exits, self._pace = exits, exits.pace
        self._clouds, self._labels = Clouds(sitting.setup.terrain), Labels()
        self._sheet: pygame.Rect | None = None
        self._clock = self._guard_until = 0.0
        self._skipping = self._result_shown = self._struck = False
        self._pace.paused = False
        if not sitting.humans and self._pace.speed == inf:
            self._pace.speed = 1.0  # There would be nothing to watch.
        view = sitting.view
        self.kit.subject = next((ship for ship in view.in_battle() if view.knows(ship)), None)
        self.hud.begin(app.screen.size)
        self.lay_out()
        self._frame_all()
        self.rig.settle()

    def close(self) -> None:
        self.sitting.close()

    def _clear_areas(self) -> list[pygame.Rect]:
        """The parts of the screen that the panels leave to the map."""
        (width, height), scale = self.app.screen.size, self.hud.scale
        top, bottom = 84 * scale, height - (300 if self.sitting.humans else 80) * scale
        sheet = self._sheet or pygame.Rect(0, height, 0, 0)
        return [
            pygame.Rect(0, top, width - 400 * scale, min(bottom, sheet.top) - top),
            pygame.Rect(sheet.right, top, width - 400 * scale - sheet.right, bottom - top),
            pygame.Rect(sheet.right, 275 * scale, width - sheet.right, bottom - 275 * scale),
            pygame.Rect(0, 275 * scale, width, min(bottom, sheet.top) - 275 * scale),
        ]

    def _frame(self, points: list[Point], *, insist: bool = False) -> None:
        self.rig.frame(points, self._clear_areas(), insist=insist)

    def _frame_all(self) -> None:
        self._frame([token.at for token in self.playback.stage.flying().values()], insist=True)

    def _on_beat(self, telling: Telling, script: Script) -> None:
        for event in telling.events:
            if isinstance(event, TurnBegan) and telling.after.knows(event.ship):
                self.kit.subject = event.ship
            if isinstance(event, RoundBegan) and (self.sitting.live or not self.sitting.humans):
                self._skipping, self.rig.following = False, True
        if script.struck and telling.after.knows(script.struck):
            self.kit.subject = script.struck
        self.kit.subject = script.aboard or self.kit.subject
        self._struck |= script.struck is not None
        if not self._skipping and self._pace.speed < inf:
            self._frame(script.focus)

    def _submit(self, order: Order) -> None:
        self.decider, self.playback.waiting, self._pace.paused = None, False, False
        self.sitting.submit(order)

    def _toggle_live(self) -> None:
        """Going live drops the plan in hand. Stepping in waits for the player's next decision."""
        self.sitting.go_live(not self.sitting.live)
        if self.sitting.live:
            self.decider, self.playback.waiting, self._pace.paused = None, False, False
            self.playback.catch_up()
        self._skipping = False

    def _skip(self) -> None:
        self._skipping, self._pace.paused = True, False

    def _select(self, ship: int) -> None:
        self.kit.subject = ship
        self.rig.following = True
        self._frame([self.playback.stage.tokens[ship].at])

    def _pause(self) -> None:
        self.rig.let_go()
        self._exits.pause(self.sitting)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self.rig.update(seconds)
        if self._pace.paused and not self.decider:
            return
        speed = inf if self._skipping else self._pace.speed
        self.playback.stage.update(seconds * (1 if self.decider else min(speed, 2)))
        self.kit.update(seconds * (1 if self.decider else min(speed, 8)))
        if self.decider is None:
            self.playback.update(seconds * speed if speed < inf else inf)
            if self.playback.waiting:
                self._halt()

    def _halt(self) -> None:
        """Everything so far has been shown: someone must decide, or it is over."""
        self._guard_until = self._clock + _SPACE_GUARD * self._skipping
        self._skipping, decision = False, self.sitting.decision
        if self.sitting.curtain_for is not None:
            self.rig.let_go()
            self.app.push(Curtain(self.app, self.sitting, self.kit, self.playback.catch_up))
        elif decision:
            view = self.playback.view
            self.decider = self.kit.decider(view, decision, self._submit)
            self.kit.subject = decision.ship
            self.rig.following = True
            self._frame(self.decider.focus())
        elif not self._result_shown:
            self._result_shown = True
            self._show_result()

    def _show_result(self) -> None:
        self.rig.let_go()
        self.app.draw()
        self._exits.result(self.sitting)

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_SPACE and self._clock < self._guard_until:
            return
        if not (key and self.decider and self.decider.typing) and self.hud.handle(event):
            return
        camera, panels = self.rig.camera, self.hud.panels()
        if event.type == pygame.MOUSEWHEEL and panels["log"].collidepoint(self.hud.mouse):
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
            self._frame_all()
        self.rig.handle(event, self.hud.mouse)

    def lay_out(self) -> None:
        hud, view = self.hud, self.playback.view
        self.rig.resize(self.app.screen.size, hud.scale)
        animating = self.decider is None and not self._result_shown
        self._pace.show(
            hud,
            self._show_result if self._result_shown else self._pause,
            self._skip if animating and not self.sitting.live else None,
        )
        if self.sitting.humans and not self._result_shown:
            show_live(hud, self.sitting, self._toggle_live)
        show_objective(hud, self.sitting)
        show_strip(hud, view, self.playback.stage, self._select)
        self.playback.log.show(hud, view)
        self._sheet = self.kit.show_sheet(hud, view, self.decider)
        if self.decider:
            self.decider.lay_out(hud)
        if self.sitting.autosave and (trouble := self.sitting.autosave.trouble):
            words = f"Not saved: {trouble.file} {trouble.cause}"
            hud.show(
                "unsaved",
                words,
                partial(notice, words, p.HAZARD_LIGHT, hud.scale),
                "midtop",
                hud.width / 2,
                82,
            )

    def draw(self, screen: pygame.Surface) -> None:
        camera, stage, hud, decider = self.rig.camera, self.playback.stage, self.hud, self.decider
        self.app.ground(stage.terrain).draw(
            screen, camera, decider.hazard_above() if decider else None
        )
        self._clouds.draw(screen, camera, self._clock)
        view = self.playback.view
        self.kit.draw_on_the_ground(screen, camera, view, hud.scale)
        stage.draw_ground_level(screen, camera)
        if decider:
            decider.draw_under(screen, camera, hud)
        flying, pointed = stage.flying(), hud.pointed
        lit = pointed.about if pointed and type(pointed.about) is tuple else ()
        acting = self.playback.view.get(TABLE, Round).acting
        for ship, token in flying.items():
            if ship == acting or ship in lit:
                radius = (token.design.length / 2 + 0.22) * camera.zoom
                ring(
                    screen,
                    camera.to_screen(*token.at),
                    radius,
                    p.WHITE if ship in lit else p.GOLD,
                    hud.scale,
                )
        stage.draw_sky(screen, camera)
        self.kit.draw_in_the_sky(screen, camera, view, stage, hud.scale)
        self._labels.begin(
            [*hud.panels().values(), *(outline(camera, token) for token in flying.values())]
        )
        if decider:
            decider.draw_ghost(screen, camera, self._labels)
        for ship, token in flying.items():
            if not hud.covers(camera.to_screen(*token.at)):
                self._labels.plate(screen, camera, token, ship == acting or ship in lit, hud.scale)
        if decider:
            decider.draw_over(screen, camera, hud, self._labels)
        self.kit.label(screen, camera, view, self._labels, hud.scale)
        stage.effects.draw_captions(screen, camera)

    def pose_for_picture(self) -> None:
        """Runs on to just after this round's first hit, and draws that in full detail."""
        number, frame = self.playback.view.round, 1 / 30
        while not self._struck and self.sitting.view.round == number and not self.playback.waiting:
            self.playback.update(frame)
            self.playback.stage.update(frame)
        self.playback.stage.update(0.12)
        self._frame_all()
        self.rig.settle()
        self.app.ground(self.sitting.setup.terrain).finish(self.rig.camera)
        # Ships are repainted sharp for a new zoom one a frame.
        for _ in range(len(self.playback.stage.tokens) + 8):
            self.app.draw()
