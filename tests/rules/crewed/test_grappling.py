import pytest

from game.content.deck_plan import Via
from game.content.ships import Skill
from game.rules.crewed.components import (
    Crew,
    Position,
    Stores,
    Tethers,
)
from game.rules.crewed.crew_events import (
    Walked,
)
from game.rules.crewed.events import (
    Grappled,
    HeldFire,
    LineParted,
    Parting,
    Reason,
    StillHeld,
)
from game.rules.crewed.flight import budget
from game.rules.crewed.orders import CONSENT, Consent, TakeTurn
from game.rules.crewed.tethers import breaking_check, grappling_chance
from game.table.components import TABLE, Pose, Ship
from game.table.events import IllegalOrder
from tests.support.stories import alongside, grappled
from tests.support.tabletop import At, Tabletop, ground


def lines(table):
    return table.get(TABLE, Tethers).lines


@pytest.mark.parametrize(
    ("aim", "dice", "holds"),
    [("C3D2", [75], "C3D2"), ("C3D2", [74, 3], "C2D1"), ("C4D2", [74, 1], None)],
)
def test_an_unwilling_ship_is_grappled_like_a_called_shot(aim, dice, holds):
    table, raider, packet = alongside()
    order = table.grapple(raider, "C3D2", "starboard", packet, aim)
    assert table.turn(grapples=(order,), dice=dice).one(Grappled).at == (
        holds and table.index(packet, holds)
    )
    assert len(lines(table)) == bool(holds)


def test_the_odds_allow_for_straying_off_the_edge():
    table, raider, packet = alongside()
    chances = [
        grappling_chance(table.world, table.grapple(raider, "C3D2", "starboard", packet, at))
        for at in ("C3D2", "C4D2")
    ]
    assert chances == [1, pytest.approx(0.26 + 0.74 * 2 / 4)]


@pytest.mark.parametrize(
    ("words", "label", "arc", "reason"),
    [
        ("slide left 2", "C3D2", "starboard", Reason.NOT_ADJACENT),
        ("", "C3D2", "port", Reason.OUT_OF_ARC),
        ("", "C5D2", "front", Reason.OUT_OF_ARC),
    ],
)
def test_it_needs_an_adjacent_ship_in_its_arc_after_the_move(words, label, arc, reason):
    table, raider, packet = alongside()
    events = table.turn(words, grapples=(table.grapple(raider, label, arc, packet),), dice=[100])
    assert events.one(HeldFire).reason is reason


def test_a_friend_is_grappled_with_no_roll_and_entered_by_a_hatch():
    table = Tabletop(
        At(10, 10, kind="raider", side=0), At(10, 11.8, kind="packet", side=0), At(40, 40)
    )
    raider, friend, _ = table.ships
    marine = table.hand(raider, "marine")
    order = table.grapple(raider, "C3D2", "starboard", friend, "C4D3")
    events = table.round(grapples=(order,), jobs=(table.job(marine, "stay", friend, "C4D3"),))
    assert not events.rolls("grappling") + events.rolls("crossing")
    assert table.get(marine, Crew).spot == table.spot(friend, "C4D3")
    table.round(cast_off=(order.grapple,))
    assert marine in table.get(friend, Ship).crew


@pytest.mark.parametrize("given", [True, False])
def test_an_ally_under_another_commander_is_asked(given):
    team = {0: {"team": "League"}, 1: {"team": "League"}}
    table, raider, ally = alongside("packet", At(40, 40), sides=team)
    table.battle.submit(
        TakeTurn(grapples=(table.grapple(raider, "C3D2", "starboard", ally, "C3D2"),))
    )
    list(table.battle.run())
    assert (table.battle.decision.kind, table.battle.decision.side) == (CONSENT, 1)
    events = table.turn(order=Consent(given))
    assert events.one(Grappled).friendly == given != bool(events.rolls("grappling"))


