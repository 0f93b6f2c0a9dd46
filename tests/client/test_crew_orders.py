"""Commanding the crew in the window."""

import pytest

from game.content.scenarios import Cargo
from game.rules.crewed.components import Crew, StandingOrders
from game.rules.crewed.crew_events import Walked
from game.rules.crewed.events import CargoHandled, Grappled, LineParted
from game.rules.crewed.jobs import Priority, Task
from game.table.components import Pose, Ship
from tests.support.battles import events_of, scenario
from tests.support.stories import PLATEAU
from tests.support.tabletop import At, setup_of

APART = setup_of(At(20, 20), At(50, 40))


def stoker(player):
    view = player.plan.view
    return next(
        h for h in view.get(player.plan.ship, Ship).crew if view.get(h, Crew).trade == "stoker"
    )


def execute(player):
    player.click("Execute")
    player.until_my_turn()
    return player.battle.sitting.record


def test_picking_a_hand_and_pointing_shows_the_way_and_a_click_sends_them(player):
    hand = stoker(player.commands(APART))
    player.click(f"Figure {hand}")
    before = player.picture()
    player.move(player.spot("Room C5D2").rect.center)
    player.wait(seconds=0)
    assert player.picture() != before
    player.click("Room C5D2")
    player.click("Go and stay")
    assert player.plan.jobs[hand].task is Task.STAY
    assert [walk.hand for walk in events_of(execute(player), Walked)].count(hand) == 2


def test_the_roster_says_what_each_is_doing_and_one_key_returns_all_to_stations(player):
    hand = stoker(player.commands(APART))
    player.click("Crew")
    assert "On duty in Furnace C1D3.\nHas time for the rigging" in player.spot("Hand 8").tip
    # All here are equally skilled, so the commander has the helm.
    helm, loader = (player.spot(f"Hand {nth}").tip for nth in (2, 7))
    assert "Man Side gun" in loader and "rigging" not in loader
    assert "On duty in Bridge" in helm and "rigging" not in helm
    player.click("Hand 8")
    player.click("Deck C5D2")
    execute(player)
    assert player.plan.jobs[hand].task is Task.SNIPE
    player.press("n")
    assert player.plan.jobs[hand].task is Task.MAN


def test_the_figures_walk_to_where_the_rules_have_put_them(player):
    hand = stoker(player.commands(APART))
    troupe = player.battle.kit._sheet.troupe
    player.click("Speed 1×")
    player.press("t", *f"{player.plan.view.get(hand, Crew).name} go to C2D2", "return", " ")
    places = []
    for _ in range(40):
        player.wait(seconds=0.03)
        places.append(troupe.at(hand))
    assert len({place[1] for place in places if place}) > 5


def test_standing_orders_and_kept_gun_orders_last_and_others_do_not(player):
    player.commands(APART).click("Standing orders")
    player.click("Priority Fires")
    for gun, keep in (("Gun 1", True), ("Gun 2", False)):
        player.click(gun)
        player.click("Fire Hold fire")
        if keep:
            player.click("Keep these orders")
    execute(player)
    standing = player.plan.view.get(player.plan.ship, StandingOrders).standing
    assert standing.priorities[1] is Priority.FIRES
    assert [player.plan.wishes(gun).hold for gun in player.plan.guns] == [True, False, False]


def test_overcharging_lets_the_course_go_further_at_stated_odds(player):
    player.commands(APART).press(*"wwwwwww")
    assert len(player.plan.order.course) == 6
    player.press("o", "w")
    assert len(player.plan.order.course) == 7 and 0 < player.plan.forecast.powered < 1


def test_coming_alongside_grappling_and_casting_off_by_mouse(player):
    player.commands(setup_of(At(20, 20, kind="raider"), At(24, 22, kind="packet")))
    player.click("Grapple 1")
    player.click("Come alongside")
    assert 1 in player.plan.forecast.grapples.values()
    assert events_of(execute(player), Grappled)
    assert player.sees("Room C1D1") and player.sees("Other Room C1D1")
    for card in ("Grapple 1", "Grapple 2"):
        player.click(card)
        player.click("Cast off" if player.sees("Cast off") else "Hold")
    assert events_of(execute(player), LineParted)


def test_lifting_cargo_by_mouse(player):
    cargo = (Cargo("Crate", 11, 10, 90, 5),)
    player.commands(setup_of(At(10, 10, kind="tug"), At(50, 40), terrain=PLATEAU, cargo=cargo))
    player.click("Grapple 1")
    player.click("Lift more")
    assert events_of(execute(player), CargoHandled)[0].how == "lifted"


@pytest.mark.parametrize("ai_helm", [True, False])
def test_live_mode_rolls_on_until_space_steps_in(player, ai_helm):
    player.sits_down(scenario("squadron")).until_planning()
    sitting = player.battle.sitting
    sitting.ai_helm, start = ai_helm, player.plan.view
    player.click("Go live")
    player.until(lambda: sitting.view.round == 3)
    player.press(" ")
    player.until_planning()
    assert not sitting.live and sitting.view.round <= 4
    ours = [ship for ship in start.ships if start.knows(ship)]
    assert any(start.get(s, Pose) != sitting.view.get(s, Pose) for s in ours) == ai_helm


def test_descending_as_much_as_possible_lands_and_so_does_pointing_at_cargo(player):
    cargo = (Cargo("Crate", 13, 10, 30, 5),)
    player.commands(
        setup_of(At(10, 10, altitude=10, kind="tug"), At(20, 14), terrain=PLATEAU, cargo=cargo)
    )
    player.press("t", *"descend as much as possible", "return")
    assert player.plan.forecast.track.poses[-1] == Pose(10, 10, 2, 8)
    player.press("c")
    player.click_map(13, 10)
    assert player.plan.forecast.track.poses[-1] == Pose(13, 10, 2, 8)


def test_the_helm_keys_work_with_the_roster_open(player):
    player.commands(APART).press("k", "w", "w")
    assert len(player.plan.order.course) == 2


def test_one_of_two_grappled_ships_can_be_shown_alone(player):
    player.commands(setup_of(At(20, 20, kind="raider"), At(20, 22, kind="packet")))
    assert not player.sees("Sheet One ship")
    player.click("Grapple 1"), player.click("Come alongside")
    both = player.picture()
    player.click("Sheet One ship")
    assert player.sees("Sheet Both ships") and player.picture() != both


def test_escape_closes_a_hands_orders_then_the_roster_and_only_then_opens_the_menu(player):
    player.commands(APART).click("Crew")
    player.click("Hand 8")
    player.press("escape")
    assert player.sees("Hand 8") and not player.sees("Close")
    player.press("escape")
    assert player.planning and not player.sees("Hand 8")
    player.press("escape")
    assert player.sees("Resume")
