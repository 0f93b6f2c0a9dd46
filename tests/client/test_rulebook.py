"""The manual, in the game."""

import re

import pytest

from game.client.scenes.rulebook import chapters, destination, page_of
from tests.support.battles import scenario


@pytest.mark.parametrize("path", chapters(), ids=lambda path: path.stem)
def test_every_word_is_set_within_the_page_and_every_link_leads_somewhere(path):
    page, text = page_of(path), path.read_text(encoding="utf-8")
    written = re.findall(r"[A-Za-z]+", re.sub(r"\]\([^)]*\)", "", text))
    assert re.findall(r"[A-Za-z]+", " ".join(run.words for run in page.runs)) == written
    assert all(run.x < page.width for run in page.runs)
    for file, anchor in filter(
        None, (destination(path, run.link) for run in page.runs if run.link)
    ):
        assert not anchor or anchor in [section.anchor for section in page_of(file).sections]


def test_it_opens_over_a_battle_is_searched_and_its_links_are_followed(player):
    player.sits_down(scenario("duel")).until_planning()
    player.press("f2")
    player.types("Search", "SKYSHIPS")
    player.click("Link masts")
    assert player.scene.state()[0].name == "ordnance.md"
    before = player.picture()
    player.wheel(3)
    assert player.picture() != before
    player.press("escape")
    assert player.planning
