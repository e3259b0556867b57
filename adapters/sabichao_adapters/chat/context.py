"""One update being handled: who sent it, and the ways to answer them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sabichao_adapters.chat import dates, payloads
from sabichao_adapters.chat.catalogue import DEFAULT_LANGUAGE, Words, words
from sabichao_adapters.chat.history import ChatHistory
from sabichao_adapters.chat.inbound import Inbound, Tap
from sabichao_adapters.chat.markup import Markup, literal, paragraphs, plain
from sabichao_adapters.chat.messages import Button, Document, Reply, Rows, Toast, Traits
from sabichao_adapters.chat.platform import Platform
from sabichao_adapters.chat.throttle import GroupLimit
from sabichao_core.app import chats, playing
from sabichao_core.app.caller import Caller, Place
from sabichao_core.app.service import App
from sabichao_core.ports.outbox import AddressedNotice
from sabichao_core.ports.people import Profile
from sabichao_core.remarks import Refused
from sabichao_core.table.events import Importance, Notice
from sabichao_core.table.match import Match


@dataclass
class UpdateContext:
    inbound: Inbound
    caller: Caller
    app: App
    history: ChatHistory
    platforms: Mapping[str, Platform]
    group_limit: GroupLimit
    contact: str = ""  # How to reach whoever runs the bot.
    toast: Toast | None = None
    returned: bool = False  # Until this update the bot could not write to its sender.

    @property
    def place(self) -> Place:
        return self.caller.place

    @property
    def person(self) -> Profile:
        return self.caller.person

    @property
    def now(self) -> float:
        return self.app.uow.now

    @property
    def platform(self) -> Platform:
        return self.platforms[self.caller.platform]

    @property
    def traits(self) -> Traits:
        return self.platform.traits

    @property
    def tapped(self) -> bool:
        return isinstance(self.inbound.body, Tap)

    def matches(self) -> list[Match[Any]]:
        return playing.matches_meant(self.app, self.caller)

    @cached_property
    def say(self) -> Words:
        return words(chats.of(self.app, self.caller).settings.language or DEFAULT_LANGUAGE)

    def speak_as(self, match: Match[Any]) -> None:
        self.say = words(match.language)

    def reply(self, text: Markup, buttons: Rows = (), document: Document | None = None, in_place: bool = False) -> None:
        """`in_place` turns the tapped message into this one."""
        exempt = self.place.private or (in_place and self.caller.admin)  # Buttons must show what was stored.
        if not exempt and not self.group_limit.allows(self.place.address, self.inbound, self.now):
            return
        reply = Reply(text, buttons, document, self.say.language)
        notice = Notice(reply)
        if in_place and isinstance(self.inbound.body, Tap) and self.inbound.body.message:
            notice = Notice(replace(reply, replaces=self.inbound.body.message), importance=Importance.CHANGE)
        self.app.uow.outbox.add([AddressedNotice(notice, self.place.address, self.place.topic)])

    def answer(self, text: Markup, start: str = "", buttons: Rows = ()) -> None:
        """A few words: a toast for a tap, else a reply. With `start`, a tap goes straight to the private chat."""
        if self.tapped and self.traits.toasts:
            self.toast = Toast(start=start) if start else Toast(plain(text))
            return
        if (sender := self.caller.sender) and not self.place.private:
            text = self.say("to-person", name=sender.name or self.say("someone"), text=text)
        self.reply(text, ((Button(self.say.plain("button-open-private"), start=start),),) if start else buttons)

    def refuse(self, refusal: Refused, match: Match[Any] | None = None) -> None:
        if browser := refusal.facts.get("browser"):  # A toast cannot carry a link.
            why = self.say.remark(refusal.reason, {})
            self.reply(paragraphs(why, self.say("offer-browser", link=literal(str(browser)))))
            self.toast = Toast(plain(why))
            return
        start = payloads.ref(match.id) if match and refusal.reason == "answer-in-private" else ""
        self.answer(dates.refusal(self.say, refusal, self.app.uow.zone), start)
