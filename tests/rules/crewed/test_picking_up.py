import pytest

from game.content.scenarios import Cargo, Haven, Objective
from game.rules.crewed.components import (
    Freight,
)
from game.rules.crewed.events import (
    CargoHandled,
    HeldFire,
    Reason,
    Stowage,
)
from game.rules.crewed.flight import budget
from game.rules.crewed.jobs import Job, Task
from game.rules.crewed.passages import ground_by
from game.table.components import TABLE, Outcome
from game.table.events import IllegalOrder
from tests.support.stories import PLATEAU, lone

CRATE = Cargo("Crate", 11, 10, size=30, weight=10)
KEGS = (Cargo("Keg", 11, 10, 12, 3), Cargo("Keg", 9, 11, 12, 3))
HOME = {0: {"objective": Objective(salvage=1, haven=Haven(15, 10, 2))}}


def tug(*cargo, **options):
    table, ship = lone("tug", terrain=PLATEAU, cargo=cargo, **options)
    return table, ship, table.grapple(ship, "C2D3", "port", crate=0)


def crates(table):
    return table.get(TABLE, Freight).crates


@pytest.mark.parametrize(("die", "how"), [(45, Stowage.LIFTED), (44, Stowage.FUMBLED)])
def test_a_size_30_crate_is_difficulty_70(die, how):
    table, _, lift = tug(CRATE)
    events = table.turn(grapples=(lift,), dice=[die])
    assert (events.rolls("lifting")[0].difficulty, events.one(CargoHandled).how) == (70, how)


def test_cargo_adds_to_her_weight():
    table, ship, lift = tug(CRATE)
    table.round(grapples=(lift,), dice=[100])
    assert budget(table.world, ship).lift == 50


@pytest.mark.parametrize(
    ("cargo", "words", "reason"),
    [
        (CRATE, "forward 1", Reason.NOT_LANDED),
        (Cargo("Far", 13, 10, 30, 10), "", Reason.NOT_LANDED),
        (Cargo("Anvil", 11, 10, 30, 156), "", Reason.TOO_HEAVY),
    ],
)
def test_she_must_be_stationary_beside_it_and_within_the_grapples_power(cargo, words, reason):
    table, _, lift = tug(cargo)
    assert table.turn(words, grapples=(lift,), dice=[100]).one(HeldFire).reason is reason


def test_only_a_grapple_on_the_lowest_deck_can_lift():
    table, raider = lone("raider", terrain=PLATEAU, cargo=(CRATE,))
    with pytest.raises(IllegalOrder, match="lowest deck"):
        table.turn(grapples=(table.grapple(raider, "C3D2", "port", crate=0),))


def test_a_shore_party_packs_small_things_into_a_box_that_is_easier_to_lift():
    table, ship, lift = tug(*KEGS)
    table.round(
        jobs=((table.hand(ship, "loader"), Job(Task.PACK, ground_by(ship), insisted=True)),)
    )
    table.round()
    assert table.round(grapples=(lift,), dice=[100]).rolls("lifting")[0].difficulty == 76
    assert [(crate.pieces, crate.weight, crate.holder) for crate in crates(table)] == [
        (2, 6, ship),
        (0, 0, None),
    ]


@pytest.mark.parametrize(
    ("kind", "label", "fetched"), [("corvette", "C2D3", True), ("cutter", "C3D2", False)]
)
def test_a_big_crate_is_hauled_aboard_only_through_a_cargo_hatch(kind, label, fetched):
    table, ship = lone(kind, terrain=PLATEAU, cargo=(CRATE,))
    table.place(hand := table.hand(ship, "stoker"), ship, label)
    table.round(jobs=(table.job(hand, "fetch", ship, label),))
    table.round(dice=[100])
    assert (crates(table)[0].holder == ship) == fetched


def test_bringing_it_to_the_haven_wins():
    table, _, lift = tug(CRATE, sides=HOME)
    table.round(grapples=(lift,), dice=[100])
    table.round("forward 3", dice=[100])
    assert table.battle.outcome == Outcome(0, "salvaged")


def test_a_ship_that_founders_drops_it():
    table, ship, lift = tug(CRATE)
    table.round(grapples=(lift,), dice=[100])
    for label in ("C1D2", "C2D2", "C3D2", "C4D2"):
        table.damage(ship, label)
    table.round()
    assert crates(table)[0].loose
