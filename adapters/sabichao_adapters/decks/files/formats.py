"""Internal. Tells a file's format, by its content first and its name second, and reads it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import PurePath

from sabichao_adapters.decks.files.assembly import finish
from sabichao_adapters.decks.files.builtin import MASTER_HEADER
from sabichao_adapters.decks.files.decoding import decode, plain_lines
from sabichao_adapters.decks.files.delimited import delimited_table, read_typed, sample_table
from sabichao_adapters.decks.files.entries import Findings
from sabichao_adapters.decks.files.exams.lines import ASKING, NUMBER, OPTION, Line, sets_a_task, text_lines
from sabichao_adapters.decks.files.exams.reading import Exam
from sabichao_adapters.decks.files.grid import Table, is_asking
from sabichao_adapters.decks.files.layout import find_header, find_layout
from sabichao_adapters.decks.files.moodle.gift import is_gift, read_gift
from sabichao_adapters.decks.files.pictures import without_marks
from sabichao_adapters.decks.files.problems import DeckFileError, Place, refusal
from sabichao_adapters.decks.files.records import read_records
from sabichao_adapters.decks.files.result import Reading
from sabichao_adapters.decks.files.tables import read_table
from sabichao_adapters.decks.files.trees import parse_json, parse_toml, parse_yaml
from sabichao_adapters.decks.files.trust import is_chat, is_mostly_rows, is_prose, is_rows_under_a_title
from sabichao_adapters.decks.files.vocabulary import subject_code

_OTHER_FORMATS = {b"%PDF-": "PDF", b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"{\\rtf": "RTF", b"\x1f\x8b": "GZIP"}
_MARKUP = re.compile(r"\s*+<(?:!doctype|!--|html|\?xml|table|quiz)", re.IGNORECASE)
_CELL_AFTER_QUESTION = re.compile(r'\?"? ?[,;\t] *+[^\s,;]')
_JSON_EXTENSIONS = (".json", ".jsonl", ".ndjson")
_JSON_START = re.compile(r'\s*+(?:\[\s*+)?\{\s*+"')
_TOML_TABLE = re.compile(r"^\[\[question\]\]", re.MULTILINE)
_RED_ENTRY = re.compile(r":[ \t]*+\n[ \t]*+- ")
_ASKING_KEY = re.compile(r"""\?["']?:[ \t]*+\n""")
_TABLE_EXTENSIONS = (".csv", ".tsv")


def read_file(data: bytes, filename: str) -> Reading:
    findings = Findings()
    _read_any(data, filename, findings)
    return finish(findings)


def _read_any(data: bytes, filename: str, findings: Findings, is_bundled: bool = False) -> None:
    if data.startswith(b"PK\x03\x04"):
        _read_archive(data, findings, is_bundled)
    elif data.startswith(b"\xd0\xcf\x11\xe0"):
        from sabichao_adapters.decks.files.xls import xls_tables

        _read_sheets(*xls_tables(data), findings)
    elif kind := next((kind for start, kind in _OTHER_FORMATS.items() if data.startswith(start)), None):
        raise refusal("unsupported", kind=kind)
    else:
        _read_text(decode(data), PurePath(filename), findings)


def read_typed_text(text: str, photos: Sequence[bytes] = ()) -> Reading:
    findings, text = Findings(), plain_lines(text).encode(errors="ignore").decode()
    if _JSON_START.match(text):
        read_records(parse_json(text), findings)
    elif is_gift(text):
        read_gift(text, findings)
    elif is_chat(text) and "|" not in text:
        raise refusal("chat")
    elif exam := _as_exam(text, is_named_a_table=False):
        exam.read(findings)
    else:
        read_typed(text, findings)
    if photos:
        _give_photos([findings.gallery.mark_bytes(photo) for photo in photos], findings)
    return finish(findings)


