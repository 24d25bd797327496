"""Finding and making players. A player is an id; the name is only a label."""

import sqlalchemy as sa

from trainer.practice.facts import new_id
from trainer.store.database import Database
from trainer.store.errors import PlayerError
from trainer.store.schema import about, players

DEFAULT_NAME = "Player"
_DEFAULT_KEY = "default_player"
_DEFAULT = sa.select(about.c.value).where(about.c.key == _DEFAULT_KEY)


def checked_player(player: object) -> str | None:
    if player is None:
        return None
    if not isinstance(player, str) or not player.strip():
        raise PlayerError(f"A player is a name or an id, not {player!r}.")
    return player.strip()


def find_player(connection: sa.Connection, player: str | None) -> str | None:
    """The id for an id or a name, or the default player's for None."""
    if player is None:
        default: str | None = connection.scalar(_DEFAULT)
        return default
    for column in (players.c.id, players.c.name):
        query = sa.select(players.c.id).where(column == checked_player(player))
        ids: list[str] = list(connection.scalars(query))
        if len(ids) > 1:
            raise PlayerError(f"{len(ids)} players are called {player!r}. Give one id: {ids}.")
        if ids:
            return ids[0]
    return None


def find_or_add_player(database: Database, player: str | None) -> str:
    with database.reading() as connection:
        if found := find_player(connection, player):
            return found
    with database.writing() as connection:
        if found := find_player(connection, player):  # another process may have won the race
            return found
        player_id = new_id()
        name = checked_player(player) or DEFAULT_NAME
        connection.execute(players.insert(), {"id": player_id, "name": name})
        if player is None:
            connection.execute(about.insert(), {"key": _DEFAULT_KEY, "value": player_id})
        return player_id
