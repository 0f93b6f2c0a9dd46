"""Work on the ship herself: fighting fires, repairs and overcharging."""

from msgspec.structs import replace

from game.content.ships import Kind
from game.content.tables import Overcharge
from game.rules.crewed.components import Condition, Crew, Room, Steam
from game.rules.crewed.crew_events import FoughtFire, JuryRigged, Overcharged, Repaired
from game.rules.crewed.deeds import dismasted, dousers, firefighting_check, repair_check
from game.rules.crewed.jobs import Spot
from game.rules.crewed.overcharging import overcharge_check, overcharge_table, row_for
from game.rules.crewed.passages import fire_at
from game.rules.crewed.ships import room_at
from game.rules.crewed.systems.damage import suffer
from game.rules.crewed.systems.hands import roll_for, spend, who, witnesses
from game.table.checks import Check
from game.table.world import World


def _reduced(world: World, hand: int, check: Check) -> tuple[int, int]:
    """A severity before and after a roll against it."""
    severity = check.difficulty or 0
    return severity, max(0, severity - max(0, roll_for(world, hand, check).total - severity))


def fight_fire(world: World, hand: int) -> None:
    spot, party = world.get(hand, Crew).spot, dousers(world, hand)
    for mate in party[1:]:
        spend(world, mate, 1)
    check = firefighting_check(world, hand, spot)
    before, after = (fire_at(world, spot), 0) if party else _reduced(world, hand, check)
    world.change(room_at(world, *spot[:2]), Room, fire=after)
    audience = witnesses(world, hand)
    world.emit(
        FoughtFire(*who(world, hand), spot.room, before, after, bool(party), audience=audience)
    )


def _jury_rig(world: World, hand: int, spot: Spot) -> None:
    done = bool(roll_for(world, hand, repair_check(world, hand, spot)).success)
    world.change(room_at(world, *spot[:2]), Room, jury_rigged=done)
    audience = None if done else witnesses(world, hand)
    world.emit(JuryRigged(*who(world, hand), spot.room, done, audience=audience))


def repair(world: World, hand: int) -> None:
    ship, index, _ = spot = world.get(hand, Crew).spot
    if dismasted(world, spot):
        _jury_rig(world, hand, spot)
        return
    room, kind = room_at(world, ship, index), world.design(ship).compartments[index].kind
    trouble = world.get(room, Condition).malfunction
    assert trouble
    before, after = _reduced(world, hand, repair_check(world, hand, spot))
    # Mended far enough, it has only the effect of the table's lesser trouble.
    lesser = [
        row for row in world.setup.tables.malfunctions[kind] if after <= row.severity < before
    ]
    left = replace(min(lesser, key=lambda row: row.severity, default=trouble), severity=after)
    world.change(room, Condition, malfunction=left if after else None)
    audience = witnesses(world, hand)
    world.emit(Repaired(*who(world, hand), index, trouble.name, before, after, audience=audience))


def roll_overcharge(world: World, hand: int) -> Overcharge:
    ship, index, _ = world.get(hand, Crew).spot
    room, kind = room_at(world, ship, index), world.design(ship).compartments[index].kind
    total = roll_for(world, hand, overcharge_check(world, hand)).total
    row = row_for(overcharge_table(world, room), total)
    for trouble in world.setup.tables.malfunctions.get(kind, ()):
        if trouble.name == row.malfunction:
            suffer(world, ship, index, trouble)
    return row


def overcharge(world: World, hand: int) -> None:
    ship, index, _ = world.get(hand, Crew).spot
    gain, fitted = roll_overcharge(world, hand).gain, world.design(ship).compartments[index]
    world.change(room_at(world, ship, index), Condition, boost=gain, overcharged_in=world.round)
    if fitted.kind is Kind.TANK:
        pressure = world.get(ship, Steam).pressure + fitted.output * gain // 100
        world.change(ship, Steam, pressure=pressure)
    world.emit(Overcharged(*who(world, hand), index, gain, audience=witnesses(world, hand)))
