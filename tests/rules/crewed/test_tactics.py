from game.rules.crewed.orders import SLOT, TURN, Slot, Standing, TakeSlot, TakeTurn
from game.table.components import TABLE, Round
from tests.support.tabletop import At, Events, Tabletop


def rolled(table, *dice):
    table.dice(*dice)
    return Events(event for beat in table.battle.run() for event in beat.events)


def choose(table, slot, standing=False):
    table.battle.submit(TakeSlot(slot, standing))
    return rolled(table)


def test_the_winner_of_the_roll_may_go_last():
    table = Tabletop(At(10, 10), At(30, 10), start=False)
    blue, orange = table.ships
    rolls = rolled(table, 40, 70).rolls("tactics")
    assert [roll.total for roll in rolls] == [65, 95]
    assert (table.battle.decision.kind, table.battle.decision.ship) == (SLOT, orange)
    choose(table, Slot.LAST)
    # The loser has no choice, so is not asked.
    assert table.get(TABLE, Round).order == (blue, orange)
    assert (table.battle.decision.kind, table.battle.decision.ship) == (TURN, blue)


def test_four_sides_each_take_the_first_or_last_free_slot():
    table = Tabletop(At(10, 10), At(30, 10), At(10, 30), At(30, 30), start=False)
    a, b, c, d = table.ships
    rolled(table, 90, 80, 70, 60)
    for slot in (Slot.LAST, Slot.LAST, Slot.FIRST):
        choose(table, slot)
    assert table.get(TABLE, Round).order == (c, d, b, a)


def test_the_faster_ship_wins_a_tie():
    table = Tabletop(At(10, 10), At(30, 10, kind="cutter"), start=False)
    assert len(rolled(table, 50, 50).rolls("tactics")) == 2
    assert table.battle.decision.ship == table.ships[1]


def test_like_ships_reroll_a_tie():
    table = Tabletop(At(10, 10), At(30, 10), start=False)
    assert len(rolled(table, 50, 50, 10, 11).rolls("tactics")) == 4
    assert table.battle.decision.ship == table.ships[1]


def test_a_standing_choice_is_not_asked_again_until_it_is_dropped():
    table = Tabletop(At(10, 10), At(30, 10), start=False)
    blue, orange = table.ships
    rolled(table, 90, 10)
    choose(table, Slot.FIRST, standing=True)
    table.battle.submit(TakeTurn())
    rolled(table)
    table.battle.submit(TakeTurn())
    rolled(table, 90, 10)
    assert table.get(TABLE, Round) == Round(2, (blue, orange), blue)
    table.battle.submit(TakeTurn(standing=Standing()))
    rolled(table)
    table.battle.submit(TakeTurn())
    rolled(table, 90, 10)
    assert table.battle.decision.kind == SLOT
