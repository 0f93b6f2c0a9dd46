"""What the yard says of guns, mounts, hands and compartments."""

from game.client.crewed.gun_advice import piece_facts
from game.content.layout import layout_of
from game.content.ships import Design, Kind, Mount, Trade
from game.content.tables import qualities, standard_tables
from game.content.toml import folded
from game.content.yard.survey import survey
from game.content.yard.table import shipbuilding
from game.match.words import listed
from game.rules.crewed.arcs import ARCS
from game.rules.crewed.gunnery import Piece

_DUTIES = {
    Trade.COMMANDER: "Wins the choice of going first or last.",
    Trade.PILOT: "Takes the helm, and dodges.",
    Trade.GUNNER: "Lays a gun or a grapple.",
    Trade.ENGINEER: "Repairs, and overcharges machines.",
    Trade.STOKER: "Tends a furnace, and fights fires.",
    Trade.LOADER: "Hauls shells, and makes up a big gun's crew.",
    Trade.MARINE: "Boards, repels and snipes.",
}


def piece_of(gun: str, mount: Mount) -> Piece:
    cannon = standard_tables().guns[gun]
    return Piece(cannon, mount, qualities(standard_tables(), cannon))


def gun_name(gun: str) -> str:
    return gun.capitalize() if gun.endswith(("-firer", "-pom")) else folded(gun).capitalize()


def gun_tip(gun: str) -> str:
    piece = piece_of(gun, Mount.SIDE)
    steam = f", for {piece.cannon.steam} steam" * bool(piece.cannon.steam)
    facts = piece_facts(piece, standard_tables())
    return f"{gun_name(gun)}\nDamage {piece.cannon.damage}{steam}. {facts}"


def mount_tip(mount: Mount) -> str:
    arcs = " or ".join(ARCS[mount])
    return f"{mount.capitalize()}\nIts arc: {arcs}{', one at a time' * (len(ARCS[mount]) > 1)}."


def trade_tip(trade: Trade) -> str:
    skills = listed(standard_tables().crew.trades[trade])
    return f"{trade.capitalize()}\n{_DUTIES[trade]} Better at {skills}."


def kind_name(design: Design, kind: Kind) -> str:
    if design.monster:
        return {Kind.BRIDGE: "Head", Kind.GUN: "Weapon"}.get(kind, kind.capitalize())
    return kind.capitalize()


def kind_about(design: Design, kind: Kind) -> str:
    if design.monster and kind is Kind.BRIDGE:
        return "It needs exactly one, and is slain if that is wrecked."
    return shipbuilding().stock[kind].about


def output_name(design: Design, kind: Kind) -> str:
    names = {Kind.FURNACE: "Steam", Kind.TANK: "Capacity"}
    return names.get(kind, "Move" if design.class_ else "Power")


def room_name(design: Design, number: int) -> str:
    return f"{design.compartments[number].title} {layout_of(design).labels[number]}"


def room_tip(design: Design, number: int) -> str:
    room = design.compartments[number]
    facts = [f"Condition {room.condition}"]
    facts += [f"{output_name(design, room.kind)} {room.output}"] * bool(room.output)
    facts += [gun_name(room.gun)] if room.gun else []
    broken = (fault.sentence for fault in survey(design) if fault.room == number)
    return "\n".join((room_name(design, number), ", ".join((*facts, *room.crew)) + ".", *broken))
