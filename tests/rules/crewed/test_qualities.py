"""Pierce, Blast, Burn, Breach, Auto-Fire, quick firing and misfires."""

import pytest
from msgspec.structs import replace

from game.content.ordnance import Quality
from game.rules.crewed.components import Position, Steam, Stores
from game.rules.crewed.events import CaughtFire, Hit, Shot, SteamRaised
from game.rules.crewed.ships import armor
from game.rules.crewed.shots import shot_damage
from game.table.events import IllegalOrder
from tests.support.stories import broadside_on, lone, torpedo_away
from tests.support.tabletop import At, Tabletop


def fire(shell, total, kind="corvette"):
    """A long gun at range 5, on the tank amidships. Its Damage is 16 with any special shell."""
    table, ship, target = broadside_on(kind)
    die = total - 25 - table.world.design(target).bulk // 5
    gun = table.gun(ship, "C2D2", "starboard", shell=shell)
    return table, target, table.turn("", gun, dice=[die, 55])


@pytest.mark.parametrize(("shell", "stopped", "damage"), [("", 6, 7), ("pierce", 1, 10)])
def test_pierce_ignores_armor(shell, stopped, damage):
    hit = fire(shell, 100)[2].one(Hit)
    assert (hit.stopped, hit.damage) == (stopped, damage)


@pytest.mark.parametrize(("total", "severity"), [(119, 0), (120, 50)])
def test_burn_needs_a_total_of_120(total, severity):
    table, target, _ = fire("burn", total)
    assert table.fire(target, "C3D2") == severity


@pytest.mark.parametrize(("total", "rooms"), [(119, 1), (120, 5)])
def test_blast_reaches_the_neighbours_and_their_crew(total, rooms):
    table, target, events = fire("blast", total)
    assert len(events.of(Hit)) == rooms
    assert table.lost(target) == events.of(Hit)[0].damage + 3 * (rooms - 1)
    assert table.crew(target, "C4D2")[0].health == (20 if rooms == 1 else 18)


@pytest.mark.parametrize(("kind", "stopped"), [("corvette", 3), ("dreadnought", 4), ("ram", 5)])
def test_breach_counts_double_against_armor_and_layered_plate_adds_2(kind, stopped):
    table, _, target = torpedo_away(kind, "north")
    table.world.change(table.room(target, "C1D1"), Stores, left=0)
    hit = table.turn(dice=[100, 55]).one(Hit)
    assert hit.stopped == stopped
    assert armor(table.world, target, hit.room, hit.face) == 0


@pytest.mark.parametrize(("total", "hits"), [(119, 1), (120, 2)])
def test_auto_fire_gives_an_extra_hit(total, hits):
    table = Tabletop(At(10, 10, kind="ram"), At(15, 10, "north"))
    table.evades(table.ships[1], 0)
    gun = table.gun(table.ships[0], "C1D1", "all but aft")
    assert len(table.turn("", gun, dice=[total - 25 - 33, 55, 95]).of(Hit)) == hits


def test_a_quick_firing_gun_shoots_twice_on_one_round_of_steam():
    table = Tabletop(At(10, 10, kind="torpedo-boat"), At(15, 10))
    boat = table.ships[0]
    table.world.put(boat, Steam(0))
    events = table.turn("", table.gun(boat, "C1D1", "all but aft"), dice=[5, 5, 5])
    assert [shot.again for shot in events.of(Shot)] == [True, False]
    assert table.get(table.room(boat, "C1D1"), Stores).left == 6
    assert table.get(boat, Steam).pressure == events.one(SteamRaised).made - 30 - 6


@pytest.mark.parametrize(
    ("kind", "label", "arc", "die", "jams"),
    [
        ("corvette", "C3D1", "front", 2, True),
        ("corvette", "C3D1", "front", 3, False),
        ("ram", "C1D1", "all but aft", 10, True),
        ("ram", "C1D1", "all but aft", 11, False),
    ],
)
def test_a_low_die_jams_the_gun_until_it_is_cleared(kind, label, arc, die, jams):
    table = Tabletop(At(10, 10, kind=kind), At(17, 10))
    ship, target = table.ships
    table.evades(target, 0)
    table.round("", gun := table.gun(ship, label, arc), dice=[die])
    assert (table.trouble(ship, label) == ("Misfire", 25)) is jams
    assert bool(table.round("", gun, dice=[50, 50]).of(Shot)) is not jams
    if jams:
        gunner = table.get(table.room(ship, label), Position).holder
        table.round(jobs=(table.job(gunner, "repair", ship, label),), dice=[25])
        assert table.round("", gun, dice=[50, 50]).of(Shot)


def test_a_new_quality_is_only_data():
    table, ship, _ = broadside_on()
    tables = table.world.setup.tables
    hot = {"red hot": Quality(pierce=2, burn=70)}
    ordnance = replace(tables.ordnance, qualities=tables.ordnance.qualities | hot)
    guns = tables.guns | {"long-gun": replace(tables.guns["long-gun"], shells=("red hot",))}
    table = Tabletop.of(
        replace(table.world.setup, tables=replace(tables, ordnance=ordnance, guns=guns))
    )
    gun = table.gun(ship, "C2D2", "starboard", shell="red hot")
    events = table.turn("", gun, dice=[1, 100, 55])
    assert (events.one(Hit).stopped, events.one(CaughtFire).severity) == (4, 70)


def test_a_gun_takes_only_its_own_shells():
    table, ship = lone()
    with pytest.raises(IllegalOrder, match="no such shell"):
        table.turn("", table.gun(ship, "C3D1", shell="burn"))


def test_a_weak_shell_at_the_end_of_its_guns_range_still_does_damage_and_mends_no_armor():
    assert shot_damage(16, 17, 100) == 1
