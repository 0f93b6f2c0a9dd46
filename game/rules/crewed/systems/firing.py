"""Armed guns fire as they get their shot."""

from collections.abc import Iterator

from game.content.layout import Face, layout_of
from game.content.ships import Kind, Skill
from game.rules.crewed.components import (
    Evasion,
    Laying,
    Pilot,
    Position,
    Room,
    Standoff,
    Steam,
    Stores,
)
from game.rules.crewed.events import Evaded, HeldFire, Misfired, Reason, Shot
from game.rules.crewed.gunnery import (
    Line,
    choose_line,
    engagement_range,
    line_of_fire,
    piece,
    quarry,
    reach_of,
    silence,
)
from game.rules.crewed.hit_table import called_face, entries, face_towards, look_up
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.ships import body_of, holder_modifiers, rooms_of
from game.rules.crewed.shots import (
    SCATTER_DIRECTIONS,
    evasion_check,
    evasion_modifier,
    is_called,
    known_evasion,
    shot_check,
    shot_damage,
    shot_odds,
)
from game.rules.crewed.steps import Blow, Engage
from game.rules.crewed.systems.labour import roll_overcharge
from game.rules.crewed.systems.steam import reckon
from game.table.checks import Check
from game.table.components import TABLE, Pose, Round, Ship
from game.table.geometry import bearing
from game.table.world import System, World


class Firing(System):
    handles = (Engage,)

    def process(self, world: World, step: Engage) -> None:
        for ship, order, line in _shots_on_offer(world, step):
            # One shot is one beat. The step returns for the next, once this one has landed.
            world.then(step)
            _fire(world, ship, order, line)
            return


def _armed(world: World, ship: int) -> list[GunOrder]:
    guns = rooms_of(world, ship, Kind.GUN)
    return [order for gun in guns if (order := world.get(gun, Laying).order)]


def _shots_on_offer(world: World, step: Engage) -> Iterator[tuple[int, GunOrder, Line]]:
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
            line = _aim(world, ship, order, moment, targets, lines)
            if isinstance(line, Line):
                yield ship, order, line


def _aim(
    world: World,
    ship: int,
    order: GunOrder,
    moment: Moment | None,
    targets: list[int],
    lines: dict[int, Line],
) -> Line | Reason:
    """`lines` keeps the lines of fire already worked out for this ship's other guns."""
    limit = engagement_range(order, reach_of(world, order.gun, order.overcharge), moment)
    if not limit or not targets:
        return Reason.OUT_OF_RANGE
    steam = world.get(ship, Steam)
    if reason := silence(world, order.gun, steam.pressure - steam.reserved):
        return reason
    for target in targets:
        if target not in lines:
            lines[target] = line_of_fire(world, body_of(world, ship), body_of(world, target))
    return choose_line(order, limit, [lines[target] for target in targets])


def roll_evasion(world: World, ship: int) -> int:
    """The ship's Evasion, rolled now if it has not been this round."""
    if (modifier := known_evasion(world, ship)) is None:
        roll = evasion_check(world.get(ship, Pilot).airmanship).roll(world, ship)
        modifier = evasion_modifier(roll.total, world.design(ship).bulk)
        world.put(ship, Evasion(world.round, modifier))
        world.emit(Evaded(ship, modifier))
    return modifier


def _fire(world: World, ship: int, order: GunOrder, line: Line) -> None:
    gun, target, cannon = order.gun, line.target, piece(world, order.gun).cannon
    world.put(gun, Laying(fired_in=world.round))
    world.change(ship, Steam, pressure=world.get(ship, Steam).pressure - cannon.steam)
    reckon(world, ship, -cannon.steam)
    rating, gunner = cannon.damage, world.get(gun, Position).holder
    if order.overcharge and gunner is not None:
        if not (gain := roll_overcharge(world, gunner).gain):
            world.emit(Misfired(ship, world.get(gun, Room).index))
            return
        rating += gain
    world.put(gun, Stores(world.get(gun, Stores).left - 1))
    world.change(TABLE, Standoff, shots_fired=True)
    called = order.called if target == order.target else None
    check = shot_check(
        holder_modifiers(world, gun, Skill.CANNONEERING),
        world.design(target).bulk,
        line.range,
        roll_evasion(world, target),
        called is not None,
    )
    chance = shot_odds(world, gun, target, line.range, called).chance
    roll = check.roll(world, ship)
    muzzle = world.get(ship, Pose)
    aspect = bearing(world.get(target, Pose), muzzle.x, muzzle.y)
    if called is not None and is_called(check):
        struck = _called_location(world, target, called, aspect, on_the_mark=bool(roll.success))
    else:
        struck = _table_location(world, target, aspect) if roll.success else None
    damage = shot_damage(rating, line.range, roll.total) if struck else 0
    world.emit(
        Shot(
            ship,
            world.get(gun, Room).index,
            target,
            line.range,
            rating,
            is_called(check),
            roll.total,
            hit=struck is not None,
            damage=damage,
            chance=round(chance, 4),
        )
    )
    if struck:
        world.then(Blow(target, *struck, damage))


def _called_location(
    world: World, target: int, called: int, aspect: float, *, on_the_mark: bool
) -> tuple[int, Face] | None:
    layout = layout_of(world.design(target))
    neighbours = list(layout.neighbours[called].values())
    room = called if on_the_mark else neighbours[world.die(SCATTER_DIRECTIONS) - 1]
    return None if room is None else (room, called_face(layout, room, aspect))


def _table_location(world: World, target: int, aspect: float) -> tuple[int, Face]:
    face, check = face_towards(aspect), Check("hit table", {}, veiled=())
    rows = entries(layout_of(world.design(target)), face)
    room = look_up(rows, check.roll(world, target).die)
    abeam = face in (Face.PORT, Face.STARBOARD)
    if abeam and world.get(world.get(target, Ship).rooms[room], Room).wrecked:
        room = look_up(rows, check.roll(world, target).die)
    return room, face


def _report(world: World, ship: int, order: GunOrder, moment: Moment | None, stays: bool) -> None:
    aim = _aim(world, ship, order, moment, quarry(order, world.enemies(ship)), {})
    # A gun that could fire now got its chance only while nothing was moving.
    reason = aim if isinstance(aim, Reason) else Reason.NO_CHANCE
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
