"""Questions' pictures, and what holds each."""

from tests.fakes.memory.rows import Port, drop


class MemoryPictures(Port):
    def add(self, pictures):
        self.rows.pictures |= pictures

    def keep(self, holder, ids):
        self.rows.picture_uses.setdefault(holder, set()).update(self.rows.pictures.keys() & set(ids))

    def release(self, holders):
        uses = self.rows.picture_uses
        released = set().union(*(uses.pop(holder, ()) for holder in holders)).difference(*uses.values())
        drop(self.rows.pictures, lambda id, _: id in released)

    def sizes(self, ids):
        return {id: len(content) for id, content in self.rows.pictures.items() if id in ids}

    def owned(self, owner, except_deck=0):
        versions = [deck.info.id for deck in self.uow.decks.owned(owner) if deck.id != except_deck]
        return self.sizes(set().union(*(self.rows.picture_uses.get(version, ()) for version in versions)))
