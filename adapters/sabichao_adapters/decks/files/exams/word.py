"""Internal. A Word document as the lines that it shows, with Word's automatic numbers, bold and highlight."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sabichao_adapters.decks.files.containers import parse_xml, related, unpacked
from sabichao_adapters.decks.files.drawings import DRAWN, Drawings
from sabichao_adapters.decks.files.exams.lines import Line, styled_line
from sabichao_adapters.decks.files.exams.numbering import Numbering, value
from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.grid import Table
from sabichao_adapters.decks.files.limits import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_DEPTH, MAX_EXAM_LINES, MAX_QUESTIONS
from sabichao_adapters.decks.files.marks import BOLD, HIGHLIGHT
from sabichao_adapters.decks.files.markup import scripted
from sabichao_adapters.decks.files.pictures import MARK, PICTURE, without_marks
from sabichao_adapters.decks.files.problems import refusal

Runs = list[tuple[str, int]]
_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_NOT_SHOWN = {"del", "moveFrom", "pPr", "rPr", "Fallback", "sdtPr"}
_OFF = ("0", "false", "off", "none")
_SCRIPTS = {"superscript": "sup", "subscript": "sub"}
_PLAIN_FORMULA = {"oMath", "r", "t", "rPr", "sSup", "sSub", "f", "num", "den", "e", "sup", "sub"}


class Document:
    def __init__(self, archive: zipfile.ZipFile, path: str, gallery: Gallery) -> None:
        parts = related(archive, path)
        styles, numbering = (
            parse_xml(unpacked(archive, parts[kind])) if kind in parts else Element("")
            for kind in ("styles", "numbering")
        )
        self.lines: list[Line] = []
        self.tables: list[Table] = []
        self._styles = {style.get("styleId", ""): style for style in styles.iter("style")}
        self._inherited: dict[tuple[str, str], Element | None] = {}
        self._numbering = Numbering(numbering)
        self._drawings = Drawings(archive, path, gallery)
        self._floating: list[str] = []  # Marks. Where such a picture is anchored in its paragraph means nothing.
        self._count = 0
        for runs in self._blocks(parse_xml(unpacked(archive, path))):
            self._count += 1
            if self._count > 2 * MAX_EXAM_LINES:
                raise refusal("too-many-questions", limit=MAX_QUESTIONS)
            if line := styled_line(self._count, runs, not self.lines or self.lines[-1].number < self._count - 1):
                self.lines.append(line)

    def _blocks(self, parent: Element) -> Iterator[Runs]:
        for child in parent:
            if child.tag == "p":
                yield from self._paragraph(child)
            elif child.tag == "tbl":
                yield from self._table(child)
            elif child.tag not in _NOT_SHOWN:
                yield from self._blocks(child)

    def _table(self, element: Element) -> Iterator[Runs]:
        """A row of one-line cells is a line. Other tables only lay paragraphs out."""
        table = Table([])
        self.tables.append(table)
        for row in element.findall("tr"):
            cells = [list(self._blocks(cell)) for cell in row.findall("tc")]
            lines = [[styled_line(0, runs, False) for runs in cell] for cell in cells[:MAX_COLUMNS]]
            texts = ["\n".join(line.text for line in cell if line)[: MAX_CELL_LENGTH + 1] for cell in lines]
            for column, text in enumerate(texts):
                for mark in MARK.findall(text):
                    table.add_picture(self._count + 1, column, mark)
            if any(texts := list(map(without_marks, texts))):
                table.rows.append((self._count + 1, texts))
                table.styles[self._count + 1] = [max((line.style for line in c if line), default=0) for c in lines]
            if all(len(cell) == 1 for cell in cells):
                yield [run for cell in cells for run in (*cell[0], ("\t", 0))]
            else:
                yield from _side_by_side(cells)

    def _paragraph(self, paragraph: Element) -> Iterator[Runs]:
        name = value(paragraph, "pPr/pStyle")
        own, inherited = paragraph.find("pPr/numPr"), self._of_style(name, "pPr/numPr")
        label = self._numbering.label(own, inherited)
        line: Runs = [(f"{label} ", 0)] if label else []
        shaded = HIGHLIGHT * _is_filled(paragraph.find("pPr/shd"))
        for text, style in self._runs(paragraph, name):
            first, *others = text.split("\n")
            line.append((first, style | shaded))
            for other in others:
                yield line
                line = [(other, style | shaded)]
        floating, self._floating = self._floating, []
        yield [*line, *((mark, 0) for mark in floating)]

    def _runs(self, parent: Element, paragraph_style: str) -> Iterator[tuple[str, int]]:
        for child in parent:
            if child.tag == "oMath":
                yield _formula(child), 0
            elif child.tag == "r":
                yield from self._run(child, paragraph_style)
            elif child.tag not in _NOT_SHOWN:
                yield from self._runs(child, paragraph_style)

    def _run(self, run: Element, paragraph_style: str) -> Iterator[tuple[str, int]]:
        def setting(name: str) -> Element | None:
            path = f"rPr/{name}"
            found = run.find(path), self._of_style(own_style, path), self._of_style(paragraph_style, path)
            return next((each for each in found if each is not None), None)

        def is_on(name: str) -> bool:
            return (found := setting(name)) is not None and found.get("val") not in _OFF

        own_style = value(run, "rPr/rStyle")
        if is_on("vanish"):
            return
        style = BOLD * is_on("b") + HIGHLIGHT * (is_on("highlight") or _is_filled(setting("shd")))
        script = _SCRIPTS.get(value(run, "rPr/vertAlign"))
        for child in run:
            if child.tag == "t":
                yield scripted(child.text or "", script) if script else child.text or "", style
            elif child.tag in _SIGNS:
                yield _SIGNS[child.tag], style
            elif child.tag == "sym":  # A character of a symbol font, which has no text of its own.
                yield "\ufffd", style
            elif child.tag == "rPr":
                continue
            elif (box := child.find(".//txbxContent")) is not None and not any(e.tag in DRAWN for e in child.iter()):
                for runs in self._blocks(box):
                    yield from (("\n", 0), *runs, ("\n", 0))
            elif mark := self._drawings.mark(child):
                if child.find(".//anchor") is None:
                    yield mark, 0
                else:
                    self._floating.append(mark)

    def _of_style(self, name: str, path: str) -> Element | None:
        if (name, path) not in self._inherited:
            found, style = None, self._styles.get(name)
            for _ in range(MAX_DEPTH):  # Styles may be based on each other in a circle.
                if style is None or (found := style.find(path)) is not None:
                    break
                style = self._styles.get(value(style, "basedOn"))
            self._inherited[name, path] = found
        return self._inherited[name, path]


def _side_by_side(cells: list[list[Runs]]) -> list[Runs]:
    """A row's lines. A cell of nothing but pictures goes with the text beside it, not with the next row."""
    texts = ["".join(text for runs in cell for text, _ in runs) for cell in cells]
    lines = [
        runs
        for cell, text in zip(cells, texts, strict=True)
        if without_marks(text) or PICTURE not in text
        for runs in cell
    ]
    first = next((runs for runs in lines if without_marks("".join(text for text, _ in runs)).strip()), None)
    if first is None:
        return [runs for cell in cells for runs in cell]
    first += [(text.strip(), 0) for text in texts if PICTURE in text and not without_marks(text)]
    return lines


def _is_filled(shading: Element | None) -> bool:
    return shading is not None and shading.get("fill", "auto").lower() not in ("auto", "ffffff")


def _formula(element: Element) -> str:
    """Powers, indices and fractions as text. Any other formula counts as a picture."""
    if element.tag == "t":
        return element.text or ""
    if element.tag.endswith("Pr"):
        return ""
    if element.tag not in _PLAIN_FORMULA:
        return PICTURE
    text = ("/" if element.tag == "f" else "").join(filter(None, map(_formula, element)))
    if element.tag in ("num", "den", "sup", "sub") and not text.lstrip("-").isalnum():
        text = f"({text})"
    return scripted(text, element.tag) if element.tag in ("sup", "sub") else text
