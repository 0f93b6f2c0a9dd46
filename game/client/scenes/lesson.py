"""A lesson: the battle screen, with a coach, and only the controls that have been taught."""

from functools import partial
from math import dist, sin
from typing import TYPE_CHECKING

import pygame

from game.client.audio.sounds import Sound
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.scenes.battle import BattleScene
from game.client.widgets.canvas import LEADING, RIGHT, Canvas, lines
from game.client.widgets.controls import button, main_button
from game.client.widgets.materials import cut_down, panel, parchment
from game.content.errors import FileError
from game.content.lessons import Step, lessons
from game.match.laurels import note_lesson
from game.match.tuition import Tuition

if TYPE_CHECKING:
    from game.client.scenes.flow import Menus

_WIDTH = 440
# What must have been revealed, for each panel to be shown.
_PANELS = {"sheet": "sheet", "page": "sheet", "charts": "charts", "log": "log", "notice": "Execute"}
_PANELS |= dict.fromkeys(("live", "objective", "aside"), "")


class LessonScene(BattleScene):
    def __init__(self, menus: Menus, tuition: Tuition, setback: str = "") -> None:
        self.tuition, self._menus, self._setback = tuition, menus, setback
        self._coach = pygame.Rect()
        self._age = 0.0
        super().__init__(menus.app, tuition.sitting, menus)
        self.theatre.draw_marks = self._draw_mark

    def _halt(self) -> None:
        """The pupil is spared any question that no lesson explains."""
        if self.sitting.decision:
            super()._halt()
            self._frame()
            if self.decider and self.decider.preliminary:
                self.decider.demonstrate(self.tuition.step or Step(""))
        elif self.tuition.lost:
            self._again("That battle was lost. Here is the last step again.")

    def _again(self, setback: str) -> None:
        self.tuition.try_again()
        self.app.go_to(LessonScene(self._menus, self.tuition, setback))

    def _frame(self) -> None:
        mark = self.tuition.step and self.tuition.step.mark
        if self.decider and mark:
            corners = [(mark.x + way * mark.radius, mark.y + way * mark.radius) for way in (-1, 1)]
            self.theatre.frame([*self.decider.focus(), *corners], insist=True)

    def _clear_areas(self) -> list[pygame.Rect]:
        right = pygame.Rect((self._coach.right, 0), self.app.screen.size)
        return [
            area.clip(right) if area.colliderect(self._coach) else area
            for area in super()._clear_areas()
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        step, facts = self.tuition.step, self.decider.facts() if self.decider else set()
        if step and self.hud.pressed == (step.points_at or "Next"):
            facts.add("pressed")
        end, mark = self.decider and self.decider.destination(), step and step.mark
        if end and mark and dist(end, (mark.x, mark.y)) <= mark.radius:
            facts.add("bound for the mark")
        if step and self.playback.waiting:
            self.tuition.watch(facts)
            if self.tuition.step is not step:
                self._stepped()

    def _stepped(self) -> None:
        self._setback = self.hud.pressed = ""
        self.app.listener.play(Sound.BELL if self.tuition.step else Sound.VICTORY)
        self._frame()
        try:
            if self.tuition.step is None:
                note_lesson(self.tuition.name)
        except FileError as error:
            self._setback = str(error)

    def _show_me(self) -> None:
        step = self.tuition.step
        assert step and self.decider
        if step.until == "pressed":
            for spot in self.hud.hotspots():
                if spot.name == step.points_at and spot.action:
                    spot.action()
            self.tuition.move_on()
            self._stepped()
        else:
            self.decider.demonstrate(step)
            if step.until == "target":
                self.kit.subject = self.playback.view.ships[-1]

    def lay_out(self) -> None:
        if self.decider:
            self.decider.gunnery_taught = "Gun ?" in self.tuition.revealed
        super().lay_out()
        hud, tuition = self.hud, self.tuition
        for name in hud.panels():
            needs = _PANELS.get(name.split()[0])
            if needs is not None and needs not in tuition.revealed:
                hud.withhold(name)
        self._sheet = self._sheet if "sheet" in hud.panels() else None
        hud.substitute("console", partial(cut_down, patterns=tuition.revealed))
        key = tuition.number, self._setback, self.decider is None
        self._coach = hud.show("coach", key, partial(self._paint, hud.scale), "topleft", 10, 78)

    def _paint(self, scale: float) -> Canvas:
        tuition, step = self.tuition, self.tuition.step
        lesson, room = tuition.lesson, _WIDTH - 64
        words = "\n".join(filter(None, (self._setback, step.say if step else lesson.parting)))
        high = round(len(lines(words, 19, room, scale)) * 19 * LEADING) + 26
        canvas = panel(_WIDTH, high + 126, scale)
        canvas.icon(lesson.icon, 36, 32, 26)
        canvas.text(lesson.battle.name, 58, 31, 23, p.GOLD, Face.NAME, room=_WIDTH - 190)
        done = f"Step {tuition.number + 1} of {len(lesson.steps)}" if step else "Finished"
        canvas.text(done, _WIDTH - 24, 32, 15, p.DIM, align=RIGHT)
        parchment(canvas, (16, 56, _WIDTH - 32, high))
        canvas.paragraph(words, 32, 80, room, 19, p.INK)
        y, names = high + 68, list(lessons())
        button(canvas, (22, y, 84, 40), "Leave", self._menus.title, tip="Back to the title menu.")
        main, restart = (_WIDTH - 212, y - 2, 190, 44), partial(self._menus.lesson, tuition.name)
        button(
            canvas, (112, y, 104, 40), "Start again", restart, tip="From this lesson's first step."
        )
        if step is None and lesson.leads_to:
            fight = partial(self._menus.first_battle, lesson.leads_to)
            main_button(canvas, main, "Fight", fight, (pygame.K_RETURN,))
        elif step is None:
            go_on = partial(self._menus.lesson, names[names.index(tuition.name) + 1])
            main_button(canvas, main, "Go on", go_on, (pygame.K_RETURN,))
        elif step.until == "pressed" and not step.points_at:
            main_button(canvas, main, "Next", lambda: None, (pygame.K_RETURN,))
        else:
            tip = "Show me\nDoes it for you, as far as pressing Execute."
            button(
                canvas,
                main,
                "Show me",
                self._show_me if self.decider else None,
                key=pygame.K_i,
                tip=tip,
                icon="idea",
            )
        return canvas

    def _draw_mark(self, screen: pygame.Surface) -> list[pygame.Rect]:
        if not (mark := self.tuition.step and self.tuition.step.mark):
            return []
        camera, scale = self.rig.camera, self.hud.scale
        centre = camera.to_screen(mark.x, mark.y)
        circle = shapes.arc(centre, mark.radius * camera.zoom, 0, 360)
        shapes.stroke(screen, circle, p.GOLD, 4 * scale, p.NIGHT)
        flag = art.picture("icons/flag", (round(34 * scale),) * 2)
        return [screen.blit(flag, flag.get_rect(center=centre))]

    def draw_over(self, screen: pygame.Surface) -> None:
        name, scale = self.tuition.step and self.tuition.step.points_at, self.hud.scale
        swell = 0 if self.app.settings.reduced_motion else 3 * sin(self._age * 5)
        for spot in (spot for spot in self.hud.hotspots() if spot.name == name):
            box = spot.rect.inflate([(14 + swell) * scale] * 2)
            pygame.draw.rect(
                screen, p.NIGHT, box.inflate(2, 2), round(6 * scale), round(11 * scale)
            )
            pygame.draw.rect(screen, p.PLAN, box, round(4 * scale), round(10 * scale))
