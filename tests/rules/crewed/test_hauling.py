from game.rules.crewed.components import Stores
from game.rules.crewed.crew_events import Faltered, Healed, Idle, Idled
from tests.support.stories import lone


def hauling(shells, *dice):
    table, ship = lone()
    table.world.put(table.room(ship, "C4D2"), Stores(0))
    job = table.job(table.hand(ship, "loader"), "haul shells", ship, "C4D2", subject=shells)
    return table, ship, table.round(jobs=(job,), dice=dice)


def test_a_damage_16_shell_is_size_8_and_several_add_up():
    assert [hauling(n, 100)[2].rolls("hauling")[0].difficulty for n in (1, 5)] == [8, 40]


def test_shells_go_from_the_magazine_to_the_rack():
    table, ship, _ = hauling(5, 15)
    assert [table.get(table.room(ship, label), Stores).left for label in ("C5D2", "C4D2")] == [
        43,
        5,
    ]


def test_failing_wastes_the_action():
    table, ship, events = hauling(5, 14, 14)
    assert len(events.of(Faltered)) == 2 and table.where(table.hand(ship, "loader")) == "C5D2"


def test_a_jammed_hoist_gives_no_shells():
    table, ship = lone()
    table.world.put(table.room(ship, "C4D2"), Stores(0))
    table.afflict(ship, "C5D2", "Jammed hoist")
    job = table.job(table.hand(ship, "loader"), "haul shells", ship, "C4D2", subject=2)
    assert table.turn(jobs=(job,)).one(Idled).why is Idle.NO_SHELLS


def test_a_person_is_size_20_and_the_sick_bay_revives_them():
    table, ship = lone("frigate")
    casualty, bearer = table.hand(ship, "stoker", 1), table.hand(ship, "stoker")
    table.hurt(casualty)
    events = table.round(jobs=(table.job(bearer, "rescue", ship, "C1D3", subject=casualty),))
    assert events.rolls("hauling")[0].difficulty == 20
    table.round()
    assert (table.where(casualty), table.health(casualty)) == ("C1D3", 0)
    assert table.round().one(Healed).revived and table.health(casualty) == 6


def test_a_wrecked_sick_bay_heals_nobody():
    table, ship = lone("frigate")
    table.place(hand := table.hand(ship, "loader"), ship, "C1D3")
    table.hurt(hand, 10)
    table.damage(ship, "C1D3")
    assert not table.round().of(Healed)
