"""Mends or searches a packed deck. Each public function is run in another process."""

from dataclasses import replace

from sabichao_adapters.decks.files import DeckFileError, Reading
from sabichao_adapters.decks.files.assembly import finish
from sabichao_adapters.decks.files.entries import Entry, Findings, verbatim
from sabichao_adapters.decks.files.problems import WHOLE_FILE, refusal
from sabichao_adapters.decks.files.text import search_key, tidy, tidy_lines
from sabichao_adapters.decks.jobs import MOST_STORED_BYTES, Unusable, gist
from sabichao_adapters.storage.deck_codec import pack, unpack
from sabichao_core.app import mending
from sabichao_core.app.mending import FIELDS, LISTS, Found, Mend, Mended, typed_form
from sabichao_core.cards import Deck, DeckInfo, Question
from sabichao_core.remarks import Refused, Remark

# In a file these leave one value out and the rest is read. Here that value is all that was asked for.
_SPOILING_NOTES = {"left-out", "not-understood", "list-cut"}


def search(packed: str, typed: str) -> Found:
    return mending.search(unpack(packed), typed)


def mend(packed: str, asked: Mend, spoken: str, language: str) -> Mended | Unusable | Remark:
    """`spoken` is the deck's language, and `language` that of the notes."""
    questions = list(unpack(packed))
    try:
        before = mending.locate(questions, asked.handle, exactly=True)
        del questions[before.number - 1]
        after, notes = None, list[str]()
        if asked.changes is not None:
            after, notes = _changed(before.question, asked.changes, questions, language)
            questions.insert(before.number - 1, after)
    except Refused as refused:
        return Remark(refused.reason, refused.facts)
    except DeckFileError as error:
        return Unusable(error.problem.text(language))
    if not questions:
        return Remark("question-last")
    if len((packed := pack(questions)).encode()) > MOST_STORED_BYTES:
        return Unusable()
    return Mended(DeckInfo.of(Deck("", "", spoken, tuple(questions), own=True)), packed, before, after, notes)


def _changed(old: Question, typed: dict[str, str], others: list[Question], language: str) -> tuple[Question, list[str]]:
    fields = {field: typed_form(old, field) for field in FIELDS}
    tidied = {field: (tidy_lines if field in ("question", *LISTS) else tidy)(text) for field, text in typed.items()}
    changes = {field: text for field, text in tidied.items() if text != fields[field]}
    if not changes:
        return old, []
    # Buttons follow from the new text, unless its owner had overruled what followed from the old.
    is_overruled = _read(old, fields, "", is_checked=True).questions[0].needs_options != old.needs_options
    buttons = str(int(old.needs_options)) if is_overruled else ""
    is_checked = changes.keys().isdisjoint(("question", "answer"))
    reading = _read(old, fields | _with_new_key(old, changes), buttons, is_checked)
    if spoiling := [note for note in reading.notes if note.code in _SPOILING_NOTES]:
        raise DeckFileError(replace(spoiling[0], code=f"mend-{spoiling[0].code}"))
    new, notes = replace(reading.questions[0], id=old.id, picture=old.picture), list(reading.notes)
    if "subject" not in changes:
        new = replace(new, subject=old.subject)
    else:
        spellings = {search_key(subject): subject for subject in {other.subject for other in others}}
        new = replace(new, subject=spellings.get(search_key(new.subject), new.subject))
    if (wanted := gist(new)) != gist(old) and any(gist(other) == wanted for other in others):
        raise refusal("mend-repeated")
    if new.truth != old.truth and "accept" not in changes and (kept := typed_form(new, "accept")):
        notes.append(WHOLE_FILE.problem("mend-still-accepted", text=kept.replace("\n", " · ")))
    return new, [note.text(language) for note in notes]


def _with_new_key(old: Question, changes: dict[str, str]) -> dict[str, str]:
    """An option that is right no more becomes a wrong one, unless its owner has rewritten those too."""
    if "wrong" in changes:
        kept = [option for option in old.also_right if option not in changes["wrong"].splitlines()]
        return {"also_right": "\n".join(kept)} | changes
    wrong, answer = list(old.wrong), changes.get("answer", old.answer)
    others = (*old.wrong, *old.also_right)
    by_letter = {chr(ord("a") + at): option for at, option in enumerate(old.order)}
    loosely = by_letter | {option.casefold(): option for option in (*others, old.answer)}
    chosen = answer if answer in others else loosely.get(answer.casefold())
    if chosen in others:
        wrong = [old.answer if option == chosen else option for option in dict.fromkeys((*wrong, chosen))]
        changes = {"accept": ""} | changes | {"answer": chosen}  # Those were wordings of the old answer.
    elif chosen and answer.casefold() != old.answer.casefold():  # Its own letter.
        changes = changes | {"answer": chosen}
    if "also_right" in changes:
        wrong += [option for option in old.also_right if option not in (chosen, *changes["also_right"].splitlines())]
    return changes | {"wrong": "\n".join(wrong)}


def _read(old: Question, fields: dict[str, str], buttons: str, is_checked: bool) -> Reading:
    """As one row of a file. `is_checked` says that its question and answer have been through a reading."""
    entry = Entry(WHOLE_FILE, id=old.id, card=str(old.card or ""), buttons=buttons)
    for field, text in fields.items():
        setattr(entry, field, text.splitlines() if field in LISTS else text)
    entry.clean(verbatim)
    entry.is_ours = is_checked or bool(old.picture)
    entry.also_right = [option for option in entry.also_right if option != entry.answer]
    entry.wrong = [option for option in entry.wrong if option not in entry.also_right]
    entry.accept += entry.also_right
    entry.order = _in_order(old.order, [entry.answer, *entry.also_right, *entry.wrong])
    return finish(Findings([entry]))


def _in_order(order: tuple[str, ...], options: list[str]) -> list[str]:
    """Options that stay keep their letters, and new ones take the places of those that went."""
    if not order:
        return []
    new = (option for option in dict.fromkeys(options) if option not in order)
    return [*(option if option in options else next(new, "") for option in order), *new]
