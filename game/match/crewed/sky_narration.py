"""What wind, weather, cloud and wings bring about, in words."""

from game.content.compass import POINTS
from game.content.living_sky import Violence
from game.content.ordnance import Bore
from game.content.weather import Strength
from game.match.crewed.words import room_name
from game.match.log import Tone
from game.match.words import counted
from game.rules.crewed.events import Shot
from game.rules.crewed.gunnery import piece
from game.rules.crewed.ships import room_at
from game.rules.crewed.sky_events import (
    AirChanged,
    Buffeted,
    CaughtInIrons,
    Freed,
    Iced,
    Lashed,
    Mended,
    PulledUp,
    Snag,
    Snagged,
    Suffocated,
)
from game.table.components import Ship
from game.table.events import Event, LostSight, Sighted
from game.table.state import State

_BUFFETS = {
    Violence.WIND: " is torn at by the wind",
    Violence.TURBULENCE: " is flung about by turbulence",
    Violence.LIGHTNING: " is struck by lightning",
}
_SNAGS = {
    Snag.FOULED: ("'s rigging is fouled", "'s rigging is cut clear"),
    Snag.AGROUND_IN_CLOUD: (" runs aground in solid cloud", " works free of the cloud"),
}
_ATTACKS = {
    Bore.JAWS: "bites",
    Bore.CLAWS: "claws",
    Bore.FLAME: "breathes fire on",
    Bore.FROST: "breathes frost on",
}


def wind_in_words(wind: int | None, strength: Strength) -> str:
    still = wind is None or strength is Strength.CALM
    return "a calm" if still else f"a {strength} from the {POINTS[wind or 0]}"


def natural_attack(state: State, shot: Shot) -> str | None:
    return _ATTACKS.get(piece(state, room_at(state, shot.ship, shot.room)).cannon.bore)


def of_the_sky(state: State, event: Event) -> tuple[str, Tone] | None:
    """The words that follow the ship's name."""
    match event:
        case Buffeted():
            return _BUFFETS[event.by], Tone.GRAVE
        case Iced(gained=True):
            return f" ices up, to {counted(event.layers, 'layer')}", Tone.PLAIN
        case Iced():
            return " sheds a layer of ice" if event.layers else " is clear of ice", Tone.PLAIN
        case AirChanged():
            return " is gasping in thin air" if event.thin else " can breathe again", Tone.PLAIN
        case Suffocated():
            return (
                " is too high for life" if event.fatal else " is hurt by the thin air",
                Tone.GRAVE,
            )
        case Snagged():
            return _SNAGS[event.snag][0], Tone.GRAVE
        case Freed():
            return _SNAGS[event.snag][1], Tone.PLAIN
        case CaughtInIrons():
            return " is caught in irons", Tone.GRAVE
        case PulledUp(made=True):
            return " pulls out of her dive", Tone.PLAIN
        case PulledUp():
            return " cannot pull out of her dive", Tone.GRAVE
        case Lashed(made=True):
            return f" lashes herself to {state.get(event.target, Ship).name}", Tone.GRAVE
        case Lashed():
            return (
                f" tries to board {state.get(event.target, Ship).name}, who sheers off",
                Tone.PLAIN,
            )
        case Mended():
            return (
                f": the {event.wound.lower()} in {room_name(state, event.ship, event.room)} heals",
                Tone.PLAIN,
            )
        case Sighted():
            return f" is sighted{_by(state, event.team)}", Tone.PLAIN
        case LostSight():
            return f" is lost from sight{_by(state, event.team)}", Tone.PLAIN
    return None


def _by(state: State, team: int) -> str:
    """Between two sides it goes without saying."""
    sides = state.setup.scenario.sides
    return f" by {sides[team].team or sides[team].name}" * (len(set(state.teams)) > 2)
