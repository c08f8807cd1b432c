"""The bots of rami: the five levels that the page offers, and the baselines that they are measured against."""
