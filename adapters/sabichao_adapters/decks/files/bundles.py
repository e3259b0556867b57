"""Internal. A ZIP that holds one file of questions, and the pictures that it names."""

import posixpath
import zipfile
from collections import defaultdict
from urllib.parse import unquote

from sabichao_adapters.decks.files.containers import reader_of, unpacked
from sabichao_adapters.decks.files.gallery import Gallery
from sabichao_adapters.decks.files.limits import MAX_FILE_BYTES, MEGABYTE
from sabichao_adapters.decks.files.problems import refusal
from sabichao_adapters.decks.files.text import search_key

# By how surely each is the file of questions: a text beside a sheet is more likely a note.
_KINDS = (
    (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv"),
    (".docx", ".xml", ".gift", ".json", ".jsonl", ".yaml", ".yml", ".toml"),
    (".txt",),
)
_IS_UTF8 = 0x800


def open_bundle(archive: zipfile.ZipFile, gallery: Gallery) -> tuple[bytes, str]:
    """The file of questions, and its name."""
    members = {name: info for info in archive.infolist() if not _is_junk(name := _name(info))}
    found = next(filter(None, ([name for name in members if name.lower().endswith(kind)] for kind in _KINDS)), [])
    if len(found) != 1:
        raise refusal("zip-several-files", text=", ".join(found[:5])) if found else refusal("zip-no-questions")
    info = members.pop(found[0])
    if info.file_size > MAX_FILE_BYTES:
        raise refusal("file-too-big", limit=MAX_FILE_BYTES // MEGABYTE)
    folder = posixpath.dirname(found[0])
    spellings = defaultdict[tuple[int, str], list[str]](list)
    for name, member in members.items():
        for spelling in enumerate(_spellings(name)):
            spellings[spelling].append(member.filename)

    def named(typed: str) -> str:
        """By its path, or else by a name that only one file has, with or without its extension."""
        path = posixpath.normpath(posixpath.join(folder, unquote(typed.strip()).replace("\\", "/")))
        exact, *loose = _spellings(path)
        files = next(filter(None, map(spellings.get, [(0, exact), *enumerate(loose, 1), (3, loose[1])])), [])
        return gallery.mark((found[0], files[0]), reader_of(archive, files[0])) if len(files) == 1 else ""

    gallery.named = named
    return unpacked(archive, info), posixpath.basename(found[0])


def _spellings(path: str) -> list[str]:
    name = search_key(posixpath.basename(path))
    return [path, search_key(path), name, posixpath.splitext(name)[0]][: 4 if "." in name else 3]


def _name(info: zipfile.ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and Windows in Brazil code page 850."""
    name = info.filename.replace("\\", "/")
    if info.flag_bits & _IS_UTF8:
        return name
    try:
        return name.encode("cp437").decode()
    except UnicodeDecodeError:
        return name.encode("cp437").decode("cp850")
    except UnicodeEncodeError:
        return name


def _is_junk(name: str) -> bool:
    return name.endswith("/") or name.startswith("__MACOSX/") or posixpath.basename(name).startswith((".", "~$"))
