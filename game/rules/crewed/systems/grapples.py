"""Grapples are fired, made fast, broken and parted."""

from msgspec.structs import replace

from game.content.layout import layout_of
from game.rules.crewed.components import Freight, Pilot, Room, Steam, Tether, Tethers, Way
from game.rules.crewed.events import (
    CargoHandled,
    Grappled,
    HeldFire,
    LineParted,
    Parting,
    StillHeld,
    Stowage,
)
from game.rules.crewed.grapplers import best_hold
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.impacts import slips_past
from game.rules.crewed.orders import CONSENT, GrappleOrder
from game.rules.crewed.passages import side_towards
from game.rules.crewed.ships import body_of, room_at
from game.rules.crewed.shots import SCATTER_DIRECTIONS
from game.rules.crewed.sky_events import Lashed
from game.rules.crewed.steps import BreakFree, FireGrapple, Lash, MakeFast
from game.rules.crewed.systems.freight import shift_crate
from game.rules.crewed.systems.lookout import look_out
from game.rules.crewed.systems.snags import foul
from game.rules.crewed.tethers import (
    breaking_check,
    gangway,
    grapple_power,
    grappling_check,
    hindrance,
    lashable,
    lines_holding,
    touches,
)
from game.table.components import TABLE, Pose, Ship
from game.table.world import System, World


class Grapples(System):
    handles = (FireGrapple, MakeFast, BreakFree, Lash)

    def process(self, world: World, step: FireGrapple | MakeFast | BreakFree | Lash) -> None:
        match step:
            case FireGrapple():
                _fire(world, step.ship, step.order)
            case MakeFast():
                _make_fast(world, step.ship, step.order, step.willing)
            case BreakFree():
                _break_free(world, step.ship)
            case Lash():
                _lash(world, step.ship, step.other)


def _fire(world: World, ship: int, order: GrappleOrder) -> None:
    steam, pose = world.get(ship, Steam), world.get(ship, Pose)
    moved = pose != world.get(ship, Way).start
    if reason := hindrance(world, order, pose, steam.pressure - steam.reserved, moved=moved):
        index = world.get(order.grapple, Room).index
        world.emit(HeldFire(ship, index, reason, audience=world.aboard(ship)))
        return
    world.change(ship, Steam, pressure=steam.pressure - world.setup.tables.rulings.grapple_steam)
    if order.crate is not None:
        _lift(world, ship, order, order.crate)
        return
    assert order.target is not None
    friend = world.team(order.target) == world.team(ship)
    world.then(MakeFast(ship, order, willing=friend))
    if friend and world.get(order.target, Ship).commander != world.get(ship, Ship).commander:
        world.ask(CONSENT, order.target, in_secret=False)


def _lift(world: World, ship: int, order: GrappleOrder, crate: int) -> None:
    if grappling_check(world, order).roll(world, ship).success:
        shift_crate(world, ship, crate, Stowage.LIFTED)
    else:
        name = world.get(TABLE, Freight).crates[crate].name
        world.emit(CargoHandled(ship, crate, name, Stowage.FUMBLED))


def _make_fast(world: World, ship: int, order: GrappleOrder, willing: bool) -> None:
    assert order.target is not None
    target, index = order.target, world.get(order.grapple, Room).index
    at: int | None = order.called
    if not willing and not grappling_check(world, order).roll(world, ship).success:
        beside = list(layout_of(world.design(target)).neighbours[order.called].values())
        at = beside[world.die(SCATTER_DIRECTIONS) - 1]
    world.emit(Grappled(ship, index, target, at, willing))
    if at is not None:
        _tie(world, ship, index, target, at, friendly=willing)


def _lash(world: World, ship: int, other: int) -> None:
    """The pilots roll against each other, as for a ram."""
    pose, index = world.get(ship, Pose), gangway(world.design(ship))
    if index is None or other not in lashable(world, ship) or not touches(world, ship, pose, other):
        return
    made = not slips_past(world, ship, other)
    world.emit(Lashed(ship, other, made))
    if made:
        _tie(world, ship, index, other, best_hold(world, ship, pose, other), lashed=True)


def _tie(
    world: World,
    ship: int,
    index: int,
    target: int,
    at: int,
    *,
    friendly: bool = False,
    lashed: bool = False,
) -> None:
    side = side_towards(world.get(target, Pose), world.get(ship, Pose))
    power = grapple_power(world, room_at(world, ship, index))
    line = Tether(ship, index, target, at, side, friendly, power, lashed)
    world.put(TABLE, Tethers((*world.get(TABLE, Tethers).lines, line)))
    look_out(world)
    if not friendly:
        foul(world, ship, target)


def _break_free(world: World, ship: int) -> None:
    check_lines(world)
    for line in lines_holding(world, ship):
        if line.friendly:
            part(world, line, Parting.CAST_OFF)
    if not (lines := lines_holding(world, ship)):
        return
    if world.get(ship, Pilot).at_helm and breaking_check(world, ship).roll(world, ship).success:
        for line in lines:
            part(world, line, Parting.BROKEN)
    else:
        world.emit(StillHeld(ship))


def part(world: World, line: Tether, why: Parting) -> None:
    lines = world.get(TABLE, Tethers).lines
    kept = (other for other in lines if (other.ship, other.room) != (line.ship, line.room))
    world.put(TABLE, Tethers(tuple(kept)))
    world.emit(LineParted(line.ship, line.target, why))


def check_lines(world: World) -> None:
    """Parts those that can no longer hold, and brings the rest up to date."""
    for line in world.get(TABLE, Tethers).lines:
        ends, grapple = (line.ship, line.target), room_at(world, line.ship, line.room)
        if (
            any(world.get(ship, Ship).fate for ship in ends)
            or world.get(grapple, Room).wrecked
            or range_between(body_of(world, line.ship), body_of(world, line.target)) > 1
        ):
            part(world, line, Parting.TORN)
    if lines := world.get(TABLE, Tethers).lines:
        world.put(TABLE, Tethers(tuple(_as_it_is(world, line) for line in lines)))


def _as_it_is(world: World, line: Tether) -> Tether:
    allies = world.team(line.ship) == world.team(line.target)
    taken = world.get(line.target, Ship).taken_from is not None
    power = grapple_power(world, room_at(world, line.ship, line.room))
    return replace(line, power=power, friendly=allies and (line.friendly or taken))
