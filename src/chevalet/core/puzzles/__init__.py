"""What the games' puzzles share."""
