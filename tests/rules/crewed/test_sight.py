"""Cloud hides a ship, and nothing that her enemy receives tells where she is."""

from random import Random

import pytest

from game.ai import LEVELS, PLAYERS
from game.ai.thought import conclusion
from game.match.crewed.narration import narrate
from game.match.files import open_record
from game.rules.crewed import events as e
from game.table.components import Pose
from game.table.events import LostSight, Sighted
from game.table.state import Onlooker, View, flattened
from tests.support.battles import begin
from tests.support.skies import bank, sky
from tests.support.tabletop import At, Events, Tabletop

WALL = sky(bank(30, 20, radius=6))


@pytest.mark.parametrize(
    ("there", "hidden"),
    [
        (At(30, 20), True),
        (At(40, 20), True),
        (At(40, 20, altitude=18), False),
        (At(20, 34), False),
        (At(24.5, 20), False),
    ],
    ids=["in it", "behind it", "over it", "clear of it", "in it, but at range 2"],
)
def test_who_is_hidden(there, hidden):
    table = Tabletop(At(20, 20), there, terrain=WALL)
    own, other = table.ships
    assert (other in table.battle.view(0).hidden, own in table.battle.view(1).hidden) == (
        hidden,
    ) * 2
    assert not table.battle.view(Onlooker.SPECTATOR).hidden


def test_no_gun_fires_through_it():
    table = Tabletop(At(22, 20), At(30, 20), terrain=WALL)
    events = table.turn("", table.gun(table.ships[0], "C3D1"))
    assert not events.of(e.Shot) and events.of(e.HeldFire)


def test_what_one_ship_sees_her_friends_do():
    table = Tabletop(At(20, 20, side=0), At(40, 34, side=0), At(40, 20, side=1), terrain=WALL)
    assert not table.battle.view(0).hidden


def slipping_away():
    """The first ship flies into the cloud, and the second watches her go."""
    table = Tabletop(At(22.5, 20), At(10, 20), terrain=WALL)
    return table, table.round("forward 4", dice=[100])


def test_she_leaves_a_marker_where_she_was_last_seen():
    table, events = slipping_away()
    ship, view = table.ships[0], table.battle.view(1)
    assert (view.get(ship, Pose).x, view.hidden, table.pose(ship)[0]) == (24.5, {ship: 1}, 26.5)
    seen = Events(view.witnessed(events))
    assert [move.end.x for move in seen.of(e.Moved)] == [23.5, 24.5]
    assert seen.one(LostSight).ship == ship


def test_coming_out_she_is_sighted():
    table, _ = slipping_away()
    events = table.turn("ascend 2", dice=[100])
    view = table.battle.view(1)
    assert Events(view.witnessed(events)).one(Sighted).ship == table.ships[0]
    assert view.get(table.ships[0], Pose) == table.get(table.ships[0], Pose)


def received(words, viewer):
    table, _ = slipping_away()
    table.damage(table.ships[0], "C3D1", len(words))
    events = table.turn(words, dice=[100])
    view = table.battle.view(viewer)
    told = view.witnessed(events + table.between)
    orders = []
    for level in LEVELS if viewer == 1 else ():
        thinking = PLAYERS["crewed"][level](view, table.battle.decision, Random(1))
        orders.append(conclusion(thinking))
    return flattened(view.components), told, list(narrate(view, told)), orders


@pytest.mark.parametrize("viewer", [1, Onlooker.PUBLIC])
def test_her_position_changes_nothing_that_her_enemy_or_the_room_receives(viewer):
    assert received("forward 4", viewer) == received("left 45, forward 2, ascend 1", viewer)


def test_though_it_does_for_her_own_side():
    assert received("forward 4", 0)[0] != received("forward 3", 0)[0]


def test_a_save_remembers_who_saw_what(tmp_path):
    with begin("storm", "captain", 3) as match:
        while not (match.battle.world.round > 1 and match.battle.view(0).hidden):
            assert match.step()
        before = match.battle.view(0)
    (path := tmp_path / "storm.brass").write_bytes(match.record.to_bytes())
    record = open_record(path)
    after = View(record.header.setup, record.latest, 0)
    assert (after.hidden, flattened(after.components)) == (
        before.hidden,
        flattened(before.components),
    )
