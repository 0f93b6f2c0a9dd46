"""How each climate looks. Ground stays mid-toned and quiet, so that ships and plans stand out."""

from typing import Literal, NamedTuple

from game.client.board.ground.tints import Stops
from game.content.terrain import Climate


class Sea(NamedTuple):
    depths: Stops  # from deep water at 0 to the beach at 1
    surf: float
    ice: float


class Landforms(NamedTuple):
    """The strength of each, where 0 is none."""

    gullies: float
    terraces: float
    dunes: float
    channels: float
    grit: float


class Cover(NamedTuple):
    heights: Stops  # by verts
    patches: str
    rock: Stops  # by verts
    bare: tuple[float, float]  # The slopes at which rock starts to show, and is all that shows.
    bareness: float
    scouring: float  # How much more rock shows on ridges than in ravines.
    snow_line: float  # verts
    beach: str
    channel: str
    contours: str
    light: Stops  # from full shade at 0, through level ground at 1; grey 80 changes nothing
    haze: str


class Woods(NamedTuple):
    tree: Literal["broadleaf", "palm", "conifer"]
    greens: tuple[str, str, str]
    floor: str
    vigour: float
    thirst: float  # From 0 for trees that grow anywhere, to 1 for those that need water close by.
    thickest: float  # The share of plots with a tree on them.
    tree_line: float  # verts


class Farms(NamedTuple):
    crops: tuple[str, ...]
    hedge: str
    near_towns: float  # The share of sites that are farmed.
    elsewhere: float
    size: float
    thirst: float


class Towns(NamedTuple):
    house: Literal["gabled", "flat"]
    roofs: tuple[tuple[str, str], ...]  # sunlit and shaded
    road: str


class Sky(NamedTuple):
    thickness: float
    stretch: float  # How far the wind draws the clouds out.


class Scenery(NamedTuple):
    sea: Sea
    landforms: Landforms
    cover: Cover
    woods: Woods
    farms: Farms
    towns: Towns
    sky: Sky
    halo: str  # behind lettering


