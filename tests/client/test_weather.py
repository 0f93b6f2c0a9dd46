from dataclasses import replace as replace_token
from math import dist
from typing import get_args

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.client.audio.sounds import Sound
from game.client.board.camera import Camera
from game.client.board.glides import Glides
from game.client.board.ground import Clouds, Ground
from game.client.board.ground.billows import extent, paint_bank
from game.client.board.ground.patchwork import Patchwork
from game.client.board.stage import Cue, Stage
from game.client.board.weather import Heavens, Outlook
from game.client.crewed import rime
from game.client.crewed.choreography import appearance, choreograph
from game.client.panels.survey_chart import Chart
from game.client.widgets.canvas import Canvas
from game.content.living_sky import Violence
from game.content.weather import Bank, CloudKind, Downfall, Strength
from game.rules.crewed import sky_events as s
from game.rules.crewed.banks import banks_of
from game.rules.crewed.components import Weathering
from game.rules.crewed.flight import most_power
from game.table.events import LostSight, Sighted
from game.table.state import Onlooker
from tests.support.battles import begin, scenario
from tests.support.player import Player
from tests.support.skies import bank, sky
from tests.support.tabletop import At, Tabletop

CAMERA = Camera(10, 10, 24, (480, 360))
STORM = bank(10, 10, "storm cloud")


def drawn(draw):
    screen = pygame.Surface(CAMERA.size, depth=32)
    draw(screen)
    return pygame.surfarray.array3d(screen).astype(int)


def outlook(*banks, wind=None, strength=Strength.GALE, falling=None):
    return Outlook(wind, strength, falling, banks, None, None)


def heavens_of(outlook, calm=False):
    heavens = Heavens(outlook, scenario("storm").tables.sky)
    heavens.calm = calm
    return heavens


def overhead(heavens, ground, planned=None):
    def draw(screen):
        heavens.draw_under(screen, CAMERA, ground, planned, 1)
        heavens.draw_over(screen, CAMERA, 1)

    return drawn(draw)


@pytest.fixture(scope="module")
def ground():
    pygame.display.init()
    return Ground(sky(STORM), refine=False)


@pytest.mark.parametrize("kind", CloudKind)
@pytest.mark.parametrize("radii", [(4.0, 2.5), (1.0, 1.0), (30.0, 12.0)])
def test_a_bank_is_thick_within_its_ellipse_and_thin_beyond_it(kind, radii):
    tilted = Bank(kind, 0, 0, radii, 7, 9, (0.8, 0.6))
    alpha, box = pygame.surfarray.array_alpha(paint_bank(tilted, 1, 14)), extent(tilted)
    xs, ys = (np.linspace(box.topleft[n], box.bottomright[n], alpha.shape[n]) for n in (0, 1))
    out = np.sqrt(1 - tilted.depth_at(xs[:, None], ys))
    assert alpha[out < 0.8].min() > 150
    assert (alpha[out > 1.2] > 150).mean() < 0.01


def test_patches_make_up_the_whole_picture():
    picture, target = paint_bank(STORM, 0, 20), pygame.Rect(-40, 30, 400, 400)
    scaled, patchwork = pygame.transform.smoothscale(picture, target.size), Patchwork(picture)
    whole = drawn(lambda screen: screen.blit(scaled, target))
    assert (
        abs(drawn(lambda screen: patchwork.draw_scaled(screen, target, scaled)) - whole).max() < 13
    )
    for draw in (patchwork.draw_rough, patchwork.draw_smooth):
        assert abs(drawn(lambda screen, draw=draw: draw(screen, target)) - whole).mean() < 2


def test_patches_are_left_out_only_where_they_are_covered():
    patchwork, cover = Patchwork(paint_bank(STORM, 0, 20)), pygame.Rect(100, 90, 150, 150)
    target = pygame.Rect(0, 0, 400, 360)
    scaled = pygame.transform.smoothscale(patchwork.picture, target.size)
    whole = drawn(lambda screen: patchwork.draw_scaled(screen, target, scaled))
    part = drawn(lambda screen: patchwork.draw_scaled(screen, target, scaled, [cover]))
    missing = np.argwhere((whole != part).any(2)).tolist()
    assert missing and all(map(cover.collidepoint, missing))


def test_the_ground_shows_a_bank_where_it_has_drifted_to(ground):
    clear = drawn(lambda screen: ground.draw(screen, CAMERA))
    for x in (10, 13):
        for _ in range(3):
            cloudy = drawn(
                lambda screen, x=x: ground.draw(screen, CAMERA, None, (replace(STORM, x=x),))
            )
        covered = np.flatnonzero((abs(cloudy - clear).sum(2) > 30).any(1))
        assert CAMERA.to_map((covered[0] + covered[-1]) / 2, 0)[0] == pytest.approx(x, abs=0.5)


