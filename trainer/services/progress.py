"""Saving a player's progress to a file, and merging one in. The page and the command share this."""

from __future__ import annotations

from typing import IO

from trainer.files.progress import Header, read_progress, write_progress
from trainer.practice.baccjack.session import BaccJackSession
from trainer.practice.daily.session import DailySession
from trainer.practice.table.session import TableSession
from trainer.store.columns import from_cents, to_cents
from trainer.store.player_store import PlayerStore
from trainer.store.player_transfer import latest, merge, snapshot


def export_progress(store: PlayerStore, file: IO[bytes]) -> int:
    """Returns how many decisions were written."""
    state = TableSession(store).state
    # The file does not hold a round in play, so its stakes return to the bankroll.
    staked = state.in_play and not state.for_points
    bankroll = state.round.funds if state.round and staked else state.bankroll
    begun = DailySession(store).state.begun
    with snapshot(store.database, store.player_id) as facts:
        header = Header(
            player_id=store.player_id,
            player=store.name(),
            bankroll_cents=to_cents(bankroll),
            baccjack_cents=to_cents(BaccJackSession(store).state.bankroll),
            rules=state.rules,
            daily=None if not begun or begun.attempt.finished else begun,
            counts=facts.counts,
        )
        write_progress(file, header, facts.rows)
    return facts.counts["decisions"]


def export_csv(store: PlayerStore, file: IO[bytes]) -> int:
    from trainer.stats.dataframes import public, to_frame, write_csv  # brings in pandas

    frame = public(to_frame(store.feed("decisions").take()))
    write_csv(frame, file)
    return len(frame)


def import_progress(store: PlayerStore, file: IO[bytes]) -> str:
    """Join the file's facts to this player's. Returns what happened, in words."""
    header, rows = read_progress(file)
    last_round, last_coup = _latest(store, "rounds"), _latest(store, "coups")
    added = merge(store.database, store.player_id, rows)["decisions"]
    # An older file must not wind back a bankroll that came from a newer one.
    newer_table = last_round == 0 or _latest(store, "rounds") > last_round
    newer_baccjack = last_coup == 0 or _latest(store, "coups") > last_coup
    session = TableSession(store)
    if newer_table:
        session.take_over(from_cents(header.bankroll_cents), header.rules)
    if newer_baccjack:
        BaccJackSession(store).take_over(from_cents(header.baccjack_cents))
    DailySession(store).take_over(header.daily)
    known = header.counts.get("decisions", 0) - added
    taken = newer_table and not session.state.last_bet
    money = "Its bankroll is now yours." if taken else "Your own bankroll stays."
    return f"Decisions added: {added:,}. Already here: {known:,}. {money}"


def _latest(store: PlayerStore, table: str) -> int:
    """The order of the player's last fact in that table, or 0 if there is none."""
    return latest(store.database, store.player_id, table) or 0
