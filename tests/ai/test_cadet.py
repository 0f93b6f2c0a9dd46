from collections import Counter
from random import Random

import pytest

from game import ai
from game.ai.thought import Choice, conclusion
from game.match.batch import Batch
from game.rules.crewed.components import Steam, Stores
from game.rules.crewed.events import Collided, Crashed, LostControl, Shot, SlippedPast, Stalled
from game.rules.crewed.flight import budget
from game.rules.crewed.orders import TakeTurn
from game.rules.crewed.preview import track
from tests.support.battles import begin, events_of, fought, scenario
from tests.support.tabletop import At, Tabletop, course, ground, setup_of


def hills(seed):
    """A map that no scenario has, with clear air only where the ships start."""
    draw, blocks = Random(seed), []
    for _ in range(14):
        x, y = draw.randrange(10, 27), draw.randrange(26)
        blocks.append((x, y, x + draw.randint(1, 4), y + draw.randint(1, 4), draw.randint(4, 13)))
    return ground(*blocks, size=(40, 30))


@pytest.mark.parametrize("seed", range(12))
def test_it_never_plans_to_hit_the_ground_or_leave_the_map(seed):
    kind = ("cutter", "corvette", "frigate", "dreadnought")[seed % 4]
    ships = At(4, 15, "west", 6, kind), At(36, 12, "west", 6, kind)
    with begin(setup_of(*ships, terrain=hills(seed)), seed=seed) as match:
        while True:
            list(match.battle.run())
            if not (decision := match.battle.decision):
                break
            view = match.battle.view(decision.side)
            order = match.step().order
            if isinstance(order, TakeTurn) and order.course:
                flown = track(view, decision.ship, order.course, budget(view, decision.ship))
                assert flown.safe or flown.mishap.ram
        assert not match.refused_orders


def test_it_opens_fire_early_and_duels_seldom_time_out():
    reports = list(Batch(scenario("duel"), ("cadet", "cadet"), 40, seed=1).run(1))
    assert max(report.first_shot_round for report in reports) <= 3
    assert sum(report.outcome.timeout for report in reports) <= 2


def test_it_beats_random_from_either_end():
    reports = Batch(scenario("squadron"), ("cadet", "random"), 10, seed=1, swap=True).run(1)
    assert [report.players[report.outcome.winner] for report in reports] == [0] * 10


def test_it_calls_shots_and_rams():
    records = [fought("squadron", seed=seed) for seed in range(6)]
    assert any(shot.called for record in records for shot in events_of(record, Shot))
    attempts = [e for record in records for e in events_of(record, Collided | SlippedPast)]
    assert any(isinstance(event, SlippedPast) or event.ram for event in attempts)


def test_it_comes_down_only_by_stalling_or_losing_control():
    for seed in range(4):
        events = events_of(fought("squadron", seed=seed), Crashed | Stalled | LostControl)
        excused = Counter(event.ship for event in events if not isinstance(event, Crashed))
        assert Counter(event.ship for event in events if isinstance(event, Crashed)) <= excused


def test_the_enemys_secrets_do_not_change_its_orders():
    table = Tabletop(At(10, 10), At(18, 12, "west"))

    def orders():
        player, battle = ai.PLAYERS["crewed"]["cadet"], table.battle
        return conclusion(player(battle.view(0), battle.decision, Random(1)))

    before, enemy = orders(), table.ships[1]
    table.world.put(enemy, Steam(0))
    table.world.put(table.room(enemy, "C3D1"), Stores(0))
    assert orders() == before


def test_an_illegal_order_from_the_ai_is_replaced_and_the_battle_ends(monkeypatch):
    def reckless(*_):
        yield
        return Choice(TakeTurn(course("forward 50")))

    monkeypatch.setitem(ai.PLAYERS["crewed"], "cadet", reckless)
    with begin("duel") as match:
        list(iter(match.step, None))
        assert match.battle.outcome and match.refused_orders
