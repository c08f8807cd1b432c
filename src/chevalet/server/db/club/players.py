"""Players."""

from sqlalchemy import Connection, insert

from chevalet.club.phrases import plain_phrase
from chevalet.club.shapes import Player
from chevalet.match.tokens import hashed
from chevalet.server.db.club import devices
from chevalet.server.db.schema.players import PLAYERS


def create(connection: Connection, player: Player, phrase: str, token: str, device_name: str, now: float) -> None:
    row = player._asdict() | {"created_at": now, "recovery_hash": hashed(plain_phrase(phrase))}
    connection.execute(insert(PLAYERS).values(row))
    devices.add(connection, player.id, token, device_name, now)
