import gzip
import shutil
import struct
import zlib
from base64 import b64encode
from compression import zstd

import pytest

from game.content.errors import FileError
from game.content.files import MAPS
from game.content.terrain import Climate, Place
from game.content.tiled import load_map, read_map
from game.match.summaries import summarise
from tests.support.battles import scenario

TILESET = '<tileset firstgid="1" source="elevation.tsx"/>'


def layer(data="1,2,3,21", attributes="", storage='encoding="csv"'):
    return f'<layer name="Ground" {attributes}><data {storage}>{data}</data></layer>'


def packed_layer(data, compression):
    storage = f'encoding="base64" compression="{compression}"'
    return layer(b64encode(data).decode(), storage=storage)


def tileset(name, value):
    properties = f'<properties><property name="{name}" value="{value}"/></properties>'
    return f'<tileset firstgid="30" name="own"><tile id="0">{properties}</tile></tileset>'


def objects(inside):
    return f"<objectgroup>{inside}</objectgroup>"


def climate(value):
    return f'<properties><property name=" Climate" value="{value}"/></properties>'


def tmx(body=None, **changes):
    attributes = {"width": 2, "height": 2, "tilewidth": 32, "tileheight": 16} | changes
    head = " ".join(f'{name}="{value}"' for name, value in attributes.items())
    return f"<map {head}>\n{TILESET}\n{layer() if body is None else body}\n</map>"


@pytest.fixture
def load(tmp_path):
    shutil.copy(MAPS / "elevation.tsx", tmp_path)

    def load(text):
        (tmp_path / "bay.tmx").write_bytes(text.encode())
        return load_map(tmp_path / "bay.tmx")

    return load


@pytest.fixture
def remarks(tmp_path):
    return lambda: read_map(tmp_path / "bay.tmx").remarks


def test_each_tile_is_a_space_and_the_file_names_the_map(load):
    terrain = load(tmx())
    assert (terrain.name, terrain.rows) == ("bay", ((0, 1), (2, 20)))


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("", Climate.TEMPERATE),
        (climate(" "), Climate.TEMPERATE),
        (climate(" DESert "), Climate.DESERT),
        (climate("arctic"), Climate.ARCTIC),
    ],
)
def test_a_property_sets_the_climate(load, written, meant):
    assert load(tmx(written + layer())).climate is meant


def test_the_highest_visible_tile_counts(load):
    hidden = f'<group visible="0">{layer("21,21,21,21")}</group>'
    terrain = load(tmx(layer("0,9,3,0") + f"<group>{layer('5,2,30,0')}</group>" + hidden))
    assert terrain.rows == ((4, 8), (2, 0))


def test_flipping_a_tile_keeps_its_height(load):
    assert load(tmx(layer(f"{6 | 1 << 31},{6 | 1 << 28},1,1"))).rows[0] == (5, 5)


@pytest.mark.parametrize(
    ("compression", "pack"),
    [("", bytes), ("gzip", gzip.compress), ("zlib", zlib.compress), ("zstd", zstd.compress)],
)
def test_base64_layers_are_read(load, compression, pack):
    data = pack(struct.pack("<4L", 1, 2, 3, 4))
    assert load(tmx(packed_layer(data, compression))).rows == ((0, 1), (2, 3))


def test_a_layer_of_xml_tiles_is_read(load):
    tiles = '<tile gid="4"/><tile/><tile gid="2"/><tile gid="3"/>'
    assert load(tmx(layer(tiles, storage=""))).rows == ((3, 0), (1, 2))


def chunk(x, y, data):
    return f'<chunk x="{x}" y="{y}" width="2" height="2">{data}</chunk>'


def test_an_infinite_map_is_as_large_as_what_is_painted(load):
    chunks = chunk(-2, -2, "0,0,0,5") + chunk(0, 0, "2,3,0,0") + chunk(16, 16, "0,0,0,0")
    ness = objects('<object name="Ness" x="16" y="0"><point/></object>')
    terrain = load(tmx(layer(chunks) + ness, infinite=1))
    assert (terrain.rows, terrain.places) == (((4, 0, 0), (0, 1, 2)), (Place("Ness", 1.5, 1),))


def test_offsets_add_up_and_move_the_ground_to_the_nearest_space(load, remarks):
    shifted = layer("5,6,7,8", 'offsetx="9.5" offsety="-3"')
    assert load(tmx(f'<group offsetx="12">{shifted}</group>')).rows == ((0, 4), (0, 6))
    assert remarks() == ['Ground of layer "Ground" is shifted off the map']


def test_a_tile_without_an_elevation_among_others_is_sea_and_is_pointed_out(load, remarks):
    assert load(tmx(layer("3,99,3,99"))).rows == ((2, 0), (2, 0))
    assert remarks() == ["Sea, for want of an elevation: the tile at 1, 0 and 1 more"]


def test_an_object_takes_from_its_template_what_it_does_not_say_itself(load, tmp_path):
    town = '<template><object name="Town" type="town"><point/></object></template>'
    (tmp_path / "town.tx").write_text(town)
    both = '<object template="town.tx" x="32"/><object template="town.tx" name="Quay" y="16"/>'
    assert load(tmx(layer() + objects(both))).places == (
        Place("Town", 1, 0, True),
        Place("Quay", 0, 1, True),
    )


