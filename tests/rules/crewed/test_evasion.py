import pytest

from game.rules.crewed.events import Evaded
from game.rules.crewed.shots import known_evasion
from tests.support.tabletop import At, Tabletop


@pytest.mark.parametrize(("kind", "evasion"), [("cutter", 13), ("corvette", 8), ("dreadnought", 4)])
def test_evasion_is_rolled_when_first_fired_on(kind, evasion):
    table = Tabletop(At(10, 10), At(18, 10, kind=kind))
    events = table.turn("", table.gun(table.ships[0], "C3D1"), dice=[55])
    assert events.one(Evaded).modifier == evasion
    assert events.rolls("to hit")[0].modifiers["Evasion"] == -evasion
    assert not table.between.of(Evaded), "it is not rolled again as its own turn begins"


def test_it_is_rolled_afresh_each_round():
    table = Tabletop(At(10, 10), At(40, 10))
    table.turn("forward 2")
    assert table.between.one(Evaded).ship == table.ships[1]
    table.turn("forward 2")
    assert table.between.one(Evaded).ship == table.ships[0]


@pytest.mark.parametrize(
    ("words", "evading"),
    [("", False), ("left 90", False), ("forward 1", True), ("left 45, forward 1", True)],
)
def test_a_ship_that_hardly_moves_is_not_evading(words, evading):
    table = Tabletop(At(10, 10), At(40, 10))
    table.turn(words)
    assert (known_evasion(table.world, table.ships[0]) != -10) == evading
