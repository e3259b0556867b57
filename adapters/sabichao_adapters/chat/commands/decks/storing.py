"""An upload that has been read becomes a deck, and its owner is told all that came of it."""

from collections.abc import Iterator
from dataclasses import replace

from sabichao_adapters.chat import markup
from sabichao_adapters.chat.catalogue import Words, words
from sabichao_adapters.chat.commands.decks import compatibility, receiving
from sabichao_adapters.chat.commands.decks.buttons import button
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Document, Reply, Rows, Traits
from sabichao_core.app import uploading
from sabichao_core.app.compatibility import suited
from sabichao_core.app.service import App
from sabichao_core.app.uploading import Fate, ParsedDeck
from sabichao_core.cards import Question
from sabichao_core.ports.decks import OwnDeck
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.uploads import Purpose, Upload
from sabichao_core.table.events import Notice

MOST_LINES = 15  # Of skipped rows, and of notes, in a message. With more, the whole list goes as a file.


def settle(app: App, upload: Upload, address: str, outcome: ParsedDeck | Markup, traits: Traits) -> None:
    """`outcome` is the deck, or why there is none."""
    say = words(upload.language)
    is_confirmed = app.uow.people.memo(upload.owner_id, receiving.CONFIRMED) == upload.file_id
    if isinstance(outcome, ParsedDeck) and outcome.is_in_doubt and upload.is_file and not is_confirmed:
        if uploading.hold(app, upload):
            text = markup.paragraphs(
                say("decks-in-doubt", file=upload.file_name or upload.name),
                _sample(say, outcome.sample),
                markup.lines(*(f"• {note}" for note in outcome.notes[:MOST_LINES])),
                say("decks-is-it-right"),
            )
            reply = Reply(text, receiving.ask_about_columns(say, upload), language=say.language)
            app.uow.outbox.add([AddressedNotice(Notice(reply), address)])
        return
    if (settled := uploading.settle(app, upload, outcome if isinstance(outcome, ParsedDeck) else None)) is None:
        return
    if settled.refusal:
        outcome = say.remark(settled.refusal.reason, settled.refusal.facts)
    if not isinstance(outcome, ParsedDeck):
        replies = [Reply(*_failure(say, upload, settled.old, outcome))]
        if upload.purpose is Purpose.REPLACE:  # What they paste next must not be added to the old questions.
            app.uow.people.set_memo(upload.owner_id, receiving.MEMO, None)
    elif settled.deck is None:
        replies = [Reply(say("say-deck-too-many", most=uploading.MOST_DECKS))]
    elif settled.fate is Fate.NAME_TAKEN:
        replies = [Reply(*receiving.ask_about_name(say, upload, settled.deck, outcome.count))]
    else:
        replies = list(_stored(app, upload, outcome, settled.deck, settled.old, traits))
    app.uow.outbox.add(AddressedNotice(Notice(replace(each, language=say.language)), address) for each in replies)


def _stored(
    app: App, upload: Upload, parsed: ParsedDeck, deck: OwnDeck, old: OwnDeck | None, traits: Traits
) -> Iterator[Reply]:
    say = words(upload.language)
    problems, whole_list = _problems(say, parsed)
    if whole_list:
        report = app.uow.uploads.keep_report(upload.owner_id, whole_list)
        yield Reply(
            say("decks-report", name=deck.name), (), Document(say.plain("decks-file-report"), f"report {report}")
        )
    done = upload.purpose if old else Purpose.NEW
    text = markup.paragraphs(
        say(f"decks-read-{done}", name=deck.name, count=parsed.count, size=deck.info.size),
        _sample(say, parsed.sample) if parsed.count else "",
        say("pictures-count", count=len(parsed.picture_ids)) if parsed.pictures and upload.is_file else "",
        *problems,
        *_next_steps(say, upload, deck, old, traits),
    )
    games = button(say, "games", deck.id, receiving.ANEW)
    yield Reply(
        text,
        ((games, button(say, "deck", deck.id, receiving.ANEW, label="manage")),),
        picture=parsed.sample.picture if parsed.count else "",
    )


def _failure(say: Words, upload: Upload, old: OwnDeck | None, cause: Markup) -> tuple[Markup, Rows]:
    head = (
        say("decks-failed-file", file=upload.file_name or upload.name) if upload.file_id else say("decks-failed-paste")
    )
    head = say("photo-failed") if upload.photos else head
    if old is None:
        return markup.lines(head, cause), ((button(say, "template"),),)
    again = button(say, upload.purpose, old.id, label="again")
    return markup.lines(head, cause, say("decks-unchanged", name=old.name)), ((again,),)


def _sample(say: Words, question: Question) -> Markup:
    return markup.lines(
        say("decks-sample", question=question.text, answer=question.answer),
        say("decks-sample-wrong", wrong=markup.join(" · ", question.wrong)) if question.wrong else "",
    )


def _problems(say: Words, parsed: ParsedDeck) -> tuple[list[Markup], str]:
    """Paragraphs for the message and, if they leave any line out, the text of a file that has them all."""
    cause = say.plain("decks-known")
    known = [f"{place[:1].upper()}{place[1:]}: {cause}" for place in parsed.known]
    parts = [
        (say(title, count=len(found)), found)
        for title, found in (("decks-skipped", parsed.skipped + known), ("decks-notes", parsed.notes))
        if found
    ]
    paragraphs = [
        markup.lines(
            title,
            *(f"• {line}" for line in found[:MOST_LINES]),
            say("decks-and-more", count=len(found) - MOST_LINES) if len(found) > MOST_LINES else "",
        )
        for title, found in parts
    ]
    if all(len(found) <= MOST_LINES for _, found in parts):
        return paragraphs, ""
    return paragraphs, "\n\n".join("\n".join((markup.plain(title), *found)) for title, found in parts) + "\n"


def _next_steps(say: Words, upload: Upload, deck: OwnDeck, old: OwnDeck | None, traits: Traits) -> list[Markup]:
    paste_more = Markup() if upload.is_file or old else say("decks-paste-more")
    same_games = old is not None and suited(old.info) == suited(deck.info)
    if same_games and upload.purpose is Purpose.ADD:
        return []
    return [compatibility.describe(say, deck.info), receiving.how_to_play(say, deck, traits), paste_more]
