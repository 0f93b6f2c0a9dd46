"""Wings, the power dive, and tooth and claw."""

from math import ceil

import pytest

from game.content.ships import Class, Kind, Mount
from game.rules.crewed import events as e
from game.rules.crewed import sky_events as s
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.forecast import forecast
from game.rules.crewed.seamanship_events import WentDown
from game.rules.crewed.ships import motive_power
from game.rules.crewed.systems.damage import suffer
from game.table.events import IllegalOrder
from tests.support.skies import sky
from tests.support.tabletop import At, Tabletop

FAR = At(70, 50)
JAWS, BREATH, HEAD = "C5D2", "C4D2", "C3D1"


def dragon(altitude=8, other=FAR, kind="fire-dragon", **more):
    table = Tabletop(At(20, 20, altitude=altitude, kind=kind), other, **more)
    return table, *table.ships


def before_a_strong_breeze(**more):
    return dragon(terrain=sky(wind="west", strength="strong breeze", base=0), **more)


def test_a_dragon_with_move_7_that_climbs_3_goes_4_forward():
    table, ship, _ = before_a_strong_breeze()
    with pytest.raises(IllegalOrder, match="needs 8 Move, and she has 7"):
        table.turn("forward 5, ascend 3")
    table.turn("forward 4, ascend 3", dice=[100])
    assert table.pose(ship) == (24, 20, 2, 11)


def test_with_an_innate_move_of_4_it_power_dives_16_and_pulls_up_at_minus_20():
    table, ship, _ = before_a_strong_breeze(altitude=20)
    with pytest.raises(IllegalOrder, match="16 verts at most"):
        table.turn("power dive 17")
    events = table.turn("power dive 16", dice=[100])
    assert table.pose(ship) == (20, 20, 2, 4)
    assert events.rolls("pull up")[0].modifiers["dive"] == -20
    assert events.one(s.PulledUp).made


def test_a_shallow_dive_drops_a_vert_for_each_space_at_no_cost():
    table, ship, _ = before_a_strong_breeze(altitude=12)
    table.turn("dive 7", dice=[100])
    assert table.pose(ship) == (27, 20, 2, 5)


@pytest.mark.parametrize("kind", ["fire-dragon", "flyer"])
@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("ascend 1", "needs a space ahead"),
        ("descend 1", "by a dive"),
        ("power dive 2, forward 1", "whole course"),
    ],
)
def test_heavy_wings_go_neither_straight_up_nor_gently_down(kind, words, why):
    with pytest.raises(IllegalOrder, match=why):
        dragon(kind=kind)[0].turn(words)


def test_only_wings_power_dive():
    with pytest.raises(IllegalOrder, match="Only wings"):
        dragon(kind="sky-serpent")[0].turn("power dive 1")


@pytest.mark.parametrize(("class_", "penalty"), [("A", None), ("B", -10), ("C", -15), ("D", -20)])
def test_the_penalty_grows_faster_for_the_clumsier_classes(class_, penalty):
    table = Tabletop(
        At(20, 20, altitude=20, kind="fire-dragon", changes={"class_": Class(class_)}), FAR
    )
    rolls = table.turn("power dive 12", dice=[100]).rolls("pull up")
    assert [roll.modifiers["dive"] for roll in rolls] == [penalty] * bool(penalty)


def test_a_failed_pull_up_repeats_the_dive_until_the_ground_ends_it():
    table, ship, _ = dragon(altitude=11)
    odds = forecast(ship, table.drafted("power dive 4")).plunge
    assert (odds.pull_up, odds.crash) == pytest.approx((0.81, 0.19 * 0.24))
    assert not table.round("power dive 4", dice=[19]).one(s.PulledUp).made
    with pytest.raises(IllegalOrder, match="yet to pull out"):
        table.turn("forward 1")
    assert not table.round(dice=[24]).one(s.PulledUp).made
    assert table.pose(ship)[3] == 3
    assert table.turn().of(e.Crashed)


def test_it_must_touch_a_ship_to_bite_her_which_is_no_collision():
    table, ship, prey = dragon(other=At(25.5, 20, kind="brig"))
    bite = table.gun(ship, JAWS, when="end", within=1, arc=ARCS[Mount.BOW_PINTLE][0])
    assert table.round("forward 1", bite).one(e.HeldFire).armed_at
    assert not table.lost(prey)
    events = table.turn("forward 3", bite, dice=[100, 1, 100, 50])
    assert events.one(e.Shot).hit and table.lost(prey) and not table.lost(ship)
    assert not events.of(e.Collided) and not events.of(s.Snagged)


def test_a_stoop_adds_its_verts_to_a_bite():
    damages = []
    for altitude, words in ((9, ""), (15, "power dive 6")):
        table, ship, _ = dragon(altitude, At(22, 20))
        jaws = (table.gun(ship, JAWS, when="end", arc=ARCS[Mount.BOW_PINTLE][0]),)
        table.evades(table.ships[1], 0)
        damages.append(table.turn(words, *jaws, dice=[90]).one(e.Shot).damage)
    assert damages[1] == damages[0] + 6


def test_breath_needs_no_shells_starts_fires_and_takes_a_round_to_come_back():
    table, ship, _ = dragon(other=At(27, 20))
    breath = table.gun(ship, BREATH, arc=ARCS[Mount.BOW_PINTLE][0])
    fired = [table.round("", breath, dice=[1, 100, 50]) for _ in range(3)]
    assert [bool(events.of(e.Shot)) for events in fired] == [True, False, True]
    assert fired[0].of(e.CaughtFire)


def test_it_is_slain_by_its_head_and_drops_at_once():
    table, ship, _ = dragon()
    table.damage(ship, HEAD)
    table.round()
    assert table.later.one(e.LeftBattle).cause == "a blow to the head"
    assert table.later.one(WentDown).lost == ()


def test_with_no_wings_it_falls():
    table, ship, _ = dragon()
    table.damage(ship, "C2D1")
    assert motive_power(table.world, ship) == 2
    table.damage(ship, "C1D1")
    table.turn()
    assert table.pose(ship)[3] == 6


def test_its_wounds_close_by_themselves():
    table, ship, _ = dragon()
    wound = next(row for row in table.world.setup.tables.wounds[Kind.WING] if row.severity)
    suffer(table.world, ship, table.index(ship, "C2D1"), wound)
    healed = [bool(table.round().of(s.Mended)) for _ in range(ceil(wound.severity / 15))]
    assert healed[-1] and not any(healed[:-1])


def test_a_side_that_roams_need_not_be_beaten():
    ships = At(20, 20), At(40, 20), At(60, 40, kind="sky-serpent")
    table = Tabletop(*ships, sides={2: {"roams": True}})
    for label in ("C1D1", "C2D1", "C3D1", "C1D2", "C2D2", "C3D2"):
        table.damage(table.ships[1], label)
    table.round()
    assert table.battle.outcome.winner == 0
