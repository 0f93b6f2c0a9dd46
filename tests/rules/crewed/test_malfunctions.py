import pytest

from game.rules.crewed.components import Condition, Room
from game.rules.crewed.events import Malfunctioned
from game.rules.crewed.flight import budget
from game.rules.crewed.helm import piloting_check
from tests.support.tabletop import At, Tabletop

ENGINE, BRIDGE = 35, 15  # on the hit table


def hit(place, total):
    """A corvette takes 10 in one compartment, and its malfunction roll comes to `total`."""
    table = Tabletop(At(10, 10), At(15, 10, "north"))
    table.evades(table.ships[1], 0)
    table.damage(table.ships[1], "C1D2", 10 * (total > 110))
    die = total - 10 - 10 * (total > 110)
    events = table.turn("", table.gun(table.ships[0], "C3D1"), dice=[100, place, die])
    assert [roll.total for roll in events.rolls("malfunction")] == [total]
    return table, table.ships[1], events


@pytest.mark.parametrize(
    ("total", "name", "power", "fire"),
    [
        (60, None, 80, 0),
        (61, "Steam leak", 70, 0),
        (80, "Steam leak", 70, 0),
        (81, "Fire", 80, 50),
        (96, "Cracked piston", 60, 0),
        (111, "Cylinder burst", 80, 70),
    ],
)
def test_an_engines_table(total, name, power, fire):
    table, ship, events = hit(ENGINE, total)
    assert [event.malfunction.name for event in events.of(Malfunctioned)] == [name] * bool(name)
    assert budget(table.world, ship).engines == power
    assert table.get(table.room(ship, "C1D2"), Room).fire == fire


def test_an_explosion_hurts_room_and_crew_and_rolls_no_further():
    table, ship, _ = hit(ENGINE, 111)
    assert table.condition(ship, "C1D2") == 40 - 10 - 10 - 6
    assert table.crew(ship, "C1D2")[0].health == 20 - 4 - 7


@pytest.mark.parametrize(("total", "penalty"), [(61, 15), (96, 30)])
def test_the_helm_suffers(total, penalty):
    table, ship, _ = hit(BRIDGE, total)
    assert piloting_check(table.world, ship, 0).bonus == 25 - penalty


def test_a_compartment_keeps_its_worst_malfunction():
    table, ship, _ = hit(ENGINE, 96)
    table.turn()
    table.turn("", table.gun(table.ships[0], "C3D1"), dice=[100, ENGINE, 40])
    assert table.get(table.room(ship, "C1D2"), Condition).malfunction.name == "Cracked piston"
