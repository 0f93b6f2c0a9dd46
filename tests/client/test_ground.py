import multiprocessing
import time
from itertools import combinations, product
from random import Random

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.client.board.camera import Camera
from game.client.board.ground import Clouds, Ground, thumbnail
from game.client.board.ground.chunks import Chunk
from game.client.board.ground.hazard import draw_hazard
from game.client.board.ground.painter import paint_board
from game.client.board.ground.store import Store
from game.client.board.ground.survey import Survey
from game.client.board.ground.window import Window
from game.client.paint.shapes import uncovered
from game.content.terrain import Climate, Place, Terrain

ISLE = Terrain(
    "Isle",
    (
        (0, 0, 0, 0, 0, 0, 0, 0, 0),
        (0, 2, 3, 4, 3, 2, 2, 0, 0),
        (0, 3, 12, 9, 4, 2, 2, 0, 0),
        (0, 2, 7, 14, 3, 2, 1, 0, 0),
        (0, 1, 2, 3, 2, 2, 1, 0, 0),
        (0, 0, 0, 0, 0, 0, 0, 0, 0),
    ),
    (Place("Quay", 6.5, 3.5, town=True),),
)
CAMERA = Camera(4.5, 3, 36, (360, 240))
MAGENTA = (255, 0, 255)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def drawn(ground, camera=CAMERA, hazard_above=None):
    screen = pygame.Surface(camera.size, depth=32)
    screen.fill(MAGENTA)
    ground.draw(screen, camera, hazard_above)
    return pixels(screen)


def finished(terrain=ISLE):
    ground = Ground(terrain, refine=False)
    ground.finish(CAMERA)
    return ground


def at(picture, x, y):
    return picture[tuple(map(int, CAMERA.to_screen(x, y)))]


def test_land_and_sea_show_before_any_detail_is_painted():
    picture = drawn(Ground(ISLE, refine=False))
    _, green, blue = at(picture, 5.2, 2.8)
    assert green > blue
    _, green, blue = at(picture, 8.5, 0.5)
    assert blue > green


def test_every_camera_fills_the_screen():
    ground = Ground(ISLE, refine=False)
    for zoom in (16, 23.7, 64, 131.3, 260):
        for x, y in ((4.5, 3), (-3.1, 8.9), (12, -3), (400, 3), (4, -400)):
            for _ in ("moving", "at rest"):
                picture = drawn(ground, Camera(x, y, zoom, (161, 99)), hazard_above=3)
                assert not (picture == MAGENTA).all(axis=2).any()


@pytest.mark.parametrize("rows", [((20,),), ((5,) * 512,) * 512], ids=["smallest", "largest"])
def test_any_size_of_map_is_drawn(rows):
    terrain = Terrain("Plain", rows)
    camera = Camera(terrain.width / 2, terrain.height / 2, 64, (16, 16))
    red, _, blue = drawn(Ground(terrain, refine=False), camera).mean(axis=(0, 1))
    assert red > blue * 0.7


@pytest.mark.parametrize("climate", Climate)
def test_chunks_join_without_a_seam(climate):
    survey = Survey.of(replace(ISLE, climate=climate))
    whole = pixels(paint_board(survey, Window(0, 0, 32, 288, 192)))
    part = pixels(paint_board(survey, Window(3, 3, 32, 96, 96)))
    difference = abs(whole[96:192, 96:] - part)
    assert difference.mean() < 0.1 and difference.max() < 16


def test_climates_are_unlike_each_other_and_mid_toned():
    lands = [
        pixels(paint_board(Survey.of(replace(ISLE, climate=climate)), Window(2, 2, 32, 128, 64)))
        for climate in Climate
    ]
    for land in lands:
        assert 90 < land.mean() < 170 and np.percentile(land.mean(axis=2), 99) < 205
    for one, other in combinations(lands, 2):
        assert abs(one - other).mean() > 15


