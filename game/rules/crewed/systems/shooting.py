"""One shot: its roll, where it lands, and what it leaves the gun and the target with."""

from game.content.layout import Face, layout_of
from game.rules.crewed.attacks import (
    TO_HIT,
    Attack,
    fall_at,
    is_smaller,
    rakes,
    ranging_shots,
    set_off,
)
from game.rules.crewed.components import (
    Evasion,
    Fall,
    Laying,
    Pilot,
    Position,
    Room,
    Standoff,
    Stores,
    UnderFire,
)
from game.rules.crewed.events import Evaded, Misfired, Shot
from game.rules.crewed.gun_crews import rounds_to_load
from game.rules.crewed.gunnery import spotter_for
from game.rules.crewed.hit_table import called_face, entries, face_towards, look_up
from game.rules.crewed.orders import GunOrder
from game.rules.crewed.shots import (
    SCATTER_DIRECTIONS,
    attack_check,
    evasion_check,
    evasion_modifier,
    hits_for,
    is_called,
    known_evasion,
    shot_damage,
    shot_odds,
)
from game.rules.crewed.smoke import powder_after_firing
from game.rules.crewed.steps import Blow
from game.rules.crewed.systems.damage import suffer
from game.rules.crewed.systems.labour import roll_overcharge
from game.table.checks import Check
from game.table.components import TABLE, Pose, Ship
from game.table.events import Roll
from game.table.world import World


def roll_evasion(world: World, ship: int) -> int:
    """The ship's Evasion, rolled now if it has not been this round."""
    if known_evasion(world, ship) is None:
        roll = evasion_check(world.get(ship, Pilot).airmanship).roll(world, ship)
        modifier = evasion_modifier(roll.total, world.design(ship).bulk)
        world.put(ship, Evasion(world.round, modifier))
        world.emit(Evaded(ship, modifier))
    return known_evasion(world, ship) or 0


def shoot(world: World, order: GunOrder, attack: Attack) -> None:
    line, gun, table = attack.line, order.gun, world.setup.tables.ordnance
    ship, target, index = line.ship, line.target, world.get(gun, Room).index
    gunner = world.get(gun, Position).holder
    if order.overcharge and gunner is not None:
        if not (gain := roll_overcharge(world, gunner).gain):
            world.change(gun, Laying, order=None, shots=0)
            world.emit(Misfired(ship, index))
            return
        attack = attack._replace(damage=attack.damage + gain)
    called = order.called if target == order.target else None
    check = attack_check(world, attack, roll_evasion(world, target), called is not None)
    chance, roll = shot_odds(world, attack, called).chance, check.roll(world, ship)
    struck = _locations(world, attack, roll, called if is_called(check) else None)
    damage = shot_damage(attack.damage, line.range, roll.total) if struck else 0
    raking = bool(struck) and rakes(world, attack) and struck[0][1] in (Face.FORE, Face.AFT)
    spotter = spotter_for(world, line) if attack.quality.indirect else None
    world.emit(
        Shot(
            *(ship, index, target, line.range, attack.damage, is_called(check), roll.total),
            hit=bool(struck),
            damage=damage,
            chance=round(chance, 4),
            shell=order.shell,
            battery=tuple(world.get(other, Room).index for other in attack.guns[1:]),
            extra_hits=max(0, len(struck) - 1),
            raking=raking,
            spotter=None if spotter == ship else spotter,
            again=bool(world.get(gun, Laying).shots),
        )
    )
    _after_firing(world, attack, TO_HIT - roll.total)
    if roll.die <= table.misfire_on + attack.quality.jams_on and not attack.quality.natural:
        suffer(world, ship, index, table.misfire)
    quality = set_off(world, attack.quality, roll.total)
    world.then(*(Blow(target, *place, damage, quality, raking) for place in struck))


def _after_firing(world: World, attack: Attack, missed_by: int) -> None:
    line, loading = attack.line, max(rounds_to_load(world, gun, missed_by) for gun in attack.guns)
    for gun in attack.guns:
        if not attack.quality.natural:
            world.put(gun, Stores(world.get(gun, Stores).left - 1))
        if loading:
            world.change(gun, Laying, loading=loading)
        if attack.quality.indirect:
            _mark_the_fall(world, gun, line.mark)
    world.change(TABLE, Standoff, shots_fired=True)
    if attack.quality.black_powder:
        world.attach(line.ship, powder_after_firing(world, line.ship, line.muzzle))
    if is_smaller(world, line.ship, line.target):
        fire = world.find(line.target, UnderFire)
        ships = fire.ships if fire and fire.round == world.round else ()
        world.attach(line.target, UnderFire(world.round, tuple(dict.fromkeys((*ships, line.ship)))))


def _mark_the_fall(world: World, gun: int, mark: Pose) -> None:
    """A crew keeps only its latest few."""
    before, most = fall_at(world, gun, mark), world.setup.tables.ordnance.registered_targets
    others = (fall for fall in world.get(gun, Laying).falls if fall != before)
    fall = Fall(mark.x, mark.y, min(ranging_shots(world), 1 + (before.shots if before else 0)))
    world.change(gun, Laying, falls=(*others, fall)[-most:])


def _locations(
    world: World, attack: Attack, roll: Roll, called: int | None
) -> list[tuple[int, Face]]:
    """Of each hit."""
    target, aspect = attack.line.target, attack.line.aspect
    hits = hits_for(roll.total, attack.extra_hits)
    if called is None:
        return [table_location(world, target, aspect) for _ in range(hits * bool(roll.success))]
    layout = layout_of(world.design(target))
    neighbours = list(layout.neighbours[called].values())
    room = called if roll.success else neighbours[world.die(SCATTER_DIRECTIONS) - 1]
    return [] if room is None else [(room, called_face(layout, room, aspect))] * hits


def table_location(world: World, target: int, aspect: float) -> tuple[int, Face]:
    face, check = face_towards(aspect), Check("hit table", {}, veiled=())
    rows = entries(layout_of(world.design(target)), face)
    room = look_up(rows, check.roll(world, target).die)
    abeam = face in (Face.PORT, Face.STARBOARD)
    if abeam and world.get(world.get(target, Ship).rooms[room], Room).wrecked:
        room = look_up(rows, check.roll(world, target).die)
    return room, face
