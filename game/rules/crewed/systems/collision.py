"""Rams, accidents, and the shove that parts two hulls."""

from game.rules.crewed.components import Way
from game.rules.crewed.events import Collided, Reason, SlippedPast
from game.rules.crewed.flight import DIRECTIONS
from game.rules.crewed.impacts import collision_damage, is_ram, slips_past, struck_at
from game.rules.crewed.ships import body_of, weight_of
from game.rules.crewed.sky import Sky
from game.rules.crewed.steps import Blow, Collide, Engage, PushClear, Shove
from game.rules.crewed.systems.grapples import check_lines
from game.rules.crewed.systems.piloting import cut_course, move, place
from game.rules.crewed.systems.snags import foul
from game.table.components import Pose, Ship
from game.table.geometry import STEPS, shifted
from game.table.physics import shove
from game.table.world import System, World

_PUSH_PER_SPEED = 0.35  # spaces


class Collisions(System):
    handles = (Collide, Shove, PushClear)

    def process(self, world: World, step: Collide | Shove | PushClear) -> None:
        match step:
            case Collide():
                _collide(world, step)
            case Shove():
                _shove(world, step)
            case PushClear():
                _push_clear(world, step.ship)


def _collide(world: World, step: Collide) -> None:
    ship, other, way = step.ship, step.other, world.get(step.ship, Way)
    ram = not step.forced and is_ram(world, ship, other, step.maneuver, way.speed)
    if ram and slips_past(world, ship, other):
        world.emit(SlippedPast(ship, other))
        world.change(ship, Way, slipped_past=(*way.slipped_past, other))
        # It takes up the maneuver again from where that began, so the course holds.
        move(world, ship, step.maneuver, forced=False, rest=step.course, start=step.start)
        return
    dealt, taken = collision_damage(world.design(ship), way.speed, ram=ram)
    world.change(ship, Way, headway=0)
    world.emit(Collided(ship, other, ram, dealt, taken, step.x, step.y))
    cut_course(world, ship, step.course, Reason.STOPPED)
    foul(world, ship, other)
    pose, theirs = world.get(ship, Pose), world.get(other, Pose)
    verts, push = theirs.altitude - pose.altitude, (0.0, 0.0)
    if step.maneuver in DIRECTIONS:
        dx, dy = STEPS[(pose.heading + DIRECTIONS[step.maneuver]) % 8]
        push = dx * (way.speed + 1) * _PUSH_PER_SPEED, dy * (way.speed + 1) * _PUSH_PER_SPEED
    world.then(
        Blow(other, *struck_at(world.design(other), theirs, step.x, step.y, -verts), dealt),
        Blow(ship, *struck_at(world.design(ship), pose, step.x, step.y, verts), taken),
        Shove(ship, other, *push),
    )


def _shove(world: World, step: Shove) -> None:
    bodies = body_of(world, step.ship), body_of(world, step.other)
    weights = weight_of(world, step.ship), weight_of(world, step.other)
    throws = shove(bodies, weights, (step.x, step.y))
    # The struck ship goes first. If something stops her, she in turn stops the other.
    for index, ignoring in ((1, (step.ship,)), (0, ())):
        body = bodies[index]
        if world.get(body.ship, Ship).fate or not world.design(body.ship).flies:
            continue
        # Ground or a third ship stops a shove short, and does no harm.
        sky, end = Sky(world, body.ship, ignoring), shifted(body.pose, *throws[index])
        contact = sky.air.sweep(body.pose, end, body.hull, sky.others)
        if place(world, body.ship, contact.pose if contact else end, None, forced=True):
            world.then(Engage(body.ship))
    check_lines(world)


def _push_clear(world: World, ship: int) -> None:
    """A rammer that has slipped past may have come to rest inside its target."""
    if slipped_past := world.get(ship, Way).slipped_past:
        sky = Sky(world, ship)
        touching = sky.air.touching(world.get(ship, Pose), sky.hull, sky.others)
        met = {contact.ship for contact in touching}
        world.then(*(Shove(ship, other) for other in slipped_past if other in met))
