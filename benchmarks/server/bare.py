"""The peer of the load benchmark: a FastAPI route that makes one durable insert, on the server's own engine."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import uvicorn
from fastapi import FastAPI
from sqlalchemy import Column, MetaData, Table, Text, insert

from chevalet.server.db.connecting import CONNECTIONS, open_database


def main(database: str, port: str) -> None:
    engine, app = open_database(database), FastAPI()
    rows = Table("bare", MetaData(), Column("body", Text))
    rows.create(engine, checkfirst=True)
    # SQLite has one writer at a time, and several would spend their time asleep on its lock.
    threads, statement = ThreadPoolExecutor(1 if engine.name == "sqlite" else CONNECTIONS), insert(rows)

    def store(body: str) -> None:
        with engine.begin() as connection:
            connection.execute(statement, {"body": body})

    @app.post("/")
    async def route(body: dict[str, Any]) -> dict[str, bool]:
        await asyncio.get_running_loop().run_in_executor(threads, store, str(body))
        return {"stored": True}

    uvicorn.run(app, port=int(port), log_level="warning")


if __name__ == "__main__":
    main(*sys.argv[1:])
