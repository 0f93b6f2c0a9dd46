"""Maps made from a seed, and saved for Tiled."""

from math import hypot

import pytest
from msgspec.structs import replace

from game.content.cartography import generate
from game.content.files import MAPS
from game.content.terrain import Climate
from game.content.tiled import load_map
from game.content.tiled_writer import save_map


def made(seed=1, hexagonal=False):
    return generate(seed, (60, 44), list(Climate)[seed % 3], hexagonal)


@pytest.mark.parametrize("hexagonal", [False, True])
def test_generated_maps_are_fair_with_cover_towns_and_a_low_middle(hexagonal):
    for seed in range(12):
        terrain = made(seed, hexagonal)
        assert terrain.rows == tuple(row[::-1] for row in terrain.rows[::-1])
        assert not any(terrain.rows[0]) and max(map(max, terrain.rows)) >= 10
        towns = [place for place in terrain.places if place.town]
        assert towns and all(terrain.elevation(town.x, town.y) for town in towns)
        near = [(x, y) for x in range(-12, 13) for y in range(-12, 13) if hypot(x, y) < 11.3]
        assert max(terrain.elevation(30 + x, terrain.height / 2 + y) for x, y in near) <= 5


def test_the_seed_decides_the_map():
    assert made(4) == made(4)
    assert made(4).rows != made(7).rows


def test_a_saved_map_loads_as_it_was(tmp_path):
    for terrain in (made(), made(hexagonal=True), *map(load_map, MAPS.glob("*.tmx"))):
        assert load_map(save_map(terrain, tmp_path)) == terrain


def test_saving_overwrites_neither_a_map_nor_a_changed_tileset(tmp_path):
    (tmp_path / "elevation.tsx").write_text("mine")
    first, second = (save_map(made(), tmp_path) for _ in range(2))
    assert first != second and load_map(first) == load_map(second) == made()
    assert [path.read_text() == "mine" for path in sorted(tmp_path.glob("*.tsx"))] == [False, True]


@pytest.mark.parametrize(
    ("title", "name"), [("../Öre <Bay>?", "öre-bay.tmx"), ("CON", "con-map.tmx"), ("?", "map.tmx")]
)
def test_a_title_becomes_a_safe_file_name(tmp_path, title, name):
    path = save_map(replace(made(), name=title), tmp_path)
    assert (path, load_map(path).name) == (tmp_path / name, title)
