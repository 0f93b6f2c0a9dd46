from game.content.layout import Face
from game.rules.crewed.components import Steam, Stores
from game.rules.crewed.events import CourseCut, Crashed, CrashKind, Hit
from game.rules.crewed.sky import Sky
from game.table.components import Pose, Ship
from tests.support.tabletop import At, Tabletop, ground

FAR = At(60, 40)


def crash_of(events):
    crash = events.one(Crashed)
    return crash.kind, crash.damage, crash.injury


def test_falling_at_rate_2_works_up_from_the_keel_fore_to_aft():
    table = Tabletop(At(10, 10, altitude=1), FAR)
    ship = table.ships[0]
    for furnace in ("C1D3", "C2D3"):
        table.world.put(table.room(ship, furnace), Stores(0))
    table.world.put(ship, Steam(30))
    events = table.turn()
    assert crash_of(events) == (CrashKind.FALL, 200, 20)
    # Two keel plates and both furnaces, five floors, and then the middle deck from the bow.
    labels = ("C2D3", "C1D3", "C5D2", "C4D2", "C3D2", "C2D2", "C1D2")
    assert [table.condition(ship, label) for label in labels] == [0, 0, 0, 0, 0, 28, 40]
    assert table.crew(ship, "C2D1")[0].health == 20 - (20 - 1)
    assert table.pose(ship)[3] == 0


def test_losing_control_at_ground_level_costs_half_the_bulk():
    table = Tabletop(At(10, 10, altitude=3), FAR, terrain=ground((0, 0, 30, 30, 3)))
    assert crash_of(table.turn("left 135")) == (CrashKind.GROUNDING, 50, 0)
    assert table.get(table.ships[0], Ship).fate is None


def test_a_stall_that_ends_on_the_ground_costs_half_the_bulk():
    table = Tabletop(At(10, 10, altitude=1), FAR)
    table.damage(table.ships[0], "C1D2")
    assert crash_of(table.turn()) == (CrashKind.GROUNDING, 50, 0)


def test_a_deliberate_landing_is_free_but_going_lower_is_not():
    hill = ground((0, 0, 30, 30, 3))
    table = Tabletop(At(10, 10, altitude=5), FAR, terrain=hill)
    assert not table.turn("descend 2").of(Crashed)
    table.turn()
    assert crash_of(table.turn("descend 1")) == (CrashKind.FALL, 100, 10)


def test_a_cliff_after_3_spaces():
    table = Tabletop(At(10.5, 10), FAR, terrain=ground((15, 0, 20, 30, 9)))
    ship = table.ships[0]
    events = table.turn("forward 5")
    assert crash_of(events) == (CrashKind.CLIFF, 300, 3)
    assert table.pose(ship) == (13.8, 10, 2, 8)
    assert events.one(CourseCut).maneuvers == 1
    first = events.of(Hit)[0]
    assert (first.room, first.face) == (table.index(ship, "C5D2"), Face.FORE)


def test_backing_into_a_cliff_starts_at_the_stern():
    table = Tabletop(At(10.5, 10), FAR, terrain=ground((0, 0, 8, 30, 9)))
    first = table.turn("reverse 2").of(Hit)[0]
    assert (first.room, first.face) == (table.index(table.ships[0], "C1D2"), Face.AFT)


def test_ground_at_the_ships_own_altitude_is_flown_over():
    table = Tabletop(At(10, 10), FAR, terrain=ground((12, 0, 20, 30, 8)))
    assert not table.turn("forward 5").of(Crashed)


def test_a_veer_can_swing_the_hull_into_a_cliff():
    table = Tabletop(At(10, 10.7), FAR, terrain=ground((14, 0, 20, 10, 12)))
    ship = table.ships[0]
    events = table.turn("forward 5, descend 3", dice=[1, 1])
    assert crash_of(events) == (CrashKind.CLIFF, 500, 5)
    sky = Sky(table.world, ship)
    assert sky.air.clears(table.get(ship, Pose), sky.hull, 0)
