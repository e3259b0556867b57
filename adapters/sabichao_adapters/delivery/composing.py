"""Words what waits for one chat, and merges what can travel together."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from sabichao_adapters.chat import invitations, names, payloads
from sabichao_adapters.chat.addresses import platform_of
from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, words
from sabichao_adapters.chat.closing import Closing
from sabichao_adapters.chat.messages import Message, QuestionPicture
from sabichao_adapters.chat.platform import Platform, groups_of
from sabichao_adapters.chat.rendering import Mode, RenderContext
from sabichao_adapters.chat.urgency import Urgency
from sabichao_adapters.chat.wording import render
from sabichao_adapters.delivery.load import Shedding
from sabichao_adapters.logs import log_failure
from sabichao_adapters.storage.outbox import ChatQueue, MatchContext, QueuedNotice
from sabichao_core.table.events import BoardShown, Ended, Event

logger = logging.getLogger(__name__)
ATTEMPTS_BEFORE_GOING_ALONE = 6
MOST_CLOSING_ATTEMPTS = 3  # Each retry makes the whole chat wait.
MOST_COPIES = 2  # Of one message, waiting for one chat. More come only from a flood of commands.


@dataclass
class OutgoingMessage:
    """The next message for a chat."""

    notices: list[QueuedNotice] = field(default_factory=list)
    message: Message | None = None
    edit: str = ""  # The id of the message that it replaces.
    dropped: list[QueuedNotice] = field(default_factory=list)  # Out of date, or with nothing to say here.
    phase: int = 0  # Of its last notice's match, now.


@dataclass(frozen=True)
class Composer:
    platforms: Mapping[str, Platform]
    settings: Mapping[int, MatchContext]
    slots: Mapping[tuple[str, str], str]  # Message ids, by address and slot.
    now: float
    latest: Mapping[int, str] = field(default_factory=dict)  # The id of a match's latest message in its group.
    shedding: Mapping[str, Shedding] = field(default_factory=dict)  # By platform.

    def next_message(self, queue: ChatQueue) -> OutgoingMessage:
        platform, outgoing = self.platforms[platform_of(queue.address)], OutgoingMessage()
        notices = self._closings_last(queue, platform, outgoing.dropped)
        for at, queued in enumerate(notices):
            edit = self._edits(queued, platform)
            pointless, later = queued.mode is Mode.EDIT and not edit, notices[at + 1 :]
            useless = pointless or self._outdated(queued, later) or self._shed(queued, later, platform)
            message = None if useless else self._word(queued, platform)
            if message is None:
                outgoing.dropped.append(queued)
                continue
            if message.final and edit and len(platform.cut(message)) > 1:
                edit = ""  # An edit has room for one piece.
            editable = bool(queued.slot) and platform.traits.edits and (bool(edit) or not message.final)
            apart = editable or bool(queued.pieces_sent) or (message.alone and platform.traits.edits)
            apart |= message.forwardable or bool(message.alone and outgoing.message and outgoing.message.final)
            if outgoing.message:
                merged = (
                    None if apart or queued.topic != outgoing.notices[0].topic else _merge(outgoing.message, message)
                )
                if merged is None or len(platform.cut(merged)) > 1:
                    break
                message = merged
            outgoing.notices.append(queued)
            outgoing.message, outgoing.edit = message, edit
            outgoing.phase = self.settings[queued.match].phase if queued.match else 0
            if (
                apart
                or (message.buttons and not message.final)
                or message.ref
                or message.document
                or queued.attempts >= ATTEMPTS_BEFORE_GOING_ALONE
            ):
                break
        return outgoing

    def _closings_last(self, queue: ChatQueue, platform: Platform, dropped: list[QueuedNotice]) -> list[QueuedNotice]:
        """Closing edits wait for all else. One is dropped under a backlog, or if its message is being edited anew."""
        others = [queued for queued in queue.notices if queued.kind != Closing.kind]
        if len(others) == len(queue.notices):
            return others
        edited, closings = {self._edits(queued, platform) for queued in others}, list[QueuedNotice]()
        for queued in (queued for queued in queue.notices if queued.kind == Closing.kind):
            given_up = self.shedding.get(platform.name) or queued.attempts >= MOST_CLOSING_ATTEMPTS
            (dropped if given_up or self._edits(queued, platform) in edited else closings).append(queued)
        return others or closings

    def _edits(self, queued: QueuedNotice, platform: Platform) -> str:
        if queued.mode is Mode.SEND or not platform.traits.edits:
            return ""
        return queued.slot[1:] if queued.slot.startswith("@") else self.slots.get((queued.address, queued.slot), "")

    def _outdated(self, queued: QueuedNotice, later: list[QueuedNotice]) -> bool:
        if queued.match:
            setting = self.settings.get(queued.match)
            if setting is None or queued.phase not in (0, setting.phase):
                return True
        if _is_repeatable(queued) and sum(_says_the_same(queued, other) for other in later) >= MOST_COPIES:
            return True
        replacing = (Mode.EDIT, Mode.UPDATE) if queued.mode is Mode.EDIT else (Mode.UPDATE,)
        replaceable = queued.mode is not Mode.SEND and not queued.prompt
        return replaceable and any(other.slot == queued.slot and other.mode in replacing for other in later)

    def _shed(self, queued: QueuedNotice, later: list[QueuedNotice], platform: Platform) -> bool:
        """A courtesy with nothing behind it has waited for everything else, so it takes nobody's place."""
        shedding = self.shedding.get(platform.name, Shedding.NOTHING)
        if not shedding or queued.pieces_sent or not queued.match:
            return False
        if queued.urgency is Urgency.COURTESY:
            return any(other.urgency is not Urgency.COURTESY for other in later)
        stale = queued.urgency is Urgency.RECEIPT and queued.token != self.settings[queued.match].phase
        return stale and shedding is Shedding.STALE_RECEIPTS

    def _language(self, queued: QueuedNotice, event: Event) -> str:
        if queued.match:
            return self.settings[queued.match].language
        return getattr(event, "language", DEFAULT_LANGUAGE)

    def _word(self, queued: QueuedNotice, platform: Platform) -> Message | None:
        try:
            event: Event = queued.event()
            message = render(event, self._context(queued, platform))
        except Exception as error:
            log_failure(logger, f"set aside message {queued.id} ({queued.kind})", error)
            return None
        if message is None:
            return None
        return replace(
            message if platform.traits.pictures else message.without_picture(), language=self._language(queued, event)
        )

    def _context(self, queued: QueuedNotice, platform: Platform) -> RenderContext:
        if not queued.match:
            links = partial(invitations.daily_links, self.platforms, platform)
            return RenderContext(words(DEFAULT_LANGUAGE), platform.traits, self.now, daily_links=links)
        setting = self.settings[queued.match]
        say = words(setting.language)
        groups, latest = groups_of(platform), self.latest.get(queued.match)
        remote = any(person.id == queued.viewer and person.remote for person in setting.people)
        link = groups.message_link(setting.address, setting.topic, latest) if groups and latest and not remote else ""
        code = None if setting.has_group else setting.code
        return RenderContext(
            say, platform.traits, self.now, queued.match, queued.token, queued.mode,
            deadline=setting.deadline or self.now + setting.seconds,
            viewer=queued.viewer,
            remote=remote,
            names=names.tell_apart(((person.id, person.name) for person in setting.people), say.plain("someone")),
            addresses={person.id: person.address for person in setting.people},
            has_group=setting.has_group,
            invitation=invitations.invitation(say, code, self.platforms, platform.name) if code else "",
            seconds=setting.seconds,
            group_link=link,
            page_link=groups.page_link(payloads.join(queued.match)) if groups and queued.viewer is None else "",
            bot_link=invitations.bot_link(platform) if queued.kind == Ended.kind else "",
        )  # fmt: skip


def _is_repeatable(queued: QueuedNotice) -> bool:
    """Something that a person asked to be told or shown again, as against news of the match."""
    asked_for = queued.match is None or queued.phase != 0 or queued.kind == BoardShown.kind
    return asked_for and not queued.prompt and not queued.pieces_sent


def _says_the_same(one: QueuedNotice, other: QueuedNotice) -> bool:
    return all(
        getattr(one, name) == getattr(other, name) for name in ("kind", "body", "topic", "match", "mode", "slot")
    )


def _merge(first: Message, second: Message) -> Message | None:
    # A question's picture would stand above the words about the question before.
    if (first.picture and second.picture) or second.document or isinstance(second.picture, QuestionPicture):
        return None
    # The footer of a final message is about its buttons, so it stays next to them and is closed with the other.
    above, below = (first.text, first.footer) if first.final else (first.whole, "")
    footer = "\n\n".join(part for part in (second.footer, below) if part)
    text, buttons = f"{above}\n\n{second.text}", (*second.buttons, *first.buttons)
    return replace(second, text=text, buttons=buttons, footer=footer, picture=first.picture or second.picture)
