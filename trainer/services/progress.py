"""Saving a player's progress to a file, and merging one in. The page and the command share this."""

from __future__ import annotations

from decimal import Decimal
from typing import IO

from trainer.files.progress import FIELDS, Header, read_progress, write_progress
from trainer.practice.baccjack.session import BaccJackSession
from trainer.practice.daily.session import DailySession
from trainer.practice.table.session import TableSession
from trainer.store.player_store import PlayerStore
from trainer.store.player_transfer import latest, merge, snapshot


def export_progress(store: PlayerStore, file: IO[bytes]) -> int:
    """Returns how many decisions were written."""
    state = TableSession(store).state
    # A round in play does not travel, so its stakes go back.
    staked = state.in_play and not state.for_points
    bankroll = state.round.funds if state.round and staked else state.bankroll
    begun = DailySession(store).state.begun
    with snapshot(store.database, store.player_id) as facts:
        header = Header(
            player_id=store.player_id,
            player=store.name(),
            bankroll_cents=int(bankroll * 100),
            baccjack_cents=int(BaccJackSession(store).state.bankroll * 100),
            rules=state.rules,
            daily=None if not begun or begun.attempt.finished else begun,
            counts=facts.counts,
        )
        write_progress(file, header, lambda table: facts.rows(table, FIELDS[table]))
    return facts.counts["decisions"]


def export_csv(store: PlayerStore, file: IO[bytes]) -> int:
    from trainer.stats.dataframes import to_frame, write_csv  # brings in pandas

    frame = to_frame(store.feed("decisions").take())
    write_csv(frame, file)
    return len(frame)


def import_progress(store: PlayerStore, file: IO[bytes]) -> str:
    """Join the file's facts to this player's. Returns what happened, in words."""
    header, rows = read_progress(file)
    before = _last_played(store)
    added = merge(store.database, store.player_id, rows)["decisions"]
    # An older file must not wind back a bankroll that came from a newer one.
    after = _last_played(store)
    newer = {table: time is None or time != after[table] for table, time in before.items()}
    session = TableSession(store)
    if newer["rounds"]:
        session.take_over(Decimal(header.bankroll_cents) / 100, header.rules)
    if newer["coups"]:
        BaccJackSession(store).take_over(Decimal(header.baccjack_cents) / 100)
    DailySession(store).take_over(header.daily)
    known = header.counts["decisions"] - added
    taken = newer["rounds"] and not session.state.last_bet
    money = "Its bankroll is now yours." if taken else "Your own bankroll stays."
    return f"Decisions added: {added:,}. Already here: {known:,}. {money}"


def _last_played(store: PlayerStore) -> dict[str, int | None]:
    return {table: latest(store.database, store.player_id, table) for table in ("rounds", "coups")}
