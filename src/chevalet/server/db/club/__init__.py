"""The SQL of players, results, circles and tournaments."""
