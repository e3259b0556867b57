"""How a message's choices are offered, and how it is cut into the fewest sends."""

from dataclasses import replace
from enum import Enum, auto

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.cutting import cut_text
from sabichao_adapters.chat.markup import Markup
from sabichao_adapters.chat.messages import Button, Message, choice_keys
from sabichao_adapters.platforms.whatsapp.formatting import length, to_text

TEXT, BODY = 4096, 1024  # Characters: of a plain text; of a caption, or a text with choices.
MOST_BUTTONS, BUTTON_TITLE = 3, 20
MOST_ROWS, ROW_TITLE, ROW_DESCRIPTION, ROW_ID = 10, 24, 72, 200
EASILY_TYPED = 2  # Choices, beside any that go by a letter.


class Form(Enum):
    PLAIN = auto()
    BUTTONS = auto()
    LIST = auto()
    TYPED = auto()


def choices(message: Message) -> list[Button]:
    """Without those that only open the private chat, which is where we are, and without repeats."""
    return list({button.data: button for row in message.buttons for button in row if button.data}.values())


def form(message: Message) -> Form:
    offered = choices(message)
    if not offered:
        return Form.PLAIN
    longest = max(length(button.label) for button in offered)
    told_apart = len({button.label.strip() for button in offered} - {""}) == len(offered)
    if len(offered) > MOST_ROWS or longest > ROW_DESCRIPTION or not told_apart:
        return Form.TYPED
    if any(length(button.data) > ROW_ID for button in offered):
        return Form.TYPED
    return Form.BUTTONS if len(offered) <= MOST_BUTTONS and longest <= BUTTON_TITLE else Form.LIST


def cut(message: Message) -> list[Message]:
    if form(message) is Form.TYPED:
        message = _with_main_buttons(_typed(message), choices(message))
    elif _typing_saves_a_send(message):
        message = _typed(message)
    shape, attached = form(message), message.picture or message.document
    limit = TEXT if shape is Form.PLAIN else BODY
    if _fits(message.whole, BODY if attached else limit) and not (attached and shape is Form.LIST):
        return [message]
    head, tail = _split(message.whole, limit)
    piece = replace(message, text="", footer="", buttons=(), picture=None, document=None)
    pieces = []
    if attached:
        caption, head = (head, "") if _fits(head, BODY) else ("", head)
        pieces.append(replace(piece, text=caption, picture=message.picture, document=message.document))
    if head:
        pieces += [replace(piece, text=text) for text in cut_text(head, lambda text: _fits(text, TEXT))]
    if tail or shape is not Form.PLAIN:
        pieces.append(replace(piece, text=tail, buttons=message.buttons))
    return pieces


def _fits(text: str, limit: int) -> bool:
    return length(to_text(text)) <= limit


def _split(text: str, limit: int) -> tuple[str, str]:
    """The second part is the most paragraphs that fit, or else the most lines."""
    for separator in ("\n\n", "\n"):
        parts = text.split(separator)
        at = len(parts)
        while at and _fits(separator.join(parts[at - 1 :]), limit):
            at -= 1
        if (tail := separator.join(parts[at:])).strip():
            return separator.join(parts[:at]).strip(), tail
    return text, ""


def _lettered(message: Message) -> bool:
    return all(key.isalpha() for key in choice_keys(message.buttons))


def _typing_saves_a_send(message: Message) -> bool:
    """A text too long to carry buttons does without them, if typing is as easy: each send may be billed."""
    offered = choices(message)
    if not offered or message.picture or message.document or _fits(message.whole, BODY):
        return False
    numbered = sum(not key.isalpha() for key in choice_keys((tuple(offered),)))
    return numbered <= EASILY_TYPED and _fits(_typed(message).whole, TEXT)


def _typed(message: Message) -> Message:
    say = words(message.language)
    if _lettered(message):
        how = say("whatsapp-type-letter")
    else:
        keys = choice_keys(message.buttons).items()
        mixed = any(key.isalpha() for key, _ in keys)
        listed = (Markup(f"<b>{key}</b> · {markup.foreign(button.label)}") for key, button in keys)
        how = markup.lines(say("whatsapp-type-either" if mixed else "whatsapp-type-number"), *listed)
    return replace(message, text=f"{message.whole}\n\n{how}".lstrip(), footer="", buttons=())


def _with_main_buttons(typed: Message, offered: list[Button]) -> Message:
    """Among many choices, one-off moves such as confirming keep their buttons, if that takes no extra send."""
    verbs = [move.verb if (move := payloads.read_move(button.data)) else "" for button in offered]
    main = [button for button, verb in zip(offered, verbs, strict=True) if verb and verbs.count(verb) == 1]
    tappable = replace(typed, buttons=(tuple(main[:MOST_BUTTONS]),))
    return tappable if form(tappable) is Form.BUTTONS and _fits(typed.whole, BODY) else typed
