"""The contacts list."""

import pytest

from game.rules.crewed.contacts import Contact, contact, contacts
from tests.support.tabletop import At, Tabletop


@pytest.mark.parametrize(
    ("x", "y", "point"),
    [
        (30, 21, "bow"),
        (27, 27, "starboard bow"),
        (20, 30, "starboard"),
        (10, 20, "astern"),
        (13, 13, "port quarter"),
    ],
)
def test_a_bearing_is_one_of_eight_points(x, y, point):
    table = Tabletop(At(20, 20), At(x, y))
    assert contact(table.world, *table.ships).bearing == point


def test_it_gives_range_height_heading_speed_and_whether_she_is_closing():
    table = Tabletop(At(32.4, 10, "west", 6), At(10, 10), At(10, 40))
    enemy, ship, far = table.ships
    table.turn("forward 4", dice=[100])
    first, second = contacts(table.world, ship)
    assert (first, second.ship) == (Contact(enemy, "bow", 16, -2, "astern", 4, 4), far)
    table.turn("reverse 3", dice=[100]), table.turn(), table.turn()
    assert contact(table.world, ship, enemy).closing == -3
