"""The fleet rules, by mouse and keys."""

import pytest

from game.content.library import SHIPS, load_design
from game.rules.fleet import events as e
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Station
from tests.support.battles import events_of
from tests.support.hexes import PORT, WEST, On, fleet_setup, having


def decide(player):
    player.until(lambda: player.sees("Rematch") or player.battle.decider)
    if not player.sees("Rematch"):
        player.battle.rig.settle()
        player.wait(4)


def point_of(player, dq, dr):
    station = player.plan.view.get(player.plan.ship, Station)
    return player.on_screen(*board_of(player.plan.view).centre((station.q + dq, station.r + dr)))


@pytest.mark.parametrize("players", ["human,cadet", "human,human"])
def test_a_battle_is_played_to_its_end_and_reported(player, players):
    player.sits_down(fleet_setup(On(type=2), On(9, 2, WEST)), players, seed=4)
    sides = set()
    while not player.sees("Rematch"):
        player.until(lambda: player.sees("Rematch") or player.battle.decider)
        assert not player.sees("Ready")
        if player.planning:
            sides.add(player.battle.sitting.decision.side)
            player.click("Suggest"), player.click("Execute")
        elif player.sees("Reroll"):
            player.press("y")
    assert len(sides) == players.count("human") and events_of(
        player.battle.sitting.record, e.Defeated
    )
    player.click("Report"), player.click("Back"), player.click("Replay")
    assert player.battle.timeline


def test_a_click_and_a_drag_choose_her_hex_and_facing_and_the_odds_shown_are_rolled(player):
    player.sits_down(fleet_setup(On(type=2, fit=having("power attack")), On(8, -4)), "human,human")
    decide(player)
    start, (x, y) = player.plan.helm.start, point_of(player, 3, 0)
    player.drag((x, y), (x + 30, y - 60))
    end = player.plan.prospect.stations[-1]
    assert (end.q - start.q, end.r - start.r, end.facing) == (3, 0, 5)
    player.click("Undo"), player.press("w", "w", "w")
    assert "advance" not in player.spot("Port").tip and "%" in player.spot("Section port").tip
    while player.plan.sailing or player.plan.ship != player.plan.view.ships[0]:
        player.click("Execute"), decide(player)
    for name in (
        "Section bow",
        "Action Hold fire",
        "Section port",
        "Attack 2",
        "Close",
        "Take aim",
        "Power attack",
    ):
        player.click(name)
    (shown,) = player.plan.prospect.attacks
    player.click("Execute"), decide(player)
    (shot,) = (
        s for s in events_of(player.battle.sitting.record, e.Fired) if s.target == shown.use.target
    )
    assert (shot.section, shot.at, shot.chance, shot.rating) == (
        PORT,
        shown.use.at,
        shown.attack.chance,
        12,
    )


def test_a_fleet_ship_is_bought_point_by_point_saved_and_taken_into_a_skirmish(player):
    player.opens_game()
    for name in (
        "Shipyard",
        "New",
        "New fleet flagship",
        "Dodge less",
        "Diehard",
        "Bow 1 area",
        "Bow 1 element",
        "Save",
    ):
        player.click(name)
    assert "cost 45 points, and it has 40" in player.scene.message
    for name in (
        "Bow 1 rank less",
        "Bow 1 rank less",
        "Stern add smoke",
        "Port add plating",
        "Copy to starboard",
    ):
        player.click(name)
    player.types("Name", "Fire Queen")
    player.click("Save")
    warship = load_design(SHIPS.find("fire-queen")).warship
    assert (
        warship.toughness,
        warship.advantages,
        warship.bow[0].element,
        len(warship.starboard),
    ) == (13, ("diehard",), "fire", 2)
    player.click("Fly it")
    assert player.battle.sitting.setup.scenario.ruleset == "fleet"
    player.press("f1")
    assert player.sees("Key seamanship") and not player.sees("Key dive")
    player.press("f1"), player.click("Menu"), player.click("Shipyard")
    assert player.scene.board.design.name == "Fire Queen" and player.sees("Port odds")
    player.opens_game()
    for name in (
        "Skirmish",
        "Rules Fleet rules",
        "Generate",
        "Sell all",
        "Buy a ship",
        "fire-queen",
        "Back",
        "Begin",
    ):
        player.click(name)
    decide(player)
    assert player.plan.view.design(player.plan.view.ships[0]).warship == warship
    assert player.battle.sitting.setup.terrain.hexes
