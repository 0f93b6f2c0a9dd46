"""Weather, sails and wings by mouse: each is previewed, ordered, and then seen on the board."""

from functools import partial

import pygame
import pytest

from game.client.board.camera import Camera
from game.client.crewed.choreography.notes import note_on
from game.client.crewed.reach import Reach
from game.match.saves import battle_to_continue
from game.match.sitting import Sitting
from game.rules.crewed import sky_events as s
from game.rules.crewed.events import LineParted
from game.table.components import TABLE, Dice, Pose, Ship
from tests.support.battles import events_of, scenario
from tests.support.player import Player
from tests.support.skies import bank, sky
from tests.support.tabletop import At, setup_of
from tests.support.watching import execute, note, notices

FAR = At(60, 40)


def script(player, *faces):
    player.battle.sitting.match.battle.world.change(TABLE, Dice, script=faces)


@pytest.mark.parametrize(
    ("terrain", "click", "notice", "plate"),
    [
        (sky(bank(20, 20, ceiling=12), base=4000), "Ascend", "to 1 layer: +5% Weight", "ICE 1"),
        (sky(base=8000), "Ascend", "Thin air at 12,500 ft: –10 to every skill", "THIN AIR"),
        (sky(bank(20, 20, "storm cloud")), "Forward", "Storm cloud: 17% to be damaged", "IN CLOUD"),
        (
            sky(bank(24.5, 20, "solid cloud")),
            "Forward",
            "solid cloud: 56% a turn",
            "AGROUND IN CLOUD",
        ),
    ],
    ids=["ice", "thin air", "storm cloud", "solid cloud"],
)
def test_the_weather_is_foretold_and_then_shown_on_her_plate(player, terrain, click, notice, plate):
    player.commands(setup_of(At(20, 20), At(17, 22), terrain=terrain))
    player.click(click)
    assert notice in notices(player)
    execute(player)
    assert note(player) == plate


def test_a_click_to_windward_plots_a_tack_and_ending_head_to_wind_is_warned_of(player):
    player.commands(setup_of(At(20, 20, kind="brig"), FAR, terrain=sky(wind="north")))
    player.click_map(20, 17.5)
    end = player.plan.forecast.track.poses[-1]
    assert end.y < 18.5 and "irons" not in notices(player)
    player.click("Clear"), player.click("Port"), player.click("Port")
    assert "will be in irons" in notices(player)
    assert "head to wind" in player.spot("Forward").tip
    execute(player)
    assert note(player) == "IN IRONS"


def test_a_click_when_in_irons_turns_her_towards_the_place(player):
    head_to_wind = At(20, 20, heading="north", kind="brig")
    player.commands(setup_of(head_to_wind, FAR, terrain=sky(wind="north")))
    player.click_map(17, 20)
    assert player.plan.forecast.track.poses[-1] == Pose(20, 20, 6, 8)


def test_a_dragon_climbs_by_going_forward_and_has_no_crew_to_order(player):
    player.commands(setup_of(At(20, 20, kind="fire-dragon"), FAR))
    player.click("Ascend"), player.click("Ascend")
    assert player.plan.forecast.track.poses[-1] == Pose(22, 20, 2, 10)
    assert not any(map(player.sees, ("Crew", "Stations", "Ram", "Reverse")))
    for panel in (
        "Standing orders",
        "Seamanship",
        "Gun 3",
        "Sheet Overall stats",
        "Sheet Compartments",
    ):
        player.click(panel)
    assert not player.sees("Offer surrender")


def test_a_power_dive_shows_its_odds_and_a_failure_shows_on_the_plate(player):
    player.commands(setup_of(At(20, 20, altitude=16, kind="fire-dragon"), FAR))
    for _ in range(5):
        player.click("Power dive")
    player.click("Ascend")
    assert "81% to pull up" in notices(player)
    script(player, 1)
    execute(player)
    assert note(player) == "DIVING"
    player.until_my_turn()
    assert "Still diving, 4 verts more" in notices(player)


def test_pounce_brings_its_jaws_to_bear(player):
    player.commands(setup_of(At(20, 20, kind="fire-dragon"), At(25, 22)))
    player.click("Pounce")
    assert any(shot.attack.quality.melee for shot in player.plan.shots.values())
    execute(player)
    assert any(" bites " in entry.text for entry in player.battle.playback.log.entries)


def test_she_boards_with_no_grapple_is_fouled_and_casts_off(player):
    player.commands(setup_of(At(20, 20, kind="brig"), At(24, 22)))
    player.click("Seamanship"), player.click("Board Ship 1")
    assert "Lashes alongside Ship 1 to board: 51%" in notices(player)
    assert "Fouled rigging will cost Ship 0" in notices(player)
    player.plan.wish(player.plan.guns, hold=True)
    script(player, 100, 100, 1)
    record, _ = execute(player)
    assert events_of(record, s.Lashed)[0].made and note(player) == "FOULED"
    player.until_my_turn()
    player.click("Seamanship"), player.click("Cast off")
    record, _ = execute(player)
    assert events_of(record, LineParted)


def test_in_hot_seat_the_screen_is_the_same_wherever_a_hidden_ship_has_gone(stopped_clock):
    pictures = []
    for x in (29, 32):
        player = Player()
        player.sits_down(
            setup_of(At(22.5, 20), At(10, 20), terrain=sky(bank(30, 20, radius=6))), "human,human"
        )
        player.until_my_turn()
        player.click_map(26.5, 20)
        assert "cloud hides her from" in notices(player)
        player.click("Execute")
        player.until(partial(player.sees, "Ready"))
        world = player.battle.sitting.match.battle.world
        world.change(world.ships[0], Pose, x=x)
        player.until_my_turn(1)
        view = player.plan.view
        assert view.hidden and len(player.battle.playback.stage.flying()) == 1
        pictures.append(player.picture())
        player.app.close()
    assert pictures[0] == pictures[1]


def test_a_roc_descends_freely_twice_and_then_dives(player):
    player.commands(setup_of(At(20, 20, kind="roc"), FAR))
    player.click("Descend"), player.click("Descend")
    assert player.plan.forecast.track.poses[-1] == Pose(20, 20, 2, 6)
    assert "0 Move" in player.spot("Ascend").tip and "1 Move" in player.spot("Descend").tip
    player.click("Descend")
    assert player.plan.forecast.track.poses[-1] == Pose(21, 20, 2, 5)


def test_solid_cloud_within_reach_is_shaded_as_a_danger(player):
    def shading(kind):
        player.commands(setup_of(At(20, 20, kind="brig"), FAR, terrain=sky(bank(25, 20, kind))))
        screen = pygame.Surface((200, 200))
        Reach(player.plan).draw(screen, Camera(23, 20, 100, screen.size))
        return pygame.transform.average_color(screen, (80, 80, 40, 40))

    assert shading("solid cloud") != shading("cloud") == shading("rain cloud")


def test_a_replay_shows_a_roamers_view_and_marks_only_ships_that_no_rival_sees(player):
    sitting = Sitting.begin(scenario("high-pass"), ("cadet", "cadet"), 4)
    sitting.skip_to_round(2)
    player.replays(sitting.record)
    view = player.battle.sitting.view
    unseen = [view.get(s, Ship).side for s in view.ships if note_on(view, s) == "UNSEEN"]
    assert 2 in unseen and 1 not in unseen
    player.click(f"View {view.setup.scenario.sides[2].name}")
    assert player.battle.sitting.view.viewer == 2 and player.battle.sitting.view.hidden
    branch = player.battle.sitting.take_command(0)
    branch.close()
    assert battle_to_continue()
