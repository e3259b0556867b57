"""Decks, the answers given on them, and the uploads that wait to become one."""

import json
from copy import deepcopy
from dataclasses import astuple, replace
from types import SimpleNamespace as Row

from sabichao_core.cards import Deck, Question
from sabichao_core.ports.decks import OwnDeck, Played, name_key
from sabichao_core.results import Asked, Given
from tests.fakes.memory.rows import Port, drop


def pack(questions):
    """The form of a packed deck is each store's own."""
    return json.dumps([astuple(question) for question in questions])


def _unpack(packed):
    return tuple(Question(*(tuple(v) if isinstance(v, list) else v for v in row)) for row in json.loads(packed))


class _Seen(Port):
    def __init__(self, uow, chat, deck_id):
        super().__init__(uow)
        self._pile = chat, deck_id.partition("@")[0]

    def _holds(self, key, subject):
        return key[:2] == self._pile and subject in ("", key[2])

    def seen(self, subject):
        return {key[3]: asked for key, asked in self.rows.seen.items() if self._holds(key, subject)}

    def note(self, questions, asked):
        for key in ((*self._pile, question.subject, question.id) for question in questions):
            self.rows.seen[key] = asked or self.rows.seen.get(key, False)

    def forget(self, subject):
        drop(self.rows.seen, lambda key, _: self._holds(key, subject))


class MemoryDecks(Port):
    def __init__(self, uow, builtin):
        super().__init__(uow)
        self._builtin = {deck.id: deck for deck in builtin}

    def builtin_ids(self):
        return list(self._builtin)

    def get(self, deck_id):
        return self._builtin.get(deck_id) or self.rows.versions[deck_id]

    look = get

    def packed(self, deck_id):
        return pack(self.rows.versions[deck_id].questions) if deck_id in self.rows.versions else None

    def seen(self, chat, deck_id):
        return _Seen(self.uow, chat, deck_id)

    def find(self, deck):
        return deepcopy(self.rows.decks.get(deck))

    lock = find

    def link(self, deck):
        return self.rows.links.get(deck)

    def set_link(self, deck, code):
        self.rows.links[deck] = code

    def linked(self, code):
        return next((self.find(deck) for deck, its in self.rows.links.items() if its == code), None)

    def owned(self, owner):
        return [deepcopy(deck) for deck in reversed(self.rows.decks.values()) if deck.owner == owner]

    def _offers(self):
        return sorted(self.rows.offers, key=lambda key: (-self.rows.offers[key], key))

    def offered(self, chat):
        return [self.find(deck) for at, deck in self._offers() if at == chat and deck in self.rows.decks]

    def offer(self, chat, deck):
        self.rows.offers[chat, deck] = self.uow.now

    def withdraw(self, chat, deck):
        self.rows.offers.pop((chat, deck), None)

    def keep_secret(self, deck):
        if (found := self.find(deck)) and not found.secret:
            self.rows.decks[deck] = replace(found, secret=True)
            drop(self.rows.offers, lambda key, _: key[1] == deck)

    def groups_offered(self, deck):
        chats = [self.rows.chats[chat] for chat, offered in self._offers() if offered == deck]
        return {c.id: c.title for c in chats if c.address != self.rows.people[self.rows.decks[deck].owner].address}

    def save(self, deck, owner, info, packed):
        namesakes = [d for d in self.owned(owner) if d.id != deck and name_key(d.name) == name_key(info.name)]
        assert not namesakes, "an owner has one deck of each name"
        info = replace(deepcopy(info), id=f"{deck}@{self.uow.new_id():x}")
        self.rows.versions[info.id] = Deck(info.id, info.name, info.language, _unpack(packed), own=True)
        self.uow.pictures.keep(info.id, [question.picture for question in self.rows.versions[info.id].questions])
        old = self.rows.decks.pop(deck, None)
        self.rows.decks[deck] = OwnDeck(deck, owner, info, secret=bool(old and old.secret))
        return self.find(deck)

    def delete(self, deck):
        rows = self.rows
        rows.decks.pop(deck, None)
        rows.links.pop(deck, None)
        drop(rows.offers, lambda key, _: key[1] == deck)
        drop(rows.uploads, lambda _, upload: upload.deck_id == deck)
        matches = drop(rows.played, lambda _, played: played.deck == deck)
        drop(rows.marks, lambda key, _: key[1] in matches)


class MemoryMarks(Port):
    def keep(self, step, chat):
        rows, match = self.rows, step.match
        deck = next((deck for deck in rows.decks if match.deck.id.startswith(f"{deck}@")), None)
        if deck is None:
            return
        rows.played.setdefault(match.id, Row(deck=deck, chat=chat, game=match.game, at=step.now, asked={}, copies={}))
        asked = rows.played[match.id].asked  # By id: whether it counts.
        rows.played[match.id].copies |= {q.id: q for q in (*(mark.question for mark in step.marks), *step.voided)}
        for mark in step.marks:
            rows.marks[mark.person, match.id, mark.question.id] = mark.text, mark.right
            asked[mark.question.id] = True
        asked |= (voided := {question.id: False for question in step.voided})
        drop(rows.marks, lambda key, _: key[1] == match.id and key[2] in voided)

    def close(self, match):
        played = self.rows.played[match.id]
        played.asked = dict.fromkeys(match.asked, True) | played.asked
        played.copies = {q.id: q for q in self.uow.decks.get(match.deck.id).questions} | played.copies
        answered = {person for person, at, _ in self.rows.marks if at == match.id}
        self.rows.marks |= {(person, match.id, ""): ("", False) for person in match.players.keys() - answered}
        return answered

    def played_on(self, deck):
        found = [self.played(match) for match, row in self.rows.played.items() if row.deck == deck]
        return sorted(found, key=lambda played: -played.at)

    def played(self, match):
        row = self.rows.played.get(match)
        return row and Played(match, row.deck, row.game, row.at, self.rows.chats[row.chat].title)

    def all_given(self, match):
        return [Given(person, q, *mark) for (person, at, q), mark in self.rows.marks.items() if at == match]

    def reviewable(self, match):
        row = self.rows.played.get(match) or Row(asked={})
        asked = [Asked(q, row.copies[q].text, row.copies[q].truth, not counts) for q, counts in row.asked.items()]
        return [each for each in asked if not each.voided or self.given(match, each.id)]

    def given(self, match, question):
        return [each for each in self.all_given(match) if each.question == question]

    def regrade(self, match, question, people, right):
        for key in self.rows.marks.keys() & {(person, match, question) for person in people}:
            self.rows.marks[key] = self.rows.marks[key][0], right

    def void(self, match, question, voided):
        self.rows.played[match].asked[question] = not voided


class MemoryUploads(Port):
    def add(self, upload, wait=0):
        assert upload.id not in self.rows.uploads, "an upload is queued once"
        self.rows.uploads[upload.id] = upload

    def sent_by(self, owner):
        return [upload for upload in self.rows.uploads.values() if upload.owner_id == owner]

    def waiting(self):
        return sum(not upload.held for upload in self.rows.uploads.values())

    def remove(self, upload):
        return self.rows.uploads.pop(upload.id, None) is not None

    def keep_report(self, owner, body):
        self.rows.reports[report := self.uow.new_id()] = owner, body
        return report
