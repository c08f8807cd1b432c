"""A score sheet kept at a real table: its rounds, its edits, who may make them, and what it shows."""
