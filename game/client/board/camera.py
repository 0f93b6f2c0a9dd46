"""Which part of the map is on the screen."""

from dataclasses import dataclass

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Camera:
    """Looks at map point (x, y), in spaces, from the middle of a screen of `size` pixels."""

    x: float
    y: float
    zoom: float  # pixels to a space
    size: tuple[int, int]

    def to_screen(self, x: float, y: float) -> Point:
        return (
            (x - self.x) * self.zoom + self.size[0] / 2,
            (y - self.y) * self.zoom + self.size[1] / 2,
        )

    def to_map(self, x: float, y: float) -> Point:
        return (
            (x - self.size[0] / 2) / self.zoom + self.x,
            (y - self.size[1] / 2) / self.zoom + self.y,
        )
