"""What comes of handling a ship, and of the ways that her fight can end."""

from game.content.ships import Stunt
from game.rules.crewed.orders import Helm
from game.table.events import Event


class CardDealt(Event, frozen=True, tag="card"):
    concealable = False
    ship: int
    card: int  # from 0, the two of clubs, to 52 and 53, the jokers


class HelmOrdered(Event, frozen=True, tag="helm"):
    ship: int
    helm: Helm


class SpreadNets(Event, frozen=True, tag="nets"):
    ship: int


class Stunted(Event, frozen=True, tag="stunt"):
    ship: int
    stunt: Stunt


class GainedSpace(Event, frozen=True, tag="gained space"):
    ship: int


class Hailed(Event, frozen=True, tag="hail"):
    ship: int
    other: int
    offer: bool  # of her own surrender, or else it is a demand for the other's


class Refused(Event, frozen=True, tag="refusal"):
    ship: int
    other: int
    offer: bool


class Sank(Event, frozen=True, tag="sinking"):
    ship: int
    altitude: int
    rounds: int  # left to her


class WentDown(Event, frozen=True, tag="went down"):
    ship: int
    lost: tuple[int, ...] = ()  # hands


class Rescued(Event, frozen=True, tag="rescue"):
    ship: int
    other: int
    hands: int
    prisoners: bool


SEAMANSHIP_EVENTS = (CardDealt | HelmOrdered | SpreadNets | Stunted | GainedSpace) | (
    Hailed | Refused | Sank | WentDown | Rescued
)
