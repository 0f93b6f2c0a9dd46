import pytest

from game.content.tables import Malfunction
from game.rules.crewed.components import Condition, Reckoning, Steam, Stores
from game.rules.crewed.events import Crashed, Stalled, SteamRaised, Vented
from game.rules.crewed.flight import budget, stall_rate
from game.table.events import IllegalOrder
from tests.support.tabletop import At, Tabletop


def duel(**options):
    table = Tabletop(At(10, 10, **options), At(40, 10))
    return table, table.ships[0]


def test_furnaces_burn_fuel_and_the_tank_vents_what_it_cannot_hold():
    table, ship = duel()
    events = table.turn("forward 2")
    assert (events.one(SteamRaised).made, events.one(SteamRaised).lift) == (82, 50)
    assert events.one(Vented).steam == 50 + 82 - 50 - 10 - 50
    assert table.get(ship, Steam).pressure == 50
    assert table.get(table.room(ship, "C1D3"), Stores).left == 39


def test_a_furnace_with_no_fuel_makes_no_steam():
    table, ship = duel()
    table.world.put(table.room(ship, "C1D3"), Stores(0))
    assert table.turn().one(SteamRaised).made == 41
    assert table.get(ship, Steam).pressure == 41


def test_a_wrecked_tank_stores_nothing():
    table, _ = duel()
    other = table.ships[1]
    table.damage(other, "C3D2")
    assert table.get(other, Steam).pressure == 0
    table.turn()
    assert table.turn().one(Vented).steam == 32


def test_a_malfunction_cuts_an_engines_power():
    table, ship = duel()
    leak = Malfunction("Steam leak", 61, severity=30, output_lost=25)
    table.world.change(table.room(ship, "C1D2"), Condition, malfunction=leak)
    assert budget(table.world, ship).power == 30 + 40 - 50


@pytest.mark.parametrize(
    ("power", "verts"),
    [(100, 0), (99, 1), (75, 1), (74, 2), (50, 2), (49, 3), (25, 3), (24, 4), (0, 4)],
)
def test_stall_rates_at_weight_100(power, verts):
    assert stall_rate(power, 100) == verts


def test_a_ship_short_of_power_sinks_and_cannot_maneuver():
    table, ship = duel()
    table.damage(ship, "C1D2")
    with pytest.raises(IllegalOrder, match="cannot lift"):
        table.turn("forward 1")
    assert table.turn().one(Stalled).verts == 1
    assert table.pose(ship) == (10, 10, 2, 7)


def test_the_stall_goes_by_the_lesser_of_power_and_steam():
    table, ship = duel()
    table.damage(ship, "C1D3")
    table.damage(ship, "C2D3")
    table.world.put(ship, Steam(20))
    assert table.turn().one(Stalled).verts == 3


def test_a_ship_aground_does_not_crash_again():
    table, ship = duel(altitude=0)
    table.damage(ship, "C1D2")
    events = table.turn()
    assert not events.of(Stalled) and not events.of(Crashed)
    assert events.one(SteamRaised).lift == 0


def test_an_onlooker_can_reckon_her_steam_until_something_unseen_goes_wrong():
    table, ship = duel()
    table.world.put(ship, Steam(20))
    table.world.put(ship, Reckoning(20))
    table.round("forward 2", table.gun(ship, "C3D1"))
    assert table.battle.view(1).get(ship, Reckoning).steam == table.get(ship, Steam).pressure < 50
    table.afflict(ship, "C1D3", "Split boiler tube")
    table.round("reverse 3")
    assert table.battle.view(1).get(ship, Reckoning).steam == table.get(ship, Steam).pressure + 21
