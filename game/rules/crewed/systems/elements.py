"""The wind shifts and carries the cloud along, and each ship takes the weather that she is in."""

from msgspec.structs import replace

from game.content.weather import STRENGTHS
from game.rules.crewed.components import Pilot, Skies, Smoke, Weathering
from game.rules.crewed.people import people_aboard
from game.rules.crewed.positions import show_pilot
from game.rules.crewed.ships import bridge_of, weathering
from game.rules.crewed.sky import adrift_to
from game.rules.crewed.sky_events import (
    AirChanged,
    Buffeted,
    CaughtInIrons,
    CloudDrifted,
    Iced,
    Snag,
    Suffocated,
    WindShifted,
)
from game.rules.crewed.smoke import clouds
from game.rules.crewed.steps import Blow, BraveWeather, Engage, ShakeCrew, ShiftWeather, WorkFree
from game.rules.crewed.systems.damage import harm
from game.rules.crewed.systems.hands import injure
from game.rules.crewed.systems.lookout import look_out, post_lookouts
from game.rules.crewed.systems.piloting import place
from game.rules.crewed.systems.shooting import table_location
from game.rules.crewed.systems.snags import free
from game.rules.crewed.weather import D6, Air, Tempest, air_at, exposure, working_free_check
from game.rules.crewed.wind import blowing, downwind, in_irons
from game.table.components import TABLE, Pose
from game.table.events import Roll
from game.table.world import System, World

_SHIFTS = ((1, 0), (-1, 0), (0, 1), (0, -1))  # eighths of a turn, and steps of strength
_ABEAM = 90


class Elements(System):
    handles = (ShiftWeather, BraveWeather, WorkFree)

    def process(self, world: World, step: ShiftWeather | BraveWeather | WorkFree) -> None:
        match step:
            case ShiftWeather():
                _shift_wind(world)
                _carry_cloud(world)
            case BraveWeather():
                _brave(world, step.ship)
            case WorkFree():
                _work_free(world, step.ship)


def open_the_skies(world: World) -> None:
    if weather := world.setup.terrain.weather:
        world.attach(TABLE, Skies(weather.heading, weather.strength))
        for ship in world.ships:
            gasping = air_at(world, ship, world.get(ship, Pose).altitude) > Air.GOOD
            world.attach(ship, Weathering(gasping=gasping))
            show_pilot(world, ship)
        post_lookouts(world)


def _shift_wind(world: World) -> None:
    """Its strength stays within a step of the map's own."""
    weather, skies = world.setup.terrain.weather, world.get(TABLE, Skies)
    if not weather or not weather.shifts or skies.wind is None or world.die(100) > weather.shifts:
        return
    eighths, steps = _SHIFTS[world.die(len(_SHIFTS)) - 1]
    now, usual = STRENGTHS.index(skies.strength), STRENGTHS.index(weather.strength)
    if abs(now + steps - usual) > 1 or not 0 <= now + steps < len(STRENGTHS):
        steps = -steps
    wind, strength = (skies.wind + eighths) % 8, STRENGTHS[now + steps]
    world.change(TABLE, Skies, wind=wind, strength=strength)
    world.emit(WindShifted(wind, strength))


def _carry_cloud(world: World) -> None:
    (east, south), (x, y) = downwind(world), world.get(TABLE, Skies).drift
    if east or south:
        world.change(TABLE, Skies, drift=(x + east, y + south))
        if smoke := clouds(world):
            world.put(TABLE, Smoke(tuple(replace(c, x=c.x + east, y=c.y + south) for c in smoke)))
        world.emit(CloudDrifted())
    look_out(world)


def _brave(world: World, ship: int) -> None:
    if (pose := adrift_to(world, ship)) != world.get(ship, Pose):
        place(world, ship, pose, None, forced=True)
        world.then(Engage(ship))
    if in_irons(world, ship, pose.heading):
        world.emit(CaughtInIrons(ship))
    before, now = weathering(world, ship), exposure(world, ship, pose)
    world.attach(ship, Weathering(now.ice, now.air > Air.GOOD))
    if now.ice != before.ice:
        world.emit(Iced(ship, now.ice, gained=now.ice > before.ice))
    if (now.air > Air.GOOD) != before.gasping:
        world.emit(AirChanged(ship, thin=not before.gasping))
        show_pilot(world, ship)
    if now.air >= Air.HURTS:
        _suffocate(world, ship, fatal=now.air is Air.KILLS)
    for tempest in now.tempests:
        _buffet(world, ship, pose, tempest)


def _suffocate(world: World, ship: int, *, fatal: bool) -> None:
    world.emit(Suffocated(ship, fatal))
    design, tables = world.design(ship), world.setup.tables
    if design.monster:
        harm(
            world,
            ship,
            bridge_of(design),
            design.condition if fatal else tables.sky.thin_air.injury,
        )
    for hand, _ in list(people_aboard(world, ship)):
        injure(
            world, hand, tables.crew.health if fatal else tables.sky.thin_air.injury, soakable=False
        )


def _buffet(world: World, ship: int, pose: Pose, tempest: Tempest) -> None:
    die = world.die(D6)
    world.emit(Roll(ship, tempest.name, die, {}, die, sides=D6))
    if die > tempest.faces:
        return
    violence = tempest.violences[world.die(D6) - 1]
    buffet, wind = world.setup.tables.sky.buffets[violence], blowing(world)
    to_port = wind is not None and (wind - pose.heading) % 8 > 4
    struck = table_location(world, ship, -_ABEAM if to_port else _ABEAM)
    world.emit(Buffeted(ship, violence))
    world.then(Blow(ship, *struck, buffet.damage, buffet.quality), ShakeCrew(ship, buffet.injury))


def _work_free(world: World, ship: int) -> None:
    if world.get(ship, Pilot).at_helm and working_free_check(world, ship).roll(world, ship).success:
        free(world, ship, Snag.AGROUND_IN_CLOUD)
