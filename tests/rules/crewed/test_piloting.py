import pytest

from game.content.ships import Skill
from game.rules.crewed.components import Way
from game.rules.crewed.crew_events import Injured
from game.rules.crewed.events import CourseCut, LostControl, Moved, Reason, Shot
from game.rules.crewed.flight import course_cost
from game.rules.crewed.helm import piloting_check
from game.rules.crewed.orders import TakeSlot
from game.table.events import IllegalOrder
from tests.support.tabletop import At, Tabletop, course, design


def duel(**options):
    table = Tabletop(At(10, 10, **options), At(50, 40))
    return table, table.ships[0]


@pytest.mark.parametrize(
    ("words", "pose", "cost"),
    [
        ("forward 3", (13, 10, 2, 8), (15, 12)),
        ("reverse 2", (8, 10, 2, 8), (20, 16)),
        ("slide left", (10, 9, 2, 8), (10, 8)),
        ("slide right", (10, 11, 2, 8), (10, 8)),
        ("ascend 2", (10, 10, 2, 10), (30, 8)),
        ("descend 3", (10, 10, 2, 5), (3, 12)),
        ("dive 2", (12, 10, 2, 6), (4, 16)),
        ("left 45, forward 2", (11.41, 8.59, 1, 8), (13, 15)),
        ("right 90", (10, 10, 4, 8), (6, 21)),
        ("right 135", (10, 10, 5, 8), (9, 42)),
        ("left 180", (10, 10, 6, 8), (12, 70)),
    ],
)
def test_each_maneuver(words, pose, cost):
    table, ship = duel()
    (roll,) = table.turn(words, dice=[100]).rolls("piloting")
    assert table.pose(ship) == pose
    assert (course_cost(design("corvette").flight, course(words)).power, roll.difficulty) == cost


@pytest.mark.parametrize(
    ("words", "altitude", "reason"),
    [
        ("forward 7", 8, "35 engine power"),
        ("left 45, left 45", 8, "forward before turning"),
        ("left 45, slide left, right 45", 8, "forward before turning"),
        ("ascend", 20, "0 to 20"),
        ("dive", 0, "0 to 20"),
    ],
)
def test_an_illegal_course_is_refused_and_changes_nothing(words, altitude, reason):
    table, _ = duel(altitude=altitude)
    table.dice()
    before = table.battle.digest()
    with pytest.raises(IllegalOrder, match=reason):
        table.turn(words)
    assert table.battle.digest() == before


def test_an_order_of_the_wrong_kind_is_refused():
    with pytest.raises(IllegalOrder, match="orders for the turn"):
        duel()[0].battle.submit(TakeSlot("first"))


@pytest.mark.parametrize(("points", "fails"), [(26, 0), (62, 0.36)])
def test_the_risk_at_piloting_25(points, fails):
    table, ship = duel()
    assert 1 - piloting_check(table.world, ship, points).chance == pytest.approx(fails)


@pytest.mark.parametrize(
    ("die", "heading", "altitude", "hurt"),
    [(45, 6, 8, 0), (44, 7, 8, 0), (35, 7, 8, 0), (34, 7, 7, 0), (25, 7, 7, 0), (24, 7, 7, 8)],
)
def test_a_failed_roll_veers_then_drops_then_hurts(die, heading, altitude, hurt):
    table, ship = duel()
    events = table.turn("right 180", dice=[die, 2])
    assert table.pose(ship) == (10, 10, heading, altitude)
    assert [event.margin for event in events.of(LostControl)] == [45 - die] * (die < 45)
    assert [event.damage for event in events.of(Injured)] == [2 - 1] * hurt


def test_forced_movement_triggers_guns():
    table = Tabletop(At(10, 10), At(16.8, 10, altitude=13))
    waiting, mover = table.ships
    assert not table.turn("", table.gun(waiting, "C3D1", when="in range", within=6)).of(Shot)
    events = table.turn("right 135", dice=[1, 1])
    (drop,) = [move for move in events.of(Moved) if move.forced and move.end.altitude == 12]
    assert events.index(events.one(Shot)) > events.index(drop)
    assert events.one(Shot).target == mover


def test_a_ship_with_a_wrecked_helm_hovers_and_still_shoots():
    table = Tabletop(At(10, 10), At(16, 10))
    ship = table.ships[0]
    table.damage(ship, "C2D1")
    with pytest.raises(IllegalOrder, match="helm"):
        table.turn("forward 1")
    assert table.turn("", table.gun(ship, "C3D1")).one(Shot).ship == ship


def test_a_course_ends_with_its_reason_when_the_helm_is_shot_away():
    table = Tabletop(At(10, 10), At(17, 10, "west"))
    waiting, mover = table.ships
    table.train(waiting, Skill.CANNONEERING, 99)
    table.damage(mover, "C2D1", 39)
    table.turn(
        "", table.gun(waiting, "C3D1", when="in range", within=4, target=mover, called="C2D1")
    )
    events = table.turn("forward 4", dice=[100, 100])
    assert (events.one(CourseCut).reason, events.one(CourseCut).maneuvers) == (Reason.NO_PILOT, 3)
    assert table.get(mover, Way).speed == 1