def test_check_lists_a_few_skipped_objects_and_groups_many(load, tmp_path):
    far = '<object id="7" name="Far" x="99"><point/></object>'
    load(tmx(layer() + objects(far + '<object id="8" class="Chest" gid="3"/>')))
    assert summarise(str(tmp_path / "bay.tmx"))[-2:] == [
        '  object 7 "Far": point (outside the map)',
        '  object 8: tile of class "chest"',
    ]
    load(tmx(layer() + objects(far + '<object type="wall"><polygon/></object>' * 30)))
    assert summarise(str(tmp_path / "bay.tmx"))[-3:] == [
        "Objects that mean nothing to the game, skipped: 31",
        '  30 x polygon of class "wall"',
        "  1 x point (outside the map)",
    ]


def test_windows_text_and_loosely_typed_names_are_read(load):
    title = '<properties><property name=" Name" value="Öre Bay"/></properties>'
    text = tmx(title + tileset(" Elevation ", 7) + layer("30,1,1,1"))
    terrain = load("\ufeff" + text.replace("\n", "\r\n"))
    assert (terrain.name, terrain.rows[0][0]) == ("Öre Bay", 7)


def test_named_points_become_places(load):
    points = """<group offsetx="16"><objectgroup>
        <object name="Quay" class="Town" x="16" y="8"><point/></object>
        <object name="Ness" x="0" y="16"><point/></object>
        <object x="0" y="0"><point/></object>
        <object name="Box" x="0" y="0" width="5" height="5"/>
    </objectgroup></group>"""
    assert load(tmx(layer() + points)).places == (
        Place("Quay", 1, 0.5, True),
        Place("Ness", 0.5, 1),
    )


REFUSALS = {
    "cut short": tmx()[:-20],
    'no climate "Artic". Did you mean "arctic"?': tmx(climate("Artic") + layer()),
    "Choose from: arctic, desert, temperate": tmx(climate("wet") + layer()),
    "is a JSON map, which the game does not read. Open it in Tiled": '{"width": 2}',
    "not a Tiled map": "<tileset/>",
    "set Orientation to Orthogonal": tmx(orientation="isometric"),
    "is isometric (staggered)": tmx(orientation="staggered"),
    "513×2 tiles": tmx(width=513),
    "513×3 spaces": tmx(width=512, orientation="hexagonal"),
    "9001×1 tiles": tmx(layer(chunk(0, 0, "1,0,0,0") + chunk(9000, 0, "1,0,0,0")), infinite=1),
    "more than 4,194,304 tiles": tmx(layer() * 17, width=512, height=512),
    "10,000 visible layers": tmx("<imagelayer/>" * 10_001),
    "no valid height": tmx(height="tall"),
    'layer "Ground": has no valid offsetx': tmx(layer(attributes='offsetx="inf"')),
    '"lost.tsx": is missing': tmx().replace("elevation.tsx", "lost.tsx"),
    '"town.tx": is missing': tmx(layer() + objects('<object template="town.tx"/>')),
    'tile 0: has elevation "2.5"': tmx(tileset("elevation", 2.5) + layer("30,1,1,1")),
    'tile 0: has elevation "21"': tmx(tileset("elevation", 21) + layer("30,1,1,1")),
    "exactly 4 tiles": tmx(layer("1,2,3")),
    "is damaged": tmx(packed_layer(zlib.compress(bytes(1_000_000)), "zlib")),
    "is damaged: it": tmx(packed_layer(zstd.compress(bytes(1_000_000)), "zstd")),
    'stored as "lzma"': tmx(packed_layer(b"", "lzma")),
    "too deeply": tmx("<group>" * 5000 + "</group>" * 5000),
    'object 3: the town "Far" lies outside the map': tmx(
        layer() + objects('<object id="3" name="Far" type="town" x="99"><point/></object>')
    ),
}


@pytest.mark.parametrize("words", REFUSALS)
def test_a_map_that_cannot_be_read_is_refused_with_the_cause(load, words):
    with pytest.raises(FileError, match=r"bay\.tmx") as refusal:
        load(REFUSALS[words])
    assert words in str(refusal.value)


def test_a_json_tileset_is_named_with_the_step_that_mends_it(load, tmp_path):
    (tmp_path / "own.tsj").write_text("{}")
    with pytest.raises(FileError, match=r"own\.tsj: is a JSON tileset.*Embed Tileset"):
        load(tmx().replace("elevation.tsx", "own.tsj"))


def test_a_missing_map_is_refused(tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        load_map(tmp_path / "nowhere.tmx")


@pytest.mark.parametrize("name", ["duel", "squadron", "armada", "free-for-all"])
def test_the_maps_for_even_battles_are_fair_and_ringed_by_sea(name):
    terrain = scenario(name).terrain
    assert terrain.rows == tuple(row[::-1] for row in terrain.rows[::-1])
    assert not any(terrain.rows[0]) and not any(row[0] for row in terrain.rows)
    assert any(place.town for place in terrain.places)


@pytest.mark.parametrize("meant", ["climate", "wind strength", "town"])
def test_a_name_that_is_nearly_one_of_the_games_is_a_slip(tmp_path, meant):
    for each in MAPS.glob("elevation.*"):
        shutil.copy(each, tmp_path)
    slip = meant[:-2] + meant[-1] + meant[-2]
    text = (MAPS / "template.tmx").read_text(encoding="utf-8").replace(f'"{meant}"', f'"{slip}"')
    (tmp_path / "mine.tmx").write_text(text, encoding="utf-8")
    with pytest.raises(FileError, match=f'{slip}.*Did you mean "{meant}"'):
        load_map(tmp_path / "mine.tmx")
