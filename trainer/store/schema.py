"""The store's tables. A change here needs a new FORMAT, a migration and a fixture."""

from typing import Any

import sqlalchemy as sa

FORMAT = 1

metadata = sa.MetaData()
_SEQUENCE = sa.BigInteger().with_variant(sa.Integer, "sqlite")  # SQLite's has 64 bits too

# Holds "format" and "default_player". Its name is what marks a database as ours.
about = sa.Table(
    "blackjack_trainer",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
)

# A player's bankroll, settings and round in play at one place, as JSON.
states = sa.Table(
    "states",
    metadata,
    sa.Column("player_id", sa.ForeignKey(players.c.id), primary_key=True),
    sa.Column("place", sa.Text, primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("writer", sa.Text, nullable=False),  # random: tells a retry that it has been saved
)

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("code", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("teacher_key", sa.Text, nullable=False),  # not hashed: it is printed at each start
    sa.Column("opened", sa.Double, nullable=False),  # seconds since 1970
    sa.Column("lesson", sa.Text, nullable=False),  # JSON
)

students = sa.Table(
    "students",
    metadata,
    sa.Column("player_id", sa.ForeignKey(players.c.id), primary_key=True),
    sa.Column("class_code", sa.ForeignKey(classes.c.code), nullable=False, index=True),
    sa.Column("note", sa.Text, nullable=False, default=""),  # an id or address from the roster
    sa.Column("device_hash", sa.Text),
    sa.Column("pass_hash", sa.Text),
    sa.Column("pass_expires", sa.Double),
    sa.Column("here_until", sa.Double, nullable=False, default=0),
)

# Whose the hand-in files of a player on another machine are.
aliases = sa.Table(
    "aliases",
    metadata,
    sa.Column("player_id", sa.ForeignKey(players.c.id), primary_key=True),
    sa.Column("elsewhere", sa.Text, primary_key=True),
)


def _fact_table(name: str, **columns: type[sa.types.TypeEngine[Any]]) -> sa.Table:
    return sa.Table(
        name,
        metadata,
        sa.Column("seq", _SEQUENCE, primary_key=True),  # rises in this store; never reused
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.ForeignKey(players.c.id), nullable=False),
        sa.Column("time_us", sa.BigInteger, nullable=False),  # microseconds since 1970, UTC
        sa.Column("game", sa.Text, nullable=False),
        *(sa.Column(column, kind, nullable=False) for column, kind in columns.items()),
        # Per player, since one progress file may be uploaded into two profiles of a store.
        sa.UniqueConstraint("id", "player_id"),
        sa.Index(f"{name}_by_player", "player_id", "seq"),
        sqlite_autoincrement=True,
    )


decisions = _fact_table(
    "decisions",
    activity=sa.Text,
    run=sa.Text,
    rules=sa.Text,
    cards=sa.Text,
    upcard=sa.Text,
    legal=sa.Text,
    after_split=sa.Boolean,
    action=sa.Text,
    hinted=sa.Boolean,
    seconds=sa.Double,
    stake_cents=sa.BigInteger,
)

rounds = _fact_table(
    "rounds",
    activity=sa.Text,
    rules=sa.Text,
    bet_cents=sa.BigInteger,
    funds_cents=sa.BigInteger,
    cards=sa.Text,
    plays=sa.Text,
    net_cents=sa.BigInteger,
)

resets = _fact_table("resets", before_cents=sa.BigInteger, after_cents=sa.BigInteger)

dailies = _fact_table("dailies", day=sa.Text, plays=sa.Text)

coups = _fact_table(
    "coups", funds_cents=sa.BigInteger, bets=sa.Text, cards=sa.Text, net_cents=sa.BigInteger
)

FACT_TABLES = {table.name: table for table in (decisions, rounds, resets, dailies, coups)}
