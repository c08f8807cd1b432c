"""Circles and their tournaments."""
