from game.rules.crewed.events import Malfunctioned, Oversped
from game.rules.crewed.malfunctions import overspeed_risk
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


def test_the_risk_is_nothing_to_a_sound_ship_a_little_over_and_grows_with_damage():
    table = Tabletop(At(10, 10), At(50, 40))
    ship = table.ships[0]
    assert overspeed_risk(table.world, ship, 3) == 0
    table.damage(ship, "C1D1", 11)
    # D100 / 4 + 11 + 30 reaches 61 on a die of 80 or more.
    assert round(overspeed_risk(table.world, ship, 3), 2) == 0.21
