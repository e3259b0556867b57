"""Internal. Pictures as Word and Excel store them (DrawingML, and the older VML)."""

import zipfile
from collections.abc import Iterator
from functools import cached_property
from xml.etree.ElementTree import Element

from sabichao_adapters.decks.files.containers import linked, parse_xml, reader_of, unpacked
from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.pictures import PICTURE, Framing

# Charts, SmartArt, groups of shapes and embedded programs are drawn by Office. A group's shapes may hide its answer.
DRAWN = {"chart", "relIds", "wgp", "wpc", "grpSp", "group", "graphicFrame", "OLEObject"}
_IMAGES = {"blip", "imagedata"}


class Drawings:
    """Those of one part of a file."""

    def __init__(self, archive: zipfile.ZipFile, path: str, gallery: Gallery) -> None:
        self._archive, self._path, self._gallery = archive, path, gallery

    @cached_property
    def _targets(self) -> dict[str, str]:
        return {name: target for name, (_, target) in linked(self._archive, self._path).items()}

    def mark(self, element: Element) -> str:
        """Empty if it holds no picture."""
        parts = list(_shown(element))
        if any(part.tag in DRAWN for part in parts):
            return PICTURE
        image = next((part for part in parts if part.tag in _IMAGES), None)
        if image is None:
            return ""
        return self.linked(image.get("embed") or image.get("id", ""), _framing(image, parts))

    def linked(self, link: str, framing: Framing) -> str:
        """One that lies outside the file is never fetched."""
        if (target := self._targets.get(link)) is None:
            return self._gallery.mark_bytes(b"")
        return self._gallery.mark(target, reader_of(self._archive, target), framing)


def _shown(element: Element) -> Iterator[Element]:
    yield element
    for child in element:
        if child.tag != "Fallback":
            yield from _shown(child)


def _framing(image: Element, parts: list[Element]) -> Framing:
    if image.tag == "imagedata":
        left, top, right, bottom = (_share(image.get(f"crop{side}", "")) for side in ("left", "top", "right", "bottom"))
        return Framing((left, top, right, bottom))
    crop, turn = (next((part.attrib for part in parts if part.tag == tag), {}) for tag in ("srcRect", "xfrm"))
    left, top, right, bottom = (_share(crop.get(side, ""), 100_000) for side in "ltrb")
    mirrored, flipped = (turn.get(name) in ("1", "true") for name in ("flipH", "flipV"))
    return Framing((left, top, right, bottom), int(turn.get("rot", 0)) / 60_000 % 360, mirrored, flipped)


def _share(text: str, whole: int = 1) -> float:
    """DrawingML counts in 100,000ths. VML has a plain fraction, a percentage, or 65,536ths followed by `f`."""
    unit = {"%": 100, "f": 65_536}.get(text[-1:], whole)
    return float(text.rstrip("%f") or 0) / unit


def anchored(archive: zipfile.ZipFile, path: str, gallery: Gallery) -> Iterator[tuple[int, int, str]]:
    """The row (from 1), column and mark of each picture or chart over a sheet."""
    drawings = Drawings(archive, path, gallery)
    for anchor in _shown(parse_xml(unpacked(archive, path))):
        if anchor.tag.endswith("CellAnchor") and (mark := drawings.mark(anchor)):
            yield _row(anchor) + 1, int(anchor.findtext("from/col") or 0), mark


def _row(anchor: Element) -> int:
    """A picture that was dragged into place often begins just above its row."""
    first, last = (int(anchor.findtext(f"{end}/row") or 0) for end in ("from", "to"))
    above, within = (int(anchor.findtext(f"{end}/rowOff") or 0) for end in ("from", "to"))
    size = anchor.find(".//xfrm/ext")
    half = int(size.get("cy", 0)) / 2 if size is not None else 0
    is_next = (last == first + 1 and within > half) or (last == first + 2 and within < half < above)
    return first + 1 if half and is_next else first


def in_cells(archive: zipfile.ZipFile, book: str, gallery: Gallery) -> list[str]:
    """Excel's “Place in Cell”: the mark for each value of a cell's `vm`, from 1; empty for one that is no picture."""
    parts = {kind.lower(): target for kind, target in linked(archive, book).values()}
    kinds = ("sheetmetadata", "rdrichvalue", "rdrichvaluestructure", "richvaluerel")
    if not all(kind in parts for kind in kinds):
        return []
    metadata, values, structures, links = (parse_xml(unpacked(archive, parts[kind])) for kind in kinds)
    drawings = Drawings(archive, parts["richvaluerel"], gallery)
    blocks = [int(each.get("i", 0)) for each in metadata.iter("rvb")]
    keys = [{key.get("n"): at for at, key in enumerate(structure)} for structure in structures]
    marks = []
    for record in metadata.iterfind("valueMetadata/bk/rc"):
        value = values[blocks[int(record.get("v", 0))]]
        at = keys[int(value.get("s", 0))].get("_rvRel:LocalImageIdentifier")
        marks.append("" if at is None else drawings.linked(links[int(value[at].text or 0)].get("id", ""), Framing()))
    return marks