def test_a_bank_eases_downwind_but_never_back_across_the_map():
    before, after = outlook(STORM, bank(60, 5)), outlook(replace(STORM, x=11), bank(-4, 5))
    heavens = heavens_of(before)
    heavens.update(after, 0.5, 1)
    assert 10 < heavens.banks[0].x < 11 and heavens.banks[1].x == -4
    heavens.update(after, 2, 1)
    assert heavens.banks == after.banks


def test_with_reduced_motion_nothing_overhead_moves_or_flickers(ground):
    weather = outlook(STORM, wind=6, falling=Downfall.RAIN)

    def watched(calm):
        heavens, pictures, thunder = heavens_of(weather, calm), [], []
        for _ in range(80):
            heavens.update(weather, 0.1, 1)
            pictures.append(int(overhead(heavens, ground)[::2, ::2].sum()))
            thunder += heavens.thunder(CAMERA)
        return pictures, thunder

    pictures, thunder = watched(calm=False)
    assert max(pictures) > 1.3 * np.median(pictures) and thunder
    pictures, thunder = watched(calm=True)
    assert len(set(pictures)) == 1 and pictures[0] and not thunder


def test_only_a_bank_at_the_planned_altitude_is_outlined(ground):
    heavens = heavens_of(outlook(bank(10, 10)))
    assert not any(overhead(heavens, ground, planned).any() for planned in (None, 6, 10))
    for planned in (7, 9):
        beads = np.argwhere(overhead(heavens, ground, planned).any(2))
        assert {round(dist(CAMERA.to_map(*bead), (10, 10))) for bead in beads} == {4}


def test_snow_falls_only_about_its_bank(ground):
    flakes = np.argwhere(overhead(heavens_of(outlook(bank(10, 10, "snow cloud"))), ground).any(2))
    assert 3 < max(dist(CAMERA.to_map(*flake), (10, 10)) for flake in flakes) < 5.5


def test_rain_is_heard_near_a_bank_and_smoke_goes_with_the_wind():
    heavens = heavens_of(outlook(STORM, wind=0))
    assert heavens.rain_heard(CAMERA) > 0.5
    assert heavens.rain_heard(Camera(40, 10, 24, CAMERA.size)) == 0
    assert heavens.smoke_drift.imag > 1 and heavens.smoke_drift.real == pytest.approx(0)


def happenings(ship, other):
    return [
        *(s.Buffeted(ship, by) for by in Violence),
        *(kind(ship, snag) for kind in (s.Snagged, s.Freed) for snag in s.Snag),
        *(
            event
            for flag in (True, False)
            for event in (
                s.Iced(ship, 1, flag),
                s.AirChanged(ship, flag),
                s.Suffocated(ship, flag),
                s.PulledUp(ship, flag),
                s.Lashed(ship, other, flag),
            )
        ),
        s.CaughtInIrons(ship),
        s.Mended(ship, 0, "Torn wing"),
    ]


def staged(view, event):
    """The stage, a moment into the event."""
    stage = Stage(view.setup.terrain, appearance)
    stage.set(view)
    stage.effects.clear()
    script = choreograph(stage, [event], view)
    for cue in (*script.action, Cue(0, lambda: stage.set(view)), *script.aftermath):
        if cue.start:
            cue.start()
    stage.effects.update(0.3)
    return stage, script


@pytest.fixture
def table():
    """The second ship is hidden from the first, in a cloud."""
    return Tabletop(At(6, 10), At(15, 10), terrain=sky(bank(15, 10), wind="west"))


def test_every_event_of_the_sky_is_seen_read_and_heard(table):
    view = table.battle.view(Onlooker.SPECTATOR)
    events = [*happenings(*table.ships), s.WindShifted(2, Strength.GALE), s.CloudDrifted()]
    assert set(map(type, events)) == set(get_args(s.SKY_EVENTS))
    for event in events:
        stage, _ = staged(view, event)
        assert stage.sounds, event
        assert drawn(lambda screen, stage=stage: stage.effects.draw_captions(screen, CAMERA)).any()
        for stage.calm in (False, True) if event != s.CloudDrifted() else ():
            assert drawn(lambda screen, stage=stage: stage.effects.draw(screen, CAMERA)).any(), (
                event
            )


def test_lightning_brings_thunder(table):
    stage, _ = staged(table.battle.view(0), s.Buffeted(table.ships[0], Violence.LIGHTNING))
    assert stage.sounds == [(Sound.THUNDER, (6, 10))]


