"""Internal. Turns entries into questions: lengths, repeats, ids, subjects and buttons."""

import re
from dataclasses import replace
from hashlib import blake2b

from sabichao_adapters.decks.files.buttons import needs_options, opposite, points_at_options, points_at_others
from sabichao_adapters.decks.files.entries import Entry, Findings
from sabichao_adapters.decks.files.limits import MAX_ITEMS, MAX_LENGTH, MAX_QUESTIONS, SECONDS
from sabichao_adapters.decks.files.pictures import without_marks
from sabichao_adapters.decks.files.picturing import settle_pictures
from sabichao_adapters.decks.files.problems import DeckFileError, Place, Problem, refusal
from sabichao_adapters.decks.files.result import Reading
from sabichao_adapters.decks.files.synonyms import synonyms
from sabichao_adapters.decks.files.text import guess_language, search_key
from sabichao_adapters.decks.files.vocabulary import difficulty_level, subject_code, yes_or_no
from sabichao_core.cards import MAX_ANSWER_LENGTH, Question

_SPELLED_OUT = {"pt": {"v": "Verdadeiro", "f": "Falso"}, "en": {"t": "True", "v": "True", "f": "False"}}
_DURATION = re.compile(r"(\d{1,3}) ?(?:s|seg|sec|segundos|seconds|(min|minutos?|minutes?))?\.?", re.IGNORECASE)
_LONGEST_BLUFF = 90  # Characters. A longer truth is told from what players type in a hurry.
_RIGHT_OR_WRONG = {"c": "Certo", "e": "Errado"}


def finish(findings: Findings) -> Reading:
    language = guess_language(entry.question for entry in findings.entries)
    _spell_out(findings.entries, _SPELLED_OUT[language])
    if not any(entry.answer.lower() in ("a", "b", "d") for entry in findings.entries if not entry.wrong):
        _spell_out(findings.entries, _RIGHT_OR_WRONG)
    builder = _Builder(findings)
    for entry in settle_pictures(findings):
        if problem := _fault(entry) or builder.add(entry):
            findings.skipped.append(problem)
    skipped, notes = (tuple(sorted(each, key=lambda p: (p.part, p.row))) for each in (findings.skipped, findings.notes))
    if not builder.questions:
        causes = [problem for problem in skipped if problem.code != "not-a-question"]
        if not causes:
            raise refusal("no-questions")
        is_one_cause = len({problem.code for problem in causes}) == 1
        raise DeckFileError(replace(causes[0], times=len(causes) if is_one_cause else 1))
    questions, contents = tuple(builder.questions), findings.gallery.contents
    pictures = {question.picture: contents[question.picture] for question in questions if question.picture}
    return Reading(questions, skipped, notes, language, tuple(builder.places), findings.is_in_doubt, pictures)


def _spell_out(entries: list[Entry], spelled: dict[str, str]) -> None:
    """A column of V and F, or of C and E. One V alone may be a Roman five, and one F fluorine."""
    bare = [entry for entry in entries if not entry.wrong and not entry.buttons]
    letters = [entry for entry in bare if entry.answer.lower() in spelled]
    if 2 * len(letters) > len(bare) and len({entry.answer.lower() for entry in letters}) > 1:
        for entry in letters:
            entry.answer = spelled[entry.answer.lower()]


def _fault(entry: Entry) -> Problem | None:
    if not entry.question:
        return entry.place.problem("no-question")
    if not entry.answer and not entry.key:
        return entry.place.problem("no-answer", text=entry.question)
    for field in ("question", "answer", "key"):
        if len(getattr(entry, field)) > MAX_LENGTH[field]:
            return entry.place.problem("too-long", field=field, limit=MAX_LENGTH[field])
    if any(len(option) > MAX_LENGTH["wrong"] for option in entry.wrong):
        return entry.place.problem("too-long", field="wrong", limit=MAX_LENGTH["wrong"])
    return None


