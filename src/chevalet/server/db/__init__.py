"""The database: connecting to it, its schema and migrations, the log of events, and backups."""
