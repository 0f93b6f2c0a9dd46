import random

import pygame
import pytest

from game.client.board.camera import Camera
from game.client.effects import Effects
from game.client.effects.particles import MOST_PARTICLES

CAMERA = Camera(10, 10, 40, (400, 400))
HERE = (10, 10)
FRAME = 1 / 30

HAPPENINGS = {
    "muzzle": (HERE, 90),
    "shell": (HERE, (13, 10), 0.5),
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
        effects.burn(HERE, 1, FRAME)
        effects.update(FRAME)
    plume = extent(effects)
    assert plume.centerx > 220
    assert plume.centery < 180


def test_a_shell_leaves_a_trail_all_the_way_however_slow_the_frames():
    effects = Effects()
    effects.shell((7, 10), (13, 10), 0.2)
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


def test_particles_are_capped_and_can_be_cleared():
    effects = Effects()
    for _ in range(40):
        effects.blast(HERE, 2.5)
    effects.update(FRAME)
    assert len(effects) == MOST_PARTICLES
    effects.float_text(HERE, "Sunk", "#ffffff")
    effects.clear()
    assert not extent(effects)
