import pytest

from game.rules.crewed.crew_events import (
    Faltered,
    Recovered,
    Setback,
    TriedHatch,
    Walked,
)
from game.rules.crewed.forecast import forecast
from tests.support.stories import lone


def on_deck(total):
    table, ship = lone()
    table.place(hand := table.hand(ship, "loader"), ship, "C5D2", "deck")
    return table, hand, table.round("forward 5", dice=[100, total - 25])


@pytest.mark.parametrize(
    ("total", "setbacks"),
    [(50, []), (40, [Setback.SWEPT]), (35, [Setback.HANGING]), (29, [Setback.LOST])],
)
def test_on_deck_when_the_ship_moves_5(total, setbacks):
    _, _, events = on_deck(total)
    assert events.rolls("wind on deck")[0].modifiers == {"Acrobatics": 25}
    assert [event.setback for event in events.of(Faltered)] == setbacks


def test_whoever_is_swept_over_spends_an_action_getting_up():
    table, hand, _ = on_deck(40)
    events = table.round(jobs=(table.job(hand, "man", table.ships[0], "C5D2"),))
    assert events.of(Recovered) and events.of(TriedHatch) and not events.of(Walked)


@pytest.mark.parametrize(("die", "where"), [(25, "C5D2 deck"), (24, "gone")])
def test_whoever_is_hanging_on_repeats_the_roll_or_falls(die, where):
    table, hand, _ = on_deck(35)
    table.round(dice=[die])
    assert table.where(hand) == where


def test_a_hovering_ship_sweeps_nobody_off():
    table, ship = lone()
    table.place(table.hand(ship, "loader"), ship, "C5D2", "deck")
    assert not table.round().rolls("wind on deck")


def test_the_forecast_gives_the_chance_to_fall():
    table, ship = lone()
    table.place(hand := table.hand(ship, "loader"), ship, "C5D2", "deck")
    drafted = table.drafted(
        "forward 5", orders=dict([table.job(hand, "stay", ship, "C5D2", "deck")])
    )
    # Dice 1 to 4 fall outright. Dice 5 to 14 hang on, and then fail 24 times in 100.
    assert forecast(ship, drafted).windswept == {hand: pytest.approx(0.04 + 0.10 * 0.24)}