def test_nothing_is_shown_or_heard_of_a_hidden_ship(table):
    view, (ship, hidden) = table.battle.view(0), table.ships
    assert hidden in view.hidden
    for event in (*happenings(hidden, ship), s.Lashed(ship, hidden, False), Sighted(hidden, 0)):
        stage, script = staged(view, event)
        assert not (len(stage.effects) or stage.sounds or script.focus), event
    assert len(staged(view, LostSight(hidden, 0))[0].effects) == 1


def test_frost_spreads_with_each_layer_of_ice(table):
    def frost(layers):
        table.world.attach(table.ships[0], Weathering(layers))
        stage, view = Stage(table.battle.setup.terrain, appearance), table.battle.view(0)
        stage.set(view)
        return drawn(lambda screen: rime.draw(screen, CAMERA, view, stage)).any(2).sum()

    assert 0 == frost(0) < frost(1) < frost(3)


def test_a_map_without_weather_has_no_rose(player):
    player.sits_down(scenario("duel"))
    assert not player.sees("Wind") and player.battle.theatre.heavens is None


@pytest.mark.parametrize(("name", "decorated"), [("duel", True), ("storm", False)])
def test_a_map_with_banks_has_no_other_clouds(player, monkeypatch, name, decorated):
    draws = []
    monkeypatch.setattr(Clouds, "draw", lambda *details: draws.append(details))
    player.sits_down(scenario(name))
    assert bool(draws) == decorated


def test_the_rose_gives_her_move_on_each_heading(player):
    player.sits_down(scenario("sail-and-steam")).until_planning()
    view, ship = player.plan.view, player.plan.ship
    assert player.spot("Wind").tip.startswith("Strong breeze, from the north")
    assert "in irons" in player.spot("Heading north").tip
    best = most_power(view, ship) // view.design(ship).flight.forward.power
    tip = player.spot("Heading south-east").tip
    assert "broad reach" in tip and f"is {best} spaces" in tip


def rose_is_clear(player):
    panels = player.scene.hud.panels()
    rose = panels.pop("aside")
    return player.app.screen.get_rect().contains(rose) and not rose.collidedict(panels, True)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_the_rose_overlaps_nothing(size):
    player = Player(size)
    player.sits_down(scenario("high-pass")).until_planning()
    for key in "jml":
        player.press(key)
        assert rose_is_clear(player)
    assert rose_is_clear(player.replays(player.battle.sitting.match.record))
    player.app.close()


def test_banks_follow_a_seek_and_tell_what_they_are(player):
    with begin("storm") as match:
        while match.record.round < 4:
            match.step()
    theatre = player.replays(match.record).battle.theatre
    first = theatre.heavens.banks
    theatre.sitting.skip_to_round(3)
    theatre.jump()
    assert first != theatre.heavens.banks == banks_of(theatre.playback.view)

    storm = theatre.heavens.banks[0]
    theatre.rig.look_at(storm.x, storm.y)
    x, y = player.on_screen(storm.x, storm.y - storm.radii[1] * 0.8)
    player.move((round(x), round(y)))
    player.wait(2, seconds=0)
    assert "Storm cloud, at altitude 7–12\nIt hides ships beyond 2" in player.scene.hud.pointed.tip


@pytest.mark.parametrize("space", [3, 10])
def test_a_chart_shows_cloud_where_it_lies_as_a_thumbnail_and_when_large(space):
    def charted(terrain):
        canvas = Canvas(terrain.width * space, terrain.height * space, 1, opaque=True)
        Chart(terrain, 0, 0, space).paint(canvas)
        return pygame.surfarray.array3d(canvas.surface).astype(int)

    whitened = (charted(sky(bank(10, 20))) - charted(sky())).sum(axis=2)
    assert whitened[10 * space, 20 * space] > 100
    assert not whitened[20 * space :].any()


def test_what_lies_beneath_a_bank_is_faded_and_a_wreck_most():
    table = Tabletop(At(10, 10, altitude=3), At(30, 10, altitude=3), At(10, 10, altitude=12))
    view = table.battle.view(Onlooker.SPECTATOR)
    stage, heavens = Stage(view.setup.terrain, appearance), heavens_of(outlook(bank(10, 10)))
    stage.set(view)
    beneath, clear, above = stage.tokens.values()
    wreck = replace_token(beneath, appearance=beneath.appearance._replace(grounded=True))
    assert heavens.veil(wreck) < heavens.veil(beneath) < heavens.veil(clear) == 1
    assert heavens.veil(above) == 1


def test_smoke_that_the_wind_moves_glides_to_its_place():
    glides, places = Glides(), []
    assert glides.place("smoke", (0, 0)) == (0, 0)
    for _ in range(30):
        glides.update(0.1)
        places.append(glides.place("smoke", (3, 0))[0])
    assert places == sorted(places) and places[1] < 1 and places[-1] > 2.9
