"""A lecturer's picture is kept as a small WebP in a `data:` address, and a slide names it by its checksum."""

import base64
import hashlib
import io

from PIL import Image, ImageOps

from ui.course.deck import limits
from ui.course.deck.limits import Refusal

Pictures = dict[str, str]  # addresses, by their checksums

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")  # no SVG, which can hold scripts
PREFIX = "data:image/webp;base64,"
MEMORY = 2 * 4 * limits.MOST_MEGAPIXELS * 10**6  # bytes: two copies of the largest, at four for a pixel


def checksum(address: str) -> str:
    return hashlib.sha256(address.encode(errors="replace")).hexdigest()[:16]


def kept(data: bytes) -> str:
    """The address of this file's picture, upright and made small enough. Raises Refusal."""
    try:
        with Image.open(io.BytesIO(data), formats=FORMATS) as image:
            small = image.width <= limits.PICTURE_SIZE[0] and image.height <= limits.PICTURE_SIZE[1]
            image.draft(None, limits.PICTURE_SIZE)  # a large photograph is read at a fraction of its size
            if image.width * image.height > limits.MOST_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            image.load()
            is_ours = image.format == "WEBP" and small and len(data) <= limits.PICTURE_BYTES
            return PREFIX + base64.b64encode(data if is_ours else _webp(image)).decode()
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal("large_picture", most=limits.MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError):  # Pillow's readers raise all of these
        raise Refusal("bad_picture") from None


def _webp(image: Image.Image) -> bytes:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGBA")
    width, height = limits.PICTURE_SIZE
    while True:
        image.thumbnail((width, height))
        image.save(file := io.BytesIO(), "WEBP", quality=85)
        if file.tell() <= limits.PICTURE_BYTES:
            return file.getvalue()
        width, height = width * 3 // 4, height * 3 // 4


def from_address(address: str) -> str:
    """The same for a picture in a deck's file."""
    start, _, letters = address.partition(";base64,")
    if not start.startswith("data:image/"):
        raise Refusal("outside_picture")
    try:
        data = base64.b64decode(letters, validate=True)
    except ValueError:
        raise Refusal("bad_picture") from None
    return kept(data)