def test_shells_are_passed_to_a_friend_who_has_none():
    table = Tabletop(
        At(10, 10, kind="frigate", side=0), At(10, 11.8, kind="cutter", side=0), At(40, 40)
    )
    frigate, cutter, _ = table.ships
    table.train(frigate, Skill.STRENGTH, 60)
    table.world.put(table.room(cutter, "C4D2"), Stores(0))
    table.world.put(rack := table.room(cutter, "C3D1"), Stores(0))
    table.round(grapples=(table.grapple(frigate, "C5D3", "starboard", cutter, "C3D2"),))
    for _ in range(3):
        table.round(order=table.drafted().order, dice=[100] * 4)
    assert table.get(rack, Stores).left > 0


def test_a_line_costs_steam_every_turn():
    table, raider, _ = grappled()
    assert budget(table.world, raider).steam == 55 + 96 - 55 - 5


@pytest.mark.parametrize(
    ("mishap", "why"),
    [
        (lambda table, ship: table.damage(ship, "C1D2"), Parting.TORN),
        (lambda table, ship: table.damage(ship, "C3D2"), Parting.UNTENDED),
    ],
)
def test_a_stall_or_a_wrecked_grapple_lets_go(mishap, why):
    table, raider, _ = grappled()
    mishap(table, raider)
    assert table.turn().one(LineParted).why is why and not lines(table)


@pytest.mark.parametrize(("die", "where"), [(5, "C3D2 port"), (4, "C3D2")])
def test_crossing_to_an_enemy_is_agility_against_30_and_ends_on_her_side(die, where):
    table, raider, packet = grappled()
    marine = table.hand(raider, "marine")
    table.turn(jobs=(table.job(marine, "stay", packet, "C3D2", "port"),), dice=[die, 4])
    assert table.where(marine) == where


def test_a_destroyed_bulkhead_lets_the_crosser_straight_in():
    table, raider, packet = grappled()
    table.breach(packet, "C3D2", "port")
    marine = table.hand(raider, "marine")
    walk = table.turn(jobs=(table.job(marine, "stay", packet, "C3D2"),), dice=[50]).one(Walked)
    assert (walk.via, walk.end) == (Via.GRAPPLE, table.spot(packet, "C3D2"))


def test_the_stronger_engines_move_both_ships_and_pay_for_both():
    table, _, packet = grappled()
    with pytest.raises(IllegalOrder, match="48 engine power"):
        table.turn("forward 4")
    drafted = table.drafted("forward 1, left 45, forward 1")
    table.turn(order=drafted.order, dice=[100] * 9)
    assert table.pose(packet) == (12.98, 10.57, 1, 8)
    assert drafted.track.tows[-1][0].pose == table.get(packet, Pose)
    with pytest.raises(IllegalOrder, match="made fast"):
        table.turn("forward 1")


def test_with_equal_engines_neither_moves():
    table, raider, other = grappled("raider")
    assert budget(table.world, raider).towing.held and budget(table.world, other).towing.held


def test_a_tow_that_would_foul_is_left_behind_unharmed():
    table, raider, packet = grappled(terrain=ground((13, 11, 15, 14, 12)))
    assert table.drafted("forward 3").track.fouled
    assert table.turn("forward 3", dice=[100]).one(LineParted).why is Parting.TORN
    assert (table.pose(raider)[0], table.pose(packet)[0], table.lost(packet)) == (13, 11, 0)


@pytest.mark.parametrize(("grapples", "free"), [(1, True), (2, False)])
def test_piloting_25_bulk_100_and_a_die_of_30_against_grapples_of_power_140(grapples, free):
    table = Tabletop(
        At(10, 10, "north-east", kind="raider", changes={"bulk": 65}), At(12.2, 10, "north")
    )
    raider, corvette = table.ships
    both = [
        table.grapple(raider, "C3D2", "starboard", corvette, "C3D2"),
        table.grapple(raider, "C5D2", "front", corvette, "C3D2"),
    ]
    table.turn(grapples=tuple(both[:grapples]))
    assert breaking_check(table.world, corvette).difficulty == 140 * grapples
    events = table.turn(break_free=True, dice=[30])
    assert (not lines(table), bool(events.of(StillHeld))) == (free, not free)


def test_overcharging_a_grapple_raises_its_power():
    table, raider, packet = grappled()
    hand = table.get(table.room(raider, "C3D2"), Position).holder
    table.turn(jobs=(table.job(hand, "overcharge", raider, "C3D2"),), dice=[100])
    assert breaking_check(table.world, packet).difficulty == 195 * 130 // 100
