import pytest

from game.content.deck_plan import Via
from game.content.ships import Skill
from game.rules.crewed.components import (
    Crew,
    Duty,
)
from game.rules.crewed.crew_events import (
    Faltered,
    Setback,
    Walked,
)
from game.rules.crewed.forecast import journey
from tests.support.stories import lone


def on_the_side(label="C2D2"):
    table, ship = lone()
    table.train(ship, Skill.AGILITY, 10)
    table.place(hand := table.hand(ship, "loader"), ship, label, "port")
    return table, ship, hand


@pytest.mark.parametrize(
    ("die", "setback"), [(30, None), (20, Setback.STUCK), (19, Setback.HANGING), (9, Setback.LOST)]
)
def test_each_compartment_is_agility_less_size_against_30(die, setback):
    table, ship, hand = on_the_side()
    events = table.turn(jobs=(table.job(hand, "stay", ship, "C3D2", "port"),), dice=[die, 100])
    assert events.rolls("scaling")[0].modifiers == {"Agility": 10, "Size": -10}
    assert [event.setback for event in events.of(Faltered)] == [setback] * bool(setback)


@pytest.mark.parametrize(
    ("start", "goal", "where"),
    [("C2D2", "C2D3", "port"), ("C5D2", "C5D2", "starboard"), ("C2D2", "C1D2", "deck")],
)
def test_one_action_goes_diagonally_or_round_an_end_or_up_onto_a_deck(start, goal, where):
    table, ship, hand = on_the_side(start)
    events = table.turn(jobs=(table.job(hand, "stay", ship, goal, where),), dice=[100])
    assert (events.one(Walked).via, table.where(hand)) == (Via.SCALING, f"{goal} {where}")


@pytest.mark.parametrize(("die", "swept"), [(30, False), (29, True)])
def test_on_the_side_of_a_moving_ship(die, swept):
    table, _, hand = on_the_side()
    table.turn("forward 3", dice=[100, die])
    assert table.get(hand, Crew).swept == swept


def test_every_die_against_the_odds_shown_for_a_climb():
    def outcome(die):
        table, ship, hand = on_the_side()
        events = table.turn(jobs=(table.job(hand, "stay", ship, "C3D2", "port"),), dice=[die, 100])
        table.battle.close()
        return next((event.setback for event in events.of(Faltered)), None)

    table, ship, hand = on_the_side()
    odds = journey(table.world, *table.job(hand, "stay", ship, "C3D2", "port")).odds
    results = [outcome(die) for die in range(1, 101)]
    assert odds.smooth == results.count(None) / 100
    falls = results.count(Setback.LOST) + results.count(Setback.HANGING) * (1 - odds.smooth)
    assert 1 - odds.survives == pytest.approx(falls / 100)


def test_everyone_can_see_whoever_is_outside_but_not_their_orders():
    table, ship, hand = on_the_side()
    view = table.battle.view(1)
    assert view.find(hand, Crew) and not view.find(hand, Duty)
    table.place(hand, ship, "C5D2")
    assert not table.battle.view(1).find(hand, Crew)
