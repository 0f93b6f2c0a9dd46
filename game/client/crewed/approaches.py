"""Plans that take a ship up to another: to bite, ram, grapple, board or rescue."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.client.crewed.plan import Plan
from game.rules.crewed.endings import by_range
from game.rules.crewed.gunnery import disabled
from game.rules.crewed.orders import Maneuver, Wishes
from game.rules.crewed.plotting import plot_alongside, plot_ram
from game.rules.crewed.tethers import touches
from game.table.components import Pose, Ship


def _quarries(plan: Plan) -> list[int]:
    """Her target, or else every enemy in sight, the nearest first."""
    enemies = [plan.target] if plan.target else by_range(plan.view, plan.ship)
    return plan.view.sighted(plan.ship, enemies)


def pounce(plan: Plan) -> None:
    """Into touch with an enemy: straight down if she can, or else on the level."""
    view, ship = plan.view, plan.ship
    for enemy in _quarries(plan):
        above = view.get(ship, Pose).altitude - view.get(enemy, Pose).altitude
        stoop = (Maneuver.POWER_DIVE,) * (above - 1)
        end = replace(view.get(ship, Pose), altitude=view.get(enemy, Pose).altitude + 1)
        stoops = stoop and plan.flyable(plan.means, stoop) and touches(view, ship, end, enemy)
        course = stoop if stoops else plot_alongside(view, ship, plan.means, enemy, touching=True)
        if course is not None:
            plan.edit(course=course, goal=None)
            return
    plan.refuse("No enemy is near enough to touch this turn.")


def ram(plan: Plan) -> None:
    for enemy in _quarries(plan):
        if found := plot_ram(plan.view, plan.ship, plan.means, enemy):
            plan.edit(course=found[0], goal=None)
            return
    run = plan.view.setup.tables.rulings.ramming_run
    plan.refuse(f"No ram is in reach. It needs her altitude and a run of {run} spaces.")


def _lay_alongside(
    plan: Plan,
    other: int,
    doing: str,
    touching: bool = False,
    using: Sequence[int] = (),
    **more: Any,
) -> None:
    course = plot_alongside(plan.view, plan.ship, plan.means, other, touching=touching, using=using)
    if course is None:
        there = plan.view.get(other, Pose)
        plan.make_for((there.x, there.y), there.altitude)
        if plan.means.maneuverable:
            closes = f" This course closes with {plan.view.get(other, Ship).name}."
            plan.refuse(f"Too far to {doing} this turn.{closes * bool(plan.intent.course)}")
    else:
        plan.edit(course=course, goal=None, **more)


def come_alongside(plan: Plan, target: int, chosen: int | None = None) -> None:
    """So that the chosen grapple bears if it can, or else any that is fit to fire."""
    standing = plan.wishing(dict.fromkeys(plan.grapples, Wishes(target=target)))
    fit = [room for room in plan.grapples if not disabled(plan.view, room)]
    first = [room for room in fit if room == chosen]
    if first and plot_alongside(plan.view, plan.ship, plan.means, target, using=first) is not None:
        fit = first
    _lay_alongside(plan, target, "grapple", using=fit, standing=standing)


def board(plan: Plan, target: int) -> None:
    """With no grapple. A course that already ends touching her is kept."""

    def ends_touching() -> bool:
        return touches(plan.view, plan.ship, plan.forecast.track.poses[-1], target)

    if not ends_touching():
        _lay_alongside(plan, target, "board", touching=True)
    if ends_touching():
        plan.take(board=target)


def rescue(plan: Plan, hulk: int) -> None:
    _lay_alongside(plan, hulk, "reach her")
