"""Format 1: the first release's tables. A temporary copy of an old store is built from here."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table("blackjack_trainer", _key("key"), *_required(value=sa.Text))
    op.create_table("players", _key("id"), *_required(name=sa.Text))
    op.create_table(
        "states",
        _player(primary_key=True),
        _key("place"),
        *_required(revision=sa.Integer, state=sa.Text, writer=sa.Text),
    )
    op.create_table(
        "classes",
        _key("code"),
        *_required(name=sa.Text, teacher_key=sa.Text, opened=sa.Double, lesson=sa.Text),
    )
    op.create_table(
        "students",
        _player(primary_key=True),
        sa.Column("class_code", sa.Text, sa.ForeignKey("classes.code"), nullable=False, index=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("device_hash", sa.Text),
        sa.Column("pass_hash", sa.Text),
        sa.Column("pass_expires", sa.Double),
        sa.Column("here_until", sa.Double, nullable=False),
    )
    op.create_table("aliases", _player(primary_key=True), _key("elsewhere"))
    _create_facts(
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
    _create_facts(
        "rounds",
        activity=sa.Text,
        rules=sa.Text,
        bet_cents=sa.BigInteger,
        funds_cents=sa.BigInteger,
        cards=sa.Text,
        plays=sa.Text,
        net_cents=sa.BigInteger,
    )
    _create_facts("resets", before_cents=sa.BigInteger, after_cents=sa.BigInteger)
    _create_facts("dailies", day=sa.Text, plays=sa.Text)
    _create_facts(
        "coups", funds_cents=sa.BigInteger, bets=sa.Text, cards=sa.Text, net_cents=sa.BigInteger
    )


def _key(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Text, primary_key=True)


def _player(*, primary_key: bool) -> sa.Column[Any]:
    owner = sa.ForeignKey("players.id")
    return sa.Column("player_id", sa.Text, owner, nullable=False, primary_key=primary_key)


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _create_facts(name: str, **types: Any) -> None:
    op.create_table(
        name,
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        *_required(id=sa.Text),
        _player(primary_key=False),
        *_required(time_us=sa.BigInteger, game=sa.Text, **types),
        sa.UniqueConstraint("id", "player_id"),
        sqlite_autoincrement=True,
    )
    op.create_index(f"{name}_by_player", name, ["player_id", "seq"])
