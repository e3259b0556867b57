"""Internal. The rules that one question can break by itself."""

import re
from collections.abc import Iterator

from sabichao_adapters.decks.files.buttons import points_at_options
from sabichao_adapters.decks.files.problems import Place, Problem
from sabichao_adapters.decks.files.text import COMMON_WORDS, search_key, split_words, tidy
from sabichao_core.cards import MAX_ANSWER_LENGTH, NAME_SLOT, SUBJECTS, Question, Verdict
from sabichao_core.judging import Judge

MAX_QUESTION = 200
MAX_SHORT_ANSWER = 40
MAX_OTHER_WORDING = 60
MAX_FULL_ANSWER = 500
MAX_SENTENCES = 3
OPTIONS = 3
BLANK = "_____"

_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")
_YEAR = re.compile(r"\b(?:1[5-9]|20)\d\d\b")
_STALE = {
    "pt": re.compile(r"\b(?:atual(?:mente)?|atuais|hoje em dia|recentemente|n?este ano|ano passado|mais recente)\b"),
    "en": re.compile(
        r"\b(?:currently|the current(?! (?:in|that|of|through)\b)|nowadays|recently|(?:this|last) year)\b"
    ),
}
_STANDING_RECORD = {
    "pt": re.compile(r"\b(?:detém o recorde|é [oa] (?:maior )?(?:recordista|artilheir[oa]))\b"),
    "en": re.compile(r"\b(?:holds the (?:world )?record|record holder)\b"),
}
_GAP = re.compile(r"_+")
_QUANTITY = re.compile(r"\d[\d.,]*(?: ?(%|°?[^\W\d]+))?")  # A number, and its unit if it has one.
_TITLE = re.compile(r"“[^”]*”")
_SENTENCE_END = re.compile(r"(?:[a-zà-ÿ]{4}|\d)[.!?] +[A-ZÀ-Ý]")  # Four letters, so that “Dr. Silva” is no end.


def playable(place: Place, question: Question, language: str, judge: Judge) -> Iterator[Problem]:
    """What spoils a question when its answer is typed."""
    if question.needs_options:
        return
    if giveaway := _given_away(question, language):
        yield place.problem("answer-in-question", text=giveaway)
    mark = judge.long if question.key else judge.short
    for text in (question.truth, *question.accept):
        if len(text) <= MAX_ANSWER_LENGTH and mark(question, text, language) is not Verdict.RIGHT:
            yield place.problem("judge-refuses", text=text)
    for mark, texts in ((judge.short, question.wrong), (judge.long, question.bluffs)):
        for text in texts:
            if mark(question, text, language) is Verdict.RIGHT:
                yield place.problem("judge-accepts", text=text)


def master(place: Place, question: Question, language: str) -> Iterator[Problem]:
    yield from _common(place, question, language)
    if question.subject not in SUBJECTS:
        yield place.problem("unknown-subject", text=question.subject)
    yield from _texts(place, "answer", MAX_SHORT_ANSWER, question.answer)
    yield from _texts(place, "accept", MAX_OTHER_WORDING, *question.accept)
    yield from _texts(place, "wrong", MAX_OTHER_WORDING, *question.wrong)
    if len(question.wrong) != OPTIONS:
        yield place.problem("wrong-count", count=len(question.wrong), needed=OPTIONS)
    elif len(question.answer) > 2 * max(map(len, question.wrong)) + 6:
        yield place.problem("answer-much-longer")
    elif _is_odd_one_out(question.answer, question.wrong):
        yield place.problem("other-kind", text=question.answer)
    yield from _repeats(place, question.answer, *question.wrong)
    if points_at_options(question.text):
        yield place.problem("leans-on-options")


