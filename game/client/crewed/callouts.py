"""The odds of a plan's shots, in a box beside each target."""

from collections import defaultdict
from functools import lru_cache

import pygame

from game.client.board.camera import Camera
from game.client.board.labels import Labels, outline
from game.client.board.odds_box import Row, odds_box
from game.client.board.stage import livery_of
from game.client.board.tokens import Token
from game.client.crewed.gun_advice import damage_range, order_for, shot_notes
from game.client.crewed.plan import Plan
from game.match.words import percent
from game.rules.crewed.components import Crew, Room
from game.rules.crewed.forecast import Journey, journey
from game.rules.crewed.jobs import Task
from game.rules.crewed.marksmen import mark_for
from game.rules.crewed.people import actions_left
from game.table.components import Pose, Ship
from game.table.state import View


def token_at(view: View, ship: int, pose: Pose) -> Token:
    return Token("", view.design(ship), livery_of(view, ship), (pose.x, pose.y), pose.heading * 45)


def draw_odds(
    screen: pygame.Surface, camera: Camera, plan: Plan, scale: float, labels: Labels
) -> None:
    view = plan.view
    # By target, and then by what bears on them, which guns often have in common.
    groups: defaultdict[int, dict[str, tuple[Row, ...]]] = defaultdict(dict)
    for gun, shot in plan.shots.items():
        guns, order, notes = shot.attack.guns, order_for(plan, gun), shot_notes(view, shot)
        title = view.design(plan.ship).compartments[view.get(gun, Room).index].title
        title = f"Battery of {len(guns)}" if len(guns) > 1 else title
        title += f", {order.shell}" if order and order.shell else ""
        row = percent(shot.odds.chance), title, damage_range(shot, order, view)
        rows = groups[shot.line.target]
        rows[notes] = rows.get(notes, ()) + (row,) * (gun == guns[0])
    for target, row in _muskets_of(plan, plan.version):
        groups[target][""] = (*groups[target].get("", ()), row)
    for target, rows in groups.items():
        hull = outline(camera, token_at(view, target, view.get(target, Pose)))
        if not hull.colliderect(screen.get_rect()):
            continue
        callout = odds_box(
            view.get(target, Ship).name, tuple(sorted(rows.items(), reverse=True)), scale
        )
        labels.put(screen, callout, hull.inflate(16 * scale, 16 * scale), ("shots", target))


@lru_cache(maxsize=2)
def _muskets_of(plan: Plan, version: int) -> list[tuple[int, Row]]:
    """For each marksman who has a mark, and can be on deck with an Action to spare."""
    view, rows = plan.manned, []
    for hand, job in plan.jobs.items():
        trip = journey(view, hand, job) if job.task is Task.SNIPE else None
        ready = isinstance(trip, Journey) and trip.odds.actions < actions_left(view, hand)
        if ready and (mark := mark_for(view, hand, job.spot.ship)):
            foe = view.get(mark.foe, Crew)
            least = view.setup.tables.seamanship.musketry.damage
            row = percent(mark.check.chance), f"Musket at her {foe.trade}", f"{least}+"
            rows.append((foe.spot.ship, row))
    return rows
