"""What is shown beforehand is what the dice then give."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.ai.crewed import random as random_player
from game.content.ships import Skill
from game.rules.crewed.drafting import draft
from game.rules.crewed.events import Collided, Crashed, LostControl, Moved, Shot
from game.rules.crewed.flight import budget, course_cost
from game.rules.crewed.forecast import forecast
from game.rules.crewed.helm import piloting_check
from game.rules.crewed.notation import MalformedOrder, read_course
from game.rules.crewed.orders import Maneuver, Moment, Standing, TakeTurn, Wishes
from game.rules.crewed.plotting import plot, plot_ram, within_reach
from game.rules.crewed.preview import PlannedShot, guns_bearing_on, track
from game.rules.crewed.sailing_orders import check_course
from game.rules.crewed.shots import shot_odds
from game.table.battle import Battle
from game.table.components import TABLE, Dice, Pose, Ship
from tests.support.tabletop import ONES, At, Events, Tabletop, course, ground

HEADINGS = st.sampled_from(["north", "north-east", "east", "south", "south-west", "west"])


def first_shot(table, snapshot, order, dice):
    with Battle.restore(table.battle.ruleset, table.battle.setup, snapshot) as battle:
        battle.world.change(TABLE, Dice, script=dice + ONES[:4])
        battle.submit(order)
        return next(e for beat in battle.run() for e in beat.events if isinstance(e, Shot))


@pytest.mark.parametrize("called", [None, "C2D1"])
def test_every_die_against_the_odds_with_evasion_unrolled(called):
    """At this skill and range, whether the shot can be called hangs on the Evasion roll."""
    table = Tabletop(At(10, 10), At(13.7, 10, "north", kind="cutter"))
    ship, target = table.ships
    table.train(ship, Skill.CANNONEERING, 80 if called else 25)
    gun = table.gun(ship, "C3D1", target=target, called=called)
    odds = shot_odds(table.battle.view(0), table.attack(ship, "C3D1", target), gun.called)
    snapshot, hits, damage = table.battle.snapshot(), 0, 0
    # Evasion dice with the same result are tried once, and weighted.
    for evasion in {(die + 25) // 6 for die in range(1, 101)}:
        faces = [die for die in range(1, 101) if (die + 25) // 6 == evasion]
        for die in range(1, 101):
            shots = [first_shot(table, snapshot, TakeTurn((), (gun,)), (faces[0], die, 1))]
            if shots[0].called and shots[0].total < 100:
                order = TakeTurn((), (gun,))
                shots += [
                    first_shot(table, snapshot, order, (faces[0], die, way)) for way in (2, 3, 4)
                ]
            hits += len(faces) * sum(shot.hit for shot in shots) / len(shots)
            damage += len(faces) * sum(shot.damage for shot in shots) / len(shots)
    assert (hits / 10_000, damage / 10_000) == pytest.approx((odds.chance, odds.expected))
    assert 0 < odds.on_call < 0.81 if called else odds.on_call == 0


@given(st.integers(0, 10**6), st.integers(-7, 7), st.integers(3, 8), HEADINGS, st.integers(6, 10))
def test_a_turn_goes_as_forecast(seed, dx, dy, heading, altitude):
    hills = ground((24, 17, 26, 22, 9), (14, 14, 18, 18, 7))
    table = Tabletop(At(20, 20), At(20 + dx, 22 + dy, heading, altitude), terrain=hills)
    ship, view = table.ships[0], table.battle.view(0)
    order = random_player.any_order(view, table.battle.decision, Random(seed))
    order = TakeTurn(order.course, tuple(replace(gun, overcharge=False) for gun in order.guns))
    ahead = forecast(ship, draft(view, ship, order.course)._replace(order=order))
    table.train(ship, Skill.PILOTING, 999)
    table.dice()
    table.battle.submit(order)
    events = Events(event for beat in table.battle.run() for event in beat.events)
    assert not events.of(LostControl)
    assert bool(events.of(Crashed) or events.of(Collided)) == (ahead.track.mishap is not None)
    flown = [move.end for move in events.of(Moved) if move.maneuver]
    assert (flown or [view.get(ship, Pose)])[-1] == ahead.track.poses[-1]
    if ahead.track.safe:
        expected = {
            gun: s.line.range for gun, s in ahead.shots.items() if isinstance(s, PlannedShot)
        }
        assert {
            view.get(ship, Ship).rooms[shot.room]: shot.range for shot in events.of(Shot)
        } == expected
    table.battle.close()


def test_gunners_traverse_and_pick_their_best_moment():
    table = Tabletop(At(10, 10), At(14, 15))
    guns = table.drafted(words := "forward 6").order.guns
    assert [gun.arc for gun in guns] == ["aft starboard", "forward starboard", "starboard"]
    assert [shot.range for shot in table.turn(words, *guns).of(Shot)] == [4, 4, 4]


def test_a_commanders_wishes_override_the_gunner():
    table = Tabletop(At(10, 10), At(18, 10), At(16, 12, side=1))
    ship, far, near = table.ships
    bow, side = table.room(ship, "C3D1"), table.room(ship, "C4D2")
    assert next(gun for gun in table.drafted().order.guns if gun.gun == bow).target == near
    wishes = (bow, Wishes(target=far, when=Moment.END)), (side, Wishes(hold=True))
    guns = {gun.gun: gun for gun in table.drafted(standing=Standing(wishes=wishes)).order.guns}
    assert (guns[bow].target, guns[bow].when) == (far, Moment.END) and side not in guns


def test_the_course_shows_where_enemy_guns_bear():
    table = Tabletop(At(10, 10), At(20, 10, "west"))
    view, ship = table.battle.view(0), table.ships[0]
    assert guns_bearing_on(view, ship, Pose(14, 10, 2, 8)) == [table.room(table.ships[1], "C3D1")]
    assert guns_bearing_on(view, ship, Pose(20, 4, 2, 8)) == []


@pytest.mark.parametrize("kind", ["cutter", "dreadnought"])
@pytest.mark.parametrize("climb", [-2, 0, 1])
def test_every_listed_course_is_legal_and_ends_where_it_says(kind, climb):
    table = Tabletop(At(30, 30, "north-east", kind=kind), At(70, 50))
    ship, view = table.ships[0], table.battle.view(0)
    means = budget(view, ship)
    options = within_reach(view, ship, means, climb)
    xs, ys = options.ends(view.get(ship, Pose))
    for row in range(0, len(options), 7):
        listed = options.course(row)
        check_course(view, ship, listed, means)
        end, cost = (
            track(view, ship, listed, means).poses[-1],
            course_cost(view.design(ship).flight, listed),
        )
        assert (end.x, end.y) == pytest.approx((xs[row], ys[row]), abs=0.01)
        assert (end.heading, end.altitude) == ((1 + options.turn[row]) % 8, 8 + climb)
        knack = piloting_check(view, ship, 0, listed).bonus - piloting_check(view, ship, 0).bonus
        assert (cost.power, cost.points - knack) == (options.power[row], options.points[row])


def test_plotting_goes_to_the_place_and_stops_short_of_a_cliff():
    table = Tabletop(At(10, 10), At(70, 50), terrain=ground((15, 0, 20, 30, 12)))
    ship, view = table.ships[0], table.battle.view(0)
    means = budget(view, ship)
    assert plot(view, ship, means, (13, 10), None, 0) == course("forward 3")
    assert plot(view, ship, means, (13, 10), 1, 0) == course("forward 3, left 45")
    assert plot(view, ship, means, (13, 10), None, -1) == course("forward 2, dive")
    assert track(view, ship, plot(view, ship, means, (16, 10), None, 0), means).safe


def test_plotting_a_ram():
    table = Tabletop(At(10, 10), At(14, 13, "north"))
    ship, target = table.ships
    view = table.battle.view(0)
    assert plot_ram(view, ship, budget(view, ship), target)[1].mishap.ram


def test_a_typed_course():
    def legal(listed):
        return len(listed) <= 7

    typed = read_course("Turn right 45°, forward 4 spaces, then ascend as much as possible", legal)
    assert typed == (Maneuver.STARBOARD_45, *[Maneuver.FORWARD] * 4, *[Maneuver.ASCEND] * 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("forwrd 3", '"forward"'),
        ("left 50", "45, 90"),
        ("forward 0", "from 1"),
        ("up down", "one maneuver"),
    ],
)
def test_a_malformed_course_says_why(line, reason):
    with pytest.raises(MalformedOrder, match=reason):
        course(line)


@given(st.text(max_size=40))
def test_any_typing_is_a_course_or_a_clear_refusal(line):
    try:
        assert all(isinstance(maneuver, Maneuver) for maneuver in course(line))
    except MalformedOrder as refusal:
        assert str(refusal)


@pytest.mark.parametrize("kind", ["cutter", "corvette", "frigate"])
def test_a_click_dead_ahead_plots_a_straight_course_however_it_falls_between_spaces(kind):
    table = Tabletop(At(10, 10, kind=kind), At(30, 30))
    ship = table.ships[0]
    for tenths in range(10, 40):
        for off in (-0.1, 0, 0.1):
            goal = 10 + tenths / 10, 10 + off
            course = plot(table.world, ship, budget(table.world, ship), goal, None, 0)
            assert set(course) == {Maneuver.FORWARD}
