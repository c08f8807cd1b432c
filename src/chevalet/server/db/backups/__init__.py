"""Copies of the database: on request, every day, before an upgrade, and putting one back."""
