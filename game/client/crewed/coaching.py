"""What a lesson can wait for in a plan, and how the coach would do it."""

from collections.abc import Callable
from functools import partial
from math import atan2, degrees, dist

from game.client.crewed import approaches
from game.client.crewed.dictation import dictate
from game.client.crewed.plan import Plan
from game.client.paint.shapes import polar
from game.content.lessons import Step
from game.content.ordnance import Circumstance
from game.content.ships import Trade
from game.rules.crewed.components import Condition, Crew, Room
from game.rules.crewed.endings import by_range
from game.rules.crewed.events import Reason
from game.rules.crewed.gunnery import line_of_fire
from game.rules.crewed.job_options import job_options
from game.rules.crewed.jobs import Spot
from game.rules.crewed.objectives import prizes_for
from game.rules.crewed.preview import Collision
from game.rules.crewed.ships import body_of, standing_crew
from game.rules.crewed.tethers import linked
from game.table.components import Pose, Ship


def facts_of(plan: Plan) -> set[str]:
    view, ship, flown = plan.view, plan.ship, plan.forecast.track
    start, end, rooms = flown.poses[0], flown.poses[-1], view.get(ship, Ship).rooms
    own, shots = body_of(view, ship), plan.shots.values()
    obstacles = {line_of_fire(view, own, body_of(view, e)).obstacle for e in view.enemies(ship)}
    facts = {
        "course": plan.intent.course,
        "new heading": end.heading != start.heading,
        "climb": end.altitude > start.altitude,
        "ram": isinstance(flown.mishap, Collision) and flown.mishap.ram,
        "shots planned": shots,
        "three shots planned": len(shots) >= 3,
        "shot from above": flown.safe
        and any(Circumstance.HEIGHT in shot.attack.circumstances for shot in shots),
        "target": plan.target,
        "hand told": any(plan.intent.jobs.values()),
        "called shot": any(shot.odds.on_call for shot in shots),
        "overcharge": plan.overcharging,
        "sound": not any(
            view.get(r, Room).fire or view.get(r, Condition).malfunction for r in rooms
        ),
        "sheltered": obstacles == {Reason.BLOCKED},
        "boarded": any(crew.spot.ship != ship for crew in standing_crew(view, ship)),
        "made fast": any(linked(view, ship, enemy) for enemy in view.enemies(ship)),
    }
    return {name for name, holds in facts.items() if holds}


def demonstrate(plan: Plan, step: Step) -> None:
    here = plan.view.get(plan.ship, Pose)
    plan.clear()
    if mark := step.mark:
        # Once there, she keeps her steam for the guns.
        if not step.shown_by or dist((here.x, here.y), (mark.x, mark.y)) > mark.radius:
            plan.make_for((mark.x, mark.y), step.altitude or here.altitude)
    elif "collision" in step.until:
        _close_with(plan, partial(approaches.ram, plan))
    elif step.until.startswith(("made fast", "won")) and "made fast" not in facts_of(plan):
        approaches.come_alongside(plan, next(iter(prizes_for(plan.view, plan.ship))))
    elif step.until == "hand told":
        _send_to_the_fire(plan)
    if step.shown_by:
        dictate(plan, step.shown_by)


def _send_to_the_fire(plan: Plan) -> None:
    """A gunner, who can be spared with no enemy near. If it is out, to the same place anyway."""
    view, vessel = plan.view, plan.view.get(plan.ship, Ship)
    worst = max((view.get(room, Room) for room in vessel.rooms), key=lambda room: room.fire)
    gunners = [hand for hand in plan.jobs if view.get(hand, Crew).trade is Trade.GUNNER]
    hand = min(gunners or plan.jobs, key=lambda hand: plan.jobs[hand].spot.room == worst.index)
    for job in job_options(view, hand, Spot(plan.ship, worst.index))[:1]:
        plan.tell(hand, job)


def _close_with(plan: Plan, attempt: Callable[[], None]) -> None:
    """If she has no run at the nearest enemy, she backs off for one, or else comes nearer."""
    attempt()
    if plan.refusal:
        enemy = next(iter(by_range(plan.view, plan.ship)))
        here, there = (plan.view.get(ship, Pose) for ship in (plan.ship, enemy))
        away = degrees(atan2(here.x - there.x, there.y - here.y))
        plan.make_for(polar((there.x, there.y), 5.5, away), there.altitude)
        plan.face(round(away / 45 + 4) % 8)
