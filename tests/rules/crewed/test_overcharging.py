import pytest

from game.rules.crewed.components import (
    Pilot,
    Steam,
    Stores,
)
from game.rules.crewed.crew_events import (
    Idle,
    Idled,
    Overcharged,
)
from game.rules.crewed.events import (
    CourseCut,
    Misfired,
    Reason,
    Shot,
    Stalled,
    Vented,
)
from game.rules.crewed.forecast import forecast
from game.rules.crewed.orders import Standing
from game.rules.crewed.quartermaster import overcharging_engines
from game.rules.crewed.shots import shot_odds
from tests.support.stories import lone
from tests.support.tabletop import At, Tabletop


def overcharged(label, trade, *dice, words=""):
    table, ship = lone()
    table.place(hand := table.hand(ship, trade), ship, label)
    return (
        table,
        ship,
        table.round(words, jobs=(table.job(hand, "overcharge", ship, label),), dice=dice),
    )


@pytest.mark.parametrize(
    ("total", "gain", "trouble"),
    [(35, 0, ("Steam leak", 30)), (36, 0, None), (71, 15, None), (111, 30, None)],
)
def test_the_engine_table_and_only_one_try_a_round(total, gain, trouble):
    table, ship, events = overcharged("C2D2", "engineer", total - 25)
    assert (events.one(Overcharged).gain, table.trouble(ship, "C2D2")) == (gain, trouble)


def test_a_position_grants_its_holder_a_skill():
    _, _, events = overcharged("C1D2", "engineer", 50)
    assert events.rolls("overcharge")[0].modifiers == {"Mechanical": 25, "Position": 5}
    table, frigate = lone("frigate")
    assert table.get(frigate, Pilot).airmanship == 30


@pytest.mark.parametrize(("die", "x"), [(46, 17), (45, 16)])
def test_a_course_may_count_on_an_overcharge_and_is_cut_short_without_it(die, x):
    table, ship, events = overcharged("C2D2", "engineer", die, 100, words="forward 7")
    assert table.pose(ship)[0] == x
    assert [cut.reason for cut in events.of(CourseCut)] == [Reason.NO_POWER] * (x == 16)


def test_the_forecast_gives_that_chance():
    table, ship = lone()
    drafted = table.drafted("forward 7", orders=overcharging_engines(table.world, ship))
    assert forecast(ship, drafted).powered == pytest.approx(0.60)


def test_it_lasts_to_pay_the_next_lift_and_no_longer():
    table, ship, _ = overcharged("C2D2", "engineer", 100)
    table.damage(ship, "C1D2")
    assert not table.round().of(Stalled)
    assert table.round().of(Stalled)


def test_a_tank_gains_pressure():
    table, ship, _ = overcharged("C3D2", "loader", 100)
    assert table.get(ship, Steam).pressure == 56


def test_by_standing_order_a_spare_hand_forces_a_tank_that_has_room():
    table, ship = lone()
    forcing = Standing(force_tanks=True)

    def tasks(standing):
        return [job.task for job in table.drafted(standing=standing).jobs.values()]

    assert "overcharge" not in tasks(forcing)
    table.world.put(ship, Steam(0))
    assert tasks(forcing).count("overcharge") == 1 and "overcharge" not in tasks(Standing())
    for _ in range(2):
        table.world.put(ship, Steam(0))
        table.round(order=table.drafted(standing=forcing).order, dice=[100])
    assert table.get(ship, Steam).pressure == 32 + 6


def test_only_the_holder_of_the_position_can_do_it():
    table, ship = lone()
    table.place(hand := table.hand(ship, "loader"), ship, "C1D2")
    events = table.turn(jobs=(table.job(hand, "overcharge", ship, "C1D2"),))
    assert events.one(Idled).why is Idle.NOT_HOLDER


def cannon(*dice, x=16):
    table = Tabletop(At(10, 10), At(x, 10))
    ship, target = table.ships
    table.evades(target, 0)
    return (
        table,
        ship,
        table.turn("", table.gun(ship, "C3D1", within=30, overcharge=True), dice=dice),
    )


@pytest.mark.parametrize(("total", "rating"), [(51, 18), (101, 20)])
def test_an_overcharged_cannon_takes_no_extra_action_and_hits_harder(total, rating):
    shot = cannon(total - 25, 100)[2].one(Shot)
    assert (shot.rating, shot.damage) == (rating, rating)


@pytest.mark.parametrize(("total", "trouble"), [(30, ("Jammed breech", 60)), (50, None)])
def test_a_failure_spends_the_steam_but_not_the_shell(total, trouble):
    table, ship, events = cannon(total - 25)
    assert events.of(Misfired) and not events.of(Shot)
    assert table.trouble(ship, "C3D1") == trouble
    assert table.get(table.room(ship, "C3D1"), Stores).left == 8
    assert events.one(Vented).steam == 32 - 9


@pytest.mark.parametrize(("spaces", "damage"), [(17, [1]), (18, [])])
def test_the_overcharged_damage_is_also_its_reach(spaces, damage):
    events = cannon(26, 70, x=12.4 + spaces)[2]
    assert [shot.damage for shot in events.of(Shot)] == damage


def test_its_odds_allow_for_the_failures():
    table = Tabletop(At(10, 10), At(16, 10))
    ship, target = table.ships
    plain, charged = (
        shot_odds(table.world, table.attack(ship, "C3D1", target), None, o) for o in (False, True)
    )
    assert charged.chance == pytest.approx(plain.chance * 0.75)
    assert (charged.least, charged.most) == (plain.least + 2, plain.most + 4)
