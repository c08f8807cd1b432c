"""Sharing the server's time between callers, and the processes that do what takes long."""
