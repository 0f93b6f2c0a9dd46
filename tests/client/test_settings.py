"""Settings, keys and tooltips."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.client import keys
from game.client.app import App
from game.client.paint import palette
from game.client.preferences import Preferences
from game.content.settings import Speed, settings_path
from tests.support.battles import fought, scenario
from tests.support.player import Player
from tests.support.tabletop import At, course, setup_of


def test_settings_are_kept_from_one_launch_to_the_next(player):
    player.opens_game().click("Settings")
    for name in ("Screen Full screen", "Scale 70%", "Animation 2×", "Motion Reduced", "Music Off"):
        player.click(name)
    assert player.scene.hud.scale < 0.6
    kept = Preferences(settings_path()).settings
    assert kept == player.app.settings
    assert (kept.full_screen, kept.speed, kept.reduced_motion, kept.music_volume) == (
        True,
        "2x",
        True,
        0,
    )


def test_a_rebound_key_works_and_the_one_that_it_displaces_takes_the_old_key(player):
    player.commands(setup_of(At(20, 20), At(50, 40))).press("f1")
    player.click("Key forward")
    player.press("d")
    player.press("f1")
    player.press("d", "w")
    assert player.plan.order.course == course("forward, right 45")
    assert Preferences(settings_path()).settings.keys == {"forward": "d", "turn to starboard": "w"}
    player.press("t", *"forward 2", "return")
    assert player.plan.order.course == course("forward 2")


@given(
    st.lists(
        st.tuples(st.sampled_from(list(keys.COMMANDS)), st.sampled_from("wasdijk1")), max_size=6
    )
)
def test_however_keys_are_changed_every_command_keeps_one_of_its_own(changes):
    pygame.display.init()
    keys.bind({})
    for command, letter in changes:
        keys.bind(keys.rebound(command, ord(letter)))
        assert keys.meant(ord(letter)) == keys.COMMANDS[command]
    for usual in keys.COMMANDS.values():
        name = keys.key_name(usual).lower().replace("pgup", "page up").replace("pgdn", "page down")
        assert keys.meant(pygame.key.key_code(name)) == usual
    keys.bind({})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("music_volume = 400", "music_volume: expected a whole number at most 100"),
        ("[keys]\nforwad = 'i'", 'Did you mean "forward"'),
        ("[keys]\nforward = 'no such'", 'there is no key "no such"'),
        ("[keys]\nforward = 'i'\ndive = 'I'", "already in use"),
        ("format = 9", "Upgrade the game"),
    ],
)
def test_a_bad_settings_file_is_explained_and_left_as_it_is(home, text, cause):
    home.mkdir()
    settings_path().write_text(text)
    player = Player().opens_game()
    assert "settings.toml" in player.scene.message and cause in player.scene.message
    player.click("Settings")
    player.click("Music Off")
    assert settings_path().read_text() == text
    player.app.close()


def test_open_sheets_drop_the_curtain_and_the_secrets(player):
    player.app.preferences.change(open_sheets=True)
    player.sits_down(scenario("duel"), "human,human").until_planning()
    assert all(map(player.plan.view.knows, player.plan.view.ships))


def test_with_reduced_motion_a_waiting_screen_is_still(player):
    player.app.preferences.change(reduced_motion=True)
    player.commands(setup_of(At(20, 20), At(28, 20))).wait(30)
    before = player.picture()
    player.wait(7)
    assert player.picture() == before


def tour(player):
    """Visits every screen and panel."""
    yield player.opens_game()
    for name in ("Load", "Back", "Settings", "Keys", "Back", "Back", "Solo", "Back", "Rulebook"):
        yield player.click(name)
    for name in (
        "Back",
        "Skirmish",
        "Generate",
        "Crew 1",
        "Back",
        "Buy a ship",
        "Back",
        "Back",
        "Learn",
        "Start",
    ):
        yield player.click(name)
    player.sits_down(scenario("armada")).until_planning()
    sheets = (f"Sheet {page}" for page in ("Compartments", "Overall stats", "Hit table"))
    for name in ("Gun 1", "Standing orders", "Crew", "Hand 1", "Close", *sheets, "Log", "Menu"):
        yield player.click(name)
    player.sits_down(scenario("boarding")).until_planning()
    for name in ("Grapple 1", "Go live"):
        yield player.click(name)
    player.sits_down(scenario("siege"), "human,human").until_my_turn()
    for name in ("Seamanship", "Gun 3", "Sheet Contacts"):
        yield player.click(name)
    yield player.replays(fought("free-for-all"))
    bar = player.spot("Timeline").rect
    player.drag(bar.center, bar.midright)
    yield player.until(lambda: player.sees("Report"))
    yield player.click("Report")


@pytest.mark.parametrize("percent", [70, 200])
@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (3840, 2160)])
def test_every_control_is_on_the_screen_uncovered_and_has_a_tip(size, percent, monkeypatch):
    monkeypatch.setattr(App, "draw", App._lay_out)  # Laying out is what places the controls.
    player = Player(size)
    player.app.preferences.change(scale=percent)
    for _ in tour(player):
        hud = player.scene.hud
        for spot in (spot for spot in hud.hotspots() if spot.action):
            assert player.app.screen.get_rect().contains(spot.rect), spot.name
            under = hud.at(spot.rect.center)
            assert under.name == spot.name or under.name.startswith("Figure"), spot.name
            assert spot.tip or spot.about, spot.name
    player.app.close()


def as_a_deuteranope_sees(colour):
    """By Machado, Oliveira and Fernandes's matrix for full deuteranopia, in linear light."""
    matrix = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]
    linear = (np.array(tuple(pygame.Color(colour))[:3]) / 255) ** 2.2
    return np.clip(matrix @ linear, 0, 1) ** (1 / 2.2) * 255


def test_the_sides_differ_in_shape_and_in_colour_as_a_deuteranope_sees_it():
    assert len({livery.emblem for livery in palette.LIVERIES}) == 4
    for one in palette.LIVERIES:
        for other in set(palette.LIVERIES) - {one}:
            assert (
                np.linalg.norm(as_a_deuteranope_sees(one.skin) - as_a_deuteranope_sees(other.skin))
                > 60
            )


def test_skimming_a_battle_that_is_only_watched_leaves_play_animated():
    player = Player().sits_down(scenario("duel"), "cadet,cadet")
    player.until(lambda: player.battle.sitting.view.round > 3, frames=100)
    assert player.app.settings.speed is Speed.NORMAL
