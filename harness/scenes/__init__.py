"""The gallery: every screen at its worst."""
