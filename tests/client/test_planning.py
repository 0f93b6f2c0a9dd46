"""Making a plan in the window."""

import pygame
import pytest

from game.client.board.camera import Camera
from game.client.crewed import advice
from game.client.crewed.plan import Plan
from game.rules.crewed.components import Hull, Steam
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.preview import PlannedShot
from game.table.components import Pose, Ship
from tests.support.battles import scenario
from tests.support.tabletop import At, Tabletop, course, ground, setup_of

NEAR = setup_of(At(20, 20), At(29, 20, "north"))


def planning(player, setup=NEAR):
    return player.commands(setup)


def end(player):
    return player.plan.forecast.track.poses[-1]


def test_a_click_plots_a_drag_sets_the_heading_and_the_wheel_climbs(player):
    planning(player).click_map(24, 20)
    assert player.plan.order.course == course("forward 4")
    player.drag(player.on_screen(22, 20), player.on_screen(24, 18))
    assert end(player) == Pose(22, 20, 1, 8)
    player.wheel(1, shift=True)
    assert end(player) == Pose(22, 20, 1, 9)


def test_keys_buttons_and_the_typed_line_edit_one_plan(player):
    planning(player).press("d", "w")
    player.click("Forward")
    assert player.plan.order.course == course("right 45, forward 2")
    player.press("t", *"left 45 then forward max", "return")
    assert player.plan.order.course == course("left 45, forward 5")


def test_undo_is_free_until_the_dice_roll_and_never_after(player):
    planning(player).press("w", "w", "w", "z")
    assert player.plan.order.course == (Maneuver.FORWARD,) * 2
    sitting, before = player.battle.sitting, len(player.battle.sitting.record.beats)
    player.press(" ")
    player.until(lambda: sitting.decision)
    beats = list(sitting.record.beats)
    player.press("z", "z")
    assert len(beats) > before and sitting.record.beats == beats
    assert sitting.view.get(sitting.view.ships[0], Pose).x == 22


def test_each_gun_shows_its_odds_and_their_sum(player):
    planning(player).click_map(24, 20)
    shots = [shot for shot in player.plan.forecast.shots.values() if isinstance(shot, PlannedShot)]
    assert shots and all(0 < shot.odds.chance < 1 for shot in shots)
    assert "D100 + 25 Cannoneering + 33 Bulk/range" in player.spot("Gun 2").tip


def test_a_gun_can_be_told_to_hold_and_a_shot_can_be_called_with_the_mouse(player):
    planning(player).click_map(25, 20)
    player.click("Gun 1")
    player.click("Fire Hold fire")
    player.click("Close")
    player.click_map(29, 20)
    player.click("Room C1D2")
    guns = player.plan.order.guns
    assert [order.gun for order in guns] == player.plan.guns[1:]
    assert {order.called for order in guns} == {3}


@pytest.mark.parametrize(
    ("setup", "warning"),
    [
        (setup_of(At(20, 20), At(20, 30), terrain=ground((24, 15, 26, 25, 12))), "high ground"),
        (setup_of(At(77, 20), At(70, 26)), "Leaves the map"),
    ],
)
def test_a_ruinous_course_is_warned_of_and_asked_about_once(player, setup, warning):
    planning(player, setup).press(*"wwww", " ")
    assert player.planning
    assert any(warning in caution.text for caution in advice.warnings(player.plan))
    player.press(" ")
    assert not player.planning


def test_the_map_pans_and_zooms(player):
    before = planning(player).battle.rig.camera
    player.drag((640, 200), (540, 200), button=3)
    player.wheel(2)
    player.wait(8)
    after = player.battle.rig.camera
    assert after.x > before.x and after.zoom > before.zoom


@pytest.mark.parametrize("name", ["duel", "boarding", "salvage"])
def test_suggest_fills_in_the_admirals_plan_says_why_and_can_be_undone(player, name):
    player.sits_down(scenario(name))
    for _ in range(4):
        player.until_planning()
        (order, why), opening = player.battle.sitting.suggest(), player.plan.order
        player.click("Suggest")
        plan = player.plan
        assert (plan.order.course, plan.order.grapples) == (order.course, order.grapples)
        aims = [[(g.gun, g.arc, g.when, g.called) for g in o.guns] for o in (plan.order, order)]
        assert aims[0] == aims[1] and not plan.refusal
        assert why.startswith(plan.view.get(plan.ship, Ship).name)
        assert "notice 0" in player.scene.hud.panels()
        player.press("c", "z")
        assert player.plan.intent.why == why
        player.press("z")
        assert player.plan.order == opening
        player.press("i", " ")


def test_suggest_advises_on_first_or_last(player):
    player.sits_down(scenario("duel"), "human,human")
    while not player.sees("Go first"):
        player.press(" ")
        player.wait()
    player.press("i")
    assert "advice" in player.scene.hud.panels()


def test_a_surrender_is_asked_about_twice_and_ends_the_battle(player):
    player.sits_down(scenario("duel")).until_planning()
    sitting = player.battle.sitting
    player.click("Seamanship"), player.click("Offer surrender"), player.press(" ")
    assert player.plan.refusal
    player.press(" ")
    player.until(lambda: sitting.outcome)
    assert (sitting.outcome.winner, sitting.outcome.ending) == (1, "surrendered")


