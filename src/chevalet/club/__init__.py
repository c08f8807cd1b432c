"""Players, ratings, circles and the seating of tournaments. Nothing here does I/O."""
