"""What the games' solvers share."""
