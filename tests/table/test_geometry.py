from math import dist

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from game.table.components import Pose
from game.table.geometry import STEPS, Capsule, bearing, gap, quantised
from game.table.physics import Body, airspace, shove
from tests.support.tabletop import SEA, ground

PLACES = st.floats(8, 16).map(quantised)
POSES = st.builds(Pose, PLACES, PLACES, st.integers(0, 7), st.just(5))
HULLS = st.builds(Capsule.sized, st.floats(2, 4), st.floats(0.6, 1.6))
CORVETTE = Capsule.sized(2.4, 1)


def keel_points(pose, hull):
    dx, dy = STEPS[pose.heading]
    shares = [hull.half * n / 20 for n in range(-20, 21)]
    return [(pose.x + dx * share, pose.y + dy * share) for share in shares]


@given(POSES, HULLS, POSES, HULLS)
def test_the_gap_is_the_shortest_distance_between_two_hulls(a, hull_a, b, hull_b):
    nearest = min(dist(p, q) for p in keel_points(a, hull_a) for q in keel_points(b, hull_b))
    expected = max(0, nearest - hull_a.radius - hull_b.radius)
    assert gap(a, hull_a, b, hull_b) == approx(expected, abs=0.02)


@given(POSES, HULLS, POSES, HULLS)
def test_pymunk_and_the_closed_form_agree_on_what_touches(a, hull_a, b, hull_b):
    touching = airspace(SEA).touching(a, hull_a, [Body(7, b, hull_b)])
    if gap(a, hull_a, b, hull_b) > 0.01:
        assert not touching
    elif not gap(a, hull_a._replace(radius=hull_a.radius - 0.01), b, hull_b):
        assert [contact.ship for contact in touching] == [7]


def test_bearings_are_clockwise_from_the_bow():
    east = Pose(10, 10, 2, 0)
    points = [(15, 10), (10, 15), (10, 5), (5, 10)]
    assert [bearing(east, *point) for point in points] == [0, 90, -90, 180]


def test_ground_is_solid_only_below_its_top():
    air = airspace(ground((12, 0, 14, 60, 6)))

    def slide(altitude):
        return air.sweep(Pose(10, 10, 2, altitude), Pose(11, 10, 2, altitude), CORVETTE, [])

    assert slide(6) is None
    assert (slide(5).ship, slide(5).pose.x) == (None, approx(12 - 1.2, abs=0.02))


def test_hulls_meet_only_at_one_altitude():
    def slide(altitude):
        other = Body(7, Pose(13, 10, 2, altitude), CORVETTE)
        return airspace(SEA).sweep(Pose(10, 10, 2, 5), Pose(11, 10, 2, 5), CORVETTE, [other])

    assert slide(5).ship == 7
    assert slide(4) is slide(6) is None


def test_the_lighter_ship_is_thrown_the_further():
    pair = Body(1, Pose(10, 10, 2, 5), CORVETTE), Body(2, Pose(12.4, 10, 2, 5), CORVETTE)
    by_heavy, by_light = (shove(pair, masses, (2, 0))[1][0] for masses in ((100, 30), (30, 100)))
    assert by_heavy > by_light > 0