def enciclopedia(place: Place, question: Question, language: str) -> Iterator[Problem]:
    yield from _common(place, question, language)
    yield from _texts(place, "answer", MAX_FULL_ANSWER, question.answer)
    yield from _texts(place, "key", MAX_ANSWER_LENGTH, question.key)
    for field, texts in (("accept", question.accept), ("bluffs", question.bluffs)):
        yield from _texts(place, field, MAX_ANSWER_LENGTH, *texts)
        if len(texts) < OPTIONS:
            yield place.problem("too-few", field=field, count=len(texts), needed=OPTIONS)
    yield from _repeats(place, question.key, *question.accept, *question.bluffs)
    if len(_SENTENCE_END.findall(question.answer)) >= MAX_SENTENCES:
        yield place.problem("too-many-sentences", limit=MAX_SENTENCES)
    if _GAP.findall(question.text) not in ([], [BLANK]):
        yield place.problem("bad-blank", blank=BLANK)


def prompt(place: Place, question: Question, language: str) -> Iterator[Problem]:
    """One of Sobre nós. Its answer is a player's own, so it cannot go stale."""
    if not _ID.fullmatch(question.id):
        yield place.problem("bad-id", text=question.id)
    yield from _texts(place, "question", MAX_QUESTION, question.text)
    if NAME_SLOT not in question.text or {"{", "}"} & set(question.text.replace(NAME_SLOT, "", 1)):
        yield place.problem("bad-name-slot", slot=NAME_SLOT)
    yield from _texts(place, "bluffs", MAX_ANSWER_LENGTH, *question.bluffs)
    if len(question.bluffs) < OPTIONS:
        yield place.problem("too-few", field="bluffs", count=len(question.bluffs), needed=OPTIONS)
    yield from _repeats(place, *question.bluffs)


def _common(place: Place, question: Question, language: str) -> Iterator[Problem]:
    if not _ID.fullmatch(question.id):
        yield place.problem("bad-id", text=question.id)
    yield from _texts(place, "question", MAX_QUESTION, question.text)
    if language in _STALE:
        text = _TITLE.sub("", question.text).casefold()
        undated = not _YEAR.search(text) and _STANDING_RECORD[language].search(text)
        if stale := _STALE[language].search(text) or undated:
            yield place.problem("stale", text=stale[0])


def _texts(place: Place, field: str, limit: int, *texts: str) -> Iterator[Problem]:
    for text in texts:
        if not text.strip():
            yield place.problem("empty-field", field=field)
        elif len(text) > limit:
            yield place.problem("too-long", field=field, limit=limit)
        elif text != tidy(text) or "  " in text or "|" in text:
            yield place.problem("untidy", field=field, text=text)


def _repeats(place: Place, *texts: str) -> Iterator[Problem]:
    folded = [search_key(text) for text in texts]
    for index, text in enumerate(texts):
        if folded[index] in folded[:index]:
            yield place.problem("said-twice", text=text)


def _is_odd_one_out(answer: str, wrong: tuple[str, ...]) -> bool:
    """The only number among words, the only words among numbers, or the only one in its unit."""

    def kind(text: str) -> str:
        quantity = _QUANTITY.fullmatch(search_key(text))
        return f"number {(quantity[1] or '').removesuffix('s')}" if quantity else "words"

    kinds = set(map(kind, wrong))
    return len(kinds) == 1 and kind(answer) not in kinds


def _given_away(question: Question, language: str) -> str:
    """Accents count here, or every “para” would give away Pará."""
    asked = f" {' '.join(split_words(question.text.casefold()))} "

    def is_asked(text: str) -> bool:
        plain = " ".join(split_words(text.casefold()))
        return len(plain) > 2 and plain not in COMMON_WORDS.get(language, ()) and f" {plain} " in asked

    found = next(filter(is_asked, (question.truth, *question.accept)), "")
    return "" if found and _is_offered(question.text, found) else found


def _is_offered(question: str, answer: str) -> bool:
    """As in “Which is larger, Mars or Venus?” and “(yes/no)”."""
    name = re.escape(answer)
    first, last = rf"{name}(?:(?:, [^,?]+)*,? o[ur] | ?/)", rf"(?:\bo[ur] (?:\w+ )?|/ ?){name}\s*(?:[^\w\s]|$)"
    return bool(re.search(f"{first}|{last}", question, re.IGNORECASE))
