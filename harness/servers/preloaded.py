"""What the process that commands are forked from has done beforehand. Importing this does it."""

import gc

import psycopg  # noqa: F401
import sqlalchemy.dialects.postgresql.psycopg  # noqa: F401
import uvicorn.loops.uvloop
import uvicorn.protocols.http.httptools_impl  # noqa: F401

import chevalet.cli
import chevalet.server.start.run  # noqa: F401
from chevalet.games import KITS

for kit in KITS.values():
    kit.warm()
gc.freeze()
