"""A battle seen and heard, without the panels: for playing, watching, the title menu and video."""

from collections.abc import Callable
from contextlib import nullcontext
from math import inf

import pygame

from game.client.app import App
from game.client.audio.sounds import Mood, Sound
from game.client.board.camera import Point
from game.client.board.ground import Clouds
from game.client.board.labels import Labels, outline, ring
from game.client.board.rig import Rig
from game.client.board.stage import Script, Token
from game.client.board.weather import Heavens
from game.client.caches import give_back_memory
from game.client.crewed.kit import CrewedKit
from game.client.director import Director
from game.client.effects.particles import carried_by
from game.client.fleet.kit import FleetKit
from game.client.kit import Decider, Kit
from game.client.paint import palette as p
from game.client.playback import Playback
from game.client.widgets.hud import Hud
from game.content.scenarios import Setup
from game.match.sitting import Sitting, Telling
from game.rules import ruleset_for
from game.table.components import TABLE, Pose, Round
from game.table.events import RoundBegan, TurnBegan

KITS: dict[str, type[Kit]] = {"crewed": CrewedKit, "fleet": FleetKit}
_WHOLE_BATTLE = 18.0  # pixels to a space, at the least, to show every ship
_MOST_NAMED = 4  # of the arrows to ships out of view


def kit_for(setup: Setup) -> Kit:
    return KITS[ruleset_for(setup).name]()


