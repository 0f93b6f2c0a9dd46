"""Hexagonal maps, in each of the four ways that Tiled staggers them."""

import shutil
from itertools import product
from math import dist

import pytest

from game.content.files import MAPS
from game.content.hexes import NEIGHBOURS, Hexes
from game.content.terrain import Place, Terrain
from game.content.tiled import load_map
from game.content.tiled_writer import save_map
from game.content.weather import Bank, CloudKind, Weather
from tests.content.test_tiled import chunk, layer, objects, tmx

ROWS = tuple(tuple(range(row * 5, row * 5 + 5)) for row in range(4))


@pytest.fixture(params=product((True, False), repeat=2), ids=str)
def hexes(request):
    return Hexes(ROWS, *request.param)


def test_axial_neighbours_are_one_space_away(hexes):
    for column, row in product(range(-2, 5), range(-2, 4)):
        q, r = hexes.axial(column, row)
        assert hexes.offset(q, r) == (column, row)
        around = (hexes.centre(*hexes.offset(q + dq, r + dr)) for dq, dr in NEIGHBOURS)
        assert [dist(hexes.centre(column, row), at) for at in around] == pytest.approx([1] * 6)


def test_a_space_has_the_height_of_the_hex_whose_centre_is_nearest(hexes):
    rows, every = hexes.squared(), list(product(range(-2, 8), range(-2, 7)))
    assert (len(rows[0]), len(rows)) == hexes.size
    for x, y in product(*map(range, hexes.size)):
        nearest = min(every, key=lambda at: dist(hexes.centre(*at), (x + 0.5, y + 0.5)))
        assert hexes.at(x + 0.5, y + 0.5) == nearest
        assert not hexes.contains(*nearest) or rows[y][x] == hexes.elevation(*nearest)


def test_a_hexagonal_map_is_saved_as_one(hexes, tmp_path):
    weather = Weather(base_height=3000, banks=(Bank(CloudKind.RAIN, 2, 1.5, (3, 1.25), 7, 9),))
    places = (Place("Quay", 1.3, 2.125, town=True),)
    terrain = Terrain("Comb", hexes.squared(), places, weather=weather, hexes=hexes)
    assert load_map(save_map(terrain, tmp_path)) == terrain


@pytest.mark.parametrize(
    ("axis", "index", "pixel", "odd"),
    [
        ("y", "odd", (32, -8), False),
        ("y", "even", (16, -8), True),
        ("x", "odd", (16, -16), True),
        ("x", "even", (16, 0), False),
    ],
)
def test_points_stay_on_their_hexes_in_an_infinite_map(tmp_path, axis, index, pixel, odd):
    """`pixel` is where Tiled has the middle of the hex in column 0 of row -1."""
    shutil.copy(MAPS / "elevation.tsx", tmp_path)
    point = objects(f'<object name="Tor" x="{pixel[0]}" y="{pixel[1]}"><point/></object>')
    shape = {"tileheight": 32, "hexsidelength": 16, "staggeraxis": axis, "staggerindex": index}
    text = tmx(layer(chunk(0, -1, "9,2,3,4")) + point, orientation="hexagonal", infinite=1, **shape)
    (tmp_path / "comb.tmx").write_text(text)
    terrain = load_map(tmp_path / "comb.tmx")
    assert terrain.hexes == Hexes(((8, 1), (2, 3)), axis == "y", odd)
    (tor,) = terrain.places
    assert (tor.x, tor.y) == pytest.approx(terrain.hexes.centre(0, 0), abs=0.001)
