import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.crewed.components import Crew
from game.rules.crewed.jobs import Task
from game.rules.crewed.legality import check_job
from game.rules.crewed.notation import MalformedOrder, read_course
from game.rules.crewed.order_line import read_orders
from game.rules.crewed.orders import Wishes
from tests.support.stories import alongside


@pytest.fixture(scope="module")
def story():
    table, raider, packet = alongside()
    for trade, name in (("stoker", "Zoë Ash"), ("engineer", "Ned Ash")):
        table.world.change(table.hand(raider, trade), Crew, name=name)
    table.ignite(raider, "C2D2", 50)
    return table, raider, packet


def test_one_line_can_order_the_helm_the_guns_the_grapples_and_a_hand(story):
    table, raider, packet = story
    line = "Forward 2, fire at SHIP 1 bridge and grapple ship 1; zoë fight fire in C2D2."
    spoken = read_orders(table.world, raider, line)
    assert spoken.course == ["forward 2"]
    assert spoken.wishes[table.room(raider, "C1D1")] == Wishes(target=packet, called=1)
    assert spoken.wishes[table.room(raider, "C3D2")] == Wishes(target=packet)
    assert spoken.jobs == dict(
        [table.job(table.hand(raider, "stoker"), "fight fire", raider, "C2D2")]
    )


@pytest.mark.parametrize(
    ("line", "task"),
    [
        ("Ned to C2D2", Task.FIGHT_FIRE),
        ("Ned Ash tank", Task.MAN),
        ("ned capture ship 1", Task.CAPTURE),
    ],
)
def test_with_no_verb_the_job_is_the_obvious_one(story, line, task):
    table, raider, _ = story
    assert [job.task for job in read_orders(table.world, raider, line).jobs.values()] == [task]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ash to bridge", "Say Ned Ash or Zoë Ash"),
        ("Ned to engine", "Which engine. Say C1D2 or C2D2"),
        ("Ned to brige", 'Did you mean "bridge"'),
        ("Ned repair bridge", "no call to"),
        ("fire at shp 1", 'Did you mean "ship 1"'),
    ],
)
def test_a_malformed_order_says_why(story, line, reason):
    with pytest.raises(MalformedOrder, match=reason):
        read_orders(story[0].world, story[1], line)


WORDS = [
    *("ned", "zoë", "ash", "ship 1", "ship 0", "fire", "at", "target", "grapple", "to", "cast off"),
    *(
        "c2d2",
        "c3d1",
        "bridge",
        "ground",
        "forward",
        "left",
        "45",
        "-3",
        "9" * 5000,
        "max",
        ",",
        "and",
    ),
    *(task.value for task in Task),
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join))
def test_the_parser_never_raises_anything_but_its_own_error(story, line):
    table, raider, _ = story
    try:
        spoken = read_orders(table.world, raider, line)
        read_course(",".join(spoken.course), lambda course: len(course) < 5)
    except MalformedOrder as mistake:
        assert str(mistake)
    else:
        for hand, job in spoken.jobs.items():
            check_job(table.world, raider, hand, job)
