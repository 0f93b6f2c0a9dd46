import pytest
from msgspec.structs import replace

from game.rules.crewed.components import (
    Crew,
    Duty,
    Pilot,
)
from game.rules.crewed.crew_events import (
    HandledShells,
    Sabotaged,
    TookPosition,
)
from game.rules.crewed.events import (
    Shot,
)
from game.rules.crewed.jobs import Party, Priority, Task
from game.rules.crewed.orders import Standing, Wishes
from game.rules.crewed.quartermaster import all_to_stations
from game.table.components import Ship
from tests.support.stories import alongside, grappled, lone
from tests.support.tabletop import At, Events, Tabletop


def tasks(table, **options):
    """Who is to do what, but for those at their stations. None is lent to the guns."""
    standing = replace(options.pop("standing", Standing()), lend_hands=False)
    jobs = table.drafted(standing=standing, **options).jobs
    return {
        (table.get(hand, Crew).trade.value, job.task.value)
        for hand, job in jobs.items()
        if job.task is not Task.MAN or job.spot.room != table.get(hand, Duty).station
    }


def test_with_nothing_to_do_everyone_keeps_their_station():
    table, _ = lone()
    assert not tasks(table) and not table.drafted(standing=Standing(lend_hands=False)).order.jobs


def test_a_player_who_gives_no_orders_has_guns_fired_fires_fought_and_racks_refilled():
    table = Tabletop(At(10, 10), At(16, 10, kind="dreadnought"))
    ship, events = table.ships[0], Events()
    table.ignite(ship, "C3D2", 50)
    table.afflict(ship, "C2D2", "Steam leak")
    for _ in range(6):
        events += table.round(order=table.drafted().order, dice=[60] * 12)
    assert len(events.of(Shot)) == 6
    assert not table.fire(ship, "C3D2") and not table.trouble(ship, "C2D2")
    assert sum(e.shells for e in events.of(HandledShells) if e.shells > 0) >= 3


def test_someone_takes_over_an_empty_helm():
    table, ship = lone()
    table.hurt(table.hand(ship, "pilot")), table.hurt(table.hand(ship, "commander"))
    assert not table.get(ship, Pilot).at_helm
    assert table.round(order=table.drafted().order).of(TookPosition)
    assert table.get(ship, Pilot).at_helm


def test_someone_next_door_takes_over_an_empty_gun_and_fires_it_that_turn():
    table = Tabletop(At(10, 10), At(16, 10))
    ship = table.ships[0]
    table.hurt(table.hand(ship, "gunner", 1))
    assert table.turn(order=table.drafted().order).one(Shot).room == table.index(ship, "C3D1")


def test_priorities_decide_whether_a_gunner_leaves_the_gun_for_a_fire():
    table, ship = lone("cutter")
    for label in ("C1D2", "C2D2", "C3D2"):
        table.ignite(ship, label, 70)
    fires_first = (Priority.FIRES, *(p for p in Priority if p is not Priority.FIRES))
    assert ("gunner", "fight fire") not in tasks(table)
    assert ("gunner", "fight fire") in tasks(table, standing=Standing(priorities=fires_first))


def test_an_order_stands_until_it_is_done_or_released():
    table, ship = lone()
    stoker = table.hand(ship, "stoker")
    table.round(jobs=(table.job(stoker, "stay", ship, "C5D2"),))
    table.ignite(ship, "C3D2", 50)
    assert ("stoker", "stay") in tasks(table)
    assert ("stoker", "fight fire") in tasks(table, orders={stoker: None})


def test_all_to_stations_lasts_until_they_get_there():
    table, ship = lone()
    table.ignite(ship, "C3D2", 40)
    assert not tasks(table, orders=all_to_stations(table.world, ship))
    table.round(order=table.drafted(orders=all_to_stations(table.world, ship)).order)
    assert [task for _, task in tasks(table)] == ["fight fire"]


def test_an_engine_is_overcharged_unasked_only_to_avert_a_stall():
    table, ship = lone()
    table.damage(ship, "C2D2")
    assert tasks(table) == {("engineer", "overcharge")}
    assert not tasks(table, standing=Standing(overcharge=False))


@pytest.mark.parametrize(
    ("party", "count"), [(Party.NOBODY, 0), (Party.MARINES, 7), (Party.EVERYONE, 13)]
)
def test_who_boards(party, count):
    table, *_ = grappled()
    jobs = table.drafted(standing=Standing(party=party)).jobs.values()
    assert sum(job.task is Task.CAPTURE for job in jobs) == count


def test_boarders_are_repelled_and_gunners_spare_a_ship_with_friends_aboard():
    table, raider, packet = alongside()
    table.place(table.hand(raider, "marine"), packet, "C2D2")
    assert not table.drafted().order.guns
    table.turn()
    assert ("marine", "repel") in tasks(table)


@pytest.mark.parametrize("story", [alongside, grappled])
def test_gunners_do_not_shell_a_ship_that_their_marines_are_about_to_cross_to(story):
    table, raider, packet = story()
    wishes = ((table.room(raider, "C3D2"), Wishes(target=packet)),)
    assert not table.drafted(standing=Standing(wishes=wishes)).order.guns
    assert table.drafted(standing=Standing(party=Party.NOBODY, wishes=wishes)).order.guns


def test_nobody_is_sent_over_a_line_that_is_being_cast_off():
    table, raider, _ = grappled()
    assert not tasks(
        table, standing=Standing(wishes=((table.room(raider, "C3D2"), Wishes(hold=True)),))
    )


def test_a_pilot_who_is_held_fast_tries_to_break_free_unasked():
    table, *_ = grappled()
    table.turn()
    assert table.drafted().order.break_free and not table.drafted(break_free=False).order.break_free


@pytest.mark.parametrize(("across", "saboteurs"), [(2, 0), (4, 0), (5, 1), (7, 1)])
def test_a_big_party_spares_a_hand_for_sabotage(across, saboteurs):
    table, raider, corvette = grappled("corvette")
    for nth in range(across):
        table.place(table.hand(raider, "marine", nth), corvette, "C3D2")
    jobs = table.drafted().jobs.values()
    assert sum(job.task is Task.SABOTAGE for job in jobs) == saboteurs


def test_a_boarder_with_no_help_coming_wrecks_the_nearest_engine_unasked():
    table, raider, corvette = alongside("corvette")
    table.place(marine := table.hand(raider, "marine"), corvette, "C2D2")
    for hand in table.get(corvette, Ship).crew:
        table.place(hand, corvette, "C2D1")
    table.turn(order=table.drafted(standing=Standing(party=Party.NOBODY)).order)
    blows = table.turn(dice=[100]).of(Sabotaged)
    assert (blows[0].hand, blows[0].room) == (marine, table.index(corvette, "C2D2"))
    assert table.lost(corvette) > 0
