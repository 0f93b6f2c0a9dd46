"""The weather in a view, as the board and the charts want it."""

from game.client.board.weather import Outlook
from game.content.terrain import CEILING
from game.rules.crewed.banks import banks_of
from game.rules.crewed.weather import feet, freezing
from game.rules.crewed.wind import blowing, skies_of
from game.table.state import State, View, unchanging


def outlook(view: View) -> Outlook | None:
    weather, skies = view.setup.terrain.weather, skies_of(view)
    if not weather or not skies:
        return None
    return Outlook(blowing(view), skies.strength, weather.falling, banks_of(view), *_lines(view))


@unchanging
def _lines(state: State) -> tuple[int | None, int | None]:
    """The lowest altitudes with ice and with thin air."""
    altitudes, thin = range(CEILING + 1), state.setup.tables.sky.thin_air.above
    return (
        next((altitude for altitude in altitudes if freezing(state, altitude)), None),
        next((altitude for altitude in altitudes if feet(state, altitude) > thin), None),
    )
