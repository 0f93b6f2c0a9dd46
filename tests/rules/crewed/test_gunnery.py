import pytest
from msgspec.structs import replace

from game.content.ships import Mount, Skill
from game.content.tables import Malfunction
from game.rules.crewed.arcs import ARCS, covers
from game.rules.crewed.components import Condition, Gun, Laying, Steam, Stores
from game.rules.crewed.events import HeldFire, Moved, Reason, Shot, Traversed
from game.rules.crewed.shots import shot_damage, shot_odds
from game.table.events import IllegalOrder
from tests.support.tabletop import At, Tabletop, ground

BOW, SIDE, AFT = "C3D1", "C4D2", "C1D1"


def at_range(spaces, **options):
    """Two corvettes in line ahead: the gap is the distance less one hull's length."""
    table = Tabletop(At(10, 10), At(12.4 + spaces, 10), **options)
    table.evades(table.ships[1], 5)
    return table, *table.ships


@pytest.mark.parametrize(("die", "damage"), [(59, 0), (60, 11), (95, 14)])
def test_damage_16_at_range_5(die, damage):
    table, ship, target = at_range(5)
    assert shot_odds(table.world, table.attack(ship, BOW, target)).chance == 0.41
    events = table.turn("", table.gun(ship, BOW), dice=[die])
    assert (events.one(Shot).range, events.one(Shot).hit, events.one(Shot).damage) == (
        5,
        damage > 0,
        damage,
    )
    assert events.rolls("to hit")[0].modifiers == {
        "Cannoneering": 25,
        "Bulk/range": 20,
        "Evasion": -5,
    }


def test_accuracy_only_wins_back_range_loss():
    table, ship, _ = at_range(2)
    shot = table.turn("", table.gun(ship, BOW), dice=[100]).one(Shot)
    assert (shot.total, shot.damage) == (170, 16)


def test_damage_12_reaches_range_11_and_no_further():
    assert shot_damage(12, 11, 100) == 1
    for spaces, fires in ((11, True), (12, False)):
        table = Tabletop(At(10, 10, kind="cutter"), At(12.2 + spaces, 10))
        assert bool(table.turn("", table.gun(table.ships[0], BOW)).of(Shot)) == fires


@pytest.mark.parametrize(("evasion", "fires"), [(45, True), (46, False)])
def test_a_gun_keeps_its_shell_while_no_roll_could_hit(evasion, fires):
    table, ship, target = at_range(5)
    table.evades(target, evasion)
    shells = table.world.get(gun := table.room(ship, BOW), Stores).left
    events = table.turn("", table.gun(ship, BOW))
    assert bool(events.of(Shot)) == fires == (table.world.get(gun, Stores).left < shells)
    assert [held.reason for held in events.of(HeldFire)] == [Reason.CANNOT_HIT] * (not fires)


def test_range_counts_verts_apart():
    table = Tabletop(At(10, 10), At(16.4, 10, altitude=11))
    assert table.turn("", table.gun(table.ships[0], BOW)).one(Shot).range == 5


def test_a_shot_spends_a_shell_and_steam():
    table = Tabletop(At(10, 10), At(16, 10))
    ship = table.ships[0]
    table.turn("forward 1, reverse 2", table.gun(ship, BOW))
    assert table.get(table.room(ship, BOW), Stores).left == 7
    assert table.get(ship, Steam).pressure == 50 + 82 - 50 - 25 - 9


@pytest.mark.parametrize(
    ("mount", "bearings"),
    [
        (Mount.FORWARD, {-45, 0, 45}),
        (Mount.REAR, {135, 180, -135}),
        (Mount.SIDE, {45, 90, 112, 113, 135, -45, -90, -135, 67, 68}),
        (Mount.BOW_TURRET, {-90, -45, 0, 45, 67, 68, 90, 112}),
        (Mount.AFT_TURRET, {68, 90, 112, 113, 135, 180, -135, -90}),
    ],
)
def test_what_each_mount_can_cover(mount, bearings):
    tried = (0, 45, 67, 68, 90, 112, 113, 135, 180, -135, -90, -45)
    assert {b for b in tried if any(covers(arc, b) for arc in ARCS[mount])} == bearings


def test_a_side_gun_starts_stowed_and_is_traversed_to_fire():
    table = Tabletop(At(10, 10), At(10, 16))
    ship = table.ships[0]
    assert table.get(table.room(ship, SIDE), Gun).arc is None
    events = table.turn("", table.gun(ship, SIDE, "starboard"), table.gun(ship, BOW))
    assert events.one(Traversed).arc == "starboard"
    assert events.one(Shot).room == table.index(ship, SIDE)
    assert events.one(HeldFire).reason is Reason.OUT_OF_ARC


def test_orders_that_a_gun_cannot_take_are_refused():
    table, ship, target = at_range(5)
    gun = table.gun(ship, BOW)
    for guns, reason in (
        ([table.gun(ship, BOW, "aft")], "cannot bear aft"),
        ([table.gun(target, BOW)], "not one of this ship's guns"),
        ([table.gun(ship, BOW, target=ship)], "must be an enemy"),
        ([gun, gun], "only one order"),
        ([replace(gun, range=0)], "at least 1"),
        ([replace(gun, target=target, called=10)], "compartments"),
    ):
        with pytest.raises(IllegalOrder, match=reason):
            table.turn("", *guns)


