"""Ground heights, and how large a grid of them may be."""

from typing import Annotated

from msgspec import Meta

CEILING = 20
LARGEST_MAP = 512

Verts = Annotated[int, Meta(ge=0, le=CEILING)]
_Extent = Meta(min_length=1, max_length=LARGEST_MAP)
Heights = Annotated[tuple[Annotated[tuple[Verts, ...], _Extent], ...], _Extent]
