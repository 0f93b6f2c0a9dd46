"""The typed order line: a course, mixed with orders to the guns, grapples and crew."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.content.deck_plan import Where
from game.content.errors import did_you_mean
from game.content.layout import layout_of
from game.content.ships import Kind
from game.content.toml import folded
from game.rules.crewed.components import Crew
from game.rules.crewed.endings import by_range, in_parley
from game.rules.crewed.gun_crews import battery_mates
from game.rules.crewed.gunnery import piece
from game.rules.crewed.job_options import job_options
from game.rules.crewed.jobs import Job, Spot, Task
from game.rules.crewed.notation import MalformedOrder, phrases
from game.rules.crewed.orders import Helm, Wishes
from game.rules.crewed.passages import ground_by
from game.rules.crewed.quartermaster import all_to_stations, overcharging_engines
from game.rules.crewed.ships import hands_of, rooms_of
from game.rules.crewed.tethers import line_rooms
from game.table.components import Ship
from game.table.state import State

_TASKS = {task.value: task for task in Task} | {
    "haul shells to": Task.HAUL_SHELLS,
    "fight fire in": Task.FIGHT_FIRE,
    "go to": Task.STAY,
    "help at": Task.MAN,
    "jury rig": Task.REPAIR,
    "snipe from": Task.SNIPE,
}
_MEASURES: dict[str, dict[str, object]] = {
    **{phrase: {"helm": Helm.STEADY} for phrase in ("steady", "hold steady")},
    **{phrase: {"helm": Helm.EVASIVE} for phrase in ("evasive", "evade")},
    **{phrase: {"smoke": True} for phrase in ("smoke", "make smoke")},
    **{phrase: {"flare": True} for phrase in ("flare", "fire a flare")},
    **{phrase: {"nets": True} for phrase in ("nets", "spread nets")},
    **{
        phrase: {"surrender": True}
        for phrase in ("surrender", "strike", "strike colours", "strike colors")
    },
    "withdraw": {"withdraw": True},
}
_VERB = re.compile(f"({'|'.join(sorted(_TASKS, key=len, reverse=True))}|to)\\b ?(.*)")


@dataclass
class Spoken:
    course: list[str] = field(default_factory=list)  # phrases for `read_course`
    wishes: dict[int, Wishes] = field(default_factory=dict)
    jobs: dict[int, Job] = field(default_factory=dict)
    break_free: bool = False
    measures: dict[str, object] = field(default_factory=dict)  # fields of Measures
    loads: dict[int, dict[str, object]] = field(default_factory=dict)  # and of guns' Wishes


def read_orders(state: State, ship: int, line: str) -> Spoken:
    spoken = Spoken()
    for phrase in map(folded, phrases(line)):
        if not (
            _to_the_ship(state, ship, phrase, spoken) or _to_a_hand(state, ship, phrase, spoken)
        ):
            spoken.course.append(phrase)
    return spoken


def _to_the_ship(state: State, ship: int, phrase: str, spoken: Spoken) -> bool:
    guns, grapples = rooms_of(state, ship, Kind.GUN), rooms_of(state, ship, Kind.GRAPPLE)
    match phrase.split():
        case ["stations"] | ["all", "to", "stations"]:
            spoken.jobs |= all_to_stations(state, ship)
        case ["overcharge"] | ["overcharge", "engines" | "engine"]:
            spoken.jobs |= overcharging_engines(state, ship)
        case ["hold", "fire"]:
            spoken.wishes |= dict.fromkeys(guns, Wishes(hold=True))
        case ["fire", "at", "will"]:
            spoken.wishes |= dict.fromkeys(guns, Wishes())
        case ["fire", "at" | "on", *words] | ["target", *words]:
            target, room = _aim(state, state.enemies(ship), " ".join(words))
            spoken.wishes |= dict.fromkeys(guns, Wishes(target=target, called=room))
        case ["board", *words]:
            spoken.measures["board"] = _aim(state, state.enemies(ship), " ".join(words))[0]
        case ["grapple", *_] | ["cast", "off"] if not (grapples or line_rooms(state, ship)):
            raise MalformedOrder("She has no grapple.")
        case ["grapple", *words]:
            others = [other for other in state.in_battle() if other != ship]
            target, room = _aim(state, others, " ".join(words))
            spoken.wishes |= dict.fromkeys(grapples, Wishes(target=target, called=room))
        case ["cast", "off"]:
            spoken.wishes |= dict.fromkeys(line_rooms(state, ship), Wishes(hold=True))
        case ["break", "free"]:
            spoken.break_free = True
        case ["demand", "surrender"]:
            spoken.measures["summons"] = next(iter(in_parley(state, ship) or by_range(state, ship)))
        case ["demand", "surrender", "of", *words]:
            spoken.measures["summons"] = _aim(state, state.enemies(ship), " ".join(words))[0]
        case ["load", *words]:
            shell = " ".join(words).removesuffix(" shell").removesuffix(" shot")
            shells = {gun: {folded(s): s for s in piece(state, gun).cannon.shells} for gun in guns}
            loads = {gun: {"solid": "", **known} for gun, known in shells.items() if known}
            _load(
                spoken,
                phrase,
                "shell",
                {g: known[shell] for g, known in loads.items() if shell in known},
            )
        case ["broadside" | "battery"]:
            _load(
                spoken, phrase, "battery", {gun: True for gun in guns if battery_mates(state, gun)}
            )
        case ["salvo"]:
            _load(
                spoken, phrase, "salvo", {g: True for g in guns if piece(state, g).cannon.salvo > 1}
            )
        case _ if phrase in _MEASURES:
            spoken.measures |= _MEASURES[phrase]
        case _:
            return False
    return True


def _load(spoken: Spoken, phrase: str, wish: str, guns: Mapping[int, object]) -> None:
    if not guns:
        raise MalformedOrder(f'None of her guns can follow "{phrase}".')
    for gun, value in guns.items():
        spoken.loads.setdefault(gun, {})[wish] = value


def _leading(phrase: str, names: list[tuple[str, int]]) -> tuple[set[int], str]:
    """All who go by the longest name that the phrase starts with, and the words after it."""
    found = [(name, who) for name, who in names if f"{phrase} ".startswith(f"{name} ")]
    longest = max((len(name) for name, _ in found), default=0)
    return {who for name, who in found if len(name) == longest}, phrase[longest:].strip()


def _named_ships(state: State, ships: list[int]) -> list[tuple[str, int]]:
    return [(folded(state.get(ship, Ship).name), ship) for ship in ships]


def _aim(state: State, ships: list[int], words: str) -> tuple[int, int | None]:
    names = _named_ships(state, ships)
    found, rest = _leading(words, names)
    if not found:
        raise MalformedOrder(f'"{words}" is no ship to aim at. {did_you_mean(words, dict(names))}')
    return min(found), _room(state, min(found), rest) if rest else None


def _room(state: State, ship: int, words: str) -> int:
    design, words = state.design(ship), words.removeprefix("the ")
    labels, titles = layout_of(design).labels, [folded(room.title) for room in design.compartments]
    found = [
        index
        for index, (label, title) in enumerate(zip(map(folded, labels), titles, strict=True))
        if words in (label, title, f"{title} {label}")
    ]
    if len(found) > 1:
        raise MalformedOrder(f"Which {words}? Say {' or '.join(labels[n] for n in found)}.")
    if not found:
        raise MalformedOrder(f'"{words}" is no compartment. {did_you_mean(words, set(titles))}')
    return found[0]


def _to_a_hand(state: State, ship: int, phrase: str, spoken: Spoken) -> bool:
    crew = {hand: state.get(hand, Crew) for hand in hands_of(state, ship)}
    full = [(folded(each.name), hand) for hand, each in crew.items()]
    found, rest = _leading(
        phrase, [(part, h) for name, h in full for part in (name, *name.split())]
    )
    if not found:
        return False
    if len(found) > 1:
        raise MalformedOrder(f"Say {' or '.join(crew[hand].name for hand in sorted(found))}.")
    hand, verb = found.pop(), _VERB.fullmatch(rest)
    task, words = (_TASKS.get(verb[1]), verb[2]) if verb else (None, rest)
    if not crew[hand].health:
        raise MalformedOrder(f"{crew[hand].name} is down.")
    if task in (Task.PACK, Task.FETCH) or words in ("ground", "the ground", "ashore"):
        spot = ground_by(ship)
    else:
        hosts, room = _leading(words, _named_ships(state, state.in_battle()))
        host = min(hosts, default=ship)
        if not (room := room or ("bridge" if task is Task.CAPTURE else "")):
            raise MalformedOrder(f'Say where, as in "{crew[hand].name} repair C1D2".')
        spot = Spot(
            host, _room(state, host, room), Where.DECK if task is Task.SNIPE else Where.INSIDE
        )
    options = [job for job in job_options(state, hand, spot) if task in (None, job.task)]
    if not options:
        raise MalformedOrder(f'There is no call to "{task}" there.')
    spoken.jobs[hand] = options[0]
    return True
