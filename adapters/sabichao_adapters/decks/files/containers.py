"""Internal. Opens archives and XML within the limits. Nothing is ever written to disk or fetched."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ExpatError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.problems import refusal

_OUTSIDE = re.compile(r"^[A-Za-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)|^[/\\]")
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, SyntaxError, LookupError, ValueError, EOFError, OSError)


@contextmanager
def opened_archive(data: bytes) -> Iterator[zipfile.ZipFile]:
    """Damage that its reader meets becomes a refusal. It is in memory, and stays open for its pictures."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = archive.infolist()
        if sum(info.file_size for info in members) > limits.MAX_UNPACKED_BYTES:
            raise refusal("unpacked-too-big", limit=limits.MAX_UNPACKED_BYTES // limits.MEGABYTE)
        if outside := next((info.filename for info in members if _OUTSIDE.search(info.filename)), None):
            raise refusal("outside-path", text=outside)
        # The other methods unpack without bound.
        if any(info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for info in members):
            raise refusal("damaged")
        yield archive
    except (*_DAMAGE, RuntimeError) as error:
        raise refusal("damaged") from error


def unpacked(archive: zipfile.ZipFile, member: str | zipfile.ZipInfo) -> bytes:
    """No more than its stated size: `ZipFile.read` would first inflate all that there is."""
    with archive.open(member) as stream:
        return b"".join(iter(lambda: stream.read(limits.MEGABYTE), b""))


def parse_xml(xml: bytes) -> Element:
    """Its tags and attributes lose their namespaces."""
    if xml.count(b"<") - xml.count(b"</") > limits.MAX_ELEMENTS:
        raise refusal("too-many-values", limit=limits.MAX_ELEMENTS)
    depth, element = 0, Element("")
    try:
        for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > limits.MAX_XML_DEPTH:
                raise refusal("too-deep", limit=limits.MAX_XML_DEPTH)
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
                element.attrib = {name.rpartition("}")[2]: value for name, value in element.items()}
    except DefusedXmlException as error:
        raise refusal("xml-entities") from error
    except (ParseError, LookupError, ValueError) as error:
        raise refusal("syntax", kind="XML", cause=str(error)) from error
    return element


def reader_of(archive: zipfile.ZipFile, member: str) -> Callable[[], bytes]:
    """For a member that may be wanted later. A damaged one reads as empty."""

    def read() -> bytes:
        try:
            return unpacked(archive, member)
        except (*_DAMAGE, RuntimeError):
            return b""

    return read


def linked(archive: zipfile.ZipFile, path: str) -> dict[str, tuple[str, str]]:
    """The kind and path of each part of an Office file that this one refers to, by the link's id."""
    folder, name = posixpath.split(path.replace("\\", "/"))
    names = {member.replace("\\", "/").lower(): member for member in archive.namelist()}
    if (links := names.get(posixpath.join(folder, "_rels", f"{name}.rels").lower())) is None:
        return {}
    parts = {}
    for link in parse_xml(unpacked(archive, links)):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
        if found := names.get(target.lstrip("/").lower()):
            parts[link.get("Id") or target] = link.get("Type", "").rpartition("/")[2], found
    return parts


def related(archive: zipfile.ZipFile, path: str) -> dict[str, str]:
    """The same, by their kind."""
    return dict(linked(archive, path).values())
