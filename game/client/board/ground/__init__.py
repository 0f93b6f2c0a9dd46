"""The land, the sea and the clouds above them."""

from game.client.board.ground.clouds import Clouds
from game.client.board.ground.ground import Ground
from game.client.board.ground.painter import thumbnail

__all__ = ["Clouds", "Ground", "thumbnail"]