@pytest.mark.parametrize(
    ("when", "within", "spaces"), [("start", 1, 9), ("in range", 7, 7), ("end", 9, 5)]
)
def test_when_a_gun_fires(when, within, spaces):
    table, ship, _ = at_range(9)
    assert (
        table.turn("forward 4", table.gun(ship, BOW, when=when, within=within)).one(Shot).range
        == spaces
    )


def test_an_armed_gun_fires_in_the_enemys_move_and_only_once_a_round():
    table = Tabletop(At(10, 10), At(21.4, 10, "west"))
    ship = table.ships[0]
    assert not table.turn("", table.gun(ship, BOW, when="in range", within=7)).of(Shot)
    events = table.turn("forward 5")
    assert events.one(Shot).range == 7
    assert sum(isinstance(event, Moved) for event in events[: events.index(events.one(Shot))]) == 2


def test_a_gun_that_has_fired_this_round_waits():
    table, ship, _ = at_range(5)
    table.world.change(table.room(ship, BOW), Laying, fired_in=1)
    assert table.turn("", table.gun(ship, BOW)).one(HeldFire).reason is Reason.FIRED


def test_a_gun_that_never_gets_its_shot_spends_nothing_and_says_so():
    table, ship, _ = at_range(9)
    table.turn("", table.gun(ship, BOW, when="in range", within=3))
    table.turn()
    assert table.between.one(HeldFire).reason is Reason.OUT_OF_RANGE
    assert table.get(table.room(ship, BOW), Stores).left == 8


def test_guns_cannot_take_the_steam_that_the_course_needs():
    table, ship, _ = at_range(12)
    table.world.put(ship, Steam(0))
    events = table.turn("forward 5", table.gun(ship, BOW))
    assert events.one(HeldFire).reason is Reason.NO_STEAM
    assert table.pose(ship)[0] == 15


@pytest.mark.parametrize(
    ("part", "reason"),
    [
        (Stores(0), Reason.NO_SHELLS),
        (Condition(20, Malfunction("Jam", 96, 60, jams=True)), Reason.JAMMED),
    ],
)
def test_a_silent_gun_gives_its_reason(part, reason):
    table, ship, _ = at_range(5)
    table.damage(ship, "C5D2")
    table.world.put(table.room(ship, BOW), part)
    assert table.turn("", table.gun(ship, BOW)).one(HeldFire).reason is reason


def test_a_gun_wrecked_while_armed_does_not_fire():
    table = Tabletop(At(10, 10), At(21.4, 10, "west"))
    ship = table.ships[0]
    table.turn("", table.gun(ship, BOW, when="in range", within=7))
    table.damage(ship, BOW)
    assert not table.turn("forward 5").of(Shot)
    assert table.between.one(HeldFire).reason is Reason.WRECKED


@pytest.mark.parametrize(
    ("height", "target_at", "fires"), [(9, 8, False), (8, 8, True), (9, 12, True), (11, 12, False)]
)
def test_ground_above_the_line_blocks_it(height, target_at, fires):
    table = Tabletop(
        At(10, 10.5), At(20, 10.5, altitude=target_at), terrain=ground((15, 0, 16, 20, height))
    )
    events = table.turn("", table.gun(table.ships[0], BOW))
    assert bool(events.of(Shot)) == fires
    assert [held.reason for held in events.of(HeldFire)] == [Reason.BLOCKED] * (not fires)


def test_guns_cannot_aim_steeper_than_45_degrees():
    table = Tabletop(At(10, 10), At(13, 10, altitude=12))
    assert table.turn("", table.gun(table.ships[0], BOW)).one(HeldFire).reason is Reason.TOO_STEEP


def test_every_arc_bears_on_a_ship_just_overhead():
    table = Tabletop(At(10, 10), At(10.5, 10, altitude=9))
    ship = table.ships[0]
    guns = table.gun(ship, BOW), table.gun(ship, SIDE, "port"), table.gun(ship, AFT, "aft")
    assert [shot.range for shot in table.turn("", *guns).of(Shot)] == [1, 1, 1]


def test_to_lie_over_her_stern_is_not_to_be_overhead():
    table = Tabletop(At(10, 10), At(11.5, 10, altitude=9))
    ship = table.ships[0]
    guns = table.gun(ship, BOW), table.gun(ship, SIDE, "port"), table.gun(ship, AFT, "aft")
    assert [shot.range for shot in table.turn("", *guns).of(Shot)] == [1]


def test_bent_sights_count_against_the_roll():
    table, ship, _ = at_range(5)
    table.train(ship, Skill.CANNONEERING, 40)
    table.world.put(table.room(ship, BOW), Condition(20, Malfunction("Bent", 61, 30, penalty=15)))
    assert table.turn("", table.gun(ship, BOW), dice=[50]).one(Shot).total == 50 + 40 - 15 + 20 - 5


def test_a_gun_that_waits_for_one_enemy_does_not_say_that_there_is_none():
    table = Tabletop(At(10, 10), At(16, 10), At(50, 10, side=1))
    ship, _, far = table.ships
    held = table.turn("", table.gun(ship, BOW, target=far)).one(HeldFire)
    assert held.reason is Reason.TARGET_OUT_OF_RANGE