SCENERY = {
    Climate.TEMPERATE: Scenery(
        Sea(
            depths=(
                (0, "#1e4a5b"),
                (0.12, "#235868"),
                (0.32, "#2d6e77"),
                (0.58, "#3d8888"),
                (0.82, "#76b19e"),
                (1, "#a3c7ab"),
            ),
            surf=1,
            ice=0,
        ),
        Landforms(gullies=1.15, terraces=0, dunes=0, channels=0, grit=0.5),
        Cover(
            heights=(
                (0.5, "#899c60"),
                (2, "#748f54"),
                (4, "#7c9057"),
                (6, "#999962"),
                (8.5, "#a6916c"),
                (11, "#948272"),
                (14, "#96908c"),
                (20, "#b4b2b2"),
            ),
            patches="#a9a562",
            rock=((0, "#7d7167"), (20, "#7d7167")),
            bare=(0.88, 2),
            bareness=0.6,
            scouring=0,
            snow_line=15,
            beach="#d9c99a",
            channel="#4f8580",
            contours="#f6ecc4",
            light=((0, "#3a414f"), (1.6, "#a29b91")),
            haze="#62807f",
        ),
        Woods(
            tree="broadleaf",
            greens=("#4e6e4a", "#5b784c", "#466650"),
            floor="#3f6444",
            vigour=0,
            thirst=0,
            thickest=0.8,
            tree_line=8.6,
        ),
        Farms(
            crops=("#c6b56a", "#a9ac5e", "#8ba058", "#b9a061", "#6f8c4b", "#9c8756", "#97a85c"),
            hedge="#44602f",
            near_towns=1,
            elsewhere=0.33,
            size=1,
            thirst=0,
        ),
        Towns(
            house="gabled",
            roofs=(("#c8906e", "#835340"), ("#b57d62", "#73483a"), ("#a9aaa6", "#62666c")),
            road="#d8c795",
        ),
        Sky(thickness=1, stretch=1),
        halo="#222e1c",
    ),
    Climate.DESERT: Scenery(
        Sea(
            depths=(
                (0, "#1a4c62"),
                (0.1, "#1d5c70"),
                (0.28, "#257882"),
                (0.54, "#389894"),
                (0.8, "#66b8a6"),
                (1, "#a8cbb0"),
            ),
            surf=0.75,
            ice=0,
        ),
        Landforms(gullies=0.5, terraces=0.85, dunes=1, channels=1, grit=1),
        Cover(
            heights=(
                (0.5, "#ab9c7a"),
                (2, "#a79570"),
                (4, "#a38d6a"),
                (6, "#9e8266"),
                (9, "#997662"),
                (13, "#9b7866"),
                (20, "#ab927c"),
            ),
            patches="#94826a",
            rock=(
                (2, "#987458"),
                (5.5, "#8c5e4e"),
                (6.6, "#a07e66"),
                (7.6, "#825246"),
                (10, "#8e5a4c"),
                (10.8, "#aa8a70"),
                (11.8, "#7e4e44"),
                (13.6, "#905e50"),
                (14.4, "#b89474"),
                (15.4, "#86564a"),
                (20, "#a87658"),
            ),
            bare=(0.55, 1.3),
            bareness=0.85,
            scouring=0,
            snow_line=99,
            beach="#d6c8a0",
            channel="#7c735a",
            contours="#f6ecc4",
            light=((0, "#474556"), (1, "#7f7c78"), (1.6, "#99938a")),
            haze="#96897c",
        ),
        Woods(
            tree="palm",
            greens=("#4c6c3c", "#5c7640", "#446644"),
            floor="#66783f",
            vigour=0.15,
            thirst=1,
            thickest=0.36,
            tree_line=5.5,
        ),
        Farms(
            crops=("#6a8c4a", "#557c48", "#86984e", "#4f7a52", "#a09c58", "#73904e"),
            hedge="#3d6a62",
            near_towns=1,
            elsewhere=0.9,
            size=0.72,
            thirst=1,
        ),
        Towns(
            house="flat",
            roofs=(("#e6dac0", "#bfae8e"), ("#d9bf98", "#ac8c68"), ("#ece6d8", "#c4bcac")),
            road="#7c6448",
        ),
        Sky(thickness=0.55, stretch=2.6),
        halo="#35200f",
    ),
    Climate.ARCTIC: Scenery(
        Sea(
            depths=(
                (0, "#324250"),
                (0.14, "#384a58"),
                (0.4, "#405764"),
                (0.7, "#4a6772"),
                (1, "#5a8088"),
            ),
            surf=0.25,
            ice=1,
        ),
        Landforms(gullies=1.05, terraces=0, dunes=0.42, channels=0, grit=0.4),
        Cover(
            heights=((0.5, "#a0a9af"), (3, "#a3adb4"), (8, "#aab2ba"), (20, "#babec4")),
            patches="#8a9ba8",
            rock=((0, "#62686c"), (9, "#555960"), (20, "#585c64")),
            bare=(0.9, 1.35),
            bareness=0.8,
            scouring=0.75,
            snow_line=99,
            beach="#62676c",
            channel="#6f93a6",
            contours="#54687e",
            light=((0, "#4d5769"), (1, "#7d7d7e"), (1.6, "#968f88")),
            haze="#7e8892",
        ),
        Woods(
            tree="conifer",
            greens=("#425e5c", "#4a6660", "#40585c"),
            floor="#4a6266",
            vigour=-0.14,
            thirst=0,
            thickest=0.78,
            tree_line=7.2,
        ),
        Farms(
            crops=("#b4bac2", "#9ca8b4", "#a9aeae", "#95a0aa", "#adb6c2"),
            hedge="#46525a",
            near_towns=0,
            elsewhere=0,
            size=0.7,
            thirst=0,
        ),
        Towns(
            house="gabled",
            roofs=(("#b0604c", "#6e3830"), ("#d4d8dc", "#5c6878"), ("#b8985a", "#6c5636")),
            road="#5c6068",
        ),
        Sky(thickness=0.85, stretch=1.5),
        halo="#141e2c",
    ),
}
