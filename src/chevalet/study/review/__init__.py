"""A finished round, judged turn by turn."""