class Theatre:
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        clear: Callable[[], list[pygame.Rect]],
        loudness: float = 1,
    ) -> None:
        """`clear` gives the parts of the screen that are left to the map."""
        ruleset_for(sitting.setup).prepare(sitting.setup)
        self.sitting, self.kit = sitting, kit_for(sitting.setup)
        self.playback = Playback(sitting, self.kit, self._on_beat)
        self.rig = Rig(sitting.setup.terrain, app.screen.size)
        self.director = Director(sitting, self.kit)
        self.skipping = False
        self.struck = False  # whether a ship has been hit since this was last cleared
        # Draws beneath the labels, and returns what they should keep clear of.
        self.draw_marks: Callable[[pygame.Surface], list[pygame.Rect]] = lambda _: []
        self._app, self._clear, self._loudness = app, clear, loudness
        self._labels, self._clock, self._animated = Labels(), 0.0, True
        self._plates: dict[int, pygame.Rect] = {}  # as last drawn
        self._seen_from, view = self.rig.camera, sitting.view
        outlook = self.kit.outlook(view)
        self.heavens = Heavens(outlook, sitting.setup.tables.sky) if outlook else None
        if self.heavens:
            self.playback.stage.veil = self.heavens.veil
        # Clouds that are only decoration would be mistaken for banks.
        self._clouds = None if outlook else Clouds(sitting.setup.terrain)
        self.kit.subject = next((ship for ship in view.in_battle() if view.knows(ship)), None)

    @property
    def directed(self) -> bool:
        return self.sitting.live or not self.sitting.humans

    def frame(self, points: list[Point], *, insist: bool = False) -> None:
        self.rig.frame(points, self._clear(), insist=insist)

    def frame_all(self) -> None:
        self.rig.frame(self._places(), self._clear(), insist=True, widest=_WHOLE_BATTLE)

    def _places(self) -> list[Point]:
        """Of every ship, and every marker of one that is out of sight."""
        view = self.playback.view
        marks = [(pose.x, pose.y) for pose in (view.get(ship, Pose) for ship in view.hidden)]
        return [token.at for token in self.playback.stage.flying().values()] + marks

    def jump(self) -> None:
        """After the sitting has been moved to another moment, or another side's view."""
        self.playback.jump()
        if self.heavens and (outlook := self.kit.outlook(self.playback.view)):
            self.heavens.cut_to(outlook)
        self.director.clear()
        self.skipping = False
        self.frame(self._places())

    def _on_beat(self, telling: Telling, script: Script) -> None:
        for event in telling.events:
            if isinstance(event, TurnBegan) and telling.after.knows(event.ship):
                self.kit.subject = event.ship
            if isinstance(event, TurnBegan) and self._animated:
                give_back_memory()
            if isinstance(event, RoundBegan) and self.directed:
                self.skipping, self.rig.following = False, True
        if script.struck and (telling.after.knows(script.struck) or not self.sitting.humans):
            self.kit.subject = script.struck
        self.kit.subject = script.aboard or self.kit.subject
        self.struck |= script.struck is not None
        if self.directed:
            points, closest = self.director.cut(telling, script)
            if self._animated:
                self.rig.frame(points, self._clear(), insist=self.director.climax, closest=closest)
        elif self._animated:
            self.frame(script.focus)

    def update(self, seconds: float, speed: float | None) -> None:
        """A speed of 0 is paused. With None the battle waits, but flags fly and fires burn."""
        stage, calm = self.playback.stage, self._app.settings.reduced_motion
        stage.calm = calm
        if self.heavens:
            self.heavens.calm = calm
        self.rig.update(seconds)
        if calm:
            self.rig.settle()
        if speed == 0:
            return
        self._clock += seconds * (not calm)
        if speed is not None:
            speed = (
                inf
                if self.skipping
                else speed * (self.director.pace if self.directed and not calm else 1)
            )
        self._animated = speed != inf
        stage.update(seconds * min(speed or 1, 2))
        self.kit.update(seconds * min(speed or 1, 8), calm)
        self.director.update(seconds * max(1, min(speed or 1, 2)))
        if speed is not None:
            moved, self._seen_from = self.rig.camera != self._seen_from, self.rig.camera
            self.playback.update(seconds * speed if speed < inf else inf, busy=moved)
        if self.heavens and (outlook := self.kit.outlook(self.playback.view)):
            self.heavens.update(outlook, seconds, speed or 1)
        self._sound()

    def _sound(self) -> None:
        stage, camera, listener = self.playback.stage, self.rig.camera, self._app.listener
        for place in self.heavens.thunder(camera) if self.heavens else ():
            stage.sound(Sound.RUMBLE, place)
        for sound, at in stage.sounds:
            across = camera.to_screen(*at)[0] / camera.size[0] * 2 - 1 if at else 0
            listener.play(
                sound, max(-1, min(1, across)) * 0.7, self._loudness / max(1, abs(across))
            )
        stage.sounds.clear()
        flying = list(stage.flying().values())
        height = sum(token.altitude for token in flying) / max(1, len(flying))
        fires = sum(len(token.appearance.fires) for token in flying)
        engines, wind = min(1, 0.4 + len(flying) / 12) * bool(flying), 0.3 + height / 30
        rain = gale = 0.0
        if self.heavens:
            force, rain = self.heavens.outlook.force, self.heavens.rain_heard(camera)
            wind, gale = wind * (0.4 + force * 1.4), max(0, force * 5 - 2) / 3
        levels = engines, wind, min(1, fires / 4), rain, gale
        listener.surround(*(level * self._loudness for level in levels))
        listener.score(Mood.BATTLE if self._loudness == 1 else Mood.CALM)

    def draw(self, screen: pygame.Surface, hud: Hud, decider: Decider | None = None) -> None:
        with carried_by(self.heavens.smoke_drift) if self.heavens else nullcontext():
            self._draw(screen, hud, decider)

    def _draw(self, screen: pygame.Surface, hud: Hud, decider: Decider | None) -> None:
        camera, stage, view = self.rig.camera, self.playback.stage, self.playback.view
        hazard = decider.hazard_above() if decider else None
        ground, heavens = self._app.ground(stage.terrain), self.heavens
        banks = heavens.banks if heavens else ()
        ground.draw(screen, camera, hazard, banks, hud.solid_parts())
        if self._clouds:
            self._clouds.draw(screen, camera, self._clock)
        if heavens:
            heavens.draw_under(screen, camera, ground, hazard, hud.scale)
        self.kit.draw_on_the_ground(screen, camera, view, hud.scale)
        stage.draw_ground_level(screen, camera)
        if decider:
            decider.draw_under(screen, camera, hud)
        flying, pointed = stage.flying(), hud.pointed
        lit = pointed.about if pointed and type(pointed.about) is tuple else ()
        lit = lit or tuple(s for s, at in self._plates.items() if at.collidepoint(hud.mouse))
        acting = view.get(TABLE, Round).acting
        stage.singled_out = lit[0] if len(lit) == 1 else acting if decider else None
        for ship, token in flying.items():
            if ship in lit or (ship == acting and not self.directed):
                centre, radius = camera.to_screen(*token.at), token.design.length / 2 + 0.22
                ring(
                    screen,
                    centre,
                    radius * camera.zoom,
                    p.WHITE if ship in lit else p.GOLD,
                    hud.scale,
                )
        stage.draw_sky(screen, camera)
        things = self.kit.draw_in_the_sky(screen, camera, view, stage, hud.scale)
        if heavens:
            heavens.draw_over(screen, camera, hud.scale)
        hulls = (outline(camera, token) for token in flying.values())
        self._labels.begin(hud.panels().values(), hulls, [*things, *self.draw_marks(screen)])
        if decider:
            decider.draw_ghost(screen, camera, self._labels)
        places = {ship: camera.to_screen(*token.at) for ship, token in flying.items()}
        whole = screen.get_rect()
        unseen = [s for s, at in places.items() if hud.covers(at) or not whole.collidepoint(at)]
        self._plates = {}
        for ship, token in flying.items():
            if not hud.covers(places[ship]) and not (decider and ship in unseen):
                plate = self._labels.plate(screen, camera, token, ship in (acting, *lit), hud.scale)
                self._plates |= {ship: plate} if plate else {}
                _remark_on(hud, plate, token)
        if decider:
            decider.draw_over(screen, camera, hud, self._labels)
            for token in map(flying.__getitem__, unseen):
                named = len(unseen) <= _MOST_NAMED
                _remark_on(
                    hud, self._labels.point_out(screen, camera, token, named, hud.scale), token
                )
        self.kit.label(screen, camera, view, self._labels, hud)
        if heavens:
            heavens.label(screen, camera, self._labels, hud, hazard)
        stage.effects.draw_captions(screen, camera, list(self._plates.values()))


def _remark_on(hud: Hud, label: pygame.Rect | None, token: Token) -> None:
    if label and label.collidepoint(hud.mouse):
        left = f"{token.appearance.condition:.0%} of her Condition left"
        height = f" at altitude {round(token.altitude)}" * token.appearance.has_altitude
        hud.remark(label, f"{token.name}\n{token.design.name}{height}, with {left}.")
