"""Ratings move to the Elo scale, seasons are kept by game, and a tournament's totals come from its seats.

Events may now be an `accept`, and a setup may be friendly.
"""

import json
from bisect import bisect_right
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"
# Odds of e to 1 were 500 times the root of 2 points, and are now 400 over the logarithm of 10.
SHRINK = 0.24567
TOTALS = ("played", "wins", "points")


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _player(**options: Any) -> sa.Column[str]:
    deleting = "CASCADE" if options.get("primary_key") else "SET NULL"
    return sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id", ondelete=deleting), index=True, **options)


def upgrade() -> None:
    _rescale_ratings()
    _split_seasons()
    _enrol_matches_under_way()
    op.add_column("held_seats", sa.Column("loss", sa.String(12)))
    op.add_column("seated_players", sa.Column("linking_device", sa.String(32)))
    op.add_column("tournaments", sa.Column("pairing", sa.String(12), nullable=False, server_default="draw"))
    # A table that was closed with no result was played by nobody.
    op.execute(
        "UPDATE tournament_seats SET forfeited = true WHERE number > 0 AND total IS NOT NULL"
        " AND NOT EXISTS (SELECT 1 FROM results WHERE results.table_id"
        " = coalesce(tournament_seats.sheet_id, tournament_seats.table_id))"
    )
    op.execute("UPDATE tournament_seats SET forfeited = false WHERE total IS NULL")
    for name in TOTALS:
        op.drop_column("tournament_entries", name)


def _rescale_ratings() -> None:
    """The old ratings moved too slowly to be sure of, so four of their matches weigh as one does now."""

    def rescaled(rating: str) -> str:
        return f"CAST(round(1000 + ({rating} - 1000) * {SHRINK}) AS integer)"

    change = f"{rescaled('rating')} - {rescaled('rating - change')}"
    op.execute(f"UPDATE player_results SET rating = {rescaled('rating')}, change = {change} WHERE rating IS NOT NULL")
    op.execute(f"UPDATE ratings SET mu = {rescaled('round(40 * mu)')}")
    for (games,) in _rows("SELECT DISTINCT games FROM ratings"):
        sigma = max(75, (300**-2 + games / 4 * 347**-2) ** -0.5)
        op.execute(f"UPDATE ratings SET sigma = {sigma} WHERE games = {games}")


def _split_seasons() -> None:
    """Count each season again from its results. Totals that these do not account for stay whole, under one game."""
    old: dict[str, dict[tuple[int, str], Any]] = defaultdict(dict)
    for row in _rows("SELECT * FROM season_scores"):
        old[row.circle_id][row.season, row.player_id] = row
    op.drop_table("season_scores")
    table = op.create_table(
        "season_scores",
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("game", sa.String(20), primary_key=True),
        _player(primary_key=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in TOTALS),
        sa.Column("ahead", sa.Double, nullable=False),
    )
    for circle_id, lines in old.items():
        recounted, rows = _recounted(circle_id, lines), []
        for (season, player), line in lines.items():
            games, totals = recounted[season, player], {name: getattr(line, name) for name in TOTALS}
            if any(sum(it[name] for it in games.values()) != total for name, total in totals.items()):
                games = {max(games, key=lambda it: games[it]["played"], default="tiles"): totals | {"ahead": line.wins}}
            key = {"circle_id": circle_id, "season": season, "player_id": player}
            rows += [{**key, "game": game, **it} for game, it in games.items()]
        op.bulk_insert(table, rows)


def _recounted(circle: str, lines: dict[tuple[int, str], Any]) -> dict[tuple[int, str], dict[str, Any]]:
    seasons = _rows("SELECT number, started_at FROM seasons WHERE circle_id = :id ORDER BY number", id=circle)
    heirs = dict(_rows("SELECT player_id, successor FROM circle_removals WHERE circle_id = :id", id=circle))
    of_circle = "FROM tournament_seats JOIN tournaments ON id = tournament_id WHERE circle_id = :id AND forfeited"
    forfeits = set(map(tuple, _rows(f"SELECT table_id, seat {of_circle}", id=circle)))
    found: dict[tuple[int, str], dict[str, Any]] = defaultdict(lambda: defaultdict(Counter))
    for match_id, at, text in _rows(
        "SELECT table_id, finished_at, summary FROM results WHERE circle_id = :id", id=circle
    ):
        summary = json.loads(text)
        season = seasons[max(0, bisect_right(seasons, at, key=lambda it: it.started_at) - 1)].number
        seats = [it for it in summary["seats"] if not it.get("sat_out")]
        for number, seat in enumerate(summary["seats"]):
            seat["left"] |= (match_id, number) in forfeits
            seat["player"] = heirs.get(seat["player"]) or seat["player"]
        best = min((it["place"] for it in seats if not it["left"]), default=None)
        # A person with no name has deleted their data since.
        members = [it for it in seats if (season, it["player"]) in lines or (it["kind"] == "human" and not it["name"])]
        for seat in members if len(members) > 1 else []:
            own, others = (seat["left"], seat["place"]), [(it["left"], it["place"]) for it in members if it is not seat]
            found[season, seat["player"]][summary["game"]].update(
                played=1,
                wins=int(own == (False, best)),
                points=min(seat["total"], 0) if seat["left"] else seat["total"],
                ahead=sum((own < it) + (own == it) / 2 for it in others) / len(others),
            )
    return found


def _enrol_matches_under_way() -> None:
    table = op.create_table(
        "season_seats",
        sa.Column("table_id", sa.String(32), sa.ForeignKey("game_tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("circle_id", sa.String(32), sa.ForeignKey("circles.id", ondelete="CASCADE"), nullable=False),
        _player(),
        sa.Column("season", sa.Integer),
    )
    members = set(map(tuple, _rows("SELECT circle_id, player_id FROM circle_members")))
    dealt = "SELECT table_id, circle_id, summary FROM open_matches JOIN game_tables ON id = table_id"
    rows = [
        {"table_id": match_id, "seat": at, "circle_id": circle_id, "player_id": seat["player"]}
        for match_id, circle_id, text in _rows(f"{dealt} WHERE circle_id IS NOT NULL AND status != 'waiting'")
        for at, seat in enumerate(json.loads(text)["seats"])
        if (circle_id, seat["player"]) in members
    ]
    op.bulk_insert(table, rows)
