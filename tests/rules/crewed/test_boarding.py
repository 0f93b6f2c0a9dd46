import pytest

from game.content.scenarios import Haven, Objective
from game.rules.crewed.components import (
    Condition,
    Crew,
    Duty,
    Visitors,
)
from game.rules.crewed.crew_events import (
    Fought,
    Sabotaged,
    TriedHatch,
)
from game.rules.crewed.events import (
    BridgeSeized,
    Captured,
    Moved,
)
from game.rules.crewed.jobs import Job, Task
from game.rules.crewed.orders import TakeTurn
from game.table.components import Outcome, Ship
from tests.support.stories import alongside, grappled, lone
from tests.support.tabletop import At, Events


def aboard(label, marines=1, *others, **options):
    """Marines inside the packet. It is her turn, which is when they act."""
    table, raider, packet = alongside("packet", *others, **options)
    party = [table.hand(raider, "marine", n) for n in range(marines)]
    table.turn()
    for marine in party:
        table.place(marine, packet, label)
    return table, raider, packet, party


def clear_the_bridge(table, packet):
    for trade in ("commander", "pilot"):
        table.place(table.hand(packet, trade), packet, "C4D3")


@pytest.mark.parametrize(
    ("dice", "healths"), [([80, 30], (20, 13)), ([30, 80], (13, 20)), ([50, 50], (20, 18))]
)
def test_melee_is_opposed_fighting_and_the_loser_takes_3_and_a_tenth_of_the_margin(dice, healths):
    table, _, packet, (marine,) = aboard("C3D3")
    loader = table.hand(packet, "loader")
    table.dice(*dice)
    table.battle.submit(TakeTurn())
    next(beat for beat in table.battle.run() if Events(beat.events).of(Fought))
    assert (table.health(loader), table.health(marine)) == healths


def test_boarders_act_in_the_turn_of_the_ship_they_are_aboard_but_only_twice_a_round():
    table, raider, packet = grappled()
    table.breach(packet, "C3D2", "port")
    marine = table.hand(raider, "marine")
    table.turn(jobs=(table.job(marine, "capture", packet, "C2D1"),), dice=[50])
    assert table.get(marine, Duty).spent == 2
    assert not [fight for fight in table.turn().of(Fought) if fight.hand == marine]
    assert not table.turn().of(Fought)
    assert len([fight for fight in table.turn().of(Fought) if fight.hand == marine]) == 2


@pytest.mark.parametrize(("die", "opened"), [(45, True), (44, False)])
def test_boarders_must_force_a_shut_hatch(die, opened):
    table, _, packet, (marine,) = aboard("C4D3")
    table.place(marine, packet, "C4D3", "port")
    table.world.change(marine, Duty, job=Job(Task.STAY, table.spot(packet, "C4D3")))
    assert table.turn(dice=[die]).of(TriedHatch)[0].opened == opened


def test_sabotage_wrecks_machinery_through_no_armor():
    table, _, packet, (marine,) = aboard("C2D2")
    table.world.change(marine, Duty, job=Job(Task.SABOTAGE, table.spot(packet, "C2D2")))
    events = table.turn(dice=[55, 1, 24])
    assert [event.damage for event in events.of(Sabotaged)] == [7, 0]
    assert table.condition(packet, "C2D2") == 33 and events.rolls("malfunction")


def test_boarders_see_only_where_they_stand_and_are_seen_by_the_defenders():
    table, _, packet, (marine,) = aboard("C3D3")
    ours, theirs = table.battle.view(0), table.battle.view(1)
    assert theirs.find(marine, Crew) and not theirs.find(marine, Duty)
    assert ours.find(table.hand(packet, "loader"), Crew) and ours.find(
        table.room(packet, "C3D3"), Condition
    )
    assert not ours.find(table.hand(packet, "pilot"), Crew)
    assert not ours.find(table.room(packet, "C2D1"), Condition)


def test_holding_the_bridge_unopposed_for_a_round_captures_the_ship():
    table, raider, packet, party = aboard("C2D1", 2, At(40, 40, side=1))
    clear_the_bridge(table, packet)
    table.turn()
    assert table.turn().one(BridgeSeized).side == 0 and table.get(packet, Ship).side == 1
    table.turn(), table.turn(), table.turn()
    vessel = table.get(packet, Ship)
    assert (vessel.side, vessel.commander, vessel.taken_from, vessel.crew) == (
        0,
        0,
        1,
        tuple(party),
    )
    assert set(party).isdisjoint(table.get(raider, Ship).crew)
    assert table.battle.view(0).knows(packet) and not table.battle.view(1).knows(packet)
    while table.battle.decision.ship != packet:
        table.turn()
    assert table.battle.decision.side == 0 and table.turn("forward 2", dice=[100]).of(Moved)


def test_a_defender_who_gets_back_in_starts_the_count_again():
    table, _, packet, _ = aboard("C2D1")
    clear_the_bridge(table, packet)
    table.round()
    table.place(pilot := table.hand(packet, "pilot"), packet, "C2D1")
    table.hurt(pilot)
    table.round()
    assert (table.get(packet, Visitors).seized_by, table.get(packet, Ship).side) == (0, 1)


@pytest.mark.parametrize(("harm", "ending"), [(0, "captured"), (99, "struck")])
def test_a_ship_with_half_her_crew_down_strikes_to_any_boarder_still_standing(harm, ending):
    table, _, packet, (marine,) = aboard("C4D3")
    for hand in table.get(packet, Ship).crew[:5]:
        table.hurt(hand)
    table.hurt(marine, harm)
    assert [e.cause for e in table.turn().of(Captured)] == ["half her crew are down"] * (not harm)
    assert table.battle.outcome == Outcome(0, ending)


def test_sinking_the_prize_wins_for_nobody_and_takes_the_boarders_down_with_her():
    wanted = {0: {"objective": Objective(capture=("Ship 1",))}}
    table, _, packet, (marine,) = aboard("C4D3", sides=wanted)
    for label in ("C1D2", "C2D2", "C2D3", "C2D1"):
        table.damage(packet, label)
    table.turn()
    assert (table.battle.outcome, table.where(marine)) == (Outcome(None, "prize sunk"), "gone")


def test_reaching_the_haven_is_an_escape():
    table, _ = lone(sides={0: {"objective": Objective(escape=("Ship 0",), haven=Haven(15, 10))}})
    table.turn("forward 2", dice=[100])
    assert table.battle.outcome == Outcome(0, "escaped")
