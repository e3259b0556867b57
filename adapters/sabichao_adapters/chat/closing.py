"""Which messages look alive, and what they say once their phase is over."""

import re
from dataclasses import dataclass, replace

from sabichao_adapters.chat import markup, payloads
from sabichao_adapters.chat.catalogue import words
from sabichao_adapters.chat.messages import Button, Message, Rows
from sabichao_core.table.events import Event

THE_END = "end"  # For `Button.until`: only the match's end takes it away.
NEVER = "never"  # For `Button.until`: it is no reason to close its message.
ENDING_KINDS: set[str] = set()  # Of the events that some button lasts until.
_SIGNS = re.compile("\N{WRITING HAND}\N{VARIATION SELECTOR-16}?|\N{BLACK QUESTION MARK ORNAMENT}")
_NO_SIGN = "▫️"
_COUNTDOWN = "<w "
_COUNTDOWN_LINE = re.compile(rf"\n*^.*{_COUNTDOWN}.*$", re.MULTILINE)


@dataclass(frozen=True)
class Closing(Event, kind="chat.closing"):
    """The edit that closes a message, worded already."""

    replaces: str  # The message's id.
    text: str
    ref: str = ""
    is_caption: bool = False
    buttons: Rows = ()  # Those that outlast the phase. A second edit takes them away.


def until(*events: type[Event]) -> str:
    """For `Button.until`: its chat is told one of these. Call it on import, since every worker must know them."""
    ENDING_KINDS.update(event.kind for event in events)
    return " ".join(event.kind for event in events)


def match_of(message: Message) -> int | None:
    """The match that its buttons act on, if they do."""
    return next((match for row in message.buttons for button in row if (match := _acts_on(button))), None)


def _acts_on(button: Button) -> int | None:
    if button.until == NEVER:
        return None
    if move := payloads.read_move(button.data):
        return move.match
    ref = payloads.read_ref(button.start)
    return ref[0] if ref else payloads.read_join(button.start)


def looks_alive(message: Message) -> bool:
    whole = message.whole
    return _COUNTDOWN in whole or bool(_SIGNS.search(whole) or match_of(message))


def lasts_until(message: Message) -> str:
    """Empty if any of it is over with its phase."""
    lasting = [button.until for row in message.buttons for button in row if button.until]
    rest = replace(message, buttons=_rows(message, lasting=False))
    return lasting[0] if lasting and not looks_alive(rest) else ""


def _rows(message: Message, lasting: bool) -> Rows:
    rows = (tuple(button for button in row if bool(button.until) == lasting) for row in message.buttons)
    return tuple(row for row in rows if row)


def closed(message: Message, with_options: bool = True) -> Message:
    """Without its buttons, footer, countdown and sign. It keeps its ref, so that a late reply answers nothing newer."""
    kept = () if lasts_until(message) else _rows(message, lasting=True)
    options = [button.label for row in message.buttons for button in row if button.is_option and with_options]
    text = markup.Markup(_SIGNS.sub(_NO_SIGN, _COUNTDOWN_LINE.sub("", message.text)).strip("\n"))
    over = words(message.language)("closed") if (_COUNTDOWN in message.whole and not kept) or not text else ""
    text = markup.paragraphs(markup.lines(text, markup.join(" · ", options)), over)
    return replace(message, text=text, buttons=kept, footer="")
