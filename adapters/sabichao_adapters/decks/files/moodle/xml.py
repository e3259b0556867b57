"""Internal. Moodle XML: a `quiz` of `question` elements."""

import base64
import html
import posixpath
import re
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from sabichao_adapters.decks.files.containers import parse_xml
from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.limits import MAX_COLUMNS
from sabichao_adapters.decks.files.markup import strip_markup
from sabichao_adapters.decks.files.moodle.answers import add, category, from_html, weight
from sabichao_adapters.decks.files.pictures import PICTURE
from sabichao_adapters.decks.files.problems import Place, refusal

_DECLARATION = re.compile(r"\A<\?xml[^<>]*>")  # The text is decoded already, whatever encoding it claims.
_IMAGE = re.compile(r"""<img\s[^<>]*+>|!\[[^\[\]]{0,200}\]\((?P<markdown>[^\s()]++)[^()]{0,200}\)""", re.IGNORECASE)
_SOURCE = re.compile(r"""\ssrc\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|([^\s>]++))""", re.IGNORECASE)
_ATTACHED = "@@PLUGINFILE@@"


def read_moodle_xml(text: str, findings: Findings) -> None:
    root = parse_xml(_DECLARATION.sub("", text.lstrip()).encode(errors="replace"))
    if root.tag != "quiz":
        raise refusal("unsupported", kind="HTML/XML")
    subject, count = "", 0
    for question in root.findall("question"):
        kind = question.get("type", "")
        if kind == "category":
            subject = category(question.findtext("category/text", ""))
            continue
        count += 1
        entry = Entry(
            Place(count, is_entry=True), _text(question.find("questiontext"), findings.gallery), subject=subject
        )
        entry.explanation = _text(question.find("generalfeedback"))
        if any(question.findtext(tag, "").strip() for tag in ("image", "image_base64")):
            entry.question += _mark(question.findtext("image_base64", ""), findings.gallery)  # Moodle 1.9's.
        answers = []
        for answer in question.findall("answer")[:MAX_COLUMNS]:
            typed = _text(answer) if kind == "multichoice" else _raw(answer)
            tolerance = f":{answer.findtext('tolerance', '')}" if kind == "numerical" else ""
            answers.append((typed + tolerance, weight(answer.get("fraction", "0"))))
        is_single = kind != "multichoice" or question.findtext("single", "").strip() not in ("false", "0")
        add(findings, entry, kind, answers, is_single=is_single)


def _raw(element: Element) -> str:
    text = element.find("text")
    return element.text or "" if text is None else "".join(text.itertext())


def _mark(encoded: str, gallery: Gallery) -> str:
    try:
        return gallery.mark_bytes(base64.b64decode(encoded))
    except ValueError:
        return PICTURE


def _with_marks(text: str, element: Element, gallery: Gallery) -> str:
    """A picture is a file of the element, or lies within its own address. No other address is fetched."""
    files = {posixpath.join(f.get("path", "/"), f.get("name", "")): f.text or "" for f in element.findall("file")}
    marks: dict[str, str] = {}

    def mark(image: re.Match[str]) -> str:
        source = _SOURCE.search(image[0])
        address = unquote(html.unescape(image["markdown"] or ("".join(source.groups("")) if source else "")))
        if address.startswith("data:"):
            return _mark(address.partition("base64,")[2], gallery)
        path = address.removeprefix(_ATTACHED).partition("?")[0] if address.startswith(_ATTACHED) else ""
        if path not in marks:
            marks[path] = _mark(files.get(path, ""), gallery)
        return marks[path]

    return _IMAGE.sub(mark, text)


def _text(element: Element | None, gallery: Gallery | None = None) -> str:
    if element is None:
        return ""
    text, style = _raw(element), element.get("format", "html")
    text = _with_marks(text, element, gallery) if gallery else text
    text += PICTURE * (element.find("text//img") is not None)
    return from_html(text) if style == "html" else text if style == "plain_text" else strip_markup(text)