def _give_photos(marks: list[str], findings: Findings) -> None:
    """One question takes them all, and one photo serves every question. Otherwise they go in order."""
    entries = findings.entries
    if len(entries) + len(findings.skipped) == 1 or len(marks) == 1:
        marks = ["".join(marks)] * len(entries)
    elif entries and (findings.skipped or len(entries) != len(marks)):
        raise refusal("photos-unmatched", photos=len(marks), count=len(entries))
    for entry, mark in zip(entries, marks, strict=False):
        entry.picture = mark


def _read_text(text: str, name: PurePath, findings: Findings) -> None:
    extension = name.suffix.lower()
    if not text.strip():
        raise refusal("empty-file")
    if _MARKUP.match(text):
        if "<quiz" not in text:
            raise refusal("unsupported", kind="HTML/XML")
        from sabichao_adapters.decks.files.moodle.xml import read_moodle_xml

        read_moodle_xml(text, findings)
    elif extension in _JSON_EXTENSIONS or (_JSON_START.match(text) and extension not in (".yaml", ".yml")):
        read_records(parse_json(text), findings)
    elif extension == ".toml" or _TOML_TABLE.search(text):
        read_records(parse_toml(text), findings, subject=name.stem)
    elif extension in (".yaml", ".yml"):
        read_records(parse_yaml(text), findings)
    elif extension == ".gift" or (extension not in _TABLE_EXTENSIONS and is_gift(text)):
        read_gift(text, findings)
    elif is_chat(text):
        raise refusal("chat")
    elif exam := _as_exam(text, is_named_a_table=extension in _TABLE_EXTENSIONS):
        exam.read(findings)
    elif extension not in _TABLE_EXTENSIONS and _is_red_list(text):
        _read_guessed_red_list(text, findings)
    else:
        _read_delimited(text, name, findings)


def _as_exam(text: str, is_named_a_table: bool) -> Exam | None:
    """Commas alone make no table of a text: an exam's sentences have them too."""
    table = sample_table(text)
    if (at := find_header(table.rows)) is not None and not any(
        _is_an_exams_line(cells) for _, cells in table.rows[: at + 1]
    ):
        return None
    has_rows = is_mostly_rows(table)
    if has_rows and (table.separator != "," or is_named_a_table or _CELL_AFTER_QUESTION.search(text, 0, 10_000)):
        return None
    exam = Exam(text_lines(text))
    has_cells = (
        _CELL_AFTER_QUESTION.search(text) or "|" in text or _is_red_list(text) or is_rows_under_a_title(table, text)
    )
    return exam if exam.has_structure or (exam.has_questions and not has_cells) else None


def _is_an_exams_line(cells: list[str]) -> bool:
    label = NUMBER.match(cells[0]) or OPTION.match(cells[0]) or ASKING.match(cells[0])
    return label is not None and label.end() < len(cells[0])


def _is_red_list(text: str) -> bool:
    return len(_RED_ENTRY.findall(text, 0, 10_000)) > text.count("|", 0, 10_000)


def _read_guessed_red_list(text: str, findings: Findings) -> None:
    """A recipe or a shopping list also has headings with items under them."""
    if "AUTHOR:" in text or 2 * len(_ASKING_KEY.findall(text, 0, 10_000)) > len(_RED_ENTRY.findall(text, 0, 10_000)):
        read_records(parse_yaml(text), findings)
        return
    try:
        read_records(parse_yaml(text), findings)
    except DeckFileError as error:
        raise refusal("prose") if error.problem.code == "syntax" else error from None
    asks = sets_a_task([Line(0, entry.question) for entry in findings.entries])
    if not asks and sum(len(entry.accept) for entry in findings.entries) > len(findings.entries):
        raise refusal("prose")


def _read_delimited(text: str, name: PurePath, findings: Findings) -> None:
    table = delimited_table(text)
    if table.separator == "|" and '"|' not in text and '|"' not in text:
        read_typed(text, findings)
        if len(findings.skipped) > 2 * max(1, len(findings.entries)) and findings.entries:
            raise refusal("prose")
    elif layout := find_layout(table, findings.gallery.named):
        if not layout.header and is_prose(table, layout):
            raise refusal("prose")
        read_table(table, layout, findings, subject=name.stem if tuple(layout.header) == MASTER_HEADER else "")
        if '"' not in text:
            _distrust_joined_rows(findings)


