"""Pintles, and muskets on deck."""

from math import cos, radians, sin

import pytest

from game.rules.crewed.crew_events import Idle, Idled, Sniped
from game.rules.crewed.events import Shot
from game.rules.crewed.jobs import Task
from tests.support.tabletop import At, Tabletop


@pytest.mark.parametrize(
    ("degrees", "bears"), [(0, True), (90, True), (-112, True), (114, False), (180, False)]
)
def test_a_pintle_covers_five_of_the_eight_points(degrees, bears):
    x, y = 20 + 5 * cos(radians(degrees)), 20 + 5 * sin(radians(degrees))
    table = Tabletop(At(20, 20, kind="ram"), At(x, y))
    gun = table.gun(table.ships[0], "C1D1", "all but aft")
    assert bool(table.turn("", gun, dice=[50, 50]).of(Shot)) is bears


def on_deck(kind, apart=5):
    table = Tabletop(At(10, 10, kind="ram"), At(10, 10 + apart, kind=kind))
    ship, other = table.ships
    table.place(marine := table.hand(ship, "marine"), ship, "C4D2", "deck")
    return table, other, (table.job(marine, "snipe", ship, "C4D2", "deck"),)


def test_a_marksman_takes_two_shots_a_round_at_a_pintles_crew():
    table, other, jobs = on_deck("merchantman")
    events = table.turn(jobs=jobs, dice=[59, 70])
    assert events.rolls("musket")[0].modifiers == {"Fighting": 25, "mark/range": 15}
    assert [shot.hit for shot in events.of(Sniped)] == [False, True]
    assert table.health(table.hand(other, "gunner")) == 20 - (9 + 1 - 1)


@pytest.mark.parametrize(("kind", "apart"), [("corvette", 5), ("merchantman", 8)])
def test_he_has_no_shot_at_those_inside_or_far_off(kind, apart):
    table, _, jobs = on_deck(kind, apart)
    events = table.turn(jobs=jobs)
    assert not events.of(Sniped) and events.one(Idled).why is Idle.NO_MARK


def test_anyone_on_deck_is_a_mark():
    table, other, jobs = on_deck("corvette")
    table.place(loader := table.hand(other, "loader"), other, "C5D2", "deck")
    assert table.turn(jobs=jobs).of(Sniped)[0].foe == loader


@pytest.mark.parametrize(("kind", "marksmen"), [("merchantman", 2), ("corvette", 0)])
def test_marines_go_up_unasked_when_there_is_a_mark(kind, marksmen):
    table = Tabletop(At(10, 10, kind="ram"), At(10, 17, kind=kind))
    assert [job.task for job in table.drafted().jobs.values()].count(Task.SNIPE) == marksmen
