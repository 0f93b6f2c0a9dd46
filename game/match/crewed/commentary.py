"""The battle in plain words, with no dice: for captions, highlights and the report."""

from collections.abc import Sequence

from game.match.crewed.ordnance_narration import of_ordnance
from game.match.crewed.sky_narration import natural_attack, of_the_sky
from game.match.crewed.words import fate_of
from game.match.log import Remark, Tone, Weight
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.components import Hull
from game.rules.crewed.endings import founders
from game.rules.crewed.ordnance_events import Blasted, BlewUp, Launched, Run, Smoked, TorpedoRan
from game.rules.crewed.seamanship_events import Hailed, Refused, Rescued, WentDown
from game.rules.crewed.ships import bridge_of
from game.rules.crewed.sky_events import AirChanged, Freed, Iced
from game.table.components import Ship
from game.table.events import Event, LostSight, Sighted
from game.table.state import State

_FATES = {
    e.Fate.FOUNDERED: "{} founders",
    e.Fate.STRUCK: "{} strikes her colours",
    e.Fate.WITHDREW: "{} quits the fight",
    e.Fate.ESCAPED: "{} gets clean away",
}
_CARGO = {
    e.Stowage.LIFTED: ("hoists the {} aboard", Weight.NOTABLE),
    e.Stowage.DELIVERED: ("brings the {} home", Weight.DECISIVE),
    e.Stowage.FUMBLED: ("fishes for the {}, and misses", Weight.PASSING),
    e.Stowage.PACKED: ("has the cargo boxed up", Weight.PASSING),
}


def dooms(state: State, events: Sequence[Event]) -> int | None:
    """The ship that this beat has taken past saving."""
    for event in events:
        if isinstance(event, BlewUp):
            return event.ship
    harms = [event for event in events if isinstance(event, e.Hit | e.Burned | c.Sabotaged)]
    if not harms or not founders(state, ship := harms[0].ship):
        return None
    design, left = state.design(ship), state.get(ship, Hull).condition
    if left * 2 > design.condition:
        # It is a monster's head that is gone.
        wrecks = (event.room for event in events if isinstance(event, e.Wrecked))
        return ship if bridge_of(design) in wrecks else None
    return ship if (left + sum(harm.damage for harm in harms)) * 2 > design.condition else None


class Commentary:
    def __init__(self) -> None:
        self._shot: e.Shot | None = None  # A shell lands a beat after it is fired.
        self._crashed = False  # So does the damage of a crash.

    def on(self, state: State, events: Sequence[Event]) -> Remark | None:
        shot, self._shot = self._shot, None
        crashed, self._crashed = self._crashed, any(isinstance(x, e.Crashed) for x in events)
        remarks = []
        for event in events:
            if isinstance(event, e.Shot):
                self._shot = event
            elif remark := on_event(state, event):
                remarks.append(remark)
        if hits := [event for event in events if isinstance(event, e.Hit)]:
            remarks += _on_hits(state, hits, events, shot)
        blown_up = any(isinstance(event, BlewUp) for event in events)
        if (ship := dooms(state, events)) is not None and not blown_up:
            blow = "attack" if shot and natural_attack(state, shot) else "shot"
            cause = "The crash" if crashed else "That"
            whose = f"{_name(state, shot.ship)}'s {blow}" if shot else cause
            text = f"{whose} is too much for {_name(state, ship)}"
            text += ": she is going down" * state.design(ship).flies
            return Remark(text, shot.ship if shot else ship, Weight.DECISIVE)
        return max(remarks, key=lambda remark: remark.weight, default=None)


def _name(state: State, ship: int) -> str:
    return state.get(ship, Ship).name


def _room(state: State, ship: int, room: int) -> str:
    return f"{_name(state, ship)}'s {state.design(ship).compartments[room].title.lower()}"


def _on_hits(
    state: State, hits: list[e.Hit], events: Sequence[Event], shot: e.Shot | None
) -> list[Remark]:
    if shot is None:
        return []
    shooter, ship = _name(state, shot.ship), hits[0].ship
    if wrecks := [event for event in events if isinstance(event, e.Wrecked)]:
        return [
            Remark(
                f"{shooter} wrecks {_room(state, ship, wrecks[0].room)}", shot.ship, Weight.NOTABLE
            )
        ]
    if verb := natural_attack(state, shot):
        text = f"{shooter} {verb} {_room(state, ship, hits[0].room)}"
    elif any(isinstance(event, Blasted) for event in events):
        text = f"{shooter}'s shell bursts inside {_name(state, ship)}"
    elif shot.battery:
        text = (
            f"{shooter} {'rakes' if shot.raking else 'pounds'} "
            f"{_name(state, ship)} with a broadside"
        )
    elif len(hits) > 1:
        ends = "stem to stern" if hits[0].face == "fore" else "stern to stem"
        text = f"{shooter} rakes {_name(state, ship)} from {ends}"
    elif hits[0].damage:
        text = f"{shooter} hits {_room(state, ship, hits[0].room)}"
    elif not hits[0].stopped:
        text = f"{shooter}'s shell is lost in {_name(state, ship)}'s wreckage"
    else:
        text = f"{_name(state, ship)} shrugs off {shooter}'s shell"
    return [Remark(text, shot.ship, Weight.PASSING)]


