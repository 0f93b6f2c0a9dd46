"""A plan, drawn on the map: the course, the ghost ship, its arcs and its shots."""

import pygame
from msgspec.structs import replace

from game.client.board.camera import Camera, Point
from game.client.board.labels import Labels, chip, outline, ring
from game.client.board.sprites import Look, draw_ship
from game.client.board.wedges import draw_wedges
from game.client.crewed.callouts import draw_odds, token_at
from game.client.crewed.plan import Plan
from game.client.crewed.reach import Reach
from game.client.paint import art, shapes
from game.client.paint import palette as p
from game.match.crewed.words import course_in_words
from game.match.words import counted
from game.rules.crewed.arcs import SPANS, Arc
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import GunOrder
from game.rules.crewed.preview import PlannedShot
from game.table.components import Pose

_SHADE = "#0b2a3c"
_SHORT_ARC = 2.0  # spaces beyond the hull, for a gun that is not being looked at
_CLEAR = '<circle cx="7" cy="7" r="4.5" fill="#f2fbff" stroke="#0b2a3c" stroke-width="1.5"/>'
_UNDER_GUNS = (
    '<path d="M7 .8L13.2 7L7 13.2L.8 7Z" stroke-width="1.6" '
    f'fill="{p.HAZARD_LIGHT}" stroke="{p.HAZARD_DARK}"/>'
)


