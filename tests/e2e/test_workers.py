"""Two real workers on one PostgreSQL, through the worst that is expected to happen to them."""

import re
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, closing

import httpx
import pytest

from sabichao_adapters.storage import codec
from sabichao_adapters.storage.database import Database
from sabichao_adapters.storage.query import Query
from sabichao_core.app.replay import replay
from sabichao_core.games.registry import GAMES
from sabichao_core.table import engine
from sabichao_core.table.inputs import Replayed
from tests.fakes.party import Party, play
from tests.fakes.process import Product, free_port

pytestmark = pytest.mark.slow

DATABASE_AWAY = 5  # Seconds: past the silence after which a worker is taken for dead.
PATIENCE = 150
_MATCHES = Query(
    """SELECT m.id, m.game, m.format, m.state, c.address FROM game_match m
    JOIN game_table t ON t.id = m.table_id JOIN chat c ON c.id = t.chat_id"""
)
_LOGS = Query("SELECT match_id, entry FROM log_entry ORDER BY match_id, move")


class Dawdlers(Party):
    """They never tap "ready", so each round ends by a deadline. Applied twice, it would cut the next round short."""

    def _press(self, kind, *rest, **more):
        if kind != "ready":
            super()._press(kind, *rest, **more)


def fifty_parties(telegram):
    kinds = [
        *[(Dawdlers, "enciclopedia", "casas=5 lider=bot tempo=25")] * 20,
        *[(Party, "enciclopedia", "casas=5")] * 10,
        *[(Party, "master4", "rodadas=1")] * 10,
        *[(Party, "relampago", "rodadas=3 tempo=20")] * 10,
    ]
    return [kind(telegram, game, options, seed=seed) for seed, (kind, game, options) in enumerate(kinds)]


def mishaps(parties, server, victim, ports):
    """Advanced between moves. Each comes while matches are moving and messages are on their way."""
    moves = []
    for party in parties:
        party.on_move = lambda kind, person: moves.append(kind)
    while moves.count("vote") < 30:
        yield
    server.stop(crash=True)
    back_at = time.monotonic() + DATABASE_AWAY
    while time.monotonic() < back_at:
        yield
    server.start()
    while moves.count("vote") < 120:
        yield
    for port in ports:
        metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, timeout=30).text
        assert float(re.search(r"^sabichao_action_seconds_count (.*)", metrics, re.MULTILINE)[1]) > 100
    assert not all(party.end for party in parties)
    victim.kill()


def stored_matches(url):
    """Each group's match as it is stored, with its log."""
    with closing(Database(url, None)) as database:
        (matches, entries), _ = database.transact(lambda uow: (_MATCHES.rows(uow.db), _LOGS.rows(uow.db)))
    logs = defaultdict(list)
    for match, entry in entries:
        logs[match].append(codec.load_entry(entry))
    return {m.address: (codec.load_match(m.game, m.format, m.state), logs[m.id]) for m in matches}


def phases_ended_by_the_clock(log):
    match, ended = replay(log[:1]), []
    for entry in log[1:]:
        after = engine.apply(GAMES[match.game], match, entry.action, entry.at, Replayed(entry.inputs)).match
        if entry.action.verb == "alarm" and (after.phase is None or after.phase.number != match.phase.number):
            assert entry.at >= match.phase.deadline
            ended.append(match.phase.name)
        match = after
    return ended


def repeats(chat):
    posted = Counter(re.sub("⏳.*", "", message.versions[0]) for message in chat.from_bot if message.first_labels)
    return posted.total() - len(posted)


def test_fifty_matches_outlast_doubled_webhooks_a_database_crash_and_a_killed_worker(telegram, private_postgres):
    url, ports = private_postgres.new_database(), [free_port(), free_port()]
    telegram.webhook_targets = [f"http://127.0.0.1:{port}/telegram" for port in ports]
    telegram.faults.twice, telegram.tap_window = True, PATIENCE
    shared = telegram.fast_settings | {"DATABASE_URL": url, "PUBLIC_URL": f"http://127.0.0.1:{ports[0]}"}
    with ExitStack() as stack:
        workers = [stack.enter_context(Product(**shared, PORT=port)) for port in ports]  # Both find it empty.
        for worker in workers:
            worker.wait_for_output("listening on", 60)
        parties = fifty_parties(telegram)
        plan = mishaps(parties, private_postgres, workers[0], ports)

        play(parties, PATIENCE, meddle=lambda: next(plan, None))

        assert not workers[0].running and workers[1].terminate(20) == 0
        assert "ERROR" not in workers[0].output + workers[1].output
        stored = stored_matches(url)
        assert len(stored) == 50
        for party in parties:
            party.check()
            match, log = stored[f"telegram:{party.place.id}"]
            assert replay(log) == match
            in_a_quiz = ["ask", "interval", "interval"] * (match.game == "relampago")
            timed = ["read"] * len(party.rounds) if isinstance(party, Dawdlers) else in_a_quiz
            assert phases_ended_by_the_clock(log) == timed, party.transcript()
            assert repeats(party.place) <= 1, party.transcript()
        assert telegram.mistakes == []