def test_no_panel_covers_another_in_a_small_window(player):
    player.sits_down(scenario("squadron")).until_planning()
    player.press("t", *"strike, left 45", "return")
    for panel in ("Standing orders", "Seamanship", "Gun 1"):
        player.click(panel)
        shown = player.battle.hud.panels()
        rects = [rect for name, rect in shown.items() if name != "page"]
        assert "notice 1" in shown
        assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


def test_an_arrow_points_to_a_ship_that_is_off_the_screen(player):
    planning(player).move(tuple(map(round, player.on_screen(20, 20))))
    labels, arrows = player.battle.theatre._labels, []
    point_out = labels.point_out
    labels.point_out = lambda *what: arrows.append((what[2].name, point_out(*what)))
    player.wait()
    assert not arrows
    player.wheel(9)
    player.wait(8)
    name, arrow = arrows[-1]
    assert player.on_screen(29, 20)[0] > 1280
    assert name == "Ship 1" and 640 < arrow.centerx < 1280


def cautions(table):
    return [caution.text for caution in advice.warnings(Plan(table.battle.view(0), table.ships[0]))]


@pytest.mark.parametrize(
    ("left", "warned"),
    [
        (171, []),
        (170, ["20 more damage will finish Ship 0"]),
        (150, ["This is her last turn: she founders when the round ends"]),
    ],
)
def test_she_is_warned_as_her_end_nears(left, warned):
    table = Tabletop(At(20, 20), At(60, 20))
    table.world.change(table.ships[0], Hull, condition=left)
    assert [text for text in cautions(table) if "finish" in text or "last" in text] == warned


def test_guns_that_want_steam_are_explained():
    table = Tabletop(At(20, 20), At(25, 20))
    ship = table.ships[0]
    assert not any("Short of steam" in text for text in cautions(table))
    table.damage(ship, "C2D3")
    table.world.put(ship, Steam(10))
    assert any("Short of steam" in text and "Mend them" in text for text in cautions(table))


@pytest.mark.parametrize(("heading", "east"), [("east", 1), ("west", -1)])
def test_a_ship_right_under_another_is_outlined_to_her_bow(player, heading, east):
    ships = At(20, 20, altitude=12, kind="dreadnought"), At(20, 20, heading, 8, "cutter")
    stage = player.commands(setup_of(*ships)).battle.playback.stage
    screen, under = pygame.Surface((400, 400)), stage.tokens[player.plan.view.ships[1]]
    stage.draw_sky(screen, Camera(20, 20, 60, screen.size))
    painted = pygame.mask.from_threshold(screen, under.livery.light, (2, 2, 2))
    bow = round(under.design.length / 2 * 60) - 3
    ahead, astern = (
        sum(painted.get_at((200 + way * bow, y)) for y in range(400)) for way in (east, -east)
    )
    assert 0 < ahead < 12 and astern != ahead
    assert painted.count() > 500


def test_first_or_last_brings_the_camera_to_the_ship_that_is_asked(player):
    player.sits_down(setup_of(At(10, 10), At(55, 40)), "human,human")
    player.until(lambda: player.sees("Go first") or player.sees("Take command"))
    if player.sees("Take command"):
        player.click("Take command")
    player.until(lambda: player.sees("Go first"))
    pose = player.battle.sitting.view.get(player.battle.sitting.decision.ship, Pose)
    assert player.battle.decider.focus()[0] == (pose.x, pose.y)


def test_overspeed_is_warned_of_with_its_odds():
    table = Tabletop(At(10, 10, altitude=20), At(50, 40))
    plan = Plan(table.battle.view(0), table.ships[0])
    said = []
    for _ in range(10):
        plan.add(Maneuver.DIVE)
        said += [c.text for c in advice.warnings(plan) if c.text.startswith("Overspeed")]
    assert said[0] == "Overspeed by 1: she can bear it"
    assert said[-1].startswith("Overspeed by 4: ") and said[-1].endswith("% that something breaks")


def test_making_for_a_place_never_plots_a_collision():
    wall = [At(14.2, y, "north", kind="dreadnought", side=1) for y in (16, 20, 24)]
    table = Tabletop(At(10, 20, side=0), *wall)
    plan = Plan(table.battle.view(0), table.ships[0])
    plan.make_for((30, 20), 8)
    assert plan.intent.course and plan.forecast.track.safe


def test_orders_typed_before_her_turn_are_not_taken_for_hotkeys(player):
    player.sits_down(scenario("duel"), "human,cadet", seed=5).until(lambda: player.battle.decider)
    assert player.battle.decider.preliminary
    played = player.battle.sitting.played
    player.press("t", "f", "space", "space", "return")
    assert player.battle.sitting.played == played
    player.press("space")
    assert player.battle.sitting.played > played


def test_a_hull_over_her_fades_until_its_own_name_is_pointed_at(player):
    player.commands(setup_of(At(20, 20), At(20, 20, "north", altitude=11)))
    stage, (own, over) = player.battle.playback.stage, player.plan.view.ships
    player.app.preferences.change(reduced_motion=True)
    player.move((0, 300))
    player.wait(4)
    at = [round(each) for each in player.on_screen(20, 19.4)]
    faded = player.app.screen.get_at(at)
    assert stage.singled_out == own
    player.move(player.spot("Ship Ship 1").rect.center)
    player.wait(2)
    assert stage.singled_out == over and player.app.screen.get_at(at) != faded
