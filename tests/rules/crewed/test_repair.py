import pytest

from game.content.ships import Kind
from game.rules.crewed.crew_events import (
    Idle,
    Idled,
    Repaired,
)
from game.rules.crewed.flight import budget
from tests.support.stories import lone


def repairing(*dice, start="C1D2"):
    table, ship = lone()
    table.afflict(ship, "C1D2", "Cracked piston")
    table.place(hand := table.hand(ship, "engineer"), ship, start)
    return table, ship, table.round(jobs=(table.job(hand, "repair", ship, "C1D2"),), dice=dice)


@pytest.mark.parametrize(
    ("die", "left"),
    [
        (35, ("Cracked piston", 60)),
        (50, ("Cracked piston", 45)),
        (65, ("Steam leak", 30)),
        (95, None),
    ],
)
def test_severity_60_against_repair_25(die, left):
    table, ship, events = repairing(die)
    assert table.trouble(ship, "C1D2") == left
    assert len(events.rolls("repair")) == 1


def test_a_mended_engine_gives_its_power_again():
    table, ship, _ = repairing(65)
    assert budget(table.world, ship).engines == 70
    table.round(dice=[35])
    assert budget(table.world, ship).engines == 80


def test_a_repair_takes_the_whole_round():
    _, _, events = repairing(100, start="C2D2")
    assert not events.of(Repaired) and events.one(Idled).why is Idle.NEEDS_A_ROUND


def test_every_kind_of_compartment_has_a_trouble_of_its_own_to_mend():
    tables = lone()[0].world.setup.tables
    # A monster's trunk does nothing that a wound could hinder.
    troubles = [*tables.malfunctions.items(), *tables.wounds.items()]
    names = [row.name for _, table in troubles for row in table if row.severity]
    assert len(set(names)) == len(names)
    assert {kind for kind, table in troubles if any(row.severity for row in table)} == set(Kind) - {
        Kind.BODY
    }
