"""Internal. When a person or a group can no longer be written to, can be again, or moves."""

from sabichao_core.app.caller import Place
from sabichao_core.app.daily import groups
from sabichao_core.app.service import App
from sabichao_core.ports.people import Profile
from sabichao_core.table.match import Action


def _matches_in(app: App, place: Place, whole_chat: bool) -> list[int]:
    found = app.uow.matches.open_in([place.address])
    return sorted(match for (_, topic), match in found.items() if whole_chat or topic == place.topic)


def regain_person(app: App, person: Profile) -> None:
    """They have written in private."""
    person.reachable = True
    app.uow.people.set_reachable(person.address, True)


def lose_person(app: App, address: str) -> None:
    if person := app.uow.people.at(address):
        app.uow.people.set_reachable(address, False)
        for match in app.matches_of(person.id):
            app.act(match.id, Action("unreachable", value=str(person.id)))


def prompt_again(app: App, address: str) -> None:
    """A message to this person was accepted and then lost."""
    if (person := app.uow.people.at(address)) and person.reachable:
        for match in app.matches_of(person.id):
            app.act(match.id, Action("lost", value=str(person.id)))


def leave_group(app: App, place: Place, address: str) -> None:
    if person := app.uow.people.at(address):
        for match in _matches_in(app, place, whole_chat=True):
            app.act(match, Action("leave", person.id))


def lose_group(app: App, place: Place, whole_chat: bool) -> None:
    for match in _matches_in(app, place, whole_chat):
        app.act(match, Action("cut-off"))
    groups.lose(app, place, whole_chat)
    app.uow.outbox.park(place.address, place.topic, whole_chat)


def regain_group(app: App, place: Place, whole_chat: bool) -> bool:
    """Says whether it has a match open."""
    for match in (matches := _matches_in(app, place, whole_chat)):
        app.act(match, Action("reconnected"))
    app.uow.outbox.unpark(place.address, place.topic, whole_chat)
    return bool(matches)


def try_group_again(app: App, place: Place) -> None:
    """Someone there has given a command, so the bot can probably write there too."""
    app.uow.outbox.unpark(place.address, place.topic, whole_chat=False)


def move_group(app: App, old: str, new: str) -> None:
    """It is announced more than once, and only the first finds anything to move."""
    tables = app.uow.tables
    app.uow.matches.lock(matches := _matches_in(app, Place(old), whole_chat=True))
    chat = tables.find_chat(old)
    if not (chat and chat.settings.moved_to):
        if chat:
            tables.move_chat(chat, new)
        pointer = tables.chat_at(old)  # The old messages and their buttons go on naming the old address.
        pointer.settings.moved_to = new
        tables.save_chat(pointer)
    app.uow.outbox.readdress(old, new)
    for match in matches:
        app.act(match, Action("moved"))  # Its messages stayed behind.


def moved_to(app: App, address: str) -> str:
    """A group's new address, if it has moved from this one."""
    chat = app.uow.tables.find_chat(address)
    return chat.settings.moved_to if chat else ""
