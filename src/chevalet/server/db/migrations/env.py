"""Runs the migrations on the connection, and inside the lock, that `chevalet.server.db.connecting` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
