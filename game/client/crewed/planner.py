"""Turns a player's clicks and keys into a plan for one ship's turn."""

from collections.abc import Callable
from functools import partial
from math import atan2, dist, pi

import pygame

from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels
from game.client.crewed import advice, console
from game.client.crewed.gun_orders import paint_gun_orders
from game.client.crewed.overlay import Overlay
from game.client.crewed.plan import Plan
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.paint.text import Face
from game.client.widgets.canvas import Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.materials import tag
from game.client.widgets.notice import notice
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.preview import Wreckage
from game.table.components import Pose
from game.table.events import Order
from game.table.state import View

_DRAG = 22  # design units that the mouse must travel before a press is a drag
_LONGEST_LINE = 200
_HOW = "Click where you want to be, and drag to set your heading. Blue is safe; stripes are risky."


class Planner(Decider):
    def __init__(self, view: View, ship: int, submit: Callable[[Order], None]) -> None:
        self.plan = Plan(view, ship)
        self._submit = submit
        self._overlay = Overlay(self.plan)
        self._pressed: tuple[int, int] | None = None
        self._open_gun: int | None = None
        self._first_card = 0
        self._line = ""
        self._doubted = -1  # the version of the plan that has been queried once

    def _execute(self) -> None:
        """A course that throws the ship away is asked about once."""
        plan, ahead = self.plan, self.plan.forecast
        ruinous = (
            ahead.track.leaves_map or ahead.breaks_off or isinstance(ahead.track.mishap, Wreckage)
        )
        if ruinous and plan.intent.course and self._doubted != plan.version:
            plan.refuse("Execute again if you mean it.")
            self._doubted = plan.version
        else:
            self._submit(plan.order)

    def _toggle_gun(self, gun: int | None) -> None:
        self._open_gun = None if gun == self._open_gun else gun

    def _next_guns(self) -> None:
        self._first_card += console.CARDS
        self._first_card *= self._first_card < len(self.plan.guns)

    def _start_typing(self) -> None:
        self.typing, self._line, self._open_gun = True, "", None

    def lay_out(self, hud: Hud) -> None:
        plan, scale, right = self.plan, hud.scale, hud.width - 10
        controls = console.Controls(
            self._execute,
            self._toggle_gun,
            self._next_guns,
            self._start_typing,
            self._first_card,
            self._open_gun,
        )
        key = plan, plan.version, self._first_card, self._open_gun
        hud.show(
            "console",
            key,
            partial(console.paint_console, plan, controls, scale),
            "bottomright",
            right,
            hud.height - 10,
        )
        above = hud.height - console.HEIGHT - 14
        if self._open_gun is not None:
            paint = partial(
                paint_gun_orders, plan, self._open_gun, partial(self._toggle_gun, None), scale
            )
            above = hud.show("gun", key, paint, "bottomright", right, above).top / scale - 4
        if self.typing:
            paint_line = partial(_paint_line, self._line, scale)
            above = (
                hud.show("line", self._line, paint_line, "bottomright", right, above).top / scale
                - 4
            )
        for index, (words, colour) in enumerate(self._notices()):
            paint_notice = partial(notice, words, colour, scale)
            above = (
                hud.show(f"notice {index}", words, paint_notice, "bottomright", right, above).top
                / scale
                - 4
            )

    def _notices(self) -> list[tuple[str, str]]:
        plan = self.plan
        notes = [(c.text, p.HAZARD_LIGHT if c.grave else p.DAMAGED) for c in advice.warnings(plan)]
        if plan.refusal:
            notes.append((plan.refusal, p.DAMAGED))
        if not notes and not plan.intent.course and not self.typing and self._open_gun is None:
            notes.append(
                (_HOW, p.PLAN) if plan.view.round <= 2 else (advice.not_evading(plan), p.PLAN)
            )
        return notes

    def pick(self, ship: int) -> bool:
        if ship in self.plan.view.enemies(self.plan.ship):
            self.plan.wish(self.plan.guns, target=None if ship == self.plan.target else ship)
        return True

    def handle(self, event: pygame.Event, camera: Camera, hud: Hud) -> bool:
        if self.typing and event.type == pygame.KEYDOWN:
            self._type(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pressed, self.typing = event.pos, False
            self.plan.point_at(camera.to_map(*event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pressed = None
        elif event.type == pygame.MOUSEMOTION and self._pressed:
            if dist(event.pos, self._pressed) > _DRAG * hud.scale:
                angle = atan2(event.pos[0] - self._pressed[0], self._pressed[1] - event.pos[1])
                self.plan.face(round(angle / (pi / 4)) % 8)
        elif event.type == pygame.MOUSEWHEEL and pygame.key.get_mods() & pygame.KMOD_SHIFT:
            # Some systems turn a shifted wheel sideways.
            if notch := event.y or -event.x:
                self.plan.add(Maneuver.ASCEND if notch > 0 else Maneuver.DESCEND)
        else:
            return False
        return True

    def _type(self, event: pygame.Event) -> None:
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.typing = bool(self._line.strip()) and not self.plan.type(self._line)
        elif event.key == pygame.K_ESCAPE:
            self.typing = False
        elif event.key == pygame.K_BACKSPACE:
            self._line = self._line[:-1]
        elif event.unicode.isprintable():
            self._line = (self._line + event.unicode)[:_LONGEST_LINE]

    def hazard_above(self) -> int | None:
        return self.plan.forecast.track.poses[-1].altitude

    def focus(self) -> list[Point]:
        view, ship = self.plan.view, self.plan.ship
        pose = view.get(ship, Pose)
        here, run = (
            (pose.x, pose.y),
            self.plan.means.for_maneuvers / view.design(ship).flight.forward.power,
        )
        enemies = [(there.x, there.y) for there in (view.get(e, Pose) for e in view.enemies(ship))]
        reach = [
            polar(here, run * share, pose.heading * 45 + off)
            for off, share in ((0, 1), (-70, 0.6), (70, 0.6))
        ]
        return [here, *reach, min(enemies, key=partial(dist, here))]

    def draw_under(self, screen: pygame.Surface, camera: Camera, hud: Hud) -> None:
        pointed = hud.pointed
        gun = pointed.about if pointed and pointed.about in self.plan.guns else self._open_gun
        self._overlay.draw_under(screen, camera, hud.scale, gun if isinstance(gun, int) else None)

    def draw_ghost(self, screen: pygame.Surface, camera: Camera, labels: Labels) -> None:
        self._overlay.draw_ghost(screen, camera, labels)

    def draw_over(self, screen: pygame.Surface, camera: Camera, hud: Hud, labels: Labels) -> None:
        self._overlay.draw_over(screen, camera, hud.scale, labels)


def _paint_line(line: str, scale: float) -> Canvas:
    canvas = tag(console.WIDTH, 42, scale, p.PLAN)
    canvas.text("Course", 14, 21, 15, p.GOLD, Face.BOLD)
    while canvas.measure(line, 18) > console.WIDTH - 100:
        line = line[1:]
    end = 76 + canvas.text(line, 76, 21, 18) + 4 * line.endswith(" ")
    canvas.fill((end + 1, 10, 2, 22), p.PLAN)
    if not line:
        canvas.text(
            "right 45, forward 4, ascend as much as possible   (Enter plots it, Esc cancels)",
            86,
            21,
            16,
            p.DIM,
        )
    return canvas
