"""Rain, snow, ice, thin air, gales, storm cloud and solid cloud."""

from math import ceil

import pytest

from game.content.errors import Flaw
from game.rules.crewed import events as e
from game.rules.crewed import sky_events as s
from game.rules.crewed.forecast import forecast
from game.rules.crewed.muster import check_starts
from game.rules.crewed.ships import motive_power, weight_of
from game.rules.crewed.weather import working_free_check
from game.table.events import IllegalOrder
from tests.support.skies import bank, sky
from tests.support.tabletop import At, Tabletop, setup_of

FAR = At(70, 50)


def flying(terrain, altitude=8, kind="corvette"):
    table = Tabletop(At(20, 20, altitude=altitude, kind=kind), FAR, terrain=terrain)
    return table, table.ships[0]


@pytest.mark.parametrize(("altitude", "damped"), [(8, True), (3, True), (10, False)])
def test_rain_damps_a_fire_in_and_under_its_cloud(altitude, damped):
    table, ship = flying(sky(bank(20, 20, "rain cloud")), altitude)
    table.ignite(ship, "C3D1", 40)
    table.turn()
    assert table.fire(ship, "C3D1") == 25 if damped else table.fire(ship, "C3D1") > 40


def test_snow_spoils_a_gunners_aim():
    table = Tabletop(At(20, 20), At(26, 20), terrain=sky(falling="snow"))
    roll = table.turn("", table.gun(table.ships[0], "C3D1")).rolls("to hit")[0]
    assert roll.modifiers["snow"] == -10


@pytest.mark.parametrize(("altitude", "layers"), [(10, 0), (11, 3)])
def test_cloud_above_8000_feet_ices_her_a_layer_a_turn_up_to_three(altitude, layers):
    table, ship = flying(sky(bank(20, 20, ceiling=12)), altitude)
    gained = [table.round().of(s.Iced) for _ in range(4)]
    assert [event.layers for events in gained for event in events] == [1, 2, 3][:layers]
    weight = table.world.design(ship).weight
    assert weight_of(table.world, ship) == ceil(weight * (100 + 5 * layers) / 100)


def test_ice_slows_sails_and_wings_and_goes_in_clear_or_warm_air():
    for kind in ("brig", "fire-dragon"):
        table, ship = flying(sky(bank(20, 20, floor=11, ceiling=11)), 11, kind)
        table.round(), table.round(), table.round()
        assert motive_power(table.world, ship) == 1
    table, ship = flying(sky(bank(20, 20, floor=11, ceiling=11)), 11, "brig")
    table.round(), table.round(), table.round()
    assert table.round("ascend 1").one(s.Iced).layers == 2
    assert table.round("descend 2").one(s.Iced).layers == 0


def test_above_12000_feet_every_skill_suffers_until_she_comes_down():
    table, _ship = flying(sky(base=8000))
    assert table.round("ascend 1").one(s.AirChanged).thin
    events = table.round("descend 1", dice=[100])
    assert events.rolls("piloting")[0].modifiers["thin air"] == -10
    assert not events.one(s.AirChanged).thin


@pytest.mark.parametrize(("base", "lost"), [(13_500, 0), (14_000, 4), (22_000, 99)])
def test_it_injures_at_18000_feet_and_kills_at_26000(base, lost):
    table, ship = flying(sky(base=base))
    whole = table.crew(ship)[0].health
    table.turn()
    assert {hand.health for hand in table.crew(ship)} == {max(0, whole - lost)}


def test_life_support_keeps_it_all_at_bay_until_it_is_wrecked():
    table, ship = flying(sky(base=14_000), kind="brig")
    assert not table.round().of(s.Suffocated)
    table.damage(ship, "C1D2")
    assert table.round().one(s.Suffocated).ship == ship


def test_a_monster_feels_thin_air_too():
    table, ship = flying(sky(base=14_000), kind="fire-dragon")
    table.turn()
    assert table.lost(ship) == 4


@pytest.mark.parametrize(
    ("strength", "die", "damaged"),
    [
        ("strong breeze", 1, False),
        ("gale", 1, True),
        ("gale", 2, False),
        ("strong gale", 2, True),
        ("strong gale", 3, False),
    ],
)
def test_a_gale_does_damage_on_a_1_and_a_strong_gale_on_a_2_as_well(strength, die, damaged):
    table, ship = flying(sky(wind="north", strength=strength))
    assert bool(table.turn(dice=[die]).of(s.Buffeted)) == bool(table.lost(ship)) == damaged


@pytest.mark.parametrize(
    ("die", "by", "damage"), [(1, "lightning", 12), (4, "turbulence", 6), (6, "wind", 14)]
)
def test_storm_cloud_strikes_where_the_hit_table_says(die, by, damage):
    struck = set()
    for place in (1, 100):
        table, _ship = flying(sky(bank(20, 20, "storm cloud")))
        events = table.turn(dice=[1, die, place])
        hit = events.one(e.Hit)
        assert (events.one(s.Buffeted).by, hit.damage + hit.stopped) == (by, damage)
        assert bool(hit.stopped) == (by == "wind")
        assert bool(events.of(e.CaughtFire)) == (by == "lightning")
        struck.add(hit.room)
    assert len(struck) == 2


def test_the_preview_gives_the_chance_that_the_dice_do():
    terrain = sky(bank(20, 20, "storm cloud"), wind="north", strength="strong gale")
    table, ship = flying(terrain)
    assert forecast(ship, table.drafted()).weather.battering == pytest.approx(1 - (4 / 6) ** 2)
    assert len(table.turn(dice=[3, 2]).of(s.Buffeted)) == 1


def test_solid_cloud_holds_her_until_she_works_free():
    table, ship = flying(sky(bank(26.5, 20, "solid cloud")))
    assert table.drafted("forward 4").track.mishap is s.Snag.AGROUND_IN_CLOUD
    assert table.round("forward 4", dice=[100]).one(s.Snagged).snag is s.Snag.AGROUND_IN_CLOUD
    assert (table.pose(ship)[0], table.lost(ship)) == (22, 0)
    with pytest.raises(IllegalOrder, match="aground in cloud"):
        table.turn("reverse 1")
    chance = working_free_check(table.world, ship)
    assert not table.round(dice=[69 - chance.bonus]).of(s.Freed)
    assert table.round(dice=[70 - chance.bonus]).of(s.Freed)
    table.round("reverse 1", dice=[100])
    assert table.pose(ship)[0] == 21


def test_a_monster_can_lair_in_it():
    table, ship = flying(sky(bank(26.5, 20, "solid cloud")), kind="fire-dragon")
    assert not table.turn("forward 4").of(s.Snagged)
    assert ship in table.battle.view(1).hidden


def test_no_ship_starts_where_the_air_would_kill_her():
    with pytest.raises(Flaw, match="would die of the thin air at 29,000 ft"):
        check_starts(setup_of(At(20, 20), At(30, 20), terrain=sky(base=25_000)))