class _Builder:
    def __init__(self, findings: Findings) -> None:
        self.notes = findings.notes
        self.questions: list[Question] = []
        self.places: list[Place] = []
        self.first: dict[str, int] = {}
        self.ids: set[str] = set()
        self.subjects: dict[str, str] = {}
        self.said: set[tuple[str, str]] = set()

    def add(self, entry: Entry) -> Problem | None:
        answer = entry.answer or entry.key
        if not (entry.is_ours or entry.key or entry.wrong) and (names := synonyms(entry.question, answer)):
            entry.accept += names
            self.notes.append(entry.place.problem("synonyms", text=" · ".join(names)))
        right = [entry.key or answer, *entry.accept]
        accept = self._list(entry, "accept", entry.accept, right[:1])
        wrong = self._list(entry, "wrong", entry.wrong, [answer, *entry.accept])
        identity = _normalised(entry.question) + entry.picture
        if (index := self.first.get(identity)) is not None:
            earlier = self.questions[index]
            is_same = _normalised(earlier.answer) == _normalised(answer)
            # “Which is right?” may be asked many times, each with options of its own.
            is_another = not is_same and wrong and {answer, *wrong} != {earlier.answer, *earlier.wrong}
            identity = f"{identity}\n{_normalised(answer)}"
            if not is_another or identity in self.first:
                where = self.places[self.first.get(identity, index)]
                return entry.place.problem("repeated" if is_same else "repeated-differently", other=where, text=answer)
        if len(self.questions) == MAX_QUESTIONS:
            raise refusal("too-many-questions", limit=MAX_QUESTIONS)
        buttons = yes_or_no(entry.buttons) if entry.buttons else None
        if buttons is not False and not wrong and (other := opposite(answer)) and other not in accept:
            wrong = (other,)
        also_right = tuple(option for option in dict.fromkeys(entry.also_right) if option in accept) if wrong else ()
        order = tuple(option for option in entry.order if option)
        if not any(map(points_at_others, order)) or sorted(order) != sorted((answer, *also_right, *wrong)):
            order = ()
        if buttons is None:
            buttons = needs_options(entry.question, answer, wrong) or bool(
                also_right or (order and points_at_others(answer))
            )
        question = Question(
            id=self._id(entry, identity),
            text=entry.question,
            answer=answer,
            accept=accept,
            subject=self._subject(entry),
            wrong=wrong,
            difficulty=self._number(entry, "difficulty", difficulty_level(entry.difficulty)),
            needs_options=buttons and bool(wrong),
            card=self._number(entry, "card", int(entry.card) if entry.card.isdecimal() and len(entry.card) < 7 else 0),
            key=entry.key,
            bluffs=self._list(entry, "bluffs", entry.bluffs, right),
            explanation=self._explanation(entry),
            seconds=self._number(entry, "seconds", _seconds(entry.seconds)),
            also_right=also_right,
            order=order,
            picture=entry.picture,
        )
        self._advise(entry.place, question)
        self.first[identity] = len(self.questions)
        self.questions.append(question)
        self.places.append(entry.place)
        return None

    def _list(self, entry: Entry, field: str, texts: list[str], right: list[str]) -> tuple[str, ...]:
        kept = []
        for text in dict.fromkeys(filter(None, texts)):
            if text in right:
                if field != "accept":
                    self.notes.append(entry.place.problem("option-is-right", text=text))
            elif len(text) > MAX_LENGTH[field]:
                self.notes.append(entry.place.problem("left-out", field=field, text=text, limit=MAX_LENGTH[field]))
            else:
                kept.append(text)
        if len(kept) > MAX_ITEMS[field]:
            self.notes.append(entry.place.problem("list-cut", field=field, count=len(kept), limit=MAX_ITEMS[field]))
        return tuple(kept[: MAX_ITEMS[field]])

    def _explanation(self, entry: Entry) -> str:
        text, limit = without_marks(entry.explanation).strip(), MAX_LENGTH["explanation"]
        if len(text) <= limit:
            return text
        self.notes.append(entry.place.problem("left-out", field="explanation", text=text, limit=limit))
        return ""

    def _id(self, entry: Entry, identity: str) -> str:
        chosen = entry.id
        if chosen in self.ids or len(chosen) > MAX_LENGTH["id"]:
            self.notes.append(entry.place.problem("id-replaced", text=chosen))
            chosen = ""
        while not chosen or chosen in self.ids:
            chosen = blake2b((identity + chosen).encode(), digest_size=8).hexdigest()
        self.ids.add(chosen)
        return chosen

    def _subject(self, entry: Entry) -> str:
        """Spellings of one subject that differ in case or accents become the first of them."""
        text, limit = entry.subject, MAX_LENGTH["subject"]
        if len(text) > limit:
            self._note_once(entry.place.problem("left-out", field="subject", text=text, limit=limit), text)
            return ""
        if not text or (entry.key and entry.id):  # An Enciclopédia topic of ours is no Master subject.
            return text
        return subject_code(text) or self.subjects.setdefault(search_key(text).rstrip("."), text)

    def _number(self, entry: Entry, field: str, number: int) -> int:
        if not number and (text := getattr(entry, field)) not in ("", "0"):
            self._note_once(entry.place.problem("not-understood", field=field, text=text), text)
        return number

    def _advise(self, place: Place, question: Question) -> None:
        if not question.wrong and points_at_options(question.text):
            self.notes.append(place.problem("options-missing"))
        if len(question.truth) > MAX_ANSWER_LENGTH and not question.wrong:
            self.notes.append(place.problem("long-answer", limit=MAX_ANSWER_LENGTH))
        elif question.suits_bluffing and not (question.key or question.wrong) and len(question.answer) > _LONGEST_BLUFF:
            self._note_once(place.problem("formal-answer"), "")
        if "\ufffd" in question.text or "\ufffd" in question.answer:
            self._note_once(place.problem("lost-characters"), "")

    def _note_once(self, problem: Problem, about: str) -> None:
        if (problem.code, about) not in self.said:
            self.said.add((problem.code, about))
            self.notes.append(problem)


def _seconds(text: str) -> int:
    found = _DURATION.fullmatch(text.strip()) if text else None
    seconds = int(found[1]) * (60 if found[2] else 1) if found else 0
    return seconds if seconds in SECONDS else 0


def _normalised(text: str) -> str:
    """Accents and signs stay: avó is not avô, nor 2+2 the same as 2-2."""
    return " ".join(text.casefold().split()).rstrip("?. ")
