"""Heavy guns and seamanship by mouse: each is previewed, ordered, and then seen on the board."""

import re

import pytest

from game.client.audio.sounds import Sound
from game.client.crewed.crew_advice import prospects
from game.client.crewed.ordnance_markers import _falls
from game.rules.crewed.components import Hull
from game.rules.crewed.crew_events import Sniped
from game.rules.crewed.events import Shot
from game.rules.crewed.flight import STUNTS
from game.rules.crewed.jobs import Task
from game.rules.crewed.seamanship_events import CardDealt
from game.table.components import TABLE, Dice
from tests.support.battles import events_of
from tests.support.stories import HEIGHTS, RIDGE
from tests.support.tabletop import At, setup_of
from tests.support.watching import execute, note, notices

FAR = At(50, 40)


def test_a_corvette_shows_no_control_for_what_she_lacks(player):
    player.commands(setup_of(At(20, 20), At(28, 20)))
    shown = set()
    for panel in ("Gun 1", "Seamanship"):
        player.click(panel)
        shown |= {spot.name.split()[0] for spot in player.scene.hud.hotspots() if spot.name}
    assert {"Steady", "Roll", "Overcharge"} <= shown
    assert not shown & {"Shell", "Battery", "Launch", "Smoke", "Flare", "Nets", "Rescue"}


def test_a_raking_broadside_with_a_chosen_shell_and_then_loading(player):
    player.commands(setup_of(At(20, 20, kind="ship-of-the-line"), At(20, 27, "north")))
    player.click("Gun 3"), player.click("Battery As one")
    assert "to be telling" in player.spot("Shell Burn").tip
    player.click("Shell Burn"), player.click("Close")
    assert all(words in player.spot("Gun 3").tip for words in ("30 battery", "Raking", "misfire"))
    record, said = execute(player)
    shot = next(shot for shot in events_of(record, Shot) if shot.battery)
    assert (len(shot.battery), shot.shell) == (3, "burn")
    assert any(words.startswith("Broadside") for words in said)
    player.until_my_turn()
    assert "Loading: ready" in player.spot("Gun 3").tip


def test_a_mortar_shows_its_spotter_and_marks_where_it_is_ranging(player):
    ships = (
        At(10, 10, kind="bomb-vessel", side=0),
        At(18, 20, side=0),
        At(23, 10, "west", 6, "fort", 1),
    )
    player.commands(setup_of(*ships, terrain=RIDGE))
    tip = player.spot("Gun 3").tip
    assert "Ship 1 spots for it" in tip and "20 finding the range" in tip
    assert "Spotting" in execute(player)[1]
    assert _falls(player.battle.sitting.view) == {(23, 10): False}


def test_a_salvo_is_launched_and_answered_with_a_flare_and_nets(player):
    player.commands(
        setup_of(At(20, 20, kind="torpedo-boat"), At(29, 20, "west", kind="ship-of-the-line"))
    )
    player.battle.sitting.match.battle.world.change(TABLE, Dice, script=(99,))
    player.click("Gun 2"), player.click("Launch Salvo"), player.click("Close")
    assert "10 jammer" in player.spot("Gun 2").tip
    assert "Locked on!" in execute(player)[1]
    player.until_my_turn(1)
    assert re.search(r"torpedo reaches her: \d+% to hit \(×2\)", notices(player))
    player.click("Seamanship"), player.click("Flare"), player.click("Nets")
    assert "drawn off" in notices(player) and "caught in the nets" in notices(player)
    assert {"Drawn off!", "Caught in the nets"} <= set(execute(player)[1])
    assert note(player, 1) == "NETS OUT"


def test_smoke_hangs_on_the_board_and_in_the_odds(player):
    player.commands(setup_of(At(20, 20, kind="torpedo-boat"), At(26, 20)))
    player.click("Gun 2"), player.click("Fire Hold fire")
    player.click("Seamanship"), player.click("Smoke")
    execute(player)
    player.until_my_turn()
    assert "20 smoke" in player.spot("Gun 1").tip
    player.move(tuple(map(round, player.on_screen(20, 21.2))))
    player.wait(2)
    assert player.scene.hud.pointed.tip.startswith("Smoke")


@pytest.mark.parametrize("helm", ["Steady", "Evasive"])
def test_orders_to_the_helm(player, helm):
    player.commands(setup_of(At(20, 20, speed=3), FAR))
    player.press("w", "w"), player.click("Seamanship"), player.click(helm)
    assert len(player.plan.intent.course) == (3 if helm == "Steady" else 2)
    assert helm in execute(player)[1] and note(player) == helm.upper()


