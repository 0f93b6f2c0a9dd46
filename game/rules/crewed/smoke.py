"""Clouds of smoke, and what must be fired through them."""

from math import dist, sumprod

from msgspec.structs import replace

from game.content.ordnance import Screen
from game.rules.crewed.components import Cloud, Powder, Smoke
from game.rules.crewed.wind import blowing
from game.table.components import TABLE, Pose
from game.table.state import State

ROUNDS_TO_SMOKE = 2


def clouds(state: State) -> tuple[Cloud, ...]:
    smoke = state.find(TABLE, Smoke)
    return smoke.clouds if smoke else ()


def cloud_at(state: State, pose: Pose, screen: Screen) -> Cloud:
    return Cloud(pose.x, pose.y, pose.altitude, screen.radius, state.round + screen.rounds - 1)


def through_smoke(state: State, a: Pose, b: Pose) -> bool:
    smoke = state.find(TABLE, Smoke)
    return smoke is not None and any(_pierces(a, b, cloud) for cloud in smoke.clouds)


def _pierces(a: Pose, b: Pose, cloud: Cloud) -> bool:
    line = b.x - a.x, b.y - a.y, b.altitude - a.altitude
    centre = cloud.x - a.x, cloud.y - a.y, cloud.altitude - a.altitude
    along = sumprod(line, centre) / (sumprod(line, line) or 1)
    nearest = [part * min(1, max(0, along)) for part in line]
    return round(dist(nearest, centre), 3) <= cloud.radius


def powder_after_firing(state: State, ship: int, pose: Pose) -> Powder:
    """Smoke gathers only in still air, while she keeps to one place."""
    before, here = state.find(ship, Powder), replace(pose, heading=0)
    if before is None or before.at != here or blowing(state) is not None:
        return Powder(here, state.round, 1)
    return Powder(here, state.round, before.rounds + (before.round != state.round))
