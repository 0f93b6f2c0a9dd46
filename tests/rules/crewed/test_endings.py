import pytest

from game.content.scenarios import Endings, Objective
from game.rules.crewed.components import Crew, Standoff
from game.rules.crewed.events import LeftBattle, Shot, StandingOff
from game.table.components import TABLE, Outcome, Ship
from tests.support.tabletop import At, Tabletop

HALF = {"C1D2": 35, "C2D2": 35, "C1D3": 35, "C2D3": 35, "C3D2": 10}


def batter(table, ship, short_by=0):
    for label, damage in HALF.items():
        table.damage(ship, label, damage - short_by * (label == "C3D2"))


@pytest.mark.parametrize(("short_by", "outcome"), [(0, Outcome(0, "foundered")), (1, None)])
def test_a_ship_founders_at_half_but_replies_first(short_by, outcome):
    table = Tabletop(At(10, 10), At(18, 10, "west"))
    victim = table.ships[1]
    batter(table, victim, short_by)
    assert not table.turn().of(LeftBattle)
    assert table.turn("", table.gun(victim, "C3D1")).one(Shot).ship == victim
    assert table.battle.outcome == outcome


def test_both_foundering_is_a_draw():
    table = Tabletop(At(10, 10), At(18, 10))
    for ship in table.ships:
        batter(table, ship)
    table.turn()
    table.turn()
    assert table.battle.outcome == Outcome(None, "foundered")
    assert table.battle.decision is None and table.battle.advance() is None


@pytest.mark.parametrize(("down", "strikes"), [(3, False), (4, True)])
def test_a_ship_strikes_with_half_its_crew_down(down, strikes):
    table = Tabletop(At(10, 10), At(18, 10))
    for hand in table.get(table.ships[0], Ship).crew[-down:]:
        table.world.change(hand, Crew, health=0)
    table.turn()
    table.turn()
    assert table.battle.outcome == (Outcome(1, "struck") if strikes else None)


def test_a_ship_strikes_with_no_way_left_to_fight():
    table = Tabletop(At(10, 10), At(18, 10))
    for gun in ("C1D1", "C3D1", "C4D2"):
        table.damage(table.ships[0], gun)
    table.turn()
    assert "no way left to fight" in table.turn().one(LeftBattle).cause


def test_leaving_the_map_is_withdrawal():
    table = Tabletop(At(2, 10, "west"), At(18, 10))
    table.turn("forward 5")
    assert table.battle.outcome == Outcome(1, "withdrew")


@pytest.mark.parametrize("shots_fired", [False, True])
def test_opening_the_range_beyond_35_after_the_first_shot_is_withdrawal(shots_fired):
    table = Tabletop(At(46, 10), At(10, 10))
    table.world.change(TABLE, Standoff, shots_fired=shots_fired)
    assert bool(table.turn("forward 2").of(LeftBattle)) == shots_fired


def test_giving_ground_for_five_quiet_rounds_is_warned_of_and_then_withdrawal():
    table = Tabletop(At(20, 10), At(10, 10))
    warnings = []
    while not table.battle.outcome:
        table.turn("forward 3")
        warnings += [(w.team, w.rounds_left) for w in table.turn("forward 2").of(StandingOff)]
    assert warnings == [(0, 2), (0, 1)]
    assert (table.world.round, table.battle.outcome) == (5, Outcome(1, "standoff", timeout=True))


@pytest.mark.parametrize(("damage", "winner"), [(1, 1), (0, None)])
def test_at_the_round_limit_more_condition_wins(damage, winner):
    table = Tabletop(At(10, 10), At(18, 10), endings=Endings(round_limit=1))
    table.damage(table.ships[0], "C1D1", damage)
    table.turn()
    table.turn()
    assert table.battle.outcome == Outcome(winner, "round limit", timeout=True)


def test_allied_sides_win_together():
    allies = {0: {"team": "League"}, 2: {"team": "league"}}
    table = Tabletop(At(10, 10), At(18, 10), At(10, 20), sides=allies)
    assert table.world.enemies(table.ships[2]) == [table.ships[1]]
    batter(table, table.ships[1])
    for _ in range(3):
        table.turn()
    assert table.battle.outcome.winner == 0


def test_an_objective_to_defeat_one_ship():
    aim = {0: {"objective": Objective(defeat=("ship 1",))}}
    table = Tabletop(At(10, 10), At(18, 10), At(18, 20, side=1), sides=aim)
    batter(table, table.ships[1])
    for _ in range(3):
        table.turn()
    assert table.battle.outcome == Outcome(0, "objective")


def test_an_objective_to_survive():
    aim = {1: {"objective": Objective(survive=True)}}
    table = Tabletop(At(10, 10), At(18, 10), sides=aim, endings=Endings(round_limit=1))
    table.damage(table.ships[1], "C1D1")
    table.turn()
    table.turn()
    assert table.battle.outcome == Outcome(1, "objective")


@pytest.mark.parametrize(("enemy", "fate"), [((26, 20), None), ((50, 20), "struck")])
def test_a_ship_aground_for_good_strikes_once_no_gun_will_bear(enemy, fate):
    table = Tabletop(At(20, 20, altitude=0), At(*enemy, altitude=1))
    table.damage(ship := table.ships[0], "C1D2")
    table.round()
    assert table.get(ship, Ship).fate == fate


def test_a_ship_that_has_only_landed_does_not_strike():
    table = Tabletop(At(20, 20, altitude=0), At(50, 20, altitude=1))
    table.round()
    assert table.get(table.ships[0], Ship).fate is None
