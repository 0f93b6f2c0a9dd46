"""Weather, as it is authored in Tiled."""

import shutil

import pytest

from game.content.compass import Compass
from game.content.errors import FileError
from game.content.files import MAPS
from game.content.tiled import load_map
from game.content.weather import Bank, CloudKind, Downfall, Strength, Weather
from tests.content.test_tiled import layer, tmx


def properties(**given):
    listed = (
        f'<property name="{name.replace("_", " ")}" value="{v}"/>' for name, v in given.items()
    )
    return f"<properties>{''.join(listed)}</properties>"


def cloud(
    kind="storm cloud", shape="<ellipse/>", box='x="32" y="16" width="256" height="64"', **given
):
    inside = properties(**{"floor": 7, "ceiling": 9} | given)
    return (
        f'<objectgroup><object id="4" class="{kind}" {box}>{inside}{shape}</object></objectgroup>'
    )


@pytest.fixture
def weather(tmp_path):
    shutil.copy(MAPS / "elevation.tsx", tmp_path)

    def weather(objects="", **given):
        text = tmx(properties(**{"base_height": 3000} | given) + layer() + objects)
        (tmp_path / "bay.tmx").write_text(text, encoding="utf-8")
        return load_map(tmp_path / "bay.tmx").weather

    return weather


def test_a_map_that_says_nothing_of_it_has_none(weather):
    assert weather(base_height=0) is None


@pytest.mark.parametrize("typed", ["north-west", " North West", "NORTHWEST"])
def test_the_wind_as_people_type_it(weather, typed):
    found = weather(
        wind=typed,
        wind_strength="Strong  Gale",
        wind_shifts=30,
        falling="Snow",
        base_height="4,500",
    )
    assert found == Weather(Compass("north-west"), Strength.STRONG_GALE, 30, 4500, Downfall.SNOW)


def test_an_ellipse_is_a_bank_and_turns_about_its_corner(weather):
    assert weather(cloud()).banks == (Bank(CloudKind.STORM, 5, 3, (4, 2), 7, 9),)
    (turned,) = weather(cloud(box='x="32" y="16" width="256" height="64" rotation="90"')).banks
    assert (turned.x, turned.y, turned.along) == (-1, 5, (0, 1))


@pytest.mark.parametrize(
    ("objects", "given", "cause"),
    [
        ("", {"wind": "up"}, "property wind.*north"),
        ("", {"wind_strength": "gale"}, "property wind: it is missing"),
        ("", {"wind": "west", "wind_shifts": 101}, "wind shifts.*0 to 100"),
        (cloud("strom cloud"), {}, "object 4.*storm cloud"),
        (cloud(shape="<point/>"), {}, "object 4: is not an ellipse"),
        (cloud(floor=10), {}, "floor at 10, above its ceiling"),
        (cloud(floor=""), {}, "needs the int properties"),
        (cloud(), {"base_height": 0}, "3,500 ft, and cloud lies from 6,500"),
        (cloud(box='x="0" y="0" width="nan" height="64"'), {}, "from 2 to 60 spaces"),
        (cloud() * 41, {}, "more than 40"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_mistake_is_named(weather, objects, given, cause):
    with pytest.raises(FileError, match=f"bay.tmx.*{cause}"):
        weather(objects, **given)