def _distrust_joined_rows(findings: Findings) -> None:
    """Where most rows have too many cells and none fits as it stands, joining at commas was luck."""
    wide = [problem for problem in findings.skipped if problem.code == "extra-cells"]
    if len(wide) > len(findings.entries) > 0 and all("," in e.question + e.answer for e in findings.entries):
        raise DeckFileError(wide[0])


def _read_archive(data: bytes, findings: Findings, is_bundled: bool) -> None:
    from sabichao_adapters.decks.files.bundles import open_bundle
    from sabichao_adapters.decks.files.containers import opened_archive, related
    from sabichao_adapters.decks.files.exams.word import Document
    from sabichao_adapters.decks.files.ods import ods_tables
    from sabichao_adapters.decks.files.xlsx import workbook_tables

    document = bundled = None
    with opened_archive(data) as archive:
        path = related(archive, "").get("officeDocument", "").replace("\\", "/").lower()
        if "content.xml" in archive.namelist():
            sheets = ods_tables(archive)
        elif path.startswith("word/"):
            document = Document(archive, related(archive, "")["officeDocument"], findings.gallery)
        elif path and not path.startswith(("ppt/", "xl/workbook.bin")):
            sheets = workbook_tables(archive, path, findings.gallery)
        elif not path and not is_bundled:
            bundled = open_bundle(archive, findings.gallery)
        else:
            raise refusal("unsupported", kind="PowerPoint" if path.startswith("ppt/") else "XLSB" if path else "ZIP")
    if bundled:
        _read_any(*bundled, findings, is_bundled=True)
    elif document:
        _read_document(document.lines, document.tables, findings)
    else:
        _read_sheets(*sheets, findings)


def _read_document(lines: list[Line], tables: list[Table], findings: Findings) -> None:
    """An exam; or else a table of questions, or text in any other format."""
    exam = Exam(lines)
    headed = [table for table in tables if find_header(table.rows) is not None and _mostly_asks(table)]
    if exam.has_structure and not headed:
        exam.read(findings)
    elif filled := headed or [table for table in tables if _mostly_asks(table) or find_header(table.rows) is not None]:
        _read_sheets(filled, [], findings)
    else:
        gaps = pairwise([Line(0, ""), *lines])
        text = "".join("\n" * (line.number - above.number) + line.text for above, line in gaps)[1:]
        if not without_marks(text).strip():
            raise refusal("no-questions")
        _read_text(text, PurePath(), findings)


def _read_sheets(tables: list[Table], unread: list[str], findings: Findings) -> None:
    """Every sheet of questions is read, since people keep a sheet for each subject."""
    likely = [table for table in tables if find_header(table.rows) is not None or _mostly_asks(table)]
    if not likely and tables:
        likely = [max(tables, key=lambda table: sum(sum(map(bool, cells)) > 1 for _, cells in table.rows))]
    failures = []
    for table in tables:
        try:
            layout = find_layout(table, findings.gallery.named) if any(table is each for each in likely) else None
        except DeckFileError as error:  # One unclear sheet need not cost the others.
            failures.append(error.problem)
            continue
        if layout:
            read_table(table, layout, findings, subject=table.part if subject_code(table.part) else "")
        elif table.part and not _is_instructions(table):
            unread.append(table.part)
    findings.skipped += failures
    findings.notes += [Place(part=name).problem("unused-sheet") for name in unread]


def _is_instructions(table: Table) -> bool:
    """Like the template's own: nobody expects them to be read."""
    return all(sum(map(bool, cells)) == 1 and not any(map(is_asking, cells)) for _, cells in table.rows)


def _mostly_asks(table: Table) -> bool:
    return 2 * sum(any(map(is_asking, cells)) and sum(map(bool, cells)) > 1 for _, cells in table.rows) > len(
        table.rows
    )
