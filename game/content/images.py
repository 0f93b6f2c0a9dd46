"""Opens images that came from anywhere: in ordinary formats only, and measured before decoding."""

import io
import warnings
from collections.abc import Generator
from contextlib import contextmanager

from PIL import Image

MOST_PIXELS = 20_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")

_LONGEST_SIDE = 32_768
_TOO_LARGE = f"is over the limit of {MOST_PIXELS // 10**6} million pixels. Make it smaller."


class BadImage(ValueError):
    """Its text says what the image is, and how to mend it."""


def size_of(data: bytes) -> tuple[int, int]:
    with _opened(data) as image:
        return image.size


def decoded(data: bytes) -> Image.Image:
    with _opened(data) as image:
        return image.convert("RGBA")


@contextmanager
def _opened(data: bytes) -> Generator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS or max(image.size) > _LONGEST_SIDE:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise BadImage(_TOO_LARGE) from None
    except Exception:  # Pillow's decoders raise errors of many kinds.
        cause = f"is damaged, or is not {', '.join(FORMATS[:-1])} or {FORMATS[-1]}. Save it as PNG."
        raise BadImage(cause) from None
