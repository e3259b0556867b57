"""Internal. Decodes a stranger's picture and encodes it anew, with nothing but its pixels. Only in a child process."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageOps

from sabichao_adapters.decks.files.limits import MAX_PIXELS, PICTURE_SIDE
from sabichao_adapters.decks.files.pictures import AS_IT_IS, Framing, PictureError

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")  # Some of Pillow's others run programs.
_QUALITIES = (82, 66)
_SHRINK, _LEAST_SIDE = 0.8, 64
_SMALL_PNG = 60_000  # Bytes. A drawing keeps its sharp lines, even where a JPEG would be smaller.
_MOST_OBLONG = 10  # Telegram refuses a photo 20 times as wide as it is high.
_GAP = 24  # Pixels between joined pictures.
_MARKER = re.compile(rb"\xff[^\x00]")
_START_OF_SCAN, _END = b"\xff\xda", b"\xff\xd9"


def cleaned(sources: Sequence[tuple[bytes, Framing]], most_bytes: int) -> bytes:
    """An RGB PNG or JPEG, as WhatsApp requires."""
    image = _joined([_decoded(data, framing) for data, framing in sources])
    data, framing = sources[0]
    if len(sources) == 1 and framing == AS_IT_IS and len(data) <= most_bytes and _is_our_jpeg(data, image):
        return data
    jpeg = _jpeg(image, _QUALITIES[0])
    if not all(data.startswith(b"\xff\xd8") for data, _ in sources):
        image.save(output := io.BytesIO(), "PNG")
        if output.tell() <= min(most_bytes, max(_SMALL_PNG, 2 * len(jpeg))):
            return output.getvalue()
    size = image.size
    if len(jpeg) > most_bytes:
        jpeg = _jpeg(image, _QUALITIES[1])
    while len(jpeg) > most_bytes and max(size) > _LEAST_SIDE:
        scale = min(_SHRINK, (most_bytes / len(jpeg)) ** 0.4)
        size = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
        jpeg = _jpeg(_joined([image.resize(size, Image.Resampling.LANCZOS)]), _QUALITIES[1])
    return jpeg


def large_pixels(data: bytes, framing: Framing) -> int:
    """How many decoding it would yield, by its header; 0 for one no larger than we store, or that will be refused."""
    try:
        with _opened(data, framing) as image:
            return image.width * image.height if max(image.size) > PICTURE_SIDE else 0
    except PictureError:
        return 0


def _decoded(data: bytes, framing: Framing) -> Image.Image:
    with _opened(data, framing) as image:
        if not framing.degrees:  # We assume that a turn in the file already allows for the camera's tag.
            ImageOps.exif_transpose(image, in_place=True)
        return _framed(image, framing)


@contextmanager
def _opened(data: bytes, framing: Framing) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise PictureError("picture-too-large")
            if not any(framing.crop):
                image.draft("RGB", (PICTURE_SIDE, PICTURE_SIDE))  # A JPEG can be decoded at a fraction of its size.
            yield image
    except PictureError:
        raise
    except (Image.DecompressionBombError, MemoryError):
        raise PictureError("picture-too-large") from None
    except Exception:  # Pillow meets damage with errors of every kind.
        raise PictureError("picture-unreadable") from None


def _framed(image: Image.Image, framing: Framing) -> Image.Image:
    """What the file's author saw. The part that they cropped away may hold the answer."""
    if any(framing.crop):
        left, top, right, bottom = (min(max(share, 0), 1) for share in framing.crop)
        width, height = image.size
        image = image.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white.
        image = image.convert("I").point(lambda level: level * (1 / 256))
    is_clear = image.has_transparency_data
    if image.mode != (mode := "RGBA" if is_clear else "RGB"):
        image = image.convert(mode)
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.LANCZOS)
    flat = Image.new("RGB", image.size, "white")  # A new image has no metadata.
    flat.paste(image, mask=image if is_clear else None)
    if not min(flat.size):
        raise PictureError("picture-unreadable")
    flat = ImageOps.mirror(flat) if framing.mirrored else flat
    flat = ImageOps.flip(flat) if framing.flipped else flat
    return flat.rotate(-framing.degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def _joined(images: list[Image.Image]) -> Image.Image:
    """In reading order, in as many columns as come closest to a screen's shape."""
    width, height = max(i.width for i in images) + _GAP, max(i.height for i in images) + _GAP

    def size(columns: int) -> tuple[int, int]:
        return columns * width - _GAP, -(-len(images) // columns) * height - _GAP

    columns = min(range(1, len(images) + 1), key=lambda n: max(size(n)[0] / 4, size(n)[1] / 3))
    whole = Image.new("RGB", size(columns), "white")
    for at, image in enumerate(images):
        row, column = divmod(at, columns)
        left, top = (width - _GAP - image.width) // 2, (height - _GAP - image.height) // 2
        whole.paste(image, (column * width + left, row * height + top))
    whole.thumbnail((PICTURE_SIDE, PICTURE_SIDE), Image.Resampling.LANCZOS)
    least = max(whole.size) // _MOST_OBLONG
    if min(whole.size) >= least:
        return whole
    padded = Image.new("RGB", (max(whole.width, least), max(whole.height, least)), "white")
    padded.paste(whole, ((padded.width - whole.width) // 2, (padded.height - whole.height) // 2))
    return padded


def _jpeg(image: Image.Image, quality: int) -> bytes:
    image.save(output := io.BytesIO(), "JPEG", quality=quality)
    return output.getvalue()


def _is_our_jpeg(data: bytes, image: Image.Image) -> bool:
    """One that we encoded stays as it is, or each export that is sent back would blur it a little more.

    Its header must be byte for byte what we would write, and be followed by one scan of the expected length alone.
    """
    header, _, scan = data.partition(_START_OF_SCAN)
    if not data.startswith(b"\xff\xd8") or not scan.endswith(_END) or _MARKER.search(scan[: -len(_END)]):
        return False
    ours = (_jpeg(image, quality) for quality in _QUALITIES)
    return any(each.startswith(header + _START_OF_SCAN) and len(data) <= 1.1 * len(each) for each in ours)
