"""Armed guns fire as they get their shot."""

from collections.abc import Iterator

from game.content.ships import Kind
from game.rules.crewed.aiming import engagement_range, quarry, take_aim
from game.rules.crewed.attacks import Attack
from game.rules.crewed.components import (
    Laying,
    Position,
    Room,
    Steam,
)
from game.rules.crewed.events import HeldFire, Reason
from game.rules.crewed.gunnery import (
    Line,
    hands_at,
    line_of_fire,
    piece,
    reach_of,
    silence,
)
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.ships import body_of, rooms_of
from game.rules.crewed.steps import Engage
from game.rules.crewed.systems.homing import launch
from game.rules.crewed.systems.lookout import give_away
from game.rules.crewed.systems.shooting import shoot
from game.rules.crewed.systems.steam import reckon
from game.table.components import TABLE, Round, Ship
from game.table.world import System, World

# Other enemies may be there for the taking.
_OF_ONE_TARGET = {
    Reason.OUT_OF_ARC: Reason.TARGET_OUT_OF_ARC,
    Reason.OUT_OF_RANGE: Reason.TARGET_OUT_OF_RANGE,
}


class Firing(System):
    handles = (Engage,)

    def process(self, world: World, step: Engage) -> None:
        for order, attack in _shots_on_offer(world, step):
            # One shot is one beat. The step returns for the next, once this one has landed.
            world.then(step)
            _fire(world, order, attack)
            return


def _armed(world: World, ship: int) -> list[GunOrder]:
    guns = rooms_of(world, ship, Kind.GUN)
    return [order for gun in guns if (order := world.get(gun, Laying).order)]


def _shots_on_offer(world: World, step: Engage) -> Iterator[tuple[GunOrder, Attack]]:
    """The mover's guns come first, and then those lying in wait for it."""
    acting, enemies = world.get(TABLE, Round).acting, world.enemies(step.ship)
    for ship in (step.ship, *(enemies if step.moment is Moment.IN_RANGE else ())):
        if not (orders := _armed(world, ship)):
            continue
        moment = step.moment if ship == acting else None
        foes, lines = enemies if ship == step.ship else world.enemies(ship), dict[int, Line]()
        for order in orders:
            targets = quarry(order, foes)
            if ship != step.ship:
                targets = [step.ship] if step.ship in targets else []
            aim = _aim(world, ship, order, moment, targets, lines)
            if isinstance(aim, Attack):
                yield order, aim


def _aim(
    world: World,
    ship: int,
    order: GunOrder,
    moment: Moment | None,
    targets: list[int],
    lines: dict[int, Line],
) -> Attack | Reason:
    """`lines` keeps the lines of fire already worked out for this ship's other guns."""
    limit = engagement_range(order, reach_of(world, order.gun, order.overcharge), moment)
    if limit and world.setup.terrain.weather:
        targets = world.sighted(ship, targets)
    if not limit or not targets:
        return Reason.OUT_OF_RANGE
    steam = world.get(ship, Steam)
    if reason := silence(world, order.gun, spare := steam.pressure - steam.reserved):
        return reason
    for target in targets:
        if target not in lines:
            lines[target] = line_of_fire(world, body_of(world, ship), body_of(world, target))
    aim = take_aim(world, order, map(lines.__getitem__, targets), limit, _armed(world, ship), spare)
    return aim if isinstance(aim, Reason) else aim[0]


def _fire(world: World, order: GunOrder, attack: Attack) -> None:
    ship, cannon = attack.line.ship, piece(world, order.gun).cannon
    give_away(world, ship)
    for gun in attack.guns:
        laying = world.get(gun, Laying)
        first = laying.fired_in != world.round
        shots = attack.quality.extra_shots if first else laying.shots - 1
        world.change(gun, Laying, order=order if shots else None, fired_in=world.round, shots=shots)
        if first and cannon.steam:
            world.change(ship, Steam, pressure=world.get(ship, Steam).pressure - cannon.steam)
            reckon(world, ship, -cannon.steam)
    if attack.quality.lock_on:
        launch(world, attack, order.salvo)
    else:
        shoot(world, order, attack)


def load_guns(world: World) -> None:
    """At a round's end, each gun with crew enough is a round nearer to ready."""
    for gun in (gun for ship in world.in_battle() for gun in rooms_of(world, ship, Kind.GUN)):
        laying = world.get(gun, Laying)
        if not (laying.loading or laying.preparing) or world.get(gun, Position).holder is None:
            continue
        crewed = hands_at(world, gun) * 2 >= piece(world, gun).cannon.crew
        loading = laying.loading - (crewed and laying.fired_in != world.round)
        world.change(gun, Laying, loading=max(0, loading), preparing=max(0, laying.preparing - 1))


def _report(world: World, ship: int, order: GunOrder, moment: Moment | None, stays: bool) -> None:
    targets = quarry(order, enemies := world.enemies(ship))
    aim = _aim(world, ship, order, moment, targets, {})
    # A gun that could fire now got its chance only while nothing was moving.
    reason = aim if isinstance(aim, Reason) else Reason.NO_CHANCE
    if targets != enemies:
        reason = _OF_ONE_TARGET.get(reason, reason)
    if world.get(ship, Ship).fate:
        reason = Reason.LEFT_BATTLE
    index, armed_at = world.get(order.gun, Room).index, order.range if stays else None
    world.emit(HeldFire(ship, index, reason, armed_at, audience=world.aboard(ship)))


def report_missed_moments(world: World, ship: int) -> None:
    """Says why each gun that was to fire at the start or end of the move did not."""
    for order in _armed(world, ship):
        if world.get(order.gun, Room).wrecked:
            _report(world, ship, order, None, stays=False)
            world.change(order.gun, Laying, order=None)
        elif order.when is not Moment.IN_RANGE:
            _report(world, ship, order, order.when, stays=True)


def stand_down(world: World, ship: int) -> None:
    for order in _armed(world, ship):
        _report(world, ship, order, None, stays=False)
        world.change(order.gun, Laying, order=None)
