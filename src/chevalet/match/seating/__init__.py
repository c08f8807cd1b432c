"""Seats: who has one, by what name and secret, and who had it before."""
