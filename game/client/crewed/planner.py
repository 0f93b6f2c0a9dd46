"""Turns a player's clicks and keys into a plan for one ship's turn."""

from collections.abc import Callable
from functools import partial
from math import dist

import pygame

from game.ai.thought import Choice
from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels
from game.client.board.pointer import Pointer
from game.client.crewed import advice, approaches, console
from game.client.crewed.coaching import demonstrate, facts_of
from game.client.crewed.dictation import dictate
from game.client.crewed.grapple_orders import paint_grapple_orders
from game.client.crewed.gun_orders import paint_gun_orders
from game.client.crewed.overlay import Overlay
from game.client.crewed.plan import Plan
from game.client.crewed.roster import paint_hand
from game.client.crewed.seamanship_orders import paint_seamanship
from game.client.crewed.sky_advice import sky_warnings
from game.client.crewed.standing_orders import paint_standing_orders
from game.client.kit import Decider
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.paint.text import Face
from game.client.widgets.canvas import Canvas
from game.client.widgets.hud import Hud
from game.client.widgets.materials import tag
from game.client.widgets.stack import Stack
from game.content.lessons import Step
from game.rules.crewed.endings import can_rescue
from game.rules.crewed.job_options import job_options
from game.rules.crewed.jobs import Spot
from game.rules.crewed.momentum import has_momentum
from game.rules.crewed.objectives import prizes_for
from game.rules.crewed.orders import Maneuver, TakeTurn
from game.rules.crewed.preview import PlannedShot, Wreckage
from game.rules.crewed.ships import grounded, hulks
from game.rules.crewed.tethers import linked
from game.rules.crewed.torpedoes import after
from game.rules.crewed.weather import Air
from game.table.components import Pose
from game.table.events import Order
from game.table.state import View

_WORTH_SHOWING = 19  # spaces to an enemy
_LONGEST_LINE = 200
_INKS = {True: p.HAZARD_LIGHT, False: p.DAMAGED, None: p.PLAN}
_HOW = "Click where you want to be, and drag to set your heading. Stripes are risky."


