import pytest

from game.content.layout import Face
from game.rules.crewed.events import Collided, Hit, SlippedPast
from game.rules.crewed.flight import budget
from game.rules.crewed.preview import track
from game.rules.crewed.sky import Sky
from game.table.components import Pose
from tests.support.tabletop import At, Tabletop, course, ground


def apart(table):
    return all(
        not (sky := Sky(table.world, ship)).air.touching(
            table.get(ship, Pose), sky.hull, sky.others
        )
        for ship in table.ships
    )


def test_bulk_60_rams_at_speed_7():
    table = Tabletop(At(10, 10, kind="cutter"), At(19, 10, "north"))
    rammer, target = table.ships
    events = table.turn("forward 8", dice=[100, 50, 50])
    collision = events.one(Collided)
    assert (collision.ram, collision.dealt, collision.taken) == (True, 26, 13)
    theirs, own = events.of(Hit)[:2]
    assert (theirs.ship, theirs.room, theirs.face) == (
        target,
        table.index(target, "C3D2"),
        Face.PORT,
    )
    assert (own.ship, own.face) == (rammer, Face.FORE)
    assert apart(table)


@pytest.mark.parametrize("spaces", [4, 6])
def test_a_rammer_that_loses_the_roll_slips_past(spaces):
    table = Tabletop(At(10, 10), At(14.2, 10, "north"))
    events = table.turn(f"forward {spaces}", dice=[100, 49, 50])
    assert events.of(SlippedPast) and not events.of(Hit)
    assert table.pose(table.ships[0])[0] > 13
    assert apart(table)


def test_the_preview_gives_the_rams_odds():
    table = Tabletop(At(10, 10), At(15, 10, "north"))
    ship = table.ships[0]
    mishap = track(table.world, ship, course("forward 5"), budget(table.world, ship)).mishap
    wins = sum(mine >= theirs for mine in range(100) for theirs in range(100))
    assert mishap == (table.ships[1], True, pytest.approx(wins / 10_000), 26, 13)


@pytest.mark.parametrize(
    ("other", "words", "damage"),
    [
        (At(13, 10, "north"), "forward 3", 11),  # too short a run
        (At(16, 10, "north", side=0), "forward 6", 14),  # a friend
        (At(10, 10.2, altitude=9), "ascend", 10),
        (At(10, 10, altitude=7), "descend", 10),
        (At(10, 11.2), "right 90", 10),
    ],
)
def test_an_accident_costs_both_ships_half(other, words, damage):
    table = Tabletop(At(10, 10), other, At(60, 40, side=2))
    events = table.turn(words)
    collision = events.one(Collided)
    assert (collision.ram, collision.dealt, collision.taken) == (False, damage, damage)
    assert not events.rolls("ramming")
    assert table.pose(table.ships[0])[3] == 8
    assert apart(table)


def test_hulls_at_different_altitudes_pass():
    assert not Tabletop(At(10, 10), At(13, 10, altitude=9)).turn("forward 6").of(Collided)


def test_the_masses_decide_the_shove():
    def thrown(kind):
        table = Tabletop(At(10, 10), At(16, 10, "north", kind=kind))
        table.turn("forward 6", dice=[100, 100, 1])
        return table.pose(table.ships[1])[0] - 16

    assert thrown("cutter") > thrown("corvette") > thrown("dreadnought") > 0


def test_a_cliff_stops_a_shove():
    table = Tabletop(At(10, 10), At(16.3, 10, "north"), terrain=ground((17, 0, 20, 30, 12)))
    table.turn("forward 6", dice=[100, 100, 1])
    assert 16.3 < table.pose(table.ships[1])[0] <= 16.5
    assert apart(table)
