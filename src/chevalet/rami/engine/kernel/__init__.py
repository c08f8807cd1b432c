"""Rounds of rami in compiled code. Importing any of these modules loads Numba."""
