from collections import Counter

from game import ai
from game.ai.thought import Choice
from game.match.batch import Batch
from game.rules.crewed.events import Collided, Crashed, LostControl, Shot, SlippedPast, Stalled
from game.rules.crewed.orders import TakeTurn
from tests.support.battles import begin, events_of, fought, scenario
from tests.support.tabletop import course


def test_it_opens_fire_early_and_duels_seldom_time_out():
    reports = list(Batch(scenario("duel"), ("cadet", "cadet"), 40, seed=1).run(1))
    assert max(report.first_shot_round for report in reports) <= 3
    assert sum(report.outcome.timeout for report in reports) <= 2


def test_it_beats_random_from_either_end():
    reports = Batch(scenario("squadron"), ("cadet", "random"), 10, seed=1, swap=True).run(1)
    assert [report.players[report.outcome.winner] for report in reports] == [0] * 10


def test_it_calls_shots_and_rams():
    assert any(shot.called for shot in events_of(fought("squadron"), Shot))
    records = (fought("squadron", seed=seed) for seed in range(24))  # It rams in one of six.
    attempts = (e for record in records for e in events_of(record, Collided | SlippedPast))
    assert any(isinstance(event, SlippedPast) or event.ram for event in attempts)


def test_it_comes_down_only_by_stalling_or_losing_control():
    for seed in range(4):
        events = events_of(fought("squadron", seed=seed), Crashed | Stalled | LostControl)
        excused = Counter(event.ship for event in events if not isinstance(event, Crashed))
        assert Counter(event.ship for event in events if isinstance(event, Crashed)) <= excused


def test_an_illegal_order_from_the_ai_is_replaced_and_the_battle_ends(monkeypatch):
    def reckless(*_):
        yield
        return Choice(TakeTurn(course("forward 50")))

    monkeypatch.setitem(ai.PLAYERS["crewed"], "cadet", reckless)
    with begin("duel") as match:
        list(iter(match.step, None))
        assert match.battle.outcome and match.refused_orders
