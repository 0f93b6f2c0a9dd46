"""Steady, a pilot's extra Action, and riggers."""

import pytest

from game.content.ships import Skill
from game.rules.crewed.crew_events import FoughtFire
from game.rules.crewed.forecast import forecast
from game.rules.crewed.orders import Helm
from game.table.events import IllegalOrder
from tests.support.stories import lone
from tests.support.tabletop import At, Tabletop


def under_way(speed=3):
    table = Tabletop(At(10, 10, speed=speed), At(22, 10, "west"))
    return table, *table.ships


def test_steady_takes_no_roll_gives_her_guns_5_and_halves_her_evasion():
    table, ship, enemy = under_way()
    table.evades(ship, 11)
    events = table.turn("forward 3", table.gun(ship, "C3D1"), helm=Helm.STEADY, dice=[3, 3])
    assert not events.rolls("piloting") and table.pose(ship)[0] == 13
    assert events.rolls("to hit")[0].modifiers["steady"] == 5
    reply = table.turn("", table.gun(enemy, "C3D1"), dice=[3])
    assert reply.rolls("to hit")[0].modifiers["Evasion"] == -5


@pytest.mark.parametrize(
    ("speed", "words", "skill", "why"),
    [
        (1, "forward 1", 25, "at least 2"),
        (3, "forward 4", 25, "Speed of 3"),
        (3, "forward 3, left 45", 25, "straight"),
        (3, "forward 3", 11, "skill"),
    ],
)
def test_what_cannot_be_held_steady(speed, words, skill, why):
    table, ship, _ = under_way(speed)
    table.train(ship, Skill.PILOTING, skill)
    with pytest.raises(IllegalOrder, match=why):
        table.turn(words, helm=Helm.STEADY)


@pytest.mark.parametrize(("helm", "penalty"), [(Helm.STEADY, 0), (None, -10)])
def test_a_pilots_extra_action_is_free_only_when_steady(helm, penalty):
    table, ship, _ = under_way()
    table.hurt(table.hand(ship, "commander"))
    table.ignite(ship, "C2D1", 30)
    job = table.job(table.hand(ship, "pilot"), "fight fire", ship, "C2D1")
    events = table.turn("forward 3", jobs=(job,), helm=helm, dice=[1, 50])
    rolls = events.rolls("firefighting") + events.rolls("piloting")
    assert [roll.modifiers.get("extra Action", 0) for roll in rolls] == [penalty] * (1 + (not helm))


def test_a_pilot_who_is_not_told_to_only_flies():
    table, ship, _ = under_way()
    table.hurt(table.hand(ship, "commander"))
    table.ignite(ship, "C2D1", 30)
    assert not table.turn("forward 2", dice=[50]).of(FoughtFire)


@pytest.mark.parametrize(("guns", "bonus"), [(0, 10), (3, 8)])
def test_hands_who_were_idle_last_turn_rig_for_2_each_and_10_at_most(guns, bonus):
    table, ship = lone()
    orders = [table.gun(ship, *gun) for gun in (("C3D1",), ("C1D1", "aft"), ("C4D2", "port"))]
    table.round("", *orders[:guns])
    planned = forecast(ship, table.drafted("forward 2")).piloting
    roll = table.turn("forward 2").rolls("piloting")[0]
    assert roll.modifiers == planned.modifiers == {"Piloting": 25, "riggers": bonus}
