"""The cadet uses what there is aboard."""

from collections import Counter

import pytest

from game.ai.crewed.appraisal import nearest_enemies
from game.content.scenarios import Objective
from game.match.match import Match
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.components import Stores
from tests.support.battles import events_of, fought
from tests.support.tabletop import At, Tabletop


@pytest.mark.parametrize(
    ("name", "ending", "deeds"),
    [
        ("boarding", "captured", (e.Grappled, e.StillHeld, c.Fought, c.Overcharged, c.Healed)),
        ("salvage", "salvaged", (e.CargoHandled, c.TriedHatch, c.FoughtFire, c.Repaired)),
    ],
)
def test_it_pursues_the_objective_and_either_side_can_win(name, ending, deeds):
    records = [fought(name, seed=seed) for seed in range(14)]
    outcomes = [events_of(record, e.BattleEnded)[0].outcome for record in records]
    assert {0, 1} <= {outcome.winner for outcome in outcomes}
    assert Counter(outcome.ending for outcome in outcomes)[ending] >= 3
    assert all(any(events_of(record, deed) for record in records) for deed in deeds)


def test_it_comes_alongside_a_friend_who_is_out_of_shells_and_then_casts_off():
    ships = (
        At(10, 10, kind="frigate", side=0),
        At(14, 12, kind="cutter", side=0),
        At(78, 58, side=1),
    )
    table = Tabletop(*ships)
    frigate, cutter, enemy = table.ships
    for ship in (cutter, enemy):
        table.damage(ship, "C2D1")
    table.world.put(table.room(cutter, "C4D2"), Stores(0))
    table.world.put(rack := table.room(cutter, "C3D1"), Stores(0))
    table.dice(*[60] * 300)
    match, events = Match(table.battle, ("cadet", "cadet"), 1, None), []
    while table.world.round < 12 and (beat := match.step()):
        events += beat.events
    assert table.get(rack, Stores).left
    assert [(x.ship, x.why) for x in events if isinstance(x, e.LineParted)] == [
        (frigate, e.Parting.CAST_OFF)
    ]


def test_an_officer_keeps_in_mind_the_enemy_to_be_defeated_however_many_are_nearer():
    screen = (At(20, 6 + 3 * nth, side=1) for nth in range(5))
    aim = {0: {"objective": Objective(defeat=("Ship 6",))}}
    table = Tabletop(At(10, 10, side=0), *screen, At(40, 10, side=1), sides=aim)
    assert table.ships[6] in nearest_enemies(table.battle.view(0), table.ships[0])
