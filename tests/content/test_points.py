"""What a design is worth."""

import pytest
from msgspec.structs import replace

from game.content.points import points
from game.content.ships import Kind
from tests.support.battles import scenario
from tests.support.fleets import design


def worth(ship):
    return points(ship, scenario("duel").tables)


def refitted(ship, kind, **changes):
    rooms = (replace(room, **changes) if room.kind is kind else room for room in ship.compartments)
    return replace(ship, compartments=tuple(rooms))


def test_each_class_is_worth_more_than_the_last():
    values = [worth(design(name)) for name in ("cutter", "corvette", "frigate", "dreadnought")]
    assert values == sorted(set(values))


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        (Kind.GUN, {"gun": "light"}),
        (Kind.FURNACE, {"output": 28}),
        (Kind.ENGINE, {"condition": 5}),
    ],
)
def test_a_worse_ship_costs_less(kind, changes):
    corvette = design("corvette")
    assert worth(refitted(corvette, kind, **changes)) < worth(corvette)


def test_an_unarmed_ship_is_not_free():
    assert 0 < worth(refitted(design("corvette"), Kind.GUN, gun=None)) < worth(design("tug"))
