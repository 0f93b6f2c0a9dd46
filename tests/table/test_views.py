"""A side sees a view, without others' secrets."""

import msgspec
import pytest

from game.rules.crewed.components import Condition, Crew, Hull, Laying, Steam, Stores
from game.rules.crewed.crew_events import Injured
from game.rules.crewed.events import Shot, SteamRaised
from game.rules.crewed.orders import TakeTurn
from game.table.battle import Battle
from game.table.components import Agenda, Dice, Pose, Ship
from game.table.events import IllegalOrder, Roll
from game.table.state import Onlooker
from tests.support.tabletop import At, Events, Tabletop, course


@pytest.fixture
def table():
    return Tabletop(At(10, 10), At(16, 10, "north"))


def test_a_side_sees_its_own_secrets_and_only_the_outside_of_an_enemy(table):
    own, enemy = table.ships
    view, theirs = table.battle.view(0), table.get(enemy, Ship)
    assert view.get(own, Steam).pressure == 50
    assert view.get(enemy, Hull) == table.get(enemy, Hull)
    hidden = {enemy, *theirs.rooms, *theirs.crew}
    for kind in (Steam, Condition, Stores, Laying, Crew):
        assert hidden.isdisjoint(view.components[kind])


@pytest.mark.parametrize("viewer", [0, 1, *Onlooker])
def test_nobody_sees_the_dice_or_the_agenda(table, viewer):
    view = table.battle.view(viewer)
    assert not view.components[Dice] and not view.components[Agenda]


def test_the_public_knows_no_ship_and_a_spectator_knows_all(table):
    assert not any(map(table.battle.view(Onlooker.PUBLIC).knows, table.ships))
    assert all(map(table.battle.view(Onlooker.SPECTATOR).knows, table.ships))


def test_allies_share_their_secrets():
    team = {0: {"team": "League"}, 2: {"team": "league"}}
    table = Tabletop(At(10, 10), At(20, 10), At(30, 10), sides=team)
    assert [table.battle.view(0).knows(ship) for ship in table.ships] == [True, False, True]


def test_an_enemy_sees_the_shot_but_not_the_steam_or_the_gunners_skill(table):
    ship, _ = table.ships
    events = table.turn("", table.gun(ship, "C3D1"), dice=[1, 100, 11])
    ours, theirs = (Events(table.battle.view(side).witnessed(events)) for side in (0, 1))
    assert ours.of(SteamRaised) and not theirs.of(SteamRaised)
    assert ours.one(Shot) == theirs.one(Shot)
    assert "Cannoneering" not in theirs.rolls("to hit")[0].modifiers
    assert theirs.of(Injured) and not ours.of(Injured)
    assert all(roll.total == roll.die + sum(roll.modifiers.values()) for roll in theirs.of(Roll))


def test_an_illegal_order_changes_nothing(table):
    digest = table.battle.digest()
    with pytest.raises(IllegalOrder, match="engine power"):
        table.battle.submit(TakeTurn(course("forward 9")))
    assert table.battle.digest() == digest


def test_who_commands_a_ship_is_apart_from_who_owns_it():
    team = {0: {"team": "League"}, 2: {"team": "League"}}
    setup = Tabletop(At(10, 10), At(20, 10), At(30, 10), sides=team, start=False).battle.setup
    *others, ally = setup.scenario.sides
    lent = msgspec.structs.replace(ally.ships[0], commanded_by="side 0")
    sides = (*others, msgspec.structs.replace(ally, ships=(lent,)))
    setup = msgspec.structs.replace(
        setup, scenario=msgspec.structs.replace(setup.scenario, sides=sides)
    )
    table = Tabletop.of(setup)
    table.turn()
    table.turn()
    decision = table.battle.decision
    assert (table.get(decision.ship, Ship).side, decision.side) == (2, 0)


def test_an_entity_that_appears_in_mid_battle_is_recorded_and_restored(table):
    table.world.track_changes()
    smoke = table.world.spawn(Pose(3, 4, 0, 8))
    assert (smoke, Pose(3, 4, 0, 8)) in table.battle.submit(TakeTurn()).changes
    battle = table.battle
    with Battle.restore(battle.ruleset, battle.setup, battle.snapshot()) as restored:
        assert restored.world.get(smoke, Pose) == Pose(3, 4, 0, 8)
        assert restored.world.spawn() == smoke + 1
