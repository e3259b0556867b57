"""Pictures that are told apart by their colour, and files that hold them."""

import io
import random
import struct
import zlib

import docx
from PIL import Image

COLOURS = {"red": (220, 0, 0), "green": (0, 160, 0), "blue": (0, 0, 220), "white": (255, 255, 255)}


def encoded(image, kind="PNG", **more):
    image.save(output := io.BytesIO(), kind, **more)
    return output.getvalue()


def flat(colour, kind="PNG", size=(60, 40)):
    return encoded(Image.new("RGB", size, COLOURS[colour]), kind)


def halves(left="red", right="blue"):
    image = Image.new("RGB", (80, 40), COLOURS[left])
    image.paste(COLOURS[right], (40, 0, 80, 40))
    return image


def noise(seed, size=(640, 480), quality=90):
    """As hard to compress as any photo."""
    image = Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))
    return encoded(image, "JPEG", quality=quality)


def claiming(width, height):
    """A small PNG whose header states this size."""
    png, header = flat("red"), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def opened(content):
    return Image.open(io.BytesIO(content))


def colour_of(content, x=0.5, y=0.5):
    image = opened(content).convert("RGB")
    pixel = image.getpixel((int(x * image.width), int(y * image.height)))
    return min(COLOURS, key=lambda name: sum((a - b) ** 2 for a, b in zip(COLOURS[name], pixel, strict=True)))


def colours(reading):
    """Of each question's picture."""
    return [colour_of(reading.pictures[q.picture]) if q.picture else "" for q in reading.questions]


def word(*paragraphs):
    """A paragraph is a text, a picture, or a tuple of those."""
    document = docx.Document()
    for parts in paragraphs:
        paragraph = document.add_paragraph()
        for part in parts if isinstance(parts, tuple) else (parts,):
            paragraph.add_run(part) if isinstance(part, str) else paragraph.add_run().add_picture(io.BytesIO(part))
    return document


def exam_with_pictures():
    """The first and the last of its three questions have one: red, then blue."""
    document = word(
        flat("green"), "Escola Sabiá: prova de Artes",
        "1. Observe a imagem abaixo. Que cor é esta?", flat("red"), "a) Vermelho", "b) Roxo", "c) Verde",
        "2. Quem pintou o Abaporu?", "a) Portinari", "b) Tarsila", "c) Volpi",
        "3. Observe a imagem abaixo. Que cor é esta?", flat("blue"), "a) Rosa", "b) Preto", "c) Azul",
        "Gabarito: 1-A 2-B 3-C",
    )  # fmt: skip
    document.save(output := io.BytesIO())
    return output.getvalue()
