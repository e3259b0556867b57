"""How a deck's questions are shown to its owner: a page of them, or one in full."""

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words
from sabichao_adapters.chat.commands.decks.buttons import button, labelled
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Rows, in_rows
from sabichao_core.app.mending import FIELDS, LISTS, MOST_FOUND, Found, Numbered, Page, typed_form
from sabichao_core.cards import SUBJECTS, Question
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.words import clip

PAGE = 6  # With four more buttons, that is the ten rows of a WhatsApp list.
USUAL_FIELDS = 5  # The others are a tap away.
_QUESTION_LENGTH, _ANSWER_LENGTH = 85, 35  # So that a page fits the 1,024 characters of a WhatsApp list.


def shown_form(say: Words, question: Question, field: str) -> str:
    """It reads back as the same value."""
    text = typed_form(question, field)
    return say.plain(f"subject-{text}") if field == "subject" and text in SUBJECTS and not question.key else text


def field_line(say: Words, question: Question, field: str) -> Markup:
    values = shown_form(say, question, field).split("\n")
    if field in ("answer", *LISTS):
        values = list(map(question.lettered, values))
    return say("questions-field", field=say(f"questions-field-{field}"), text=markup.join(" · ", values) or "—")


def listing(say: Words, page: Page, found: Found | None = None) -> tuple[Markup, Rows]:
    deck, verb = page.deck, "found" if found else "questions"
    lines = [
        say(
            "questions-line",
            number=str(each.number),
            text=("🖼 " if each.question.picture else "") + clip(each.question.text, _QUESTION_LENGTH),
            answer=clip(each.question.answer, _ANSWER_LENGTH),
        )
        for each in page.shown
    ]
    title = markup.lines(
        say("decks-title", name=deck.name, count=deck.info.size),
        say("questions-found", typed=clip(found.typed, _ANSWER_LENGTH), count=found.count) if found else "",
        say("questions-found-many", most=MOST_FOUND) if found and found.count > MOST_FOUND else "",
    )
    where = say("questions-page", page=page.number, pages=page.pages) if page.pages > 1 else ""
    tap = say("questions-tap") if lines else ""
    text = markup.paragraphs(title, markup.lines(*lines), markup.lines(where, tap))
    picks = [labelled(f"✏️ {each.number}", "card", deck.id, each.handle) for each in page.shown]
    turns = [
        button(say, verb, deck.id, (page.number - 1 + step) % page.pages + 1, label=label)
        for step, label in ((-1, "earlier"), (1, "later"))
        if page.pages > 2 or 1 <= page.number + step <= page.pages
    ]
    back = button(say, "questions", deck.id, label="all") if found else button(say, "deck", deck.id)
    return text, (*in_rows(picks, 3), *in_rows(turns, 2), (button(say, "search", deck.id), back))


def card(say: Words, deck: OwnDeck, each: Numbered) -> Markup:
    question = each.question
    return markup.paragraphs(
        say("questions-title", name=deck.name, number=str(each.number), size=deck.info.size),
        markup.lines(say("questions-has-picture") if question.picture else "", markup.foreign_lines(question.text)),
        markup.lines(*(field_line(say, question, field) for field in FIELDS[1:] if typed_form(question, field))),
    )


def card_buttons(say: Words, deck: OwnDeck, each: Numbered, rare: bool = False) -> Rows:
    edits = [edit_button(say, deck, each.handle, field) for field in FIELDS]
    if rare:
        return in_rows([*edits[USUAL_FIELDS:], button(say, "card", deck.id, each.handle, label="deck")], 2)
    others = [button(say, "fields", deck.id, each.handle), button(say, "drop", deck.id, each.handle)]
    return in_rows([*edits[:USUAL_FIELDS], *others, to_list(say, deck, each.number)], 2)


def edit_button(say: Words, deck: OwnDeck, handle: str, field: str, label: str = "") -> Button:
    label = label or f"✏️ {say.plain(f'questions-field-{field}')}"
    return labelled(label, "edit", deck.id, f"{handle} {field}")


def to_list(say: Words, deck: OwnDeck, number: int = 1) -> Button:
    return button(say, "questions", deck.id, (number - 1) // PAGE + 1, label="to-list")