@pytest.mark.parametrize(("zoom", "smooth"), [(40, True), (64, True), (33, False)])
def test_the_warning_covers_every_high_space_and_the_middle_of_no_other(zoom, smooth):
    heights = np.random.default_rng(1).integers(0, 16, (24, 24))
    heights[2:12, 2:12], heights[4:10, 4:10] = 0, 12  # for long straight sides
    survey = Survey.of(Terrain("Crags", tuple(map(tuple, heights.tolist()))))
    screen = pygame.Surface((24 * zoom, 24 * zoom), depth=32)
    draw_hazard(screen, Camera(12, 12, zoom, screen.size), survey, 8, smooth)
    marked = pixels(screen).any(axis=2).T.reshape(24, zoom, 24, zoom)
    assert marked.all(axis=(1, 3))[heights > 8].all()
    assert not marked[:, zoom // 2, :, zoom // 2][heights <= 8].any()


@pytest.mark.parametrize("climate", Climate)
def test_the_warning_shows_without_telling_red_from_green(climate):
    ground = finished(replace(ISLE, climate=climate))
    change = (drawn(ground, hazard_above=8) - drawn(ground)) @ (0.29, 0.67, 0.04)
    assert (change > 25).sum() > 200 and (change < -25).sum() > 200


def test_a_damaged_or_unwritable_cache_changes_nothing(home):
    fresh = drawn(finished())
    files = list(home.rglob("*.chunk"))
    assert files and (drawn(finished()) == fresh).all()

    for file in files:
        file.write_bytes(file.read_bytes()[:100])
    assert (drawn(finished()) == fresh).all()

    (home / "cache").rename(home / "old")
    (home / "cache").write_text("A file where the folder should be.")
    assert (drawn(finished()) == fresh).all()


def test_the_cache_tells_maps_apart_and_can_be_pruned(tmp_path):
    chunk, store = Chunk(16, 0, 0), Store(Survey.of(ISLE), tmp_path)
    painted = store.paint(chunk)
    assert store.read(chunk) == painted
    assert Store(Survey.of(Terrain("Isle", ISLE.rows)), tmp_path).read(chunk) is None
    assert Store(Survey.of(replace(ISLE, climate=Climate.ARCTIC)), tmp_path).read(chunk) is None
    store.prune(allowance=10)
    assert not store.has(chunk)


def test_the_worker_reaches_full_detail_and_ends_on_close(home, monkeypatch):
    expected = drawn(finished())
    monkeypatch.setenv("BRASSWIND_HOME", str(home / "empty"))
    others = set(multiprocessing.active_children())
    ground = Ground(ISLE)
    assert len(set(multiprocessing.active_children()) - others) == 1
    give_up = time.monotonic() + 120
    while (drawn(ground) != expected).any():
        assert time.monotonic() < give_up
        time.sleep(0.02)
    ground.close()
    assert set(multiprocessing.active_children()) <= others


def test_clouds_drift_and_leave_the_middle_clear():
    clouds = Clouds(Terrain("Sea", ((0,) * 56,) * 40))

    def sky(seconds):
        screen = pygame.Surface((896, 640), depth=32)
        clouds.draw(screen, Camera(28, 20, 16, screen.size), seconds)
        return pixels(screen).any(axis=2)

    skies = [sky(seconds) for seconds in (0, 55, 165)]
    assert (skies[1] != skies[2]).mean() > 0.02
    assert not any(cloudy[320:576, 256:384].any() for cloudy in skies)


def test_a_thumbnail_shows_the_whole_map():
    picture = pixels(thumbnail(ISLE, (180, 60)))
    is_land = picture[..., 0] > picture[..., 2]
    assert picture.shape == (180, 60, 3)
    assert is_land[95, 30] and not is_land[:45].any() and not is_land[135:].any()


@pytest.mark.parametrize("seed", range(20))
def test_the_pieces_left_uncovered_are_every_such_pixel_once(seed):
    chance, area = Random(seed), pygame.Rect(5, 5, 30, 20)
    covers = [pygame.Rect([chance.randrange(30) for _ in range(4)]) for _ in range(3)]

    def spots(rect):
        return list(product(range(rect.left, rect.right), range(rect.top, rect.bottom)))

    left = [at for at in spots(area) if not any(cover.collidepoint(at) for cover in covers)]
    assert sorted(at for piece in uncovered(area, covers) for at in spots(piece)) == left
