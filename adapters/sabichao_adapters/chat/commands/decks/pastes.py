"""Tells a paste of questions from talk, at a glance, and joins one that an app split. The reading is done elsewhere."""

import json
import re

from sabichao_adapters.chat.inbound import Poll, Text

MAY_BE_SPLIT = 2000  # Characters. Telegram's apps cut at 4,096, or at a break in the half before that.
_FULL_MESSAGE = 4096
_BAR = re.compile(r"[^\s|][^\S\n]*\|[^\S\n]*[^\s|]")
_NUMBERED = r"[*#( ]{0,6}(?:(?:quest[aã]o|pergunta|question) ?\d|\d{1,5}[ªº]? ?[-–.):]|(?:p|q|pergunta) ?:|::)"
_OPTION = r"[*(\[ x)\]]{0,6}[a-h] ?[-–.)]|[(\[] ?x? ?[)\]]"
_ANSWER = r"\W{0,4}(?:resposta(?: correta| certa)?|resp\.?|r|gabarito|answer)\*{0,2}\.? ?[-:=]"
_FIRST = re.compile(_NUMBERED, re.IGNORECASE)
_LABEL = re.compile(f"{_NUMBERED}|{_OPTION}|{_ANSWER}|gabarito", re.IGNORECASE)
_ANSWER_LINE = re.compile(rf"\n{_ANSWER}|^q ?:.*\n+a ?:", re.IGNORECASE)
_OPTIONS = re.compile(
    r"(?<!\w)a ?(?:\)|[-–.] )[^\0]{1,700}?(?<!\w)b ?(?:\)|[-–.] )|\(x\)[^\0]*\( +\)|\( +\)[^\0]{1,700}\(x\)", re.I
)
_GIFT = re.compile(r"\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*+\})")
_ASKED_AND_ANSWERED = re.compile(r"\? +[^?]+$")
_SHEETS_LINK = re.compile(r"docs\.google\.com/(spreadsheets|document)/", re.IGNORECASE)


def has_bars(text: str) -> bool:
    return _BAR.search(text) is not None


def is_exam(text: str, is_expected: bool) -> bool:
    text = text[:_FULL_MESSAGE]
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if _ANSWER_LINE.search(text) or _GIFT.search(text) or (_OPTIONS.search(text) and (len(lines) > 2 or "?" in text)):
        return True
    asking = sum(bool(_ASKED_AND_ANSWERED.search(line) or ("?" in line and _FIRST.match(line))) for line in lines)
    is_keyed = any(line.lower().startswith("gabarito") for line in lines[1:])
    return is_keyed or (asking >= (1 if is_expected else 3) and 2 * asking > len(lines))


def count_questions(text: str) -> int:
    """Roughly: by the commonest sign of one."""
    lines = [line.strip() for line in text.split("\n")]
    return max(sum(bool(sign(line)) for line in lines) for sign in (has_bars, _FIRST.match, lambda line: "?" in line))


def with_bold(text: Text, earlier: str = "") -> str:
    """Bold may mark an exam's right option. Among bars or GIFT's braces it would only be in the way."""
    whole = earlier[:_FULL_MESSAGE] + text.text
    return text.starred if text.starred and not has_bars(whole) and not _GIFT.search(whole) else text.text


def has_title(exam: str) -> bool:
    """Where questions have no labels, the first line is one of them."""
    first, *rest = (line.strip() for line in exam.split("\n") if line.strip())
    label = next((line for line in rest if _LABEL.match(line)), "")
    return not _LABEL.match(first) and "{" not in first and _FIRST.match(label) is not None


def google_kind(text: str) -> str:
    """ "spreadsheets" or "document" for a link to one, which is never fetched."""
    link = _SHEETS_LINK.search(text)
    return link[1].lower() if link else ""


def joined(earlier: str, last_length: int, piece: str) -> str:
    """The space or line break at the cut is lost, so it is told from how the next piece begins."""
    tail = earlier.rpartition("\n")[2]
    is_hard_cut = last_length >= _FULL_MESSAGE
    is_new_line = _LABEL.match(piece) or (has_bars(tail) and has_bars(piece.partition("\n")[0]))
    if is_hard_cut and (not is_new_line or tail.isdecimal()):
        return earlier[:-2] + piece[2:] if earlier[-2:] == piece[:2] == "**" else earlier + piece
    return (
        earlier
        + ("\n" if is_new_line or (tail.endswith((".", "?", ":", "!")) and "|" not in piece[:2]) else " ")
        + piece
    )


def as_record(poll: Poll) -> str:
    options = [{"text": text, "correct": at in poll.right} for at, text in enumerate(poll.options)]
    record = {"question": poll.question, "options": options, "explanation": poll.explanation}
    return json.dumps(record | {"picture": "yes" if poll.has_picture else "no"})
