from collections import Counter

import pytest

from game.content.layout import Face, layout_of
from game.content.ships import Skill
from game.rules.crewed.components import Crew, Pilot
from game.rules.crewed.crew_events import Injured, TookPosition
from game.rules.crewed.events import Hit, Wrecked
from game.rules.crewed.hit_table import entries, face_towards, look_up
from game.rules.crewed.positions import man_positions
from game.rules.crewed.ships import armor
from game.table.components import Ship
from tests.support.tabletop import At, Tabletop, design


def target_heading(heading):
    """A corvette near enough that a die of 100 hits it for the full 16."""
    table = Tabletop(At(10, 10), At(15, 10, heading))
    table.evades(table.ships[1], 0)
    return table, table.ships[1]


def shoot(table, *dice):
    return table.turn("", table.gun(table.ships[0], "C3D1"), dice=[100, *dice])


def test_the_hit_table_gives_each_compartment_a_share():
    rows = entries(layout_of(design("corvette")), Face.PORT)
    assert Counter(look_up(rows, die) for die in range(1, 101)) == dict.fromkeys(range(10), 10)


@pytest.mark.parametrize(
    ("bearing", "face"),
    [
        (0, "fore"),
        (22.5, "fore"),
        (23, "starboard"),
        (-23, "port"),
        (157, "starboard"),
        (-157.5, "aft"),
    ],
)
def test_which_face_is_shown(bearing, face):
    assert face_towards(bearing) == face


def test_armor_wears_away_and_the_rest_hurts_the_room_and_its_crew():
    table, target = target_heading("north")
    events = shoot(table, 1)
    assert (events.one(Hit).stopped, events.one(Hit).damage) == (6, 10)
    assert [armor(table.world, target, 0, face) for face in (Face.PORT, Face.STARBOARD)] == [0, 6]
    assert table.condition(target, "C1D1") == 10
    assert table.crew(target, "C1D1")[0].health == 20 - (10 // 2 - 1)


def test_from_abeam_overkill_is_lost():
    table, target = target_heading("north")
    table.damage(target, "C1D1", 17)
    events = shoot(table, 1)
    assert events.one(Wrecked).room == 0
    assert table.lost(target) == 20
    assert not events.rolls("malfunction")


@pytest.mark.parametrize(("second", "label"), [(15, "C2D1"), (5, "C1D1")])
def test_a_wreck_is_rerolled_once(second, label):
    table, target = target_heading("north")
    table.damage(target, "C1D1")
    assert shoot(table, 1, second).one(Hit).room == table.index(target, label)


def test_end_on_it_carries_along_the_deck_through_shared_bulkheads():
    table, target = target_heading("west")
    table.damage(target, "C5D2", 18)
    hits = [(hit.room, hit.stopped, hit.damage) for hit in shoot(table, 50).of(Hit)]
    assert hits == [(table.index(target, "C5D2"), 6, 2), (table.index(target, "C4D2"), 3, 5)]
    assert armor(table.world, target, table.index(target, "C5D2"), Face.AFT) == 0


def test_the_commander_takes_the_helm_when_the_pilot_is_down():
    table, target = target_heading("north")
    table.train(target, Skill.PILOTING, 25)
    commander, pilot = table.get(target, Ship).crew[1:3]
    table.world.change(
        pilot, Crew, health=1, skills=table.get(pilot, Crew).skills | {Skill.PILOTING: 40}
    )
    man_positions(table.world, target, [table.index(target, "C2D1")])
    assert table.get(target, Pilot).piloting == 40
    events = shoot(table, 15)
    assert [hurt.down for hurt in events.of(Injured)] == [False, True]
    assert events.one(TookPosition).name == table.get(commander, Crew).name
    assert table.get(target, Pilot).piloting == 25
