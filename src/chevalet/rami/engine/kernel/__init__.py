"""Rounds of rami in compiled code."""
