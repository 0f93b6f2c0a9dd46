import random

import pygame
import pytest

from game.client.board.camera import Camera
from game.client.effects import Effects
from game.client.effects.debris import MOST_PIECES
from game.client.effects.particles import MOST_PARTICLES
from game.client.effects.shells import Shell

CAMERA = Camera(10, 10, 40, (400, 400))
HERE = (10, 10)
FRAME = 1 / 30

HAPPENINGS = {
    "muzzle": (HERE, 90),
    "launch": (Shell(HERE, (13, 10), (8, 8), 0.5),),
    "scatter": (HERE, 8, 5, "#ffffff"),
    "steam": (HERE, 90),
    "leak": (HERE, 90, 0.1),
    "near_miss": (HERE,),
    "sparks": (HERE,),
    "blast": (HERE, 2.5),
    "dust": (HERE, 1, True),
    "splinters": (HERE,),
    "burn": (HERE, 1, 0.1),
    "smoke": (HERE, 1, 0.1),
    "wake": (HERE, 90, 0.1),
    "float_text": (HERE, "9", "#ffffff"),
}


def drawn(effects, camera=CAMERA):
    screen = pygame.Surface(camera.size, pygame.SRCALPHA)
    effects.draw(screen, camera)
    effects.draw_captions(screen, camera)
    return screen


def extent(effects, camera=CAMERA):
    return drawn(effects, camera).get_bounding_rect()


@pytest.mark.parametrize("happening", HAPPENINGS)
def test_an_effect_shows_and_then_passes(happening):
    effects = Effects()
    getattr(effects, happening)(*HAPPENINGS[happening])
    effects.update(0.1)
    assert extent(effects).colliderect((160, 160, 80, 80))
    for _ in range(120):
        effects.update(FRAME)
    assert len(effects) == 0
    assert not extent(effects)


def test_effects_pan_and_zoom_with_the_camera():
    effects = Effects()
    effects.dust(HERE, 1, sea=False)
    effects.update(0.3)
    before = extent(effects)
    assert extent(effects, Camera(11, 10, 40, (400, 400))).x == pytest.approx(before.x - 40, abs=1)
    closer = extent(effects, Camera(10, 10, 80, (400, 400)))
    assert closer.width == pytest.approx(before.width * 2, rel=0.15)


def test_a_plume_drifts_north_east():
    effects = Effects()
    for _ in range(60):
        effects.plume(HERE, 1, FRAME)
        effects.update(FRAME)
    plume = extent(effects)
    assert plume.centerx > 220
    assert plume.centery < 180


def test_a_shell_leaves_a_trail_all_the_way_however_slow_the_frames():
    effects = Effects()
    effects.launch(Shell((7, 10), (13, 10), (8, 8), 0.2))
    effects.update(0.25)
    trail = extent(effects)
    assert (trail.left, trail.right) == pytest.approx((80, 320), abs=12)


def test_a_seed_gives_one_picture_and_leaves_the_global_generator_alone():
    state = random.getstate()

    def blast(seed):
        effects = Effects(seed)
        effects.blast(HERE, 1)
        effects.update(0.2)
        return pygame.image.tobytes(drawn(effects), "RGBA")

    assert blast(1) == blast(1) != blast(2)
    assert random.getstate() == state


def test_captions_in_one_place_do_not_overprint():
    def ink(count):
        effects = Effects()
        for _ in range(count):
            effects.float_text(HERE, "Wrecked!", "#ffffff")
            effects.update(0.05)
        return pygame.mask.from_surface(drawn(effects)).count()

    assert ink(4) == 4 * ink(1)


def test_a_shell_arcs_from_one_altitude_to_the_other():
    heights = [Shell(HERE, (18, 10), (4, 6), 1, share=share).altitude for share in (0, 0.5, 1)]
    assert heights[::2] == [4, 6]
    assert heights[1] > 6


def test_debris_is_capped_and_lands_sooner_on_high_ground():
    over_sea, over_hill = Effects(), Effects(elevation=lambda x, y: 7)
    for effects in (over_sea, over_hill):
        effects.scatter(HERE, 8, 100, "#ffffff")
        assert len(effects) == MOST_PIECES
        for _ in range(40):
            effects.update(FRAME)
    assert extent(over_sea).width > 80
    assert not extent(over_hill)


def test_nothing_flashes_in_calm():
    def whiteness(calm):
        effects = Effects()
        effects.calm = calm
        effects.muzzle(HERE, 90)
        effects.update(FRAME)
        return pygame.surfarray.array3d(drawn(effects)).sum()

    assert whiteness(True) < whiteness(False) / 2


def test_particles_are_capped_and_can_be_cleared():
    effects = Effects()
    for _ in range(40):
        effects.blast(HERE, 2.5)
    effects.update(FRAME)
    assert len(effects) == MOST_PARTICLES
    effects.float_text(HERE, "Sunk", "#ffffff")
    effects.clear()
    assert not extent(effects)
