from game.rules.crewed.events import Malfunctioned, Oversped
from tests.support.tabletop import At, Tabletop


def test_every_compartment_rolls_and_dives_count_as_distance():
    table = Tabletop(At(10, 10, altitude=12), At(50, 40))
    table.damage(table.ships[0], "C1D1", 5)
    events = table.turn("forward 4, dive 4", dice=[100, 63])
    rolls = events.rolls("overspeed")
    assert events.one(Oversped).spaces == 2
    assert len(rolls) == 10
    assert rolls[0].total == 40 == rolls[0].die + sum(rolls[0].modifiers.values())


def test_far_over_the_rating_things_break():
    table = Tabletop(At(10, 10, altitude=20), At(50, 40))
    events = table.turn("dive 10", dice=[100, 84])
    assert events.one(Malfunctioned).malfunction.name == "Bent sights"


def test_at_the_rating_nothing_rolls():
    assert not Tabletop(At(10, 10), At(50, 40)).turn("forward 6").rolls("overspeed")
