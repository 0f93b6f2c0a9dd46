"""Whom the design in hand is to meet, and where."""

from functools import cache

from game.client.scenes.shipyard.drawing_board import DrawingBoard
from game.content.library import SHIPS, TERRAINS, load_design
from game.content.points import points
from game.content.ships import Design
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.content.tiled import load_map
from game.rules import RULESETS


@cache
def _warships(ruleset: str) -> dict[Design, int]:
    designs = (load_design(SHIPS.find(name)) for name in RULESETS[ruleset].stock)
    return {design: points(design, standard_tables()) for design in designs}


def rival_of(board: DrawingBoard) -> Design:
    """Until the player chooses, the warship that is nearest to her in points."""
    price, stock = points(board.design, standard_tables()), _warships(board.design.ruleset)
    if board.rival and board.rival.ruleset == board.design.ruleset:
        return board.rival
    return min(stock, key=lambda ship: abs(stock[ship] - price))


def terrain_of(board: DrawingBoard) -> Terrain:
    return load_map(TERRAINS.find(board.waters))
