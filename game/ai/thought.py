"""What a computer player is."""

from collections.abc import Callable, Generator
from random import Random
from typing import NamedTuple

from game.table.components import Decision
from game.table.events import Order
from game.table.state import View


class Choice(NamedTuple):
    order: Order
    why: str = ""  # the words that follow the ship's name


# It yields between pieces of work, so that a window can draw a frame meanwhile.
type Thinking[T] = Generator[None, None, T]
Player = Callable[[View, Decision, Random], Thinking[Choice]]


def conclusion[T](thinking: Thinking[T]) -> T:
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
