"""Internal. Where a text has a picture, how its file shows it, and whether it speaks of one."""

import re
from dataclasses import dataclass

from sabichao_adapters.decks.files.text import search_key

# A mark stands where a file has a picture, a chart or a formula that is not text. If the file's gallery has it, the
# mark goes on with a private-use character that holds its number.
PICTURE = "\ufffc"
_FIRST_NUMBER = 0xF0000
MARK = re.compile(f"{PICTURE}[\U000f0000-\U000ffffd]?")
_EMBEDDED = re.compile(rf"{PICTURE}|<img\s[^<>]{{0,200}}src|!\[[^\[\]]{{0,200}}\]\(|\[(?:imagem|figura|image)\b", re.I)
_MAY_MENTION = re.compile(r"figur|imag|foto|photo|pict|gr[aá][fp]|map|char[gt]|tir|cart|lustr|esquem|diagr|desenh")
_KIND = (
    r"(?:figura|imagem|imagen|foto|fotografia|grafico|mapa|charge|tirinha|tira|cartum|ilustracao|esquema|diagrama"
    r"|desenho)s?"
)
_KIND_EN = r"(?:figure|image|picture|photo|photograph|graph|map|chart|diagram|cartoon|illustration)s?"
_MENTION = re.compile(
    rf"\b{_KIND}(?: \w+){{0,2}} (?:abaixo|acima|a seguir|ao lado|seguintes?|anex[ao]s?)\b(?! d[eoa]s?\b)"
    rf"|\b(?:observe|observando|veja|analise|analisando|examine|leia|olhe|conforme|de acordo com|com base)"
    rf"(?: \w+){{0,2}} n?[ao]s? (?:seguintes? )?{_KIND}\b(?! de (?:linguagem|estilo|pensamento|sintaxe))"
    rf"|\b(?:mostrad|representad|indicad|destacad|ilustrad|retratad)[ao]s? (?:n|pel)[ao]s? {_KIND}(?! d[eoa]s?\b)\b"
    r"|\b[nd]?es[st]as? (?:imagem|imagens|fotos?|charge|tirinha|figura(?=[?.,:]))\b"
    r"|\b[nd]a (?:imagem|foto|figura|charge|tirinha)(?: \d+)? ?(?:[?,:]|$)"
    r"|(?:^|\. )(?:a (?:figura|imagem|foto|charge|tirinha)|o (?:grafico|mapa)) (?:mostra|ilustra|apresenta|retrata)\b"
    rf"|\b{_KIND_EN} (?:below|above|shown)\b|\b(?:look at the|according to the|the following) {_KIND_EN}\b"
    r"|\bin th(?:e|is) (?:picture|image|photo|figure|diagram) ?(?:[?,.:]|$)|\bthis (?:picture|image|photo)\b"
)
_DESCRIBED = re.compile(r"\bfiguras? de (?:linguagem|estilo|pensamento|sintaxe)|\bfigures? of speech")


@dataclass(frozen=True)
class Framing:
    """How a document shows a picture."""

    crop: tuple[float, float, float, float] = (0, 0, 0, 0)  # The share cut from its left, top, right and bottom.
    degrees: float = 0  # Clockwise.
    mirrored: bool = False
    flipped: bool = False


AS_IT_IS = Framing()


class PictureError(Exception):
    """Its text is the code of a problem."""


def numbered_mark(number: int) -> str:
    return PICTURE + chr(_FIRST_NUMBER + number)


def mark_number(mark: str) -> int:
    return ord(mark[1]) - _FIRST_NUMBER


def without_marks(text: str) -> str:
    return MARK.sub("", text).strip() if PICTURE in text else text


def split_ends(line: str) -> tuple[str, int, int]:
    """The marks at both ends of a line, and where the rest begins and ends."""
    start, end = 0, len(line)
    for mark in (marks := list(MARK.finditer(line))):
        if line[start : mark.start()].strip():
            break
        start = mark.end()
    for mark in reversed(marks):
        if mark.start() < start or line[mark.end() : end].strip():
            break
        end = mark.start()
    return "".join(MARK.findall(line[:start] + line[end:])), end - len(line[start:end].lstrip()), end


def needs_picture(question: str, *options: str) -> bool:
    whole = "\n".join((question, *options))
    if (PICTURE in whole or "<" in whole or "[" in whole) and _EMBEDDED.search(whole):
        return True
    return bool(_MAY_MENTION.search(question.lower()) and _MENTION.search(_DESCRIBED.sub("", search_key(question))))
