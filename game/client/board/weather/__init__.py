"""Wind, rain, snow and lightning over the board, and the marks on its banks of cloud."""

from game.client.board.weather.heavens import Heavens
from game.client.board.weather.outlook import Outlook

__all__ = ["Heavens", "Outlook"]
