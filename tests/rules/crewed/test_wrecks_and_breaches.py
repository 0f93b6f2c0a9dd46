import pytest

from game.content.deck_plan import Via
from game.content.ships import Skill
from game.rules.crewed.crew_events import (
    Faltered,
    Setback,
    Walked,
)
from game.rules.crewed.forecast import journey
from tests.support.stories import lone


def clumsy():
    table, ship = lone()
    table.train(ship, Skill.AGILITY, 0)
    return table, ship, table.hand(ship, "loader")


@pytest.mark.parametrize(("die", "ends"), [(10, "C2D2"), (9, "C3D2")])
def test_passing_through_a_wreck_is_agility_against_total_size(die, ends):
    table, ship, hand = clumsy()
    table.damage(ship, "C3D2")
    table.place(hand, ship, "C4D2")
    events = table.turn(jobs=(table.job(hand, "stay", ship, "C2D2"),), dice=[die])
    assert table.where(hand) == ends
    assert [f.setback for f in events.of(Faltered)] == [Setback.STUCK] * (ends == "C3D2")


def test_a_destroyed_outer_bulkhead_serves_as_a_hatch_on_its_own_side():
    table, ship = lone()
    hand = table.hand(ship, "loader")
    table.breach(ship, "C3D2", "port")
    table.place(hand, ship, "C3D2", "starboard")
    _, job = table.job(hand, "stay", ship, "C3D2")
    assert journey(table.world, hand, job).odds.actions > 1
    table.place(hand, ship, "C3D2", "port")
    assert table.turn(jobs=((hand, job),)).one(Walked).via is Via.BREACH


def by_the_hole(start, goal, *dice):
    """With the stairs on both sides ablaze."""
    table, ship, hand = clumsy()
    table.breach(ship, "C2D1", "floor")
    table.ignite(ship, "C2D2", 1), table.ignite(ship, "C4D2", 1)
    table.place(table.hand(ship, "gunner", 2), ship, "C5D2")
    table.place(hand, ship, start)
    events = table.turn(jobs=(table.job(hand, "stay", ship, goal),), dice=dice)
    return table.where(hand), table.health(hand), events


@pytest.mark.parametrize(("die", "health"), [(10, 20), (9, 19)])
def test_dropping_through_a_destroyed_floor_can_cost_a_point(die, health):
    assert by_the_hole("C2D1", "C3D2", die)[:2] == ("C3D2", health)


def test_climbing_through_a_destroyed_ceiling_is_ten_harder_and_failing_wastes_the_action():
    where, _, events = by_the_hole("C3D2", "C2D1", 19, 20)
    assert where == "C2D1"
    assert [(roll.difficulty, roll.success) for roll in events.rolls("climbing up")] == [
        (20, False),
        (20, True),
    ]


def test_entering_a_compartment_with_no_floor_can_drop_you_a_deck():
    table, ship, hand = clumsy()
    table.breach(ship, "C3D2", "floor")
    table.place(hand, ship, "C5D2")
    table.turn(jobs=(table.job(hand, "stay", ship, "C3D2"),), dice=[9])
    assert (table.where(hand), table.health(hand)) == ("C2D3", 19)


def test_falling_through_the_lowest_deck_is_falling_from_the_ship():
    table, ship, hand = clumsy()
    table.breach(ship, "C2D3", "floor")
    table.place(hand, ship, "C1D3")
    events = table.turn(jobs=(table.job(hand, "stay", ship, "C2D3"),), dice=[9])
    assert (events.one(Faltered).setback, table.where(hand)) == (Setback.LOST, "gone")