def test_a_change_of_course_lets_go_of_steady(player):
    player.commands(setup_of(At(20, 20, speed=3), FAR))
    player.press("t", *"steady", "return")
    assert player.plan.forecast.steady
    player.press("d")
    assert not player.plan.forecast.steady and len(player.plan.intent.course) == 4


@pytest.mark.parametrize("stunt", STUNTS)
def test_each_stunt_shows_its_roll_and_is_flown(player, stunt):
    player.commands(setup_of(At(20, 20), At(22, 23)))
    player.press("t", *"forward 2, hold fire", "return", "j")
    assert "needs" in player.spot(stunt.capitalize()).tip
    player.click(stunt.capitalize())
    assert f"{STUNTS[stunt].capitalize()}!" in execute(player)[1]


@pytest.mark.parametrize(("answer", "ending"), [("Surrender", "surrendered"), ("Fight on", None)])
def test_a_demand_for_surrender_is_put_to_the_other_player(player, answer, ending):
    player.commands(setup_of(At(20, 20), At(28, 20)))
    player.click("Seamanship"), player.click("Demand surrender")
    assert "Strike your colours!" in execute(player, answer)[1]
    assert (player.battle.sitting.outcome and player.battle.sitting.outcome.ending) == ending


def test_withdrawing_upwards(player):
    player.commands(setup_of(At(20, 20, altitude=19), At(28, 20)))
    player.click("Seamanship")
    assert not player.spot("Withdraw").action
    player.press("r"), player.click("Withdraw"), player.click("Execute")
    assert "Withdrew" in execute(player)[1]


def test_clicking_a_sinking_ship_plots_a_rescue(player):
    player.commands(setup_of(At(20, 20, side=0), At(26, 20, side=0), At(50, 40, side=1)))
    world = player.battle.sitting.match.battle.world
    world.change(world.ships[1], Hull, condition=1)
    player.click("Execute"), player.until_my_turn()
    assert note(player, 1) == "SINKING: 8 TO SAVE"
    player.click_map(26, 20)
    assert "Takes 4 hands off Ship 1" in notices(player)
    assert "4 rescued" in execute(player)[1]


def test_the_contacts_list(player):
    player.commands(setup_of(At(20, 20), At(28, 28, kind="ram")))
    player.click("Sheet Contacts")
    assert "layered plate" in player.spot("Contact Ship 1").tip


def test_a_marksman_is_sent_on_deck_and_shown_his_odds(player):
    player.commands(setup_of(At(20, 20, kind="ram"), At(20, 24, kind="merchantman")))
    marine = next(h for h, job in player.plan.jobs.items() if job.task is Task.SNIPE)
    player.click(f"Figure {marine}"), player.click("Deck C4D2")
    assert "to hit" in " ".join(prospects(player.plan, marine, player.plan.jobs[marine]))
    assert events_of(execute(player)[0], Sniped) and Sound.MUSKET in player.ears.heard


def test_a_carriage_gun_is_hauled_round_and_a_fort_has_no_helm(player):
    guns = At(23, 10, "west", 6, "carriage-gun", 0), At(30, 10, "west", 6, "fort", 0)
    player.commands(setup_of(*guns, At(12, 16, side=1), terrain=HEIGHTS))
    assert not player.sees("Ascend")
    player.click("Port")
    assert "set up" in notices(player) and "Setting up" in player.spot("Gun 1").tip
    execute(player), player.until_planning()
    assert player.plan.view.design(player.plan.ship).name == "Fort" and not player.sees("Forward")


def test_cards_and_momentum_are_chosen_with_the_battle(player):
    player.opens_game().click("Hot-seat")
    player.click("Cards"), player.click("Momentum"), player.click("Begin")
    player.click("Speed Now"), player.until_my_turn()
    assert events_of(player.battle.sitting.record, CardDealt)
    player.press("w", "w")
    assert len(player.plan.intent.course) == 1 and "work up to Speed 1" in notices(player)


def test_a_gun_that_fired_in_the_enemys_turn_is_armed_for_next_round(player):
    player.commands(setup_of(At(20, 20), At(38, 20, "west")))
    player.click("Gun 2")
    for _ in range(6):
        player.click("Range more")
    player.click("Close")
    assert "range 14: no enemy that near" in player.spot("Gun 2").tip
    execute(player)
    player.until_my_turn(1)
    execute(player)
    player.until_my_turn(1)
    player.click_map(34, 20)
    execute(player)
    player.until_my_turn()
    assert "for next round" in player.spot("Gun 2").tip
