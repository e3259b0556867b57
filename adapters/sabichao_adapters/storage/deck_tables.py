"""The schema of players' own decks. A change here needs a migration."""

from sqlalchemy import UniqueConstraint, false
from sqlmodel import Field, SQLModel

from sabichao_adapters.storage.tables import big, own_id, seconds, words


class OwnDeckRow(SQLModel, table=True):
    __tablename__ = "own_deck"
    __table_args__ = (UniqueConstraint("owner_id", "name_key", name="one_deck_a_name"),)
    id: int = own_id()
    owner_id: int = big()
    name_key: str = words()
    info: str = words()  # JSON: the DeckInfo of its current version.
    at: float = seconds()
    secret: bool = Field(sa_column_kwargs={"server_default": false()})


class DeckVersionRow(SQLModel, table=True):
    """Never changed, so any worker may cache it. It outlives its deck while a match uses it."""

    __tablename__ = "deck_version"
    id: str = words(primary_key=True)
    deck_id: int = big(index=True)
    name: str = words()
    language: str = words()
    retired_at: float | None = seconds(index=True)
    questions: str = words()


class PictureRow(SQLModel, table=True):
    """Its id is a hash of its content, so it never changes and decks share it."""

    __tablename__ = "picture"
    id: str = words(primary_key=True)
    size: int
    content: bytes


class PictureUseRow(SQLModel, table=True):
    __tablename__ = "picture_use"
    holder: str = words(primary_key=True)  # A deck version's id, or the name of anything else that keeps questions.
    picture_id: str = words(primary_key=True, index=True)


class DeckOfferRow(SQLModel, table=True):
    __tablename__ = "deck_offer"
    chat_id: int = big(primary_key=True)
    deck_id: int = big(primary_key=True, index=True)
    used_at: float = seconds()


class DeckLinkRow(SQLModel, table=True):
    """Whoever has the code may take a copy of the deck."""

    __tablename__ = "deck_link"
    deck_id: int = own_id()
    code: str = words(unique=True)


class DeckUploadRow(SQLModel, table=True):
    """A file or a paste that has yet to be read."""

    __tablename__ = "deck_upload"
    id: int = own_id()
    owner_id: int = big(index=True)
    position: int = big()  # Among its owner's.
    language: str = words()
    deck_id: int = big()
    name: str = words()
    purpose: str = words()
    file_id: str = words()
    file_name: str = words()
    pasted: str = words()
    held: bool  # Until its owner says whether it replaces the deck of that name.
    at: float = seconds()
    worker: int | None = big()
    attempts: int


class DeckReportRow(SQLModel, table=True):
    """An upload's list of skipped rows, when it is too long for a message."""

    __tablename__ = "deck_report"
    id: int = own_id()
    owner_id: int = big()
    at: float = seconds()
    body: str = words()


class DeckMatchRow(SQLModel, table=True):
    """A match whose answers are kept for the deck's owner."""

    __tablename__ = "deck_match"
    match_id: int = own_id()
    deck_id: int = big(index=True)
    chat_id: int = big()
    game: str = words()
    at: float = seconds(index=True)


class DeckAskedRow(SQLModel, table=True):
    """A copy of the question, since results outlast the version that they were played on."""

    __tablename__ = "deck_asked"
    match_id: int = big(primary_key=True)
    question_id: str = words(primary_key=True)
    position: int
    question: str = words()
    answer: str = words()
    voided: bool


class DeckMarkRow(SQLModel, table=True):
    """One with no question says only that the person was there."""

    __tablename__ = "deck_mark"
    match_id: int = big(primary_key=True)
    person_id: int = big(primary_key=True, index=True)
    question_id: str = words(primary_key=True)
    answer: str = words()
    is_right: bool
