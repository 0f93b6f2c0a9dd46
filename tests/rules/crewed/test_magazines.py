"""Magazine explosions, three hands at a fire, and fitted rams."""

import pytest

from game.rules.crewed.components import Crew, Hull, Stores
from game.rules.crewed.drafting import draft
from game.rules.crewed.events import Collided
from game.rules.crewed.jobs import Task
from game.rules.crewed.ordnance_events import BlewUp
from game.rules.crewed.seamanship_events import WentDown
from game.table.components import Outcome, Ship
from tests.support.stories import broadside_on, lone
from tests.support.tabletop import At, Tabletop


def hit_in_the_magazine(die, shells=48, agility=()):
    """It takes 12, and then rolls for a malfunction."""
    table, ship, target = broadside_on()
    table.world.put(table.room(target, "C5D2"), Stores(shells))
    table.damage(target, "C5D2", 5)
    events = table.turn("", table.gun(ship, "C2D2", "starboard"), dice=[55, 75, die, *agility])
    return table, target, events


@pytest.mark.parametrize(
    ("die", "shells", "blows_up"), [(98, 48, False), (99, 48, True), (99, 0, False)]
)
def test_a_roll_of_111_in_a_magazine_with_shells_destroys_the_ship(die, shells, blows_up):
    table, target, events = hit_in_the_magazine(die, shells)
    assert events.rolls("malfunction")[0].total == die + 12
    assert bool(events.of(BlewUp)) is blows_up
    assert table.battle.outcome == (Outcome(0, "blew up") if blows_up else None)
    assert (table.get(target, Hull).condition == 0) is blows_up


def test_agility_against_70_throws_a_character_clear():
    events = hit_in_the_magazine(99, agility=[45, 44, 100])[2]
    assert events.one(BlewUp).thrown_clear == 2
    assert len(events.one(WentDown).lost) == 6


@pytest.mark.parametrize(("hands", "out"), [(2, False), (3, True)])
def test_three_hands_together_douse_a_fire_without_a_roll(hands, out):
    table, ship = lone()
    table.ignite(ship, "C3D2", 110)
    for trade in ("stoker", "loader", "engineer")[:hands]:
        table.place(table.hand(ship, trade), ship, "C3D2")
    events = table.round()
    assert (table.fire(ship, "C3D2") == 0) is out
    assert bool(events.rolls("firefighting")) is not out


def test_a_raging_fire_gets_three_hands_unasked():
    table, ship = lone()
    table.ignite(ship, "C3D2", 85)
    assert [job.task for job in table.drafted().jobs.values()].count(Task.FIGHT_FIRE) == 3


def test_a_fitted_ram_deals_its_own_damage_and_takes_a_quarter():
    table = Tabletop(At(10, 10, kind="ram"), At(15.4, 10, "north"))
    blow = table.turn("forward 5", dice=[100, 90, 10]).one(Collided)
    beak = table.world.design(table.ships[0]).gear.ram
    assert (blow.ram, blow.dealt, blow.taken) == (True, beak + 2 * 3, (beak + 2 * 3) // 4)


def test_three_hands_sent_to_a_fire_are_enough_and_no_other_gun_is_stripped():
    table = Tabletop(At(10, 10, kind="ship-of-the-line"), At(60, 40))
    ship = table.ships[0]
    table.ignite(ship, "C3D2", 90)
    there = table.spot(ship, "C3D2")
    party = [h for h in table.get(ship, Ship).crew if table.get(h, Crew).spot == there]
    party = [*party, table.hand(ship, "stoker"), table.hand(ship, "engineer")][:3]
    orders = dict(table.job(hand, "fight fire", ship, "C3D2") for hand in party)
    jobs = draft(table.battle.view(0), ship, orders=orders).jobs
    assert {hand for hand, job in jobs.items() if job.spot == there} == set(party)
