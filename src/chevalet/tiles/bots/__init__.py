"""The bots of tiles: the five levels that the page offers, and the baselines that they are measured against."""
