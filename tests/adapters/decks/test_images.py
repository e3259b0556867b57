"""What becomes of a picture's bytes."""

import struct

import pytest
from PIL import Image, PngImagePlugin

from sabichao_adapters.decks.files import DeckFileError, export_deck, limits, read_lines
from sabichao_core.ports.pictures import MAX_DECK_BYTES, MAX_DECK_PICTURES
from tests.adapters.decks.documents import zipped
from tests.adapters.decks.files import causes, read, refused
from tests.fakes.pictures import claiming, colour_of, colours, encoded, flat, halves, noise, opened


def stored(*photos):
    (content,) = read_lines("Que cor é esta? | Uma", photos).pictures.values()
    return content


def bundle(pictures):
    rows = "".join(f"Qual é esta?;a{n};{n}.jpg\n" for n in range(len(pictures)))
    return zipped({"a.csv": f"Pergunta;Resposta;Imagem\n{rows}"} | {f"{n}.jpg": p for n, p in enumerate(pictures)})


def test_a_photo_is_turned_upright_and_then_loses_all_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "segredo"  # Orientation and description.
    photo = encoded(halves(), "JPEG", exif=exif, comment="segredo", icc_profile=b"segredo") + b"segredo"
    content = stored(photo)
    assert opened(content).size == (40, 80) and (colour_of(content, y=0.2), colour_of(content, y=0.8)) == (
        "red",
        "blue",
    )
    assert b"segredo" not in content and not opened(content).getexif()
    (text := PngImagePlugin.PngInfo()).add_text("Title", "segredo")
    assert opened(stored(encoded(halves(), pnginfo=text, icc_profile=b"segredo"))).info == {}


@pytest.mark.parametrize("extra", [b"segredo", b"segredo\xff\xd9"])
def test_nothing_rides_on_a_jpeg_that_looks_like_ours(extra):
    ours = stored(noise(1, (64, 64)))
    assert stored(ours) == ours and b"segredo" not in stored(ours + extra)


@pytest.mark.parametrize(
    ("mode", "kind"), [("P", "GIF"), ("CMYK", "JPEG"), ("RGBA", "WEBP"), ("RGB", "BMP"), ("RGB", "TIFF"), ("P", "PNG")]
)
def test_every_kind_becomes_an_rgb_png_or_jpeg(mode, kind):
    content = stored(encoded(halves().convert(mode), kind))
    assert opened(content).format in ("PNG", "JPEG") and (opened(content).mode, colour_of(content, 0.2)) == (
        "RGB",
        "red",
    )


def test_what_was_transparent_is_white_and_deep_grey_stays_grey():
    assert colour_of(stored(encoded(Image.new("RGBA", (9, 9), (0, 0, 200, 0))))) == "white"
    assert opened(stored(encoded(Image.new("I;16", (9, 9), 0x8000)))).getpixel((4, 4)) == (128, 128, 128)


def test_a_large_or_oblong_picture_is_brought_within_what_platforms_take():
    large = stored(noise(1, (2000, 1500)))
    assert len(large) <= limits.PICTURE_BYTES and max(opened(large).size) <= limits.PICTURE_SIDE
    assert opened(stored(flat("red", size=(3000, 2)))).size == (1280, 128)


def test_a_questions_several_pictures_become_one_in_their_order():
    content = stored(flat("red", size=(40, 60)), flat("blue", size=(40, 60)))
    assert (colour_of(content, 0.1), colour_of(content, 0.9)) == ("red", "blue")


@pytest.mark.parametrize(
    ("photos", "code"),
    [
        ([claiming(8000, 8000)], "picture-too-large"),
        ([claiming(100_000, 100_000)], "picture-too-large"),
        ([noise(1, (64, 64))[:900]], "picture-unreadable"),
        ([struct.pack("<II32x4s44x", 1, 88, b" EMF")], "picture-unreadable"),
        ([b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n"], "picture-unreadable"),
        ([b'<svg xmlns="http://www.w3.org/2000/svg"/>'], "picture-unreadable"),
        ([flat("red", size=(n, 9)) for n in range(5, 10)], "pictures-many"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_refused_with_its_cause(photos, code):
    with pytest.raises(DeckFileError) as caught:
        stored(*photos)
    assert caught.value.problem.code == code
    assert all("Que cor é esta?" in caught.value.problem.text(language) for language in ("pt", "en"))


def test_a_giant_picture_costs_only_its_question():
    reading = read(bundle([claiming(9000, 9000), flat("red")]), "a.zip")
    assert causes(reading.skipped) == [(2, "picture-too-large")] and colours(reading) == ["red"]


def test_too_many_pictures_or_pixels_refuse_the_file():
    assert refused(bundle([flat("red")] * (MAX_DECK_PICTURES + 1)), "a.zip").code == "too-many-pictures"
    assert refused(bundle([claiming(7000, 7000)] * 7), "a.zip").code == "too-many-pixels"


def test_a_full_decks_pictures_shrink_to_fit_and_its_export_is_small_enough_to_send_back():
    reading = read(bundle([flat("red"), *(noise(n, quality=70) for n in range(27))]), "a.zip")
    assert len(reading.questions) == 28 and 0.6 < sum(map(len, reading.pictures.values())) / MAX_DECK_BYTES <= 1
    again = read(export_deck(reading.questions, "pt", reading.pictures), "a.xlsx")
    assert (again.questions, again.pictures) == (reading.questions, reading.pictures)


@pytest.mark.parametrize("language", ["pt", "en"])
def test_an_export_holds_a_shared_picture_once(language):
    reading = read_lines("\n".join(f"O que há no ponto {n} da imagem? | r{n}" for n in range(40)), [noise(1)])
    export = export_deck(reading.questions, language, reading.pictures)
    again = read(export, "a.xlsx")
    assert (again.questions, again.pictures, again.notes) == (reading.questions, reading.pictures, ())
    assert len(export) < 2 * limits.PICTURE_BYTES
