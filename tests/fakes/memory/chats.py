"""People, chats with their tables, and their records."""

import json
from collections import Counter
from copy import deepcopy
from types import SimpleNamespace as Row

from sabichao_core.ports.people import Profile
from sabichao_core.ports.records import Rank, Record, TitleHeld
from sabichao_core.ports.tables import Chat, ChatSettings, TableInfo
from tests.fakes.memory.rows import Port, drop

DAY = 86_400


class MemoryPeople(Port):
    def _stored(self, address):
        return next((person for person in self.rows.people.values() if person.address == address), None)

    def register(self, names):
        for address, name in names.items():
            person = self._stored(address) or Profile(self.uow.new_id(), address, name, reachable=False)
            person.name, self.rows.people[person.id] = name, person
        return {address: self.at(address) for address in names}

    def at(self, address):
        return deepcopy(self._stored(address))

    def by_ids(self, ids):
        return {person: deepcopy(self.rows.people[person]) for person in ids if person in self.rows.people}

    def set_reachable(self, address, reachable):
        if person := self._stored(address):
            person.reachable = reachable

    def memo(self, person, name):
        value, at = self.rows.memos.get((person, name), ("null", 0))
        return json.loads(value) if self.uow.now <= at + DAY else None

    def set_memo(self, person, name, value):
        self.rows.memos[person, name] = json.dumps(value), self.uow.now

    def wrong_codes(self, address):
        return sorted(until for whose, until in self.rows.wrong_codes if whose == address and until > self.uow.now)

    def add_wrong_code(self, address, until):
        self.rows.wrong_codes.append((address, until))


class MemoryTables(Port):
    def find_chat(self, address):
        return deepcopy(next((chat for chat in self.rows.chats.values() if chat.address == address), None))

    def chat_at(self, address, title=""):
        chat = self.find_chat(address) or Chat(self.uow.new_id(), address, title, ChatSettings())
        chat.title = title or chat.title
        self.save_chat(chat)
        return chat

    def save_chat(self, chat):
        self.rows.chats[chat.id] = deepcopy(chat)

    def move_chat(self, chat, address):
        if early := self.find_chat(address):
            self._absorb(chat.id, early.id)
        chat.address = address
        self.save_chat(chat)

    def _absorb(self, chat, early):
        rows = self.rows
        taken = {table.topic for table in rows.tables.values() if table.chat == chat}
        for table in rows.tables.values():
            if table.chat == early and table.topic in taken:
                table.topic = None
        for row in (*rows.tables.values(), *rows.results.values(), *rows.played.values()):
            if row.chat == early:
                row.chat = chat
        for key in [key for key in rows.offers if key[0] == early]:
            rows.offers.setdefault((chat, key[1]), rows.offers.pop(key))
        drop(rows.seen, lambda key, _: key[0] == early)
        drop(rows.watchers, lambda key, _: key[1] == early)
        self.uow.dailies.absorb(chat, early)
        del rows.chats[early]

    def table_in(self, chat, topic):
        same = (id for id, table in self.rows.tables.items() if (table.chat, table.topic) == (chat.id, topic))
        if topic is None or (table := next(same, None)) is None:
            self.rows.tables[table := self.uow.new_id()] = Row(chat=chat.id, topic=topic, match=None, code=None)
        return self.info(table)

    def info(self, table):
        row = self.rows.tables[table]
        chat = self.rows.chats[row.chat]
        return TableInfo(table, chat.id, chat.address, row.topic, chat.title, chat.address.partition(":")[0])

    def lock(self, table):
        return self.rows.tables[table].match, self.rows.tables[table].code

    def set_match(self, table, match, code):
        self.rows.tables[table].match, self.rows.tables[table].code = match, code


def _feats(result):
    tally = result.tally
    return {
        "fooled": tally.get("fooled", 0),
        "bluff": tally.get("best_bluff", ""),
        "votes": tally.get("best_bluff_votes", 0),
        "right": {**tally.get("right", {})},
        "outscored": result.outscored,
        "titles": result.titles,
    }


class MemoryRecords(Port):
    def keep(self, step, chat):
        for result in step.results:
            key = result.person, step.match.id
            assert key not in self.rows.results, "a result is kept once"
            self.rows.results[key] = Row(person=result.person, chat=chat, at=step.now, won=result.won, **_feats(result))
        self.rows.voided += [question.text for question in step.voided]

    def ranking(self, chat, since, most):
        results = [row for row in self.rows.results.values() if row.chat == chat and row.at >= since]
        matches, wins = Counter(row.person for row in results), Counter(row.person for row in results if row.won)
        ranks = [
            Rank(p.id, p.name, wins[p.id], matches[p.id], sum(row.outscored for row in results if row.person == p.id))
            for p in self.uow.people.by_ids(matches).values()
        ]
        return sorted(ranks, key=lambda r: (-r.wins, -(r.outscored // r.matches), r.matches, r.name))[:most]

    def title_holders(self, chat):
        times = Counter((t, row.person) for row in self.rows.results.values() if row.chat == chat for t in row.titles)
        people = self.uow.people.by_ids({person for _, person in times})
        held = [TitleHeld(title, person, people[person].name, n) for (title, person), n in times.items()]
        best = [one for one in held if one.times == max(other.times for other in held if other.title == one.title)]
        return sorted(best, key=lambda one: (one.title, one.name))

    def record(self, person, chat):
        results = [row for row in self.rows.results.values() if row.person == person and chat in (None, row.chat)]
        if not results:
            return None
        best = max(results, key=lambda row: (row.votes, row.at))
        wins, fooled = sum(row.won for row in results), sum(row.fooled for row in results)
        subjects = sum((Counter(row.right) for row in results), Counter())
        titles = Counter(title for row in results for title in row.titles)
        return Record(len(results), wins, fooled, best.bluff, best.votes, subjects, titles)

    def watch(self, chat, person):
        self.rows.watchers[person, chat] = True

    def take_watchers(self, chat):
        return [person for person, _ in drop(self.rows.watchers, lambda key, _: key[1] == chat)]
