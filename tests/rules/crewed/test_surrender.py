"""Surrender offered and demanded, and withdrawing upwards."""

import pytest

from game.content.scenarios import Haven, Objective
from game.rules.crewed.components import Crew
from game.rules.crewed.endings import within_hail
from game.rules.crewed.events import Fate, LeftBattle, Moved
from game.rules.crewed.orders import QUARTER, SUMMONS, Consent
from game.rules.crewed.seamanship_events import Refused
from game.table.components import Outcome, Ship
from game.table.events import IllegalOrder
from tests.support.invariants import check_invariants
from tests.support.stories import grappled
from tests.support.tabletop import At, Events, Tabletop


def answer(table, given):
    table.battle.submit(Consent(given))
    return Events(event for beat in table.battle.run() for event in beat.events)


@pytest.mark.parametrize("accepted", [True, False])
def test_an_offer_is_put_to_the_nearest_enemy_before_anything_else(accepted):
    table = Tabletop(At(10, 10), At(40, 10), At(18, 10))
    ship, _, nearest = table.ships
    table.turn("forward 2", surrender=True)
    assert (table.battle.decision.kind, table.battle.decision.ship) == (QUARTER, nearest)
    events = answer(table, accepted)
    assert table.get(ship, Ship).fate == (Fate.STRUCK if accepted else None)
    assert bool(events.of(Moved)) is bool(events.of(Refused)) is not accepted


@pytest.mark.parametrize("yields", [True, False])
def test_a_demand_is_put_to_a_ship_within_hail(yields):
    table = Tabletop(At(10, 10), At(22, 10))
    table.turn(summons=table.ships[1])
    assert (table.battle.decision.kind, table.battle.decision.side) == (SUMMONS, 1)
    answer(table, yields)
    assert table.battle.outcome == (Outcome(0, "surrendered") if yields else None)


def test_she_cannot_be_hailed_from_afar_or_twice_in_a_round():
    table = Tabletop(At(10, 6, side=0), At(10, 10, side=0), At(7, 10, side=0), At(21, 10, side=1))
    _, second, far, enemy = table.ships
    assert [within_hail(table.world, ship) for ship in (second, far)] == [[enemy], []]
    table.turn(summons=enemy)
    answer(table, False)
    with pytest.raises(IllegalOrder, match="once in a round"):
        table.turn(summons=enemy)


@pytest.mark.parametrize(
    ("words", "below", "allowed"), [("ascend 1", 10, True), ("", 9, False), ("ascend 1", 11, False)]
)
def test_at_altitude_20_and_10_above_every_enemy_she_may_withdraw(words, below, allowed):
    table = Tabletop(At(10, 10, altitude=19), At(20, 10, altitude=below))
    if allowed:
        assert table.turn(words, withdraw=True, dice=[50]).one(LeftBattle).fate is Fate.WITHDREW
    else:
        with pytest.raises(IllegalOrder, match="altitude 20"):
            table.turn(words, withdraw=True)


@pytest.mark.parametrize(("enough", "over"), [(1, True), (0, False)])
def test_an_objective_can_ask_for_only_some_of_its_ships(enough, over):
    aim = Objective(escape=("Ship 0", "Ship 1"), haven=Haven(10, 10), enough=enough)
    ships = At(10, 10, side=0), At(20, 20, side=0), At(30, 30, side=1)
    table = Tabletop(*ships, sides={0: {"objective": aim}})
    table.turn()
    assert table.battle.outcome == (Outcome(0, "escaped") if over else None)


@pytest.mark.parametrize(("quarry", "at_once"), [("Ship 0", True), ("Ship 1", False)])
def test_an_escape_ends_the_round_unless_the_enemy_could_still_win(quarry, at_once):
    aims = Objective(escape=("Ship 0",), haven=Haven(10, 10)), Objective(defeat=(quarry,))
    ships = At(10, 10, side=0), At(20, 20, side=0), At(30, 30, side=1)
    table = Tabletop(*ships, sides={n: {"objective": aim} for n, aim in enumerate(aims)})
    table.turn()
    assert (table.battle.outcome is not None) is at_once
    if not at_once:
        table.turn(), table.turn()
    assert table.battle.outcome == Outcome(0, "escaped")


def test_boarders_go_home_from_a_ship_that_surrenders():
    table, raider, packet = grappled("packet", At(30, 30, side=1))
    table.place(marine := table.hand(raider, "marine"), packet, "C2D3")
    table.turn(summons=packet)
    answer(table, True)
    assert (table.get(marine, Crew).spot.ship, table.health(marine)) == (raider, 20)
    check_invariants(table.world)