def on_event(state: State, event: Event) -> Remark | None:
    if (ship := getattr(event, "ship", None)) is None:
        return None
    told = (
        _of_crew(state, event) if isinstance(event, c.CrewEvent) else _of_ship(state, ship, event)
    )
    ship = event.start.ship if isinstance(event, c.Walked) else ship
    return Remark(told[0][:1].upper() + told[0][1:], ship, told[1]) if told else None


def _of_ship(state: State, ship: int, event: Event) -> tuple[str, Weight] | None:
    name = _name(state, ship)
    match event:
        case BlewUp():
            return f"{name}'s magazine blows up", Weight.DECISIVE
        case e.LeftBattle() if (fate := fate_of(state.design(ship), event.fate)) != event.fate:
            return f"{name} is {fate}", Weight.DECISIVE
        case (
            Launched()
            | Hailed()
            | Refused()
            | Rescued()
            | WentDown(lost=(_, *_))
            | TorpedoRan(how=Run.HITS)
        ):
            return name + (of_ordnance(state, event) or [""])[0], Weight.NOTABLE
        case TorpedoRan() | Smoked(screen=True):
            return name + (of_ordnance(state, event) or [""])[0], Weight.PASSING
        case Sighted() | LostSight() | Iced(gained=True) | Freed() | AirChanged(thin=True):
            return name + (of_the_sky(state, event) or [""])[0], Weight.PASSING
        case _ if (told := of_the_sky(state, event)) and told[1] is Tone.GRAVE:
            return name + told[0], Weight.NOTABLE
        case e.LeftBattle():
            return _FATES[event.fate].format(name), Weight.DECISIVE
        case e.Captured():
            return f"{name} is taken by boarders", Weight.DECISIVE
        case e.BridgeSeized():
            return f"boarders hold {name}'s bridge", Weight.NOTABLE
        case e.Collided():
            verb = "rams" if event.ram else "blunders into"
            return f"{name} {verb} {_name(state, event.other)}", Weight.NOTABLE
        case e.SlippedPast():
            return f"{_name(state, event.other)} dodges {name}'s ram", Weight.PASSING
        case e.Crashed():
            return f"{name} hits the ground", Weight.NOTABLE
        case e.Stalled():
            return f"{name} cannot hold her height", Weight.PASSING
        case e.LostControl():
            return f"{name}'s pilot loses control", Weight.PASSING
        case e.CaughtFire(explosion=0):
            verb = "spreads to" if event.spread else "breaks out in"
            return f"fire {verb} {_room(state, ship, event.room)}", Weight.PASSING
        case e.CaughtFire():
            return f"an explosion tears through {_room(state, ship, event.room)}", Weight.NOTABLE
        case e.Malfunctioned(malfunction=row) if row.severity:
            return f"{row.name} in {_room(state, ship, event.room)}", Weight.PASSING
        case e.Grappled(at=int()):
            return f"{name} gets a grapple on {_name(state, event.target)}", Weight.NOTABLE
        case e.LineParted(why=e.Parting.BROKEN):
            return f"{_name(state, event.target)} tears herself free", Weight.NOTABLE
        case e.CargoHandled(how=how) if how in _CARGO:
            return f"{name} {_CARGO[how][0].format(event.name.lower())}", _CARGO[how][1]
    return None


def _of_crew(state: State, event: c.CrewEvent) -> tuple[str, Weight] | None:
    who, ship = event.name, event.ship
    match event:
        case c.Faltered(setback=c.Setback.LOST):
            return f"{who} falls from {_name(state, ship)}", Weight.NOTABLE
        case c.FoughtFire(after=0):
            return f"{who} puts out the fire in {_room(state, ship, event.room)}", Weight.PASSING
        case c.JuryRigged(done=True):
            return f"{who} jury-rigs {_room(state, ship, event.room)}", Weight.PASSING
        case c.Repaired(after=0):
            return f"{who} gets {_room(state, ship, event.room)} working again", Weight.PASSING
        case c.Walked(start=start) if start.ship != ship:
            return f"{who} crosses to {_name(state, ship)}", Weight.PASSING
        case c.Injured(down=True):
            return f"{who} is down aboard {_name(state, ship)}", Weight.PASSING
        case c.Healed(revived=True):
            return f"{who} is up again aboard {_name(state, ship)}", Weight.PASSING
    return None
