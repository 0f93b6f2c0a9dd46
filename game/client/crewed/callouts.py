"""The odds of a plan's shots, in a box beside each target."""

from collections import defaultdict
from functools import lru_cache

import pygame

from game.client.board.camera import Camera
from game.client.board.labels import Labels, outline
from game.client.board.stage import livery_of
from game.client.board.tokens import Token
from game.client.crewed import advice
from game.client.crewed.gun_advice import damage_range, order_for, shot_notes
from game.client.crewed.plan import Plan
from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import RIGHT, measure
from game.client.widgets.canvas import lines as wrapped_lines
from game.client.widgets.materials import GOLD, rule, tag
from game.rules.crewed.components import Crew, Room
from game.rules.crewed.jobs import Task
from game.rules.crewed.marksmen import mark_for
from game.table.components import Pose
from game.table.state import View

_Row = tuple[str, str, str]  # the chance, the gun and the damage


def token_at(view: View, ship: int, pose: Pose) -> Token:
    return Token("", view.design(ship), livery_of(view, ship), (pose.x, pose.y), pose.heading * 45)


def draw_odds(
    screen: pygame.Surface, camera: Camera, plan: Plan, scale: float, labels: Labels
) -> None:
    view = plan.view
    # By target, and then by what bears on them, which guns often have in common.
    groups: defaultdict[int, dict[str, tuple[_Row, ...]]] = defaultdict(dict)
    for gun, shot in plan.shots.items():
        guns, order, notes = shot.attack.guns, order_for(plan, gun), shot_notes(view, shot)
        title = view.design(plan.ship).compartments[view.get(gun, Room).index].title
        title = f"Battery of {len(guns)}" if len(guns) > 1 else title
        title += f", {order.shell}" if order and order.shell else ""
        row = advice.percent(shot.odds.chance), title, damage_range(shot, order, view)
        rows = groups[shot.line.target]
        rows[notes] = rows.get(notes, ()) + (row,) * (gun == guns[0])
    for target, row in _muskets_of(plan, plan.version):
        groups[target][""] = (*groups[target].get("", ()), row)
    for target, rows in groups.items():
        hull = outline(camera, token_at(view, target, view.get(target, Pose)))
        if not hull.colliderect(screen.get_rect()):
            continue
        callout = _callout(tuple(sorted(rows.items(), reverse=True)), scale)
        labels.put(screen, callout, hull.inflate(30 * scale, 30 * scale), ("shots", target))


@lru_cache(maxsize=2)
def _muskets_of(plan: Plan, version: int) -> list[tuple[int, _Row]]:
    """For each marksman who is on deck and has a mark."""
    view, rows = plan.manned, []
    for hand, job in plan.jobs.items():
        ready = job.task is Task.SNIPE and view.get(hand, Crew).spot == job.spot
        if ready and (mark := mark_for(view, hand, job.spot.ship)):
            foe = view.get(mark.foe, Crew)
            rows.append(
                (foe.spot.ship, (advice.percent(mark.check.chance), "Marksman", f"her {foe.trade}"))
            )
    return rows


@lru_cache(maxsize=16)
def _callout(groups: tuple[tuple[str, tuple[_Row, ...]], ...], scale: float) -> pygame.Surface:
    every = [row for _, rows in groups for row in rows]
    titles = max(measure(title, 15, Face.LABEL, scale) for _, title, _ in every)
    figures = max(measure(damage, 16, Face.BOLD, scale) for _, _, damage in every)
    width = round(titles + max(50, figures)) + 96
    noted = [
        len(wrapped_lines(notes, 13, width - 36, scale)) if notes else 0 for notes, _ in groups
    ]
    canvas, y = tag(width, 36 + 26 * len(every) + 17 * sum(noted), scale, GOLD, radius=6), 43
    canvas.text("TO HIT", 12, 16, 13, p.DIM, Face.BOLD)
    canvas.text("DAMAGE", canvas.width - 12, 16, 13, p.DIM, Face.BOLD, RIGHT)
    rule(canvas, (12, 27, canvas.width - 24, 1))
    for (notes, rows), lines in zip(groups, noted, strict=True):
        for chance, title, damage in rows:
            canvas.text(chance, 62, y, 21, p.TARGET, Face.BOLD, RIGHT)
            canvas.text(title, 72, y, 15)
            canvas.text(damage, canvas.width - 12, y, 16, p.TEXT, Face.BOLD, RIGHT)
            y += 26
        canvas.paragraph(notes, 24, y - 7, width - 36, 13, p.DIM)
        y += 17 * lines
    return canvas.surface
