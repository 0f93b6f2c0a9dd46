"""What the people at one screen are shown, and what is saved as they play."""

from itertools import pairwise

import pytest

from game.match.files import open_record
from game.match.saves import battle_to_continue, save_copy, saved_battles
from game.match.sitting import Sitting
from game.rules.crewed.crew_events import Injured
from game.rules.crewed.events import Malfunctioned, SteamRaised
from game.table.components import TABLE, Round, Ship
from game.table.state import Onlooker
from tests.support.battles import scenario


def play(sitting, decisions=10_000):
    """The humans give the default orders. Yields each beat as it is shown."""
    for _ in range(decisions):
        yield from iter(sitting.next, None)
        if sitting.curtain_for is not None:
            sitting.lift_curtain()
        if sitting.decision is None:
            break
        rules = sitting.match.battle.ruleset
        sitting.submit(rules.default_order(sitting.view, sitting.decision))


@pytest.fixture
def sit():
    sittings = []

    def sit(name, *seats):
        sittings.append(Sitting.begin(scenario(name), seats, 1))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.close()


def test_with_two_humans_the_ais_turn_shows_only_what_is_public(sit):
    sitting, seen = sit("free-for-all", "human", "cadet", "human", "cadet"), 0
    for events, view, reason in play(sitting):
        acting = view.get(TABLE, Round).acting
        if acting and view.get(acting, Ship).commander in (1, 3):
            seen += 1
            assert view.viewer is Onlooker.PUBLIC and reason is None
            assert not any(isinstance(e, SteamRaised | Injured | Malfunctioned) for e in events)
    assert seen > 50


def test_no_curtain_falls_while_one_player_goes_on(sit):
    sitting, turns = sit("squadron", "human", "human"), []
    while len(turns) < 18:
        list(iter(sitting.next, None))
        if sitting.decision.in_secret:
            turns.append((sitting.view.round, sitting.decision.side, sitting.curtain_for))
        next(play(sitting, 2))
    pairs = [(a, b) for a, b in pairwise(turns) if a[0] == b[0]]
    assert {(a[1] == b[1], b[2] is None) for a, b in pairs} == {(True, True), (False, False)}


def test_every_decision_is_saved_and_a_finished_battle_is_not_offered_to_continue(sit):
    sitting = sit("duel", "human", "cadet")
    list(play(sitting, 3))
    list(iter(sitting.next, None))
    sitting.close()
    path = battle_to_continue()
    resumed = Sitting.resume(open_record(path), ("human", "cadet"), path)
    assert resumed.decision == sitting.decision is not None
    list(play(resumed))
    resumed.close()
    assert battle_to_continue() is None
    assert [open_record(path).finished for path in saved_battles()] == [True]


def test_one_battles_saves_never_replace_anothers(sit):
    for _ in range(2):
        sitting = sit("duel", "human", "cadet")
        list(play(sitting, 2))
        save_copy(sitting.record)
        sitting.close()
    assert len(saved_battles()) == 4


def test_a_folder_that_cannot_be_written_is_reported_and_the_battle_goes_on(sit, home):
    home.write_text("in the way")
    sitting = sit("duel", "human", "cadet")
    list(play(sitting))
    sitting.close()
    assert sitting.outcome and "cannot be written" in str(sitting.autosave.trouble)
