"""Turns a player's clicks and keys into a plan for one ship's move, or her combat."""

from collections.abc import Callable, Iterable
from functools import partial
from math import dist

import pygame
from msgspec.structs import replace

from game.ai.thought import Choice
from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels
from game.client.board.pointer import Pointer
from game.client.fleet import advice, console, overlay
from game.client.fleet.looks import token_at
from game.client.fleet.panels import paint_heroics, paint_section
from game.client.fleet.plan import Plan
from game.client.kit import Decider
from game.client.widgets.hud import Hud
from game.client.widgets.stack import Stack
from game.content.lessons import Step
from game.content.warships import Section
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Station
from game.rules.fleet.gunners import Option, options, volley
from game.rules.fleet.orders import CrewAction, Duty, Effort, Fight, Heroics, Sail
from game.table.components import Decision, Pose
from game.table.events import Order
from game.table.state import View


class Planner(Decider):
    def __init__(
        self,
        view: View,
        decision: Decision,
        submit: Callable[[Order], None],
        suggest: Callable[[], Choice],
    ) -> None:
        self.plan = Plan(view, decision)
        self._submit, self._suggest = submit, suggest
        self._pointer = Pointer(self.plan.point_at, self.plan.face)
        self._opened: str | None = None
        self._page = 0

    @property
    def refusal(self) -> object:
        return self.plan.version if self.plan.refusal else None

    def _open(self, part: str | None) -> None:
        self._opened, self._page = None if part == self._opened else part, 0

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _take_suggestion(self) -> None:
        order, why = self._suggest()
        assert isinstance(order, Sail | Fight)
        self.plan.follow(order, why)
        self.recast += 1

    def _execute(self) -> None:
        self._submit(self.plan.prospect.order)

    def lay_out(self, hud: Hud) -> None:
        plan, stack, close = self.plan, Stack(hud), partial(self._open, None)
        key = plan, plan.version, self._opened, self._page
        controls = console.Controls(self._execute, self._take_suggestion, self._open, self._opened)
        stack.panel("console", key, partial(console.paint_console, plan, controls, hud.scale))
        if isinstance(self._opened, Section):
            stack.panel(
                "orders",
                key,
                partial(
                    paint_section, plan, self._opened, self._page, self._turn_to, close, hud.scale
                ),
            )
        elif self._opened:
            stack.panel("orders", key, partial(paint_heroics, plan, close, hud.scale))
        stack.notices(advice.notices(plan))

    def handle(self, event: pygame.Event, camera: Camera, hud: Hud) -> bool:
        return self._pointer.handle(event, camera, hud)

    def pick(self, ship: int) -> bool:
        if ship in self.plan.view.enemies(self.plan.ship):
            self.plan.edit(target=None if ship == self.plan.intent.target else ship)
        return True

    def facts(self) -> set[str]:
        plan, attacks = self.plan, self.plan.prospect.attacks
        facts = {
            "course": plan.intent.course,
            "combat phase": not plan.sailing,
            "stern attack": _on_a_stern(attacks),
            "crew action": plan.intent.crew_actions,
            "effort": plan.intent.heroics.effort,
        }
        return {name for name, holds in facts.items() if holds}

    def demonstrate(self, step: Step) -> None:
        self._take_suggestion()
        if step.until == "effort" and not self.plan.sailing:
            self.plan.edit(heroics=Heroics(effort=Effort.ACTION, paid=True), told=())
        elif step.until == "crew action" and not self.plan.sailing:
            self.plan.edit(crew_actions=(CrewAction(Duty.TAKE_AIM),))
        elif step.until == "stern attack" and self.plan.sailing:
            self._get_astern()

    def _get_astern(self) -> None:
        """Or else towards her stern, for next round."""
        plan, view = self.plan, self.plan.view
        plan.clear()
        plight = replace(plan.prospect.ready.plight, moved=True)
        for station, passage in plan.reach.items():
            if _on_a_stern(volley(options(view, plan.ship, plight, station), plight)):
                plan.edit(course=passage.course)
                return
        enemy = next(iter(view.enemies(plan.ship)))
        plan.point_at(token_at(view, enemy, view.get(enemy, Station)).along(-4))

    def focus(self) -> list[Point]:
        view, board = self.plan.view, board_of(self.plan.view)

        def place(ship: int) -> Point:
            return view.get(ship, Pose).x, view.get(ship, Pose).y

        here = place(self.plan.ship)
        targets = [
            place(attack.use.target) for attack in self.plan.prospect.attacks if attack.use.target
        ]
        nearest = min(map(place, view.enemies(self.plan.ship)), key=partial(dist, here))
        return [
            here,
            nearest,
            *targets,
            *(board.centre((each.q, each.r)) for each in self.plan.reach),
        ]

    def draw_under(self, screen: pygame.Surface, camera: Camera, hud: Hud) -> None:
        looked_at = (hud.pointed and hud.pointed.about, self._opened)
        section = next((each for each in looked_at if isinstance(each, Section)), None)
        overlay.draw_under(screen, camera, self.plan, hud.scale, section)

    def draw_ghost(self, screen: pygame.Surface, camera: Camera, labels: Labels) -> None:
        overlay.draw_ghost(screen, camera, self.plan, labels)

    def draw_over(self, screen: pygame.Surface, camera: Camera, hud: Hud, labels: Labels) -> None:
        overlay.draw_over(screen, camera, self.plan, hud.scale, labels)


def _on_a_stern(attacks: Iterable[Option]) -> bool:
    return any(Section.STERN in attack.use.at for attack in attacks)
