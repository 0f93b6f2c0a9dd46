"""Each stunt, and what helps it."""

import pytest

from game.rules.crewed.events import Oversped, Shot
from game.rules.crewed.flight import budget
from game.rules.crewed.plotting import plot
from game.rules.crewed.seamanship_events import Stunted
from game.table.components import Pose
from game.table.events import IllegalOrder
from tests.support.stories import lone
from tests.support.tabletop import At, Tabletop, course


@pytest.mark.parametrize(
    ("words", "pose", "points", "knack"),
    [
        ("forward 2, hard turn right", (12, 10, 5, 8), 38, "Handling"),
        ("forward 2, hard port, forward 1", (11.29, 9.29, 7, 8), 42, "Handling"),
        ("forward 2, smuggler's turn", (12, 10, 6, 8), 53, "Handling"),
        ("forward 2, zoom climb", (13, 10, 2, 10), 33, "Climb"),
        ("forward 1, sideslip left", (11, 9, 2, 8), 24, "Handling"),
        ("forward 3, hard brake", (13, 10, 2, 8), 27, "Handling"),
        ("roll", (10, 10, 2, 8), 25, "Handling"),
    ],
)
def test_where_each_takes_her_and_what_it_asks(words, pose, points, knack):
    table, ship = lone()
    previewed = table.drafted(words).track.poses[-1]
    events = table.turn(words, dice=[100])
    (roll,) = events.rolls("piloting")
    assert (table.pose(ship), roll.difficulty, roll.modifiers[knack]) == (pose, points, 5)
    assert len(events.of(Stunted)) == 1 and table.get(ship, Pose) == previewed


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("forward 1, hard left", "run of 2"),
        ("forward 2, right 45, sideslip left", "run of a space"),
        ("forward 1, sideslip left, roll", "one stunt"),
        ("brake, forward 1", "ends her course"),
    ],
)
def test_what_cannot_be_tried(words, why):
    with pytest.raises(IllegalOrder, match=why):
        lone()[0].turn(words)


@pytest.mark.parametrize(("last", "over"), [("", True), (", brake", False)])
def test_a_hard_brake_takes_2_off_her_speed(last, over):
    table = Tabletop(At(10, 10, kind="cutter", changes={"overspeed": 4}), At(30, 30))
    assert bool(table.turn(f"forward 6{last}", dice=[100]).of(Oversped)) is over


@pytest.mark.parametrize(("x", "pose"), [(14, (15.41, 13, 0, 8)), (8, (8, 10, 1, 8))])
def test_coming_alongside_lays_her_beside_a_ship_within_range_2(x, pose):
    table = Tabletop(At(x + (x > 10), 10, "north-east"), At(14, 13, "north"))
    table.turn("come alongside", dice=[100])
    assert table.pose(table.ships[0]) == pytest.approx(pose, abs=0.02)


@pytest.mark.parametrize(("words", "fires"), [("", False), ("roll", True)])
def test_a_roll_lets_her_fire_steeply(words, fires):
    table = Tabletop(At(10, 10, altitude=13), At(12, 10))
    assert (
        bool(table.turn(words, table.gun(table.ships[0], "C3D1"), dice=[50] * 3).of(Shot)) is fires
    )


def test_the_plotter_takes_a_stunt_where_that_is_the_easiest_way():
    table, ship = lone()
    plotted = plot(table.world, ship, budget(table.world, ship), (13, 10), 5, 0)
    assert plotted == course("forward 3, hard right")
