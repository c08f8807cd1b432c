"""Matches as they are played: those in memory, their sockets, the clock, and the other servers."""
