"""Pieces as people type them, and as a notebook draws them."""