class Overlay:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._reaches: dict[object, Reach] = {}

    def draw_under(
        self, screen: pygame.Surface, camera: Camera, scale: float, gun: int | None, arcs: bool
    ) -> None:
        """`gun` is the one being looked at, whose whole range of engagement is shown."""
        plan = self._plan
        if plan.means.maneuverable:
            if (
                key := (
                    plan.climb,
                    plan.means,
                    plan.forecast.piloting.modifiers.get("extra Action"),
                )
            ) not in self._reaches:
                self._reaches[key] = Reach(plan)
            self._reaches[key].draw(screen, camera)
        if arcs:
            self._draw_arcs(screen, camera, gun)
        self._draw_aim(screen, camera, scale)
        points = [camera.to_screen(pose.x, pose.y) for pose in plan.forecast.track.poses]
        shapes.stroke(
            screen,
            points,
            "#f2fbff" if plan.forecast.track.safe else p.HAZARD_LIGHT,
            3 * scale,
            _SHADE,
        )
        flown = plan.forecast.track
        if plan.order.measures.smoke:
            radius = plan.view.setup.tables.ordnance.smoke_screen.radius * camera.zoom
            shapes.stroke(screen, shapes.arc(points[-1], radius, 0, 360), p.TEXT, 2 * scale, _SHADE)
        if flown.coast:
            end = flown.poses[-1]
            ahead = shapes.polar(
                (end.x, end.y),
                flown.coast + plan.view.design(plan.ship).length / 2,
                end.heading * 45,
            )
            colour = p.HAZARD_LIGHT if flown.overrun else p.WHITE
            shapes.dots(screen, points[-1], camera.to_screen(*ahead), colour, scale)
        for point, guns in zip(points[1:], plan.threats[1:], strict=True):
            mark = shapes.drawing(
                _UNDER_GUNS if guns else _CLEAR, 14, 14, scale * (1.25 if guns else 1)
            )
            screen.blit(mark, mark.get_rect(center=point))

    def _wedge(self, order: GunOrder, whole: bool) -> list[Point]:
        """A gun's arc in spaces: from where it fires, or else from where the ship ends."""
        plan, shot = self._plan, self._plan.forecast.shots.get(order.gun)
        pose = (
            shot.pose if whole and isinstance(shot, PlannedShot) else plan.forecast.track.poses[-1]
        )
        first, last = (pose.heading * 45 + edge for edge in SPANS[order.arc])
        hull = plan.view.design(plan.ship).length / 2
        spaces = shot.line.range if isinstance(shot, PlannedShot) else order.range
        outer = hull + (spaces + 1 if whole else _SHORT_ARC)
        centre, least = (pose.x, pose.y), piece(plan.view, order.gun).cannon.least_range
        return [
            *shapes.arc(centre, outer, first, last),
            *shapes.arc(centre, hull + max(0.15, least * whole), last, first),
        ]

    def _draw_arcs(self, screen: pygame.Surface, camera: Camera, gun: int | None) -> None:
        # An arc that goes all round says nothing until its range is shown.
        orders = [
            order
            for order in self._plan.order.guns
            if gun == order.gun or (gun is None and order.arc is not Arc.ALL_ROUND)
        ]
        wedges = (self._wedge(order, order.gun == gun) for order in orders)
        draw_wedges(screen, tuple(tuple(camera.to_screen(*at) for at in each) for each in wedges))

    def draw_ghost(self, screen: pygame.Surface, camera: Camera, labels: Labels) -> None:
        plan, flown = self._plan, self._plan.forecast.track
        for pose in flown.poses[1:]:
            labels.avoid(pygame.Rect(camera.to_screen(pose.x, pose.y), (0, 0)).inflate(14, 14))
        tows = [(tow.ship, tow.pose) for tow in flown.tows[-1]] if flown.tows else []
        for ship, end in [(plan.ship, flown.poses[-1]), *tows]:
            if replace(end, altitude=0) != replace(plan.view.get(ship, Pose), altitude=0):
                ghost, centre = token_at(self._plan.view, ship, end), camera.to_screen(end.x, end.y)
                draw_ship(
                    screen,
                    ghost.design,
                    ghost.livery,
                    centre,
                    ghost.degrees,
                    camera.zoom,
                    Look.GHOST,
                )
                labels.avoid(outline(camera, ghost))

    def draw_over(
        self, screen: pygame.Surface, camera: Camera, scale: float, labels: Labels
    ) -> None:
        plan, view, flown = self._plan, self._plan.view, self._plan.forecast.track
        end, here = flown.poses[-1], view.get(plan.ship, Pose)
        ghost = token_at(self._plan.view, plan.ship, end)
        centre, box = camera.to_screen(end.x, end.y), outline(camera, ghost)
        draw_odds(screen, camera, plan, scale, labels)
        if not flown.safe:
            sign = art.picture("icons/warning", (round(38 * scale),) * 2, tint=p.HAZARD_LIGHT)
            screen.blit(sign, sign.get_rect(center=centre))
        if words := course_in_words(plan.means.flown(plan.intent.course)):
            if end.altitude != here.altitude:
                words.append(f"to altitude {end.altitude}")
            words[:0] = [helm.capitalize()] if (helm := plan.order.measures.helm) else []
            labels.put(
                screen,
                chip(", ".join(words[:6]) + "…" * (len(words) > 6), p.PLAN, scale),
                box,
                "course",
            )
            if guns := plan.threats[-1]:
                warning = f"In the arc of {counted(len(guns), 'enemy gun')}"
                labels.put(screen, chip(warning, p.HAZARD_LIGHT, scale), box, "threat")

    def _draw_aim(self, screen: pygame.Surface, camera: Camera, scale: float) -> None:
        plan, shots = self._plan, self._plan.shots.values()
        for pose, target in {(shot.pose, shot.line.target) for shot in shots}:
            there = plan.view.get(target, Pose)
            start, end = camera.to_screen(pose.x, pose.y), camera.to_screen(there.x, there.y)
            shapes.dots(screen, start, end, p.TARGET, scale)
        for target in {shot.line.target for shot in shots} | {plan.target or 0} - {0}:
            token = token_at(self._plan.view, target, plan.view.get(target, Pose))
            radius = (token.design.length / 2 + 0.3) * camera.zoom
            ring(screen, camera.to_screen(*token.at), radius, p.TARGET, scale, sights=True)
