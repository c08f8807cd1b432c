"""Hosts matches inside a browser. It answers the server's routes for one player, and keeps the same events."""
