"""The fleet rules' events, for the dice log and for the commentary."""

from collections.abc import Iterator, Sequence

from game.content.warships import Element
from game.match.fleet.words import mark_of
from game.match.log import Entry, Remark, Tone, Weight
from game.rules.fleet import events as e
from game.rules.fleet.components import Plight
from game.rules.fleet.ships import doom
from game.table.components import Ship
from game.table.events import Event, Roll, RoundBegan
from game.table.state import State

_DEGREES = {
    e.Degree.RESISTED: "shrugs it off",
    e.Degree.DENTED: "is dented: –1 Toughness",
    e.Degree.DAZED: "is dazed",
    e.Degree.STAGGERED: "is staggered",
    e.Degree.INCAPACITATED: "is incapacitated",
}
_AFFLICTIONS = {
    Element.FIRE: "is set alight",
    Element.FROST: "is frozen stiff",
    Element.LIGHTNING: "is shocked",
}
_FATES = {e.Fate.LANDED: "makes an emergency landing", e.Fate.WRECKED: "goes down, a wreck"}


def narrate(state: State, events: Sequence[Event]) -> Iterator[Entry]:
    aimed = None
    for event in events:
        match event:
            case RoundBegan():
                yield Entry(f"Round {event.number}: movement", tone=Tone.HEADING)
            case e.CombatBegan():
                yield Entry("Combat", tone=Tone.HEADING)
            case e.Aimed():
                aimed = event
            case Roll():
                yield _roll(state, event, aimed)
            case _ if told := _told(state, event):
                ship = getattr(event, "ship", 0)
                yield Entry(state.get(ship, Ship).name + told[0], (ship,), told[1])


def _roll(state: State, roll: Roll, aimed: e.Aimed | None) -> Entry:
    name = state.get(roll.ship, Ship).name
    if aimed and aimed.use.target:
        text = f"{name} fires on {mark_of(state, aimed.use.target, aimed.use.at)}"
        return Entry(
            text, (roll.ship, aimed.use.target), Tone.PLAIN, roll, "HIT" if roll.success else "MISS"
        )
    if roll.success is None:
        return Entry(f"{name}: {roll.check}", (roll.ship,), Tone.PLAIN, roll)
    text = f"{name}'s {roll.by}: {roll.check.capitalize()}"
    return Entry(text, (roll.ship,), Tone.PLAIN, roll, "HOLDS" if roll.success else "FAILS")


def _told(state: State, event: Event) -> tuple[str, Tone] | None:
    """The words that follow the ship's name."""
    match event:
        case e.Harmed():
            words = (
                f"'s {event.section} {_DEGREES[event.degree]}" + ", but dies hard" * event.died_hard
            )
            return (
                words,
                Tone.GRAVE
                if event.degree > e.Degree.DAZED
                else Tone.PLAIN
                if event.degree
                else Tone.MINOR,
            )
        case e.Afflicted(withstood=True):
            return f" is rid of the {event.element}", Tone.MINOR
        case e.Afflicted():
            return f" {_AFFLICTIONS[event.element]}", Tone.PLAIN
        case e.Burned():
            return f"'s {event.section} burns: –1 Toughness", Tone.PLAIN
        case e.Screened():
            return f" lays smoke: –{event.rank} to attacks on her next round", Tone.PLAIN
        case e.CrewActed(action=action):
            return f" {action.duty.done}" + f" her {action.section}" * bool(
                action.section
            ), Tone.PLAIN
        case e.HeroPoint(regained=True):
            return f" wins back a Hero Point, for {event.what}", Tone.PLAIN
        case e.HeroPoint():
            return f" spends a Hero Point on {event.what}", Tone.PLAIN
        case e.Lucky():
            return " tries her Luck", Tone.PLAIN
        case e.Strained():
            tired = f", and is {event.fatigue.name.lower()}" if event.fatigue else ""
            return f" makes an Extra Effort: {event.effort}{tired}", Tone.PLAIN
        case e.Defeated():
            return f" {_FATES[event.fate]}", Tone.GRAVE
    return None


def decisive(state: State, events: Sequence[Event]) -> bool:
    return any(
        isinstance(event, e.Harmed)
        and event.degree is e.Degree.INCAPACITATED
        and doom(state.get(event.ship, Plight))
        for event in events
    )


def remark(state: State, events: Sequence[Event]) -> Remark | None:
    remarks = filter(None, (remark_on(state, event) for event in events))
    return max(remarks, key=lambda each: each.weight, default=None)


def remark_on(state: State, event: Event) -> Remark | None:
    if isinstance(event, e.Harmed) and event.degree > e.Degree.DENTED:
        verb = {e.Degree.DAZED: "dazes", e.Degree.STAGGERED: "staggers"}.get(
            event.degree, "knocks out"
        )
        text = (
            f"{state.get(event.by, Ship).name} {verb} {mark_of(state, event.ship, [event.section])}"
        )
        if decisive(state, [event]):
            return Remark(f"{text}: she cannot stay up", event.by, Weight.DECISIVE)
        return Remark(
            text,
            event.by,
            Weight.NOTABLE if event.degree is e.Degree.INCAPACITATED else Weight.PASSING,
        )
    if isinstance(event, e.Harmed) or not (told := _told(state, event)) or told[1] is Tone.MINOR:
        return None
    ship = getattr(event, "ship", 0)
    weight = Weight.NOTABLE if isinstance(event, e.Defeated) else Weight.PASSING
    return Remark(state.get(ship, Ship).name + told[0], ship, weight)
