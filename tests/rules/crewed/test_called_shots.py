import pytest

from game.content.ships import Skill
from game.rules.crewed.events import Hit, Shot
from tests.support.tabletop import At, Tabletop


@pytest.mark.parametrize(("evasion", "allowed"), [(5, True), (6, False)])
def test_a_shot_that_cannot_miss_may_be_called(evasion, allowed):
    table = Tabletop(At(10, 10), At(15, 10, "north", kind="dreadnought"))
    ship, target = table.ships
    table.train(ship, Skill.CANNONEERING, 40)
    table.evades(target, evasion)
    shot = table.turn("", table.gun(ship, "C3D1", target=target, called="C4D1")).one(Shot)
    assert (shot.range, shot.called) == (3, allowed)


def adjacent(called, *dice):
    table = Tabletop(At(10, 10), At(12.5, 10, "north"))
    ship, target = table.ships
    table.evades(target, 5)
    events = table.turn("", table.gun(ship, "C3D1", target=target, called=called), dice=dice)
    return events, lambda label: table.index(target, label)


@pytest.mark.parametrize(("die", "damage"), [(75, 15), (85, 16), (100, 16)])
def test_100_hits_the_named_compartment(die, damage):
    events, index = adjacent("C2D2", die)
    assert (events.one(Hit).room, events.one(Shot).damage) == (index("C2D2"), damage)
    assert not events.rolls("to hit")


@pytest.mark.parametrize(("way", "label"), [(1, "C3D2"), (2, "C1D2"), (3, "C1D1"), (4, "C1D3")])
def test_less_strays_next_door(way, label):
    events, index = adjacent("C2D2", 74, way)
    assert events.one(Hit).room == index(label)


def test_a_stray_at_the_edge_misses_the_hull():
    events, _ = adjacent("C2D1", 74, 3)
    assert not events.one(Shot).hit and not events.of(Hit)


def test_with_no_compartment_named_the_hit_table_decides():
    events, _ = adjacent(None, 50)
    assert not events.one(Shot).called and events.rolls("hit table")
