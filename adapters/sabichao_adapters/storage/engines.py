"""Connecting to either database, and telling its failures apart."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError, ProgrammingError

from sabichao_adapters.errors import UserError

LOCK_WAIT = 2.0  # Seconds. PostgreSQL takes one to find a deadlock.
_SQLITE_PRAGMAS = ("journal_mode = WAL", "synchronous = FULL", "secure_delete = ON")
_DEADLOCK, _SERIALISATION, _PAST_A_LIMIT = "40P01", "40001", "54"


def make_engine(url: str, impatient: bool = False) -> Engine:
    """An `impatient` one gives up on any statement within seconds, which suits serving but not a backup."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    backend = parsed.get_backend_name() if parsed else ""
    if parsed is None or backend not in ("sqlite", "postgresql", "postgres"):
        raise UserError(
            "SABICHAO_DATABASE_URL must look like sqlite:///path/to/file.db or postgresql://user@host/name."
        )
    if backend == "sqlite":
        return _sqlite_engine(parsed)
    try:
        from sabichao_adapters.storage.postgres import postgres_engine
    except ImportError:
        raise UserError('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"') from None
    return postgres_engine(parsed, LOCK_WAIT if impatient else None)


def _sqlite_engine(url: URL) -> Engine:
    if url.database and url.database != ":memory:":
        try:
            Path(url.database).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"Cannot make the database's folder {error.filename}: {error.strerror}.") from None
    arguments = {"check_same_thread": False, "timeout": LOCK_WAIT}
    engine = create_engine(url, hide_parameters=True, poolclass=StaticPool, connect_args=arguments)
    event.listen(engine, "connect", _tune_sqlite)
    # A transaction that began by reading fails at its first write if another has committed meanwhile.
    # A listener for "begin" would do, but an engine that has one runs every statement more slowly.
    engine.dialect.do_begin = _begin_writing  # type: ignore[method-assign]
    return engine


def _begin_writing(dbapi_connection: Any) -> None:
    dbapi_connection.execute("BEGIN IMMEDIATE")


def _tune_sqlite(connection: Any, _: Any) -> None:
    connection.isolation_level = None
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def cause(error: DBAPIError) -> str:
    """The driver's first line, which names no password and no stored value."""
    return str(error.orig).strip().partition("\n")[0]


def _sqlite_code(error: DBAPIError) -> int:
    return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF


def _sqlstate(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlstate", None) or ""


def is_busy(error: DBAPIError) -> bool:
    """Another process is writing to the SQLite file."""
    return _sqlite_code(error) == sqlite3.SQLITE_BUSY


def lost_a_race(error: DBAPIError) -> bool:
    return isinstance(error, IntegrityError) or _sqlstate(error) in (_DEADLOCK, _SERIALISATION)


def is_our_fault(error: DBAPIError) -> bool:
    """The statement or its values were refused, so waiting for the database would not help."""
    return (
        isinstance(error, IntegrityError | DataError | ProgrammingError)
        or _sqlstate(error).startswith(_PAST_A_LIMIT)
        or _sqlite_code(error) == sqlite3.SQLITE_ERROR
    )
