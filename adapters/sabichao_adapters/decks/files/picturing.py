"""Internal. Gives each entry its picture, or names it: a question whose picture is missing is not asked."""

import re

from sabichao_adapters.decks.files import limits
from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.gallery import Marks
from sabichao_adapters.decks.files.pictures import MARK, PICTURE, needs_picture, split_ends
from sabichao_adapters.decks.files.problems import Problem
from sabichao_adapters.decks.files.text import search_key
from sabichao_adapters.decks.files.vocabulary import yes_or_no

IN_A_SENTENCE = "🖼️"  # Stays where a picture stood between two words.
_NONE = re.compile(
    r"[-–—_. ]*|(?:nao(?: tem| ha)?|no|none|null|false|falso|n/a|nenhuma|sem(?: imagem| foto| figura)?)\.?"
)
_LIMITS = {"picture-too-large": limits.MAX_PIXELS // 10**6, "pictures-many": limits.MAX_JOINED}


def settle_pictures(findings: Findings) -> list[Entry]:
    """The entries that may be asked. Each one's `picture` becomes an id, or empty."""
    wanted = [(entry, _marks(entry, findings)) for entry in findings.entries]
    prepared = findings.gallery.prepare(dict.fromkeys(m for _, m in wanted if m and not isinstance(m, Problem)))
    kept = []
    for entry, marks in wanted:
        if isinstance(marks, Problem):
            findings.skipped.append(marks)
        elif isinstance(made := prepared[marks] if marks else "", str):
            entry.picture = made
            kept.append(entry)
        else:
            code = str(made)
            findings.skipped.append(entry.place.problem(code, text=entry.question, limit=_LIMITS.get(code, 0)))
    return kept


def _marks(entry: Entry, findings: Findings) -> Marks | Problem:
    marks: Marks = ()
    if PICTURE in entry.question or PICTURE in entry.picture:
        marks = tuple(dict.fromkeys(MARK.findall(entry.picture + entry.question)))
        entry.question = "\n".join(filter(None, map(_unmarked, entry.question.split("\n"))))
    if not entry.question:
        return ()
    answers = entry.answer, *entry.wrong
    if any(PICTURE in text for text in (*answers, *entry.accept, entry.key, *entry.bluffs)):
        return entry.place.problem("picture-options", text=entry.question)
    is_named = not marks and not _NONE.fullmatch(search_key(entry.picture))
    if is_named and (mark := findings.gallery.named(entry.picture)):
        return (mark,)
    if is_named and len(entry.picture) > 1:
        if not yes_or_no(entry.picture):
            return entry.place.problem("picture-not-sent", text=entry.question, name=entry.picture)
        return entry.place.problem("needs-picture", text=entry.question)
    if not entry.is_ours and needs_picture("" if marks else entry.question, *answers):
        return entry.place.problem("needs-picture", text=entry.question)
    return marks


def _unmarked(line: str) -> str:
    _, start, end = split_ends(line)
    return MARK.sub(IN_A_SENTENCE, line[start:end]).strip()