class Planner(Decider):
    def __init__(
        self, view: View, ship: int, submit: Callable[[Order], None], suggest: Callable[[], Choice]
    ) -> None:
        self.plan = Plan(view, ship)
        self._submit, self._suggest = submit, suggest
        self._overlay = Overlay(self.plan)
        self._pointer = Pointer(
            self.plan.point_at, lambda degrees: self.plan.face(round(degrees / 45) % 8)
        )
        self._opened: int | str | None = None  # the gun, grapple, hand or panel that is out
        self._roster = False
        self._page = 0
        self._sent_to: Spot | None = None
        self._line = ""
        self._doubted = -1  # the version of the plan that has been queried once

    def _execute(self) -> None:
        """A plan that throws the ship away is asked about once."""
        plan, ahead = self.plan, self.plan.forecast
        crashes = isinstance(ahead.track.mishap, Wreckage) and ahead.track.mishap.cost.damage
        ruinous = crashes or ahead.track.leaves_map or ahead.breaks_off or ahead.marooned
        quits = plan.order.measures.surrender or plan.order.measures.withdraw
        quits = quits or bool(ahead.weather and ahead.weather.air is Air.KILLS)
        moves = plan.means.flown(plan.intent.course)
        if (quits or (ruinous and moves)) and self._doubted != plan.version:
            plan.refuse("Execute again if you mean it.")
            self._doubted = plan.version
            self._close()
        else:
            self._submit(plan.order)

    def _take_suggestion(self) -> None:
        order, why = self._suggest()
        assert isinstance(order, TakeTurn)
        self.plan.follow(order, why)
        self.recast += 1

    @property
    def refusal(self) -> object:
        return self.plan.version if self.plan.refusal else None

    @property
    def hand(self) -> int | None:
        return (
            self._opened
            if isinstance(self._opened, int) and self._opened in self.plan.jobs
            else None
        )

    def open(self, part: int | str) -> None:
        """Opens or closes a gun's, grapple's or hand's orders, or one of the console's panels."""
        self._opened, self._sent_to = None if part == self._opened else part, None

    def _close(self) -> None:
        self._opened = self._sent_to = None

    def send(self, spot: Spot) -> None:
        if self.hand is not None:
            self._sent_to = spot
            self.plan.tell(self.hand, job_options(self.plan.view, self.hand, spot)[0])

    def _switch(self) -> None:
        self._roster, self._page = not self._roster, 0
        self._close()

    def _turn_page(self) -> None:
        self._page += 1

    def _start_typing(self) -> None:
        self.typing, self._line = True, ""
        self._close()

    def _orders_panel(self, scale: float) -> Callable[[], Canvas] | None:
        plan, part = self.plan, self._opened
        if part is None:
            return None
        if isinstance(part, str):
            whole = paint_standing_orders if part == console.STANDING else paint_seamanship
            return partial(whole, plan, self._close, scale)
        if part in plan.jobs:
            return partial(paint_hand, plan, part, self._sent_to, self._close, scale)
        paint = paint_gun_orders if part in plan.guns else paint_grapple_orders
        return partial(paint, plan, part, self._close, scale)

    def lay_out(self, hud: Hud) -> None:
        plan, scale, stack = self.plan, hud.scale, Stack(hud)
        actions = (
            self._execute,
            self.open,
            self._turn_page,
            self._start_typing,
            self._switch,
            self._take_suggestion,
        )
        state = self._roster, self._page, self._opened
        key, controls = (plan, plan.version, state), console.Controls(*actions, *state)
        stack.panel("console", key, partial(console.paint_console, plan, controls, scale))
        if orders := self._orders_panel(scale):
            stack.panel("orders", (key, self._sent_to), orders)
        if self.typing:
            stack.panel("line", self._line, partial(_paint_line, self._line, scale))
        stack.notices(self._notices())

    def _notices(self) -> list[tuple[str, str]]:
        plan = self.plan
        cautions = (*advice.warnings(plan), *sky_warnings(plan))
        notes = [(caution.text, _INKS[caution.grave]) for caution in cautions]
        if plan.refusal:
            notes.append((plan.refusal, p.DAMAGED))
        if plan.intent.why:
            notes.append((f"Suggested: {plan.intent.why}.", p.PLAN))
        busy = self.typing or self._opened or self._roster
        steering = not busy or self._opened == console.SEAMANSHIP
        if has_momentum(plan.view, plan.ship) and plan.means.maneuverable and steering:
            notes.insert(0, (advice.carried_along(plan), p.PLAN))
        first_turn = plan.view.round == 1
        if (
            (not notes or (first_turn and plan.forecast.weather and not plan.refusal))
            and not plan.intent.course
            and not busy
            and plan.means.maneuverable
            and not _has_reason_to_hover(plan)
        ):
            notes.append((_HOW if plan.view.round <= 2 else advice.not_evading(plan), p.PLAN))
        return [n for n in notes if self.gunnery_taught or n[0] != advice.not_evading(plan)]

    def pick(self, ship: int) -> bool:
        if ship in self.plan.view.enemies(self.plan.ship):
            self.plan.wish(self.plan.guns, target=None if ship == self.plan.target else ship)
        elif ship in hulks(self.plan.view) and can_rescue(self.plan.view, self.plan.ship):
            approaches.rescue(self.plan, ship)
        return True

    def handle(self, event: pygame.Event, camera: Camera, hud: Hud) -> bool:
        if self.typing and event.type == pygame.KEYDOWN:
            self._type(event)
        elif self._pointer.handle(event, camera, hud):
            self.typing &= event.type != pygame.MOUSEBUTTONDOWN
        elif event.type == pygame.MOUSEWHEEL and pygame.key.get_mods() & pygame.KMOD_SHIFT:
            # Some systems turn a shifted wheel sideways.
            if notch := event.y or -event.x:
                self.plan.add(Maneuver.ASCEND if notch > 0 else Maneuver.DESCEND)
        else:
            return False
        return True

    def _type(self, event: pygame.Event) -> None:
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.typing = bool(self._line.strip()) and not dictate(self.plan, self._line)
        elif event.key == pygame.K_ESCAPE:
            self.typing = False
            self.plan.refuse("")
        elif event.key == pygame.K_BACKSPACE:
            self._line = self._line[:-1]
        elif event.unicode.isprintable():
            self._line = (self._line + event.unicode)[:_LONGEST_LINE]

    def facts(self) -> set[str]:
        return facts_of(self.plan)

    def destination(self) -> Point:
        end = self.plan.forecast.track.poses[-1]
        return end.x, end.y

    def demonstrate(self, step: Step) -> None:
        self._close()
        demonstrate(self.plan, step)

    def hazard_above(self) -> int | None:
        flies = self.plan.view.design(self.plan.ship).flies
        return self.plan.forecast.track.poses[-1].altitude if flies else None

    def focus(self) -> list[Point]:
        view, ship = self.plan.view, self.plan.ship
        pose = view.get(ship, Pose)
        here, run = (
            (pose.x, pose.y),
            min(
                self.plan.means.momentum.most,
                self.plan.means.momentum.coast
                + self.plan.means.for_maneuvers / self.plan.means.flight.forward.power,
            ),
        )
        enemies = [(there.x, there.y) for there in (view.get(e, Pose) for e in view.enemies(ship))]
        reach = [
            polar(here, run * share, pose.heading * 45 + off)
            for off, share in ((0, 1), (-70, 0.6), (70, 0.6))
        ]
        wanted = prizes_for(view, ship) + [s for s in view.ships if linked(view, ship, s)]
        quarry = [(there.x, there.y) for there in (view.get(s, Pose) for s in wanted)]
        shots = (s for s in self.plan.forecast.shots.values() if isinstance(s, PlannedShot))
        targets = [(at.x, at.y) for at in (view.get(shot.line.target, Pose) for shot in shots)]
        nearest = min(quarry or enemies, key=partial(dist, here))
        targets += [(torpedo.at.x, torpedo.at.y) for torpedo in after(view, ship)]
        targets += [nearest] * (dist(here, nearest) < _WORTH_SHOWING)
        facing, half = self.plan.forecast.track.poses[-1].heading * 45, view.design(ship).length / 2
        ghost = [polar(self.destination(), along, facing) for along in (-half, half)]
        # An open panel leaves little of the map, and is not about where she could go.
        return [here, *ghost, *targets, *(reach if self._opened is None else ())]

    def draw_under(self, screen: pygame.Surface, camera: Camera, hud: Hud) -> None:
        pointed = hud.pointed
        looked_at = (pointed and pointed.about, self._opened)
        gun = next((gun for each in looked_at for gun in self.plan.guns if gun == each), None)
        self._overlay.draw_under(screen, camera, hud.scale, gun, self.gunnery_taught)

    def draw_ghost(self, screen: pygame.Surface, camera: Camera, labels: Labels) -> None:
        self._overlay.draw_ghost(screen, camera, labels)

    def draw_over(self, screen: pygame.Surface, camera: Camera, hud: Hud, labels: Labels) -> None:
        self._overlay.draw_over(screen, camera, hud.scale, labels)


def _has_reason_to_hover(plan: Plan) -> bool:
    tied = any(linked(plan.view, plan.ship, other) for other in plan.view.ships)
    return (
        tied
        or bool(plan.order.grapples)
        or grounded(plan.view, plan.ship)
        or plan.order.measures.nets
    )


def _paint_line(line: str, scale: float) -> Canvas:
    canvas = tag(console.WIDTH, 42, scale, p.PLAN)
    canvas.text("Orders", 14, 21, 15, p.GOLD, Face.BOLD)
    while canvas.measure(line, 18) > console.WIDTH - 100:
        line = line[1:]
    end = 76 + canvas.text(line, 76, 21, 18) + 4 * line.endswith(" ")
    canvas.fill((end + 1, 10, 2, 22), p.PLAN)
    if not line:
        canvas.text(
            "right 45, forward as much as possible, hold fire   (Enter plans it, Esc cancels)",
            86,
            21,
            16,
            p.DIM,
        )
    return canvas
